"""On the sea and under it."""

from itertools import pairwise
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
    arc,
    band,
    below,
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
    walk,
)
from printkit.paint.sheet import Fade, Sheet, around, down
from printkit.paint.strokes import Spot


def sails(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    horizon = dice(650, 710)
    props.day_sky(sheet, hue, dice, horizon)
    for place in (620 + 200j, 130 + 600j):
        props.cloud(sheet, hue, dice, dice.near(place, 30), dice(260, 340))
    props.water(sheet, hue, dice, horizon)
    cloths = dice.in_turn((hue.sun, hue.rose, hue.violet))
    for place, size in ((complex(330, horizon + 30), 75), (140 + 870j, 165)):
        _boat(sheet, hue, Pose(dice.near(place, 16), size, dice.about(0.08)), next(cloths))
    _boat(
        sheet, hue, Pose(dice.near(560 + 835j, 14), dice(410, 450), dice(-0.02, 0.07)), dice.pick((hue.red, hue.amber))
    )
    props.birds(sheet, hue, dice, 620 + 130j)
    return Spot(240 + 320j, 490)


def _boat(sheet: Sheet, hue: Palette, put: Pose, cloth: Pigment) -> None:
    mirrored = (leaf(complex(-0.36 + 0.5 * y, y), 0.72 - y * 1.3, 0.05 + y * 0.1) for y in steps(0.1, 0.3, 5))
    sheet.glaze(put(joined(mirrored)), hue.night * 0.28)
    main = put([np.append(curve(0.015 - 1.08j, 0.26 - 0.65j, 0.42 - 0.14j), 0.015 - 0.12j)])
    jib = put(
        [
            np.append(
                curve(-0.02 - 0.98j, -0.27 - 0.55j, -0.42 - 0.1j), curve(-0.04 - 0.14j, -0.06 - 0.55j, -0.02 - 0.98j)
            )
        ]
    )
    sheet.paint(main, WATER, hue.amber * 0.16)
    stripes = joined(box(complex(0, y), complex(0.5, y + 0.1)) for y in steps(-0.9, -0.3, 4))
    sheet.glaze(put(stripes), cloth, cloth * 0.8, within=main)
    sheet.paint(jib, hue.sun * 0.15, cloth * 0.4 + hue.sun * 0.3)
    sheet.glaze(put(stroke([0, -1.17j], 0.018, 0.01)), hue.earth * 1.3)
    sheet.paint(put(leaf(-1.14j, 0.17, 0.35, 0.1, 0.5)), hue.red)
    hull = blob(-0.48 - 0.08j, -0.48 - 0.08j, -0.04j, 0.43 - 0.06j, 0.43 - 0.06j, 0.33 + 0.08j, -0.3 + 0.08j)
    sheet.paint(put(hull), hue.night * 0.9, hue.night * 0.5 + hue.sea * 0.4)
    sheet.lift(put(stroke([-0.41 - 0.04j, -0.005j, 0.39 - 0.025j], 0.012) + leaf(-0.45 + 0.085j, 0.95, 0.035)), 0.9)


def lighthouse(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    props.night_sky(sheet, hue, dice, 760, hue.rose * 0.6 + hue.sun * 0.3)
    props.stars(sheet, hue, dice, 520, 3)
    put = Pose(dice.near(610 + 800j, 16), dice(520, 570))
    lamp = put.point(-0.98j)
    for angle in (pi + dice(-0.12, 0.05), dice.about(0.1)):
        beam = polygon(lamp, lamp + polar(800, angle - 0.17), lamp + polar(800, angle + 0.17))
        sheet.lift(beam, 0.8, spread=6)
        sheet.glaze(beam, hue.sun * 0.8, hue.sun * 0.15, fade=around(lamp, 600), wet=8)
    props.water(sheet, hue, dice, 760, hue.night * 0.25)
    tower = put(polygon(-0.15, -0.085 - 0.88j, 0.085 - 0.88j, 0.15))
    sheet.paint(tower, WATER, WATER, hue.violet * 0.4, fade=Fade(put.point(-0.13), put.point(0.13)))
    rings = joined(
        polygon(-0.2 + y * 1j, 0.2 + y * 1j - 0.05j, 0.2 + y * 1j + 0.09j, -0.2 + y * 1j + 0.14j)
        for y in (-0.8, -0.52, -0.24)
    )
    sheet.glaze(put(rings), hue.red * 1.1, within=tower)
    sheet.paint(put(box(-0.062 - 1.04j, 0.062 - 0.9j)), hue.sun * 0.4, hue.sun * 1.2, fade=around(lamp, 40))
    rails = joined(stroke([x - 0.88j, x - 0.94j], 0.007) for x in steps(-0.115, 0.115, 6)) + stroke(
        [-0.12 - 0.94j, 0.12 - 0.94j], 0.008
    )
    windows = joined(stroke([1j * y, 1j * y + 0.025j], 0.036) for y in (-0.63, -0.35))
    sheet.glaze(put(rails + windows + stroke([-0.115 - 0.88j, 0.115 - 0.88j], 0.028)), hue.dark)
    sheet.paint(put(polygon(-0.095 - 1.035j, -1.13j, 0.095 - 1.035j) + disc(-1.135j, 0.015)), hue.red * 1.2)
    for place in (720 + 830j, 590 + 835j, 470 + 880j, 690 + 920j, 560 + 925j):
        rock = blob(*(dice.near(place + complex(105 * p.real, 58 * p.imag), 12) for p in arc(0, 1)[:-5:8]))
        sheet.paint(
            rock, hue.earth * 0.5, hue.earth * 0.6 + hue.night * 0.6, fade=down(place.imag - 60, place.imag + 50)
        )
    sheet.sparkle(disc(440 + 935j, 130, 0.2) + disc(620 + 972j, 170, 0.12), 0.7)
    return Spot(255 + 440j, 520)


def _deep(sheet: Sheet, hue: Palette, dice: Dice, *grades: Pigment) -> None:
    """Under water: shafts of light, and bubbles on their way up."""
    sheet.glaze(band(), *grades, fade=down(0, 1000))
    shafts = (polygon(x - 20, x + 25, x * 1.5 - 60 + 760j, x * 1.5 - 160 + 760j) for x in steps(dice(80, 180), 680, 4))
    sheet.lift(joined(shafts), 0.33, spread=14)
    bubbles = [(p, dice(5, 15)) for p in dice.scatter(26, 40 + 40j, 740 + 800j, 60)]
    sheet.paint(joined(disc(p, radius) for p, radius in bubbles), hue.sea * 0.2)


def _swaying(dice: Dice, root: complex, reach: complex, sway: float) -> Line:
    phase, turns = dice(0, tau), dice(7, 11)
    return curve(
        *(root + reach * t + sway * t**0.5 * sin(phase + turns * t) * 1j * reach / abs(reach) for t in steps(0, 1, 10))
    )


def _coral(dice: Dice, root: complex, reach: complex, forks: int) -> Shape:
    shape = stroke([root, dice.near(root + reach / 2, 5), root + reach], 8 + 3.5 * forks, 7 + 2.5 * forks)
    for turn in (-0.5, 0.5) if forks else ():
        shape += _coral(dice, root + reach, reach * polar(dice(0.65, 0.9), turn + dice.about(0.2)), forks - 1)
    return shape


def fish(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    _deep(sheet, hue, dice, hue.sea * 0.3, hue.sea * 0.65, hue.sea * 0.8 + hue.night * 0.2)
    props.land(sheet, dice.ridge(925, 16), hue.sun * 0.55, hue.amber * 0.6, depth=80)
    for x in (40, 85, 130, 660, 705, 745):
        weed = _swaying(dice, x + 980j, -1j * dice(240, 520), 20)
        sheet.glaze(stroke(weed, 12, 30, 22, 3), hue.pine * 0.6, hue.leaf)
    sheet.paint(_coral(dice, dice(200, 260) + 985j, -75j, 3), hue.rose * 1.2, hue.red * 0.9)
    shoal = (Pose(p, dice(20, 26), -0.2) for p in dice.scatter(12, 490 + 70j, 730 + 270j, 52))
    sheet.glaze(
        joined(put(leaf(-1, 1.7, 0.4) + polygon(0.5, 1.1 - 0.35j, 1.1 + 0.35j)) for put in shoal), hue.night * 0.45
    )
    scales = dice.in_turn(((hue.sun, hue.amber), (hue.rose * 0.7, hue.violet)))
    for place, size in ((610 + 410j, 82), (175 + 690j, 72)):
        _fish(sheet, hue, Pose(dice.near(place, 20), size, dice.about(0.25), place.real < 300), *next(scales))
    _fish(sheet, hue, Pose(dice.near(505 + 720j, 20), 170, dice.about(0.2)), hue.amber, hue.red)
    return Spot(255 + 320j, 490)


def _fish(sheet: Sheet, hue: Palette, put: Pose, light: Pigment, deep: Pigment) -> None:
    tail = joined(leaf(0.55, polar(0.55 + 0.3 * abs(a), a), 0.36, 0, 1.4) for a in steps(-0.7, 0.7, 5))
    fins = leaf(-0.35 - 0.35j, 0.85 - 0.3j, 0.45, -0.14) + leaf(-0.1 + 0.35j, 0.5 + 0.3j, 0.45, 0.1)
    sheet.paint(put(tail + fins), deep * 1.1, light * 0.7, fade=around(put.at, put.size * 1.5))
    body = put(
        blob(-0.95 + 0.03j, -0.6 - 0.37j, -0.05 - 0.48j, 0.45 - 0.25j, 0.7, 0.45 + 0.25j, -0.05 + 0.47j, -0.6 + 0.36j)
    )
    sheet.paint(body, deep, light, hue.sun * 0.5, fade=Fade(put.point(-0.5j), put.point(0.5j)))
    stripes = joined(stroke([x - 0.55j, x + 0.1, x + 0.55j], 0.08, 0.15, 0.08) for x in (-0.42, -0.02, 0.34))
    sheet.paint(put(stripes), hue.sun * 0.08, within=body)
    sheet.paint(put(leaf(-0.25 + 0.08j, 0.4 + 0.14j, 0.55, 0, 1.5)), deep)
    sheet.lift(put(disc(-0.62 - 0.08j, 0.095)))
    sheet.glaze(
        put(disc(-0.63 - 0.08j, 0.058) + stroke([-0.9 + 0.1j, -0.8 + 0.15j, -0.7 + 0.13j], 0.02)), hue.dark * 1.2
    )


def jellyfish(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    _deep(sheet, hue, dice, hue.sea * 0.8, hue.night * 0.6 + hue.sea * 0.3, hue.night + hue.violet * 0.4)
    colours = dice.in_turn((hue.rose, hue.amber * 0.8, hue.rose * 0.6 + hue.violet * 0.4))
    for place, size in ((130 + 150j, 62), (370 + 120j, 38), (650 + 790j, 60), (590 + 260j, 138)):
        put, pigment = Pose(dice.near(place, 18), size, dice(-0.05, 0.2)), next(colours)
        props.shine(sheet, put.point(-0.2j), size * 1.2, pigment * 0.2, 0.45)
        threads = joined(
            stroke(_swaying(dice, x, 1j * dice(2, 3.6), 0.12), 0.035, 0.012) for x in steps(-0.85, 0.85, 8)
        )
        sheet.lift(put(threads), 0.75)
        for x in (-0.3, 0.3, 0):
            arm = _swaying(dice, x, 1j * dice(2, 3), 0.17)
            frills = joined(disc(dice.near(p, 0.04), 0.13 * (1.1 - t)) for t, p, _ in walk(arm, 26))
            sheet.paint(put(frills + stroke(arm, 0.16, 0.03)), pigment * 0.9, pigment * 0.3)
        bell = blob(-1, -0.8 - 0.6j, -0.95j, 0.8 - 0.6j, 1, 0.05j) + joined(
            disc(x + 0.02j, 0.15) for x in steps(-0.86, 0.86, 8)
        )
        sheet.paint(
            put(bell), pigment * 0.15, pigment * 0.6, pigment * 1.3, fade=around(put.point(-0.2 - 0.7j), size * 1.2)
        )
        ribs = joined(stroke([x * 0.2 - 0.85j, x * 0.75 - 0.5j, x], 0.01, 0.05) for x in steps(-0.74, 0.74, 5))
        sheet.glaze(put(ribs), pigment * 0.45)
    return Spot(255 + 655j, 500)


def whale(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    level = dice(640, 670)
    props.day_sky(sheet, hue, dice, level)
    props.cloud(sheet, hue, dice, dice.near(620 + 170j, 30), 270)
    surface = curve(*(complex(x, level + 9 * (-1) ** i) for i, x in enumerate(steps(-40, 820, 16))))
    props.land(sheet, surface, hue.sea * 0.3, hue.sea * 0.55, hue.sea * 0.9, depth=330)
    put = Pose(complex(dice(400, 425), level + 135), dice(305, 325), dice.about(0.05), mirrored=True)
    back = (-1 + 0.05j, -0.88 - 0.33j, -0.45 - 0.48j, 0.05 - 0.3j, 0.45 - 0.05j, 0.72 - 0.1j, 0.8 - 0.3j)
    body = put(blob(*back, 0.9 - 0.3j, 0.84 + 0.05j, 0.45 + 0.34j, -0.2 + 0.45j, -0.78 + 0.36j))
    flukes = leaf(0.87 - 0.22j, -0.3 - 0.28j, 0.48, -0.1) + leaf(0.83 - 0.22j, 0.3 - 0.3j, 0.48, 0.1)
    sheet.paint(body + put(flukes), hue.night * 0.85, hue.night * 0.45 + hue.violet * 0.4)
    belly = below(curve(-1.1 + 0.04j, -0.7 + 0.15j, -0.4 + 0.14j, 0.1 + 0.3j, 0.4 + 0.45j), 0.6)
    sheet.paint(put(belly), hue.sun * 0.12, hue.sky * 0.25, within=body)
    pleats = joined(
        stroke([-1 + y * 1j, -0.55 + (y + 0.1) * 1j, (y * 0.6 + 0.25) * 1j], 0.01) for y in (0.13, 0.2, 0.27)
    )
    sheet.glaze(put(pleats), hue.night * 0.3, within=body)
    sheet.paint(put(leaf(-0.25 + 0.15j, 0.32 + 0.36j, 0.42, 0.1)), hue.night, hue.night * 0.7)
    freckles = joined(disc(p, dice(0.007, 0.018)) for p in dice.scatter(16, -0.55 - 0.36j, -0.12j, 0.06))
    sheet.lift(put(freckles + disc(-0.56 + 0.01j, 0.045)), 0.85)
    sheet.glaze(put(disc(-0.567 + 0.012j, 0.028)), hue.dark * 1.4)
    for reach in (-0.3, -0.17, 0.15, 0.3):
        top = -0.95 - 0.6 * (0.3 - abs(reach)) - dice(0, 0.08)
        jet = curve(
            -0.55 - 0.5j, -0.55 + reach * 0.15 - 0.8j, -0.55 + reach * 0.6 + top * 1j, -0.55 + reach + (top + 0.08) * 1j
        )
        drops = joined(disc(dice.near(complex(jet[-1]) + 0.12j, 0.07), dice(0.01, 0.024)) for _ in range(3))
        sheet.paint(put(stroke(jet, 0.01, 0.03, 0.065) + drops), hue.sea * 0.7, hue.sky * 0.5)
    props.ripples(sheet, dice, level + 20, 980, hue.sea * 0.25, 14)
    return Spot(245 + 305j, 470)


def island(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    horizon = dice(720, 750)
    sheet.glaze(band(), hue.rose * 0.8, hue.amber * 0.6, hue.sun * 0.8, fade=down(0, horizon))
    streaks = (disc(p, dice(110, 200), 0.07) for p in dice.scatter(7, 80j, 780 + 620j, 120))
    sheet.glaze(joined(streaks), hue.rose * 0.5, hue.red * 0.3, wet=6)
    setting = complex(dice(170, 260), horizon - 25)
    props.shine(sheet, setting, 150, hue.sun * 0.3)
    sheet.paint(disc(setting, 85), hue.amber, hue.red * 0.9, fade=down(horizon - 110, horizon))
    props.water(sheet, hue, dice, horizon)
    gleams = (
        leaf(complex(setting.real - w + dice.about(18), horizon + 200 - 2 * w), 2 * w, 0.08) for w in steps(25, 92, 8)
    )
    sheet.paint(joined(gleams), hue.sun * 0.7, hue.amber * 0.7)
    sheet.lift(disc(580 + 890j, 235, 0.22), 0.8, spread=5)
    sheet.paint(blob(375 + 890j, 520 + 820j, 680 + 815j, 800 + 880j, 600 + 915j), hue.sun * 0.55, hue.amber * 0.7)
    for foot, top, size in ((650 + 860j, 690 + 590j, 125), (580 + 865j, 590 + 300j, 200)):
        crown = dice.near(top, 22)
        trunk = curve(foot, (foot + crown) / 2 + dice(20, 45), crown)
        sheet.paint(stroke(trunk, size * 0.19, size * 0.1), hue.earth, hue.earth * 0.6 + hue.amber * 0.4)
        notches = (
            stroke([p - polar(size * 0.06, a - UP), p + polar(size * 0.06, a - UP)], 3) for _, p, a in walk(trunk, 16)
        )
        sheet.glaze(joined(notches), hue.earth * 0.7)
        for angle in dice.shuffled(steps(-pi - 0.4, 0.4, 7)):
            sheet.paint(
                _palm_frond(crown, polar(size * dice(0.9, 1.1), angle)), hue.pine * 1.1, hue.leaf + hue.pine * 0.3
            )
        sheet.paint(joined(disc(crown + size * p, size * 0.075) for p in (-0.08 + 0.08j, 0.07 + 0.1j)), hue.earth * 1.4)
    return Spot(240 + 325j, 490)


def _palm_frond(crown: complex, reach: complex) -> Shape:
    size = abs(reach)
    rib = curve(crown, crown + reach * 0.55 - 0.1j * size, crown + reach + 0.22j * size)
    blades = (
        leaf(point, polar(size * 0.3 * sin(pi * (0.15 + 0.7 * t)), heading + side) + 0.05j * size, 0.22)
        for t, point, heading in walk(rib, 13, 0.1, 1)
        for side in (-0.7, 0.7)
    )
    return stroke(rib, 6, 2) + joined(blades)


def beach(sheet: Sheet, hue: Palette, dice: Dice) -> Spot:
    """A sandcastle and a crab."""
    props.day_sky(sheet, hue, dice, 480)
    props.sun(sheet, hue, dice.near(640 + 140j, 25), 58)
    props.water(sheet, hue, dice, dice(470, 500))
    tide = dice.ridge(660, 16, 8, -25)
    sheet.lift(below(tide - 20j), 0.92)
    sheet.paint(below(tide), hue.amber * 0.4, hue.sun * 0.4, hue.sun * 0.55, fade=down(640, 1000))
    put = Pose(dice.near(555 + 880j, 14), dice(175, 190))
    sheet.glaze(put(disc(0.1, 1.25, 0.14)), hue.earth * 0.35, wet=6)
    for x, half, height in (
        (0, 0.33, dice(1.6, 1.8)),
        (0, 0.7, 0.72),
        (-0.72, 0.26, dice(1, 1.2)),
        (0.72, 0.26, dice(1, 1.3)),
    ):
        top = complex(x, -height)
        teeth = list(pairwise(steps(-half, half, 6 if half < 0.5 else 12)))[::2]
        tower = polygon(x - half * 1.15, top - half, top + half, x + half * 1.15)
        tower += joined(box(top + left - 0.14j, top + right + 0.02j) for left, right in teeth)
        light = Fade(put.point(x - half), put.point(x + half))
        sheet.paint(put(tower), hue.sun * 0.5 + hue.amber * 0.25, hue.amber * 0.6 + hue.earth * 0.35, fade=light)
        opening = (
            stroke([top + 0.25j, top + 0.38j], 0.13) if half < 0.5 else disc(-0.3j, 0.18) + box(-0.18 - 0.3j, 0.18)
        )
        sheet.glaze(put(opening), hue.earth * 0.9)
        if height > 1.5:
            sheet.glaze(put(stroke([top, top - 0.65j], 0.025)), hue.dark)
            sheet.paint(put(leaf(top - 0.52j, 0.5, 0.42, 0.08, 0.45)), hue.red)
    _crab(sheet, hue, Pose(dice.near(180 + 860j, 22), 72, dice.about(0.2)))
    props.spatter(sheet, dice, hue.earth * 0.6, 40 + 740j)
    return Spot(245 + 335j, 500)


def _crab(sheet: Sheet, hue: Palette, put: Pose) -> None:
    for side in (put, Pose(put.at, put.size, put.turn, mirrored=True)):
        legs = joined(
            stroke([0.5 + y * 0.5j, 1.15 - y * 0.3 + y * 1j, 1.4 - y * 0.7 + (y + 0.4) * 1j], 0.15, 0.06)
            for y in (0, 0.25, 0.5)
        )
        claw = leaf(1.1 - 0.6j, -0.35 - 0.65j, 0.42, -0.15) + leaf(1.1 - 0.6j, 0.15 - 0.75j, 0.45, 0.15)
        arm = stroke([0.6 - 0.1j, 1.05 - 0.3j, 1.1 - 0.7j], 0.16) + stroke([0.25 - 0.4j, 0.28 - 0.75j], 0.08)
        sheet.paint(side(legs + claw + arm), hue.red * 1.1)
        sheet.paint(side(disc(0.28 - 0.8j, 0.15)), hue.sky * 0.1)
        sheet.glaze(side(disc(0.27 - 0.79j, 0.08)), hue.dark * 1.3)
    sheet.paint(put(disc(0, 0.85, 0.62)), hue.red, hue.red * 0.6 + hue.amber * 0.4)
    sheet.glaze(put(stroke(np.asarray(arc(-0.2j, 0.35, 0.6, pi - 0.6)), 0.05)), hue.dark * 0.8)
