"""What the woodland motifs have in common: trunks, leaves, acorns, fur and eyes."""

from math import pi

import numpy as np

from printkit.art.watercolour.motifs import props
from printkit.art.watercolour.palettes import Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import (
    Line,
    Pose,
    Shape,
    below,
    between,
    disc,
    joined,
    leaf,
    polar,
    steps,
    stroke,
    symmetric,
    walk,
)
from printkit.art.watercolour.sheet import Fade, Sheet, down


def eyes(sheet: Sheet, hue: Palette, put: Pose, radius: float, *centres: complex) -> None:
    sheet.glaze(put(joined(disc(centre, radius) for centre in centres)), hue.dark * 1.6)
    sheet.lift(put(joined(disc(centre - radius * (0.3 + 0.38j), radius * 0.3) for centre in centres)))


def fur(rng: Rng, line: Line, count: int, length: float, aside: float = 0.5) -> Shape:
    """Tufts that stand out to both sides of a line."""
    return joined(
        leaf(point, polar(length * rng(0.75, 1.1), heading + side * aside * rng(0.6, 1.2)), 0.3, -0.05 * side)
        for _, point, heading in walk(line, count)
        for side in (-1, 1)
    )


def hairs(rng: Rng, count: int, corner: complex, opposite: complex, reach: complex) -> Shape:
    """Short strokes that all lie one way."""
    roots = rng.scatter(count, corner, opposite, abs(reach) * 0.6)
    return joined(leaf(root, reach * polar(rng(0.7, 1.2), rng.about(0.25)), 0.16, 0.06) for root in roots)


def oak_leaf(sheet: Sheet, put: Pose, light: Pigment, deep: Pigment) -> None:
    """It points to the right from the origin, and is 1 long."""
    t = (1 - np.cos(np.linspace(0, pi, 140))) / 2
    width = 0.33 * np.sin(pi * t**1.35) ** 0.7
    sides = []
    for side, shift in ((1, 0.0), (-1, 0.35)):
        half = width * (0.5 + 0.5 * np.abs(np.sin(pi * (4.6 * t + shift))) ** 0.8)
        sides.append(np.asarray(t + 0.45 * half + side * 1j * half, complex))
    blade = put(between(*sides))
    sheet.paint(blade, light, deep, fade=Fade(put.point(1 - 0.2j), put.point(0.2j)))
    ribs = (
        stroke([x, x + 0.2 + side * 0.2j * min(1, x + 0.45)], 0.014, 0.006)
        for side, first in ((1, 0.2), (-1, 0.13))
        for x in steps(first, first + 0.44, 3)
    )
    sheet.glaze(put(stroke([-0.14, 0.92], 0.028, 0.008) + joined(ribs)), deep * 0.7)


def acorn(sheet: Sheet, hue: Palette, put: Pose) -> None:
    """It hangs from the origin, and is 1 long."""
    nut = put(symmetric(0.2j, 0.27 + 0.3j, 0.29 + 0.62j, 0.16 + 0.9j, 0.98j) + leaf(0.9j, 0.16j, 0.5))
    grades = hue.sun * 0.7, hue.amber * 0.8, hue.earth * 1.1
    sheet.paint(nut, *grades, fade=Fade(put.point(-0.3 + 0.5j), put.point(0.35 + 0.6j)))
    sheet.lift(put(leaf(-0.16 + 0.48j, 0.06 + 0.32j, 0.2, 0.1)), 0.7)
    cup = put(symmetric(0, 0.22 + 0.06j, 0.35 + 0.26j, 0.32 + 0.4j, 0.43j) + stroke([0.05j, 0.05 - 0.16j], 0.08, 0.06))
    sheet.paint(cup, hue.earth * 0.9, hue.earth * 1.2 + hue.pine * 0.2)
    scales = (
        disc(complex(x + row % 2 * 0.065, 0.1 + row * 0.085), 0.034) for row in range(4) for x in steps(-0.33, 0.32, 6)
    )
    sheet.glaze(put(joined(scales)), hue.earth * 0.7, within=cup)


def foliage(sheet: Sheet, rng: Rng, corner: complex, opposite: complex, count: int, *pigments: Pigment) -> None:
    """Leaves in a crown or on the ground: `count` of each pigment."""
    for pigment in pigments:
        spots = rng.scatter(count, corner, opposite, 30)
        leaves = (leaf(spot, polar(rng(38, 62), rng.about(pi)), 0.52, 0.08) for spot in spots)
        sheet.glaze(joined(leaves), pigment, pigment * 0.6)


def trunks(sheet: Sheet, rng: Rng, count: int, width: float, ground: float, pigment: Pigment) -> None:
    """Trees in the distance, whose feet are lost in mist."""
    shape: Shape = []
    for x in steps(40, 740, count):
        foot = complex(x + rng.about(35), ground)
        top = complex(foot.real + rng.about(40), -40)
        shape += stroke([foot, rng.near((foot + top) / 2, 10), top], width * rng(0.8, 1.4), width * 0.6)
        fork, side = foot + (top - foot) * rng(0.45, 0.75), rng.pick((-1, 1))
        shape += stroke([fork, fork + side * 50 - 80j, fork + side * 75 - 260j], width * 0.4, 3)
    sheet.glaze(shape, pigment, pigment * 0.8, pigment * 0.2, fade=down(0, ground))


def firs(sheet: Sheet, rng: Rng, ground: float, height: float, count: int, pigment: Pigment) -> None:
    """A row of them across the sheet."""
    row = joined(
        props.fir(rng, complex(x + rng.about(20), ground), height * rng(0.7, 1.1)) for x in steps(20, 760, count)
    )
    row += below(rng.ridge(ground - height * 0.3, 6), ground + 60)
    sheet.paint(row, pigment, pigment * 0.45, fade=down(ground - height * 0.7, ground))
