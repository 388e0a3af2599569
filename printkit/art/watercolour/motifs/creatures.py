"""Animals, each in its own corner of the world."""

from math import pi, tau

import numpy as np

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    UP,
    Pose,
    arc,
    band,
    blob,
    box,
    curve,
    disc,
    joined,
    leaf,
    polar,
    polygon,
    steps,
    stroke,
    symmetric,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down
from printkit.golden import X


def snail(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(250 + 320j, 500))
    sheet.glaze(band(), rng.pick((hue.sky, hue.rose, hue.sun)) * 0.4, hue.sun * 0.1, hue.leaf * 0.5, fade=down(0, 900))
    put = Pose(room.take(rng.near(500 + 745j, 18), 220), rng(150, 170), rng.about(0.06))
    petals = rng.pick((hue.violet, hue.rose, hue.sky))
    for radius in (88, 66, 52):
        head = room.find(radius, bottom=620)
        sheet.glaze(stroke([head, head + 25 + 300j, complex(head.real, 1000)], 7), hue.pine * 0.6)
        props.flower(sheet, hue, rng, head, radius, petals)
    props.grass(sheet, hue, rng, 960, 300, 18)
    sheet.paint(leaf(830 + 950j, -800 - 40j, 0.22, 0.02), hue.leaf, hue.pine * 0.8)
    sheet.lift(stroke([800 + 950j, 420 + 942j, 70 + 915j], 7, 2), 0.6)
    body = stroke([1.4 + 0.98j, 0.3 + 0.88j, -0.9 + 0.85j, -1.35 + 0.45j, -1.5 + 0.05j], 0.04, 0.42, 0.48, 0.5, 0.5)
    tips = (-1.88 - 0.55j, -1.3 - 0.68j)
    feelers = joined(stroke([-1.5, (tip - 1.45) / 2, tip], 0.08, 0.04) + disc(tip, 0.07) for tip in tips)
    sheet.paint(put(body + feelers), hue.sun * 0.4 + hue.earth * 0.15, hue.amber * 0.3 + hue.earth * 0.3)
    sheet.glaze(put(disc(-1.56, 0.04) + stroke(arc(-1.65 + 0.05j, 0.17, 0.5, 1.9), 0.025)), hue.dark)
    first, second = rng.pick(((hue.red, hue.amber), (hue.violet, hue.rose), (hue.earth, hue.sun)))
    angles = np.linspace(0, 3.3 * tau, 240)
    whorl = np.asarray(-0.05 - 0.05j + 1.12 * X ** (angles / 5.2) * np.exp(1j * (2.5 - angles)), complex)
    house = put(polygon(whorl[:74], -0.8 + 0.45j))
    sheet.paint(house, second * 0.4, second, first * 0.9, fade=around(put.point(-0.2 - 0.3j), put.size * 1.1))
    bands = (stroke([point, point * (0.8 + 0.1j), point * 0.58], abs(point) * 0.13, 0.02) for point in whorl[2::5])
    sheet.glaze(put(joined(bands)), first * 0.45, within=house)
    sheet.lift(put(stroke(whorl[70:], 0.055, 0.04, 0.025)), 0.9)
    return room.spot


def hedgehog(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(245 + 320j, 490))
    skies.day_sky(sheet, hue, rng, 800)
    props.land(sheet, rng.ridge(770, 25, 4), hue.leaf * 0.6, hue.amber * 0.55)
    props.tree(sheet, hue, rng, rng.near(650 + 800j, 15), rng(600, 680), rng.pick((hue.amber, hue.red * 0.8)))
    for pigment in (hue.red, hue.amber):
        fallen = rng.scatter(16, 30 + 790j, 750 + 970j, 50) + rng.scatter(4, 30 + 400j, 750 + 760j, 90)
        sheet.paint(joined(leaf(p, polar(rng(36, 56), rng.about(0.9)), 0.5, 0.08) for p in fallen), pigment * 0.9)
    put = Pose(rng.near(400 + 905j, 22), rng(185, 205))
    sheet.glaze(put(disc(0.02j, 1.15, 0.1)), hue.earth * 0.4, wet=6)
    sheet.paint(put(joined(disc(x, 0.13, 0.5) for x in (-0.5, -0.2, 0.3, 0.6))), hue.earth * 1.2)
    sheet.paint(put(blob(-0.6 - 0.7j, -1.05j, 0.7 - 0.8j, 0.92 - 0.25j, 0.5 - 0.05j, -0.5 - 0.1j)), hue.earth * 1.1)
    for radius, pigment in (
        (0.85, hue.earth * 1.3),
        (0.66, hue.earth * 0.6),
        (0.48, hue.dark * 0.8),
        (0.3, hue.amber * 0.5),
    ):
        roots = [polar(radius + rng.about(0.06), a) for a in steps(-2.5, 0.1, int(radius * 34))]
        spines = (leaf(0.05 - 0.15j + p, p / abs(p) * polar(rng(0.26, 0.38), 0.35), 0.17, 0, 0.5) for p in roots)
        sheet.paint(put(joined(spines)), pigment)
    face = blob(-1.25 - 0.38j, -0.88 - 0.48j, -0.55 - 0.74j, -0.3 - 0.5j, -0.15 - 0.1j, -0.75 - 0.1j)
    sheet.paint(put(face), hue.sun * 0.2, hue.amber * 0.35)
    sheet.paint(put(disc(-0.42 - 0.6j, 0.09)), hue.rose * 0.7 + hue.earth * 0.3)
    sheet.bleed(put(disc(-0.6 - 0.28j, 0.08)), hue.rose * 0.8, spread=6)
    smile = stroke([-1.02 - 0.25j, -0.9 - 0.22j, -0.8 - 0.26j], 0.015)
    sheet.glaze(put(disc(-1.24 - 0.38j, 0.065) + disc(-0.76 - 0.42j, 0.042) + smile), hue.dark * 1.3)
    return room.spot


def cat(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(240 + 350j, 500))
    put = Pose(complex(rng(565, 590), 835), rng(185, 205))
    room.take(put.point(-1j), 220)
    skies.any_sky(sheet, hue, rng, room, 800)
    sheet.paint(band(825), hue.sun * 0.12)
    for row, y in enumerate(steps(828, 936, 3)):
        for x in steps(-70 * (row % 2), 700 + 70 * (row % 2), 6 + row % 2):
            brick = box(complex(x + 4, y), complex(x + 136, y + 47))
            sheet.glaze(brick, hue.red * rng(0.3, 0.7), hue.amber * 0.4 + hue.earth * 0.3)
    for x in (rng(30, 90), rng(130, 220)):
        sheet.paint(props.sprig(curve(x + 990j, x + 20 + 860j, x - 10 + 730j), 7, 66, 0.6), hue.leaf, hue.pine)
    fur = rng.pick((hue.amber, hue.amber + hue.red * 0.2, hue.night * 0.3 + hue.earth * 0.25))
    tail = stroke([0.4 - 0.1j, 0.7 + 0.05j, 0.68 + 0.45j, 0.42 + 0.58j], 0.2, 0.19, 0.15)
    body = put(
        blob(-0.26 - 1.2j, 0.26 - 1.2j, 0.44 - 0.7j, 0.58 - 0.25j, 0.4, -0.4, -0.56 - 0.25j, -0.42 - 0.7j) + tail
    )
    sheet.paint(body, fur, fur * 0.7)
    stripes = (
        side(leaf(0.65 + 1j * y, -0.36 + 0.06j, 0.22)) for side in put.both_sides() for y in (-0.85, -0.62, -0.4)
    )
    sheet.glaze(joined(stripes), fur * 0.6, within=body)
    sheet.paint(
        put(leaf(-1.25j, 0.95j, 0.45, 0, 0.7) + disc(-0.16 - 0.04j, 0.15, 0.6) + disc(0.16 - 0.04j, 0.15, 0.6)),
        fur * 0.12,
    )
    _cat_face(sheet, hue, Pose(put.point(-1.42j), put.size * 0.5, rng.about(0.2)), fur)
    return room.spot


def _cat_face(sheet: Sheet, hue: Palette, put: Pose, fur: Pigment) -> None:
    ears = joined(side(leaf(0.5 - 0.2j, 0.32 - 1.05j, 0.62, 0, 0.65)) for side in put.both_sides())
    sheet.paint(put(disc(0, 1, 0.8)) + ears, fur * 0.9, fur * 0.7)
    sheet.lift(put(disc(0.4j, 0.42, 0.75)), 0.85, spread=4)
    sheet.glaze(put(joined(leaf(x - 0.8j, 0.42j, 0.24) for x in (-0.2, 0, 0.2))), fur * 0.7)
    for side in put.both_sides():
        sheet.paint(side(leaf(0.6 - 0.62j, 0.17 - 0.45j, 0.5, 0, 0.6)), hue.rose * 0.8)
        whiskers = joined(stroke([0.5 + 0.3j, 1.3 + 1j * y], 0.022, 0.012) for y in (0.12, 0.35, 0.56))
        lines = stroke(arc(0.43 - 0.1j, 0.19, 0.4, pi - 0.4), 0.06) + stroke(arc(0.14 + 0.33j, 0.14, 0.5, pi), 0.035)
        sheet.glaze(side(whiskers + lines), hue.dark * 0.9)
    sheet.paint(put(blob(-0.12 + 0.16j, 0.12 + 0.16j, 0.32j)), hue.rose * 1.4)


def penguins(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(250 + 320j, 490))
    room.take(570 + 660j, 190)
    skies.any_sky(sheet, hue, rng, room, 640)
    for x in (rng(60, 250), rng(560, 720)):
        top = complex(x, rng(470, 550))
        sheet.paint(
            polygon(x - 150 + 660j, top - 70 + 50j, top, top + 50 + 60j, top + 80 + 45j, x + 160 + 660j), hue.sky * 0.12
        )
        sheet.glaze(
            polygon(top, top + 50 + 60j, top + 80 + 45j, x + 160 + 660j, x - 20 + 660j, top + 12 + 70j), hue.sky * 0.4
        )
    props.water(sheet, hue, rng, 650, hue.night * 0.2)
    floe = [rng.near(440 + 865j + complex(310 * p.real, 62 * p.imag), 12) for p in arc(0, 1)[:-4:5]]
    sheet.paint(polygon(*(p + 28j for p in floe)), hue.sky * 0.6)
    sheet.paint(polygon(*floe), WATER, hue.sky * 0.14)
    for place, size, coat in ((570 + 870j, 195, 1.0), (345 + 885j, 110, 0.45), (215 + 865j, 85, 0.4))[
        : rng.count(2, 3)
    ]:
        put = Pose(rng.near(place, 12), size, rng.about(0.1))
        flippers = joined(side(leaf(0.36 - 1.2j, polar(0.8, rng(0.7, 1.2)), 0.3, -0.08)) for side in put.both_sides())
        body = symmetric(-1.85j, 0.36 - 1.62j, 0.46 - 1.1j, 0.56 - 0.45j, 0.3 - 0.03j)
        sheet.paint(put(body) + flippers, hue.dark * coat, hue.night * coat)
        front = (
            disc(-0.62j, 0.42, 1.36)
            + disc(-0.14 - 1.42j, 0.18, 1.35)
            + disc(0.14 - 1.42j, 0.18, 1.35)
            + disc(-1.2j, 0.26)
        )
        sheet.paint(put(front), WATER, hue.sun * 0.3, WATER, hue.sky * 0.2, fade=Fade(put.point(-1.5j), put.at))
        sheet.glaze(put(disc(-0.15 - 1.47j, 0.045) + disc(0.15 - 1.47j, 0.045)), hue.dark * 1.4)
        feet = disc(-0.2, 0.17, 0.4) + disc(0.2, 0.17, 0.4)
        sheet.paint(put(feet + blob(-0.1 - 1.38j, 0.1 - 1.38j, -1.23j)), hue.amber * 1.1)
    return room.spot


def bees(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room.anywhere(rng)
    sheet.glaze(band(), hue.sun * 0.08, hue.sun * 0.25)
    size, tilt = rng(58, 76), polar(1, rng.about(0.25))
    for row in range(-3, 14):
        for column in range(-3, 10):
            centre = complex((column + row % 2 / 2) * 3**0.5, row * 1.5) * size * tilt
            if room.spot.distance(centre) > rng(10, 150):
                cell = polygon(*(centre + polar(size - 5, UP + k * pi / 3) * tilt for k in range(6)))
                sheet.glaze(cell, hue.sun * rng(0.3, 1), hue.amber * rng(0.2, 0.9))
    for reach in (135, 92, 70):
        put = Pose(room.find(reach), reach, rng.about(0.5), rng.chance())
        for wing in (0.55 - 0.85j, -0.05 - 0.95j):
            sheet.paint(put(leaf(-0.1 - 0.25j, wing, 0.55, 0, 1.7)), WATER, hue.sky * 0.55)
        legs = joined(stroke([x + 0.4j, x + 0.08 + 0.68j], 0.035) for x in (-0.3, -0.05, 0.2))
        feelers = joined(
            stroke([-0.8 - 0.2j, tip + 0.1 + 0.1j, tip], 0.03) + disc(tip, 0.045)
            for tip in (-1.15 - 0.55j, -0.9 - 0.68j)
        )
        sheet.glaze(put(legs + feelers + leaf(0.7, 0.3, 0.4, 0, 0.5)), hue.dark)
        body = put(disc(0.05, 0.75, 0.68))
        sheet.paint(body, hue.sun * 1.3, hue.amber)
        sheet.paint(
            put(joined(stroke([x - 0.55j, x + 0.1, x + 0.55j], 0.18) for x in (-0.22, 0.15, 0.52))),
            hue.dark,
            within=body,
        )
        sheet.paint(put(disc(-0.72, 0.32)), hue.dark * 0.9)
        sheet.lift(put(disc(-0.82 - 0.06j, 0.06) + stroke(arc(-0.85, 0.17, 0.7, 2), 0.025)))
    return room.spot


def butterflies(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room.anywhere(rng)
    light = rng.pick((hue.sun, hue.rose, hue.sky))
    sheet.glaze(band(), light * 0.35, hue.sun * 0.12, hue.leaf * 0.4, fade=Fade(rng(0, 780), 400 + 1000j))
    for x in steps(30, 750, 9):
        stem = curve(x + 1010j, x + rng.about(20) + 920j, x + rng.about(60) + 1j * rng(730, 860))
        sheet.glaze(props.sprig(stem, 7, 62), hue.leaf * 0.7, hue.pine * 0.5)
    pairs = rng.in_turn(((hue.amber, hue.red), (hue.sky, hue.violet), (hue.sun, hue.amber), (hue.rose, hue.violet)))
    for size in (rng(170, 200), 112, 88, 62, 46):
        _butterfly(sheet, hue, Pose(room.find(size), size, rng.about(0.7)), *next(pairs))
    props.spatter(sheet, rng, hue.amber * 0.8)
    return room.spot


def _butterfly(sheet: Sheet, hue: Palette, put: Pose, light: Pigment, deep: Pigment) -> None:
    fore = blob(0.02, 0.2 - 0.45j, 0.62 - 0.8j, 0.98 - 0.78j, 0.92 - 0.35j, 0.7 + 0.0j, 0.3 + 0.06j)
    hind = blob(0.02 + 0.02j, 0.45, 0.75 + 0.2j, 0.66 + 0.58j, 0.36 + 0.74j, 0.12 + 0.42j)
    spots = (0.87 - 0.69j, 0.84 - 0.52j, 0.79 - 0.35j, 0.7 - 0.18j, 0.63 + 0.25j, 0.57 + 0.45j, 0.41 + 0.59j)
    for side in put.both_sides():
        for wing, reach in ((hind, 0.85), (fore, 1.15)):
            sheet.paint(side(wing), light * 0.35, light, deep * 1.2, fade=around(put.at, put.size * reach))
        veins = joined(stroke([0.05, p * (0.5 - 0.05j), p * 0.9], 0.016, 0.008) for p in spots)
        sheet.glaze(side(veins), deep * 0.6)
        sheet.lift(side(joined(disc(p, 0.045) for p in spots)), 0.92)
        sheet.paint(side(disc(0.55 - 0.45j, 0.11, 0.8, -0.7)), hue.sun * 0.4)
        sheet.glaze(side(disc(0.55 - 0.45j, 0.055)), hue.night)
        sheet.glaze(side(stroke([-0.25j, 0.07 - 0.55j, 0.2 - 0.72j], 0.018) + disc(0.2 - 0.72j, 0.028)), hue.dark)
    sheet.paint(put(stroke([-0.18j, 0.48j], 0.1, 0.12, 0.08, 0.04) + disc(-0.25j, 0.062)), hue.dark * 0.8)
