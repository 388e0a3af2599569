"""Outlines to paint. A point is a complex number in pixels, x + yj with y downwards, so to turn is to multiply."""

import cmath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import pi, tau

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 780, 1000
UP = -pi / 2
_OUTSIDE = 60

Line = NDArray[np.complex128]
Shape = list[Line]
"""The union of some closed outlines. `+` joins two shapes."""


def polar(radius: float, angle: float) -> complex:
    return cmath.rect(radius, angle)


def steps(first: float, last: float, count: int) -> list[float]:
    return [float(step) for step in np.linspace(first, last, count)]


def curve(*points: complex, closed: bool = False) -> Line:
    """A Catmull-Rom spline through the points. A point given twice makes a corner."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    knots = np.array(ring, complex)[:, None]
    a, b, c, d = knots[:-3], knots[1:-2], knots[2:-1], knots[3:]
    t = np.linspace(0, 1, 12, endpoint=False)
    spans = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    spans = np.where(b == c, b, spans)
    return np.append(spans.ravel(), c[-1])


def distances(line: Line) -> NDArray[np.float64]:
    """How far along the line each of its points lies."""
    return np.append(0, np.cumsum(np.abs(np.diff(line))))


def evenly(line: Line, count: int) -> Line:
    along = distances(line)
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, line), complex)


def walk(line: Line, count: int, start: float = 0, end: float = 1) -> list[tuple[float, complex, float]]:
    """Evenly spaced stations on a line: the share of the way, the point, and the direction there."""
    points = evenly(line, 201)
    headings = np.angle(np.gradient(points))
    shares = steps(start, end, count)
    return [(t, complex(points[round(t * 200)]), float(headings[round(t * 200)])) for t in shares]


def arc(centre: complex, radius: float, start: float = 0, end: float = tau) -> Line:
    return np.asarray(centre + radius * np.exp(1j * np.linspace(start, end, 60)), complex)


def height_at(line: Line, x: float) -> complex:
    """The point at x of a line that runs from left to right."""
    return complex(x, np.interp(x, line.real, line.imag))


def polygon(*edge: complex | Line) -> Shape:
    """Through points and along lines."""
    return [np.hstack(edge, dtype=complex)]


def box(corner: complex, opposite: complex) -> Shape:
    return polygon(corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag))


def band(top: float = -_OUTSIDE, bottom: float = HEIGHT + _OUTSIDE) -> Shape:
    """The whole width of the sheet between two heights."""
    return box(complex(-_OUTSIDE, top), complex(WIDTH + _OUTSIDE, bottom))


def below(line: Line, bottom: float = HEIGHT + _OUTSIDE) -> Shape:
    return polygon(line, complex(line[-1].real, bottom), complex(line[0].real, bottom))


def between(one: Line, other: Line) -> Shape:
    return polygon(one, other[::-1])


def blob(*points: complex) -> Shape:
    return [curve(*points, closed=True)]


def symmetric(*right_half: complex) -> Shape:
    """An outline through the points, which run from the top to the bottom, and back through their mirror images."""
    return blob(*right_half, *(-point.conjugate() for point in reversed(right_half) if point.real))


def paired(shape: Shape) -> Shape:
    """The shape and its mirror image."""
    return shape + [-outline.conj() for outline in shape]


def disc(centre: complex, radius: float, squash: float = 1, turn: float = 0) -> Shape:
    ring = arc(0, radius)
    return [centre + (ring.real + 1j * squash * ring.imag) * polar(1, turn)]


def star(centre: complex, radius: float, points: int = 5, waist: float = 0.45, turn: float = 0) -> Shape:
    radii = [radius, radius * waist] * points
    return polygon(*(centre + polar(r, UP + turn + pi * i / points) for i, r in enumerate(radii)))


def stroke(line: Line | Sequence[complex], *widths: float) -> Shape:
    """The trace of a round brush along a line, or a curve through points. It passes through the widths given."""
    path = line if isinstance(line, np.ndarray) else curve(*line)
    spine = evenly(path, max(24, len(path)))
    half = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(widths)), widths) / 2
    side = 1j * np.exp(1j * np.angle(np.gradient(spine))) * half
    cap = np.exp(-1j * np.linspace(0, pi, 8))
    return polygon(spine + side, spine[-1] + side[-1] * cap, (spine - side)[::-1], spine[0] - side[0] * cap)


def leaf(base: complex, reach: complex, width: float = 0.4, bend: float = 0, belly: float = 0.8) -> Shape:
    """A leaf or petal. Its width and bend are shares of its length; a belly above 1 lies nearer the tip."""
    t = (1 - np.cos(np.linspace(0, pi, 24))) / 2
    half = width / 2 * np.abs(np.sin(pi * t**belly)) ** min(1, 1 / belly)
    spine = t + 1j * bend * np.sin(pi * t)
    return between(base + reach * (spine + 1j * half), base + reach * (spine - 1j * half))


def joined(shapes: Iterable[Shape]) -> Shape:
    return [outline for shape in shapes for outline in shape]


@dataclass(frozen=True)
class Pose:
    """Puts something that was drawn about the origin, at a size of about 1, onto the sheet."""

    at: complex
    size: float
    turn: float = 0
    mirrored: bool = False

    def point(self, point: complex) -> complex:
        return self.at + (-point.conjugate() if self.mirrored else point) * polar(self.size, self.turn)

    def both_sides(self) -> tuple["Pose", "Pose"]:
        return self, replace(self, mirrored=not self.mirrored)

    def __call__(self, shape: Shape) -> Shape:
        return [self.at + (-line.conj() if self.mirrored else line) * polar(self.size, self.turn) for line in shape]
