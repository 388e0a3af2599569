"""Seeded chance, in the forms that a composition needs."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import TypeVar

from printkit.art.watercolour.shapes import WIDTH, Line, curve, steps

T = TypeVar("T")


class Rng:
    """Built on `random.random` alone, the one sequence that Python promises to keep from version to version."""

    def __init__(self, seed: str) -> None:
        self._source = random.Random(seed)

    def __call__(self, low: float, high: float) -> float:
        return low + (high - low) * self._source.random()

    def about(self, spread: float) -> float:
        return self(-spread, spread)

    def chance(self, share: float = 0.5) -> bool:
        return self(0, 1) < share

    def count(self, least: int, most: int) -> int:
        return least + int(self(0, most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.count(0, len(choices) - 1)]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self(0, 1))

    def in_turn(self, choices: Sequence[T]) -> Iterator[T]:
        """All the choices before any comes again, without end."""
        return cycle(self.shuffled(choices))

    def near(self, point: complex, spread: float) -> complex:
        return point + complex(self.about(spread), self.about(spread))

    def inside(self, corner: complex, opposite: complex) -> complex:
        return complex(self(corner.real, opposite.real), self(corner.imag, opposite.imag))

    def scatter(self, count: int, corner: complex, opposite: complex, apart: float = 0) -> list[complex]:
        """Up to `count` points that keep apart, from the top down, which is from far to near."""
        points: list[complex] = []
        for _ in range(count * 20):
            point = self.inside(corner, opposite)
            if len(points) < count and all(abs(point - other) >= apart for other in points):
                points.append(point)
        return sorted(points, key=lambda point: point.imag)

    def ridge(self, height: float, swing: float, knots: int = 5, slope: float = 0) -> Line:
        """A rolling line across the whole sheet. `slope` is how much lower its right end lies than its middle."""
        return curve(
            *(
                complex(WIDTH / 2 + t * (WIDTH / 2 + 50), height + slope * t + self.about(swing))
                for t in steps(-1, 1, knots)
            )
        )
