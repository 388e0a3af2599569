import math
from itertools import pairwise

import pytest

from printkit import golden
from printkit.geometry import Rect
from printkit.rules.ziffer import STANDARD_DECK, SUMS, VALUES


def test_x_solves_its_equation():
    assert pytest.approx(1) == golden.X * golden.X + golden.X


def test_the_rules_have_the_numbers_that_x_gives():
    assert list(golden.POWERS) == [int(card) for card in VALUES] == [10, 6, 4, 2]
    assert golden.DECK_SIZE == sum(STANDARD_DECK.values()) == 62
    assert golden.CARD == (55, 89)


@pytest.mark.parametrize("whole", SUMS)
def test_the_forms_of_a_pair_are_exactly_as_long_as_their_sum(whole):
    assert sum(golden.POWERS[int(part)] for part in SUMS[whole]) == pytest.approx(golden.POWERS[int(whole)])


def test_the_spiral_runs_unbroken_through_squares():
    whirls = golden.spiral(Rect(3, 5, 100 * golden.X, 100), 8)
    for outer, inner in pairwise(whirls):
        assert inner.start == pytest.approx(outer.end)
        assert inner.square.width == pytest.approx(inner.square.height) == outer.square.width * golden.X
        assert math.dist(inner.centre, inner.end) == pytest.approx(inner.square.width)
