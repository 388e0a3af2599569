"""Plants and small creatures, seen from close by."""

from math import pi, sin, tau

import numpy as np

from printkit.paint.dice import Dice
from printkit.paint.motifs import props
from printkit.paint.palettes import WATER, Palette, Pigment
from printkit.paint.shapes import (
    UP,
    Line,
    Pose,
    Shape,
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
from printkit.paint.sheet import Fade, Sheet, around, down
from printkit.paint.strokes import Spot


def poppies(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    sheet.glaze(band(), hue.sky * 0.3, hue.sun * 0.15, hue.sun * 0.4, hue.leaf * 0.8, fade=down(0, 1000))
    far = dice.scatter(16, 640j, 780 + 900j, 60)
    sheet.bleed(joined(disc(p, dice(14, 30), 0.7) for p in far), hue.red * 0.6, spread=7)
    props.grass(sheet, hue, dice, 1000, 340)
    for foot in dice.scatter(5, 430 + 1000j, 760 + 1001j, 50):
        top = foot - 1j * dice(420, 860) + dice.about(60)
        stem = curve(foot, (foot + top) / 2 + dice.about(25), top, top - 26 - 22j, top - 46 + 10j)
        sheet.glaze(stroke(stem, 6, 3) + leaf(top - 44 + 4j, -8 + 46j, 0.6), hue.pine * 0.6, hue.leaf)
    heads = ((650 + 250j, 72), (590 + 520j, 112), (110 + 760j, 80), (665 + 810j, 84), (365 + 790j, 124))
    for place, radius in heads:
        head = dice.near(place, 28)
        sheet.glaze(
            stroke([head, head + dice.about(30) + 220j, complex(head.real + dice.about(70), 1100)], 7), hue.pine
        )
        _poppy(sheet, hue, dice, Pose(head, radius * dice(0.9, 1.1), dice.about(0.5)))
    props.spatter(sheet, dice, hue.red * 0.7)
    return Spot(255 + 335j, 510)


def _poppy(sheet: Sheet, hue: Palette, dice: Dice, put: Pose) -> None:
    rim = steps(-0.95, 0.95, 7)
    petals = [
        put(blob(0, *(polar(dice(0.9, 1.06) * (1 - 0.22 * a * a) * reach, angle + a) for a in rim)))
        for angle, reach in ((-2.3, 1), (-0.8, 1), (0.75, 0.85), (2.4, 0.85))
    ]
    sheet.lift(joined(petals))
    for petal in petals:
        sheet.glaze(petal, hue.red * 1.1, hue.red * 0.8, hue.red * 0.4 + hue.amber * 0.3, fade=around(put.at, put.size))
    sheet.bleed(put(disc(0, 0.27)), hue.night * 0.8, spread=put.size * 0.07)
    sheet.glaze(put(joined(disc(polar(dice(0.27, 0.38), a), 0.028) for a in steps(0, tau, 17))), hue.dark)
    sheet.paint(put(disc(0, 0.12)), hue.leaf)


def butterflies(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    sheet.glaze(band(), hue.sun * 0.3, hue.leaf * 0.25, hue.sea * 0.35, fade=Fade(dice(0, 780), 400 + 1000j))
    for x in steps(30, 750, 9):
        stem = curve(x + 1010j, x + dice.about(20) + 920j, x + dice.about(60) + 1j * dice(730, 860))
        sheet.glaze(props.sprig(stem, 7, 62), hue.leaf * 0.7, hue.pine * 0.5)
    pairs = dice.in_turn(((hue.amber, hue.red), (hue.sky, hue.violet), (hue.sun, hue.amber), (hue.rose, hue.violet)))
    for place, size in ((545 + 745j, 205), (630 + 190j, 108), (155 + 775j, 92), (650 + 425j, 58)):
        _butterfly(sheet, hue, Pose(dice.near(place, 20), size * dice(0.92, 1.05), dice.about(0.6)), *next(pairs))
    props.spatter(sheet, dice, hue.amber * 0.8)
    return Spot(260 + 340j, 510)


def _butterfly(sheet: Sheet, hue: Palette, put: Pose, light: Pigment, deep: Pigment) -> None:
    fore = blob(0.02, 0.2 - 0.45j, 0.62 - 0.8j, 0.98 - 0.78j, 0.92 - 0.35j, 0.7 + 0.0j, 0.3 + 0.06j)
    hind = blob(0.02 + 0.02j, 0.45, 0.75 + 0.2j, 0.66 + 0.58j, 0.36 + 0.74j, 0.12 + 0.42j)
    spots = (0.87 - 0.69j, 0.84 - 0.52j, 0.79 - 0.35j, 0.7 - 0.18j, 0.63 + 0.25j, 0.57 + 0.45j, 0.41 + 0.59j)
    for side in (put, Pose(put.at, put.size, put.turn, mirrored=True)):
        for wing, reach in ((hind, 0.85), (fore, 1.15)):
            sheet.paint(side(wing), light * 0.35, light, deep * 1.2, fade=around(put.at, put.size * reach))
        veins = joined(stroke([0.05, p * (0.5 - 0.05j), p * 0.9], 0.016, 0.008) for p in spots)
        sheet.glaze(side(veins), deep * 0.6)
        sheet.lift(side(joined(disc(p, 0.045) for p in spots)), 0.92)
        sheet.paint(side(disc(0.55 - 0.45j, 0.11, 0.8, -0.7)), hue.sun * 0.4)
        sheet.glaze(side(disc(0.55 - 0.45j, 0.055)), hue.night)
        sheet.glaze(side(stroke([-0.25j, 0.07 - 0.55j, 0.2 - 0.72j], 0.018) + disc(0.2 - 0.72j, 0.028)), hue.dark)
    sheet.paint(put(stroke([-0.18j, 0.48j], 0.1, 0.12, 0.08, 0.04) + disc(-0.25j, 0.062)), hue.dark * 0.8)


def blossom(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    sheet.glaze(band(), hue.sky * 0.6, hue.sea * 0.3, hue.sky * 0.15)
    haze = joined(disc(p, dice(50, 90)) for p in dice.scatter(7, 0, 780 + 1000j, 220))
    sheet.lift(haze, 0.8, spread=26)
    sheet.bleed(haze, hue.rose * 0.3, spread=26)
    perch = dice.near(560 + 800j, 20)
    boughs = (
        curve(820 + 900j, perch + 12j, dice.near(330 + 850j, 25), dice.near(90 + 790j, 30)),
        curve(820 + 480j, dice.near(680 + 320j, 25), dice.near(590 + 140j, 25), dice.near(440 + 70j, 20)),
    )
    blooms = []
    for bough in boughs:
        wood = stroke(bough, 30, 16, 5)
        for index, (_, point, heading) in enumerate(walk(bough, 7, 0.14, 1)):
            tip = point + polar(dice(60, 115), heading + (-1) ** index * dice(0.6, 1.1))
            wood += stroke([point, dice.near((point + tip) / 2, 9), tip], 9, 4)
            sheet.paint(leaf(tip, polar(75, heading + dice.about(1.5)), 0.45, 0.08), hue.leaf, hue.pine * 0.6)
            blooms += [tip, dice.near(point, 30)]
        sheet.paint(wood, hue.earth, hue.earth * 0.8 + hue.night * 0.4)
    for point in blooms:
        radius = dice(32, 54)
        petals = props.petal_ring(dice, point, radius, 5, 0.8, 1.9)
        sheet.paint(petals, hue.rose * 1.5, hue.rose * dice(0.4, 0.8), hue.rose * 0.25, fade=around(point, radius))
        sheet.glaze(joined(disc(point + polar(radius * 0.3, a), 2.6) for a in steps(0, tau, 8)), hue.red)
    _robin(sheet, hue, Pose(perch - 20j, 190, dice.about(0.1)), dice.pick((hue.amber + hue.red * 0.4, hue.sun * 1.2)))
    falling = (leaf(p, polar(26, dice(0, tau)), 0.7, 0.1, 1.6) for p in dice.scatter(16, 40 + 60j, 740 + 960j, 110))
    sheet.paint(joined(falling), hue.rose * 0.6)
    return Spot(250 + 375j, 510)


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


def fern(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    """Fronds at nightfall, with fireflies."""
    sheet.glaze(
        band(),
        hue.leaf * 0.3 + hue.sun * 0.3,
        hue.pine * 0.5,
        hue.pine + hue.night * 0.25,
        fade=around(330 + 380j, 680),
    )
    for foot, angle in ((-20 + 420j, -0.9), (800 + 380j, -2.2), (200 + 1030j, -1.7), (640 + 1030j, -1.9)):
        sheet.glaze(_frond(_curl(foot, angle, 480, dice.about(1.2)), 85), hue.pine * 0.4, hue.sea * 0.4)
    fronds = ((720 + 1020j, -1.45, 880, -1.1), (20 + 1020j, -1.2, 430, 1.2), (560 + 1030j, -2.0, 520, -1.2))
    for foot, angle, reach, bend in fronds:
        stem = _curl(foot, angle + dice.about(0.08), reach * dice(0.9, 1.05), bend * dice(0.7, 1.1))
        fade = Fade(foot, complex(stem[-1]))
        sheet.paint(
            _frond(stem, 60 + reach * 0.1), hue.pine * 0.55, hue.leaf, hue.leaf * 0.6 + hue.sun * 0.5, fade=fade
        )
        sheet.glaze(stroke(stem, 7, 2), hue.pine * 0.7)
    crozier = _curl(dice(90, 130) + 1000j, -1.6, dice(520, 600), 13, tightness=7)
    sheet.paint(stroke(crozier, 13, 12, 15), hue.leaf, hue.leaf * 0.6 + hue.sun * 0.6)
    for point in dice.scatter(14, 50 + 50j, 730 + 900j, 140):
        props.shine(sheet, point, dice(15, 25), hue.sun * 0.7, 0.95)
        sheet.lift(disc(point, 5))
    return Spot(310 + 365j, 520)


def _curl(foot: complex, angle: float, reach: float, bend: float, tightness: float = 2) -> Line:
    """A stem that bends more and more towards its tip."""
    headings = angle + bend * np.linspace(0, 1, 120) ** tightness
    return np.asarray(foot + np.cumsum(np.exp(1j * headings)) * reach / 120, complex)


def _frond(stem: Line, breadth: float) -> Shape:
    shape = stroke(stem, 6, 2)
    for t, point, heading in walk(stem, int(breadth / 7.5), 0.12, 0.99):
        for side in (-1, 1):
            reach = polar(breadth * sin(pi * (0.22 + 0.75 * t)), heading + side * (1.35 - 0.5 * t))
            shape += leaf(point, reach, 0.1, -0.07 * side)
            for along in steps(0.08, 0.8, 7):
                root = point + reach * (along - 0.07j * side * sin(pi * along))
                shape += joined(leaf(root, reach * polar(0.22 - 0.13 * along, a), 0.55) for a in (-0.9, 0.9))
    return shape


def leaves(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    centre = dice.near(390 + 470j, 40)
    sheet.glaze(band(), hue.sun * 0.1, hue.sun * 0.3, hue.amber * 0.5, fade=around(centre, 620))
    colours = dice.in_turn(((hue.red, hue.amber), (hue.sun, hue.amber), (hue.leaf, hue.sun), (hue.red, hue.violet)))
    for point in dice.scatter(16, 0, 780 + 1000j, 170):
        sheet.glaze(leaf(point, polar(dice(110, 170), dice(0, tau)), 0.5, 0.08), next(colours)[0] * 0.2, wet=6)
    for point in dice.shuffled(dice.scatter(46, 30 + 30j, 750 + 970j, 138)):
        if abs(complex((point - centre).real * 1.2, (point - centre).imag)) > 320:
            put, (first, second) = Pose(point, dice(95, 135), dice(0, tau)), next(colours)
            blade, veins = dice.pick((_maple, _maple, _oak, _beech))()
            sheet.paint(put(blade), first * 1.1, second * 0.9, fade=Fade(put.point(0.5j), put.point(-0.9j)))
            sheet.glaze(put(veins + stroke([0.3j, 0.6j, 0.07 + 0.85j], 0.03, 0.035)), hue.earth * 0.7)
    props.spatter(sheet, dice, hue.red * 0.8)
    return Spot(centre, 520)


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


def toadstools(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    sheet.glaze(band(), hue.violet * 0.5, hue.sun * 0.25, hue.leaf * 0.6, fade=down(0, 900))
    for strength, width in ((0.16, 30), (0.24, 56)):
        feet = dice.scatter(5, 860j, 780 + 861j, 120)
        trunks = joined(
            stroke([p, p - 500j + dice.about(20), p - 950j + dice.about(50)], width, width * 0.6) for p in feet
        )
        sheet.glaze(trunks, (hue.violet + hue.pine * 0.5) * strength, wet=5)
    props.land(sheet, dice.ridge(850, 18), hue.leaf, hue.pine * 0.8)
    for place, size in ((590 + 900j, 235), (345 + 935j, 125), (130 + 915j, 88), (700 + 955j, 70)):
        put = Pose(dice.near(place, 14), size * dice(0.9, 1.08), dice.about(0.14))
        shade = Fade(put.point(-0.15), put.point(0.2))
        sheet.paint(put(disc(-1.02j, 0.74, 0.17)), hue.earth * 0.5, hue.amber * 0.4)
        sheet.paint(
            put(stroke([-0.12j, 0.04 - 0.5j, -1j], 0.36, 0.25, 0.2)), hue.sun * 0.08, hue.earth * 0.35, fade=shade
        )
        sheet.paint(put(blob(-0.11 - 0.8j, 0.14 - 0.8j, 0.22 - 0.62j, 0.02 - 0.65j, -0.18 - 0.62j)), hue.earth * 0.16)
        cap = put(blob(-0.78 - 1.06j, -0.55 - 1.45j, -1.68j, 0.55 - 1.45j, 0.78 - 1.06j, -1.08j))
        light = around(put.point(-0.25 - 1.6j), put.size)
        sheet.paint(cap, hue.amber * 0.9, hue.red * 1.1, hue.red * 1.4, fade=light)
        dots = (disc(p, dice(0.04, 0.085), 0.75) for p in dice.scatter(16, -0.7 - 1.62j, 0.7 - 1.16j, 0.21))
        sheet.paint(put(joined(dots)), hue.sun * 0.06, within=cap)
    props.grass(sheet, hue, dice, 975, 110)
    props.spatter(sheet, dice, hue.amber)
    return Spot(250 + 330j, 500)


def pond(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    """A swan among water lilies."""
    sheet.glaze(band(), hue.sky * 0.3, hue.sea * 0.5, hue.sea * 0.85 + hue.night * 0.15, fade=down(0, 950))
    props.ripples(sheet, dice, 120, 980, hue.sea * 0.3, 36)
    for x in steps(520, 770, 7):
        withy = curve(x - 30, x + dice.about(12) + 130j, x + dice.about(25) + 1j * dice(200, 150 + x * 0.4))
        sheet.glaze(props.sprig(withy, 11, 56, 0.24), hue.leaf * 0.9, hue.pine * 0.55)
    put = Pose(dice.near(530 + 790j, 18), dice(225, 245))
    rings = joined(stroke(disc(0.02j, r, 0.16)[0][:34], 0.004, 0.02, 0.004) for r in (0.85, 1.05))
    sheet.bleed(put(disc(0.08j, 0.7, 0.16)), hue.night * 0.3, spread=10)
    sheet.lift(put(rings), 0.75)
    _swan(sheet, hue, put)
    for place in (110 + 700j, 150 + 880j, 370 + 935j, 660 + 940j):
        pad = Pose(dice.near(place, 20), dice(75, 100))
        gap, rim = dice(0, tau), disc(0, 1)[0][2:-2]
        outline = np.append(rim * polar(1, gap), 0)
        sheet.paint(pad([outline.real + 0.4j * outline.imag]), hue.leaf, hue.pine * 0.7)
        for angle in (-1.3, 1.3, -0.85, 0.85, -0.42, 0.42, 0) if place.real < 400 else ():
            petal = leaf(0.1j, polar(0.85, UP + angle), 0.42, 0, 1.1)
            sheet.paint(pad(petal), hue.sun * 0.3, hue.rose * 0.4, hue.rose * 1.3, fade=around(pad.at, pad.size * 0.8))
    return Spot(245 + 320j, 490)


def _swan(sheet: Sheet, hue: Palette, put: Pose) -> None:
    shade = WATER, WATER, hue.violet * 0.2 + hue.sky * 0.2
    fade = down(put.point(-0.6j).imag, put.at.imag + 10)
    neck = curve(-0.45 - 0.14j, -0.52 - 0.38j, -0.34 - 0.72j, -0.33 - 0.98j, -0.48 - 1.06j, -0.6 - 0.95j)
    body = blob(
        -0.62 - 0.2j, -0.3 - 0.34j, 0.35 - 0.3j, 0.85 - 0.45j, 0.85 - 0.45j, 0.62 - 0.04j, 0.1 + 0.05j, -0.48 + 0.02j
    )
    sheet.paint(put(leaf(-0.58 - 0.97j, -0.22 + 0.2j, 0.36, 0, 0.6)), hue.amber + hue.red * 0.5)
    sheet.paint(put(body + stroke(neck, 0.3, 0.18, 0.13, 0.13, 0.17, 0.15)), *shade, fade=fade)
    for angle, reach in ((-0.8, 0.78), (-0.6, 0.9), (-0.42, 0.92), (-0.24, 0.8)):
        feather = put(leaf(-0.22 - 0.12j, polar(reach, angle), 0.3, 0.08, 1.1))
        sheet.paint(feather, WATER, shade[2] * 0.9, fade=Fade(put.point(-0.6j), put.point(0.25 - 0.05j)))
    sheet.glaze(put(leaf(-0.53 - 1.02j, -0.12 + 0.1j, 0.4, 0, 1.4)), hue.dark * 1.2)
