"""Composition: where the numeral stands, and where that leaves room for other things."""

from dataclasses import dataclass

from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import HEIGHT, WIDTH

_EDGE = 30
_AIR = 30


@dataclass(frozen=True)
class NumeralSpot:
    """Where a motif leaves room for the numeral: its middle, and the height of a single digit."""

    centre: complex
    height: float

    @property
    def width(self) -> float:
        """What two digits may take: less at the side of the picture, where they have a neighbour."""
        return min(600, 1.15 * self.height, 2 * min(self.centre.real, WIDTH - self.centre.real) - 70)

    def mirrored(self) -> "NumeralSpot":
        return NumeralSpot(WIDTH - self.centre.conjugate(), self.height)

    def distance(self, point: complex) -> float:
        """From the numeral's outline, and negative inside it."""
        offset = point - self.centre
        x, y = abs(offset.real) - 0.38 * self.height, abs(offset.imag) - 0.5 * self.height
        return abs(complex(max(x, 0), max(y, 0))) + min(max(x, y), 0)


class Room:
    """Hands out free places beside the numeral. Ask for the largest thing first."""

    def __init__(self, rng: Rng, spot: NumeralSpot) -> None:
        self.spot = spot
        self._rng = rng
        self._taken: list[tuple[complex, float]] = []

    @classmethod
    def anywhere(cls, rng: Rng) -> "Room":
        """For things that fly or swim, where the numeral may be high or low."""
        return cls(rng, NumeralSpot(complex(rng(245, 265), rng.pick((320, 335, 660))), rng(480, 510)))

    def take(self, point: complex, radius: float) -> complex:
        self._taken.append((point, radius))
        return point

    def find(self, radius: float, top: float = 0, bottom: float = HEIGHT) -> complex:
        """A place with air around it, or else the least crowded one."""
        tries = (self._rng.inside(complex(0, top), complex(WIDTH, bottom)) for _ in range(250))
        return self.take(max(tries, key=lambda point: min(self._clearance(point), radius + _AIR)), radius)

    def _clearance(self, point: complex) -> float:
        to_edge = min(point.real, WIDTH - point.real, point.imag, HEIGHT - point.imag) - _EDGE
        return min(to_edge, self.spot.distance(point), *(abs(point - other) - size for other, size in self._taken))
