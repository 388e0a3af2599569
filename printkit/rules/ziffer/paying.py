"""Every way to pay a price, and why a payment counts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from printkit.rules.ziffer.cards import VALUES, Card, Cards, Price, cards_from, in_order
from printkit.rules.ziffer.ruleset import STANDARD_RULES, Rules

_CARDS = tuple(Card)  # going through the enum itself is slow


class PaidCard(NamedTuple):
    """One card of a price, and the one or two cards that pay it. A joker in `given` stands for its card in `meant`."""

    asked: Card
    given: Cards
    meant: Cards


def payments(hand: Iterable[Card], price: Price, rules: Rules = STANDARD_RULES) -> tuple[Cards, ...]:
    """Each distinct way to pay the price from the hand: fewest jokers first, then fewest cards."""
    return ordered_payments(in_order(map(Card, hand)), price, rules)


@lru_cache(maxsize=1 << 16)
def ordered_payments(hand: Cards, price: Price, rules: Rules) -> tuple[Cards, ...]:
    """`payments` for a hand that is `in_order`. Simulated games ask about the same hands again and again."""
    if not 1 <= price.size <= len(hand):
        return ()
    *held, jokers = map(hand.count, _CARDS)
    within_reach = (asked for asked in breakdowns(price, rules) if sum(map(max, asked, held)) <= len(hand))
    found = {way for asked in within_reach for way in _fill(asked, held, jokers)}
    return tuple(cards_from(way) for way in sorted(found, key=lambda way: (way[-1], sum(way), way)))


@lru_cache(maxsize=1024)
def can_be_paid(price: Price, rules: Rules = STANDARD_RULES) -> bool:
    """Whether the price asks for something, and some hand of the rules' deck can pay it."""
    return price.size > 0 and any(
        sum(max(0, count - rules.numbers[card]) for card, count in zip(VALUES, asked, strict=True))
        <= rules.numbers[Card.JOKER]
        for asked in breakdowns(price, rules)
    )


def explain_payment(cards: Iterable[Card], price: Price, rules: Rules = STANDARD_RULES) -> tuple[PaidCard, ...] | None:
    """Which of the cards pay for each card of the price, highest first. None if they are not exactly a payment."""
    given = in_order(map(Card, cards))
    for parts in _splittings(price, rules):
        meant = [card for _, part in parts for card in part]
        left = Counter(given)
        if len(meant) == len(given) > 0 and (Counter(meant) - left).total() == left[Card.JOKER]:
            return tuple(PaidCard(asked, tuple(_take(left, card) for card in part), part) for asked, part in parts)
    return None


@lru_cache(maxsize=1024)
def breakdowns(price: Price, rules: Rules) -> tuple[tuple[int, ...], ...]:
    """The counts of each joker-free payment that fits in a hand, fewest cards first."""
    ways = ([card for _, part in parts for card in part] for parts in _splittings(price, rules))
    return tuple(sorted((tuple(map(way.count, VALUES)) for way in ways), key=sum))


def _splittings(price: Price, rules: Rules) -> Iterator[list[tuple[Card, Cards]]]:
    """Each choice of which asked cards are paid as a sum, as far as a hand has room.

    Only the cards that the price itself asks for are split: the 6 of a 6 + 4 is not split again.
    """
    room = rules.hand_limit - price.size
    asked = dict(zip(VALUES, price.counts, strict=True))
    for splits in product(*(range(min(asked[card], room) + 1 if card in rules.sums else 1) for card in VALUES)):
        if sum(splits) <= room:
            yield [
                (card, rules.sums[card] if place >= asked[card] - split else (card,))
                for card, split in zip(VALUES, splits, strict=True)
                for place in range(asked[card])
            ]


def _take(left: Counter[Card], card: Card) -> Card:
    """Use up the card itself if one is left, or else a joker."""
    taken = card if left[card] else Card.JOKER
    left[taken] -= 1
    return taken


def _fill(asked: tuple[int, ...], held: list[int], jokers: int) -> Iterator[tuple[int, ...]]:
    """The ways to hand over exactly the asked counts, with jokers in place of any of them."""
    usable = list(map(min, asked, held))
    size = sum(asked)
    spare_jokers = jokers - (size - sum(usable))
    for plain in product(*(range(max(0, count - spare_jokers), count + 1) for count in usable)):
        if size - sum(plain) <= jokers:
            yield (*plain, size - sum(plain))
