"""The backs. Each is the same upside down and runs far past the cut with no frame, so that drift marks no card."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import PAPER, YELLOW
from printkit.art.woodcut.signs.block import moved
from printkit.art.woodcut.signs.money import CLOUD_COLLAR
from printkit.games.deck.model import Artwork
from printkit.geometry import Rect, Size, scale, shift, turn
from printkit.layouts.deck.pictures import picture_in
from printkit.layouts.theme import Theme
from printkit.pieces import Face
from printkit.scene.colour import WHITE, Colour, mix
from printkit.scene.nodes import Group, Node, Outline, Path, group, place, shared
from printkit.scene.shapes import circle, joined, polar, polygon, rectangle

_OVERRUN = 10.0
_PETAL = "M0-.22C.36-.42.34-.76 0-1C-.34-.76-.36-.42 0-.22Z"


class BackInks(NamedTuple):
    """The colours of a pattern. The fills are None where ink is saved."""

    line: Colour
    deep: Colour | None
    pale: Colour | None
    gold: Colour | None
    ground: Colour


def inks(colour: Colour, theme: Theme) -> BackInks:
    pale, gold = mix(mix(PAPER, WHITE, 0.6), colour, 0.2), mix(YELLOW, PAPER, 0.15)
    return BackInks(colour, theme.fill(colour), theme.fill(pale), theme.fill(gold), theme.ground(PAPER))


def back(artwork: Artwork, size: Size, colour: Colour, theme: Theme, room: Rect) -> Face:
    """A designer's picture is shown whole, in `room` about the middle of the card."""
    if not isinstance(artwork, str):
        return Face(shared([place(picture_in(artwork, room), *size.rect.centre)]))
    used = inks(colour, theme)
    return Face(shared([pattern(artwork, size, used)]), used.ground, plain_edge=False)


def pattern(name: str, size: Size, used: BackInks) -> Group:
    """Over the size, from its top left corner, and well beyond."""
    by = max(1, min(size) / 70)
    reach = Size((size.width / 2 + _OVERRUN) / by, (size.height / 2 + _OVERRUN) / by)
    return place(group(_PATTERNS[name](reach, used)), *size.rect.centre, by=by)


def _flower(petals: int, radius: float, start: float = 0) -> Outline:
    return joined(moved(_PETAL, turn(start + 360 * step / petals) @ scale(radius)) for step in range(petals))


def _tiled(tile: Group, cell: Size, reach: Size) -> Iterator[Node]:
    """One row is drawn once, and then repeated."""
    columns, rows = math.ceil(reach.width / cell.width), math.ceil(reach.height / cell.height)
    row = shared(place(tile, column * cell.width) for column in range(-columns, columns + 1))
    return (place(row, 0, step * cell.height) for step in range(-rows, rows + 1))


@lru_cache(maxsize=16)
def _lozenge(used: BackInks) -> Group:
    """Two neighbours of a trellis: one holds a flower, and the other a cross of buds."""
    diamond = polygon([(0, -8), (5.5, 0), (0, 8), (-5.5, 0)])
    beside = shift(5.5, 8)
    lily = "M0-1C1.3-2.2 1.1-3.7 0-5C-1.1-3.7-1.3-2.2 0-1Z"
    bud = "M.9 0C1.6-1 2.6-.8 3.4 0C2.6.8 1.6 1 .9 0Z"
    cross = joined(moved(shape, turn(angle)) for shape in (lily, bud) for angle in (0, 180))
    inset = moved(diamond, scale(0.87))
    return shared(
        [
            Path(moved(inset, beside), used.pale, used.line, 0.24),
            Path(inset, None, used.line, 0.24),
            Path(cross, used.deep, used.line, 0.15),
            Path(moved(_flower(4, 2.9, 45), beside), used.gold, used.line, 0.2),
            Path(circle(0, 0, 0.55), used.gold, used.line, 0.16),
            Path(circle(5.5, 8, 0.6), used.deep, used.line, 0.16),
            Path(joined(circle(5.5, 8 + y, 0.36) for y in (-3.9, 3.9)), used.line),
            Path(circle(5.5, 0, 0.5) + circle(0, 8, 0.5), used.line),
        ]
    )


def _lattice(reach: Size, used: BackInks) -> Iterator[Node]:
    yield from _tiled(_lozenge(used), Size(11, 16), reach)
    yield _rose_window(13.2, used)


def _rose_window(radius: float, used: BackInks) -> Group:
    """Drawn with a radius of 13, and scaled."""
    lancet = "M0-4.6L-2.1-8C-2.7-9.5-1.5-10.6 0-11.2C1.5-10.6 2.7-9.5 2.1-8Z"
    twelfths = [turn(30 * step) for step in range(12)]
    nodes: list[Node] = [
        Path(circle(0, 0, 13.9), used.ground),
        Path(circle(0, 0, 13), used.deep or used.ground, used.line, 0.35),
        Path(joined(circle(*polar(0, 0, 12.2, 7.5 * step), 0.3) for step in range(48)), used.gold or used.line),
        pen.stencil(joined(moved(lancet, way) for way in twelfths[::2]), used.gold, 0.3, used.line),
        pen.stencil(joined(moved(lancet, way) for way in twelfths[1::2]), used.ground, 0.3, used.line),
        pen.line(joined(moved("M0-6V-10M0-7.4L-1.2-9M0-7.4L1.2-9", way) for way in twelfths), 0.3, used.line),
        Path(circle(0, 0, 5), used.ground, used.line, 0.3),
        Path(_flower(6, 4.4), used.deep, used.line, 0.15),
        Path(circle(0, 0, 1), used.gold, used.line, 0.2),
    ]
    return place(group(nodes), by=radius / 13)


def _rosette(reach: Size, used: BackInks) -> Iterator[Node]:
    """Rings of petals that overlap like a dahlia's, each a little larger than the one within."""
    count, growth = 20, 1.155
    edge = "M-.145-.85C-.175-.98-.09-1.08 0-1.16C.09-1.08.175-.98.145-.85"
    veins = "M0-.93V-1.09M-.055-.99L-.05-1.05M.055-.99L.05-1.05"
    rings = math.ceil(math.log(math.hypot(*reach) / 13) / math.log(growth))
    for ring in range(rings, -1, -1):
        radius = 13 * growth**ring
        fill = (used.gold, used.ground, used.pale, used.ground)[ring % 4] or used.ground
        petal = shared(
            [
                pen.stencil(moved(edge, scale(radius)), fill, 0.5, used.line),
                pen.line(moved(veins, scale(radius)), 0.3, used.line),
                Path(circle(0, -radius * 1.03, radius * 0.02), used.deep, used.line, 0.12),
            ]
        )
        yield from (place(petal, angle=360 * (step + ring % 2 / 2) / count) for step in range(count))
    yield _rose_window(12.4, used)


@lru_cache(maxsize=16)
def _linked_coin(used: BackInks) -> Group:
    """Overlapping circles, each of which leaves a coin with a square hole."""
    lens = "M0-5C0-2.24 2.24 0 5 0C5-2.76 2.76-5 0-5Z"
    lenses = joined(moved(lens, turn(90 * step)) for step in range(4))
    seeds = joined(moved("M1.3-3.7L3.7-1.3", turn(90 * step)) for step in range(4))
    return shared(
        [
            Path(lenses, used.pale, used.line, 0.28),
            pen.line(seeds, 0.5, used.line),
            Path(polygon([(0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)]), used.deep, used.line, 0.2),
            Path(moved(_flower(4, 1.9), shift(5, 5)), used.gold, used.line, 0.15),
        ]
    )


def _cash(reach: Size, used: BackInks) -> Iterator[Node]:
    yield from _tiled(_linked_coin(used), Size(10, 10), reach)
    yield Path(circle(0, 0, 9.2), used.ground)
    yield Path(circle(0, 0, 8.4), used.deep, used.line, 0.3)
    yield Path(circle(0, 0, 7), used.gold, used.line, 0.25)
    yield Path(
        joined(moved(CLOUD_COLLAR, turn(90 * step) @ scale(0.9)) for step in range(4)), used.deep, used.line, 0.15
    )
    yield Path(rectangle(Rect.centred(0, 0, 4.2, 4.2)), used.ground, used.line, 0.6, rounded=False)


_PATTERNS = {"lattice": _lattice, "rosette": _rosette, "cash": _cash}
