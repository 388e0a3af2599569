"""Places to travel to."""

from itertools import pairwise
from math import pi

import numpy as np

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    Pose,
    arc,
    band,
    below,
    blob,
    box,
    curve,
    disc,
    joined,
    leaf,
    polygon,
    steps,
    stroke,
)
from printkit.art.watercolour.sheet import Fade, Sheet


def windmill(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    horizon, room = rng(700, 740), Room(rng, NumeralSpot(235 + 330j, 490))
    put = Pose(complex(rng(580, 600), horizon + 14), rng(270, 295))
    hub = room.take(put.point(-0.95j), 170)
    skies.any_sky(sheet, hue, rng, room, horizon)
    sheet.paint(band(horizon), hue.leaf * 0.8, hue.pine * 0.6)
    vanishing, colours = complex(rng(250, 480), horizon - 45), rng.in_turn((hue.red, hue.sun, hue.rose, hue.violet))
    for left, right in pairwise(steps(-1700, 2500, 23)):
        pigment, bed = next(colours), polygon(vanishing, left + 22 + 1000j, right - 22 + 1000j)
        sheet.paint(bed, pigment * 0.55, pigment * 0.8, within=band(horizon + 14))
        shares = [(rng(0.3, 1), rng(left + 35, right - 35)) for _ in range(26)]
        sheet.glaze(
            joined(disc(vanishing + (x + 1000j - vanishing) * t, 11 * t, 1.2) for t, x in shares), pigment * 0.55
        )
    walls = Fade(put.point(-0.2), put.point(0.3))
    sheet.paint(put(polygon(-0.3, -0.16 - 0.9j, 0.16 - 0.9j, 0.3)), hue.sun * 0.15, hue.earth * 0.6, fade=walls)
    sheet.paint(put(blob(-0.2 - 0.88j, -0.14 - 1.04j, -1.12j, 0.14 - 1.04j, 0.2 - 0.88j)), hue.red)
    sheet.glaze(put(stroke([-0.05j, -0.15j], 0.12) + stroke([-0.42j, -0.47j], 0.07)), hue.night * 0.7)
    turn = rng(0.4, 1.1)
    for quarter in range(4):
        vane = Pose(hub, put.size * 0.66, turn + quarter * pi / 2)
        sheet.paint(vane(box(0.22, 1 + 0.23j)), hue.sun * 0.1, hue.amber * 0.25)
        laths = joined(stroke([x, x + 0.23j], 0.014) for x in steps(0.22, 1, 7)) + stroke(
            [0.22 + 0.23j, 1 + 0.23j], 0.014
        )
        sheet.glaze(vane(laths + stroke([0, 1.04], 0.04, 0.025)), hue.earth * 1.1)
    return room.spot


def desert(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(245 + 340j, 500))
    room.take(590 + 620j, 210)
    skies.any_sky(sheet, hue, rng, room, 680)
    for row, pigment in enumerate((hue.rose * 0.8, hue.amber * 0.8, hue.sun * 0.6 + hue.amber * 0.2)):
        props.land(sheet, rng.ridge(660 + 95 * row, 34, 4, (-1) ** row * 40), pigment, pigment * 0.4)
    for place, size in ((330 + 790j, 110), (130 + 900j, 210), (595 + 920j, rng(480, 560))):
        put = Pose(rng.near(place, 16), size)
        limbs = [curve(-0.05j, -0.92j)]
        for side in (-1, 1):
            y = -1j * rng(0.28, 0.5)
            limbs.insert(0, curve(y, side * 0.14 + y, side * 0.21 + y - 0.08j, side * 0.21 + y - 1j * rng(0.22, 0.32)))
        sheet.glaze(put(disc(-0.15 + 0.02j, 0.3, 0.09)), hue.violet * 0.35)
        for limb, width in zip(limbs, (0.12, 0.12, 0.17), strict=True):
            sheet.paint(put(stroke(limb, width)), hue.leaf, hue.pine * 0.9)
            sheet.glaze(
                put(joined(stroke(limb + x * width * (1 + 0.3j), 0.008) for x in (-0.25, 0, 0.25))), hue.pine * 0.45
            )
        props.flower(sheet, hue, rng, put.point(0.03 - 1j), size * 0.08, hue.rose * 1.3)
    props.spatter(sheet, rng, hue.earth * 0.6, 40 + 850j)
    return room.spot


def castle(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(230 + 340j, 490))
    put = Pose(rng.near(580 + 770j, 10), 150)
    room.take(put.point(-1.5j), 210)
    room.take(put.point(-3j), 90)
    skies.any_sky(sheet, hue, rng, room, 760)
    props.land(sheet, rng.ridge(740, 30), hue.sky * 0.7, hue.sea * 0.3)
    roof, stone = rng.pick((hue.red, hue.night * 0.7, hue.violet)), rng.pick((hue.rose, hue.amber, hue.violet))
    for x, half, height in (
        (0.05, 0.3, rng(2.3, 2.7)),
        (-0.42, 0.2, rng(1.5, 2)),
        (-0.8, 0.22, 1.1),
        (0.75, 0.25, rng(1.2, 1.7)),
    ):
        top, light = complex(x, -height), Fade(put.point(x - half), put.point(x + half))
        sheet.paint(put(box(top - half, x + half + 0.4j)), stone * 0.12, stone * 0.5 + hue.violet * 0.3, fade=light)
        sheet.glaze(put(stroke([top - 2.8j * half, top - 2.8j * half - 0.32j], 0.018)), hue.dark)
        sheet.paint(put(leaf(top - 2.8j * half - 0.25j, 0.3, 0.4, 0.1, 0.5)), hue.amber)
        sheet.paint(
            put(polygon(top - half * 1.3, top - 3j * half, top + half * 1.3)), roof * 0.7, roof * 1.2, fade=light
        )
        sheet.glaze(put(stroke([top + 0.25j, top + 0.38j], 0.12)), hue.night * 0.7)
    teeth = joined(box(x - 0.82j, x + 0.12 - 0.6j) for x in steps(-0.58, 0.38, 5))
    sheet.paint(put(box(-0.58 - 0.68j, 0.5 + 0.4j) + teeth), stone * 0.45, stone * 0.7)
    sheet.paint(put(stroke([-0.04 - 0.25j, -0.04 + 0.2j], 0.36)), hue.earth * 1.1)
    hill = curve(-40 + 900j, 220 + 860j, put.point(-0.9 + 0.1j), put.point(0.3), 830 + 830j)
    props.land(sheet, hill, hue.leaf * 0.8, hue.pine * 0.7)
    road = curve(put.point(-0.04 + 0.06j), put.at - 70 + 70j, put.at + 10 + 130j, put.at - 170 + 250j)
    sheet.paint(stroke(road, 34, 45, 110), hue.sun * 0.35, hue.amber * 0.35)
    for x in (rng(70, 110), rng(190, 260), 715):
        props.tree(sheet, hue, rng, complex(x, rng(915, 960)), rng(150, 220), hue.pine * 0.5 + hue.leaf * 0.4)
    return room.spot


def train(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    rail, room = rng(735, 760), Room(rng, NumeralSpot(260 + 310j, 480))
    put = Pose(complex(rng(550, 585), rail), 112)
    room.take(put.point(0.5 - 2.8j), 130)
    skies.any_sky(sheet, hue, rng, room, 720)
    props.land(sheet, rng.ridge(660, 50), hue.sky * 0.5 + hue.violet * 0.15, hue.sea * 0.2, depth=220)
    props.land(sheet, rng.ridge(900, 22), hue.leaf * 0.8, hue.pine * 0.7, depth=100)
    span = rng(150, 200)
    radius = span * 0.36
    arches = [
        np.hstack([x - radius + 1050j, arc(complex(x, rail + 45 + radius), radius, -pi, 0), x + radius + 1050j])
        for x in np.arange(-rng(0, span), 950, span)
    ]
    viaduct = below(np.concatenate(arches), rail)
    sheet.paint(viaduct, hue.amber * 0.45, hue.red * 0.35 + hue.earth * 0.25)
    stones = joined(box(p, p + 28 + 12j) for p in rng.scatter(110, complex(0, rail + 10), 780 + 980j, 34))
    sheet.glaze(stones + band(rail, rail + 12), hue.earth * 0.35, within=viaduct)
    for k, t in enumerate(steps(0, 1, 5)):
        puff = put.point(0.75 - 1.75j - 2.1j * t - 0.5 * t * t + 0.12 * (-1) ** k)
        sheet.paint(joined(disc(rng.near(puff, 10 + 20 * t), 15 + 26 * t) for _ in range(4)), WATER, hue.violet * 0.16)
    colours = rng.in_turn((hue.sun, hue.sea, hue.amber, hue.violet))
    for x in (-1.75, -3.35, -4.95):
        sheet.paint(put(box(x - 0.7 - 1j, x + 0.7 - 0.22j)), next(colours))
        sheet.paint(
            put(joined(box(x + d - 0.14 - 0.86j, x + d + 0.14 - 0.56j) for d in (-0.42, 0, 0.42))), hue.sky * 0.15
        )
        chassis = stroke([x - 0.74 - 1.03j, x + 0.74 - 1.03j], 0.1) + stroke([x - 0.3j, x + 1 - 0.3j], 0.05)
        sheet.paint(put(chassis + disc(x - 0.4 - 0.17j, 0.17) + disc(x + 0.4 - 0.17j, 0.17)), hue.dark * 0.8)
    sheet.paint(
        put(polygon(0.65 - 0.9j, 0.55 - 1.45j, 0.95 - 1.45j, 0.85 - 0.9j) + polygon(1 - 0.4j, 1.35 - 0.05j, 1 - 0.05j)),
        hue.dark,
    )
    sheet.paint(put(stroke([-0.65j, 0.85 - 0.65j], 0.68) + box(-0.8 - 1.35j, -0.05 - 0.3j)), hue.red * 1.1)
    sheet.paint(put(box(-0.62 - 1.18j, -0.22 - 0.82j) + disc(0.25 - 1.02j, 0.13)), hue.sun * 0.7)
    wheels = ((-0.42 - 0.33j, 0.33), (0.25 - 0.2j, 0.2), (0.72 - 0.2j, 0.2))
    sheet.paint(put(joined(disc(*wheel) for wheel in wheels) + stroke([-0.88 - 1.38j, 0.03 - 1.38j], 0.12)), hue.dark)
    sheet.paint(put(joined(disc(hub, radius * 0.4) for hub, radius in wheels)), hue.sun)
    return room.spot
