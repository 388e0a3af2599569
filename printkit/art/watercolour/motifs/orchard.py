"""Trees through the year."""

from math import tau

from printkit.art.watercolour.motifs import props
from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
from printkit.art.watercolour.shapes import (
    UP,
    Pose,
    Shape,
    arc,
    band,
    blob,
    curve,
    disc,
    joined,
    leaf,
    polar,
    polygon,
    steps,
    stroke,
    walk,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def blossom(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    air = rng.pick((hue.sky, hue.sea * 0.7, hue.violet * 0.7, hue.leaf * 0.7))
    sheet.glaze(band(), air * 0.6, air * 0.15)
    haze = joined(disc(p, rng(50, 90)) for p in rng.scatter(7, 0, 780 + 1000j, 220))
    sheet.lift(haze, 0.8, spread=26)
    sheet.bleed(haze, hue.rose * 0.3, spread=26)
    perch = rng.near(560 + 800j, 20)
    boughs = (
        curve(820 + 900j, perch + 12j, rng.near(330 + 850j, 25), rng.near(90 + 790j, 30)),
        curve(820 + 480j, rng.near(680 + 320j, 25), rng.near(590 + 140j, 25), rng.near(440 + 70j, 20)),
    )
    blooms = []
    for bough in boughs:
        wood = stroke(bough, 30, 16, 5)
        for index, (_, point, heading) in enumerate(walk(bough, 7, 0.14, 1)):
            tip = point + polar(rng(60, 115), heading + (-1) ** index * rng(0.6, 1.1))
            wood += stroke([point, rng.near((point + tip) / 2, 9), tip], 9, 4)
            sheet.paint(leaf(tip, polar(75, heading + rng.about(1.5)), 0.45, 0.08), hue.leaf, hue.pine * 0.6)
            blooms += [tip, rng.near(point, 30)]
        sheet.paint(wood, hue.earth, hue.earth * 0.8 + hue.night * 0.4)
    for point in blooms:
        radius = rng(32, 54)
        petals = props.petal_ring(rng, point, radius, 5, 0.8, 1.9)
        sheet.paint(petals, hue.rose * 1.5, hue.rose * rng(0.4, 0.8), hue.rose * 0.25, fade=around(point, radius))
        sheet.glaze(joined(disc(point + polar(radius * 0.3, a), 2.6) for a in steps(0, tau, 8)), hue.red)
    _robin(sheet, hue, Pose(perch - 20j, 190, rng.about(0.1)), rng.pick((hue.amber + hue.red * 0.4, hue.sun * 1.2)))
    falling = (leaf(p, polar(26, rng(0, tau)), 0.7, 0.1, 1.6) for p in rng.scatter(16, 40 + 60j, 740 + 960j, 110))
    sheet.paint(joined(falling), hue.rose * 0.6)
    return NumeralSpot(250 + 375j, 510)


def _robin(sheet: Sheet, hue: Palette, put: Pose, breast: Pigment) -> None:
    back = hue.sky + hue.night * 0.25
    body = blob(
        -0.4 - 0.78j, -0.22 - 0.97j, 0.02 - 0.9j, 0.2 - 0.62j, 0.48 - 0.36j, 0.2 - 0.12j, -0.15 - 0.13j, -0.4 - 0.42j
    )
    sheet.glaze(put(stroke([-0.06 - 0.15j, -0.1 + 0.1j], 0.022) + stroke([0.08 - 0.15j, 0.07 + 0.1j], 0.022)), hue.dark)
    sheet.paint(put(leaf(0.3 - 0.38j, 0.6 - 0.12j, 0.26, 0, 1.7)), back * 1.2)
    sheet.paint(put(polygon(-0.37 - 0.81j, -0.56 - 0.73j, -0.37 - 0.68j)), hue.dark * 0.8)
    sheet.paint(
        put(body), breast, breast * 0.8, WATER, back, back, fade=Fade(put.point(-0.4 - 0.3j), put.point(0.2 - 0.85j))
    )
    sheet.paint(put(leaf(-0.08 - 0.6j, 0.62 + 0.3j, 0.42, 0.06)), back * 0.8, back * 1.4)
    sheet.paint(put(disc(-0.24 - 0.79j, 0.034)), hue.dark * 1.5)


def leaves(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    centre = rng.near(390 + 470j, 40)
    sheet.glaze(band(), hue.sun * 0.1, hue.sun * 0.3, hue.amber * 0.5, fade=around(centre, 620))
    colours = rng.in_turn(((hue.red, hue.amber), (hue.sun, hue.amber), (hue.leaf, hue.sun), (hue.red, hue.violet)))
    for point in rng.scatter(16, 0, 780 + 1000j, 170):
        sheet.glaze(leaf(point, polar(rng(110, 170), rng(0, tau)), 0.5, 0.08), next(colours)[0] * 0.2, wet=6)
    for point in rng.shuffled(rng.scatter(80, 70 + 70j, 710 + 930j, 112)):
        if abs(complex((point - centre).real * 1.2, (point - centre).imag)) > 310:
            put, (first, second) = Pose(point, rng(85, 130), rng(0, tau)), next(colours)
            blade, veins = rng.pick((_maple, _maple, _oak, _beech))()
            sheet.paint(put(blade), first * 1.1, second * 0.9, fade=Fade(put.point(0.5j), put.point(-0.9j)))
            sheet.glaze(put(veins + stroke([0.3j, 0.6j, 0.07 + 0.85j], 0.03, 0.035)), hue.earth * 0.7)
    props.spatter(sheet, rng, hue.red * 0.8)
    return NumeralSpot(centre, 520)


def _maple() -> tuple[Shape, Shape]:
    lobes = [polar(1.3 - 0.3 * abs(a), UP + a) for a in (-1.6, -0.8, 0, 0.8, 1.6)]
    teeth = (leaf(0.35j + lobe * 0.3, lobe * polar(0.46, a), 0.5) for lobe in lobes for a in (-0.5, 0.5))
    blade = joined(leaf(0.35j, lobe, 0.36, 0, 1.1) for lobe in lobes) + joined(teeth)
    return blade, joined(stroke([0.35j, 0.35j + lobe * 0.85], 0.028, 0.008) for lobe in lobes)


def _oak() -> tuple[Shape, Shape]:
    sizes = ((0.42j, 0.3), (0.2j, 0.48), (-0.08j, 0.52), (-0.34j, 0.4))
    lobes = [(root, polar(reach, UP + side * 0.85)) for root, reach in sizes for side in (-1, 1)] + [(0.4j, -1.25j)]
    blade = joined(stroke([root, root + reach], 0.16, 0.24, 0.17) for root, reach in lobes)
    return blade, joined(stroke([root, root + reach * 0.9], 0.025, 0.008) for root, reach in lobes)


def _beech() -> tuple[Shape, Shape]:
    ribs = (
        stroke([1j * y, 1j * y + side * (0.27 + 0.1 * y) - 0.26j], 0.02, 0.008)
        for y in steps(-0.3, 0.35, 4)
        for side in (-1, 1)
    )
    return leaf(0.55j, -1.45j, 0.55), joined(ribs) + stroke([0.5j, -0.8j], 0.03, 0.008)


def fruit(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """Boughs of apples, oranges or plums."""
    air = rng.pick((hue.sky, hue.sun * 0.8, hue.sea * 0.7))
    sheet.glaze(band(), air * 0.55, air * 0.12, hue.leaf * 0.3, fade=down(0, 1000))
    light, deep, tall = rng.pick(
        ((hue.sun, hue.red * 1.2, 0.92), (hue.sun, hue.amber * 1.3, 1), (hue.rose, hue.violet * 1.4, 1.2))
    )
    boughs = (
        curve(820 + 60j, rng.near(560 + 110j, 25), rng.near(300 + 75j, 25), rng.near(70 + 120j, 20)),
        curve(820 + 380j, rng.near(690 + 480j, 20), rng.near(630 + 630j, 20), rng.near(610 + 780j, 20)),
    )
    for bough in boughs:
        for index, (_, point, heading) in enumerate(walk(bough, 13, 0.05, 1)):
            reach = polar(rng(95, 140), heading + (-1) ** index * rng(0.4, 1.1))
            sheet.paint(leaf(point, reach, 0.45, 0.05), hue.leaf * rng(0.6, 1.1), hue.pine * rng(0.5, 1))
            sheet.glaze(stroke([point, point + reach * (0.45 + 0.05j), point + reach * 0.85], 3, 1), hue.pine * 0.5)
        sheet.paint(stroke(bough, 22, 6), hue.earth * 1.1)
    for _, point, _ in walk(boughs[0], rng.count(2, 4), 0.22, 0.88) + walk(boughs[1], 2, 0.38, 1):
        radius = rng(56, 76)
        put = Pose(point + 1j * (radius * tall + rng(10, 70)), radius, rng.about(0.15))
        skin = disc(-0.13, 0.87, tall / 0.87) + disc(0.13, 0.87, tall / 0.87)
        sheet.paint(put(skin), light * 0.7, deep * 0.8, deep, fade=around(put.point(-0.35 - 0.3j), radius * 1.2))
        sheet.lift(put(stroke(arc(0, 0.68, -2.9, -2.2), 0.06, 0.15, 0.06)), 0.75)
        sheet.glaze(stroke([point, put.point(-0.75j * tall)], 5, 7), hue.earth * 1.2)
    props.grass(sheet, hue, rng, 985, 100, 24)
    return NumeralSpot(275 + 620j, 500)
