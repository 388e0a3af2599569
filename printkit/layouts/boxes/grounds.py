"""What has been painted on a face so far, as far as the colour under a text or a tint is concerned."""

from typing import NamedTuple

from printkit.geometry import Matrix, Point, Rect
from printkit.layouts.boxes.outlines import Area
from printkit.model.layout import Swatches
from printkit.scene.colour import WHITE, Colour, mix
from printkit.scene.nodes import PlacedPicture


class Coat(NamedTuple):
    area: Area
    matrix: Matrix
    paint: Colour | PlacedPicture | None
    """None for lines and letters, which leave most of their area bare."""
    opacity: float = 1

    def at(self, points: list[Point], swatch: Swatches) -> list[tuple[Colour, float]]:
        """Its colour at each of these points of the piece, and how much that hides."""
        inverse, paint, bare = self.matrix.inverse, self.paint, (WHITE, 0.0)
        own = [point if self.area.holds(point := inverse.apply(*each)) else None for each in points]
        if not (isinstance(paint, PlacedPicture) and any(own)):
            return [(paint, self.opacity) if point and isinstance(paint, str) else bare for point in own]
        pixels, (x, y, width, height) = swatch(paint.file), paint.rect
        seen = (pixels.at((point[0] - x) / width, (point[1] - y) / height) if point else bare for point in own)
        return [(colour, alpha * self.opacity) for colour, alpha in seen]

    def meets(self, rect: Rect) -> bool:
        return self.matrix.bounds(self.area.rect).overlap(rect) > 1e-6


class Grounds:
    def __init__(self, ground: Colour, swatch: Swatches) -> None:
        self._ground, self._swatch = ground, swatch
        self.coats: list[Coat] = []

    def at(self, points: list[Point]) -> list[Colour]:
        around = Rect.around(points).inset(-0.01)
        colours = [self._ground] * len(points)
        for coat in (coat for coat in self.coats if coat.paint and coat.meets(around)):
            for index, (own, share) in enumerate(coat.at(points, self._swatch)):
                if share:
                    colours[index] = mix(colours[index], own, share) if share < 1 else own
        return colours

    def hides(self, points: list[Point], under: int) -> bool:
        """Whether any of the points is covered, after so many coats."""
        around = Rect.around(points).inset(-0.01)
        over = (coat for coat in self.coats[under:] if coat.paint and coat.meets(around))
        return any(share > 0.9 for coat in over for _, share in coat.at(points, self._swatch))

    def flat_under(self, rect: Rect, bare: bool = False) -> Colour | None:
        """The one colour that lies under all of it, if there is one. With `bare`, lines and letters count."""
        top = next((coat for coat in reversed(self.coats) if (bare or coat.paint) and coat.meets(rect)), None)
        if top is None:
            return self._ground
        covers = all(top.area.holds(top.matrix.inverse.apply(*corner)) for corner in rect.corners)
        return top.paint if covers and top.opacity == 1 and isinstance(top.paint, str) else None
