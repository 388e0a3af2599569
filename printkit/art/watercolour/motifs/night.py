"""After dark."""

from math import pi, tau

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette, Pigment, pigments
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    Pose,
    arc,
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
    symmetric,
    walk,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def moon(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """The numeral stands in a full moon, over a lake."""
    centre = rng.near(390 + 370j, 25)
    skies.night_sky(sheet, hue, rng, 1150, hue.sky * 0.7)
    room = Room(rng, NumeralSpot(centre, 440))
    room.take(centre, 280)
    skies.stars(sheet, hue, rng, 800, room, 9)
    skies.moon(sheet, hue, rng, centre, 285)
    props.land(sheet, rng.ridge(765, 28, 6), hue.night * 0.6, hue.night * 0.4 + hue.violet * 0.3, depth=80)
    if rng.chance(0.4):
        field = rng.ridge(860, 25, 4)
        props.land(sheet, field, hue.sky * 0.3, hue.sky * 0.8, depth=130)
        for x in (rng(270, 330), rng(450, 520)):
            props.house(sheet, hue, Pose(height_at(field, x) + 50j, rng(70, 105)), hue.violet, hue.sky * 0.2, lit=True)
    else:
        _moonlit_lake(sheet, hue, rng, centre.real)
    for x, height in ((45, 330), (120, 220), (185, 130), (665, 180), (735, 290)):
        sheet.paint(
            props.fir(rng, rng.near(x + 990j, 12), height * rng(0.85, 1.15)),
            hue.night * 1.2,
            hue.night + hue.pine * 0.5,
        )
    return room.spot


def _moonlit_lake(sheet: Sheet, hue: Palette, rng: Rng, x: float) -> None:
    sheet.paint(band(815), hue.sky * 0.7 + hue.night * 0.2, hue.night * 0.85, fade=down(815, 980))
    gleams = (leaf(complex(x - w + rng.about(30), 1010 - 1.35 * w), 2 * w, 0.045) for w in steps(35, 135, 9))
    sheet.paint(joined(gleams), hue.sun * 0.5, hue.sun * 0.2)


def owl(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(
        band(), hue.night * 0.6 + hue.sea * 0.4, hue.sea * 0.9, hue.sea * 0.3 + hue.leaf * 0.3, fade=down(0, 1000)
    )
    room = Room(rng, NumeralSpot(240 + 335j, 500))
    room.take(585 + 620j, 170)
    skies.crescent(sheet, hue, rng, room.find(95, bottom=400), rng(65, 95))
    skies.stars(sheet, hue, rng, 850, room, 6)
    put = Pose(rng.near(585 + 835j, 10), rng(180, 195), rng.about(0.06))
    bough = curve(830 + 850j, put.at + 14j, rng.near(300 + 865j, 20), rng.near(70 + 800j, 30))
    for index, (_, point, heading) in enumerate(walk(bough, 6, 0.1, 0.95)):
        twig = curve(point, point + polar(rng(90, 130), heading + (0.7 if index in (3, 5) else -0.9)))
        sheet.paint(props.sprig(twig, 5, 66), hue.leaf, hue.pine * 1.1)
    sheet.paint(stroke(bough, 46, 30, 9), hue.earth * 1.2, hue.dark)
    _owl(sheet, hue, rng, put)
    for _, perch, _ in walk(bough, 2, 0.63, 0.84)[: rng.count(0, 2)]:
        _owl(sheet, hue, rng, Pose(perch - 6j, rng(82, 100), rng.about(0.15)))
    return room.spot


def _owl(sheet: Sheet, hue: Palette, rng: Rng, put: Pose) -> None:
    sides = put.both_sides()
    body = symmetric(-1.8j, 0.52 - 1.65j, 0.64 - 1.15j, 0.68 - 0.6j, 0.4 - 0.08j)
    tufts = joined(side(leaf(0.25 - 1.55j, 0.38 - 0.45j, 0.5, 0.1)) for side in sides)
    sheet.paint(put(body) + tufts, hue.earth * 0.9, hue.amber * 0.7 + hue.earth * 0.3)
    sheet.paint(put(disc(-0.58j, 0.44, 1.12)), hue.sun * 0.2, hue.amber * 0.4)
    flecks = (
        stroke(arc(p, 0.06, 0.3, pi - 0.3), 0.01, 0.035, 0.01)
        for p in rng.scatter(16, -0.27 - 0.9j, 0.27 - 0.28j, 0.16)
    )
    sheet.glaze(put(joined(flecks)), hue.earth * 0.8)
    glance = rng.about(0.035)
    for side in sides:
        sheet.paint(side(leaf(0.58 - 1.12j, -0.06 + 1.05j, 0.34, -0.08)), hue.earth * 1.3, hue.earth + hue.violet * 0.4)
        sheet.paint(
            side(disc(0.27 - 1.33j, 0.31)), WATER, hue.sun * 0.25, fade=around(side.point(0.27 - 1.33j), put.size * 0.3)
        )
        eye = side.point(0.26 - 1.33j)
        sheet.glaze(disc(eye, put.size * 0.175), hue.sun, hue.amber)
        sheet.glaze(disc(eye + glance * put.size, put.size * 0.11), hue.dark * 1.4)
        sheet.lift(disc(eye + put.size * (glance - 0.04 - 0.045j), put.size * 0.032))
        sheet.paint(side(joined(stroke([x - 0.08j, x + 0.07j], 0.06, 0.04) for x in (0.13, 0.2, 0.27))), hue.amber)
    sheet.paint(put(leaf(-1.26j, 0.3j, 0.5, 0, 0.6)), hue.amber + hue.red * 0.3)


def village(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    zenith = rng.pick((hue.violet, hue.sky, hue.sea)) * 0.8 + hue.night * rng(0.1, 0.6)
    sheet.glaze(band(), zenith, zenith * 0.3 + hue.rose * 0.4, hue.sun * 0.7, fade=down(0, 720))
    room = Room(rng, NumeralSpot(260 + 320j, 490))
    skies.stars(sheet, hue, rng, 340, room, 4)
    ridge = rng.ridge(700, 20, 4, -50)
    props.land(sheet, ridge, hue.violet * 0.7, hue.night * 0.6, depth=280)
    church = Pose(height_at(ridge, rng(590, 650)) + 60j, rng(88, 98))
    sheet.paint(church(box(-0.5, 0.5 - 2.7j)), hue.violet * 0.4, hue.sky * 0.55)
    sheet.paint(church(polygon(-0.62 - 2.7j, -0.2 - 3.4j, -4.8j, 0.2 - 3.4j, 0.62 - 2.7j)), hue.night * 0.7, hue.pine)
    sheet.paint(church(disc(-2.2j, 0.28) + disc(-4.85j, 0.08) + stroke([-1.5j, -1.2j], 0.24)), hue.sun * 1.1)
    sheet.glaze(church(stroke([-2.4j, -2.2j, -2.2j, 0.14 - 2.13j], 0.04)), hue.dark)
    walls = rng.in_turn((hue.sun * 0.2, hue.rose * 0.55, hue.sky * 0.55, hue.amber * 0.5, hue.violet * 0.4))
    roofs = rng.in_turn((hue.red, hue.night * 0.7, hue.red * 0.7 + hue.earth * 0.5, hue.earth))
    for ground, size, count in ((770, 76, 8), (865, 100, 6), (990, 132, 5)):
        for x in rng.shuffled(steps(rng(40, 90), rng(690, 740), count)):
            foot = complex(x + rng.about(12), ground + rng.about(14) - (x - 390) * 0.06)
            if rng.chance(0.18):
                sheet.paint(props.fir(rng, foot, size * 1.8), hue.pine * 1.2, hue.night * 0.8)
            else:
                put = Pose(foot, size * rng(0.85, 1.1), rng.about(0.03), rng.chance())
                props.house(sheet, hue, put, next(walls), next(roofs), rng.pick((1, 1, 2)), lit=True)
    return room.spot


def lanterns(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    dusk = rng.pick((hue.sea, hue.violet, hue.pine))
    sheet.glaze(band(), dusk * 0.45, dusk * 0.7 + hue.night * 0.25, hue.night * 0.85, fade=around(390 + 500j, 600))
    for point in rng.scatter(30, 30 + 30j, 750 + 970j, 90):
        sheet.lift(disc(point, rng(7, 24)), rng(0.15, 0.4))
    colours = rng.in_turn((hue.red, hue.amber, hue.rose * 1.2, hue.amber + hue.red * 0.4, hue.leaf))
    sizes = rng.pick((((62, 4), (88, 3)), ((70, 3), (58, 5)), ((48, 5), (72, 4))))
    for height, (size, count) in zip((30, 700), sizes, strict=True):
        lean, sag = rng.about(65), rng(45, 75)
        cord = curve(complex(-30, height - lean), complex(390, height + sag), complex(810, height + lean))
        sheet.paint(stroke(cord, 3.5), hue.sun * 0.5)
        for x in steps(60 + size, 720 - size, count):
            hook, radius = height_at(cord, x + rng.about(18)), size * rng(0.85, 1.15)
            put = Pose(hook + 1j * (radius + rng(15, 40)), radius, rng.about(0.1))
            _lantern(sheet, hue, put, hook, next(colours), rng(0.8, 1.1))
    return NumeralSpot(rng(330, 450) + 495j, 450)


def _lantern(sheet: Sheet, hue: Palette, put: Pose, hook: complex, pigment: Pigment, tall: float) -> None:
    skies.shine(sheet, put.at, put.size * 1.35, hue.amber * 0.4, 0.7)
    sheet.glaze(stroke([hook, put.point(-1j * tall)], 3), hue.dark)
    paper = put(disc(0, 1, tall))
    sheet.paint(
        paper, hue.sun * 0.25, hue.sun * 0.7 + pigment * 0.3, pigment * 1.1, fade=around(put.point(0.1j), put.size)
    )
    folds = joined(stroke([-1 + 1j * y, 1j * (y * 1.1 + 0.1), 1 + 1j * y], 0.025) for y in steps(-0.8, 0.7, 7))
    sheet.glaze(put(folds), pigment * 0.35, within=paper)
    caps = joined(box(-0.3 + 1j * (y - 0.07), 0.3 + 1j * (y + 0.07)) for y in (-tall, tall))
    sheet.paint(put(caps), hue.dark)
    sheet.paint(put(stroke([1j * (tall + 0.1), 1j * (tall + 0.5)], 0.03, 0.08, 0.16)), hue.sun, hue.amber)


def planets(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.night * 1.1, hue.night * 0.7 + hue.violet * 0.4, hue.night * 0.8 + hue.sea * 0.4)
    for pigment in (hue.rose, hue.sea):
        nebula = joined(disc(rng.near(complex(780 * t, 800 - 620 * t), 130), rng(60, 130)) for t in steps(0, 1, 4))
        sheet.lift(nebula, 0.55, spread=40)
        sheet.bleed(nebula, pigment * 0.5, spread=40)
    colours = rng.in_turn(((hue.sea, hue.leaf), (hue.red, hue.amber), (hue.rose, hue.violet)))
    room = Room.anywhere(rng)
    giant = Pose(room.find(200), rng(108, 124), rng.about(0.45))
    rocket = Pose(room.find(125) - 20j, 118, rng.about(0.6))
    dwarfs = [Pose(room.find(size), size, rng.about(0.5)) for size in (62, 38, 24)]
    skies.stars(sheet, hue, rng, 980, room, 8)
    _rocket(sheet, hue, rocket)
    for put in dwarfs:
        _planet(sheet, rng, put, *next(colours))
    outer, inner = disc(0, 1.85, 0.3)[0], disc(0, 1.3, 0.27)[0]
    sheet.paint(giant(between(outer[29:], inner[29:])), hue.sun * 0.5, hue.rose * 0.6)
    _planet(sheet, rng, giant, hue.sun, hue.amber + hue.red * 0.2)
    sheet.paint(giant(between(outer[:31], inner[:31])), hue.sun * 0.3, hue.rose * 0.6)
    return room.spot


def _planet(sheet: Sheet, rng: Rng, put: Pose, light: Pigment, deep: Pigment) -> None:
    ball = put(disc(0, 1))
    sheet.paint(ball, light * 0.3, light * 0.9, deep, fade=around(put.point(-0.4 - 0.4j), put.size * 1.5))
    belts = (
        stroke([-1 + 1j * y, 1j * (y + 0.12), 1 + 1j * y], rng(0.06, 0.22), rng(0.06, 0.2)) for y in steps(-0.7, 0.6, 4)
    )
    sheet.glaze(put(joined(belts)), deep * 0.45, within=ball)


def _rocket(sheet: Sheet, hue: Palette, put: Pose) -> None:
    sheet.paint(
        put(leaf(0.5j, 0.95j, 0.32, 0, 0.55)), hue.sun * 0.5, hue.amber, hue.red, fade=around(put.point(0.5j), put.size)
    )
    fins = joined(blob(s * 0.2, s * 0.52 + 0.35j, s * 0.52 + 0.78j, s * 0.52 + 0.78j, s * 0.2 + 0.45j) for s in (-1, 1))
    sheet.paint(put(fins), hue.red)
    hull = put(symmetric(-1j, -1j, 0.3 - 0.45j, 0.33 + 0.1j, 0.2 + 0.55j, 0.2 + 0.55j))
    sheet.paint(hull, WATER, hue.sky * 0.4, fade=Fade(put.at, put.point(0.35)))
    sheet.glaze(put(disc(-1.1j, 0.52)), hue.red, within=hull)
    sheet.glaze(put(disc(-0.2j, 0.18)), hue.sun)
    sheet.paint(put(disc(-0.2j, 0.12)), hue.sea)


def fireworks(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    skies.night_sky(sheet, hue, rng, 1100, hue.rose)
    colours = rng.in_turn((hue.sun, hue.rose, hue.sea * 0.6, hue.amber))
    room = Room(rng, NumeralSpot(complex(rng(280, 390), rng(560, 600)), 480))
    for radius in (200, 150, 120, 95, 70):
        centre, pigment = room.find(radius * 0.8, bottom=780), next(colours)
        skies.shine(sheet, centre, radius * 0.5, hue.rose * 0.3, 0.55)
        for share, count in ((1, 26), (0.6, 15)):
            reaches = [polar(radius * share * rng(0.8, 1.05), tau * (i + rng.about(0.2)) / count) for i in range(count)]
            trails = (
                stroke([centre + r * t + 0.12j * abs(r) * t * t for t in (0.35, 0.65, 0.9)], 1, 3 + radius / 32)
                for r in reaches
            )
            sparks = (disc(centre + r + 0.15j * abs(r), 2 + radius / 70) for r in reaches)
            sheet.paint(joined(trails) + joined(sparks), WATER, pigment * share, fade=around(centre, radius))
    sheet.paint(below(rng.ridge(945, 8)), hue.night * 1.2)
    for x in steps(40, 740, 11):
        put = Pose(complex(x + rng.about(10), rng(945, 985)), rng(52, 68))
        props.house(sheet, hue, put, hue.night * 1.1, hue.night * 1.3, rng.count(1, 2), lit=True)
    return room.spot


def aurora(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """Northern lights over a tent."""
    sheet.glaze(band(), hue.night * 1.1, hue.night * 0.7 + hue.sea * 0.3, hue.sea * 0.8, fade=down(0, 800))
    for height, pigment in zip((260, 450, 620), rng.shuffled(pigments("F5A0D8 78EBB0 A8F0DC")), strict=True):
        hem = rng.ridge(height, 65, 6, -90)
        veil = joined(stroke([p, p + 15 - 1j * rng(70, 230)], 20, 2) for _, p, _ in walk(hem, 60))
        sheet.lift(veil, 0.96, spread=9)
        sheet.bleed(veil, pigment, spread=10)
    room = Room(rng, NumeralSpot(290 + 370j, 510))
    skies.stars(sheet, hue, rng, 700, room, 3)
    ridge = rng.ridge(790, 20)
    firs = joined(props.fir(rng, height_at(ridge, x) + 14j, rng(80, 190)) for x in steps(20, 760, 16))
    sheet.paint(firs, hue.night * 1.1, hue.pine * 1.3)
    props.land(sheet, ridge, hue.sky * 0.15, hue.sky * 0.6)
    props.land(sheet, rng.ridge(900, 20, 4), hue.sky * 0.1, hue.violet * 0.4, depth=100)
    put = Pose(rng.near(565 + 905j, 22), 150)
    skies.shine(sheet, put.point(-0.2), 90, hue.sun * 0.5)
    sheet.paint(put(polygon(-0.25 - 1j, 0.55 - 0.9j, 1.05 - 0.06j, 0.4)), hue.red, hue.amber)
    sheet.paint(put(polygon(-0.9, -0.25 - 1j, 0.4)), hue.amber)
    sheet.paint(put(polygon(-0.52, -0.25 - 0.75j, 0.02)), hue.sun * 0.3, hue.sun * 0.9)
    return room.spot
