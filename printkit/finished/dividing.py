"""Where a given number of columns and rows lie, on pages that show no lines, marks or boxes for them."""

from collections.abc import Sequence

import numpy as np

from printkit.finished.looks import PageLook, Pixels
from printkit.finished.model import GivenGrid
from printkit.finished.page import ReadPage
from printkit.geometry import Rect

_STEP = 0.25
_SLIGHT = 0.1
"""What has this share of a card's ink at most, and stands apart at an edge, is a heading or a page's number."""


def block_of(pages: Sequence[ReadPage], grid: GivenGrid) -> Rect:
    """The one that the grid fills, on those of the pages that have the first one's size."""
    looks, size = (PageLook(page) for page in pages if page.size == pages[0].size), pages[0].size
    profiles = ((look.profile(0), look.profile(1)) for look in looks)
    across, down = (np.sum(each, axis=0) for each in zip(*profiles, strict=True))
    (x, width), (y, height) = _span(across, grid.columns), _span(down, grid.rows)
    return size.rect if grid[:2] == (1, 1) else Rect(x, y, width, height).intersection(size.rect)


def _span(ink: Pixels, count: int) -> tuple[float, float]:
    """Each card has its ink in the middle, if even gaps part them. Otherwise they abut, and fill its extent."""
    runs = np.flatnonzero(np.diff(np.r_[False, ink > 0.02 * ink.max(), False])).reshape(-1, 2).tolist()
    for end in (0, -1):
        while len(runs) > count and _is_apart(runs, end) and ink[slice(*runs[end])].sum() < _SLIGHT * ink.sum() / count:
            runs.pop(end)
    if not runs:
        return 0, len(ink) * _STEP
    partings = sorted(sorted(range(1, len(runs)), key=lambda at: runs[at - 1][1] - runs[at][0])[: count - 1])
    middles = [
        (runs[first][0] + runs[last - 1][1]) / 2 for first, last in zip([0, *partings], [*partings, 0], strict=True)
    ]
    pitch = (middles[-1] - middles[0]) / max(1, count - 1)
    if len(middles) == count > 1 and np.abs(np.diff(middles) - pitch).max() < 0.2 * pitch:
        return (middles[0] - pitch / 2) * _STEP, pitch * count * _STEP
    return runs[0][0] * _STEP, (runs[-1][1] - runs[0][0]) * _STEP


def _is_apart(runs: Sequence[Sequence[int]], end: int) -> bool:
    first, second = runs[:2] if end == 0 else runs[-2:]
    return (second[0] - first[1]) * _STEP > 1.5
