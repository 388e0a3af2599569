"""The board, in the manner of a woodcut that was coloured through stencils."""

from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.art.woodcut.palette import INK
from printkit.art.woodcut.pen import line, shading, stencil
from printkit.games.puff.model import Puff
from printkit.geometry import Rect, Size, scale
from printkit.layouts.context import LayoutContext
from printkit.layouts.puff import plan
from printkit.layouts.puff.ornaments import PuffInks, inks, panel, rosette, sawtooth, vine
from printkit.layouts.puff.plan import BAND, DEEP, FIELDS, FRAME, INSIDE, PITCH, SIZE, STONE, number_rect, on_top
from printkit.layouts.puff.signs import dark_number, light_number
from printkit.layouts.puff.stones import stone_diameter
from printkit.layouts.puff.wings import LETTERED, wings
from printkit.pieces import Face, Piece
from printkit.rules.puff import HOME, OUT, POINTS, Variant
from printkit.scene.colour import Colour
from printkit.scene.nodes import Group, Node, Path, group, place, shared
from printkit.scene.shapes import circle, polygon, polyline, rectangle

CARDBOARD = 2.0
"""The thickest that the board is meant to be glued to."""


def board_size(context: LayoutContext[Puff]) -> Size:
    factor = stone_diameter(context) / STONE
    return Size(SIZE.width * factor, SIZE.height * factor)


def board(context: LayoutContext[Puff]) -> Piece:
    """It folds along the middle of its bar, which dashes mark."""
    size, ink = board_size(context), inks(context.theme)
    zoom, middle = scale(size.width / SIZE.width), size.width / 2
    fold = polyline([(middle, 0), (middle, size.height)])
    dashes = Path(fold, None, ink.paper if context.theme.solid else INK, 0.5, (2.4, 2), rounded=False)
    # A straight seam that spares a point's numbers runs between two points, and never down the middle of one.
    zones = (*(number_rect(number).inset(0.6) for number in range(1, OUT)), *LETTERED)
    return Piece(
        "board",
        "tile",
        context.words.part("board"),
        size,
        Face(group([group([board_scene(context)], zoom), dashes]), ink.red, plain_edge=False),
        outline=rectangle(size.rect),
        hinge=middle,
        keep_whole=tuple(map(zoom.bounds, zones)),
    )


@lru_cache(maxsize=2)
def board_scene(context: LayoutContext[Puff]) -> Group:
    """The whole board as `plan` measures it, whatever stones were asked for."""
    ink = inks(context.theme)
    return shared([*_frame(ink), *_fields(ink), *_points(ink), *wings(context, ink)])


def _frame(ink: PuffInks) -> Iterator[Node]:
    yield Path(rectangle(SIZE.rect), ink.red)
    yield panel(INSIDE, ink.green)
    rim = FRAME - 1.2
    outer = INSIDE.inset(-rim)
    for side, (x, y) in enumerate(outer.corners):
        length = (INSIDE.height if side % 2 else INSIDE.width) / 2
        half = sawtooth(length, rim, ink.red, ink.yellow)
        corner: list[Node] = [panel(Rect(0, 0, rim, rim), ink.paper), Path(circle(rim / 2, rim / 2, 0.8), INK)]
        yield place(group([place(half, rim), place(half, rim + length), *corner]), x, y, angle=90 * side)
    # The bar is two rails, so that the seam between them needs no exact match.
    for x, angle in ((FIELDS[0].right, 90), (FIELDS[1].x, -90)):
        rail = place(sawtooth(INSIDE.height, rim, ink.red, ink.yellow), -INSIDE.height / 2, -rim)
        yield place(rail, x, SIZE.height / 2, angle=angle)
    yield Path(rectangle(Rect.centred(*SIZE.rect.centre, plan.BAR - 2 * rim - 0.35, INSIDE.height + 0.6)), ink.red)


def _fields(ink: PuffInks) -> Iterator[Node]:
    for side, field in zip((-1, 1), FIELDS, strict=True):
        yield panel(field, ink.straw)
        middle = field.inset(0, BAND + DEEP * STONE + 0.6)
        yield panel(middle, ink.paper)
        root = middle.x if side > 0 else middle.right
        branch = place(vine(ink, round(field.width / PITCH)), root, middle.centre[1], mirror=side < 0)
        yield group([branch], clip=rectangle(middle))


def _points(ink: PuffInks) -> Iterator[Node]:
    for number in range(1, POINTS + 1):
        cell, top = number_rect(number), on_top(number)
        (x, y), way = cell.centre, -1 if top else 1
        spire = _spire(ink.red if number % 2 else ink.night, ink)
        yield place(spire, x, cell.bottom if top else cell.y, angle=180 * top, mirror=top)
        contrary = plan.board_point("black", number, Variant.CONTRARY)
        # Stones enter on the golden quarters, and go out from them.
        yield Path(rectangle(cell), ink.yellow if number in HOME or contrary in HOME else ink.green, INK, 0.35)
        yield place(light_number(number, way, ink), x + 3.3 * way, y)
        yield place(dark_number(contrary, -way), x - 5.6 * way, y)


@cache
def _spire(colour: Colour, ink: PuffInks) -> Group:
    """A point that stands on the origin, with a knob at the height of the last stone's edge."""
    half, tip = PITCH / 2 - 0.5, -DEEP * STONE + 3
    inlay = polyline([(-half + 2.1, -1.7), (0, tip + 21), (half - 2.1, -1.7), (-half + 2.1, -1.7)])
    nodes: list[Node] = [
        shading(polyline([(half, -0.4), (0.3, tip + 2)]), -28, 2.6, 0.95, 0.3),
        stencil(polygon([(-half, 0), (0, tip), (half, 0)]), colour, 0.75),
        line(inlay, 0.42, ink.paper),
        stencil(circle(0, tip, 1.6), ink.yellow, 0.45),
        place(rosette(ink.yellow, colour), 0, -STONE / 2, by=0.95),
    ]
    for step, size in enumerate((2.6, 1.9, 1.3)):
        y = -STONE * (1.15 + 0.56 * step)
        nodes.append(
            stencil(polygon([(-size, y), (0, y - size * 1.7), (size, y), (0, y + size * 1.7)]), ink.yellow, 0.3)
        )
    return shared(nodes)
