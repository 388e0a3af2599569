"""Scales, grids and marks that the plots share."""

from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from printkit.geometry import PT, Point, Rect
from printkit.layouts.theme import STANDARD
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD, ITALIC
from printkit.scene.nodes import Node, Path
from printkit.scene.shapes import polyline
from printkit.scene.text import Style, line

LABEL = Style(size=8 * PT, colour=STANDARD.soft_ink)
FIGURE = LABEL._replace(font=BOLD, colour=STANDARD.ink)
CAPTION = LABEL._replace(font=ITALIC)
AXIS_ROOM = 8.5
"""What the figures and the caption take below a plot."""
GRID = tint(STANDARD.hairline, 0.6)


class Scale(NamedTuple):
    """Maps the values from the first tick to the last onto the page."""

    ticks: range
    start: float
    end: float

    @classmethod
    def covering(cls, low: float, high: float, start: float, end: float, most_steps: int = 6) -> "Scale":
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if high - low <= step * most_steps)
        first = int(low // step)
        return cls(range(first * step, max(ceil(high / step), first + 1) * step + 1, step), start, end)

    def __call__(self, value: float) -> float:
        """A value beyond the scale lands on its end."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + min(1, max(0, share)) * (self.end - self.start)


def rule(start: Point, end: Point, colour: str = STANDARD.hairline, width: float = 0.2) -> Path:
    return Path(polyline((start, end)), stroke=colour, width=width)


def whisker(start: Point, end: Point, colour: str = STANDARD.ink, cap: float = 0.8) -> Path:
    """An interval, level or upright, with a cap across each end."""
    dx, dy = (0, cap) if start[1] == end[1] else (cap, 0)
    caps = (polyline(((x - dx, y - dy), (x + dx, y + dy))) for x, y in (start, end))
    return Path(sum(caps, polyline((start, end))), stroke=colour, width=0.25)


def foot(plot: Rect, caption: str, scale: Scale | None = None) -> Iterator[Node]:
    """The base line of a plot, with its figures and its caption."""
    yield rule((plot.x, plot.bottom), (plot.right, plot.bottom), STANDARD.soft_ink)
    if scale:
        for tick in scale.ticks:
            yield rule((scale(tick), plot.bottom), (scale(tick), plot.bottom + 0.8), STANDARD.soft_ink)
            yield line(str(tick), scale(tick), plot.bottom + 3.8, LABEL, "centre")
    yield line(caption, plot.centre[0], plot.bottom + AXIS_ROOM - 0.7, CAPTION, "centre")
