"""Plants and small creatures, seen from close by."""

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
    blob,
    curve,
    disc,
    joined,
    leaf,
    polar,
    steps,
    stroke,
    walk,
)
from printkit.art.watercolour.sheet import Fade, Sheet, around, down
from printkit.golden import GOLDEN_ANGLE


def poppies(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(rng.near(255 + 330j, 12), 500))
    top = rng.pick((hue.sky * 0.5, hue.sea * 0.35, hue.violet * 0.3))
    sheet.glaze(band(), top, top * 0.25, hue.sun * 0.3, hue.leaf * 0.7, fade=down(0, 1000))
    props.grass(sheet, hue, rng, 1000, 340, 26)
    heads = [Pose(room.find(r * 0.85, 150, 880), r, rng.about(0.5)) for r in (140, 120, 98, 82, 66, 50)]
    for bud in [room.find(26, 100, 800) for _ in range(3)]:
        neck = arc(bud + 22 - 26j, 22, 0, -pi)
        stem = np.append(curve(complex(bud.real + rng(20, 90), 1000), bud + 56 + 90j, neck[0]), neck)
        sheet.glaze(stroke(stem, 5, 3) + leaf(bud - 30j, -5 + 52j, 0.6), hue.pine * 0.6, hue.leaf)
    for put in heads:
        stem = curve(put.at, put.point(1.5j), complex(put.at.real + rng.about(70), 1150))
        sheet.glaze(stroke(stem, 7), hue.pine * 0.7)
    for point in [room.find(24, 620, 950) for _ in range(7)]:
        props.flower(sheet, hue, rng, point, rng(24, 34), rng.pick((hue.sky + hue.violet * 0.5, WATER)))
    for put in reversed(heads):
        _poppy(sheet, hue, rng, put)
    props.spatter(sheet, rng, hue.red * 0.7, 40 + 500j)
    return room.spot


def _poppy(sheet: Sheet, hue: Palette, rng: Rng, put: Pose) -> None:
    pale = hue.red * 0.55 + rng.pick((hue.amber, hue.rose)) * 0.25
    for angle, reach in ((-1.6, 1), (-2.75, 0.98), (-0.4, 0.98), (2.1, 0.72), (0.9, 0.76)):
        rim = [polar(reach * rng(0.92, 1.06) * (1 - 0.42 * a * a), angle + a) for a in steps(-0.85, 0.85, 9)]
        sheet.paint(put(blob(0, *rim)), hue.red * 1.6, hue.red * 1.1, pale, fade=around(put.at, put.size * reach))
        creases = joined(leaf(p * 0.15, p * rng(0.5, 0.8), 0.07, rng.about(0.04)) for p in rim[2:7])
        sheet.glaze(put(creases), hue.red * 0.3)
    sheet.bleed(put(disc(0, 0.22)), hue.night * 0.9, spread=put.size * 0.06)
    stamens = (disc(polar(rng(0.2, 0.33), a), 0.022) for a in steps(0, tau, 20))
    sheet.glaze(put(joined(stamens)), hue.dark)
    sheet.paint(put(disc(0, 0.1)), hue.leaf)


def fern(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """Fronds at nightfall, with fireflies."""
    sheet.glaze(
        band(),
        hue.sun * 0.35,
        hue.pine * 0.55 + hue.leaf * 0.3,
        hue.pine * 1.1 + hue.night * 0.4,
        fade=around(330 + 380j, 680),
    )
    for foot, angle in ((-20 + 420j, -0.9), (800 + 380j, -2.2), (200 + 1030j, -1.7), (640 + 1030j, -1.9)):
        sheet.glaze(_frond(_curl(foot, angle, 480, rng.about(1.2)), 85), hue.pine * 0.4, hue.sea * 0.4)
    fronds = ((720 + 1020j, -1.45, 880, -1.1), (20 + 1020j, -1.2, 430, 1.2), (560 + 1030j, -2.0, 520, -1.2))
    for foot, angle, reach, bend in fronds:
        stem = _curl(foot, angle + rng.about(0.08), reach * rng(0.9, 1.05), bend * rng(0.7, 1.1))
        fade = Fade(foot, complex(stem[-1]))
        sheet.paint(
            _frond(stem, 60 + reach * 0.1), hue.leaf * 0.9, hue.leaf * 0.55, hue.leaf * 0.3 + hue.sun * 0.4, fade=fade
        )
        sheet.glaze(stroke(stem, 7, 2), hue.pine * 0.7)
    crozier = _curl(rng(90, 130) + 1000j, -1.6, rng(520, 600), 13, tightness=7)
    sheet.paint(stroke(crozier, 13, 12, 15), hue.leaf, hue.leaf * 0.6 + hue.sun * 0.6)
    for point in rng.scatter(14, 50 + 50j, 730 + 900j, 140):
        skies.shine(sheet, point, rng(20, 32), hue.sun * 0.8, 1)
        sheet.paint(disc(point, 8), hue.sun * 0.25)
    return NumeralSpot(310 + 365j, 520)


def _curl(foot: complex, angle: float, reach: float, bend: float, tightness: float = 2) -> Line:
    """A stem that bends more and more towards its tip."""
    headings = angle + bend * np.linspace(0, 1, 120) ** tightness
    return np.asarray(foot + np.cumsum(np.exp(1j * headings)) * reach / 120, complex)


def _frond(stem: Line, breadth: float) -> Shape:
    shape = stroke(stem, 6, 2)
    for t, point, heading in walk(stem, int(breadth / 7.5), 0.12, 0.99):
        for side in (-1, 1):
            reach = polar(breadth * sin(pi * (0.22 + 0.75 * t)), heading + side * (1.35 - 0.5 * t))
            shape += leaf(point, reach, 0.1, -0.07 * side)
            for along in steps(0.08, 0.8, 7):
                root = point + reach * (along - 0.07j * side * sin(pi * along))
                shape += joined(leaf(root, reach * polar(0.22 - 0.13 * along, a), 0.55) for a in (-0.9, 0.9))
    return shape


def toadstools(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    shade = rng.pick((hue.violet, hue.pine, hue.amber, hue.sea))
    sheet.glaze(band(), shade * 0.5, hue.sun * 0.25, hue.leaf * 0.6, fade=down(0, 900))
    for strength, width in ((0.16, 30), (0.24, 56)):
        feet = rng.scatter(5, 860j, 780 + 861j, 120)
        trunks = joined(
            stroke([p, p - 500j + rng.about(20), p - 950j + rng.about(50)], width, width * 0.6) for p in feet
        )
        sheet.glaze(trunks, (shade + hue.violet * 0.4) * strength, wet=5)
    for x in steps(480, 780, 4):
        twig = curve(x + 40, x + 90j, x - rng(20, 70) + 1j * rng(160, 330))
        sheet.paint(props.sprig(twig, 6, 80), hue.leaf * 0.8, shade * 0.7)
    props.land(sheet, rng.ridge(850, 18), hue.leaf, hue.pine * 0.8)
    for place, size in ((590 + 925j, 235), (345 + 935j, 125), (130 + 915j, 88), (700 + 955j, 70)):
        put = Pose(rng.near(place, 14), size * rng(0.9, 1.08), rng.about(0.14))
        rounding = Fade(put.point(-0.15), put.point(0.2))
        sheet.paint(put(disc(-1.02j, 0.74, 0.17)), hue.earth * 0.5, hue.amber * 0.4)
        sheet.paint(
            put(stroke([-0.12j, 0.04 - 0.5j, -1j], 0.36, 0.25, 0.2)), hue.sun * 0.08, hue.earth * 0.35, fade=rounding
        )
        sheet.paint(put(blob(-0.11 - 0.8j, 0.14 - 0.8j, 0.22 - 0.62j, 0.02 - 0.65j, -0.18 - 0.62j)), hue.earth * 0.16)
        cap = put(blob(-0.78 - 1.06j, -0.55 - 1.45j, -1.68j, 0.55 - 1.45j, 0.78 - 1.06j, -1.08j))
        light = around(put.point(-0.25 - 1.6j), put.size)
        sheet.paint(cap, hue.amber * 0.9, hue.red * 1.1, hue.red * 1.4, fade=light)
        dots = (disc(p, rng(0.04, 0.085), 0.75) for p in rng.scatter(16, -0.7 - 1.62j, 0.7 - 1.16j, 0.21))
        sheet.paint(put(joined(dots)), hue.sun * 0.06, within=cap)
    props.grass(sheet, hue, rng, 975, 110)
    props.spatter(sheet, rng, hue.amber)
    return NumeralSpot(250 + 330j, 500)


def pond(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    """A swan among water lilies."""
    light = rng.pick((hue.sun, hue.rose, hue.leaf)) * 0.3
    sheet.glaze(band(), light, hue.sea * 0.55 + hue.sky * 0.15, hue.sea * 0.85 + hue.night * 0.2, fade=down(0, 950))
    props.ripples(sheet, rng, 120, 980, hue.sea * 0.3, 36)
    for x in steps(520, 770, 7):
        withy = curve(x - 30, x + rng.about(12) + 130j, x + rng.about(25) + 1j * rng(200, 150 + x * 0.4))
        sheet.glaze(props.sprig(withy, 11, 56, 0.24), hue.leaf * 0.9, hue.pine * 0.55)
    put = Pose(rng.near(535 + 830j, 10), rng(215, 230))
    rings = joined(stroke(disc(0.02j, r, 0.16)[0][:34], 0.004, 0.02, 0.004) for r in (0.85, 1.05))
    sheet.bleed(put(disc(0.08j, 0.7, 0.16)), hue.night * 0.3, spread=10)
    sheet.lift(put(rings), 0.75)
    _swan(sheet, hue, put)
    for place in (130 + 690j, 135 + 860j, 300 + 940j, 680 + 945j):
        pad = Pose(rng.near(place, 20), rng(75, 100))
        gap, rim = rng(0, tau), disc(0, 1)[0][2:-2]
        outline = np.append(rim * polar(1, gap), 0)
        sheet.paint(pad([outline.real + 0.4j * outline.imag]), hue.leaf, hue.pine * 0.7)
        for angle in (-1.3, 1.3, -0.85, 0.85, -0.42, 0.42, 0) if place.real < 400 else ():
            petal = leaf(0.1j, polar(0.85, UP + angle), 0.42, 0, 1.1)
            sheet.paint(pad(petal), hue.sun * 0.3, hue.rose * 0.4, hue.rose * 1.3, fade=around(pad.at, pad.size * 0.8))
    return NumeralSpot(235 + 305j, 480)


def _swan(sheet: Sheet, hue: Palette, put: Pose) -> None:
    shade = WATER, WATER, hue.violet * 0.2 + hue.sky * 0.2
    fade = down(put.point(-0.6j).imag, put.at.imag + 10)
    neck = curve(-0.45 - 0.14j, -0.52 - 0.38j, -0.34 - 0.72j, -0.33 - 0.98j, -0.48 - 1.06j, -0.6 - 0.95j)
    body = blob(
        -0.62 - 0.2j, -0.3 - 0.34j, 0.35 - 0.3j, 0.85 - 0.45j, 0.85 - 0.45j, 0.62 - 0.04j, 0.1 + 0.05j, -0.48 + 0.02j
    )
    sheet.paint(put(leaf(-0.58 - 0.97j, -0.22 + 0.2j, 0.36, 0, 0.6)), hue.amber + hue.red * 0.5)
    sheet.paint(put(body + stroke(neck, 0.3, 0.18, 0.13, 0.13, 0.17, 0.15)), *shade, fade=fade)
    for angle, reach in ((-0.8, 0.78), (-0.6, 0.9), (-0.42, 0.92), (-0.24, 0.8)):
        feather = put(leaf(-0.22 - 0.12j, polar(reach, angle), 0.3, 0.08, 1.1))
        sheet.paint(feather, WATER, shade[2] * 0.9, fade=Fade(put.point(-0.6j), put.point(0.25 - 0.05j)))
    sheet.glaze(put(disc(-0.53 - 1.01j, 0.02) + stroke([-0.655 - 0.95j, -0.6 - 0.885j], 0.026)), hue.dark * 1.2)


def dandelions(sheet: Sheet, hue: Palette, rng: Rng) -> NumeralSpot:
    room = Room(rng, NumeralSpot(complex(245, rng(360, 480)), 500))
    air = rng.pick((hue.sea, hue.violet, hue.sky + hue.night * 0.2))
    sheet.glaze(band(), air * 1.05, air * 0.85, hue.sea * 0.7, hue.leaf * 0.6 + hue.pine * 0.3, fade=down(0, 1000))
    props.grass(sheet, hue, rng, 990, 240, 22)
    clocks = [(room.find(radius, 200, 820), radius) for radius in (rng(140, 160), 105, 70)]
    for head, radius in sorted(clocks, key=lambda clock: clock[0].imag):
        sheet.paint(stroke([head, head + 14 + 200j, complex(head.real + rng.about(50), 1100)], 7, 10), hue.leaf * 0.7)
        sheet.lift(disc(head, radius * 0.95), 0.55, spread=radius * 0.1)
        reaches = (polar(radius * 0.88 * (k / 55) ** 0.35, k * GOLDEN_ANGLE) for k in range(4, 56))
        sheet.lift(joined(_parachute(head + reach * 0.15, reach * 0.85, radius * 0.17) for reach in reaches), 0.92)
        sheet.paint(disc(head, radius * 0.12), hue.earth * 0.7, hue.leaf)
    for _ in range(11):
        seed, reach = room.find(28, bottom=720) + 25j, polar(rng(38, 54), UP + rng(-0.7, 0.1))
        sheet.lift(_parachute(seed, reach, 27))
        sheet.paint(leaf(seed, -reach * 0.3, 0.4), hue.earth * 0.8)
    return room.spot


def _parachute(seed: complex, reach: complex, size: float) -> Shape:
    tip = seed + reach
    hairs = (stroke([tip, tip + reach / abs(reach) * polar(size, a)], 2.6, 1.6) for a in steps(-1.3, 1.3, 7))
    return stroke([seed, tip], 2.2) + joined(hairs)
