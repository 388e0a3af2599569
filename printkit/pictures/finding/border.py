"""Places a sheet's four sides exactly, just inside its edge, and makes up those that the frame has cut off."""

import math

import cv2
import numpy as np

from printkit.geometry import Point, Size
from printkit.pictures.finding.measures import Shape
from printkit.pictures.finding.lines import DARK, STRAY, Array
from printkit.pictures.perspective import USUAL_FOCAL_LENGTH, focal_pixels

_LOOKS = 64
_REACH = 2 * STRAY
"""How far the true edge may be from the line that was found for it."""
_PAINT = 0.7
"""What has but half the light of a margin is paint, and its edges are not the sheet's."""
_DENTS = 85
"""The percent of a wavy edge that a side stays within. The deepest dents are left to the margin, which spares paint."""
_NEARLY = math.cos(math.radians(4))
"""A side that is this nearly the frame's is taken to be it, since a turn so slight only brings in white wedges."""


def exact_corners(pixels: Array, outline: Shape, finer: float) -> list[Point]:
    """In `pixels`, which are `finer` times those of the outline."""
    page = Size(*pixels.shape[1::-1])
    bare = outline.kind == "margin"
    lines, quad = outline.lines * (1, 1, finer), outline.corners * finer
    for side in np.flatnonzero(outline.seen):
        lines[side] = _on_the_edge(pixels, lines[side], quad[side], quad[(side + 1) % 4], finer, bare)
    lines[~outline.seen, 2] = -np.abs(lines[~outline.seen, :2]) @ page / 2
    frame = np.float32(page.rect.corners) - np.float32(page) / 2
    shown = cv2.intersectConvexConvex(np.float32(_corners(lines)), frame)[1][:, 0]
    for side in np.flatnonzero(~outline.seen):
        normal = _square_to(np.roll(lines, -side, axis=0), np.roll(outline.seen, -side), page)
        if normal @ lines[side, :2] < _NEARLY:
            lines[side] = *normal, -(shown @ normal).max()
    return [(float(x), float(y)) for x, y in _corners(lines) + np.divide(page, 2)]


def _corners(lines: Array) -> Array:
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    corners: Array = crossings[:, :2] / crossings[:, 2:]
    return corners


def _on_the_edge(pixels: Array, line: Array, start: Array, end: Array, finer: float, bare: bool) -> Array:
    half = np.divide(pixels.shape[1::-1], 2)
    points = np.linspace(start, end, _LOOKS)[2:-2]
    points = points[(np.abs(points) < half).all(axis=1)]
    if len(points) < 4:
        return line
    reach, stray = round(_REACH * finer), round(STRAY * finer)
    offsets = np.arange(-reach - 1, reach + 2)
    places = np.float32(points[:, None] + half - 0.5 + offsets[:, None] * line[:2])
    strip = np.log(cv2.remap(pixels, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) + np.float32(DARK))
    falls = strip[:, :-2] - strip[:, 2:]
    # A bare margin ends where it gets darker. Where it gets lighter, the paint ends and the margin begins.
    steps = np.sqrt(np.maximum(falls, falls * (-0.3 if bare else -1)).sum(axis=2))
    if bare:
        paper = strip[:, :-2].min(axis=2)
        steps *= paper > np.percentile(paper, 80) - _PAINT
    # A line may have been fitted across two edges that lie close. So first the straight way with the most edge on it.
    ends = np.arange(0, 2 * reach + 1)
    ways = np.rint(np.linspace(*np.meshgrid(ends, ends), len(points), axis=2)).astype(np.intp).reshape(-1, len(points))
    wide = cv2.dilate(steps, np.ones((1, 3), np.uint8)) * _nearness(ends - reach, 2 * reach)
    way = ways[wide[np.arange(len(points)), ways].sum(axis=1).argmax()]
    points += ((steps * _nearness(ends - way[:, None], 2 * stray)).argmax(axis=1) - reach)[:, None] * line[:2]
    along_x, along_y, *middle = cv2.fitLine(np.float32(points), cv2.DIST_L1, 0, 0.01, 0.01).ravel()
    normal = np.array([along_y, -along_x]) * math.copysign(1, along_y * line[0] - along_x * line[1])
    return np.append(normal, -np.percentile(points @ normal, 100 - _DENTS) + (finer if bare else 0.5))


def _nearness(away: Array, half_way: float) -> Array:
    nearness: Array = 1 / (1 + (away / half_way) ** 2)
    return nearness


def _square_to(lines: Array, seen: Array, page: Size) -> Array:
    """The normal of the first side, such that the camera would see a rectangle."""
    if seen.sum() == 3:
        depth = 1, 1, 1 / focal_pixels(page, USUAL_FOCAL_LENGTH)
        right, opposite, left = lines[1:] * depth
        vanishing = np.cross(np.cross(left, right), opposite) * depth
        normal = np.cross(vanishing, (*lines[0, :2] * -lines[0, 2], 1))[:2]
    elif seen[2]:
        normal = lines[2, :2]
    else:
        normal = (lines[1, :2] * seen[1] - lines[3, :2] * seen[3])[::-1] * (1, -1)
    outwards: Array = normal * math.copysign(1, normal @ lines[0, :2]) / np.hypot(*normal)
    return outwards
