"""The straight lines in a picture, whatever they turn out to be."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SIDE = 480  # pixels along the picture's longer side. Every length in the search for outlines is in these
DARK = 24  # added before a logarithm is taken, so that the noise of a black table is no contrast
STRAY = 4  # how far a buckled or deckled edge strays from the straight
FAINTEST = 0.012  # the step from a white sheet to a white table

# The faintest step, the wavering and the length of a stretch, and the most lines. The first pass finds cut edges,
# enough for six sheets with a painted square on each. The second finds torn ones, and passes a table's grain by.
_PASSES = ((FAINTEST, 1.5, 14, 46), (0.15, 2 * STRAY, 40, 10))
_MOST_STRETCHES = 400  # the time grows with their square, and with the cube of the lines
_GAP = 56  # how much of an edge a thumb or a pen may hide
_BENT = np.cos(np.radians(7))  # stretches of one buckled edge differ in direction by no more


def in_logs(pixels: Array) -> Array:
    """Without grain, and as logarithms, in which an edge is the same step in light and in shade."""
    return cv2.GaussianBlur(cv2.LUT(pixels, np.log(np.arange(256, dtype=np.float32) + DARK)), (5, 5), 0.9)


def straight_lines(logs: Array) -> Array:
    """Each as (a, b, c), with a x + b y + c = 0 from the picture's middle, and a normal of length 1."""
    # So scaled, a step from 0 to 1 gives about 1000.
    across, down = (cv2.Sobel(logs, -1, *order, scale=250).astype(np.int16) for order in ((1, 0), (0, 1)))
    lines: list[Array] = []
    for faintest, wavering, shortest, most in _PASSES:
        edges = cv2.Canny(across, down, 600 * faintest, 1000 * faintest, L2gradient=True)
        ends = _stretches(edges, wavering, shortest)
        # Long and strong ones count most.
        x, y = np.rint(np.linspace(ends[:, 0], ends[:, 1], 7)[1:-1]).astype(int).transpose(2, 0, 1)
        strength = np.median(np.hypot(across[y, x], down[y, x]).max(axis=2), axis=0).clip(1, 250)
        weights = (np.hypot(*(ends[:, 1] - ends[:, 0]).T) ** 1.5 * strength**0.5).astype(np.float32)
        best = np.argsort(-weights, kind="stable")[:_MOST_STRETCHES]
        lines += _through((ends[best] - np.subtract(edges.shape[::-1], 1) / 2).astype(np.float32), weights[best], most)
    return np.array(lines, np.float32).reshape(-1, 3)


def _through(ends: Array, free: Array, most: int) -> list[Array]:
    """Each along the stretch that has the most weight in line with it, until that is used up."""
    in_line = _in_line(ends)
    x, y = ends.astype(float).T
    moments = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=2).sum(axis=0)
    points = np.stack([x, y, np.ones_like(x)], axis=2).astype(np.float32)
    lines: list[Array] = []
    while len(lines) < most and free.any():
        first, away = np.argmax((in_line @ free) * (free > 0)), np.zeros(len(ends))
        # The second fit all but ignores what the first has shown to be another edge.
        for _ in range(2):
            line = _fitted(*((in_line[first] * free / (1 + (2 * away / STRAY) ** 4)) @ moments).tolist())
            away = np.maximum(*np.abs(points @ line))
        lines.append(line)
        free *= away > STRAY / 2
        free[first] = 0
    return lines


def _fitted(total: float, x: float, y: float, xx: float, xy: float, yy: float) -> Array:
    angle = math.atan2(2 * (xy - x * y / total), xx - yy - (x * x - y * y) / total) / 2
    a, b = -math.sin(angle), math.cos(angle)
    return np.array((a, b, -(a * x + b * y) / total), np.float32)


def _in_line(ends: Array) -> Array:
    """From 0 to 1, how well the second stretch carries the first one on. One that is far off is another sheet's."""
    ways, middles = ends[:, 1] - ends[:, 0], ends.mean(axis=1)
    lengths = np.hypot(*ways.T)
    ways /= lengths[:, None]
    normals, spans = ways[:, ::-1] * np.array((1, -1), np.float32), ways @ middles.T
    offsets = (normals * middles).sum(axis=1, keepdims=True)
    away = np.maximum(*(np.abs(normals @ ends[:, end].T - offsets) for end in (0, 1)))
    near = np.abs(spans - spans.diagonal()[:, None]) < lengths + lengths[:, None] + _GAP
    in_line: Array = (near & (np.abs(ways @ ways.T) > _BENT)) * np.maximum(1 - (away / (1.5 * STRAY)) ** 2, 0)
    return in_line


def _stretches(edges: Array, wavering: float, shortest: int) -> Array:
    """The two ends of each straight piece."""
    chains = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    bends = [cv2.approxPolyDP(chain, wavering, True)[:, 0] for chain in chains if len(chain) > 2 * shortest]
    starts, counts = np.concatenate([np.zeros((0, 2), int), *bends]), np.array(list(map(len, bends)), int)
    following = np.arange(1, len(starts) + 1)
    following[counts.cumsum() - 1] -= counts
    ends = np.stack([starts, starts[following]], axis=1)
    long: Array = ends[np.hypot(*(ends[:, 1] - ends[:, 0]).T) >= shortest]
    return long
