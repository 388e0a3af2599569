"""Where the land meets the sea."""

from itertools import pairwise
from math import pi, sin

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    UP,
    Pose,
    Shape,
    arc,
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
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def lighthouse(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room, put = Room(rng, NumeralSpot(250 + 560j, 500)), Pose(rng.near(610 + 800j, 16), rng(570, 600))
    lamp = room.take(put.point(-0.98j), 110)
    room.take(put.point(-0.5j), 150)
    if rng.chance(0.6):
        skies.night_sky(sheet, hue, rng, 760, hue.rose * 0.6 + hue.sun * 0.3)
        skies.stars(sheet, hue, rng, 520, room, 3)
        _beams(sheet, hue, rng, lamp)
    else:
        skies.any_sky(sheet, hue, rng, room, 760)
    props.water(sheet, hue, rng, 760, hue.night * 0.2)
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
        rock = blob(*(rng.near(place + complex(105 * p.real, 58 * p.imag), 12) for p in arc(0, 1)[:-5:8]))
        sheet.paint(
            rock, hue.earth * 0.5, hue.earth * 0.6 + hue.night * 0.6, fade=down(place.imag - 60, place.imag + 50)
        )
    sheet.sparkle(disc(440 + 935j, 130, 0.2) + disc(620 + 972j, 170, 0.12), 0.7)
    return room.spot


def _beams(sheet: Sheet, hue: Palette, rng: Rng, lamp: complex) -> None:
    for angle in (pi + rng(0.08, 0.16), rng.about(0.1)):
        beam = polygon(lamp, lamp + polar(800, angle - 0.17), lamp + polar(800, angle + 0.17))
        sheet.lift(beam, 0.96, spread=4)
        sheet.glaze(beam, hue.sun * 0.8, hue.sun * 0.25, hue.sky * 0.25, fade=around(lamp, 650))


def island(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    horizon = rng(720, 750)
    rng.pick((skies.sunset_sky, skies.sunset_sky, skies.day_sky))(sheet, hue, rng, horizon)
    setting = complex(rng(170, 260), horizon - 25)
    skies.shine(sheet, setting, 150, hue.sun * 0.3)
    sheet.paint(disc(setting, 85), hue.amber, hue.red * 0.9, fade=down(horizon - 110, horizon))
    props.water(sheet, hue, rng, horizon)
    gleams = (
        leaf(complex(setting.real - w + rng.about(18), horizon + 200 - 2 * w), 2 * w, 0.08) for w in steps(25, 92, 8)
    )
    sheet.paint(joined(gleams), hue.sun * 0.7, hue.amber * 0.7)
    sheet.lift(disc(580 + 890j, 235, 0.22), 0.8, spread=5)
    sheet.paint(blob(375 + 890j, 520 + 820j, 680 + 815j, 800 + 880j, 600 + 915j), hue.sun * 0.55, hue.amber * 0.7)
    for foot, top, size in ((650 + 860j, 690 + 590j, 125), (580 + 865j, 590 + 300j, 200)):
        crown = rng.near(top, 22)
        trunk = curve(foot, (foot + crown) / 2 + rng(20, 45), crown)
        sheet.paint(stroke(trunk, size * 0.19, size * 0.1), hue.earth, hue.earth * 0.6 + hue.amber * 0.4)
        notches = (
            stroke([p - polar(size * 0.06, a - UP), p + polar(size * 0.06, a - UP)], 3) for _, p, a in walk(trunk, 16)
        )
        sheet.glaze(joined(notches), hue.earth * 0.7)
        for angle in rng.shuffled(steps(-pi - 0.4, 0.4, 7)):
            sheet.paint(
                _palm_frond(crown, polar(size * rng(0.9, 1.1), angle)), hue.pine * 1.1, hue.leaf + hue.pine * 0.3
            )
        sheet.paint(joined(disc(crown + size * p, size * 0.075) for p in (-0.08 + 0.08j, 0.07 + 0.1j)), hue.earth * 1.4)
    return NumeralSpot(240 + 325j, 490)


def _palm_frond(crown: complex, reach: complex) -> Shape:
    size = abs(reach)
    rib = curve(crown, crown + reach * 0.55 - 0.1j * size, crown + reach + 0.22j * size)
    blades = (
        leaf(point, polar(size * 0.3 * sin(pi * (0.15 + 0.7 * t)), heading + side) + 0.05j * size, 0.22)
        for t, point, heading in walk(rib, 13, 0.1, 1)
        for side in (-0.7, 0.7)
    )
    return stroke(rib, 6, 2) + joined(blades)


def beach(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """A sandcastle and a crab."""
    room = Room(rng, NumeralSpot(245 + 335j, 500))
    skies.daylight(sheet, hue, rng, room, 480)
    props.water(sheet, hue, rng, rng(470, 500))
    tide = rng.ridge(660, 16, 8, -25)
    sheet.lift(below(tide - 20j), 0.92)
    sheet.paint(below(tide), hue.amber * 0.4, hue.sun * 0.4, hue.sun * 0.55, fade=down(640, 1000))
    put = Pose(rng.near(555 + 880j, 14), rng(175, 190))
    sheet.glaze(put(disc(0.1, 1.25, 0.14)), hue.earth * 0.35, wet=6)
    for x, half, height in (
        (0, 0.33, rng(1.6, 1.8)),
        (0, 0.7, 0.72),
        (-0.72, 0.26, rng(1, 1.2)),
        (0.72, 0.26, rng(1, 1.3)),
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
    _crab(sheet, hue, Pose(rng.near(180 + 860j, 22), 72, rng.about(0.2)))
    props.spatter(sheet, rng, hue.earth * 0.6, 40 + 740j)
    return room.spot


def _crab(sheet: Sheet, hue: Palette, put: Pose) -> None:
    for side in put.both_sides():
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
    sheet.glaze(put(stroke(arc(-0.2j, 0.35, 0.6, pi - 0.6), 0.05)), hue.dark * 0.8)
