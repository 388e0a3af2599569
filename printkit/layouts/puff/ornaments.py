"""The kit's woodcuts. White plays under the sun and Black under the moon."""

from functools import cache
from typing import NamedTuple

from printkit.art.woodcut import palette
from printkit.art.woodcut.palette import INK, thinned
from printkit.art.woodcut.pen import FINE, line, shading, stencil, wash
from printkit.geometry import Rect
from printkit.layouts.theme import Theme
from printkit.scene.colour import Colour, mix
from printkit.scene.nodes import Group, Path, group, place, shared
from printkit.scene.shapes import arc, circle, joined, polygon, rectangle, star_outline

EMBLEM = 16.0
"""The radius of the sun and of the moon, which lie about the origin."""


class PuffInks(NamedTuple):
    paper: Colour
    straw: Colour
    red: Colour
    yellow: Colour
    green: Colour
    night: Colour
    dusk: Colour
    rose: Colour


def inks(theme: Theme) -> PuffInks:
    paper, night = palette.PAPER, mix(palette.BLUE, "#102c44", 0.55)
    straw, dusk = mix(paper, palette.YELLOW, 0.3), mix(paper, palette.BLUE, 0.25)
    colours = (paper, straw, palette.RED, palette.YELLOW, palette.GREEN, night, dusk, palette.ROSE)
    return PuffInks(*(thinned(colour, theme.pigment) for colour in colours))


@cache
def sun(ink: PuffInks) -> Group:
    spike = group([stencil("M-2.1-8L0-16L2.1-8", ink.yellow, 0.4), line("M0-9V-13.4", 0.24)])
    flame = stencil(
        "M-1.7-8C-2.6-10.4 0-11.2-.7-12.8S-.3-14.8.5-15.4C.2-14 1.7-13.4 1.3-11.6S2-9.4 1.7-8", ink.red, 0.4
    )
    half_face = group(
        [
            wash(circle(4.5, 2.1, 1.5), ink.rose),
            line("M5.7-2.9C4.4-4.6 1.4-4.6 1-2", 0.46),
            stencil("M1.7-1.3Q3.3-3 5.1-1.3Q3.4-.2 1.7-1.3Z", ink.paper, 0.34),
            wash(circle(3.35, -1.5, 0.68), INK),
            line("M1-2.2Q.8 0 1.5 1.2Q1.7 2 .9 1.9", FINE),
            line("M2.5 3.2Q3.1 3.3 3.2 3.9", FINE),
        ]
    )
    return shared(
        [
            *(place(flame, angle=22.5 + 45 * step) for step in range(8)),
            *(place(spike, angle=45 * step) for step in range(8)),
            stencil(circle(0, 0, 8.5), mix(ink.yellow, ink.paper, 0.35), 0.6),
            *(place(line("M7 0H8.2", 0.2), angle=angle) for angle in range(-55, 61, 5)),
            group([half_face, place(half_face, mirror=True)]),
            line("M-1 1.9Q0 2.7 1 1.9", 0.36),
            stencil("M-2.7 3.6Q-1.2 3.9-.6 3.5L0 3.7L.6 3.5Q1.2 3.9 2.7 3.6Q0 6.7-2.7 3.6Z", ink.red, 0.24),
            line("M-2.7 3.6Q0 5 2.7 3.6", 0.34),
        ]
    )


@cache
def star(colour: Colour) -> Group:
    """Of radius 3."""
    return shared([stencil(star_outline(6, 3, 1.35, -90), colour, 0.28)])


@cache
def moon(ink: PuffInks) -> Group:
    """A sleeping face in the crescent, looking at three stars."""
    crescent = (
        "M6-13.8C-4-18-15-11-15 0S-3 19 8.5 12.4C3 13-1 11.4-1.9 8.6C-1.5 7.4-2.6 6.8-3 6.4C-1.7 5.9-1.9 5.2-2.7 4.8"
        "C-1.5 4.3-2.2 3.6-2.8 2.6C-1.4 2.6.2 2.2-.4 1C-1.4-.6-3.2-2.2-3.2-4C-3-9 1-13 6-13.8Z"
    )
    return shared(
        [
            stencil(crescent, mix(ink.yellow, ink.paper, 0.55), 0.6),
            group([shading(arc(0, 0, 15.1, 105, 255), 0, 3.2, 0.75, 0.3)], clip=circle(0, 0, 14.9)),
            wash(circle(-7.8, 2, 1.9), ink.rose),
            line("M-9.2-4.6Q-6.8-6.8-4.4-5", 0.46),
            line("M-8.8-2.9Q-6.8-1-4.7-2.8", 0.5),
            line("M-8-2.2L-8.5-1.4M-6.8-1.9V-.9M-5.6-2.1L-5.2-1.3", 0.24),
            line("M-2.7 4.8Q-4.6 5.2-5.8 4M-6.3 4.5Q-6.1 3.7-5.3 3.5M-2.6 2.5Q-4 2.2-3.4 1.1", 0.34),
            *(place(star(ink.yellow), x, y, by=by) for x, y, by in ((9.6, 0, 1.45), (5, -7.4, 0.8), (5.4, 7.2, 0.8))),
        ]
    )


@cache
def rosette(petals: Colour, heart: Colour) -> Group:
    """Of radius 4."""
    petal = group([stencil("M0 0C-3.6-2.4-2.2-4.6 0-3.8C2.2-4.6 3.6-2.4 0 0Z", petals, 0.32), line("M0-1.5V-2.9", 0.2)])
    return shared([*(place(petal, angle=72 * step) for step in range(5)), stencil(circle(0, 0, 1.2), heart, 0.32)])


@cache
def _leaf(ink: PuffInks) -> Group:
    veins = line("M.4 0H5.6M2 0L3-1M2 0L3 1M3.5 0L4.3-.8M3.5 0L4.3.8", 0.2)
    return shared([stencil("M0 0C1.4-2.8 4.6-2 7 0C4.6 2 1.4 2.8 0 0Z", ink.green, 0.32), veins])


@cache
def _tendril(ink: PuffInks, bloom: Colour, heart: Colour) -> Group:
    """Half a wave of the vine, from 0 to 19 along x, which curls round a flower."""
    return shared(
        [
            line("M11.6-5C17-3.4 16 4.4 11 5.4Q8.6 5.8 8 3.6", 0.55),
            Path((("M", (0, 0)), ("C", (5, -7, 14, -7, 19, 0))), stroke=INK, width=0.6),
            place(_leaf(ink), 15.2, -3.6, angle=-22, by=0.85),
            place(_leaf(ink), 0.6, -0.8, angle=72, by=0.8),
            place(rosette(bloom, heart), 9.2, 0.3, by=0.9),
        ]
    )


def vine(ink: PuffInks, waves: int) -> Group:
    """Along x from the origin, 19 for each wave, and within 7 of the axis."""
    upper, lower = _tendril(ink, ink.red, ink.yellow), _tendril(ink, ink.yellow, ink.red)
    flipped = place(lower, mirror=True, angle=180)
    return group(place(flipped if wave % 2 else upper, 19 * wave) for wave in range(waves))


def sawtooth(length: float, height: float, ground: Colour, teeth: Colour) -> Group:
    """A border along x from the origin."""
    count = max(1, round(length / height / 1.25))
    step = length / count
    outline = joined(
        polygon([(i * step, height), ((i + 0.5) * step, 0), ((i + 1) * step, height)]) for i in range(count)
    )
    dots = joined(circle((i + 0.5) * step, height * 0.66, height * 0.09) for i in range(count))
    strip = rectangle(Rect(0, 0, length, height))
    return group([Path(strip, ground), Path(outline, teeth, INK, 0.25), Path(dots, INK), Path(strip, None, INK, 0.35)])


def panel(rect: Rect, colour: Colour | None) -> Group:
    """A flat colour inside a firm rule."""
    return group([Path(rectangle(rect), colour, INK, 0.35, rounded=False), line(rectangle(rect), 0.55)])
