"""Sizes, rectangles and transforms. Lengths are mm, y runs downwards, and angles are degrees clockwise."""

import math
from collections.abc import Iterable
from typing import NamedTuple

MM_PER_INCH = 25.4
PT = MM_PER_INCH / 72
"""One typographic point in mm, so that `12 * PT` is a type size."""

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def rect(self) -> "Rect":
        return Rect(0, 0, self.width, self.height)

    def fits(self, room: "Size") -> bool:
        return self.width <= room.width + 1e-6 and self.height <= room.height + 1e-6

    def fits_either_way(self, room: "Size") -> bool:
        return self.fits(room) or self.turned.fits(room)

    def __str__(self) -> str:
        """For messages, in which a side that the margins have used up is 0 and not less."""
        return " × ".join(f"{max(0, round(side, 1)):g}" for side in self) + " mm"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def enclosing(cls, rects: Iterable["Rect"]) -> "Rect":
        return cls.around(corner for rect in rects for corner in rect.corners)

    @classmethod
    def centred(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Smaller on each side, or larger for a negative length."""
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def intersection(self, other: "Rect") -> "Rect":
        """What the two share. If that is nothing, a side is zero or negative."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def overlap(self, other: "Rect") -> float:
        """The shorter side of what the two share."""
        return min(self.intersection(other).size)

    def fit(self, size: Size) -> "Rect":
        """The largest rectangle of that proportion in the middle of this one."""
        factor = min(self.width / size.width, self.height / size.height)
        return Rect.centred(*self.centre, size.width * factor, size.height * factor)

    def cover(self, size: Size) -> "Rect":
        """The smallest rectangle of that proportion that covers this one, about the same middle."""
        factor = max(self.width / size.width, self.height / size.height)
        return Rect.centred(*self.centre, size.width * factor, size.height * factor)


class Matrix(NamedTuple):
    """An affine map in the order of PDF and SVG. `outer @ inner` applies `inner` first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.apply(inner.e, inner.f),
        )

    def apply(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def bounds(self, rect: Rect) -> Rect:
        return Rect.around(self.apply(*corner) for corner in rect.corners)

    @property
    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Matrix(d / area, -b / area, -c / area, a / area) @ Matrix(e=-e, f=-f)

    @property
    def magnification(self) -> float:
        return max(math.hypot(self.a, self.b), math.hypot(self.c, self.d))


IDENTITY = Matrix()


def shift(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def scale(x: float, y: float | None = None) -> Matrix:
    return Matrix(a=x, d=x if y is None else y)


def turn(degrees: float, about: Point = (0, 0)) -> Matrix:
    # Rounded, so that quarter turns are exact.
    cos, sin = (round(function(math.radians(degrees)), 12) for function in (math.cos, math.sin))
    return shift(*about) @ Matrix(cos, sin, -sin, cos) @ shift(-about[0], -about[1])
