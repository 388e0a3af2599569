"""All the four-sided shapes in a picture, whatever they turn out to be."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from printkit.geometry import Point, Size
from printkit.pictures.perspective import USUAL_FOCAL_LENGTH, area, focal_pixels, side_lengths, turns

Array = NDArray[Any]

_STEPS = (3, 7, 16, 36)
"""Contrasts, in levels, from a white sheet on a white lid to one on a busy cloth."""
_LEAST_AREA = 0.025
_MOST_SHAPES = 8
"""At each contrast."""
STRAY = 0.012
"""How far a deckled or curled edge strays from the straight, as a share of the shape's diagonal."""
_ANGLES = np.radians(np.arange(0, 360, 3))
_NORMALS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1).astype(np.float32)
_OPPONENT = np.array([(0.3, 0.55, 0.15), (1, -1, 0), (0.5, 0.5, -1)], np.float32)
"""Lightness, red against green, and yellow against blue."""


class Side(NamedTuple):
    normal: Array
    """Outwards, and of length 1."""
    offset: float
    points: Array
    """Where an edge was seen along it. There are none on a side that lies outside the picture."""

    @classmethod
    def through(cls, points: Array, outwards: Array, distance: int = cv2.DIST_L2) -> "Side":
        along_x, along_y, x, y = cv2.fitLine(points.astype(np.float32), distance, 0, 0.01, 0.01).ravel().tolist()
        sign = math.copysign(1, along_y * outwards[0] - along_x * outwards[1])
        return cls(np.array([sign * along_y, -sign * along_x]), sign * (along_y * x - along_x * y), points)

    @property
    def line(self) -> Array:
        return np.append(self.normal, -self.offset)


class Outline(NamedTuple):
    sides: tuple[Side, ...]
    """Top, right, bottom, left."""
    quad: list[Point]
    support: float
    """The share of its weakest visible side along which an edge was seen."""
    fit: float
    """The share of that edge which lies right on the sides."""
    contour: Array
    """All points of the border that it was fitted to."""

    @property
    def area(self) -> float:
        return area(self.quad)

    @property
    def visible_sides(self) -> int:
        return sum(len(side.points) > 0 for side in self.sides)

    @property
    def tilt(self) -> float:
        """Of the side that is most askew, in degrees."""
        return max(math.degrees(math.asin(min(np.abs(side.normal)))) for side in self.sides)


def contrast(pixels: Array) -> Array:
    """At each pixel, by about how many levels the colour steps there."""
    planes = cv2.transform(cv2.GaussianBlur(pixels.astype(np.float32), (5, 5), 1), _OPPONENT)
    across, down = cv2.Sobel(planes, -1, 1, 0), cv2.Sobel(planes, -1, 0, 1)
    steps: Array = cv2.sqrt(cv2.transform(across * across + down * down, np.full((1, 3), 1 / 6, np.float32)))
    return steps


def outlines(pixels: Array, steps: Array, focal_length: int | None) -> list[Outline]:
    """The largest first. A shape that shows at several contrasts comes once."""
    page = Size(*steps.shape[::-1])
    edged = cv2.dilate(steps, np.ones((5, 5), np.uint8)) >= _STEPS[0]
    found = [_fitted(contour, edged, focal_length) for contour in _contours(pixels, steps)]
    distinct: list[Outline] = []
    for outline in sorted(filter(None, found), key=lambda one: (-one.visible_sides, -one.support - one.fit)):
        near = 0.012 * max(page)
        if not any(max(map(math.dist, outline.quad, other.quad)) < near for other in distinct):
            distinct.append(outline)
    return sorted(distinct, key=lambda one: -one.area)


def corners_of(sides: tuple[Side, ...]) -> list[Point]:
    corners = []
    for index, side in enumerate(sides):
        (a, b), (c, d), before = sides[index - 1].normal, side.normal, sides[index - 1].offset
        cross = a * d - b * c or 1e-9
        corners.append((float((before * d - b * side.offset) / cross), float((a * side.offset - before * c) / cross)))
    return corners


def _contours(pixels: Array, steps: Array) -> Iterator[Array]:
    seen: set[tuple[int, ...]] = set()
    for mask in _masks(pixels, steps):
        contours = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        long = sorted((one for one in contours if len(one) > 0.4 * max(mask.shape)), key=len, reverse=True)
        hulls = ((cv2.contourArea(cv2.convexHull(one)) / mask.size, index) for index, one in enumerate(long[:40]))
        for share, index in sorted(hulls, reverse=True)[:_MOST_SHAPES]:
            key = (len(long[index]) // 40, *(value // 4 for value in cv2.boundingRect(long[index])))
            if _LEAST_AREA < share < 0.985 and key not in seen:
                seen.add(key)
                if _boxy(long[index]):
                    yield long[index][:, 0]


def _boxy(contour: Array) -> bool:
    """A quick look, which spares most of a painting's own shapes the long one."""
    hull = cv2.convexHull(contour)
    around = cv2.arcLength(hull, True)
    if cv2.contourArea(hull) < 0.62 * math.prod(cv2.minAreaRect(hull)[1]):
        return False
    corners = cv2.approxPolyDP(contour, 0.008 * around, True)[:, 0]
    ways = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*ways.T)
    return bool(lengths[lengths > 0.05 * around].sum() > 0.4 * around)


def _masks(pixels: Array, steps: Array) -> Iterator[Array]:
    """Regions whose border may be a sheet's: the calm, the light, and two guesses at all that is not the ground."""
    square = np.ones((3, 3), np.uint8)
    for step in _STEPS:
        calm = cv2.morphologyEx((steps < step).astype(np.uint8), cv2.MORPH_OPEN, square)
        yield calm
        labels = cv2.connectedComponents(calm, connectivity=4)[1]
        along = np.bincount(np.concatenate([labels[1], labels[-2], labels[:, 1], labels[:, -2]]), minlength=2)
        along[0] = 0
        if along.max() > 0.2 * sum(steps.shape):
            things = (labels != along.argmax()).astype(np.uint8)
            yield cv2.morphologyEx(things, cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    red, green, blue = cv2.split(pixels)
    light = cv2.threshold(cv2.min(cv2.min(red, green), blue), 0, 1, cv2.THRESH_OTSU)[1]
    yield cv2.morphologyEx(light, cv2.MORPH_OPEN, square)
    yield _unlike_the_frame(pixels)


def _unlike_the_frame(pixels: Array) -> Array:
    """Where the colour is one that hardly occurs along the picture's frame. This sees past any pattern."""
    frame = np.full(pixels.shape[:2], 255, np.uint8)
    deep = max(pixels.shape) // 25
    frame[deep:-deep, deep:-deep] = 0
    red, green, blue = (plane.astype(np.intp) for plane in cv2.split(pixels >> 4))
    colours = red << 8 | green << 4 | blue
    usual = np.bincount(colours[frame > 0], minlength=16**3) > 2e-4 * np.count_nonzero(frame)
    unlike = cv2.morphologyEx((~usual).astype(np.uint8).take(colours), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    return cv2.morphologyEx(unlike, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))


def _fitted(contour: Array, edged: Array, focal_length: int | None) -> Outline | None:
    page = Size(*edged.shape[::-1])
    spacing = max(2, len(contour) // 400)
    every = contour[::spacing].astype(np.float32)
    on_frame = ((every < 1.5) | (every > np.subtract(page, 2.5))).any(axis=1)
    points = every[~on_frame & edged[contour[::spacing, 1], contour[::spacing, 0]]]
    if len(points) < 24:
        return None
    stray = max(2.5, STRAY * math.hypot(*np.ptp(every, axis=0)))
    seen = _straight_runs(points, (every.min(axis=0) + every.max(axis=0)) / 2, stray)
    sides = _completed(seen, every[on_frame], page, focal_length or USUAL_FOCAL_LENGTH)
    if sides is None:
        return None
    quad = corners_of(sides)
    lengths = side_lengths(quad)
    if min(turns(quad)) <= 0 or min(lengths) < 0.2 * max(lengths) or area(quad) < _LEAST_AREA * page[0] * page[1]:
        return None
    shown = np.clip(quad, 0, page)
    if area(shown.tolist()) < 0.7 * area(quad):
        return None
    supports = [
        _support(side.points, quad[index], quad[(index + 1) % 4], page, spacing)
        for index, side in enumerate(sides)
        if len(side.points)
    ]
    if min(supports) < 0.4 or np.mean(supports) < 0.7:
        return None
    fit = min(np.mean(np.abs(side.points @ side.normal - side.offset) < 1.3) for side in sides if len(side.points))
    return Outline(sides, quad, min(supports), float(fit), points)


def _straight_runs(points: Array, middle: Array, stray: float) -> list[Side]:
    """Up to four lines that many points lie on and few beyond, each facing another way (a Hough transform)."""
    reach = (points - middle) @ _NORMALS.T
    bins = np.maximum(reach / stray + 1, 0).astype(np.intp)
    width = int(bins.max()) + 4
    counts = np.bincount((bins + np.arange(len(_ANGLES)) * width).ravel(), minlength=len(_ANGLES) * width)
    counts = counts.reshape(-1, width)
    beyond = counts[:, ::-1].cumsum(axis=1)[:, ::-1]
    votes = counts[:, 1:-2] + counts[:, 2:-1] - 0.6 * beyond[:, 3:]
    sides = []
    for _ in range(4):
        angle, distance = np.unravel_index(votes.argmax(), votes.shape)
        if votes[angle, distance] < max(6, 0.04 * len(points)):
            break
        near = np.abs(reach[:, angle] - (distance + 1) * stray) <= stray
        side = Side.through(points[near], _NORMALS[angle])
        for _ in range(2):
            if (near := np.abs(points @ side.normal - side.offset) <= stray).sum() > 2:
                side = Side.through(points[near], side.normal)
        sides.append(side)
        votes[_NORMALS @ side.normal > math.cos(math.radians(50))] = 0
    return sides


def _completed(seen: list[Side], on_frame: Array, page: Size, focal_length: float) -> tuple[Side, ...] | None:
    """Four sides in order. One that lies outside the picture is put just beyond all that shows of the shape."""
    if len(seen) < 2 or (len(seen) < 4 and len(on_frame) < 8):
        return None
    sides = list(seen)
    while len(sides) < 4:
        sides.sort(key=_bearing)
        gaps = [(_bearing(sides[(index + 1) % len(sides)]) - _bearing(one)) % 360 for index, one in enumerate(sides)]
        index = int(np.argmax(gaps))
        normal = sides[index].normal
        normal = np.array([-normal[1], normal[0]])
        shown = np.concatenate([on_frame, *(side.points for side in seen)])
        farthest = shown[np.argmax(shown @ normal)]
        if len(seen) == 3:
            normal = _square_to(sides[index], sides[index - 1], sides[index - 2], farthest, page, focal_length)
        sides.append(Side(normal, float(np.max(shown @ normal)), np.empty((0, 2))))
    sides.sort(key=_bearing)
    top = int(np.argmin([side.normal[1] for side in sides]))
    ordered = (*sides[top:], *sides[:top])
    square = all(abs(ordered[index - 1].normal @ side.normal) < 0.65 for index, side in enumerate(ordered))
    return ordered if square else None


def _bearing(side: Side) -> float:
    return math.degrees(math.atan2(side.normal[1], side.normal[0]))


def _square_to(left: Side, opposite: Side, right: Side, point: Array, page: Size, focal_length: float) -> Array:
    """The normal of the fourth side through a point, such that the camera would see a rectangle."""
    focal = focal_pixels(page, focal_length)
    camera = np.array([(focal, 0, page.width / 2), (0, focal, page.height / 2), (0, 0, 1)])
    along = np.cross(camera.T @ left.line, camera.T @ right.line)
    vanishing = camera @ np.cross(along, camera.T @ opposite.line)
    normal = np.cross(vanishing, np.append(point, 1))[:2]
    outwards: Array = normal * math.copysign(1, -normal @ opposite.normal) / (np.hypot(*normal) or 1)
    return outwards


def _support(points: Array, start: Point, end: Point, page: Size, spacing: int) -> float:
    """Of the stretch that lies inside the picture."""
    way = np.subtract(end, start)
    count = max(4, min(32, int(np.hypot(*way) / spacing / 2)))
    places = start + np.outer((np.arange(count) + 0.5) / count, way)
    inside = ((places > 2) & (places < np.subtract(page, 3))).all(axis=1)
    stretches = ((points - start) @ way * (count / (way @ way)) + 1).clip(0, count + 1).astype(np.intp)
    seen = np.bincount(stretches, minlength=count + 2)[1:-1] > 0
    return int(np.count_nonzero(seen & inside)) / (int(np.count_nonzero(inside)) or 1)
