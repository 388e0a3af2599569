"""The sizes that cards have, and what a picture's pixels tell of its own."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.geometry import MM_PER_INCH, Size
from printkit.model.layout import LIKE_SHAPE
from printkit.settings import CARD_SIZES, PAPERS

_OTHERS = ((63, 88), (57.15, 88.9), (44.45, 63.5), (41, 63), (69.85, 120.65), (88.9, 127), (63.5, 63.5), (70, 70))
USUAL = (*(size for name, size in CARD_SIZES.items() if name != "golden"), *(Size(*size) for size in _OTHERS))
"""The commonest first."""
BLEEDS = (3.175, 3.048, 3.0)
"""An eighth of an inch, 36 pixels at 300 ppi, and what European shops ask for."""
_COMMON = tuple(card for card in USUAL if 57 <= card.width <= 70)
_WITH_BLEED = ((CARD_SIZES["poker"], BLEEDS[0]), (Size(63, 87.9), BLEEDS[1]))
_USUAL_PPI = (300, 600)
_SMALLEST, _LARGEST = Size(10, 20), Size(150, 212)
_SMALLEST_LIKELY, _LARGEST_LIKELY = Size(35, 35), Size(117, 162)
"""The largest is A6 or 4 × 6 inches, with bleed."""
_SCANNERS_GLASS = Size(216, 297)
SAME = 0.45
"""Lengths this near are one. A browser rounds to a quarter of a millimetre, and a scan is no finer."""
ROUGHLY = 1.2
"""And so near, where cards were placed by hand or are the cells of a word processor's table."""


class Measured(NamedTuple):
    size: Size
    bleed: float
    is_guessed: bool = False


def are_alike(one: Size, other: Size, within: float = SAME) -> bool:
    """Whichever way they lie."""
    return all(abs(a - b) <= within for a, b in zip(sorted(one), sorted(other), strict=True))


def is_possible(size: Size) -> bool:
    return _SMALLEST.fits_either_way(size) and size.fits_either_way(_LARGEST)


def is_usual(size: Size) -> bool:
    return any(are_alike(size, usual, 0.7) for usual in USUAL)


def is_likely(size: Size) -> bool:
    return _SMALLEST_LIKELY.fits(size) and size.fits_either_way(_LARGEST_LIKELY) and max(size) < 1.9 * min(size)


def is_paper(size: Size, within: float) -> bool:
    return any(are_alike(size, paper, within) for paper in (*PAPERS.values(), _SCANNERS_GLASS))


def rounded(size: Size) -> Size:
    """To a usual card, if only whole pixels keep it from being one."""
    lying = (usual.turned if size.width > size.height else usual for usual in USUAL)
    return next((each for each in lying if are_alike(each, size, 0.09)), Size(*(round(side, 2) for side in size)))


def usual_bleed(size: Size) -> float:
    """What it has more than a usual card, on each side. 0 if it is no such card with bleed."""
    fits = (each for each in BLEEDS for card in USUAL if are_alike(size.rect.inset(each).size, card, 0.15))
    return 0 if is_usual(size) else next(fits, 0)


def quarter(size: Size, wanted: Size) -> int:
    """The turn that makes one lie as the other does."""
    slants = [each.width / each.height - 1 for each in (size, wanted)]
    return 90 if slants[0] * slants[1] < 0 and min(map(abs, slants)) > LIKE_SHAPE else 0


def at_resolution(pixels: Size, ppi: float) -> Size:
    return Size(*(side / ppi * MM_PER_INCH for side in pixels))


def measured(pixels: Size, ppi: float | None, bleed: float | None) -> Measured:
    """By its resolution, or one that gives a usual card. Else it is the common card that is nearest in proportion."""
    for each in filter(None, (ppi, *_USUAL_PPI)):
        whole = at_resolution(pixels, each)
        own = usual_bleed(whole) if bleed is None else bleed
        cut = whole.rect.inset(own).size
        if is_usual(cut) or ((each == ppi or is_usual(whole) or usual_bleed(whole)) and is_possible(cut)):
            return Measured(cut, own)
    misfit, card, own = min(_by_proportion(pixels, bleed), key=lambda each: round(each[0] / LIKE_SHAPE * 4))
    return Measured(card if misfit < LIKE_SHAPE else card.rect.inset(-own).fit(pixels).inset(own).size, own, True)


def _by_proportion(pixels: Size, bleed: float | None) -> Iterator[tuple[float, Size, float]]:
    """Bleed is assumed only where it fits exactly, since it is cut off."""
    for usual, own in (*((card, bleed or 0) for card in _COMMON), *(_WITH_BLEED if bleed is None else ())):
        card = usual.turned if pixels.width > pixels.height else usual
        whole = card.rect.inset(-own)
        misfit = abs(whole.width / whole.height * pixels.height / pixels.width - 1)
        if own == (bleed or 0) or misfit < 0.001:
            yield misfit, card, own
