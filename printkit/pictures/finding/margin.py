"""Finds all that is painted or written on a straightened sheet, and the calm margin around it."""

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Rect
from printkit.pictures.finding.outlines import Array
from printkit.pictures.paper import Paper

_MARGIN = 0.055
"""Of the painting's longer side."""
_MOST_OBLONG = 2.2
_WASH, _STROKE = 0.04, 0.07
"""By how much a wash is darker than bare paper at the least, and a thin stroke darker than what is around it."""
_SPECK = 2.2e-5
"""Marks that hold less ink than this share of the sheet in black, all alone, are dust."""
_FRINGE = 0.02
"""How deep the table may show through a deckled edge, as a share of the sheet."""
_BINDING = 0.14


def painted_part(sheet: Image.Image, paper: Paper) -> Rect | None:
    """The paint with its margin, as fractions of the sheet. None if the sheet is blank."""
    depth = _depth(sheet, paper)
    grain = float(np.median(np.abs(depth - cv2.blur(depth, (5, 5)))))
    strokes = depth - cv2.blur(depth, (15, 15)) > max(_STROKE, 8 * grain)
    marks = (strokes | (cv2.blur(depth, (5, 5)) > max(_WASH, 3 * grain))).astype(np.uint8)
    room = _without_binding(marks)
    left, top = int(room.x), int(room.y)
    part = slice(top, int(room.bottom)), slice(left, int(room.right))
    boxes = _boxes(marks[part], depth[part])
    if not boxes:
        return None
    paint = Rect.around((x + left, y + top) for box in boxes for x, y in box.corners)
    margin = _MARGIN * max(paint.size)
    # A stem or a horizon does not become a sliver.
    across, down = (max(margin, (max(paint.size) / _MOST_OBLONG - side) / 2) for side in paint.size)
    x, y, width, height = paint.inset(-across, -down).intersection(room)
    return Rect(x / sheet.width, y / sheet.height, width / sheet.width, height / sheet.height)


def _depth(sheet: Image.Image, paper: Paper) -> Array:
    """How much of the paper's light each pixel swallows, in the channel where that is most."""
    through = np.asarray(sheet, np.float32) / cv2.resize(np.ascontiguousarray(paper.colour, np.float32), sheet.size)
    red, green, blue = cv2.split(through)
    depth: Array = 1 - cv2.min(cv2.min(red, green), blue)
    return depth


def _boxes(marks: Array, depth: Array) -> list[Rect]:
    """Around each group of marks, but for dust and for what shows of the table along the edge."""
    height, width = marks.shape
    fringe = _FRINGE * max(width, height)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marks)
    x, y, across, down = stats[:, :4].T
    at_edge = (x == 0) & (across < fringe) | (y == 0) & (down < fringe)
    at_edge |= (x + across == width) & (across < fringe) | (y + down == height) & (down < fringe)
    at_edge[0] = True
    marks = (~at_edge)[labels].astype(np.uint8)
    # The strokes of a signature count together.
    _, groups, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(marks, np.ones((7, 7), np.uint8)))
    marked = marks > 0
    ink = np.bincount(groups[marked], depth[marked], len(stats))
    kept = stats[1:][ink[1:] > _SPECK * marks.size]
    return [Rect(*map(float, box[:4])) for box in kept]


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
