"""How near a hand is to a price, and which of its cards can be spared."""

from functools import lru_cache

from printkit.rules.ziffer import VALUES, Card, Price, Rules
from printkit.rules.ziffer.cards import Cards
from printkit.rules.ziffer.paying import breakdowns


@lru_cache(maxsize=1 << 15)
def missing(hand: Cards, price: Price, rules: Rules) -> Cards:
    """The fewest cards that would let the hand pay the price."""
    held = [hand.count(card) for card in VALUES]
    asked = _nearest(held, price, rules)
    lacking = [card for card, want, have in zip(VALUES, asked, held, strict=True) for _ in range(want - have)]
    return tuple(lacking[hand.count(Card.JOKER) :])


@lru_cache(maxsize=1 << 15)
def least_helpful(hand: Cards, price: Price, rules: Rules) -> Cards:
    """The cards to discard: those furthest beyond what the nearest payment takes, and jokers last."""
    held = [hand.count(card) for card in VALUES]
    count = min(rules.discard, len(hand))
    dropped = []
    for _ in range(min(count, sum(held))):
        asked = _nearest(held, price, rules)
        _, _, index = max((have - asked[index], have, index) for index, have in enumerate(held) if have)
        held[index] -= 1
        dropped.append(VALUES[index])
    return (*dropped, *[Card.JOKER] * (count - len(dropped)))


def _nearest(held: list[int], price: Price, rules: Rules) -> tuple[int, ...]:
    tens, sixes, fours, twos = held
    return min(
        breakdowns(price, rules),
        key=lambda asked: (
            max(0, asked[0] - tens) + max(0, asked[1] - sixes) + max(0, asked[2] - fours) + max(0, asked[3] - twos)
        ),
    )
