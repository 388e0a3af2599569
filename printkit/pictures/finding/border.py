"""Places a sheet's four sides exactly, just inside its edge, so that no sliver of the table is left."""

import math

import cv2
import numpy as np

from printkit.geometry import Point
from printkit.pictures.finding.outlines import STRAY, Array, Outline, Side, corners_of

_REACH = 5
"""How far the true edge may be from the outline, in the outline's pixels."""
_STRETCHES = 24


def exact_corners(pixels: Array, outline: Outline, finer: float, *, bare: bool) -> list[Point]:
    """In `pixels`, which are `finer` times those of the outline. Of a `bare` margin, more can be spared."""
    stray = max(2.5, STRAY * math.dist(outline.quad[0], outline.quad[2]))
    sides = []
    for index, side in enumerate(outline.sides):
        start, way = outline.quad[index], np.subtract(outline.quad[(index + 1) % 4], outline.quad[index])
        along = (outline.contour - start) @ way / (way @ way)
        near = (np.abs(outline.contour @ side.normal - side.offset) < 2.5 * stray) & (np.abs(along - 0.5) < 0.47)
        if not len(side.points) or near.sum() < 8:
            sides.append(side._replace(offset=(side.offset + side.normal.sum() / 2) * finer))
            continue
        order = np.argsort(along[near])
        rough = (outline.contour[near][order] + 0.5) * finer - 0.5
        points = _on_the_edge(pixels, rough, side.normal, round(_REACH * finer), bare) + 0.5
        exact = _cut_edge(points, along[near][order], side.normal, 0.8 * finer)
        if exact is None:
            close = np.abs(rough @ side.normal - side.offset * finer) <= (stray + 1) * finer
            exact = Side.through(points[close] if close.sum() > 2 else points, side.normal, cv2.DIST_HUBER)
        dents = exact.offset - points @ exact.normal
        dents = dents[np.abs(dents) <= max(stray * finer, np.abs(dents).min())]
        inset = np.percentile(dents, 96) + finer if bare else np.percentile(dents, 80) + 0.25
        sides.append(exact._replace(offset=exact.offset - float(inset)))
    return corners_of(tuple(sides))


def _cut_edge(points: Array, along: Array, normal: Array, tolerance: float) -> Side | None:
    """The line that an edge follows closely for most of its length, whatever touches it. None if it is deckled."""
    first, second = (ends[:: len(ends) // 12 + 1] for ends in np.array_split(points, 3)[::2])
    starts, ways = first.repeat(len(second), axis=0), (second[None] - first[:, None]).reshape(-1, 2)
    normals = ways[:, ::-1] * (1, -1) / np.maximum(np.hypot(*ways.T), 1e-6)[:, None]
    on_line = np.abs(normals @ points.T - (normals * starts).sum(axis=1, keepdims=True)) < tolerance
    stretches = np.flatnonzero(np.diff((along * _STRETCHES).astype(int), prepend=-1))
    covered = np.logical_or.reduceat(on_line, stretches, axis=1).sum(axis=1) * (np.hypot(*ways.T) > 1)
    best = np.argmax(covered + on_line.mean(axis=1))
    tight = covered[best] > 0.75 * _STRETCHES and (
        on_line[best].mean() > 0.7 or not _wavy(points, on_line[best], normal)
    )
    return Side.through(points[on_line[best]], normal) if tight and on_line[best].sum() > 2 else None


def _wavy(points: Array, on_line: Array, normal: Array) -> bool:
    """Whether the edge strays to both sides of a line. A binding's slots lie within it, and a cloth's checks beyond."""
    side = Side.through(points[on_line], normal)
    strays = (points[~on_line] @ side.normal - side.offset) > 0
    return bool(0.2 < strays.mean() < 0.8)


def _on_the_edge(pixels: Array, points: Array, normal: Array, reach: int, bare: bool) -> Array:
    """Each point, moved along the normal to where the colour steps most."""
    offsets = np.arange(-reach - 1, reach + 2)
    places = (points[:, None] + offsets[:, None] * normal).astype(np.float32)
    strip = cv2.remap(pixels, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    falls = strip[:, :-2] - strip[:, 2:]
    # A bare margin ends where it gets darker. Where it gets lighter, the paint ends and the margin begins.
    steps = cv2.blur(np.maximum(falls, falls * (-0.1 if bare else -1)).sum(axis=2), (1, 3))
    moved: Array = points + offsets[1:-1][steps.argmax(axis=1)][:, None] * normal
    return moved
