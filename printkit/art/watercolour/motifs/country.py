"""Landscapes and weather."""

from itertools import pairwise
from math import pi

import numpy as np

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    UP,
    Line,
    Pose,
    band,
    below,
    between,
    blob,
    box,
    curve,
    disc,
    height_at,
    joined,
    leaf,
    polar,
    polygon,
    steps,
    stroke,
    walk,
)
from printkit.art.watercolour.sheet import Sheet, around, down


def hills(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(complex(rng(250, 330), rng(340, 390)), 520))
    skies.any_sky(sheet, hue, rng, room, 520)
    props.land(sheet, rng.ridge(rng(490, 530), 38), hue.sky * 0.8 + hue.violet * 0.2, hue.sea * 0.3, depth=130)
    fields = rng.shuffled((hue.leaf * 0.7, hue.sun * 0.85, hue.leaf * 0.6 + hue.pine * 0.3))
    for row, field in enumerate(fields):
        ridge = rng.ridge(600 + 115 * row, 26, 4, (-1) ** row * rng(45, 75))
        props.land(sheet, ridge, field * 1.1, field * 0.55, depth=240)
        if row == 1:
            furrows = (
                stroke([p, p + 70j + (p.real - 500) * 0.3, p + 240j + (p.real - 500) * 0.6], 3, 16) for p in ridge[::2]
            )
            sheet.glaze(joined(furrows), field * 0.3 + hue.amber * 0.2)
            home = Pose(height_at(ridge, rng(510, 560)) + 26j, 96)
            props.house(sheet, hue, home, hue.sun * 0.15, hue.red)
        for x in (rng(50, 130), rng(630, 660), rng(690, 730))[row // 2 :]:
            crown = rng.pick((hue.leaf + hue.pine * 0.3, hue.pine * 0.8))
            if row < 2:
                props.tree(sheet, hue, rng, height_at(ridge, x) + 14j, (70 + 65 * row) * rng(0.85, 1.2), crown)
    props.grass(sheet, hue, rng, 990, 55, 22)
    for place in rng.scatter(4, 110 + 885j, 680 + 945j, 135):
        _sheep(sheet, hue, Pose(place, rng(46, 60), mirrored=rng.chance()))
    return room.spot


def _sheep(sheet: Sheet, hue: Palette, put: Pose) -> None:
    sheet.glaze(put(joined(stroke([x - 0.5j, x + 0.1j], 0.12, 0.09) for x in (-0.5, -0.28, 0.3, 0.52))), hue.dark * 0.8)
    fleece = disc(-0.75j, 0.75, 0.6) + joined(disc(p, 0.25) for p in disc(-0.75j, 0.68, 0.5)[0][::5])
    sheet.paint(put(fleece), WATER, hue.violet * 0.2, fade=down(put.point(-0.9j).imag, put.at.imag))
    sheet.paint(put(disc(-0.92 - 0.95j, 0.32, 0.68, -0.8) + leaf(-0.8 - 1.1j, 0.42 + 0.1j, 0.45)), hue.dark * 0.8)


def mountains(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(245 + 315j, 480))
    summit = room.take(rng.near(590 + 340j, 35), 40)
    room.take(summit + 200j, 160)
    skies.any_sky(sheet, hue, rng, room, 620)
    for row, (height, rise) in enumerate(((640, 640 - summit.imag), (745, 130), (805, 70))):
        peaks = _peaks(rng, height, rise, rng(300, 600) if row else summit.real)
        pigment = hue.violet * (0.75 + 0.1 * row) + hue.night * (0.2 * row) + hue.rose * (0.3 - 0.15 * row)
        range_ = below(peaks, 900)
        sheet.paint(range_, pigment, pigment * 0.75, hue.rose * 0.16, fade=down(height - rise, height + 110))
        if row == 0:
            snow = below(rng.ridge(height - rise * 0.48, 36, 26), 0)
            sheet.paint(snow, hue.rose * 0.3 + hue.sky * 0.12, hue.violet * 0.2, within=range_)
        for top in range(8, len(peaks), 16):
            gully = [peaks[top] + complex(rng.about(18) + 14 * k, 0.2 * rise * k) for k in range(4, 0, -1)]
            sheet.glaze(polygon(*peaks[top : top + 9], *gully), hue.violet * 0.3, within=range_)
    sheet.paint(band(835), hue.sun * 0.3 + hue.rose * 0.2, hue.sky * 0.8, fade=down(835, 980))
    props.ripples(sheet, rng, 850, 980, hue.violet * 0.4, 14)
    shore = joined(props.fir(rng, complex(x, 842), rng(40, 85)) for x in steps(20, 760, 30) if rng.chance(0.8))
    sheet.glaze(shore, hue.pine * 0.7, hue.night * 0.5)
    for x, height in ((60, 300), (140, 200), (640, 260), (725, 400)):
        sheet.paint(props.fir(rng, rng.near(x + 1000j, 14), height * rng(0.85, 1.1)), hue.pine * 1.2, hue.night)
    return room.spot


def _peaks(rng: Rng, height: float, rise: float, highest: float) -> Line:
    """Valleys and summits in turn, eight rough steps apart."""
    turns = []
    for index in range(-5, 4):
        share = 1 if index == 0 else rng(0.1, 0.3) if index % 2 else rng(0.45, 0.7)
        turns.append(complex(highest + index * (90 + rise * 0.3), height - rise * share))
    return np.array([rng.near(a + (b - a) * k / 8, 8) for a, b in pairwise(turns) for k in range(8)])


def rain(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    grey = hue.sky * 0.5 + hue.night * 0.12
    sheet.glaze(band(), grey * 1.2, grey * 0.5, hue.sun * 0.15, fade=down(0, 900))
    for strength, height in ((0.2, 175), (0.3, 105)):
        clouds = joined(disc(complex(x, height - 90 + rng.about(35)), rng(80, 115)) for x in steps(0, 780, 7))
        sheet.glaze(clouds, hue.night * strength, hue.violet * 1.8 * strength, wet=12)
    props.land(sheet, rng.ridge(850, 10), hue.leaf * 0.6, hue.pine * 0.55)
    sheet.paint(disc(rng.near(330 + 915j, 12), 270, 0.17) + disc(520 + 890j, 170, 0.17), hue.sky * 0.45, hue.sky * 0.9)
    rings = (disc(p, r, 0.22)[0] for p in rng.scatter(3, 150 + 905j, 520 + 925j, 130) for r in (22, 50))
    sheet.lift(joined(stroke(ring[:55], 1.5, 4, 1.5) for ring in rings), 0.85)
    wind = rng(0.1, 0.3)
    drops = rng.scatter(70, 30 + 170j, 760 + 830j, 62)
    sheet.glaze(joined(stroke([p, p + polar(rng(22, 38), wind - UP)], 1, 4, 13) for p in drops), hue.sea * 0.7, hue.sky)
    put = Pose(rng.near(560 + 680j, 14), 190, rng(0.15, 0.35))
    sheet.paint(
        put(stroke([-0.92j, 0, 0.85j, -0.03 + 1.02j, -0.17 + 1.07j, -0.26 + 0.93j], 0.035, 0.04, 0.06)), hue.earth * 1.2
    )
    cloth = rng.pick(((hue.red, hue.red * 0.1), (hue.sun, hue.amber), hue.brights))
    for index, (left, right) in enumerate(pairwise((-1, -0.72, -0.27, 0.27, 0.72, 1))):
        ribs = [curve(-0.8j, x * 0.68 - 0.55j, x + 0.08j * (1 - x * x)) for x in (left, right)]
        hem = curve(ribs[0][-1], (ribs[0][-1] + ribs[1][-1]) / 2 - 0.09j, ribs[1][-1])
        pigment = cloth[index % len(cloth)]
        sheet.paint(put(polygon(ribs[0], hem, ribs[1][::-1])), pigment * 0.7, pigment * 1.15)
    _duck(sheet, hue, Pose(rng.near(225 + 905j, 14), 105, mirrored=True))
    return NumeralSpot(220 + 390j, 460)


def _duck(sheet: Sheet, hue: Palette, put: Pose) -> None:
    body = blob(-0.6 - 0.3j, -0.3 - 0.55j, 0.3 - 0.5j, 0.75 - 0.68j, 0.75 - 0.68j, 0.55 - 0.08j, -0.35)
    sheet.paint(put(leaf(-0.55 - 0.8j, -0.4 + 0.03j, 0.45, 0, 1.4)), hue.amber + hue.red * 0.5)
    sheet.paint(put(body + disc(-0.35 - 0.82j, 0.31)), hue.sun, hue.sun + hue.amber * 0.3)
    sheet.glaze(put(leaf(-0.2 - 0.3j, 0.62 - 0.08j, 0.45, 0.1)), hue.amber * 0.5)
    sheet.glaze(put(disc(-0.45 - 0.88j, 0.045)), hue.dark * 1.3)


def balloons(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(complex(235, rng.pick((320, 600))), 480))
    largest = Pose(room.take(complex(590, 830 - room.spot.centre.imag + rng.about(40)), 170), rng(138, 155))
    room.take(largest.point(1.3j), 80)
    others = [Pose(room.find(size * 1.5, bottom=800) - 0.4j * size, size) for size in (64, 46, 34)[: rng.count(2, 3)]]
    skies.any_sky(sheet, hue, rng, room, 890)
    props.land(sheet, rng.ridge(875, 26), hue.sea * 0.5, hue.leaf * 0.5, depth=90)
    props.land(sheet, rng.ridge(935, 20, 4), hue.leaf, hue.pine * 0.5, depth=80)
    stripes = (hue.red, hue.sun * 0.2), (hue.red, hue.amber, hue.sun, hue.sun * 0.15), (hue.violet, hue.rose * 0.6)
    cloths = rng.in_turn((*stripes, (hue.sea, hue.sun, hue.red), (hue.amber, hue.sun * 0.6)))
    for put in (*others, largest):
        _balloon(sheet, hue, put, next(cloths))
    return room.spot


def _balloon(sheet: Sheet, hue: Palette, put: Pose, cloth: tuple[Pigment, ...]) -> None:
    side = curve(-1j, 0.55 - 0.85j, 0.95 - 0.35j, 0.93 + 0.25j, 0.55 + 0.88j, 0.22 + 1.3j)
    seams = [side.real * np.sin(angle) + 1j * side.imag for angle in steps(-pi / 2, pi / 2, 10)]
    ropes = joined(stroke([x * 1.3 + 1.3j, x + 1.65j], 0.012 + 1 / put.size) for x in (-0.16, 0, 0.16))
    sheet.glaze(put(ropes), hue.dark * 0.7)
    sheet.paint(put(polygon(-0.2 + 1.62j, 0.2 + 1.62j, 0.16 + 1.9j, -0.16 + 1.9j)), hue.earth, hue.amber)
    envelope = put(between(seams[0], seams[-1]))
    sheet.paint(envelope, WATER)
    for index, (left, right) in enumerate(pairwise(seams)):
        pigment = cloth[abs(index - 4) % len(cloth)]
        sheet.glaze(
            put(between(left, right)),
            pigment * 0.65,
            pigment * 1.1,
            fade=around(put.point(-0.4 - 0.4j), put.size * 1.4),
        )
    sheet.bleed(put(disc(0.9 + 0.5j, 0.5, 2)), hue.violet * 0.35, spread=put.size * 0.14, within=envelope)
    sheet.paint(
        put(stroke([-0.22 + 1.3j, 1.33j, 0.22 + 1.3j], 0.09) + stroke([-0.21 + 1.63j, 0.21 + 1.63j], 0.06)),
        hue.earth * 1.3,
    )


def kites(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(complex(250, rng(560, 620)), 480))
    flying = [(room.take(rng.near(590 + 230j, 28), 130), rng(140, 170))]
    flying = [(room.find(size, bottom=220), size) for size in (70, 42)[: rng.count(1, 2)]] + flying
    for drop in (250j, 450j):
        room.take(flying[-1][0] + drop, 90)
    skies.daylight(sheet, hue, rng, room, 850)
    props.water(sheet, hue, rng, 850)
    props.land(sheet, rng.ridge(915, 20, 5, 40), hue.sun * 0.5, hue.amber * 0.5, depth=100)
    props.grass(sheet, hue, rng, 985, 110, 16)
    colours = rng.in_turn(hue.brights)
    for place, size in flying:
        put = Pose(place, size, rng(0.05, 0.45))
        sheet.glaze(stroke([put.at, put.at - 40 + 400j, complex(put.at.real - 240, 990)], 2), hue.dark * 0.25)
        tail = curve(
            *(put.point(1.1j) + size * complex(0.3 * (-1) ** k * min(k, 1) + 0.08 * k, 0.55 * k) for k in range(6))
        )
        sheet.glaze(stroke(tail, 3.5, 2), hue.dark * 0.7)
        for _, point, heading in walk(tail, 7, 0.12, 1):
            bow = Pose(point, size * 0.2, heading)
            sheet.paint(bow(polygon(0, -0.5 - 1j, 0.5 - 1j) + polygon(0, -0.5 + 1j, 0.5 + 1j)), next(colours))
        corners = (-0.85j, 0.7 - 0.15j, 1.1j, -0.7 - 0.15j, -0.85j)
        for one, other in pairwise(corners):
            pigment = next(colours)
            sheet.paint(put(polygon(curve(one, (one + other) * 0.47, other), -0.15j)), pigment * 1.1, pigment * 0.7)
        sheet.glaze(put(stroke([-0.87j, 1.1j], 0.022) + stroke([-0.72 - 0.15j, 0.72 - 0.15j], 0.022)), hue.earth)
    return room.spot


def snow(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    zenith, glow = hue.sky * 0.8 + hue.night * rng(0, 0.6), rng.pick((hue.rose, hue.sun, hue.sea))
    sheet.glaze(band(), zenith, zenith * 0.55, glow * 0.4, fade=down(0, 700))
    shadow = hue.sky * 0.4 + hue.violet * 0.1
    for row, height in enumerate((640, 740, 860)):
        ridge = rng.ridge(height, 22, 4, (-1) ** row * 40)
        props.land(sheet, ridge, WATER, shadow * 0.3, shadow, depth=150)
        for x in (rng(40, 90), rng(130, 200), rng(690, 740))[: 3 - row // 2]:
            foot, tall = height_at(ridge, x) + 30j, (110 + 50 * row) * rng(0.8, 1.2)
            sheet.paint(props.fir(rng, foot, tall), hue.pine * (0.45 + 0.3 * row), hue.sea * 0.5 + hue.pine * 0.3 * row)
    family = (575 + 920j, rng(190, 220)), (325 + 925j, rng(105, 125)), (160 + 945j, 80)
    for place, size in family[: rng.count(1, 3)]:
        _snowman(sheet, hue, rng, Pose(rng.near(place, 14), size, rng.about(0.08)), shadow)
    sheet.lift(joined(disc(p, 2.5 + 7 * rng(0, 1) ** 2) for p in rng.scatter(130, 30 + 30j, 750 + 900j, 40)), 0.92)
    return NumeralSpot(250 + 335j, 510)


def _snowman(sheet: Sheet, hue: Palette, rng: Rng, put: Pose, shadow: Pigment) -> None:
    sheet.glaze(put(disc(-0.2 - 0.02j, 0.85, 0.13)), shadow, wet=6)
    arms = (
        stroke([s * 0.35 - 1.1j, s * 0.82 - 1.4j], 0.04, 0.02) + stroke([s * 0.66 - 1.3j, s * 0.86 - 1.26j], 0.022)
        for s in (-1, 1)
    )
    sheet.paint(put(joined(arms)), hue.earth * 1.3)
    for centre, radius in ((-0.45j, 0.54), (-1.08j, 0.41), (-1.62j, 0.3)):
        light = around(put.point(centre - radius * (0.4 + 0.4j)), put.size * radius * 1.6)
        sheet.paint(put(disc(centre, radius, 0.93)), WATER, WATER, shadow * 1.5, fade=light)
    wool = rng.pick((hue.red, hue.amber, hue.sea))
    scarf = stroke([-0.26 - 1.39j, -1.33j, 0.26 - 1.39j], 0.13) + stroke(
        [0.16 - 1.35j, 0.25 - 1.15j, 0.24 - 0.92j], 0.11, 0.15
    )
    sheet.paint(put(scarf), wool * 1.2, wool * 0.8)
    sheet.paint(put(box(-0.19 - 2.15j, 0.2 - 1.84j) + stroke([-0.33 - 1.84j, 0.33 - 1.84j], 0.06)), hue.night, hue.dark)
    sheet.paint(put(box(-0.19 - 1.95j, 0.2 - 1.88j)), wool)
    coals = [disc(p, 0.035) for p in (-0.13 - 1.69j, 0.07 - 1.69j, -0.04 - 1.12j, -0.05 - 0.94j, -0.05 - 0.55j)]
    smile = [disc(-0.03 - 1.65j + polar(0.17, angle), 0.017) for angle in steps(0.8, 2.3, 5)]
    sheet.glaze(put(joined(coals + smile)), hue.dark * 1.2)
    sheet.paint(put(stroke([-0.03 - 1.6j, -0.36 - 1.57j], 0.075, 0.015)), hue.amber + hue.red * 0.4)
