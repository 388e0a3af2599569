"""Marks that show where to cut and fold."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.geometry import Point, Rect
from printkit.pieces import Face, Piece
from printkit.press.spots import PageSpot
from printkit.scene.colour import BLACK, WHITE, Colour, grey_level
from printkit.scene.nodes import Outline, Path
from printkit.scene.shapes import circle, hexagon, joined, polyline, transformed

HAIR = 0.15
CLEAR = 1.2
"""How far a mark keeps from a cut, so that a cut which is 1 mm off leaves none of it on the piece."""
_LONGEST_MARK = 5.0


def hairlines(lines: Iterable[tuple[Point, Point]], colour: Colour = BLACK) -> Path:
    return Path(joined(map(polyline, lines)), stroke=colour, width=HAIR, rounded=False)


def crop_marks(cuts: Sequence[Rect], bleed: float, free: Rect) -> Path:
    """Both ends of every straight cut through a grid, out past the bleed as far as `free` allows."""
    grid = Rect.enclosing(cuts)
    near, far = grid.inset(-CLEAR), grid.inset(-bleed - _LONGEST_MARK).intersection(free)
    xs = sorted({round(x, 6) for cut in cuts for x in (cut.x, cut.right)})
    ys = sorted({round(y, 6) for cut in cuts for y in (cut.y, cut.bottom)})
    lines: list[tuple[Point, Point]] = []
    for x in xs:
        lines += [((x, near.y), (x, far.y)), ((x, near.bottom), (x, far.bottom))]
    for y in ys:
        lines += [((near.x, y), (far.x, y)), ((near.right, y), (far.right, y))]
    return hairlines(lines)


def corner_ticks(cut: Rect, bleed: float, ground: Colour) -> Path:
    """Crop marks within a piece's own bleed. They give scissors something to aim at in the middle of a sheet."""
    lines: list[tuple[Point, Point]] = []
    for (x, y), (right, down) in zip(cut.corners, ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True):
        lines += [((x + right * CLEAR, y), (x + right * bleed, y)), ((x, y + down * CLEAR), (x, y + down * bleed))]
    return hairlines(lines, _visible_on(ground))


def guide_on(face: Face, outline: Outline) -> Iterator[Path]:
    """Where a picture may lie under it, it has a rim, so that it shows on light and dark."""
    if not face.plain_edge:
        yield Path(outline, stroke=_visible_on(_visible_on(face.ground)), width=3 * HAIR)
    yield guide(outline, face.ground)


def around(piece: Piece, spot: PageSpot, by: float = CLEAR) -> Outline:
    """So far outside a circle or a hexagon. Scissors keep 1 mm inside such a ring, and a punch sits in its middle."""
    if piece.round:
        return circle(*spot.rect.centre, spot.rect.width / 2 + by)
    return transformed(hexagon(piece.size.rect, by), spot.matrix)


def guide(outline: Outline, ground: Colour) -> Path:
    return Path(outline, stroke=_visible_on(ground), width=HAIR)


def fold_line(ends: tuple[Point, Point]) -> Path:
    return Path(polyline(ends), stroke=BLACK, width=HAIR, dash=(3, 1.2, 0.4, 1.2), rounded=False)


def _visible_on(ground: Colour) -> Colour:
    return BLACK if grey_level(ground) > 110 else WHITE
