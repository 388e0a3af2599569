"""Pieces of any size on sheets, by the method of maximal rectangles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from printkit.geometry import Rect, Size
from printkit.pieces import Piece
from printkit.press.spots import PageSpot

Packed = list[tuple[Piece, PageSpot]]
"""What lies on one sheet."""


@dataclass
class _Sheet:
    gaps: list[Rect]
    """All the largest empty rectangles. They overlap."""
    bleed: float
    taken: Packed = field(default_factory=list)

    def take(self, piece: Piece, rotations: Sequence[int]) -> bool:
        for rotation in rotations:
            size = (piece.size.turned if rotation else piece.size).rect.inset(-self.bleed).size
            gap = min((gap for gap in self.gaps if size.fits(gap.size)), key=lambda gap: (gap.y, gap.x), default=None)
            if gap:
                used = Rect(gap.x, gap.y, *size)
                self.taken.append((piece, PageSpot(used.inset(self.bleed), rotation)))
                rests = (rest for gap in self.gaps for rest in _without(gap, used))
                self.gaps = list(dict.fromkeys(rest for rest in rests if min(rest.size) > 2 * self.bleed))
                return True
        return False


def pack(pieces: Sequence[Piece], blocks: Sequence[Size], rotations: Sequence[int], bleed: float) -> list[Packed]:
    """Each new sheet is the first of `blocks` that holds the piece. No sheets at all, if a piece fits none."""
    sheets: list[_Sheet] = []
    for piece in pieces:
        if not any(sheet.take(piece, rotations) for sheet in sheets):
            fresh = (_Sheet([block.rect], bleed) for block in blocks)
            sheet = next((sheet for sheet in fresh if sheet.take(piece, rotations)), None)
            if not sheet:
                return []
            sheets.append(sheet)
    return [sheet.taken for sheet in sheets]


def _without(gap: Rect, used: Rect) -> Iterator[Rect]:
    if gap.overlap(used) <= 0:
        yield gap
        return
    yield gap._replace(width=used.x - gap.x)
    yield gap._replace(height=used.y - gap.y)
    yield gap._replace(x=used.right, width=gap.right - used.right)
    yield gap._replace(y=used.bottom, height=gap.bottom - used.bottom)
