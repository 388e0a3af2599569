"""Things that many motifs have in them: skies, water, plants and birds."""

from math import pi, sin, tau

from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import (
    UP,
    WIDTH,
    Line,
    Pose,
    Shape,
    band,
    below,
    blob,
    disc,
    joined,
    leaf,
    polar,
    polygon,
    steps,
    stroke,
    walk,
)
from printkit.art.watercolour.sheet import Sheet, around, down


def land(sheet: Sheet, ridge: Line, *pigments: Pigment, depth: float = 200) -> None:
    top = float(ridge.imag.min())
    sheet.paint(below(ridge, float(ridge.imag.max()) + depth + 60), *pigments, fade=down(top, top + depth))


def water(sheet: Sheet, hue: Palette, rng: Rng, horizon: float, tint: Pigment = WATER) -> None:
    grades = hue.sea * 0.75 + hue.sky * 0.3, hue.sea * 0.42, hue.sea * 0.7 + hue.night * 0.14
    sheet.paint(band(horizon), *(grade + tint for grade in grades), fade=down(horizon, 1000))
    glints = rng.scatter(6, complex(0, horizon + 20), WIDTH + 960j)
    sheet.sparkle(joined(disc(p, rng(90, 200), 0.07) for p in glints), 0.45)
    ripples(sheet, rng, horizon + 15, 980, hue.sea * 0.4 + hue.night * 0.12)


def ripples(sheet: Sheet, rng: Rng, top: float, bottom: float, pigment: Pigment, count: int = 26) -> None:
    marks: Shape = []
    for point in rng.scatter(count, complex(-40, top), complex(WIDTH, bottom), 35):
        nearness = 0.5 + (point.imag - top) / (bottom - top)
        marks += leaf(point, rng(50, 130) * nearness, 0.07, rng(-0.02, 0.05), rng(0.7, 1.2))
    sheet.glaze(marks, pigment)


def grass(sheet: Sheet, hue: Palette, rng: Rng, ground: float, height: float, count: int = 34) -> None:
    for pigments in ((hue.leaf * 0.5, hue.pine * 0.3), (hue.pine * 0.55, hue.leaf * 0.6)):
        feet = rng.scatter(count, complex(10, ground - 25), complex(770, ground + 25))
        blades = (leaf(p, polar(height * rng(0.4, 1), UP + rng.about(0.4)), 0.06, rng.about(0.1), 0.6) for p in feet)
        sheet.glaze(joined(blades), *pigments)


def spatter(
    sheet: Sheet, rng: Rng, pigment: Pigment, corner: complex = 40 + 40j, opposite: complex = 740 + 960j
) -> None:
    """A few flicks of the brush."""
    flicks = rng.scatter(4, corner, opposite, 150)
    drops = (disc(rng.near(flick, 60), 1.6 + 6 * rng(0, 1) ** 3) for flick in flicks for _ in range(6))
    sheet.glaze(joined(drops), pigment)


def tree(sheet: Sheet, hue: Palette, rng: Rng, foot: complex, height: float, crown: Pigment) -> None:
    put = Pose(foot, height, rng.about(0.05))
    sheet.glaze(put(disc(0.12, 0.3, 0.13)), hue.pine * 0.35)
    puffs = joined(disc(-0.62j + polar(rng(0.2, 0.28), a), rng(0.07, 0.13)) for a in steps(0, tau, 15))
    light = around(put.point(-0.2 - 0.85j), height * 0.65)
    sheet.paint(put(puffs + disc(-0.62j, 0.24)), crown * 0.5 + hue.sun * 0.3, crown, crown + hue.pine * 0.4, fade=light)
    dabs = (leaf(p, polar(0.09, rng(0, 1.5)), 0.6) for p in rng.scatter(22, -0.27 - 0.85j, 0.22 - 0.42j, 0.07))
    sheet.glaze(put(joined(dabs)), crown * 0.45)
    boughs = joined(stroke([-0.25j, side * 0.1 - 0.42j, side * 0.15 - 0.58j], 0.035, 0.012) for side in (-1, 0.8))
    sheet.glaze(put(stroke([0, 0.01 - 0.3j, -0.68j], 0.075, 0.05, 0.012) + boughs), hue.earth * 0.8)


def fir(rng: Rng, foot: complex, height: float) -> Shape:
    shape = stroke([0, -0.9j], 0.04, 0.015)
    for t in steps(0.1, 0.9, max(5, min(11, int(height / 22)))):
        for side in (-1, 1):
            reach = (1.04 - t) * rng(0.24, 0.33)
            root, tip = -1j * t, side * reach - 1j * (t - rng(0.02, 0.06))
            shape += blob(root - 0.16j, root - 0.16j, root + side * reach * 0.45 - 0.04j, tip, tip, root + 0.01j)
    return Pose(foot, height, rng.about(0.03))(shape)


def petal_ring(rng: Rng, centre: complex, radius: float, count: int, width: float, belly: float = 1.3) -> Shape:
    turn = rng(0, tau)
    reaches = (polar(radius * rng(0.88, 1.05), turn + tau * i / count + rng.about(0.06)) for i in range(count))
    return joined(leaf(centre, reach, width, rng.about(0.04), belly) for reach in reaches)


def flower(sheet: Sheet, hue: Palette, rng: Rng, centre: complex, radius: float, pigment: Pigment) -> None:
    count = rng.pick((5, 6, 9))
    petals = petal_ring(rng, centre, radius, count, 3.4 / count, 1.7)
    sheet.paint(petals, pigment * 1.2, pigment * 0.45, fade=around(centre, radius))
    sheet.paint(disc(centre, radius * 0.22), hue.sun * 1.2, hue.amber)


def sprig(stem: Line, count: int, size: float, width: float = 0.42) -> Shape:
    """A stem with leaves on alternate sides and one at its tip."""
    shape = stroke(stem, size * 0.07 + 1, 2)
    for index, (t, point, heading) in enumerate(walk(stem, count, 0.15, 1)):
        aside = 0 if t == 1 else 0.75 * (-1) ** index
        shape += leaf(point, polar(size * (0.7 + 0.3 * sin(pi * t)), heading + aside), width, -0.06 * aside)
    return shape


def house(
    sheet: Sheet, hue: Palette, put: Pose, wall: Pigment, roof: Pigment, storeys: int = 1, lit: bool = False
) -> None:
    """A gabled house, 1 wide, standing on the origin."""
    eaves = -0.2j - 0.45j * storeys
    sheet.paint(put(polygon(0.2 + eaves, 0.2 + eaves - 0.55j, 0.33 + eaves - 0.55j, 0.33 + eaves)), roof * 0.9)
    sheet.paint(put(polygon(-0.5, -0.5 + eaves, 0.5 + eaves, 0.5)), wall, wall * 0.65)
    sheet.paint(put(polygon(-0.6 + eaves, eaves - 0.66j, 0.6 + eaves)), roof, roof * 0.7 + hue.amber * 0.2)
    panes = [complex(x, -0.2 - 0.45 * storey) for storey in range(storeys) for x in (-0.33, 0.11)]
    windows = joined(polygon(p, p + 0.22, p + 0.22 - 0.27j, p - 0.27j) for p in panes) + disc(eaves - 0.22j, 0.08)
    sheet.paint(put(windows), *((hue.sun, hue.sun * 0.5 + hue.amber * 0.4) if lit else (hue.night * 0.6,)))
    if put.size > 70:
        bars = (
            stroke([p + 0.11, p + 0.11 - 0.27j], 0.025) + stroke([p - 0.15j, p + 0.22 - 0.15j], 0.025) for p in panes
        )
        sheet.paint(put(joined(bars)), hue.earth * (1 if lit else 0.1))
