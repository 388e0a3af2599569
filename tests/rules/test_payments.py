from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from printkit.rules.ziffer import STANDARD_DECK, SUMS, Card, Price, payments

CASES = Path(__file__).with_name("payments.txt").read_text(encoding="utf-8").splitlines()[1:]


def cards(text):
    return tuple(Card(word.replace("J", "joker")) for word in text.split())


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case):
    hand, price, ways = case.split("|")
    expected = [cards(way) for way in ways.split(",") if way]
    assert sorted(payments(cards(hand), Price.parse(price.strip()))) == sorted(expected)


def pays(offered, asked):
    """The rule as it is worded: each card asked for is paid with itself or its pair, and a joker is any one card."""
    for parts in product(*([(card,), SUMS[card]] if card in SUMS else [(card,)] for card in asked)):
        due = [card for part in parts for card in part]
        plain = [card for card in offered if card is not Card.JOKER]
        if len(due) == len(offered) and all(plain.count(card) <= due.count(card) for card in plain):
            return True
    return False


def test_payments_are_exactly_the_parts_of_a_hand_that_pay():
    rng = Random(1)
    for _ in range(150):
        hand = sorted(rng.choices(list(Card), k=rng.randint(4, 10)), key=list(Card).index)
        price = Price(rng.randint(0, 2), rng.randint(0, 2), rng.randint(0, 1), rng.randint(0, 1))
        parts = {part for size in range(1, len(hand) + 1) for part in combinations(hand, size)}
        assert sorted(payments(hand[::-1], price)) == sorted(part for part in parts if pays(part, price.cards))


def test_payments_come_with_fewest_jokers_then_fewest_cards_first():
    ways = payments(cards("J 4 6 10"), Price(1, 0, 0, 0))
    assert ways[:3] == (cards("10"), cards("6 4"), cards("J"))


@pytest.mark.parametrize("price", [Price(0, 0, 0, 0), Price(3, 3, 3, 2), Price(99, 99, 99, 99)])
def test_a_price_of_nothing_or_of_more_than_a_hand_is_never_paid(price):
    assert not price.payable
    assert payments([card for card, count in STANDARD_DECK.items() for _ in range(count)], price) == ()


def test_a_price_reads_and_prints_in_the_order_of_the_values():
    price = Price.parse("1-2-2-0")
    assert (str(price), price.counts, price.size, price.face_value) == ("1-2-2-0", (1, 2, 2, 0), 5, 30)
    assert price.cards == cards("10 6 6 4 4")
    assert {price} == {Price(1, 2, 2, 0)}


@pytest.mark.parametrize("text", ["", "1-2-2", "1-2-2-0-0", " 1-2-2-0", "1-2-2-0\n", "1--2-2-0", "1-2-2-x", "١-2-2-0"])
def test_anything_else_is_no_price(text):
    with pytest.raises(ValueError, match="1-2-2-0"):
        Price.parse(text)


@pytest.mark.parametrize("count", [-1, 1.5, "1"])
def test_counts_are_whole_and_not_negative(count):
    with pytest.raises(ValueError, match="whole numbers"):
        Price(count, 0, 0, 0)
