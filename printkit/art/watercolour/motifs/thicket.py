"""Small life in the wood: on twigs, on trunks and by the water."""

from math import pi, tau

from printkit.art.watercolour.motifs import forest, props
from printkit.art.watercolour.palettes import WATER, Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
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
    walk,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def acorns(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.sky * 0.35, hue.sky * 0.7, hue.sky + hue.sea * 0.3, fade=down(0, 1000))
    sheet.lift(joined(disc(p, rng(120, 200), 0.2, -0.1) for p in rng.scatter(4, 400j, 780 + 950j, 200)), 0.6, 18)
    twig = curve(820 + 215j, rng.near(560 + 215j, 12), rng.near(330 + 165j, 12), 150 + 175j)
    colours = rng.in_turn(
        ((hue.sun, hue.amber), (hue.amber * 0.8, hue.red), (hue.leaf * 0.8, hue.pine), (hue.sun * 0.9, hue.earth * 0.8))
    )
    for index, (t, point, heading) in enumerate(walk(twig, 8, 0.08, 1)):
        aside = 0 if t == 1 else (0.85, -0.6)[index % 2]
        forest.oak_leaf(sheet, Pose(point, rng(190, 225) * (1 - 0.3 * t), heading + aside), *next(colours))
    fork = rng.near(620 + 385j, 10)
    sheet.paint(stroke(twig, 30, 20, 9) + stroke([690 + 218j, 650 + 300j, fork], 15, 10), hue.earth, hue.earth * 1.4)
    forest.acorn(sheet, hue, Pose(fork - 28 + 5j, rng(160, 175), 0.5))
    forest.acorn(sheet, hue, Pose(fork + 18 + 15j, rng(180, 195), -0.3))
    for place, size in ((530 + 700j, 190), (690 + 850j, 150)):
        forest.oak_leaf(
            sheet, Pose(rng.near(place, 12), size, (0.3 if size > 160 else 2.7) + rng.about(0.2)), *next(colours)
        )
    props.spatter(sheet, rng, hue.amber * 0.8, 480 + 680j, 720 + 940j)
    return NumeralSpot(255 + 665j, 500)


def brambles(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.violet * 0.55, hue.violet * 0.22, hue.rose * 0.3, hue.sun * 0.25, fade=down(0, 950))
    for x in steps(40, 740, 6):
        stem = curve(x + 1010j, x + rng.about(20) + 900j, x + rng.about(70) + 1j * rng(690, 780))
        sheet.glaze(props.sprig(stem, 7, 60), hue.violet * 0.25, hue.leaf * 0.35)
    high = curve(810 + 40j, rng.near(680 + 90j, 10), rng.near(600 + 220j, 10), 590 + 340j)
    low = curve(820 + 905j, 560 + 862j, 300 + 850j, rng.near(90 + 740j, 10))
    for cane, count in ((high, 4), (low, 6)):
        for index, (_, point, heading) in enumerate(walk(cane, count, 0.12, 0.85)):
            aside = (-1) ** index if cane is high else -1
            _bramble_leaf(sheet, hue, Pose(point, rng(105, 130), heading + aside * rng(0.7, 1.1)), rng.chance(0.3))
        thorns = (
            leaf(p, polar(22, heading + 2 * (-1) ** k), 0.4, 0, 0.4) for k, (_, p, heading) in enumerate(walk(cane, 14))
        )
        sheet.paint(stroke(cane, 19, 13, 7) + joined(thorns), hue.red * 0.5 + hue.earth * 0.6, hue.pine)
    for place, size, ripe in (
        (590 + 335j, 58, True),
        (690 + 240j, 44, False),
        (95 + 735j, 52, True),
        (190 + 700j, 40, False),
    ):
        sheet.glaze(stroke([place, place + (-25 - 120j if place.real > 390 else 5 + 105j * (not ripe))], 5), hue.pine)
        _blackberry(sheet, hue, Pose(place, size, rng.about(0.3) + pi * (place.real < 390)), ripe)
    _mouse(sheet, hue, Pose(complex(rng(500, 515), 850), rng(168, 176)))
    return NumeralSpot(245 + 310j, 480)


def _bramble_leaf(sheet: Sheet, hue: Palette, put: Pose, turned: bool) -> None:
    teeth = (leaf(x, polar(0.42 - 0.22 * x, side * 0.75), 0.45) for x in steps(0.08, 0.66, 6) for side in (-1, 1))
    light, deep = (hue.amber * 0.8, hue.red * 0.9) if turned else (hue.leaf, hue.pine * 1.1)
    sheet.paint(put(leaf(0, 1.05, 0.5) + joined(teeth)), light, deep)
    veins = (stroke([x, x + polar(0.26, side * 0.75)], 0.016, 0.008) for x in (0.15, 0.35, 0.55) for side in (-1, 1))
    sheet.glaze(put(stroke([0, 0.92], 0.028, 0.01) + joined(veins)), deep * 0.6)


def _blackberry(sheet: Sheet, hue: Palette, put: Pose, ripe: bool) -> None:
    """It hangs from the origin."""
    colour = hue.night * 0.7 + hue.violet * 0.7 if ripe else hue.red * 1.1
    rows = ((0.3, 3), (0.68, 4), (1.06, 3), (1.4, 2))
    beads = [complex(0.42 * (k - (count - 1) / 2), y) for y, count in rows for k in range(count)]
    sheet.paint(put(joined(disc(bead, 0.27) for bead in beads)), colour * 1.2)
    sheet.lift(put(joined(disc(bead, 0.18) for bead in beads)), 0.4)
    sheet.lift(put(joined(disc(bead - 0.06 - 0.07j, 0.055) for bead in beads)), 0.9)
    sheet.paint(put(joined(leaf(0, polar(0.6, turn), 0.36) for turn in (-0.2, 0.6, 2.5, 3.3))), hue.pine)


def _mouse(sheet: Sheet, hue: Palette, put: Pose) -> None:
    """It sits up, and holds a berry."""
    coat, skin = hue.earth * 0.55 + hue.amber * 0.25, hue.rose * 0.75
    tail = stroke([0.4 - 0.15j, 0.9 - 0.2j, 1.2 - 0.6j, 1.05 - 1j, 1.2 - 1.3j], 0.08, 0.05, 0.02)
    sheet.paint(put(tail), skin + hue.earth * 0.2)
    body = put(symmetric(-1.2j, 0.36 - 1j, 0.56 - 0.45j, 0.42 - 0.06j, 0))
    sheet.paint(body, coat, coat * 1.25)
    sheet.lift(put(disc(-0.45j, 0.32, 1.2)), 0.85, 5)
    sheet.paint(put(paired(disc(0.28 - 0.02j, 0.17, 0.4))), skin)
    _blackberry(sheet, hue, Pose(put.point(-0.76j), put.size * 0.3), ripe=True)
    sheet.paint(put(paired(stroke([0.42 - 0.74j, 0.38 - 0.54j, 0.25 - 0.5j], 0.16, 0.11))), coat * 1.2)
    sheet.paint(put(paired(disc(0.22 - 0.5j, 0.062))), skin)
    head = Pose(put.point(-1.22j), put.size * 0.48, -0.12)
    sheet.paint(head(paired(disc(0.82 - 0.72j, 0.56))), coat * 1.1)
    sheet.paint(head(paired(disc(0.82 - 0.7j, 0.39))), skin, skin * 0.6)
    sheet.paint(head(symmetric(-0.74j, 0.6 - 0.52j, 0.84 + 0.05j, 0.5 + 0.56j, 0.82j)), coat * 1.1, coat * 0.8)
    sheet.lift(head(disc(0.52j, 0.38, 0.65)), 0.75, 4)
    sheet.paint(head(disc(0.6j, 0.12, 0.8)), skin * 1.8)
    whiskers = joined(stroke([0.24 + 0.55j, 1.3 + 1j * y], 0.022, 0.01) for y in (0.3, 0.55, 0.8))
    sheet.glaze(head(paired(whiskers)), hue.dark * 0.7)
    forest.eyes(sheet, hue, head, 0.12, -0.36 + 0.06j, 0.36 + 0.06j)


def woodpecker(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(), hue.sun * 0.5, hue.leaf * 0.6, hue.pine * 0.75 + hue.sea * 0.15, fade=down(0, 950))
    forest.trunks(sheet, rng, 6, 24, 1060, hue.pine * 0.25)
    forest.foliage(sheet, rng, -20j, 640 + 130j, 22, hue.amber * 0.6, hue.red * 0.4, hue.sun)
    edge = rng(622, 636)
    trunk = stroke([edge + 85 + 1060j, edge + 70 + 500j, edge + 80 - 60j], 160, 140, 125)
    sheet.paint(trunk, WATER, hue.sky * 0.14, hue.violet * 0.35, fade=Fade(edge, edge + 150))
    scars = (
        leaf(complex(edge + 72 + 85 * side, y + rng.about(18)), -side * rng(55, 115), rng(0.1, 0.22), 0.04, 0.6)
        for y, side in zip(steps(30, 980, 16), rng.in_turn((-1, 1)), strict=False)
    )
    sheet.glaze(joined(scars), hue.dark * 0.9, hue.earth * 0.6, within=trunk)
    put = Pose(complex(edge - 104, rng(450, 480)), rng(172, 180))
    sheet.lift(put(disc(0.9 - 1.1j, 0.3)), 0.95)
    sheet.paint(put(disc(0.92 - 1.08j, 0.22, 1.3)), hue.amber * 0.5, hue.earth * 0.6)
    sheet.glaze(put(disc(0.92 - 1.11j, 0.16, 1.3)), hue.dark * 1.3)
    sheet.glaze(
        put(
            joined(
                stroke([0.2 + 1j * y, 0.56 + 1j * y - 0.1j], 0.05)
                + stroke([0.58 + 1j * y - 0.2j, 0.6 + 1j * y + 0.02j], 0.04)
                for y in (0.18, 0.4)
            )
        ),
        hue.dark,
    )
    sheet.paint(
        put(joined(leaf(0.4j, tip, 0.2, 0, 0.9) for tip in (0.72 + 0.86j, 0.68 + 1.04j, 0.54 + 1.1j))), hue.dark * 1.2
    )
    body = put(
        blob(
            -0.5 - 0.85j,
            -0.38 - 1.2j,
            -0.08 - 1.28j,
            0.16 - 1.06j,
            0.14 - 0.7j,
            0.36 - 0.25j,
            0.38 + 0.3j,
            0.22 + 0.85j,
            -0.2 + 0.45j,
            -0.5 - 0.2j,
        )
    )
    sheet.paint(body, WATER, hue.amber * 0.2)
    sheet.paint(put(disc(0.25 + 0.66j, 0.32)), hue.red * 1.3, within=body, wet=3)
    nape = stroke([0.1 - 1.22j, -0.3 - 1.24j, -0.54 - 0.85j, -0.45 - 0.4j], 0.2, 0.26, 0.24)
    sheet.glaze(
        put(nape + stroke([0.14 - 0.95j, -0.1 - 0.8j, -0.4 - 0.74j], 0.05, 0.1, 0.08)), hue.dark * 1.2, within=body
    )
    sheet.paint(put(leaf(0.02 - 1.24j, -0.62 + 0.2j, 0.36, 0.2, 1.1)), hue.red * 1.4)
    wing = put(leaf(-0.36 - 0.68j, 0.3 + 1.62j, 0.38, 0.08, 0.85))
    sheet.paint(wing, hue.dark * 1.25, hue.night * 1.1)
    spots = (
        disc(complex(x + 0.2 * y, y - 0.3 * (x + 0.3)), 0.034)
        for y in (0.1, 0.28, 0.46)
        for x in steps(-0.44 + 0.14 * y, -0.12 - 0.16 * y, 3)
    )
    sheet.lift(put(leaf(-0.3 - 0.48j, 0.08 + 0.5j, 0.36, 0.06) + joined(spots)), 0.95)
    sheet.paint(put(polygon(0.12 - 1.13j, 0.62 - 1.06j, 0.12 - 0.97j)), hue.night * 0.75)
    forest.eyes(sheet, hue, put, 0.052, -0.08 - 1.02j)
    chips = (
        leaf(put.point(0.5 - 1.15j + polar(rng(0.25, 0.5), turn)), polar(20, turn), 0.4) for turn in (-1.9, -1.45, 1.7)
    )
    sheet.glaze(joined(chips), hue.earth)
    forest.foliage(sheet, rng, 930j, 640 + 1000j, 16, hue.pine * 0.6, hue.amber * 0.6)
    return NumeralSpot(225 + 630j, 490)


def frog(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    sheet.glaze(band(bottom=720), hue.sea * 0.3, hue.sun * 0.12, hue.leaf * 0.4, fade=down(0, 640))
    props.grass(sheet, hue, rng, 670, 230, 26)
    props.water(sheet, hue, rng, 640, hue.sea * 0.3)
    for x, top in ((590, 190), (665, 110), (725, 260)):
        foot, head = x + 20 + 740j, rng.near(complex(x, top), 14)
        blades = joined(leaf(foot, polar(rng(330, 460), -pi / 2 + lean), 0.05, lean * 0.3) for lean in (-0.2, 0.14))
        sheet.glaze(stroke([foot, head - 55j], 9, 3) + blades, hue.pine * 0.8, hue.leaf)
        sheet.paint(stroke([head, head + 4 + 115j], 32, 36, 32), hue.earth * 1.4, hue.earth)
    put = Pose(rng.near(440 + 885j, 12), rng(178, 188))
    sheet.lift(put(stroke(0.08j + arc(0, 1.72).real + 0.24j * arc(0, 1.72).imag, 0.025)), 0.6)
    pad = put(disc(0.02j, 1.45, 0.24))
    sheet.paint(pad, hue.pine * 1.2 + hue.sea * 0.5, hue.pine + hue.sea * 0.9)
    sheet.lift(
        put(
            joined(
                stroke([0, complex(1.3 * polar(1, a).real, 0.3 * polar(1, a).imag)], 0.014) for a in steps(0, tau, 13)
            )
        ),
        0.35,
    )
    green = hue.leaf * 0.8 + hue.sea * 0.16
    thigh = disc(0.68 - 0.34j, 0.42, 0.55, -1)
    toes = joined(
        stroke([0.62 - 0.02j, tip], 0.1, 0.05) + disc(tip, 0.05) for tip in (1.1 - 0.08j, 1.08 + 0.07j, 0.9 + 0.15j)
    )
    sheet.paint(put(paired(thigh + toes)), green * 1.25, green)
    body = symmetric(-1.36j, 0.45 - 1.32j, 0.72 - 1.02j, 0.52 - 0.72j, 0.58 - 0.35j, 0.36 - 0.02j, 0.02j)
    figure = put(body + paired(disc(0.37 - 1.36j, 0.22)))
    sheet.paint(figure, green * 0.75, green * 1.2, fade=around(put.point(-0.8j), put.size * 0.8))
    sheet.paint(put(disc(-0.4j, 0.33, 1.15)), hue.sun * 0.2, hue.sun * 0.5)
    fingers = joined(
        stroke([0.3 + 0.02j, tip], 0.08, 0.04) + disc(tip, 0.042) for tip in (0.12 + 0.14j, 0.3 + 0.2j, 0.48 + 0.14j)
    )
    sheet.paint(put(paired(stroke([0.44 - 0.55j, 0.42 - 0.25j, 0.3], 0.16, 0.12, 0.1) + fingers)), green)
    sheet.bleed(put(paired(disc(0.52 - 0.98j, 0.07))), hue.red * 0.6, spread=6, within=figure)
    smile = stroke([-0.44 - 1.04j, -0.22 - 0.92j, 0.22 - 0.92j, 0.44 - 1.04j], 0.014, 0.028, 0.014)
    sheet.glaze(put(smile + paired(disc(0.07 - 1.13j, 0.016))), hue.dark)
    sheet.paint(put(paired(disc(0.37 - 1.37j, 0.145))), hue.sun * 0.15, hue.sun * 0.5)
    forest.eyes(sheet, hue, put, 0.09, -0.35 - 1.37j, 0.35 - 1.37j)
    return NumeralSpot(250 + 305j, 480)
