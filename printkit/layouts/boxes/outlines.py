"""The shapes that a box or a piece may have."""

import math
from typing import NamedTuple

from printkit.geometry import Matrix, Point, Rect
from printkit.model.layout import Shape
from printkit.reading.layout_sizes import touched
from printkit.scene.nodes import Outline
from printkit.scene.shapes import ellipse, hexagon, rectangle
from printkit.scene.text import SHARE

BLEED = 10.0
"""The most that can be asked for. The press cuts off what it does not need."""


class Area(NamedTuple):
    rect: Rect
    shape: Shape = "rectangle"
    radius: float = 0

    @property
    def outline(self) -> Outline:
        if self.shape == "round":
            return ellipse(*self.rect.centre, self.rect.width / 2, self.rect.height / 2)
        return hexagon(self.rect) if self.shape == "hexagon" else rectangle(self.rect, self.radius)

    @property
    def bounds(self) -> Rect:
        """A regular hexagon leaves some of its rectangle bare."""
        return Rect.around((x, y) for _, (x, y) in self.outline[:-1]) if self.shape == "hexagon" else self.rect

    @property
    def inscribed(self) -> Rect:
        """An upright rectangle that lies wholly in it."""
        share = {"rectangle": 0, "round": (1 - 0.5**0.5) / 2, "hexagon": 0.16}[self.shape]
        return self.bounds.inset(*(side * share for side in self.bounds.size))

    def inset(self, by: float) -> "Area":
        by = min(by, min(self.rect.size) / 2 - 0.01)
        return Area(self.rect.inset(by), self.shape, max(0, self.radius - by) if self.radius else 0)

    def holds(self, point: Point) -> bool:
        return self.reach(point) <= 1 + 1e-6

    def reach(self, point: Point) -> float:
        """How far out it lies: 0 at the centre, and 1 on the outline. Rounded corners count as square."""
        x, y, width, height = self.rect
        across, down = abs(point[0] - x - width / 2), abs(point[1] - y - height / 2)
        if self.shape == "round":
            return 2 * math.hypot(across / width, down / height)
        if self.shape == "hexagon":
            flat, pointed = (across, down) if height >= width else (down, across)
            apothem = min(max(width, height) * math.sqrt(3) / 2, width, height) / 2
            return max(flat, flat / 2 + pointed * math.sqrt(3) / 2) / apothem
        return 2 * max(across / (width or 1e-9), down / (height or 1e-9))


def aligned(rect: Rect, room: Rect, align: str | None, valign: str | None) -> Rect:
    x = room.x + (room.width - rect.width) * SHARE.get(align or "", 0.5)
    return rect._replace(x=x, y=room.y + (room.height - rect.height) * SHARE[valign or "middle"])


def with_bleed(area: Area, matrix: Matrix, piece: Area) -> Area:
    """Carried past each edge that it touches. A round or hexagonal one only if it is the whole piece."""
    bounds = matrix.bounds(area.rect)
    left, top, right, bottom = edges = touched(bounds, piece.rect.size)
    if area.shape != "rectangle":
        return area.inset(-BLEED) if all(edges) and area.shape == piece.shape else area
    if not any(edges) or matrix.a * matrix.b:
        return area
    whole = piece.rect.inset(-BLEED)
    start = whole.x if left else bounds.x, whole.y if top else bounds.y
    end = whole.right if right else bounds.right, whole.bottom if bottom else bounds.bottom
    return area._replace(rect=matrix.inverse.bounds(Rect.around([start, end])))
