"""What has been painted on a face so far, as far as the colour under a text or a tint is concerned."""

from typing import NamedTuple

from printkit.geometry import Matrix, Point, Rect
from printkit.layouts.boxes.outlines import Area
from printkit.scene.colour import Colour, mix
from printkit.scene.nodes import PlacedPicture


class Coat(NamedTuple):
    area: Area
    matrix: Matrix
    paint: Colour | PlacedPicture | None
    """None for what has no one colour, such as text."""
    opacity: float = 1


class Grounds:
    def __init__(self, ground: Colour) -> None:
        self._ground = ground
        self.coats: list[Coat] = []

    def at(self, point: Point) -> Colour | None:
        """None on a picture."""
        colour: Colour | None = self._ground
        for area, matrix, paint, opacity in self.coats:
            if paint and area.holds(matrix.inverse.apply(*point)):
                # Through a thick wash, a picture counts as grey.
                under = colour or ("#808080" if opacity >= 0.7 else None)
                colour = mix(under, paint, opacity) if under and isinstance(paint, str) else None
        return colour

    def flat_under(self, rect: Rect) -> Colour | None:
        """The one colour that lies under all of it, if there is one."""
        for area, matrix, paint, opacity in reversed(self.coats):
            if min(matrix.bounds(area.rect).intersection(rect).size) > 1e-6:
                covers = all(area.holds(matrix.inverse.apply(*corner)) for corner in rect.corners)
                return paint if covers and opacity == 1 and isinstance(paint, str) else None
        return self._ground
