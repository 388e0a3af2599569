"""Chinese characters, written with a brush in a square of 20 about the origin."""

from itertools import pairwise

from printkit.scene.nodes import Outline
from printkit.scene.shapes import circle, joined, polygon

Stroke = tuple[tuple[float, float, float], ...]
"""Where the brush passes, and how wide it is pressed there."""

_STEPS = 5


def _level(left: float, right: float, y: float, width: float = 1.9) -> Stroke:
    """Set down firmly, lightened, and pressed again. It rises a little, as a written one does."""
    rise, middle = (right - left) * 0.045, (left + right) / 2
    start = (left, y + rise - 0.25, width * 0.6), (left + 1.1, y + rise, width * 1.05)
    return (
        *start,
        (middle, y - 0.15, width * 0.72),
        (right - 1.5, y - rise, width * 1.05),
        (right - 0.4, y - rise + 0.35, width * 1.15),
    )


def _upright(x: float, top: float, bottom: float, lean: float = 0, width: float = 1.9) -> Stroke:
    start = (x - 0.4, top, width * 0.6), (x, top + 0.9, width * 1.1)
    return (*start, (x + lean / 2, (top + bottom) / 2, width * 0.85), (x + lean, bottom, width * 0.8))


_NUMERALS: dict[int, tuple[Stroke, ...]] = {
    1: (_level(-9, 9, 0, 2.5),),
    2: (_level(-5.5, 5.5, -4.3, 2.2), _level(-9, 9, 4.5, 2.4)),
    3: (_level(-6, 6, -6.3, 2.1), _level(-4.8, 4.8, -0.2, 2), _level(-9, 9, 6.4, 2.3)),
    4: (
        _upright(-7.6, -5.6, 6.3, 1.2),
        ((-7, -4.7, 1.3), (0, -5.4, 1.3), (7.4, -5.9, 1.9)),
        ((7.3, -5.9, 2), (7.7, -4.8, 2.3), (7.2, 1, 1.9), (6.3, 6.8, 1.9)),
        ((-2, -4.6, 1.6), (-2.4, -1, 1.5), (-4.8, 2.4, 0.4)),
        ((1.9, -5, 1.6), (1.8, -0.6, 1.4), (2.6, 0.8, 1.4), (5.2, 0.8, 1.5)),
        ((-6.2, 5.2, 1.3), (0, 4.8, 1.3), (6, 4.7, 1.6)),
    ),
    5: (
        _level(-6, 6.3, -6.8),
        ((-0.6, -6.5, 1.9), (-1.5, -1, 1.8), (-3.3, 6.7, 1.7)),
        ((-6, -0.6, 1.4), (-4.8, -0.4, 1.7), (0, -1, 1.3), (4, -1.3, 1.8)),
        ((4, -1.3, 1.9), (4.3, -0.4, 2.1), (3.3, 6.4, 1.7)),
        _level(-9.2, 9.2, 7, 2.2),
    ),
    6: (
        ((-1.4, -8.6, 0.7), (0.2, -7.4, 2.3), (0.9, -5.9, 2.5)),
        _level(-9, 9, -2.5, 2.1),
        ((-2.9, 1.2, 1.5), (-2.6, 2.3, 2.6), (-4.8, 5.6, 1.8), (-8, 8.4, 0.3)),
        ((2.3, 1.5, 0.6), (5.2, 4.3, 2.1), (7, 7.3, 2.8)),
    ),
    7: (
        ((-9, 1, 1.3), (-7.8, 1.1, 2.2), (0, -1, 1.6), (6.6, -2.9, 2.1), (8, -2.7, 2.3)),
        (
            (-2.6, -8.4, 1.3),
            (-1.9, -7.2, 2.4),
            (-2, 0, 1.9),
            (-1.7, 5.4, 1.9),
            (0.6, 7.2, 2),
            (5, 7.2, 2.4),
            (7.2, 6.6, 2.4),
        ),
    ),
    8: (
        ((-3.6, -4.6, 1.3), (-2.9, -3.4, 2.5), (-4.6, 2, 2), (-9.2, 7, 0.3)),
        ((-0.4, -7, 1), (1.5, -6.6, 1.7), (3, -0.5, 1.9), (6.3, 5, 3.1), (9.8, 6.6, 0.4)),
    ),
    9: (
        ((-2.4, -8.8, 1.3), (-1.6, -7.6, 2.3), (-2.5, -0.5, 2), (-5, 5, 1.5), (-9, 8.4, 0.3)),
        ((-8, -2.6, 1.3), (-6.8, -2.4, 2), (-2, -3.2, 1.4), (2.8, -4.1, 1.8)),
        ((2.8, -4.1, 1.9), (3, -3.2, 2.1), (1.9, 2.5, 1.6), (2.5, 6.6, 1.8), (5.8, 7.4, 2), (8.6, 6.7, 2.1)),
        ((8.6, 6.7, 2.1), (8.7, 4.8, 1.2), (8.6, 2.2, 0.3)),
    ),
    10: (_level(-9, 9, -1, 2.2), ((-0.5, -9, 1.3), (0.1, -7.8, 2.4), (0.1, 0, 2), (0.1, 6, 1.9), (0, 9.6, 0.4))),
}

_MYRIAD: tuple[Stroke, ...] = (
    _level(-7.6, 7.6, -6.9, 1.4),
    _upright(-3, -9.3, -5.2, 0.4, 1.5),
    _upright(3.2, -9.6, -5.2, -0.7, 1.5),
    _upright(-4.9, -4, 1.2, 0.7, 1.4),
    ((-4.6, -3.5, 1), (0, -3.8, 1), (4.8, -4.1, 1.3)),
    ((4.8, -4.1, 1.4), (5, -3.4, 1.6), (4.2, 1, 1.3)),
    ((-4, -1.4, 0.9), (0, -1.6, 0.9), (4, -1.8, 0.9)),
    ((-4, 0.7, 1), (0, 0.5, 0.9), (4, 0.3, 1)),
    ((0, -3.6, 1.3), (0, 1, 1.3), (-0.1, 6.2, 1.2)),
    _upright(-7, 2.1, 9, 0.2, 1.5),
    ((-6.6, 3.2, 1.1), (0, 2.8, 1), (7, 2.5, 1.4)),
    ((7, 2.5, 1.5), (7.3, 3.3, 1.7), (7, 7, 1.5), (6.2, 9.1, 1.6)),
    ((6.2, 9.1, 1.6), (5, 8.8, 1), (3.7, 8.1, 0.3)),
    ((-4, 6.8, 1.5), (0, 6.3, 1.1), (3.2, 5.6, 0.6)),
    ((2.3, 4.3, 0.5), (3.3, 5.4, 1.2), (3.8, 6.5, 1.4)),
)


def numeral(number: int) -> Outline:
    return joined(map(_written, _NUMERALS[number]))


def myriad_character() -> Outline:
    """萬, ten thousand."""
    return joined(map(_written, _MYRIAD))


def _written(stroke: Stroke) -> Outline:
    """Both banks of the brush's track, and its round touch at each end."""
    places = _eased([complex(x, y) for x, y, _ in stroke])
    widths = _eased([complex(width) for _, _, width in stroke])
    ways = [after - before for before, after in zip([places[0], *places], [*places[1:], places[-1]], strict=False)]
    sides = [way / abs(way) * 0.5j * width for way, width in zip(ways, widths, strict=True)]
    left = [place - side for place, side in zip(places, sides, strict=True)]
    right = [place + side for place, side in zip(places, sides, strict=True)]
    touches = joined(circle(x, y, width / 2) for x, y, width in (stroke[0], stroke[-1]))
    return polygon((point.real, point.imag) for point in [*left, *reversed(right)]) + touches


def _eased(values: list[complex]) -> list[complex]:
    """A smooth run through the values. A short step bounds the slope beside it, so that the run never doubles back."""
    steps = [after - before for before, after in pairwise(values)]
    slopes = [steps[0], *(_slope(before, after) for before, after in pairwise(steps)), steps[-1]]
    run = []
    for start, step, (leaving, arriving) in zip(values, steps, pairwise(slopes), strict=False):
        for t in (index / _STEPS for index in range(_STEPS)):
            run.append(start + step * t * t * (3 - 2 * t) + t * (1 - t) * (leaving * (1 - t) - arriving * t))
    return [*run, values[-1]]


def _slope(before: complex, after: complex) -> complex:
    mean = (before + after) / 2
    return mean * min(1, 1.5 * min(abs(before), abs(after)) / abs(mean)) if mean else mean
