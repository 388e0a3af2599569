"""The golden ratio: everything here follows from x·x + x = 1."""

import math
from typing import NamedTuple

from printkit.geometry import Point, Rect, Size

X = (math.sqrt(5) - 1) / 2
"""The positive root of x·x + x = 1."""

POWERS = {round(10 * X**exponent): X**exponent for exponent in range(4)}
"""Each card value (10, 6, 4, 2) with the exact power of x that it is rounded from."""

DECK_SIZE = round(100 * X)

GOLDEN_ANGLE = 2 * math.pi * X**2
"""The turn from one seed of a sunflower to the next, in radians."""


def fibonacci(index: int) -> int:
    """Binet's formula, which needs nothing but x."""
    return round(X**-index / math.sqrt(5))


CARD = Size(fibonacci(10), fibonacci(11))
"""55 × 89 mm: the golden rectangle in whole millimetres that fits a hand."""


def cut(length: float) -> tuple[float, float]:
    """The larger and the smaller part of a golden cut."""
    return length * X, length * X**2


class Whirl(NamedTuple):
    """One square of a golden rectangle, and the quarter circle that the spiral draws through it."""

    square: Rect
    centre: Point
    start: Point
    end: Point


def spiral(rect: Rect, turns: int) -> list[Whirl]:
    """Golden cuts of an upright rectangle from the bottom, right, top and left in turn, largest first."""
    whirls = []
    x, y, width, height = rect
    for turn in range(turns):
        side = turn % 4
        wide, high = (width * X, height) if side % 2 else (width, height * X)
        square = Rect(x + (width - wide) * (side == 1), y + (height - high) * (side == 0), wide, high)
        corners = square.corners
        whirls.append(Whirl(square, corners[-side], corners[3 - side], corners[1 - side]))
        if side % 2:
            x, width = x + wide * (side == 3), width - wide
        else:
            y, height = y + high * (side == 2), height - high
    return whirls


def sunflower(count: int) -> list[Point]:
    """Seeds that fill the unit circle evenly, from the middle outwards."""
    polar = ((math.sqrt((seed + 0.5) / count), seed * GOLDEN_ANGLE) for seed in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in polar]
