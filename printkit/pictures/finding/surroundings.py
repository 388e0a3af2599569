"""What the table around the sheets tells: the colour of the light, and whether a painting was passed over."""

import cv2
import numpy as np

from printkit.geometry import Point
from printkit.pictures.finding.outlines import Array
from printkit.pictures.perspective import area

_COARSE = 4
_OTHER_HUE = 0.3
_LEAST_SHARE = 0.2
"""Of the smallest sheet. Anything smaller is a brush or a pan of paint."""


class Surroundings:
    """All that lies around the sheets, seen from afar."""

    def __init__(self, pixels: Array, sheets: list[list[Point]]) -> None:
        self._pixels = cv2.resize(pixels, None, fx=1 / _COARSE, fy=1 / _COARSE, interpolation=cv2.INTER_AREA)
        covered = np.zeros(self._pixels.shape[:2], np.uint8)
        for quad in sheets:
            cv2.fillConvexPoly(covered, np.rint(np.divide(quad, _COARSE)).astype(np.int32), (1,))
        self._shows = cv2.dilate(covered, np.ones((3, 3), np.uint8)) == 0
        self._colour = np.median(self._pixels[self._shows], axis=0) if self._shows.any() else np.zeros(3)
        self._least = _LEAST_SHARE * min(map(area, sheets)) / _COARSE**2

    @property
    def grey(self) -> bool:
        """Then the light is most likely white. A black table would be black under any lamp."""
        return bool(self._colour.min() > max(72, 0.95 * self._colour.max()))

    @property
    def holds_more(self) -> bool:
        """Whether something as large as a painting lies on it. What runs out of the picture is the room."""
        red, green, blue = cv2.split(np.log((self._pixels + np.float32(24)) / (self._colour + 24)))
        other = (np.maximum(np.abs(red - blue), np.abs(2 * green - red - blue)) > _OTHER_HUE) & self._shows
        solid = cv2.morphologyEx(other.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        x, y, across, down, size = cv2.connectedComponentsWithStats(solid)[2][1:].T
        sides = np.sum([x == 0, y == 0, x + across == solid.shape[1], y + down == solid.shape[0]], axis=0)
        return bool(((size > self._least) & (sides == 0)).any())
