"""Notices a picture that will print badly as it is framed. A brief look spares most pictures the search for a sheet."""

from typing import Literal

from PIL import Image, ImageChops

from printkit.pictures.edges import has_black_edge

Flaw = Literal["black-edge", "shows-table", "mostly-empty"]

_SIDE = 96
_LEAST_FILLED = 0.58
"""What is on a picture spans this much of its width, or else of its height."""
_LIT = 228
"""A rim that has this much green is paper in a scanner's light, or paper that was made white. No table is."""
_FLAT = 0.04
"""A scanner sees opposite sides this nearly parallel, and a camera seldom does."""
_NEARLY_ALL = 0.95
"""Around a sheet that fills more of its picture, too little shows for a warning."""
_STRIP = 0.05
_MARK = 20
"""By how many levels a mark differs from the empty ground."""


def flaw_of(image: Image.Image, *, trimmed: bool, framed: bool, in_a_row: bool) -> Flaw | None:
    """A picture is `trimmed` if the key `trim` is set either way, and `framed` if it has corners.

    Only a row of a table has the cell that mends a flaw other than a black edge.
    """
    edged = not framed and has_black_edge(image)
    if not in_a_row or min(image.size) < _SIDE:
        return "black-edge" if edged and not trimmed else None
    width, height = (max(4, side * 2 * _SIDE // max(image.size)) for side in image.size)
    small = image.resize((width, height), Image.Resampling.NEAREST).reduce(2)
    rim = _rim(small)
    if framed and _strip_of_table(image):
        return "shows-table"
    flaw = _around_a_sheet(image, framed, edged) if edged or _middle(rim[1]) < _LIT else None
    if flaw:
        return None if trimmed and flaw == "black-edge" else flaw
    return "mostly-empty" if _mostly_empty(small, rim, framed) else None


def _around_a_sheet(image: Image.Image, framed: bool, edged: bool) -> Flaw | None:
    from printkit.pictures.finding.choice import LIKELY
    from printkit.pictures.finding.search import looked_at

    for sheet in looked_at(image)[1].sheets[:1]:
        # Within corners that someone has set, a shape is most likely a part of the painting.
        plain = sheet.confidence == 1 and sheet.margin and sheet.seen.sum() > 2
        if plain if framed else sheet.confidence >= LIKELY:
            if edged and sheet.on_black and abs(sheet.lines[:2, :2] + sheet.lines[2:, :2]).max() < _FLAT:
                return "black-edge"
            return "shows-table" if sheet.share < _NEARLY_ALL else None
    return None


def _strip_of_table(image: Image.Image) -> bool:
    """Whether a side is dark with bare paper just within it, as when corners are set a little beyond the sheet's."""
    (width, height), deep = image.size, round(_STRIP * min(image.size))
    rows = [[(0, y, width, y + 1) for y in pair] for pair in ((1, deep), (height - 2, height - 1 - deep))]
    columns = [[(x, 0, x + 1, height) for x in pair] for pair in ((1, deep), (width - 2, width - 1 - deep))]
    for boxes in rows + columns:
        outer, inner = (sorted(image.crop(box).convert("L").tobytes()) for box in boxes)
        paper = inner[len(inner) // 2]
        if paper > 130 and inner[len(inner) // 10] > 0.85 * paper and outer[len(outer) // 3] < 0.75 * paper:
            return True
    return False


def _rim(image: Image.Image) -> list[bytes]:
    """The outermost pixels, as their reds, greens and blues."""
    width, height = image.size
    boxes = (0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)
    pixels = b"".join(image.crop(box).tobytes() for box in boxes)
    return [pixels[channel::3] for channel in range(3)]


def _middle(levels: bytes) -> int:
    """`statistics` has this too, but takes longer to import than ten pictures to check."""
    return sorted(levels)[len(levels) // 2]


def _mostly_empty(small: Image.Image, rim: list[bytes], framed: bool) -> bool:
    ground = tuple(map(_middle, rim))
    paper = min(ground) >= 200 and max(ground) - min(ground) <= 40 and max(ground) <= ground[0] + 12
    open_lid = not framed and max(ground) < 50 and max(ground) - min(ground) < 12
    if not (paper or open_lid):
        return False
    difference = ImageChops.difference(small, Image.new("RGB", small.size, ground))
    marks = difference.point(([0] * _MARK + [255] * (256 - _MARK)) * 3)
    left, top, right, bottom = marks.getbbox() or (0, 0, 0, 0)
    if right - left < _LEAST_FILLED * small.width and bottom - top < _LEAST_FILLED * small.height:
        # With nothing on it, black is no lid.
        return paper or right > left
    # On the grey of a scanner's lid, several sheets may spread far and still leave most of it empty.
    lid = paper and not framed and max(ground) < 250 and ground[0] < ground[2] + 4 and max(ground) - min(ground) < 12
    return lid and marks.convert("L").reduce(6).histogram()[0] > _LEAST_FILLED * small.width * small.height / 36
