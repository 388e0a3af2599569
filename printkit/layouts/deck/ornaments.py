"""A card maker's small ornaments: wound rods, a fret, tendrils, a glory and a banderole."""

import math
from functools import lru_cache

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import BLUE, GREEN, INK, PAPER, RED, YELLOW, thinned
from printkit.art.woodcut.signs.block import both, moved
from printkit.geometry import Point, Rect, shift, turn
from printkit.layouts.theme import Theme
from printkit.scene.colour import Colour, mix, tint
from printkit.scene.nodes import Group, Node, Outline, Path, group, shared
from printkit.scene.shapes import CLOSE, arc, circle, joined, polar, polygon, polyline, rectangle

ROD = 1.2
"""How thick a rod is."""
GLORY_HEART = 14.6
BANDEROLE = Rect.centred(0, -0.5, 27, 5.4)
"""Where words go on the banderole, which is 42 wide and 11 high about the origin."""
_WINDING = 2.6


def _wound(edge: Outline, ribbon: Outline, colour: Colour, pigment: float) -> list[Node]:
    windings = group([Path(ribbon, thinned(colour, pigment), INK, 0.12)], clip=edge)
    return [Path(edge, thinned(mix(PAPER, YELLOW, 0.35), pigment)), windings, Path(edge, None, INK, 0.2)]


def _knobs(points: list[Point], pigment: float) -> Path:
    return Path(joined(circle(x, y, ROD * 0.72) for x, y in points), thinned(YELLOW, pigment), INK, 0.22)


@lru_cache(maxsize=128)
def rod(length: float, colour: Colour, pigment: float) -> Group:
    """Level, about the origin, wound with a ribbon."""
    half, turns = length / 2 - ROD * 0.72, math.ceil(length / _WINDING / 2)
    twist = polygon([(-1.3, ROD / 2), (0, -ROD / 2), (1.3, -ROD / 2), (0, ROD / 2)])
    ribbon = joined(moved(twist, shift(step * _WINDING, 0)) for step in range(-turns, turns + 1))
    nodes = _wound(rectangle(Rect.centred(0, 0, 2 * half, ROD)), ribbon, colour, pigment)
    return shared([*nodes, _knobs([(-half, 0), (half, 0)], pigment)])


@lru_cache(maxsize=64)
def bent_rod(radius: float, start: float, end: float, colour: Colour, pigment: float) -> Group:
    """The same rod along a circle about the origin, from one angle to the other."""
    outer, inner = radius + ROD / 2, radius - ROD / 2
    edge = (*arc(0, 0, outer, start, end), ("L", polar(0, 0, inner, end)), *arc(0, 0, inner, end, start)[1:], CLOSE)
    turns = round(math.radians(end - start) * radius / _WINDING)
    step = (end - start) / turns / 2
    corners = ((inner - 0.1, -1), (outer + 0.1, 0), (outer + 0.1, 1), (inner - 0.1, 0))
    ribbon = joined(
        polygon(polar(0, 0, reach, start + (2 * index + ahead) * step) for reach, ahead in corners)
        for index in range(turns + 1)
    )
    knobs = _knobs([polar(0, 0, radius, start), polar(0, 0, radius, end)], pigment)
    return shared([*_wound(edge, ribbon, colour, pigment), knobs])


@lru_cache(maxsize=32)
def fret(length: float, colour: Colour, theme: Theme) -> Group:
    """A band of Chinese key pattern, 3 high, about the origin."""
    keys = max(1, round(length / 3))
    pitch = (length - 0.5) / keys
    key = [(0, 0.9), (0, -0.9), (0.76, -0.9), (0.76, 0.3), (0.5, 0.3), (0.5, -0.3), (0.26, -0.3), (0.26, 0.9), (1, 0.9)]
    run = [((index + x - keys / 2 + 0.12) * pitch, y) for index in range(keys) for x, y in key][:-1]
    band = rectangle(Rect.centred(0, 0, length, 3))
    ground, line = theme.fill(colour), PAPER if theme.solid else colour
    return shared([Path(band, ground, INK, 0.22), Path(polyline(run), None, line, 0.3, rounded=False)])


TENDRIL = "M0 0C.5-4 3-7.6 6.6-7.6C10.4-7.6 11-2.8 8-2.3C5.8-2 5.2-4.9 7.2-5.2"
"""It rises from the origin and curls to the right, 10 wide and 8 high."""


def vine(run: Outline, pigment: float) -> Path:
    return Path(run, None, thinned(mix(GREEN, INK, 0.3), pigment), 0.42)


@lru_cache(maxsize=2)
def flourish(pigment: float) -> Group:
    """Tendrils and a bud that rise from the origin, 34 wide and 14 high."""
    long = "M0 0C2-3.5 6-1 9.5-1.2C15.6-1.5 18.4-6.4 15.4-8.4C13-9.8 11-6.6 13.2-5.7"
    berries = joined(circle(side * x, y, 0.75) for side in (-1, 1) for x, y in ((7.2, -5.2), (13.2, -5.7)))
    bud = "M0-13.6C2.6-11 2.4-8.6 0-7.4C-2.4-8.6-2.6-11 0-13.6Z"
    return shared(
        [
            vine(both(TENDRIL) + both(long) + pen.outline("M0 1V-8"), pigment),
            Path(berries, thinned(RED, pigment), INK, 0.18),
            pen.stencil(bud, thinned(YELLOW, pigment)),
            pen.stencil(both("M0-6.6Q2.8-7 3.2-10.2Q.6-9.6 0-6.6Z"), thinned(GREEN, pigment), 0.34),
        ]
    )


@lru_cache(maxsize=2)
def cloud(pigment: float) -> Group:
    """A Chinese cloud with its trail, 20 wide and 6 high about the origin."""
    body = (
        "M-10 1.2Q-7.6 1.4-6.2.4C-7-1.6-4.6-2.8-3.4-1.5C-3-3.8.8-3.9 1.3-1.6C2.8-2.8 5-1.4 4.3.2Q6.6 1.3 10 .2"
        "Q7.4 2.9 3.2 2C2.4 3.3 0 3.3-.8 2.2C-2 3.2-4 3-4.7 2Q-7.6 2.7-10 1.2Z"
    )
    curls = "M-3.4-1.5C-3.6.8-.4 1.2-.3-.6C-.3-1.7-1.8-1.7-1.7-.6M4.3.2C3.6 1.5 1.5 1.2 1.9 0M-4.7 2Q-5.3.9-4.4.4"
    # Pale, and with no dark line, so that nobody counts it as a pip.
    edge = tint(BLUE, 0.7)
    return shared([pen.stencil(body, thinned(tint(BLUE, 0.1), pigment), 0.32, edge), pen.line(curls, 0.3, edge)])


@lru_cache(maxsize=32)
def glory(colour: Colour, heart: Colour, pigment: float) -> Group:
    """Straight and flaming rays out to a radius of 21, around a disc."""
    straight, flame = "M-2-14L0-21L2-14", "M-1.5-14C-2.3-16.6.4-17.2-.3-20C2-17.8.6-16.4 1.7-14"
    steps = range(0, 360, 20)
    return shared(
        [
            pen.stencil(joined(moved(flame, turn(angle + 10)) for angle in steps), thinned(RED, pigment), 0.3),
            pen.stencil(joined(moved(straight, turn(angle)) for angle in steps), thinned(YELLOW, pigment), 0.36),
            pen.line(joined(moved("M0-15V-19.4", turn(angle)) for angle in steps), 0.22),
            Path(circle(0, 0, GLORY_HEART), thinned(colour, pigment), INK, 0.3),
            Path(joined(circle(*polar(0, 0, GLORY_HEART - 0.7, angle), 0.27) for angle in range(0, 360, 6)), PAPER),
            Path(circle(0, 0, GLORY_HEART - 1.4), heart, INK, 0.25),
        ]
    )


@lru_cache(maxsize=32)
def banderole(colour: Colour, pigment: float) -> Group:
    paper = thinned(PAPER, pigment)
    return shared(
        [
            pen.stencil(both("M12-1.2Q17-2 21-.2L18.6 2.2L20.6 5.4Q16 3.8 11.6 5.2Z"), paper, 0.4),
            pen.shading("M15-1.3V3.2", 0, 2.2, 0.6),
            pen.shading("M-15-1.3V3.2", 180, 2.2, 0.6),
            pen.stencil(both("M15 3.2L11.6 5.2V2.4Z"), thinned(colour, pigment), 0.35),
            pen.stencil("M-15-3.4Q0-5 15-3.4V3.2Q0 2-15 3.2Z", paper),
        ]
    )
