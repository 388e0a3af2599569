"""Where a numeral stands, and how it is shared out: one stroke for each card of the price."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from printkit.golden import POWERS
from printkit.paint.dice import Dice
from printkit.paint.digits import Digit, digit
from printkit.paint.room import Spot
from printkit.paint.shapes import HEIGHT, WIDTH, distances
from printkit.rules.ziffer import Card, Price

STRETCH = 0.1
"""How far a stroke may stray from its golden length, so that it can end where the first of two digits does."""

_MARGIN = 58
_TRIES = 150


@dataclass(frozen=True)
class Stroke:
    """A card's stretch of the way that the brush takes through all the digits, in pixels."""

    card: Card
    start: float
    end: float


def set_digits(numeral: int, spot: Spot, slant: float) -> list[Digit]:
    """The digits side by side on the sheet, standing where a single one would, and never over the edge."""
    text = str(numeral)
    breadth = 1 if len(text) == 1 else 0.9
    digits, width = [], -6.0
    for character in text:
        shape = digit(character, breadth)
        left, right = shape.sides()
        digits.append(shape.moved(1, width + 6 - left))
        width += 6 + right - left
    scale = min(spot.height / 100, spot.width / width)
    height = 100 * scale
    room_x, room_y = (WIDTH - width * scale) / 2 - _MARGIN, (HEIGHT - height) / 2 - _MARGIN
    x = np.clip(spot.centre.real, WIDTH / 2 - room_x, WIDTH / 2 + room_x)
    y = np.clip(spot.centre.imag, HEIGHT / 2 - room_y, HEIGHT / 2 + room_y)
    turn = complex(scale * np.exp(1j * slant))
    return [shape.moved(turn, complex(x, y) - complex(width / 2, 50) * turn) for shape in digits]


def length(shape: Digit) -> float:
    return float(distances(shape.path.spine)[-1])


def share_out(digits: list[Digit], price: Price, dice: Dice) -> list[Stroke]:
    """The order of the cards that is easiest to count, with lengths as the powers of x."""
    joint, total = length(digits[0]), sum(map(length, digits))
    awkward = _awkward_places(digits)

    def fault(strokes: list[Stroke]) -> float:
        alike = sum(one.card is other.card for one, other in pairwise(strokes))
        ragged = sum(abs(stroke.end - place) < reach for stroke in strokes[:-1] for place, reach in awkward)
        straddling = any(stroke.start < joint - 1 and joint + 1 < stroke.end for stroke in strokes)
        return alike + 1.5 * ragged + 100 * straddling

    return min((_cut(dice.shuffled(price.cards), joint, total) for _ in range(_TRIES)), key=fault)


def _cut(cards: list[Card], joint: float, total: float) -> list[Stroke]:
    marks = np.array([0, *accumulate(POWERS[int(card)] for card in cards)])
    marks *= total / marks[-1]
    mark = float(marks[np.argmin(np.abs(marks - joint))])
    if 0 < mark < total - 1 and abs(joint - mark) <= STRETCH * min(mark, total - mark):
        marks = np.interp(marks, [0, mark, total], [0, joint, total])
    return [Stroke(card, float(start), float(end)) for card, (start, end) in zip(cards, pairwise(marks), strict=True)]


def _awkward_places(digits: list[Digit]) -> list[tuple[float, float]]:
    """Where a cut would leave a splinter, and how far that reaches: at corners, and where the path meets itself."""
    places, start = [], 0.0
    for shape in digits:
        spine, radius = shape.path.spine, shape.path.radius
        along, way = distances(spine), np.diff(spine)
        found = np.flatnonzero(np.abs(np.angle(way[4:] / way[:-4])) > 0.8)[::4] + 2
        for end in (0, -1):
            gap = np.where(np.abs(along - along[end]) > 6 * radius.max(), np.abs(spine - spine[end]) - radius, np.inf)
            if gap.min() < radius[end]:
                found = np.append(found, gap.argmin())
        places += [(start + float(along[index]), 1.4 * float(radius[index])) for index in found if radius[index]]
        start += along[-1]
    return places
