"""Paints the numeral over the finished motif, stroke by stroke."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from printkit.art.watercolour.digits import BrushPath, Digit
from printkit.art.watercolour.palettes import pigments
from printkit.art.watercolour.paper import Field, blurred, ramp
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import HEIGHT, WIDTH, distances
from printkit.art.watercolour.shapes import stroke as brush_line
from printkit.art.watercolour.sheet import Sheet, Window
from printkit.games.ziffer.paint.strokes import Stroke, length
from printkit.rules.ziffer import Card

# Each card's own colour, between the two neighbours that mingle with it.
COLOURS = {
    Card.TEN: "F8BE1E E39B12 E27E16",
    Card.SIX: "E4503F C42D4C AC2468",
    Card.FOUR: "2E8CCE 2660B0 4050AC",
    Card.TWO: "5CB04C 1F8F6A 12848A",
}
_HALO = 56


@dataclass(frozen=True)
class Trace:
    """For each pixel near the numeral: how deep inside it lies, how far along the brush's way, and how far aside."""

    window: Window
    depth: Field
    along: Field
    aside: Field
    straight: Field
    """1 along most of the way, and 0 near a corner."""


def paint_numeral(sheet: Sheet, digits: list[Digit], strokes: list[Stroke], rng: Rng) -> None:
    trace = _trace(digits)
    paper = sheet.paper
    depth = trace.depth + 1.3 * paper.swell[trace.window] + 0.7 * paper.fray[trace.window]
    # Bare paper all round the numeral sets it off from any ground, even one of its own colour.
    sheet.clear(trace.window, 0.3 * ramp(depth + 3 * paper.cutting(paper.fray, depth), 10 - _HALO, 4))
    rim = 7.5 + 1.7 * paper.cutting(paper.swell, depth) + 1.3 * paper.cutting(paper.fray, depth)
    sheet.clear(trace.window, ramp(depth + rim + 0.7 * paper.tooth[trace.window], -1, 1))
    bristles = _bristles(trace, rng)
    joint = length(digits[0])
    for stroke in strokes:
        inside = (depth > -4.5) & _belongs(trace, stroke, joint, bristles)
        _wash(sheet, trace, inside, stroke, bristles, rng)
        if stroke.tie:
            sheet.glaze(brush_line(stroke.tie, 9, 5, 9), pigments(COLOURS[stroke.card])[1] * 0.7)


def _trace(digits: list[Digit]) -> Trace:
    whole = Trace(np.s_[:, :], *np.full((4, HEIGHT, WIDTH), -99, np.float32))
    start = 0.0
    for shape in digits:
        # A hair short at each end, so that no pixel of one digit counts as the other's.
        marks = start + np.clip(distances(shape.path.spine), 0.01, length(shape) - 0.01)
        _follow(whole, shape.path, marks)
        for spur in shape.spurs:
            root = marks[np.argmin(np.abs(shape.path.spine - spur.spine[0]))]
            _follow(whole, spur, np.full(len(spur.spine), root))
        start += length(shape)
    rows, columns = np.nonzero(whole.depth > -_HALO)
    window = slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)
    return Trace(window, whole.depth[window], whole.along[window], whole.aside[window], whole.straight[window])


def _follow(trace: Trace, path: BrushPath, marks: Field) -> None:
    """Each pixel goes to the point of the path under whose brush it lies deepest."""
    places = np.arange(WIDTH, dtype=np.float32) + 1j * np.arange(HEIGHT, dtype=np.float32)[:, None]
    headings = np.exp(-1j * np.angle(np.gradient(path.spine)))
    turning = np.convolve(np.abs(np.angle(headings / np.append(headings[0], headings[:-1]))), np.ones(19), "same")
    straightness = np.clip(2 - 2 * turning, 0, 1) * (marks[0] < marks[-1])
    for point, radius, heading, mark, straight in zip(
        path.spine, path.radius, headings, marks, straightness, strict=True
    ):
        x, y, reach = int(point.real), int(point.imag), int(radius) + _HALO
        near = np.s_[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]
        offset = (places[near] - complex(point)) * complex(heading)
        depth = float(radius) - np.abs(offset)
        along = np.clip(float(mark) + straight * np.clip(offset.real, -2, 2), marks[0], marks[-1])
        deeper = depth > trace.depth[near]
        trace.depth[near][deeper] = depth[deeper]
        trace.along[near][deeper] = along[deeper]
        trace.aside[near][deeper] = offset.imag[deeper] / radius
        trace.straight[near][deeper] = straight


def _bristles(trace: Trace, rng: Rng) -> Field:
    """Streaks that follow the brush."""
    hairs = np.linspace(-1.2, 1.2, 22)
    one, other = (np.interp(trace.aside, hairs, [rng.about(1) for _ in hairs]) for _ in range(2))
    return np.asarray(one * np.sin(trace.along / 70) + other * np.cos(trace.along / 70), np.float32)


def _belongs(trace: Trace, stroke: Stroke, joint: float, bristles: Field) -> Field:
    """A stroke begins with the round of the brush, a little askew. It ends with its digit if it is the last there."""
    aside = np.clip(trace.aside, -1, 1)
    bowed = trace.along + trace.straight * (13 * (0.4 - aside**2) + 6 * aside + 1.2 * bristles)
    total = float(trace.along.max())
    begun = trace.along >= stroke.start if min(stroke.start, abs(stroke.start - joint)) < 1 else bowed >= stroke.start
    going = trace.along <= stroke.end if min(total - stroke.end, abs(stroke.end - joint)) < 1 else bowed < stroke.end
    return np.asarray(begun & going)


def _wash(sheet: Sheet, trace: Trace, inside: Field, stroke: Stroke, bristles: Field, rng: Rng) -> None:
    mask = Image.fromarray(inside.astype(np.uint8) * 255)
    tooth = sheet.paper.tooth[trace.window]
    cover = ramp(blurred(mask, 4.4) + 0.025 * tooth, 0.77, 0.87)
    rim = 1 - blurred(Image.fromarray((cover * 255).astype(np.uint8)), 3.2)
    share = np.clip((trace.along - stroke.start) / (stroke.end - stroke.start), 0, 1)
    swell, puddles = (sheet.paper.cutting(sheet.paper.swell, cover) for _ in range(2))
    fray = sheet.paper.cutting(sheet.paper.fray, cover)
    # The brush is full as it lands, runs thin, and leaves a puddle as it lifts.
    load = 1.02 - 0.3 * np.sin(np.pi * share**1.4) + 0.04 * bristles + 0.05 * fray + 0.03 * tooth
    second_pass = ramp(trace.aside + 0.55 * puddles + 0.12 * fray + 0.1 * bristles, 0.25, 0.31)
    load += second_pass * (0.1 + 0.16 * ramp(trace.aside + 0.55 * puddles, 0.8, 0.2))
    skipped = ramp(bristles + 0.42 * tooth + 0.5 * swell, 1.45, 1.7) * ramp(trace.depth, 4, 12)
    mingling = 0.5 + rng.pick((-0.6, 0.6)) * (share - 0.5) + 0.17 * swell + 0.05 * fray
    sheet.soak(
        trace.window, cover * (load + 1.15 * rim) * (1 - 0.8 * skipped), pigments(COLOURS[stroke.card]), mingling
    )
