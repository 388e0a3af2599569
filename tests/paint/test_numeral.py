"""The numeral, measured in the painted pixels."""

from collections import Counter

import numpy as np
import pytest
from scipy import ndimage
from support import thorough

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
from printkit.art.watercolour.shapes import HEIGHT, WIDTH
from printkit.games.ziffer.paint.painting import NUMERALS, Subject, paint
from printkit.games.ziffer.paint.strokes import STRETCH, length, set_digits, share_out
from printkit.golden import POWERS
from printkit.rules.ziffer import Price

HUES = {"10": 38, "6": 348, "4": 215, "2": 160}
SPOT = NumeralSpot(250 + 320j, 480)


@pytest.fixture
def on_bare_paper(monkeypatch):
    monkeypatch.setitem(MOTIFS, "bare", lambda sheet, hue, rng: SPOT)
    return lambda numeral, price: paint(Subject(numeral, Price.parse(price), "bare", "summer", f"{numeral}"))


def inked(image):
    return np.asarray(image).min(axis=2) < 200


def regions(mask, least):
    labels, count = ndimage.label(mask)
    return [labels == label for label in range(1, count + 1) if (labels == label).sum() >= least]


def cards_in(image):
    """Each patch of paint, as the card whose colour it has."""
    hues = np.exp(2j * np.pi * np.asarray(image.convert("HSV"))[..., 0] / 255)
    means = (hues[patch].mean() for patch in regions(inked(image), 40))
    return Counter(min(HUES, key=lambda card: abs(mean - np.exp(1j * np.radians(HUES[card])))) for mean in means)


@pytest.mark.parametrize(
    ("numeral", "price"),
    [(4, "2-2-2-1"), (33, "2-2-1-0"), *thorough((7, "0-10-0-0"), (10, "2-4-0-0"), (8, "3-3-3-2"), (53, "0-0-1-0"))],
)
def test_one_stroke_for_each_card_in_its_colour(on_bare_paper, numeral, price):
    assert cards_in(on_bare_paper(numeral, price)) == Counter(Price.parse(price).cards)


@pytest.mark.parametrize(("numeral", "bowls"), [(69, 2), (80, 3)])
def test_bowls_are_closed(on_bare_paper, numeral, bowls):
    ink = inked(on_bare_paper(numeral, "1-0-0-0"))
    assert len(regions(ndimage.binary_fill_holes(ink) & ~ink, 500)) == bowls


@pytest.mark.parametrize("numeral", [*range(10), 10, 11, 47, 88])
@pytest.mark.parametrize("price", ["1-0-0-1", "1-2-2-0", "3-2-1-2"])
def test_lengths_are_powers_of_x(numeral, price):
    digits, price = set_digits(numeral, SPOT, 0), Price.parse(price)
    unit = sum(map(length, digits)) / sum(POWERS[int(card)] for card in price.cards)
    for stroke in share_out(digits, price, Rng("")):
        golden = pytest.approx(unit * POWERS[int(stroke.card)], rel=STRETCH if numeral > 9 else 1e-9)
        assert stroke.end - stroke.start == golden


@pytest.mark.parametrize(
    "spot", [NumeralSpot(220 + 300j, 520), NumeralSpot(560 + 700j, 520), NumeralSpot(390 + 500j, 600)]
)
def test_every_numeral_stays_inside_the_painted_edge(spot):
    for numeral in NUMERALS:
        for path in (path for digit in set_digits(numeral, spot, 0.06) for path in (digit.path, *digit.spurs)):
            x, y = path.spine.real, path.spine.imag
            assert (np.minimum.reduce([x, y, WIDTH - x, HEIGHT - y]) - path.radius).min() > 35, numeral


@pytest.mark.parametrize(("numeral", "price"), [(100, "1-0-0-0"), (-1, "1-0-0-0"), (1, "0-0-0-0")])
def test_what_cannot_be_painted_is_refused(numeral, price):
    with pytest.raises(ValueError, match="cannot paint"):
        paint(Subject(numeral, Price.parse(price), "hills", "summer", ""))
