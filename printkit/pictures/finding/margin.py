"""Finds all that is painted or written on a straightened sheet, and the calm margin around it."""

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Rect
from printkit.pictures.finding.lines import Array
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
_RINGS = slice(12, 70)
_REGULAR = 0.3
_WIRE = 0.75
_BLACK = 0.35
_PUNCHED, _HELD, _BINDING = 0.055, 0.1, 0.2
"""How far in from its edge a sheet is punched, is handled, and is bound with a spiral."""


class Marks:
    """All that is not bare paper."""

    def __init__(self, sheet: Image.Image, paper: Paper) -> None:
        through = np.asarray(sheet, np.float32) / cv2.resize(np.ascontiguousarray(paper.colour, np.float32), sheet.size)
        self._red, green, blue = cv2.split(through)
        # How much of the paper's light each pixel swallows, in the channel where that is most.
        self._depth = depth = 1 - cv2.min(cv2.min(self._red, green), blue)
        near = cv2.blur(depth, (5, 5))
        grain = float(np.median(np.abs(depth[::4, ::4] - near[::4, ::4])))
        self._strokes = depth - cv2.blur(depth, (15, 15)) > max(_STROKE, 8 * grain)
        marks = (self._strokes | (near > max(_WASH, 3 * grain))).astype(np.uint8)
        lightest = cv2.max(cv2.max(self._red, green), blue)
        self._room = _without_binding((lightest < _WIRE).astype(np.uint8))
        self._holes = _holes(lightest < _BLACK)
        for hole in self._holes:
            marks[max(0, int(hole.y)) : int(hole.bottom), max(0, int(hole.x)) : int(hole.right)] = 0
        self._marks, self._slivers = _without_slivers(marks, self._room)

    @property
    def has_slivers(self) -> bool:
        """Whether a line runs along an edge, as a scanner leaves it."""
        return any(max(sliver.size) > min(self._marks.shape) / 4 for sliver in self._slivers)

    def painted_part(self, clear_of_rim: bool = False) -> Rect | None:
        """The paint with its margin, as fractions of the sheet. None if the sheet is blank."""
        marks, room, (height, width) = self._marks, self._room, self._marks.shape
        if clear_of_rim:
            room = room.inset(_BINDING * min(room.size) / 2)
            marks = _without_slivers(marks, room)[0]
        paint = _around_paint(marks, self._strokes, self._depth, 1 - self._red, self._holes)
        if paint is None:
            return None
        part = _with_margin(paint, self._depth).intersection(_clear_of(self._slivers + self._holes, room, paint))
        return Rect(part.x / width, part.y / height, part.width / width, part.height / height)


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
    within, slivers = np.zeros_like(marks), np.zeros_like(marks)
    inner, fringe = np.s_[int(room.y) : int(room.bottom), int(room.x) : int(room.right)], round(_FRINGE * max(marks.shape))
    within[inner] = marks[inner]
    for turns in range(4):
        rows, found = np.rot90(marks[inner], turns)[:fringe], np.rot90(slivers[inner], turns)[:fringe]
        # Seen from the edge, bare paper follows a sliver. Paint that reaches the edge goes on inwards.
        ended = np.maximum.accumulate(rows[::-1] == 0)[::-1] & (np.maximum.accumulate(rows[: fringe // 2]).any(axis=0))
        found |= rows & ended & (np.arange(fringe)[:, None] < fringe - 1) * (rows[-1] == 0)
    boxes = cv2.connectedComponentsWithStats(slivers)[2][1:, :4]
    return within & ~slivers, [Rect(*map(float, box)) for box in boxes]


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
    """How many of the first rows lie up to the end of a long row of evenly spaced marks."""
    rows = cv2.dilate(np.ascontiguousarray(marks[: round(_BINDING * max(marks.shape))]), np.ones((3, 1), np.uint8))
    filled = rows.mean(axis=1)
    waves = np.abs(np.fft.rfft(rows - filled[:, None], axis=1)) ** 2
    # A few neighbouring frequencies together, since the far end of a spiral shows a little closer spaced.
    regular = cv2.blur(waves, (3, 1))[:, _RINGS].max(axis=1, initial=0) * 3 / np.maximum(waves.sum(axis=1), 1)
    bound = np.flatnonzero((regular > _REGULAR) & (filled > 0.1))
    if len(bound) < 4 or bound[-1] > len(rows) - 6:
        # Squared paper and a painted fence go on.
        return 0
    ends = np.flatnonzero(filled[bound[-1] :] < max(0.03, filled[bound[-1] : bound[-1] + 12].min() + 0.02))
    return int(bound[-1] + ends[0] + 2)
