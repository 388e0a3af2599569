"""Motifs from geometry: most of them grow by the golden ratio."""

from itertools import pairwise, product
from math import pi, sin, tau

import numpy as np

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    UP,
    Line,
    Pose,
    Shape,
    arc,
    band,
    below,
    between,
    box,
    curve,
    disc,
    joined,
    leaf,
    polar,
    polygon,
    steps,
    stroke,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down
from printkit.golden import GOLDEN_ANGLE, X


def rays(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    horizon = rng(770, 830)
    centre, count = complex(rng(300, 480), horizon - rng(0, 30)), rng.pick((13, 15, 17))
    sheet.glaze(band(), hue.sun * 0.45, hue.sun * 0.08, WATER, fade=around(centre, 700))
    tips, air = (
        rng.in_turn((hue.rose * 0.7, hue.amber * 0.6)),
        rng.pick((hue.violet * 0.8, hue.sea * 0.9, hue.sky * 1.2)),
    )
    for index, (start, end) in enumerate(pairwise(steps(-pi - 0.1, 0.1, count + 1))):
        ray = polygon(centre, centre + polar(1100, start + 0.008), centre + polar(1100, end - 0.008))
        grades = (hue.sun * 0.8, hue.sun * 0.45, next(tips)) if index % 2 else (WATER, air * 0.12, air * 0.65)
        sheet.glaze(ray, *grades, fade=around(centre, 780))
    sheet.glaze(disc(centre, 150 / X), hue.sun * 0.4)
    sheet.paint(disc(centre, 150), hue.sun, hue.amber, hue.red * 0.8, fade=down(centre.imag - 150, horizon + 40))
    for side in (70, 710):
        skies.cloud(sheet, hue, rng, complex(side, rng(560, 740)), rng(190, 260))
    props.land(sheet, rng.ridge(horizon + 10, 22), hue.violet * 0.7, hue.rose * 0.5, depth=110)
    props.land(sheet, rng.ridge(horizon + 70, 20, 4, 35), hue.violet * 0.7 + hue.night * 0.25, hue.sea * 0.6)
    near = rng.ridge(935, 14, 4, -35)
    props.land(sheet, near, hue.night * 0.55 + hue.pine * 0.5, hue.pine * 0.8)
    skies.birds(sheet, hue, rng, complex(650, horizon - 110))
    return NumeralSpot(385 + 350j, 520)


def petals(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    centre = rng.near(390 + 500j, 22)
    outer, inner = rng.pick(((hue.rose, hue.amber), (hue.violet, hue.rose), (hue.red * 0.7, hue.rose)))
    sheet.glaze(band(), hue.leaf * 0.5, hue.sea * 0.6, hue.pine * 0.55)
    sheet.glaze(props.petal_ring(rng, centre, 680, 13, 0.24, 1.1), hue.pine * 0.5, hue.sea * 0.4)
    count, belly = rng.pick((8, 10, 13)), rng(1.4, 2.1)
    for ring, radius in enumerate((490, 400, 315)):
        pigment = outer * (1 - 0.36 * ring) + inner * (0.2 * ring)
        for index in rng.shuffled(range(count)):
            reach = polar(radius * rng(0.94, 1.04), tau * (index + ring / 2) / count)
            petal = leaf(centre + reach * 0.3, reach * 0.7, 5.6 / count, rng.about(0.04), belly * 0.7)
            sheet.paint(petal, pigment * 1.5, pigment * 0.4, fade=Fade(centre + reach * 0.6, centre + reach))
            sheet.glaze(stroke([centre + reach * 0.6, centre + reach * 0.88], 4, 1), pigment * 0.4)
    sheet.paint(disc(centre, 205), hue.sun * 0.1, hue.sun * 0.25, hue.sun * 0.7, fade=around(centre, 205))
    pollen = (disc(centre + polar(rng(190, 222), angle), rng(4, 8)) for angle in steps(0, tau, 56))
    sheet.paint(joined(pollen), hue.amber, hue.sun)
    return NumeralSpot(centre, 500)


def squares(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """A quilt of nested squares, each the golden cut of the one around it."""
    colours = rng.in_turn((hue.red * 0.8, hue.sea, hue.amber, hue.violet, hue.leaf, hue.rose, hue.sky))
    side, turn = rng.pick(((150, 0), (190, 0), (135, pi / 4), (200, pi / 4), (170, 0.3)))
    twist, half = rng.pick((0, 0, 0.35)), (side / 2 - 3.5) * (1 + 1j)
    for row, column in product(range(-4, 5), repeat=2):
        middle = 390 + 500j + complex(column, row) * polar(side, turn)
        pigment, lean = next(colours), 0 if twist else half * 1j ** rng.count(0, 3) * polar(0.4, turn)
        for power in range(3):
            put = Pose(middle + lean * (1 - X**power), X**power, turn + twist * power + rng.about(0.025))
            sheet.glaze(put(box(-half, half)), pigment * 0.5, pigment * 0.32 + hue.sun * 0.1)
    sheet.lift(disc(390 + 500j, 225, 1.35), 0.72, spread=34)
    return NumeralSpot(390 + 500j, 590)


def sunflower(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    centre, radius = rng.near(565 + 770j, 22), rng(135, 165)
    air = rng.pick((hue.sky, hue.sea * 0.8, hue.sky + hue.night * 0.25))
    sheet.glaze(band(), air * 0.9, air * 0.35, fade=down(0, 900))
    skies.cloud(sheet, hue, rng, rng.near(150 + 560j, 40), 330)
    for foot, head, size in ((130 + 1020j, rng.near(120 + 800j, 20), 46), (690 + 600j, rng.near(645 + 215j, 25), 60)):
        sheet.paint(props.sprig(curve(foot, (foot + head) / 2 + 22, head), 4, 135, 0.6), hue.leaf, hue.pine * 0.8)
        _sunflower_head(sheet, hue, rng, head, size)
    for angle in (2.5, -1.2):
        sheet.paint(leaf(centre, polar(radius * 2.7, angle), 0.4, 0.05, 1.3), hue.pine * 0.9, hue.leaf)
    _sunflower_head(sheet, hue, rng, centre, radius)
    return NumeralSpot(255 + 320j, 490)


def _sunflower_head(sheet: Sheet, hue: Palette, rng: Rng, centre: complex, radius: float) -> None:
    big = radius > 100
    for grades in ((hue.red * 0.7, hue.amber * 0.9, hue.sun), (hue.amber * 1.1, hue.sun * 1.1, hue.sun * 0.6)):
        ring = props.petal_ring(rng, centre, radius * 2, 21 if big else 13, 0.2 if big else 0.27, 1.35)
        for half in (ring[::2], ring[1::2]):
            sheet.paint(half, grades[0], *grades, fade=around(centre, radius * 1.9))
    sheet.paint(
        disc(centre, radius), hue.leaf * 0.7 + hue.sun * 0.4, hue.amber, hue.earth * 1.1, fade=around(centre, radius)
    )
    count = 233 if big else 55
    seeds: Shape = []
    for index in range(1, count):
        share, angle = (index / count) ** 0.5, index * GOLDEN_ANGLE
        seeds += disc(
            centre + polar(radius * 0.95 * share, angle), radius * (0.4 + 0.42 * share) / count**0.5, 0.8, angle
        )
    sheet.glaze(seeds, hue.earth * 0.5, hue.earth * 0.8 + hue.night * 0.2, fade=around(centre, radius))


def shell(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """A nautilus, whose whorl grows by the golden ratio in each half turn."""
    sheet.glaze(band(), hue.sun * 0.3, hue.amber * 0.3, hue.sun * 0.4 + hue.earth * 0.12)
    props.spatter(sheet, rng, hue.earth * 0.5, 40 + 600j)
    for height, strength in ((rng(430, 500), 0.22), (330, 0.42), (170, 0.75)):
        edge = rng.ridge(height, 30, 8, -110)
        sheet.lift(below(edge + 16j, -60), 0.9)
        sheet.glaze(below(edge, -60), hue.sea * (strength + 0.1), hue.sea * strength * 0.7, fade=down(0, height))
        sheet.sparkle(stroke(edge - 6j, 30), 0.45)
    starfish = Pose(rng.near(120 + 670j, 18), rng(62, 78), rng(0, tau))
    arms = [polar(1, tau * arm / 5) for arm in range(5)]
    sheet.paint(
        starfish(joined(stroke([0, rng.near(a * 0.6, 0.05), a], 0.55, 0.3, 0.1) for a in arms)), hue.red, hue.amber
    )
    sheet.lift(starfish(joined(disc(a * t, 0.06 - 0.04 * t) for a in arms for t in steps(0.2, 0.85, 4))), 0.85)
    put = Pose(rng.near(535 + 745j, 10), rng(320, 340), rng(-0.6, -0.4) + pi)

    def whorl(start: float, end: float, share: float = 1) -> Line:
        angles = np.linspace(start, end, 10 + int(12 * abs(end - start)))
        return np.asarray(share * X ** (-angles / pi) * np.exp(-1j * angles), complex)

    def wall(angle: float) -> Line:
        return curve(whorl(angle, angle, X**2)[0], whorl(angle - 0.16, angle, 0.68)[0], whorl(angle, angle)[0])

    sheet.bleed(put([whorl(-tau, -0.3) - 0.05 - 0.05j]), hue.violet * 0.5, spread=12)
    sheet.paint(put(polygon(whorl(-tau, 0, 1.02), wall(0)[::-1])), hue.amber * 0.1)
    colours = rng.pick(((hue.red * 0.8, hue.amber, hue.rose), (hue.violet, hue.rose, hue.red * 0.7)))
    for index, (start, end) in enumerate(pairwise(steps(-2.6 * tau, 0, rng.count(38, 46)))):
        start += 0.035
        chamber = polygon(wall(start), whorl(start, end), wall(end)[::-1], whorl(end, start, X**2))
        pigment, rim = colours[index % 3], put.point(whorl(end, end)[0])
        fade = Fade(put.at + (rim - put.at) * X**2, rim)
        sheet.glaze(put(chamber), hue.sun * 0.2, pigment * 0.6, pigment * 1.15, fade=fade)
    sheet.glaze(put(stroke(whorl(-2.7 * tau, 0, 1.02), 0.004, 0.012, 0.022)), hue.earth * 0.7 + hue.red * 0.3)
    return NumeralSpot(245 + 300j, 470)


def waves(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(complex(rng(265, 300), 315), 500))
    skies.any_sky(sheet, hue, rng, room, 480)
    for row, height in enumerate(steps(rng(480, 530), 985, 5)):
        span = 130 / X ** (row * 0.42)
        pigment = hue.sea * (0.5 + 0.1 * row) + hue.night * (0.09 * row) + hue.leaf * (0.2 * (row % 2))
        starts = np.arange(-span * rng(0.5, 1.5), 800 + span, span)
        crests = [Pose(complex(x, height + rng.about(8)), span, rng.about(0.04)) for x in starts]
        lip = (-0.1, 0.15 - 0.13j, 0.36 - 0.4j, 0.6 - 0.52j, 0.82 - 0.44j, 0.87 - 0.3j)
        hollow = (0.87 - 0.3j, 0.75 - 0.35j, 0.65 - 0.27j, 0.68 - 0.1j, 0.9)
        line = np.concatenate([curve(*map(put.point, lip + hollow)) for put in crests])
        body = below(line, height + 200)
        sheet.paint(body, pigment * 1.2, pigment * 0.8, pigment * 0.35, fade=down(height - span * 0.5, height + 70))
        sheet.lift(joined(put(stroke(curve(*lip) + 0.02j, 0, 0.02, 0.06, 0.09, 0.03)) for put in crests), 0.93)
        flow = (
            curve(0.05 + 0.08j + d, 0.3 - 0.13j + d, 0.45 - 0.32j + d, 0.6 - 0.39j + d * 0.4) for d in (0, 0.1 + 0.08j)
        )
        sheet.lift(joined(put(stroke(line, 0.002, 0.018, 0.004)) for line in flow for put in crests), 0.6)
        spray = (put(disc(rng.near(0.93 - 0.36j, 0.11), rng(0.008, 0.024))) for put in crests for _ in range(7))
        sheet.lift(joined(spray), 0.9)
    return room.spot


def rainbow(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    arches = (390 + 520j, 455.0, 390 + 555j), (600 + 730j, 690.0, 500 + 545j)
    centre, radius, shelter = rng.pick(arches)
    radius += rng.about(15)
    sheet.glaze(band(), hue.sky * rng(0.6, 1.2), hue.sky * 0.4, hue.sun * 0.2, fade=down(0, 800))
    sheet.lift(disc(centre + 80j, 330), 0.6, spread=50)
    for pigment in (hue.red * 0.75, hue.amber * 0.85, hue.sun * 0.9, hue.leaf * 0.85, hue.sea * 0.7, hue.violet * 0.75):
        bow = np.hstack([centre - radius + 230j, arc(centre, radius, -pi, 0), centre + radius + 230j])
        sheet.paint(stroke(bow, 30), pigment, pigment * 0.7)
        radius -= 29
    for side in (105, 680):
        skies.cloud(sheet, hue, rng, complex(side, rng(745, 790)), rng(300, 350))
    props.land(sheet, rng.ridge(840, 20), hue.leaf * 0.7, hue.sun * 0.5)
    props.land(sheet, rng.ridge(905, 20, 4, 25), hue.leaf + hue.pine * 0.2, hue.pine * 0.6)
    props.grass(sheet, hue, rng, 985, 80)
    colours = rng.in_turn((hue.red, hue.rose, WATER, hue.violet))
    for point in rng.scatter(9, 60 + 880j, 720 + 950j, 62):
        props.flower(sheet, hue, rng, point, rng(18, 28), next(colours))
    return NumeralSpot(shelter, 480)


def bubbles(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    centre = rng.near(385 + 440j, 30)
    sheet.glaze(band(), *(pigment * 0.45 for pigment in rng.shuffled((hue.sky, hue.violet, hue.rose, hue.sea))[:2]))
    colours = rng.in_turn((hue.sea, hue.rose, hue.sun, hue.violet, hue.sky))
    small = [(p, 110 * X ** rng(0, 3)) for p in rng.scatter(40, 30 + 30j, 750 + 970j, 95) if abs(p - centre) > 320]
    for point, radius in [(centre, 320.0), *small]:
        put, pigment = Pose(point, radius), next(colours)
        sheet.lift(put(disc(0, 1)), 0.8 if radius > 300 else 0.55)
        sheet.glaze(put(disc(0, 1)), WATER, pigment * 0.08, pigment * 0.6, fade=around(put.point(-0.1 - 0.1j), radius))
        for start in (rng(0, 1), rng(2, 4)):
            sheen = put(stroke(arc(0, 0.9, start, start + 1.7), 0.02, 0.22, 0.02))
            sheet.bleed(sheen, next(colours) * 0.6, spread=radius * 0.06, within=put(disc(0, 1)))
        sheet.lift(put(stroke(arc(0, 0.84, UP - 1.1, UP - 0.4), 0.03, 0.09, 0.03) + disc(polar(0.84, UP - 0.2), 0.04)))
    props.spatter(sheet, rng, hue.violet * 0.7)
    return NumeralSpot(centre, 470)


def bunting(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    skies.day_sky(sheet, hue, rng, 1000, 0.8)
    colours = rng.in_turn(hue.brights)
    for point in rng.scatter(46, 40 + 40j, 740 + 960j, 70):
        sheet.glaze(disc(point, rng(5, 11), rng(0.6, 1), rng(0, pi)), next(colours) * 0.8)
    tilt = rng(40, 80)
    crossed = (35, tilt), (75, -tilt), (735, -tilt), (815, tilt * 0.6)
    slanting = (-30, 130), (85, 130), (740, 130), (860, 130)
    for height, lean in rng.pick((crossed, slanting)):
        xs = steps(-30, 810, rng.count(8, 10))
        knots = [complex(x, height + lean * (x / 390 - 1) + 65 * sin(pi * (x + 30) / 840)) for x in xs]
        for left, right in pairwise(knots):
            put, pigment = Pose(left, abs(right - left), float(np.angle(right - left))), next(colours)
            flag = put(polygon(0.06, 0.94, rng.near(0.5 + 1.12j, 0.07)))
            sheet.paint(flag, pigment, pigment * 0.6)
            if rng.chance():
                sheet.lift(
                    put(joined(disc(p, 0.06) for p in (0.3 + 0.17j, 0.7 + 0.17j, 0.5 + 0.4j, 0.5 + 0.72j))), 0.85
                )
            elif rng.chance():
                sheet.glaze(put(between(curve(0.2j, 1 + 0.2j), curve(0.4j, 1 + 0.4j))), pigment * 0.7, within=flag)
        sheet.glaze(stroke(knots, 3.5), hue.earth)
    return NumeralSpot(390 + 505j, 490)
