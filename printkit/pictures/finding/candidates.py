"""Every four lines that could be the outline of a sheet, with what a walk round them shows."""

from typing import NamedTuple

import numpy as np

from printkit.geometry import Size
from printkit.pictures.finding.lines import Array, straight_lines
from printkit.pictures.finding.sides import FRAME, STEP, Walk, walks
from printkit.pictures.perspective import USUAL_FOCAL_LENGTH, focal_pixels

_LEAST_SIDE = 40
"""A twelfth of the picture. Anything smaller would print coarse."""
_LEAST_EDGE = 0.35
"""Of a side. A spiral, a thumb or a white check of the cloth may hide the rest."""
_LEAST_SHOWN = 0.8
_STEEP = 0.6
"""The cosine of the steepest view that anyone takes of a painting, and so of a corner as it may show."""
_SQUARE = 0.28
"""The cosine of a corner on the table, worked out for a photo that was cropped or taken with an unusual lens."""
_TURNED = 0.3
"""The sine of the most that a sheet is turned or skewed, if it fills the frame."""
_PAST = np.array([2, 10])[:, None, None]
"""Between these looks past a corner, a sheet's edge has ended. That of a shelf or a stripe goes on."""


class Outlines(NamedTuple):
    """Each array has a row for each outline, and in that the four sides, clockwise from the top."""

    lines: Array
    corners: Array
    """From the picture's middle."""
    seen: Array
    """The side is an edge in the picture, and not the frame."""
    walk: Walk
    runs_on: Array
    """For how many looks its edge goes on past the corners."""


def outlines_in(logs: Array) -> Outlines:
    lines, looks = walks(logs, straight_lines(logs))
    normals, offsets, ways = lines[:, :2], lines[:, 2], lines[:, 1::-1] * np.float32((-1, 1))
    cosine, sine = normals @ normals.T, ways @ normals.T
    # How far along the first line the second one crosses it, and at which look.
    crossing = (offsets[:, None] * cosine - offsets) / np.where(np.abs(sine) > 0.1, sine, 1)
    at = np.rint(crossing / STEP + looks.shape[2] / 2).clip(0, looks.shape[2]).astype(np.intp)
    sums = np.pad(looks.cumsum(axis=2), ((0, 0), (0, 0), (1, 0)))
    until = sums[:, np.arange(len(lines))[:, None], at]

    four = _rings(normals, (sine > 0) & (np.abs(cosine) < _STEEP), crossing, Walk(*until))
    four = four[_rectangular(lines[four], four >= FRAME, Size(*logs.shape[1::-1]))]
    before, after = np.roll(four, 1, axis=1), np.roll(four, -1, axis=1)
    shown, *counts = until[:, four, after] - until[:, four, before]
    past = (at[four, before] - _PAST, at[four, after] + _PAST)
    runs_on = sum(np.ptp(Walk(*sums).edge[four, places.clip(0, looks.shape[2])], axis=0) for places in past)
    corners = crossing[four, before][..., None] * ways[four] - normals[four] * offsets[four][..., None]
    return Outlines(lines[four], corners, four >= FRAME, Walk(shown, *counts / np.maximum(shown, 1)), runs_on)


def _rings(normals: Array, follows: Array, crossing: Array, until: Walk) -> Array:
    """Rows of four lines, each of which shows an edge between the one before and the one after."""
    before, line = np.nonzero(follows)
    pair, after = np.nonzero(follows[line] & (crossing[line] - crossing[line, before][:, None] > _LEAST_SIDE))
    before, line = before[pair], line[pair]
    shown, edge = (counts[line, after] - counts[line, before] for counts in (until.shown, until.ragged))
    length = (crossing[line, after] - crossing[line, before]) / STEP
    good = (line < FRAME) | (edge > _LEAST_EDGE * np.maximum(shown, _LEAST_SHOWN * length))
    before, line, after = before[good], line[good], after[good]
    afters, lines, befores = np.zeros((3, *[len(normals)] * 3), bool)
    afters[before, line, after] = lines[before, after, line] = befores[line, after, before] = True
    # Each ring once, from the side that faces most upwards.
    first = normals[line, 1] <= np.minimum(normals[before, 1], normals[after, 1])
    left, top, right = before[first], line[first], after[first]
    three, bottom = np.nonzero(afters[top, right] & lines[right, left] & befores[left, top])
    return np.stack([top[three], right[three], bottom, left[three]], axis=1)


def _rectangular(lines: Array, seen: Array, page: Size) -> Array:
    """Whether a camera could see a rectangle so. Opposite sides meet where their direction on the table points to."""
    planes = lines / np.float32((1, 1, focal_pixels(page, USUAL_FOCAL_LENGTH)))
    across, down = (np.cross(planes[:, side], planes[:, side + 2]) for side in (0, 1))
    across, down = (way / np.linalg.norm(way, axis=1, keepdims=True) for way in (across, down))
    whole = (np.abs((across * down).sum(axis=1)) < _SQUARE) & (np.abs(np.cross(across, down)[:, 2]) > _STEEP)
    count, normals = seen.sum(axis=1), lines[..., :2]
    upright = (np.abs(normals).min(axis=2) < _TURNED).all(axis=1)
    skew = np.abs((normals * np.roll(normals, 1, axis=1)).sum(axis=2)) * (seen & np.roll(seen, 1, axis=1))
    return np.where(count == 4, whole, (count > 0) & (upright | (count == 3)) & (skew < _TURNED).all(axis=1))
