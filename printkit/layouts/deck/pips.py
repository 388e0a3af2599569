"""Where a number of pips go, so that they can be counted at a glance. Pips are squares, and none touches another."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from printkit.geometry import Point, Size

_PITCH = 1.07
"""The least distance between neighbours, in pips."""
# So many in each column, from the left. A disc has most room up and down, since its indices stand at the sides.
_DISC_COLUMNS = (
    *((1,), (1, 1), (2, 1), (2, 2), (2, 1, 2), (3, 3), (2, 3, 2), (3, 2, 3), (3, 3, 3), (3, 4, 3)),
    *((4, 3, 4), (2, 4, 4, 2), (4, 5, 4), (3, 4, 4, 3), (5, 5, 5), (4, 4, 4, 4), (3, 4, 3, 4, 3)),
    *((4, 5, 5, 4), (3, 4, 5, 4, 3), (5, 5, 5, 5)),
)
_DISC_FIGURES = {
    3: [(0, -0.71), (-0.6, 0.38), (0.6, 0.38)],
    5: [(0, 0), *((x, y) for x in (-0.84, 0.84) for y in (-1.04, 1.04))],
}
# As players know them: so many in each outer column, and these heights in the middle one.
_FAMILIAR: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (-1, 1)),
    3: (0, (-1, 0, 1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (-1 / 2,)),
    8: (3, (-1 / 2, 1 / 2)),
    9: (4, (0,)),
    10: (4, (-2 / 3, 2 / 3)),
}


class Pips(NamedTuple):
    centres: tuple[Point, ...]
    """About the middle of the field."""
    side: float

    @property
    def levels(self) -> list[float]:
        return sorted({y for _, y in self.centres})


def in_disc(count: int, radius: float, width: float, corner: float) -> Pips:
    """No wider than `width`. `corner` is how far a pip reaches from its centre, in pips."""
    columns = _DISC_COLUMNS[count - 1]
    across = 1.22 if len(columns) == 2 and count > 2 else _PITCH
    points = _DISC_FIGURES.get(count) or [
        ((column - (len(columns) - 1) / 2) * across, y * _PITCH) for column, y in _in_rows(columns)
    ]
    side = min(radius / max(math.hypot(x, y) + corner for x, y in points), width / max(2 * x + 1 for x, _ in points))
    return Pips(tuple((x * side, y * side) for x, y in points), side * 0.97)


def in_box(count: int, box: Size, largest: float, narrow: bool) -> Pips:
    """In the arrangement that players know, or else the even one that gives the largest pips."""
    if narrow:
        choices = [_stacked((1,) * count)] if count <= 4 else [_stacked(_pairs(count)), *_columned(count)]
        choices = choices[:1] if count <= 10 else choices
    elif count in _FAMILIAR:
        outer, middle = _FAMILIAR[count]
        choices = [[*((x, y) for x in (-1.0, 1.0) for y in _spread(outer)), *((0.0, y) for y in middle)]]
    else:
        choices = list(_columned(count))
    return max((_fitted(points, box, largest) for points in choices), key=lambda pips: round(pips.side, 3))


def _in_rows(rows: Sequence[int]) -> Iterator[tuple[int, float]]:
    return ((row, place - (length - 1) / 2) for row, length in enumerate(rows) for place in range(length))


def _spread(count: int) -> list[float]:
    return [2 * step / (count - 1) - 1 if count > 1 else 0.0 for step in range(count)]


def _pairs(count: int) -> tuple[int, ...]:
    """An odd one goes into the middle if that keeps the card the same upside down, and else on top."""
    pairs = count // 2
    if count % 2 == 0:
        return (2,) * pairs
    return (1, *(2,) * pairs) if pairs % 2 else (*(2,) * (pairs // 2), 1, *(2,) * (pairs // 2))


def _stacked(rows: Sequence[int]) -> list[Point]:
    heights = _spread(len(rows))
    return [(2 * x, heights[row]) for row, x in _in_rows(rows)]


def _columned(count: int) -> Iterator[list[Point]]:
    """Three equal columns, whose middle one may have one more or less, and four equal columns."""
    outer = round(count / 3)
    for lengths in [(outer, count - 2 * outer, outer), *([(count // 4,) * 4] if count % 4 == 0 else [])]:
        reach = max(max(lengths) - 1, 1)
        columns = zip(_spread(len(lengths)), lengths, strict=True)
        yield [(x, y * (length - 1) / reach) for x, length in columns for y in _spread(length)]


def _fitted(points: Sequence[Point], box: Size, largest: float) -> Pips:
    """Points from -1 to 1 on each axis, spread over the box. Few pips keep closer, so that they stay one group."""

    def allowed(gap: float, length: float) -> float:
        return gap * length / (2 * _PITCH + gap)

    gaps = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(points, 2)]
    side = min(largest, *box, *(max(allowed(x, box.width), allowed(y, box.height)) for x, y in gaps))
    rows = len({round(y, 3) for _, y in points})
    across, down = min(box.width - side, 3.4 * side) / 2, min(box.height - side, (rows - 1) * 2.2 * side) / 2
    return Pips(tuple((x * across, y * down) for x, y in points), side)
