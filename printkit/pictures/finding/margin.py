"""Finds all that is painted or written on a straightened sheet, and the calm margin around it."""

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Rect
from printkit.pictures.finding.outlines import Array
from printkit.pictures.paper import Paper

_MARGIN = 0.045
"""Of the painting's longer side."""
_MOST_OBLONG = 2.2
_OFF_CENTRE = 0.12
_UPRIGHT = 0.8
"""A painting that is narrower than this for its height gets no larger on an upright card."""
_WASH, _STROKE = 0.04, 0.07
"""By how much a wash is darker than bare paper at the least, and a thin stroke darker than what is around it."""
_SPECK = 2.2e-5
"""Marks that hold less ink than this share of the sheet in black, all alone, are dust."""
_FRINGE = 0.02
"""How deep the table may show through a deckled edge, as a share of the sheet."""
_WORD = 0.04
"""The least length of a signature, as a share of the sheet."""
_BLACK = 0.35
_PUNCHED, _HELD, _BINDING = 0.055, 0.1, 0.14
"""How far in from its edge a sheet is punched, is handled, and is bound with a spiral."""


def painted_part(sheet: Image.Image, paper: Paper) -> Rect | None:
    """The paint with its margin, as fractions of the sheet. None if the sheet is blank."""
    through = np.asarray(sheet, np.float32) / cv2.resize(np.ascontiguousarray(paper.colour, np.float32), sheet.size)
    red, green, blue = cv2.split(through)
    # How much of the paper's light each pixel swallows, in the channel where that is most.
    depth = 1 - cv2.min(cv2.min(red, green), blue)
    near = cv2.blur(depth, (5, 5))
    grain = float(np.median(np.abs(depth[::4, ::4] - near[::4, ::4])))
    strokes = depth - cv2.blur(depth, (15, 15)) > max(_STROKE, 8 * grain)
    marks = (strokes | (near > max(_WASH, 3 * grain))).astype(np.uint8)
    room = _without_binding(marks)
    holes = _holes(cv2.max(cv2.max(red, green), blue) < _BLACK)
    for hole in holes:
        marks[max(0, int(hole.y)) : int(hole.bottom), max(0, int(hole.x)) : int(hole.right)] = 0
    marks, slivers = _without_slivers(marks, room)
    paint = _around_paint(marks, strokes, depth, 1 - red, holes)
    if paint is None:
        return None
    x, y, width, height = _with_margin(paint, depth).intersection(_clear_of(slivers + holes, room, paint))
    return Rect(x / sheet.width, y / sheet.height, width / sheet.width, height / sheet.height)


def _holes(black: Array) -> list[Rect]:
    """Solid black spots close to the edge: punched holes and torn corners, through which the table shows."""
    (height, width), holes = black.shape, []
    for spot in cv2.findContours(black.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, across, down = cv2.boundingRect(spot)
        near = min(x + across, y + down, width - x, height - y) < _PUNCHED * max(black.shape)
        compact = max(3, 0.5 * max(across, down)) < min(across, down)
        if near and compact and black[y : y + down, x : x + across].mean() > 0.5:
            holes.append(Rect(x, y, across, down).inset(-4))
    return holes


def _without_slivers(marks: Array, room: Rect) -> tuple[Array, list[Rect]]:
    """The marks within `room`, and apart from them the boxes of what shows of the table along its edge."""
    within = np.zeros_like(marks)
    within[int(room.y) : int(room.bottom), int(room.x) : int(room.right)] = 1
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.min(marks, within))
    x, y, across, down = stats[:, :4].T
    gaps = np.array([x - room.x, y - room.y, room.right - x - across, room.bottom - y - down])
    reach = gaps + np.array([across, down, across, down])
    fringe = _FRINGE * max(marks.shape)
    at_edge = (reach < np.where(gaps < 2, fringe, fringe / 2)).any(axis=0)
    at_edge[0] = True
    return (~at_edge).astype(np.uint8).take(labels), [Rect(*map(float, box[:4])) for box in stats[at_edge][1:]]


def _clear_of(slivers: list[Rect], room: Rect, paint: Rect) -> Rect:
    """Each sliver is cut off from the side where that costs least, but never at the cost of paint."""
    left, top, right, bottom = room.x, room.y, room.right, room.bottom
    for box in (sliver.inset(-2) for sliver in slivers):
        costs = [box.right - room.x, box.bottom - room.y, room.right - box.x, room.bottom - box.y]
        spare = [paint.x - room.x, paint.y - room.y, room.right - paint.right, room.bottom - paint.bottom]
        allowed = [(cost, side) for side, cost in enumerate(costs) if cost <= min(spare[side], 4 * min(costs))]
        match min(allowed)[1] if allowed else costs.index(min(costs)):
            case 0:
                left = max(left, box.right)
            case 1:
                top = max(top, box.bottom)
            case 2:
                right = min(right, box.x)
            case _:
                bottom = min(bottom, box.y)
    return Rect.around([(left, top), (right, bottom), *paint.intersection(room).corners])


def _around_paint(marks: Array, strokes: Array, depth: Array, red_depth: Array, holes: list[Rect]) -> Rect | None:
    """Around all groups of marks, but for dust and for the stains of age."""
    height, width = marks.shape
    # The strokes of a signature count together.
    count, groups, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(marks, np.ones((7, 7), np.uint8)))
    marked = np.flatnonzero(marks > 0)
    group = groups.ravel()[marked]
    size, stroked, ink, red_ink = (
        np.bincount(group, weights, count) / marks.size
        for weights in (None, strokes.ravel()[marked], depth.ravel()[marked], red_depth.ravel()[marked])
    )
    x, y, across, down = stats[:, :4].T
    reach = np.min([x + across, y + down, width - x, height - y], axis=0) / max(width, height)
    # Stains are small, faint and brown, and they gather where a sheet is held. Pencil is grey, and ink is dark.
    stain = (reach < _HELD) & (size < 0.004) & (ink < 0.15 * size) & (red_ink < 0.55 * ink)
    # A name in sepia is faint and brown too, but it is a run of thin strokes, clear of the edge.
    gap = np.min([x, y, width - x - across, height - y - down], axis=0) / max(width, height)
    stain &= ~((stroked > 0.25 * size) & (np.maximum(across, down) > _WORD * max(width, height)) & (gap > _FRINGE))
    # Paper is rubbed grey where it has torn.
    for hole in holes:
        beside = (x < hole.right) & (hole.x < x + across) & (y < hole.bottom) & (hole.y < y + down)
        stain |= beside & (gap == 0) & (size < 0.006) & (ink < 0.2 * size)
    kept = stats[(ink > np.where(reach < 2 * _FRINGE, 3 * _SPECK, _SPECK)) & ~stain]
    corners = [corner for box in kept for corner in Rect(*map(float, box[:4])).inset(2).corners]
    return Rect.around(corners) if corners else None


def _with_margin(paint: Rect, depth: Array) -> Rect:
    margin = _MARGIN * max(paint.size)
    # A stem or a horizon does not become a sliver.
    across, down = (max(margin, (max(paint.size) / _MOST_OBLONG - side) / 2) for side in paint.size)
    frame = paint.inset(-across, -down)
    left, top = max(0, int(paint.x)), max(0, int(paint.y))
    weights = np.maximum(depth[top : int(paint.bottom), left : int(paint.right)] - _STROKE, 0)
    spare = max(0, _UPRIGHT * frame.height - frame.width)
    x, width = _balanced(frame.x - left, frame.width, weights.sum(axis=0), spare)
    y, height = _balanced(frame.y - top, frame.height, weights.sum(axis=1), 0)
    return Rect(x + left, y + top, width, height)


def _balanced(start: float, length: float, weights: Array, spare: float) -> tuple[float, float]:
    """Longer on one side, where a signature or a smudge at the other pushes the motif off the middle.

    What the card has to `spare` is used freely. Beyond that, a little imbalance is better than a smaller painting.
    """
    sums = weights.cumsum()
    if not sums[-1]:
        return start, length
    lack = 2 * float(np.searchsorted(sums, (0.02 * sums[-1], 0.98 * sums[-1])).mean() - start) - length
    more = max(min(abs(lack), spare), abs(lack) - _OFF_CENTRE * length)
    return start - more * (lack < 0), length + more


def _without_binding(marks: Array) -> Rect:
    """The sheet, less the row of holes or wire along one side of a spiral pad."""
    left, top, right, bottom = map(_binding, (marks.T, marks, marks.T[::-1], marks[::-1]))
    return Rect(left, top, marks.shape[1] - left - right, marks.shape[0] - top - bottom)


def _binding(marks: Array) -> int:
    """How many of the first rows hold nothing but a long row of evenly spaced marks."""
    rows = marks[: round(_BINDING * max(marks.shape))].astype(np.int8)
    starts = np.diff(rows, axis=1) > 0
    regular = [index for index in np.flatnonzero(starts.sum(axis=1) >= 8) if _evenly_spaced(starts[index])]
    if len(regular) < 3:
        return 0
    # Bare paper follows, and nothing but the binding comes before. A fence in a painting has neither.
    filled = rows.mean(axis=1)
    after = np.flatnonzero(filled[regular[-1] :] < 0.02)
    strangers = np.setdiff1d(np.flatnonzero(filled[: regular[0]] > 0.02), range(regular[0] - 6, regular[0]))
    if not len(after) or after[0] > 10 or (strangers > _FRINGE * max(marks.shape)).any():
        return 0
    return int(regular[-1] + after[0] + 2)


def _evenly_spaced(starts: Array) -> bool:
    places = np.flatnonzero(starts)
    gaps = np.diff(places)
    usual = np.median(gaps)
    return bool(np.ptp(places) > 0.7 * len(starts) and (np.abs(gaps - usual) <= 1 + 0.12 * usual).mean() > 0.8)
