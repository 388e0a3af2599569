"""The geometry of a flat sheet as a camera sees it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.geometry import Point, Size

USUAL_FOCAL_LENGTH = 28
"""Of a phone's main camera, in mm as on 35 mm film."""
_FILM_DIAGONAL = 43.27
# How far the focal length may be from the usual one, as a logarithm, and a sheet's corner from square, as a cosine.
_FOCAL_SPREAD, _SQUARE_SPREAD = 0.25, 0.015


class Projection(NamedTuple):
    """Maps (u, v) to ((a u + b v + c) / w, (d u + e v + f) / w), where w = g u + h v + 1."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float
    g: float
    h: float

    @classmethod
    def onto(cls, quad: Sequence[Point]) -> "Projection":
        """From the unit square onto four corners, clockwise from the top left (Heckbert's closed form)."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
        sum_x, sum_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        cross = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        g = (sum_x * (y3 - y2) - (x3 - x2) * sum_y) / cross
        h = ((x1 - x2) * sum_y - sum_x * (y1 - y2)) / cross
        return cls(x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h)

    def apply(self, u: float, v: float) -> Point:
        a, b, c, d, e, f, g, h = self
        w = g * u + h * v + 1
        return (a * u + b * v + c) / w, (d * u + e * v + f) / w

    def from_size(self, width: float, height: float) -> "Projection":
        """The same, from a rectangle of that size."""
        a, b, c, d, e, f, g, h = self
        return Projection(a / width, b / height, c, d / width, e / height, f, g / width, h / height)


def in_pixels(corners: Sequence[Point], size: tuple[float, float]) -> list[Point]:
    return [(x / 100 * size[0], y / 100 * size[1]) for x, y in corners]


def turns(quad: Sequence[Point]) -> list[float]:
    """At each corner: positive where the outline turns clockwise, as it does at all corners of a sheet."""
    triples = ((quad[index - 2], quad[index - 1], quad[index]) for index in range(4))
    return [(x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1) for (x0, y0), (x1, y1), (x2, y2) in triples]


def area(polygon: Sequence[Point]) -> float:
    pairs = ((polygon[index - 1], point) for index, point in enumerate(polygon))
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairs)) / 2


def focal_pixels(page: Size, focal_length: float) -> float:
    return focal_length * math.hypot(*page) / _FILM_DIAGONAL


def seen_as(quad: Sequence[Point], page: Size, focal_length: float) -> tuple[float, float]:
    """The sheet's width over its height, and the cosine of its corner, after Zhang and He's whiteboard scanning."""
    a, b, _, d, e, _, g, h = Projection.onto([(x - page.width / 2, y - page.height / 2) for x, y in quad])
    focal = focal_pixels(page, focal_length)
    width, height = math.hypot(a, d, g * focal), math.hypot(b, e, h * focal)
    return width / height, (a * b + d * e + g * h * focal**2) / (width * height)


@lru_cache(maxsize=2048)
def likely_focal_length(quad: tuple[Point, ...], page: Size) -> float:
    """The one that makes the sheet's corners square. It stays the usual one where the view says little about it."""

    def misfit(step: float) -> float:
        cosine = seen_as(quad, page, USUAL_FOCAL_LENGTH * math.exp(step))[1]
        # A corner that no lens makes square was just placed badly, and must not pull without limit.
        return (step / _FOCAL_SPREAD) ** 2 + min(36, (cosine / _SQUARE_SPREAD) ** 2)

    return USUAL_FOCAL_LENGTH * math.exp(min((step / 40 for step in range(-28, 45)), key=misfit))


def true_size(quad: Sequence[Point], page: Size, focal_length: float | None) -> Size:
    """The sheet in its true proportion, with as many pixels as it covers on the page."""
    proportion = seen_as(quad, page, focal_length or likely_focal_length(tuple(quad), page))[0]
    return Size(math.sqrt(area(quad) * proportion), math.sqrt(area(quad) / proportion))
