"""The furred animals of the wood."""

from math import pi

from printkit.art.watercolour.motifs import forest, props, skies
from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    Pose,
    arc,
    band,
    blob,
    curve,
    disc,
    joined,
    leaf,
    paired,
    polar,
    polygon,
    steps,
    stroke,
    symmetric,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def fox(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.sea * 0.8, hue.sea * 0.4, hue.sun * 0.2, fade=down(0, 760))
    forest.trunks(sheet, rng, 7, 24, 820, hue.sea * 0.4)
    forest.trunks(sheet, rng, 4, 46, 840, hue.sea * 0.4 + hue.night * 0.25)
    props.land(sheet, rng.ridge(810, 18, 4), hue.leaf * 0.6, hue.pine)
    forest.foliage(sheet, rng, 20 + 830j, 760 + 980j, 14, hue.amber * 0.7, hue.pine * 0.6)
    put = Pose(rng.near(585 + 915j, 10), rng(228, 240))
    coat = hue.amber * 0.95, hue.amber * 0.7 + hue.red * 0.45
    sheet.glaze(put(disc(-0.3, 1.05, 0.1)), hue.pine * 0.6, wet=6)
    sheet.paint(put(symmetric(-1.5j, 0.28 - 1.35j, 0.38 - 0.85j, 0.58 - 0.38j, 0.5 - 0.04j, 0)), *coat)
    sheet.paint(
        put(paired(stroke([0.19 - 0.72j, 0.15 - 0.05j], 0.2, 0.13) + disc(0.17 - 0.03j, 0.11, 0.6))),
        coat[0],
        coat[1],
        hue.dark,
        fade=Fade(put.point(-0.7j), put.point(-0.2j)),
    )
    bib = symmetric(-1.4j, 0.27 - 1.25j, 0.27 - 0.92j, 0.19 - 0.74j, 0.19 - 0.74j, 0.14 - 0.78j, -0.5j, -0.5j)
    sheet.paint(put(bib), hue.earth * 0.2, WATER, hue.sun * 0.1, fade=Fade(put.point(-1.3j), put.point(-0.6j)))
    tail = put(leaf(-0.35 - 0.08j, -1.4 - 0.55j, 0.42, -0.16, 1.05))
    sheet.paint(tail, coat[1], coat[0], fade=Fade(put.point(-0.4), put.point(-1.3)))
    jags = (complex(-1.32 + 0.13 * (k % 2) - 0.035 * k, -0.62 + 0.1 * k) for k in range(9))
    sheet.paint(put(polygon(*jags, -2.2 + 0.2j, -2 - 1j)), WATER, hue.sun * 0.12, within=tail)
    sheet.glaze(put(forest.hairs(rng, 16, -1.1 - 0.35j, -0.5 + 0.1j, -0.2 - 0.05j)), hue.red * 0.35, within=tail)
    _fox_face(sheet, hue, Pose(put.point(-1.55j), put.size * 0.52, rng.about(0.16)), coat)
    forest.foliage(sheet, rng, 480 + 20j, 780 + 130j, 12, hue.amber * 0.9, hue.sun)
    props.grass(sheet, hue, rng, 985, 70, 16)
    return NumeralSpot(240 + 320j, 490)


def _fox_face(sheet: Sheet, hue: Palette, put: Pose, coat: tuple[Pigment, Pigment]) -> None:
    ears = put(paired(leaf(0.45 - 0.15j, 0.42 - 1.3j, 0.56, 0, 0.7)))
    sheet.paint(ears, coat[0], coat[1], hue.dark, fade=around(put.at, put.size * 1.65))
    sheet.paint(put(paired(leaf(0.56 - 0.45j, 0.23 - 0.72j, 0.42, 0, 0.6))), hue.rose * 0.35)
    face = put(symmetric(-0.64j, 0.55 - 0.52j, 0.86 - 0.1j, 1.15 + 0.2j, 1.15 + 0.2j, 0.6 + 0.54j, 0.16 + 0.82j, 0.88j))
    sheet.paint(face, *coat)
    cheek = blob(1.25 + 0.18j, 0.7 + 0.08j, 0.32 + 0.26j, 0.13 + 0.6j, 0.8j, 0.1 + 1j, 0.8 + 0.7j)
    sheet.paint(put(paired(cheek)), WATER, hue.sun * 0.1, within=face)
    sheet.paint(put(disc(0.74j, 0.14, 0.78)), hue.dark * 1.4)
    forest.eyes(sheet, hue, put, 0.095, -0.4 + 0.02j, 0.4 + 0.02j)


def squirrel(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.leaf * 0.55, hue.sun * 0.14, hue.leaf * 0.5, fade=Fade(780, 100 + 1000j))
    forest.foliage(sheet, rng, 380, 800 + 300j, 26, hue.leaf * 0.5, hue.pine * 0.45, hue.sun * 0.7)
    forest.foliage(sheet, rng, 820j, 780 + 1000j, 20, hue.leaf * 0.5, hue.pine * 0.35)
    bough = curve(830 + 905j, 520 + 893j, 260 + 900j, 40 + 830j)
    for place, turn in ((230 + 895j, -2.2), (130 + 870j, -1.75), (200 + 900j, 2.75), (350 + 905j, 2.6)):
        forest.oak_leaf(sheet, Pose(place, rng(135, 160), turn + rng.about(0.15)), hue.leaf, hue.pine)
    sheet.paint(stroke(bough, 74, 52, 16), hue.earth * 0.8, hue.earth * 1.2 + hue.night * 0.2)
    sheet.glaze(forest.hairs(rng, 16, 330 + 882j, 780 + 915j, -70), hue.earth * 0.6)
    put = Pose(complex(rng(470, 480), 866), rng(196, 206))
    light, deep = hue.amber * 0.85, hue.amber * 0.5 + hue.red * 0.65
    spine = curve(0.35 - 0.2j, 0.78 - 0.5j, 0.78 - 1.1j, 0.6 - 1.65j, 0.78 - 2.05j, 1.08 - 1.92j)
    tail = put(stroke(spine, 0.25, 0.55, 0.72, 0.74, 0.6, 0.2) + forest.fur(rng, spine[6:-8], 40, 0.5, 0.8))
    sheet.paint(tail, deep, light, light * 0.7, fade=Fade(put.at, put.point(0.9 - 2.3j)))
    sheet.glaze(put(forest.fur(rng, spine[6:-10], 11, 0.3, 0.4)), hue.red * 0.3, within=tail)
    body = blob(-0.38 - 1.1j, -0.02 - 1.08j, 0.35 - 0.75j, 0.52 - 0.3j, 0.3, -0.22, -0.45 - 0.3j, -0.5 - 0.7j)
    head = blob(-0.88 - 1.2j, -0.7 - 1.43j, -0.4 - 1.57j, -0.1 - 1.43j, -0.06 - 1.15j, -0.35 - 1j, -0.7 - 1.05j)
    sheet.paint(put(leaf(-0.42 - 1.45j, -0.02 - 0.5j, 0.36, 0, 0.65)), deep)
    figure = put(body + head + leaf(-0.24 - 1.4j, 0.15 - 0.56j, 0.4, 0, 0.65))
    sheet.paint(figure, light, deep, fade=Fade(put.point(-0.7 - 1j), put.point(0.5 - 0.6j)))
    sheet.lift(
        put(blob(-0.74 - 1.06j, -0.4 - 1.1j, -0.22 - 0.75j, -0.12 - 0.15j, -0.36 - 0.2j, -0.49 - 0.6j, -0.46 - 0.98j)),
        0.85,
        2,
    )
    sheet.glaze(put(leaf(-0.21 - 1.52j, 0.08 - 0.28j, 0.36)), hue.red * 0.5)
    sheet.paint(put(disc(0.12 - 0.32j, 0.33) + stroke([0.2 - 0.05j, -0.48 - 0.03j], 0.14, 0.09)), light, deep)
    forest.acorn(sheet, hue, Pose(put.point(-0.82 - 0.98j), put.size * 0.42, -0.15))
    sheet.paint(put(stroke([-0.1 - 0.84j, -0.38 - 0.66j, -0.68 - 0.7j], 0.19, 0.13, 0.09)), light, deep)
    whiskers = joined(stroke([-0.74 - 1.17j, -0.5 + 1j * y], 0.01, 0.005) for y in (-1.14, -1.06))
    sheet.glaze(put(disc(-0.86 - 1.22j, 0.038) + whiskers), hue.dark * 1.2)
    sheet.lift(put(disc(-0.52 - 1.33j, 0.082)), 0.7)
    forest.eyes(sheet, hue, put, 0.06, -0.52 - 1.33j)
    return NumeralSpot(230 + 285j, 460)


def rabbits(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(bottom=760), hue.rose * 0.9, hue.rose * 0.35, hue.sun * 0.35, fade=down(0, 620))
    skies.cloud(sheet, hue, rng, rng.near(600 + 170j, 25), 260)
    forest.firs(sheet, rng, 700, 170, 13, hue.violet * 0.6)
    props.land(sheet, rng.ridge(700, 14, 4, -20), hue.leaf * 0.45, hue.leaf + hue.pine * 0.3, depth=300)
    props.grass(sheet, hue, rng, 850, 80, 22)
    _rabbit(sheet, hue, rng, Pose(rng.near(545 + 905j, 10), rng(205, 215)), hue.earth * 0.62 + hue.amber * 0.1)
    _rabbit(sheet, hue, rng, Pose(rng.near(185 + 915j, 10), rng(118, 128), 0, True), hue.earth * 0.3 + hue.night * 0.1)
    props.grass(sheet, hue, rng, 975, 75, 20)
    for x in steps(60, 720, 6):
        props.flower(sheet, hue, rng, rng.near(x + 948j, 14), rng(17, 23), rng.pick((hue.rose * 0.15, hue.red * 0.7)))
    return NumeralSpot(245 + 310j, 480)


def _rabbit(sheet: Sheet, hue: Palette, rng: Rng, put: Pose, coat: Pigment) -> None:
    """It sits, and looks to the left."""
    sheet.glaze(put(disc(0.05, 0.9, 0.1)), hue.pine * 0.5, wet=5)
    sheet.paint(put(props.petal_ring(rng, 0.74 - 0.24j, 0.21, 11, 0.8)), WATER, hue.rose * 0.15)
    sheet.paint(put(leaf(-0.4 - 1.25j, polar(1.02, -1.52 + rng.about(0.08)), 0.27, 0.04, 1.15)), coat * 1.2)
    body = blob(-0.52 - 0.95j, -0.1 - 0.98j, 0.4 - 0.86j, 0.7 - 0.45j, 0.55 - 0.03j, -0.3 - 0.03j, -0.56 - 0.45j)
    head = blob(-0.92 - 1.02j, -0.76 - 1.28j, -0.44 - 1.43j, -0.12 - 1.26j, -0.12 - 0.96j, -0.45 - 0.8j, -0.8 - 0.85j)
    ear = polar(1.08, -1.13 + rng.about(0.1))
    paw = stroke([-0.36 - 0.45j, -0.4 - 0.08j, -0.56 - 0.05j], 0.22, 0.14, 0.12)
    figure = put(body + head + paw + leaf(-0.32 - 1.25j, ear, 0.3, 0.05, 1.15))
    sheet.paint(figure, coat * 0.65, coat * 1.15, fade=Fade(put.point(-0.8 - 0.6j), put.point(0.5 - 0.9j)))
    sheet.paint(put(leaf(-0.32 - 1.25j + ear * 0.2, ear * 0.7, 0.2, 0.05, 1.15)), hue.rose * 0.8)
    sheet.lift(put(disc(-0.72 - 0.95j, 0.16, 0.7) + disc(-0.42 - 0.58j, 0.2, 0.55, pi / 2)), 0.8, put.size / 40)
    sheet.glaze(put(forest.hairs(rng, 14, -0.05 - 0.85j, 0.45 - 0.35j, 0.12 + 0.07j)), coat * 0.4, within=figure)
    sheet.glaze(put(stroke(arc(0.26 - 0.33j, 0.32, 2.5, 4.9), 0.04, 0.03, 0.008)), coat * 0.7)
    sheet.paint(put(stroke([0.4 - 0.07j, -0.14 - 0.05j], 0.17, 0.14)), coat * 0.7)
    sheet.paint(put(disc(-0.89 - 1.05j, 0.045)), hue.rose * 1.4)
    mouth = stroke([-0.88 - 1j, -0.84 - 0.94j, -0.74 - 0.94j], 0.012)
    sheet.glaze(put(mouth), hue.dark * 0.9)
    sheet.bleed(put(disc(-0.45 - 0.98j, 0.07)), hue.rose * 0.7, spread=put.size / 35)
    forest.eyes(sheet, hue, put, 0.058, -0.56 - 1.17j)


def badger(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(250 + 310j, 480))
    skies.night_sky(sheet, hue, rng, 760, hue.sea * 0.5)
    skies.moon(sheet, hue, rng, room.take(rng.near(610 + 190j, 20), 110), rng(82, 94))
    skies.stars(sheet, hue, rng, 560, room, 3)
    forest.firs(sheet, rng, 770, 290, 9, hue.night * 0.8 + hue.pine * 0.6)
    props.land(sheet, rng.ridge(770, 14, 4), hue.pine * 0.7 + hue.sea * 0.2, hue.pine + hue.night * 0.4)
    put = Pose(rng.near(410 + 925j, 10), rng(228, 240))
    sheet.glaze(put(disc(0, 1.2, 0.08)), hue.night * 0.5, wet=6)
    legs = (
        stroke([x - 0.4j, x + lean - 0.06j], 0.3, 0.19) + disc(x + lean + 0.06 - 0.04j, 0.15, 0.5)
        for x, lean in ((-0.72, -0.1), (-0.42, 0.05), (0.18, -0.06), (0.48, 0.08))
    )
    sheet.paint(put(joined(legs)), hue.dark * 1.2)
    sheet.paint(put(leaf(-0.92 - 0.66j, -0.46 + 0.24j, 0.42, -0.1)), hue.night * 0.15)
    body = put(blob(0.7 - 0.85j, 0.15 - 1.06j, -0.5 - 1.1j, -0.98 - 0.78j, -0.92 - 0.3j, -0.2 - 0.22j, 0.62 - 0.3j))
    grades = hue.night * 0.14, hue.night * 0.3 + hue.earth * 0.1, hue.dark * 1.1
    sheet.paint(body, *grades, fade=Fade(put.point(-1.05j), put.point(-0.2j)))
    sheet.glaze(put(forest.hairs(rng, 46, -0.85 - 1.05j, 0.5 - 0.45j, -0.14 + 0.09j)), hue.night * 0.25, within=body)
    head = Pose(put.point(0.72 - 0.8j), put.size * 0.5, -0.2 + rng.about(0.1))
    sheet.paint(head(paired(disc(0.68 - 0.55j, 0.25))), WATER, hue.sky * 0.15)
    sheet.glaze(head(paired(disc(0.67 - 0.52j, 0.17))), hue.dark * 1.2)
    face = head(symmetric(-0.72j, 0.55 - 0.58j, 0.9 - 0.05j, 0.66 + 0.48j, 0.24 + 0.95j, 1.06j))
    sheet.paint(face, hue.sun * 0.06, hue.sky * 0.16)
    stripe = stroke([0.48 - 0.75j, 0.43 - 0.05j, 0.17 + 0.72j], 0.46, 0.4, 0.09)
    sheet.glaze(head(paired(stripe)), hue.dark * 1.05, within=face)
    sheet.paint(head(disc(0.92j, 0.19, 0.72)), hue.dark * 1.5)
    sheet.lift(head(paired(disc(0.39 + 0.06j, 0.115))), 0.85)
    forest.eyes(sheet, hue, head, 0.085, -0.38 + 0.07j, 0.38 + 0.07j)
    props.grass(sheet, hue, rng, 985, 70, 18)
    for glow in rng.scatter(4, 50 + 600j, 730 + 650j, 130):
        skies.shine(sheet, glow, 13, hue.sun * 0.9, 1)
    return room.spot


def bear(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(232 + 310j, 480))
    sheet.glaze(band(bottom=860), hue.sky * 1.1, hue.sky * 0.5, hue.sun * 0.2, fade=down(0, 760))
    skies.cloud(sheet, hue, rng, rng.near(600 + 150j, 20), 270)
    forest.firs(sheet, rng, 810, 270, 10, hue.pine * 0.7 + hue.sea * 0.35)
    props.land(sheet, rng.ridge(805, 14, 4), hue.sun * 0.5 + hue.leaf * 0.2, hue.leaf)
    put = Pose(rng.near(535 + 925j, 8), rng(232, 242))
    coat = hue.earth * 0.95 + hue.amber * 0.15
    sheet.glaze(put(disc(0, 1, 0.1)), hue.pine * 0.5, wet=6)
    body = put(symmetric(-1.55j, 0.42 - 1.35j, 0.66 - 0.8j, 0.7 - 0.3j, 0.45 - 0.02j, 0))
    sheet.paint(body, coat, coat * 1.3)
    sheet.lift(put(disc(-0.7j, 0.4, 1.25)), 0.5, 10)
    pot = put(symmetric(-0.92j, 0.22 - 0.92j, 0.22 - 0.92j, 0.21 - 0.82j, 0.34 - 0.58j, 0.26 - 0.26j, -0.2j))
    sheet.paint(pot, hue.sea * 0.6, hue.sea * 1.2, fade=Fade(put.point(-0.3), put.point(0.3)))
    sheet.lift(put(joined(disc(x - 0.42j + 0.4j * -(x**2), 0.028) for x in steps(-0.22, 0.22, 5))), 0.9)
    drips = joined(stroke([x - 0.9j, x - 0.9j + 1j * rng(0.08, 0.26)], 0.08, 0.06, 0.075) for x in (-0.13, 0, 0.12))
    sheet.paint(put(disc(-0.92j, 0.25, 0.26) + drips), hue.sun * 1.2, hue.amber * 0.7)
    sheet.paint(put(paired(stroke([0.47 - 1.13j, 0.6 - 0.78j, 0.34 - 0.6j], 0.3, 0.29, 0.23))), coat * 1.25, coat)
    sheet.paint(put(paired(disc(0.62 - 0.22j, 0.28, 0.78, -1.2))), coat * 1.25, coat * 1.1)
    toes = joined(disc(0.63 - 0.2j + polar(0.19, turn), 0.04) for turn in (-1.8, -1.22, -0.64))
    sheet.paint(put(paired(disc(0.6 - 0.15j, 0.12) + toes)), hue.rose * 0.5 + hue.amber * 0.15)
    _bear_face(sheet, hue, Pose(put.point(-1.58j), put.size * 0.5, rng.about(0.16)), coat)
    for place in (rng.near(130 + 700j, 25), rng.near(270 + 770j, 15), rng.near(660 + 310j, 25)):
        bee = Pose(place, 25, rng.about(0.5))
        sheet.paint(bee(paired(leaf(-0.3j, 0.55 - 1.2j, 0.6, 0, 1.6))), hue.sky * 0.15)
        sheet.paint(bee(disc(0, 1, 0.66)), hue.sun * 1.3)
        sheet.glaze(bee(joined(stroke([x - 0.5j, x + 0.5j], 0.26) for x in (-0.4, 0.15)) + disc(0.85, 0.36)), hue.dark)
    props.grass(sheet, hue, rng, 985, 70, 18)
    return room.spot


def _bear_face(sheet: Sheet, hue: Palette, put: Pose, coat: Pigment) -> None:
    head = symmetric(-0.82j, 0.6 - 0.66j, 0.95 - 0.05j, 0.8 + 0.55j, 0.85j)
    sheet.paint(put(head + paired(disc(0.72 - 0.7j, 0.3))), coat * 0.85, coat * 1.1)
    sheet.paint(put(paired(disc(0.74 - 0.72j, 0.15))), hue.rose * 0.6 + hue.earth * 0.2)
    sheet.paint(put(disc(0.36j, 0.42, 0.85)), hue.sun * 0.25, hue.amber * 0.3)
    mouth = stroke([0.25j, 0.42j], 0.035) + paired(stroke(arc(0.12 + 0.41j, 0.12, 0.4, pi), 0.035))
    sheet.glaze(put(symmetric(0.1j, 0.17 + 0.15j, 0.33j) + mouth), hue.dark * 1.4)
    forest.eyes(sheet, hue, put, 0.085, -0.38 - 0.1j, 0.38 - 0.1j)


def stag(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(
        band(bottom=860),
        hue.violet * 0.9,
        hue.red * 0.45 + hue.violet * 0.2,
        hue.amber * 0.55,
        hue.sun * 0.6,
        fade=down(0, 700),
    )
    put = Pose(rng.near(455 + 945j, 6), rng(205, 212))
    halo = put.point(0.72 - 2.62j)
    skies.shine(sheet, halo, 150, hue.sun * 0.2, 0.6)
    sheet.paint(disc(halo, 118), hue.sun * 0.2, hue.sun * 0.45)
    props.land(sheet, rng.ridge(660, 30), hue.violet * 0.55, hue.rose * 0.4)
    forest.firs(sheet, rng, 870, 175, 17, hue.violet * 0.9 + hue.night * 0.4)
    props.land(sheet, rng.ridge(860, 12, 4), hue.amber * 0.55 + hue.leaf * 0.3, hue.pine * 0.9, depth=140)
    coat = hue.earth * 0.7 + hue.amber * 0.35
    hind, fore = [-0.66 - 1j, -0.66 - 0.68j, -0.82 - 0.46j, -0.8], [0.36 - 1j, 0.38 - 0.5j, 0.36]
    far = stroke([p + 0.2 - 0.03j for p in hind], 0.3, 0.12, 0.07, 0.06) + stroke(
        [p - 0.2 - 0.03j for p in fore], 0.2, 0.09, 0.06
    )
    sheet.paint(put(far), coat * 1.4)
    sheet.paint(put(leaf(-0.85 - 1.25j, -0.28 - 0.16j, 0.5, 0.1)), hue.sun * 0.15)
    body = blob(
        0.3 - 1.4j, -0.2 - 1.32j, -0.7 - 1.36j, -0.93 - 1.1j, -0.72 - 0.82j, -0.1 - 0.76j, 0.45 - 0.82j, 0.68 - 1.15j
    )
    limbs = stroke(hind, 0.44, 0.17, 0.08, 0.07) + stroke(fore, 0.3, 0.1, 0.07)
    figure = put(body + limbs + stroke([0.4 - 1.12j, 0.62 - 1.5j, 0.7 - 1.95j], 0.54, 0.38, 0.3))
    sheet.paint(figure, coat * 1.1, coat * 0.85, coat * 1.3, fade=Fade(put.point(-1.5j), put.at))
    sheet.lift(put(leaf(0.74 - 1.75j, -0.14 + 0.78j, 0.26, -0.06)), 0.8, 4)
    sheet.lift(put(joined(disc(p, rng(0.016, 0.028)) for p in rng.scatter(14, -0.72 - 1.27j, 0.2 - 1.04j, 0.13))), 0.85)
    sheet.glaze(put(joined(disc(x, 0.05) for x in (-0.8, 0.36, -0.6 - 0.03j, 0.16 - 0.03j))), hue.dark * 1.2)
    _stag_face(sheet, hue, Pose(put.point(0.72 - 1.98j), put.size * 0.31, rng.about(0.06)), coat)
    props.grass(sheet, hue, rng, 985, 70, 20)
    return NumeralSpot(240 + 340j, 470)


def _stag_face(sheet: Sheet, hue: Palette, put: Pose, coat: Pigment) -> None:
    antler = stroke([0.3 - 0.6j, 0.75 - 1.3j, 1.45 - 2.1j, 1.55 - 3.1j, 1.2 - 3.9j], 0.24, 0.2, 0.16, 0.05)
    tines = (
        (0.55 - 1.05j, -0.3 - 0.8j),
        (1.05 - 1.65j, -0.42 - 1j),
        (1.3 - 1.9j, 0.8 - 0.6j),
        (1.55 - 2.6j, -0.68 - 0.7j),
        (1.55 - 2.9j, 0.5 - 0.75j),
    )
    antler += joined(
        stroke([root, root + reach.real * 0.75 + reach.imag * 0.45j, root + reach], 0.16, 0.04) for root, reach in tines
    )
    sheet.paint(put(paired(antler)), hue.earth * 1.1, hue.earth * 1.4)
    sheet.paint(put(paired(leaf(0.5 - 0.35j, 1.15 - 0.45j, 0.5))), coat * 1.1)
    sheet.paint(put(paired(leaf(0.75 - 0.44j, 0.72 - 0.29j, 0.4))), hue.rose * 0.4)
    sheet.paint(put(symmetric(-0.8j, 0.58 - 0.6j, 0.72, 0.42 + 0.7j, 0.26 + 1.12j, 1.24j)), coat * 0.8, coat)
    sheet.lift(put(disc(1j, 0.26) + paired(disc(0.38, 0.17))), 0.7, 2)
    sheet.glaze(put(disc(0.96j, 0.19, 0.72)), hue.dark * 1.4)
    forest.eyes(sheet, hue, put, 0.125, -0.38, 0.38)
