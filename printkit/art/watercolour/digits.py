"""The ten digits, each as one unbroken path of a brush that swells and thins."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from printkit.art.watercolour.shapes import Line, curve, distances

# x, y and the brush's width, for a digit 100 high. A knot given twice is a corner. No path crosses itself, since a
# crossing would cut a stroke in two: the 8 begins and ends at its waist, and the 4's bar ends in a spur on its stem.
_PATHS = {
    "0": "33,6,12 18,14,16 9,35,21 9,65,21 18,86,16 33,94,12 48,86,16 57,65,21 57,35,21 48,14,16 33,6,12",
    "1": "4,27,11 17,20,13 30,7,15 30,7,15 29,35,20 29,65,20 29,90,19",
    "2": "13,29,20 15,14,14 33,6,13 52,13,19 56,31,21 44,51,18 24,70,15 10,90,16 10,90,16 27,89,20 46,91,20 62,87,14",
    "3": "12,20,18 20,9,13 36,6,13 51,13,19 52,29,19 42,42,13 28,47,11 28,47,11 46,51,15 58,67,22 52,86,19 33,94,13 "
    "15,90,14 8,78,20",
    "4": "40,69,15 25,69,16 6,69,15 6,69,15 20,48,13 35,27,13 52,7,16 52,7,16 52,35,20 52,65,21 52,91,22",
    "5": "57,8,16 38,10,19 17,9,16 17,9,16 15,28,14 13,47,13 13,47,13 32,40,14 51,47,19 58,66,22 51,86,19 32,94,13 "
    "15,90,14 8,79,20",
    "6": "54,13,18 41,6,13 23,14,15 11,36,20 9,63,21 17,86,17 34,94,13 52,86,18 59,68,21 53,49,18 38,42,13 25,46,11 "
    "18,53,10",
    "7": "6,18,13 10,9,17 10,9,17 33,11,20 60,9,17 60,9,17 47,32,15 34,60,19 27,89,25",
    "8": "39,44,10 50,36,12 55,23,15 49,10,14 34,5,12 19,10,15 13,24,18 19,38,19 34,48,20 51,58,20 59,74,20 52,89,16 "
    "34,95,12 16,89,15 8,74,17 14,60,13 27,52,10",
    "9": "50,47,10 43,54,11 30,58,13 15,51,18 9,32,21 16,14,18 34,6,13 51,14,17 59,37,21 57,64,20 45,86,15 27,94,13 "
    "14,87,18",
}
_SPURS = {"1": ("26,92,15 9,93,13", "32,92,15 49,93,13"), "4": ("56,69,15 68,68,14",)}
_SAMPLES = 260


@dataclass(frozen=True)
class BrushPath:
    spine: Line
    radius: NDArray[np.float64]

    def moved(self, scale: complex, shift: complex) -> "BrushPath":
        return BrushPath(self.spine * scale + shift, self.radius * abs(scale))


@dataclass(frozen=True)
class Digit:
    path: BrushPath
    spurs: tuple[BrushPath, ...]
    """Short branches, each part of the stroke that it grows from."""

    def moved(self, scale: complex, shift: complex) -> "Digit":
        return Digit(self.path.moved(scale, shift), tuple(spur.moved(scale, shift) for spur in self.spurs))

    def sides(self) -> tuple[float, float]:
        paths = (self.path, *self.spurs)
        return min(min(p.spine.real - p.radius) for p in paths), max(max(p.spine.real + p.radius) for p in paths)


def digit(character: str, breadth: float) -> Digit:
    """A digit 100 high. A breadth below 1 makes it narrower, so that two fit side by side."""
    spurs = tuple(_path(knots, breadth) for knots in _SPURS.get(character, ()))
    return Digit(_path(_PATHS[character], breadth), spurs)


def _path(knots: str, breadth: float) -> BrushPath:
    table = [[float(number) for number in knot.split(",")] for knot in knots.split()]
    spine = curve(*(complex(x * breadth, y) for x, y, _ in table))
    radius = curve(*(width * breadth / 2 for _, _, width in table)).real
    along = distances(spine)
    even = np.linspace(0, along[-1], _SAMPLES)
    return BrushPath(np.asarray(np.interp(even, along, spine), complex), np.interp(even, along, radius))
