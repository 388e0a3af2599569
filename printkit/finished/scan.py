"""The lines and boxes of a page that is only pixels."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from printkit.finished.page import THIN, Line, ReadPage
from printkit.finished.sizes import is_likely, is_possible, is_usual
from printkit.geometry import Rect, Size

DENSITY = 8
"""Pixels a mm."""
_INK = 22
"""So many levels from the paper's colour."""
_MOST_SKEW = 3
_SHORTEST_MARK, _SHORTEST_RULE = 2, 20
_SMALLEST_CARD = 25

Pixels = NDArray[Any]


def skew_of(image: Image.Image) -> float:
    """The turn that gathers its edges into the fewest rows and columns."""
    rows, columns = np.nonzero(cv2.Canny(np.asarray(image.convert("L")), 60, 120))
    y, x = (each[:: len(rows) // 100_000 + 1].astype(float) for each in (rows, columns))

    def sharpness(degrees: float) -> float:
        slope = np.tan(np.radians(degrees))
        turned = (np.rint(each + max(image.size)).astype(int) for each in (x - y * slope, y + x * slope))
        return sum(float((np.bincount(each) ** 2).sum()) for each in turned)

    rough = max(sorted(np.linspace(-_MOST_SKEW, _MOST_SKEW, 61), key=abs), key=sharpness)
    fine = max(sorted(rough + np.linspace(-0.1, 0.1, 21), key=abs), key=sharpness)
    return round(float(fine), 2) if abs(fine) > 0.025 else 0


def read_pixels(page: ReadPage, image: Image.Image) -> None:
    """Adds what it sees to the page."""
    pixels, density = np.asarray(image), image.width / page.size.width
    rim = np.concatenate([pixels[4], pixels[-5], pixels[:, 4], pixels[:, -5]])
    paper = np.median(rim, axis=0) if np.median(rim) > 200 else np.full(3, 255)
    low, high = (np.clip(paper + by, 0, 255) for by in (-_INK, 2 * _INK))
    ink = cv2.bitwise_not(cv2.inRange(pixels, low, high))
    if page.is_scan:
        page.upright += _lines(ink, density)
        page.level += _lines(np.ascontiguousarray(ink.T), density)
    for rough in _blocks(ink, density):
        block = _sharpened(pixels, rough, density)
        page.boxes += filter(lambda box: is_possible(box.size), [block, *_divided(pixels, block, density)])


def _opened(mask: Pixels, width: float, height: float) -> Pixels:
    """What has room for a rectangle of so many pixels. An even side would shift the result."""
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((int(height) | 1, int(width) | 1), np.uint8))


def _lines(ink: Pixels, density: float) -> Iterator[Line]:
    """The upright ones. A short one must stand alone, or it is a letter's stem."""
    thin = _opened(cv2.subtract(ink, _opened(ink, THIN * density + 2, 1)), 1, _SHORTEST_MARK * density)
    _, _, found, centres = cv2.connectedComponentsWithStats(thin)
    for (x, y, width, height, area), (middle, _) in zip(found[1:].tolist(), centres[1:].tolist(), strict=True):
        beside = ink[y : y + height, max(0, x - round(1.5 * density)) : x + width + round(1.5 * density)]
        if width <= THIN * density and (height > _SHORTEST_RULE * density or np.count_nonzero(beside) < 1.4 * area):
            yield Line((middle + 0.5) / density, y / density, (y + height) / density)


def _blocks(ink: Pixels, density: float) -> Iterator[Rect]:
    """Each patch of ink with what it encloses, and without the marks that stick out of it."""
    filled = np.zeros_like(ink)
    cv2.drawContours(filled, cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, (255,), -1)
    solid = _opened(filled, 2 * density, 2 * density)
    for x, y, width, height, area in cv2.connectedComponentsWithStats(solid)[2][1:].tolist():
        if area > 0.3 * width * height and min(width, height) > 10 * density:
            yield Rect(x / density, y / density, width / density, height / density)


def _sharpened(pixels: Pixels, block: Rect, density: float) -> Rect:
    """A scan's edges are soft. Each lies at the middle of its slope, and not where the paper ends."""
    left, top, right, bottom = (round(at * density) for at in (*block[:2], block.right, block.bottom))

    def edge(strips: Pixels, at: int, inwards: int) -> float:
        if not 3 <= at <= strips.shape[1] - 3:
            return at / density
        levels = strips[:, at - 3 : at + 3].min(axis=2).mean(axis=0)[::inwards]
        paper = np.clip((levels - levels.min()) / max(1, levels[0] - levels.min()), 0, 1)[: levels.argmin()].sum()
        return float(at + inwards * (paper - 3)) / density

    rows, columns = pixels[top:bottom], pixels[:, left:right].swapaxes(0, 1)
    return Rect.around(
        [(edge(rows, left, 1), edge(columns, top, 1)), (edge(rows, right, -1), edge(columns, bottom, -1))]
    )


def _divided(pixels: Pixels, block: Rect, density: float) -> list[Rect]:
    """Cards that abut. An edge runs between them, or they repeat each other's pattern and have a usual size."""
    x, y, width, height = (round(length * density) for length in block)
    part = cv2.resize(pixels[y : y + height, x : x + width], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    across, down = (
        _counts(part.astype(np.int16), block.width),
        _counts(part.swapaxes(0, 1).astype(np.int16), block.height),
    )

    def merit(counts: tuple[int, int]) -> tuple[bool, bool, int]:
        size = Size(block.width / counts[0], block.height / counts[1])
        return is_usual(size), is_likely(size), counts[0] * counts[1]

    columns, rows = max(((columns, rows) for columns in across for rows in down), key=merit)
    size = Size(block.width / columns, block.height / rows)
    spots = ((column, row) for row in range(rows) for column in range(columns) if is_likely(size))
    return [Rect(block.x + column * size.width, block.y + row * size.height, *size) for column, row in spots]


def _counts(pixels: Pixels, length: float) -> list[int]:
    """Into how many columns it may fall."""
    edges = np.abs(pixels[:, 2:] - pixels[:, :-2]).max(axis=2) > _INK
    profile, counts = edges.mean(axis=0), [1]
    for count in range(2, int(length / _SMALLEST_CARD) + 1):
        pitch = pixels.shape[1] / count
        seams = [edges[:, round(pitch * at) - 3 : round(pitch * at) + 1].any(axis=1).mean() for at in range(1, count)]
        with np.errstate(invalid="ignore", divide="ignore"):
            likeness = np.corrcoef(profile[: -round(pitch)], profile[round(pitch) :])[0, 1]
        if min(seams) > 0.6 or likeness > 0.6:
            counts.append(count)
    return counts
