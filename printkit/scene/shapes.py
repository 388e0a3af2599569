"""Outlines of everyday shapes."""

import math
from collections.abc import Iterable
from itertools import chain

from printkit.geometry import Matrix, Point, Rect
from printkit.scene.nodes import Outline, Segment

CLOSE: Segment = ("Z", ())
_KAPPA = 4 * (math.sqrt(2) - 1) / 3  # where the handles of a Bézier quarter circle lie


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), CLOSE)


def quarter(start: Point, centre: Point, end: Point) -> Segment:
    """A quarter of an ellipse, for a pen that stands at `start`."""
    (x0, y0), (x, y), (x1, y1) = start, centre, end
    return "C", (x0 + _KAPPA * (x1 - x), y0 + _KAPPA * (y1 - y), x1 + _KAPPA * (x0 - x), y1 + _KAPPA * (y0 - y), x1, y1)


def rectangle(rect: Rect, radius: float = 0) -> Outline:
    if radius <= 0:
        return polygon(rect.corners)
    radius = min(radius, rect.width / 2, rect.height / 2)
    segments: list[Segment] = []
    for (x, y), (dx, dy) in zip(rect.inset(radius).corners, ((-1, 0), (0, -1), (1, 0), (0, 1)), strict=True):
        start, end = (x + dx * radius, y + dy * radius), (x - dy * radius, y + dx * radius)
        segments += [("L" if segments else "M", start), quarter(start, (x, y), end)]
    return (*segments, CLOSE)


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    centre, top, right, bottom, left = (x, y), (x, y - down), (x + across, y), (x, y + down), (x - across, y)
    return (
        ("M", top),
        quarter(top, centre, right),
        quarter(right, centre, bottom),
        quarter(bottom, centre, left),
        quarter(left, centre, top),
        CLOSE,
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at that distance from x, y. 0° is to the right, and 90° below."""
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def hexagon(rect: Rect, grown: float = 0) -> Outline:
    """The largest regular one in the middle of the rectangle, with corners at the ends of its longer axis."""
    radius, start = min(max(rect.size) / 2, min(rect.size) / math.sqrt(3)), 30 * (rect.height >= rect.width)
    return polygon(polar(*rect.centre, radius + grown * 2 / math.sqrt(3), start + 60 * step) for step in range(6))


def star_outline(points: int, outer: float, inner: float, start: float = 0) -> Outline:
    """About the origin, with its first point at the angle `start`."""
    angles = (180 / points * step + start for step in range(2 * points))
    return polygon(polar(0, 0, inner if step % 2 else outer, angle) for step, angle in enumerate(angles))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    """From one angle to the other, either way round. Drop the first segment to carry on another outline."""
    steps = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / steps
    handle = radius * 4 / 3 * math.tan(math.radians(sweep) / 4)
    segments: list[Segment] = [("M", polar(x, y, radius, start))]
    for step in range(steps):
        before, after = start + step * sweep, start + (step + 1) * sweep
        first, last = polar(x, y, radius, before), polar(x, y, radius, after)
        segments.append(("C", (*polar(*first, handle, before + 90), *polar(*last, handle, after - 90), *last)))
    return tuple(segments)


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(chain.from_iterable(outlines))


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(value for x, y in zip(numbers[::2], numbers[1::2], strict=True) for value in matrix.apply(x, y)))
        for verb, numbers in outline
    )
