"""Where a numeral stands, and how it is shared out: one stroke for each card of the price."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from printkit.art.watercolour.digits import Digit, digit
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
from printkit.art.watercolour.shapes import HEIGHT, WIDTH, distances
from printkit.golden import POWERS
from printkit.rules.ziffer import Card, Price

STRETCH = 0.1
"""How far a stroke may stray from its golden length, so that it can end where the first of two digits does."""

_MARGIN = 58
_TRIES = 150
_DETOUR = 45
"""How much longer a tie may be than the shortest way from one digit to the other."""
_TIE_CLEARANCE = 26


@dataclass(frozen=True)
class Stroke:
    """A card's stretch of the way that the brush takes through all the digits, in pixels."""

    card: Card
    start: float
    end: float
    tie: tuple[complex, complex] | None = None
    """A stroke that goes on into the second digit does so by a hairline, as in handwriting, and stays one stroke."""


def set_digits(numeral: int, spot: NumeralSpot, slant: float) -> list[Digit]:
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


def share_out(digits: list[Digit], price: Price, rng: Rng) -> list[Stroke]:
    """The order of the cards that is easiest to count, with lengths as the powers of x.

    Two digits get whole strokes each, if that stretches none by more than `STRETCH`. Failing that, one stroke crosses
    over where the digits come close. Failing that too, the strokes stretch as little as they can.
    """
    joint, total = length(digits[0]), sum(map(length, digits))
    awkward = _awkward_places(digits)
    ways: list[tuple[float, list[Stroke]]] = []
    for cards in dict.fromkeys(tuple(rng.shuffled(price.cards)) for _ in range(_TRIES)):
        marks = np.array([0, *accumulate(POWERS[int(card)] for card in cards)])
        marks *= total / marks[-1]
        if len(digits) == 1:
            ways.append((0, _cut(cards, marks)))
            continue
        if tied := _tied(_cut(cards, marks), digits):
            ways.append((100, tied))
        if len(cards) > 1:
            mark = min(marks[1:-1], key=lambda mark: abs(mark - joint))
            stretch = abs(joint - mark) / min(mark, total - mark)
            stretched = np.interp(marks, [0, mark, total], [0, joint, total])
            ways.append((0 if stretch <= STRETCH else 200 + 100 * stretch, _cut(cards, stretched)))

    def untidiness(strokes: list[Stroke]) -> float:
        alike = sum(one.card is other.card for one, other in pairwise(strokes))
        return alike + 1.5 * sum(abs(stroke.end - place) < reach for stroke in strokes[:-1] for place, reach in awkward)

    return min(ways, key=lambda way: way[0] + untidiness(way[1]))[1]


def _cut(cards: tuple[Card, ...], marks: NDArray[np.float64]) -> list[Stroke]:
    return [Stroke(card, float(start), float(end)) for card, (start, end) in zip(cards, pairwise(marks), strict=True)]


def _tied(strokes: list[Stroke], digits: list[Digit]) -> list[Stroke] | None:
    """None if the two halves of the stroke that changes digits lie far apart."""
    first, second, joint = digits[0].path, digits[1].path, length(digits[0])
    stroke = next(stroke for stroke in strokes if stroke.end > joint)
    here = np.flatnonzero(distances(first.spine) >= stroke.start + _TIE_CLEARANCE)
    there = np.flatnonzero(joint + distances(second.spine) <= stroke.end - _TIE_CLEARANCE)
    all_gaps = np.abs(first.spine[:, None] - second.spine) - first.radius[:, None] - second.radius
    gaps = all_gaps[np.ix_(here, there)]
    if gaps.min(initial=np.inf) > all_gaps.min() + _DETOUR:
        return None
    row, column = np.unravel_index(gaps.argmin(), gaps.shape)
    start, end = first.spine[here[row]], second.spine[there[column]]
    way = (end - start) / abs(end - start)
    tie = start + way * (first.radius[here[row]] - 6), end - way * (second.radius[there[column]] - 6)
    return [replace(other, tie=tie) if other is stroke else other for other in strokes]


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
