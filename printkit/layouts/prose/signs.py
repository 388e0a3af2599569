"""Small signs for the figures in a booklet."""

import math

from printkit.geometry import Point
from printkit.scene.colour import WHITE, Colour
from printkit.scene.fonts import HEAVY
from printkit.scene.nodes import Group, Outline, Path, group, place
from printkit.scene.shapes import circle, polygon, polyline
from printkit.scene.text import Style, centred


def badge(text: str, x: float, y: float, colour: Colour, radius: float = 2.9) -> Group:
    return group(
        [Path(circle(x, y, radius), colour, WHITE, 0.3), centred(text, x, y, Style(HEAVY, radius * 1.45, WHITE))]
    )


def verdict(allowed: bool, x: float, y: float, colour: Colour, radius: float = 2.3) -> Group:
    """A tick or a cross on a disc."""
    tick = polyline([(-0.45, 0.03), (-0.12, 0.36), (0.46, -0.32)])
    cross = polyline([(-0.35, -0.35), (0.35, 0.35)]) + polyline([(0.35, -0.35), (-0.35, 0.35)])
    sign = [Path(circle(0, 0, 1), colour, WHITE, 0.13), Path(tick if allowed else cross, stroke=WHITE, width=0.24)]
    return place(group(sign), x, y, by=radius)


def arrow(start: Point, end: Point, colour: Colour, bow: float = 0, width: float = 0.55, dashed: bool = False) -> Group:
    """It bows out by that length, to the left of its direction."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end)
    dx, dy = (y1 - y0) / length * bow * 4 / 3, (x0 - x1) / length * bow * 4 / 3
    first = (x0 + (x1 - x0) * 0.2 + dx, y0 + (y1 - y0) * 0.2 + dy)
    second = (x0 + (x1 - x0) * 0.8 + dx, y0 + (y1 - y0) * 0.8 + dy)
    angle, head = math.atan2(y1 - second[1], x1 - second[0]), width * 3.8
    neck = (x1 - math.cos(angle) * head * 0.8, y1 - math.sin(angle) * head * 0.8)
    shaft: Outline = (("M", start), ("C", (*first, *second, *neck)))
    tip = Path(polygon([(0, 0), (-head, -head * 0.48), (-head, head * 0.48)]), colour)
    dash = (width * 1.2, width * 2) if dashed else ()
    return group([Path(shaft, stroke=colour, width=width, dash=dash), place(tip, x1, y1, angle=math.degrees(angle))])
