"""On the sea and under it."""

from math import sin, tau

from printkit.art.watercolour.motifs import props, skies
from printkit.art.watercolour.palettes import WATER, Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot, Room
from printkit.art.watercolour.shapes import (
    Line,
    Pose,
    Shape,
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
from printkit.art.watercolour.sheet import Fade, Sheet, around, down


def sails(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    horizon = rng(650, 710)
    room = Room(rng, NumeralSpot(240 + 320j, 490))
    room.take(570 + 560j, 220)
    room.take(560 + 340j, 70)
    skies.any_sky(sheet, hue, rng, room, horizon)
    props.water(sheet, hue, rng, horizon)
    cloths = rng.in_turn((hue.sun, hue.rose, hue.violet))
    for place, size in ((complex(330, horizon + 30), 75), (140 + 870j, 165)):
        _boat(sheet, hue, Pose(rng.near(place, 16), size, rng.about(0.08)), next(cloths))
    _boat(sheet, hue, Pose(rng.near(545 + 835j, 14), rng(410, 450), rng(-0.02, 0.07)), rng.pick((hue.red, hue.amber)))
    return room.spot


def _boat(sheet: Sheet, hue: Palette, put: Pose, cloth: Pigment) -> None:
    mirrored = (leaf(complex(-0.36 + 0.5 * y, y), 0.72 - y * 1.3, 0.05 + y * 0.1) for y in steps(0.1, 0.3, 5))
    sheet.glaze(put(joined(mirrored)), hue.night * 0.28)
    main = put(polygon(curve(0.015 - 1.08j, 0.26 - 0.65j, 0.42 - 0.14j), 0.015 - 0.12j))
    head = -0.02 - 0.98j
    jib = put(polygon(curve(head, -0.27 - 0.55j, -0.42 - 0.1j), curve(-0.04 - 0.14j, -0.06 - 0.55j, head)))
    sheet.paint(main, WATER, hue.amber * 0.16)
    stripes = joined(box(complex(0, y), complex(0.5, y + 0.1)) for y in steps(-0.9, -0.3, 4))
    sheet.glaze(put(stripes), cloth, cloth * 0.8, within=main)
    sheet.paint(jib, hue.sun * 0.15, cloth * 0.4 + hue.sun * 0.3)
    sheet.glaze(put(stroke([0, -1.17j], 0.018, 0.01)), hue.earth * 1.3)
    sheet.paint(put(leaf(-1.14j, 0.17, 0.35, 0.1, 0.5)), hue.red)
    hull = blob(-0.48 - 0.08j, -0.48 - 0.08j, -0.04j, 0.43 - 0.06j, 0.43 - 0.06j, 0.33 + 0.08j, -0.3 + 0.08j)
    sheet.paint(put(hull), hue.night * 0.9, hue.night * 0.5 + hue.sea * 0.4)
    sheet.lift(put(stroke([-0.41 - 0.04j, -0.005j, 0.39 - 0.025j], 0.012) + leaf(-0.45 + 0.085j, 0.95, 0.035)), 0.9)


def _deep(sheet: Sheet, hue: Palette, rng: Rng, *grades: Pigment) -> None:
    """Under water: shafts of light, and bubbles on their way up."""
    sheet.glaze(band(), *grades, fade=down(0, 1000))
    shafts = (polygon(x - 20, x + 25, x * 1.5 - 60 + 760j, x * 1.5 - 160 + 760j) for x in steps(rng(80, 180), 680, 4))
    sheet.lift(joined(shafts), 0.33, spread=14)
    bubbles = [(p, rng(5, 15)) for p in rng.scatter(26, 40 + 40j, 740 + 800j, 60)]
    sheet.paint(joined(disc(p, radius) for p, radius in bubbles), hue.sea * 0.2)


def _swaying(rng: Rng, root: complex, reach: complex, sway: float) -> Line:
    phase, turns = rng(0, tau), rng(7, 11)
    return curve(
        *(root + reach * t + sway * t**0.5 * sin(phase + turns * t) * 1j * reach / abs(reach) for t in steps(0, 1, 10))
    )


def _coral(rng: Rng, root: complex, reach: complex, forks: int) -> Shape:
    shape = stroke([root, rng.near(root + reach / 2, 5), root + reach], 8 + 3.5 * forks, 7 + 2.5 * forks)
    for turn in (-0.5, 0.5) if forks else ():
        shape += _coral(rng, root + reach, reach * polar(rng(0.65, 0.9), turn + rng.about(0.2)), forks - 1)
    return shape


def fish(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    _deep(sheet, hue, rng, hue.sea * 0.3, hue.sea * 0.65, hue.sea * 0.8 + hue.night * 0.2)
    props.land(sheet, rng.ridge(925, 16), hue.sun * 0.55, hue.amber * 0.6, depth=80)
    for x in (40, 85, 130, 660, 705, 745):
        weed = _swaying(rng, x + 980j, -1j * rng(240, 520), 20)
        sheet.glaze(stroke(weed, 12, 30, 22, 3), hue.pine * 0.6, hue.leaf)
    for x, pigment in zip(rng.shuffled((130, 390, 620)), (hue.red, hue.violet, hue.rose * 1.3), strict=True):
        sheet.paint(_coral(rng, x + rng.about(50) + 990j, -1j * rng(42, 66), 3), pigment, pigment * 0.7)
    room = Room.anywhere(rng)
    swimmers = [Pose(room.find(size, bottom=860), size * 0.92, rng.about(0.25), rng.chance()) for size in (185, 92, 74)]
    middle = room.find(90, bottom=800)
    shoal = (Pose(p, rng(20, 26), -0.2) for p in rng.scatter(12, middle - 110 - 80j, middle + 110 + 80j, 52))
    sheet.glaze(
        joined(put(leaf(-1, 1.7, 0.4) + polygon(0.5, 1.1 - 0.35j, 1.1 + 0.35j)) for put in shoal), hue.night * 0.45
    )
    scales = rng.in_turn(((hue.sun * 1.2, hue.amber * 1.2), (hue.rose, hue.violet), (hue.amber * 1.2, hue.red * 1.2)))
    for put in swimmers:
        _fish(sheet, hue, put, *next(scales))
    return room.spot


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


def jellyfish(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    _deep(sheet, hue, rng, hue.sea * 0.8, hue.night * 0.6 + hue.sea * 0.3, hue.night + hue.violet * 0.4)
    colours = rng.in_turn((hue.rose, hue.amber * 0.8, hue.rose * 0.6 + hue.violet * 0.4))
    room = Room.anywhere(rng)
    bells = [(room.take(complex(rng(580, 605), rng(220, 520)), 140), rng(125, 145))]
    room.take(bells[0][0] + 220j, 120)
    bells += [(room.find(size * 1.5, bottom=850) - 0.4j * size, size) for size in (66, 54, 38)]
    for place, size in reversed(bells):
        put, pigment = Pose(place, size, rng(-0.05, 0.2)), next(colours)
        skies.shine(sheet, put.point(-0.2j), size * 1.2, pigment * 0.2, 0.45)
        threads = joined(stroke(_swaying(rng, x, 1j * rng(2, 3.6), 0.12), 0.035, 0.012) for x in steps(-0.85, 0.85, 8))
        sheet.lift(put(threads), 0.75)
        for x in (-0.3, 0.3, 0):
            arm = _swaying(rng, x, 1j * rng(2, 3), 0.17)
            frills = joined(disc(rng.near(p, 0.04), 0.13 * (1.1 - t)) for t, p, _ in walk(arm, 26))
            sheet.paint(put(frills + stroke(arm, 0.16, 0.03)), pigment * 0.9, pigment * 0.3)
        bell = blob(-1, -0.8 - 0.6j, -0.95j, 0.8 - 0.6j, 1, 0.05j) + joined(
            disc(x + 0.02j, 0.15) for x in steps(-0.86, 0.86, 8)
        )
        sheet.paint(
            put(bell), pigment * 0.15, pigment * 0.6, pigment * 1.3, fade=around(put.point(-0.2 - 0.7j), size * 1.2)
        )
        ribs = joined(stroke([x * 0.2 - 0.85j, x * 0.75 - 0.5j, x], 0.01, 0.05) for x in steps(-0.74, 0.74, 5))
        sheet.glaze(put(ribs), pigment * 0.45)
    return room.spot


def whale(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    level = rng(640, 670)
    room = Room(rng, NumeralSpot(245 + 315j, 490))
    room.take(590 + 540j, 110)
    skies.any_sky(sheet, hue, rng, room, level)
    surface = curve(*(complex(x, level + 9 * (-1) ** i) for i, x in enumerate(steps(-40, 820, 16))))
    props.land(sheet, surface, hue.sea * 0.3, hue.sea * 0.55, hue.sea * 0.9, depth=330)
    put = Pose(complex(rng(400, 425), level + 135), rng(305, 325), rng.about(0.05), mirrored=True)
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
    freckles = joined(disc(p, rng(0.007, 0.018)) for p in rng.scatter(16, -0.55 - 0.36j, -0.12j, 0.06))
    sheet.lift(put(freckles + disc(-0.56 + 0.01j, 0.045)), 0.85)
    sheet.glaze(put(disc(-0.567 + 0.012j, 0.028)), hue.dark * 1.4)
    for reach in (-0.3, -0.17, 0.15, 0.3):
        top = -0.95 - 0.6 * (0.3 - abs(reach)) - rng(0, 0.08)
        jet = curve(
            -0.55 - 0.5j, -0.55 + reach * 0.15 - 0.8j, -0.55 + reach * 0.6 + top * 1j, -0.55 + reach + (top + 0.08) * 1j
        )
        drops = joined(disc(rng.near(complex(jet[-1]) + 0.12j, 0.07), rng(0.01, 0.024)) for _ in range(3))
        sheet.paint(put(stroke(jet, 0.01, 0.03, 0.065) + drops), hue.sea * 0.7, hue.sky * 0.5)
    props.ripples(sheet, rng, level + 20, 980, hue.sea * 0.25, 14)
    return room.spot
