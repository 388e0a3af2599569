"""Which prices can lock the table, worked out without playing.

A player keeps the cards that count towards the top picture, and every joker. If all the cards of some values and
all the jokers fit into the players' hands with each hand at least one short, none of them ever returns to the pile.
"""

from functools import lru_cache
from itertools import combinations

from printkit.rules.ziffer import DISCARD_COUNT, HAND_LIMIT, MAX_PLAYERS, STANDARD_DECK, VALUES, Card, Price
from printkit.rules.ziffer.cards import breakdowns

# A full hand must discard, so nobody keeps more than this for good.
MOST_KEPT = HAND_LIMIT - DISCARD_COUNT


@lru_cache(maxsize=1024)
def lock_risk(price: Price) -> int | None:
    """The fewest players at which the price can lock the table, or None. A price that is not payable has none."""
    if not price.payable:
        return None
    fewest = MAX_PLAYERS + 1
    for size in range(1, len(VALUES)):
        for scarce in combinations(range(len(VALUES)), size):
            needed = min(sum(way[index] for index in scarce) for way in breakdowns(price))
            kept = min(needed - 1, MOST_KEPT)
            supply = sum(STANDARD_DECK[VALUES[index]] for index in scarce) + STANDARD_DECK[Card.JOKER]
            if kept > 0:
                fewest = min(fewest, -(-supply // kept))
    return fewest if fewest <= MAX_PLAYERS else None
