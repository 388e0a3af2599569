"""How near a hand is to a price, and which of its cards can be spared."""

from functools import lru_cache

from printkit.rules.ziffer.cards import VALUES, Card, Cards, Price, breakdowns
from printkit.rules.ziffer.game import DISCARD_COUNT


@lru_cache(maxsize=1 << 15)
def missing(hand: Cards, price: Price) -> Cards:
    """The fewest cards that would let the hand pay the price."""
    held = [hand.count(card) for card in VALUES]
    asked = _nearest(held, price)
    lacking = [card for card, want, have in zip(VALUES, asked, held, strict=True) for _ in range(want - have)]
    return tuple(lacking[hand.count(Card.JOKER) :])


@lru_cache(maxsize=1 << 15)
def least_helpful(hand: Cards, price: Price) -> Cards:
    """The cards to discard: those furthest beyond what the nearest payment takes, and jokers last."""
    held = [hand.count(card) for card in VALUES]
    dropped = []
    for _ in range(DISCARD_COUNT):
        asked = _nearest(held, price)
        _, _, index = max((have - asked[index], have, index) for index, have in enumerate(held) if have)
        held[index] -= 1
        dropped.append(VALUES[index])
    return tuple(dropped)


def _nearest(held: list[int], price: Price) -> tuple[int, ...]:
    tens, sixes, fours, twos = held
    return min(
        breakdowns(price),
        key=lambda asked: (
            max(0, asked[0] - tens) + max(0, asked[1] - sixes) + max(0, asked[2] - fours) + max(0, asked[3] - twos)
        ),
    )
