"""Places a sheet's four sides exactly, just inside its edge, so that no sliver of the table is left."""

import cv2
import numpy as np

from printkit.geometry import Point
from printkit.pictures.finding.outlines import Array, Outline, Side, corners_of

_REACH = 5
"""How far the true edge may be from the outline, in the outline's pixels."""


def exact_corners(pixels: Array, outline: Outline, finer: float, *, bare: bool) -> list[Point]:
    """In `pixels`, which are `finer` times those of the outline. Of a `bare` margin, more can be spared."""
    sides = []
    for side in outline.sides:
        if len(side.points) < 8:
            sides.append(side._replace(offset=(side.offset + side.normal.sum() / 2) * finer))
            continue
        points = _on_the_edge(pixels, (side.points + 0.5) * finer - 0.5, side.normal, round(_REACH * finer)) + 0.5
        exact = Side.through(points, side.normal)
        dents = exact.offset - points @ exact.normal
        inset = np.percentile(dents, 96) + 1.5 * finer if bare else np.percentile(dents, 80) + 0.5
        sides.append(exact._replace(offset=exact.offset - float(inset)))
    return corners_of(tuple(sides))


def _on_the_edge(pixels: Array, points: Array, normal: Array, reach: int) -> Array:
    """Each point, moved along the normal to where the colour steps most."""
    points = points[np.argsort(points @ (-normal[1], normal[0]))]
    offsets = np.arange(-reach - 1, reach + 2)
    places = (points[:, None] + offsets[:, None] * normal).astype(np.float32)
    strip = cv2.remap(pixels, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    steps = cv2.blur(np.abs(strip[:, 2:] - strip[:, :-2]).sum(axis=2), (1, 3))
    moved: Array = points + offsets[1:-1][steps.argmax(axis=1)][:, None] * normal
    return moved
