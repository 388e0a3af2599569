"""Skies, and what is in them."""

from printkit.art.watercolour.palettes import Palette, Pigment
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import Room
from printkit.art.watercolour.shapes import (
    WIDTH,
    Pose,
    Shape,
    arc,
    band,
    between,
    disc,
    joined,
    polar,
    star,
    steps,
    stroke,
)
from printkit.art.watercolour.sheet import Sheet, down


def any_sky(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    """A sky at some time of day, with its lights and clouds where there is room for them."""
    rng.pick((_fair, _fair, _cloudy, _cloudy, _sunset, _starry))(sheet, hue, rng, room, horizon)


def daylight(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    """For what nobody does at night."""
    rng.pick((_fair, _cloudy, _sunset))(sheet, hue, rng, room, horizon)


def _fair(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    day_sky(sheet, hue, rng, horizon)
    radius = rng(48, 72)
    sun(sheet, hue, room.find(radius, bottom=horizon / 2), radius)
    cloud(sheet, hue, rng, room.find(70, bottom=horizon - 80) + 30j, rng(200, 280))


def _cloudy(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    sheet.glaze(band(bottom=horizon + 80), hue.sky * 0.9, hue.sky * 0.5, hue.sky * 0.14, fade=down(0, horizon))
    flock = room.find(75, bottom=horizon * 0.7)
    for width in (340, 250, 170):
        cloud(sheet, hue, rng, room.find(width / 4, bottom=horizon - 40) + 30j, width)
    birds(sheet, hue, rng, flock)


def _sunset(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    sunset_sky(sheet, hue, rng, horizon)
    radius = rng(55, 80)
    sun(sheet, hue, room.find(radius, horizon * 0.3, horizon - 40), radius)
    birds(sheet, hue, rng, room.find(75, bottom=horizon * 0.7))


def _starry(sheet: Sheet, hue: Palette, rng: Rng, room: Room, horizon: float) -> None:
    night_sky(sheet, hue, rng, horizon, hue.rose * 0.5)
    crescent(sheet, hue, rng, room.find(65, bottom=horizon / 2), rng(52, 70))
    stars(sheet, hue, rng, horizon * 0.8, room, 5)


def sunset_sky(sheet: Sheet, hue: Palette, rng: Rng, horizon: float) -> None:
    top = rng.pick((hue.rose * 0.8, hue.violet * 0.6))
    grades = top, hue.rose * 0.35 + hue.amber * 0.2, hue.sun * 0.55
    sheet.glaze(band(bottom=horizon + 80), *grades, fade=down(0, horizon))
    streaks = (disc(p, rng(110, 200), 0.08) for p in rng.scatter(7, 80j, WIDTH + 0.85j * horizon, 120))
    sheet.glaze(joined(streaks), hue.rose * 0.4, hue.amber * 0.25, wet=8)


def crescent(sheet: Sheet, hue: Palette, rng: Rng, centre: complex, radius: float) -> None:
    shine(sheet, centre, radius * 1.3, hue.sun * 0.05, 0.4)
    put = Pose(centre, radius, rng(0.2, 0.6))
    sheet.paint(put(between(arc(0, 1, -2, 2), arc(-0.5, 0.91, -1.48, 1.48))), hue.sun * 0.5, hue.sun * 0.9)


def day_sky(sheet: Sheet, hue: Palette, rng: Rng, horizon: float, strength: float = 1) -> None:
    sheet.glaze(band(bottom=horizon + 80), *(p * strength for p in rng.pick(hue.skies)), fade=down(40, horizon))
    wisps = [disc(p, rng(120, 240), rng(0.1, 0.2), -0.1) for p in rng.scatter(4, 60j, WIDTH + 0.8j * horizon, 180)]
    sheet.lift(joined(wisps), 0.6, spread=16)


def night_sky(sheet: Sheet, hue: Palette, rng: Rng, horizon: float, glow: Pigment) -> None:
    grades = hue.night * 0.95, hue.night * 0.62 + hue.sky * 0.2, hue.night * 0.2 + hue.violet * 0.55, glow
    sheet.glaze(band(bottom=horizon + 80), *grades, fade=down(0, horizon))
    for pigment in (hue.violet * 0.4, hue.sea * 0.4):
        spots = rng.scatter(3, 0, WIDTH + 0.6j * horizon, 200)
        sheet.bleed(joined(disc(p, rng(90, 170), 0.5, -0.4) for p in spots), pigment, spread=30)


def stars(sheet: Sheet, hue: Palette, rng: Rng, bottom: float, room: Room, bright: int) -> None:
    """Specks everywhere, and a few bright stars where there is room."""
    sheet.lift(joined(disc(p, rng(1.2, 3.4)) for p in rng.scatter(110, 30 + 30j, complex(750, bottom))), 0.9)
    for point in [room.find(24, bottom=bottom * 0.85) for _ in range(bright)]:
        sheet.lift(disc(point, 18), 0.4, spread=10)
        sheet.paint(star(point, rng(11, 21), rng.pick((4, 5)), 0.4, rng.about(0.4)), hue.sun * 0.6)


def shine(sheet: Sheet, centre: complex, radius: float, pigment: Pigment, amount: float = 0.8) -> None:
    """The glow around something bright."""
    sheet.lift(disc(centre, radius), amount, spread=radius * 0.4)
    sheet.bleed(disc(centre, radius * 0.9), pigment, spread=radius * 0.35)


def sun(sheet: Sheet, hue: Palette, centre: complex, radius: float) -> None:
    shine(sheet, centre, radius * 1.9, hue.sun * 0.16 + hue.amber * 0.1, 1)
    sheet.paint(
        disc(centre, radius), hue.sun * 0.9, hue.amber * 0.9, fade=down(centre.imag - radius, centre.imag + radius)
    )


def moon(sheet: Sheet, hue: Palette, rng: Rng, centre: complex, radius: float) -> None:
    shine(sheet, centre, radius * 1.15, hue.sky * 0.1, 0.55)
    sheet.paint(disc(centre, radius), hue.sun * 0.08, hue.sun * 0.32)
    seas = [disc(centre + polar(radius * rng(0.35, 0.7), a), radius * rng(0.08, 0.2)) for a in steps(0, 4, 5)]
    sheet.glaze(joined(seas), hue.amber * 0.14, hue.violet * 0.1, wet=radius / 20)


def cloud(sheet: Sheet, hue: Palette, rng: Rng, foot: complex, width: float) -> None:
    """Crisp where the light falls on it, and melting into the sky below."""
    puffs: Shape = []
    for t in steps(-0.4, 0.4, 9):
        radius = width * (0.16 - 0.2 * abs(t)) * rng(0.7, 1.2)
        puffs += disc(foot + width * t - 1j * radius * rng(0.5, 1.3), radius, 0.85)
    sheet.lift(puffs, 0.9)
    sheet.lift(disc(foot - 0.01j * width, width * 0.52, 0.13), 0.95, spread=width * 0.035)
    hollows = joined(disc(foot + width * complex(t, rng(-0.07, 0)), width * 0.12, 0.4) for t in steps(-0.25, 0.3, 4))
    sheet.bleed(hollows, hue.violet * 0.22, hue.sky * 0.3, spread=width * 0.03)


def birds(sheet: Sheet, hue: Palette, rng: Rng, centre: complex, size: float = 24) -> None:
    for point in rng.scatter(3, centre - 62 - 50j, centre + 62 + 50j, 2.2 * size):
        put, flap = Pose(point, size * rng(0.7, 1.15), rng.about(0.35)), rng(0.2, 0.6)
        wings = joined(stroke([0, 0.4 * side - 0.4j, side - flap * 1j], 0.2, 0.18, 0.04) for side in (-1, 1))
        sheet.glaze(put(wings), hue.dark * 0.7)
