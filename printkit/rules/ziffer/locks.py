"""Which prices can lock the table, worked out without playing.

A player keeps the cards that count towards the top picture, and every joker. If all the cards of some values and
all the jokers fit into the players' hands with each hand at least one short, none of them ever returns to the pile.
"""

from itertools import combinations, compress

from printkit.rules.ziffer import MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, VALUES, Card, Price, Rules, can_be_paid
from printkit.rules.ziffer.cards import Cards
from printkit.rules.ziffer.paying import breakdowns

# A whole hand of scarce cards is completed only by two of them in a row. In simulated games that stops happening
# when no more than this many still circulate.
TOO_FEW_FOR_A_RUN = 4


def lock_risk(price: Price, rules: Rules = STANDARD_RULES) -> int | None:
    """The fewest players at which the price can lock the table, or None. A price that cannot be paid has none."""
    if not can_be_paid(price, rules):
        return None
    if rules.hand_limit in price.counts:
        # Even alone, a player can go round the pile for ever without meeting the last two cards in a row.
        return MIN_PLAYERS
    groups = (scarce for size in range(1, len(VALUES)) for scarce in combinations(VALUES, size))
    return min(filter(None, (_hoarders(price, scarce, rules) for scarce in groups)), default=None)


def _hoarders(price: Price, scarce: Cards, rules: Rules) -> int | None:
    """How many players it takes to hold all the scarce cards and the jokers without any of them being able to pay."""
    chosen = [card in scarce for card in VALUES]
    needed = sum(compress(price.counts, chosen))
    supply = sum(rules.numbers[card] for card in (*scarce, Card.JOKER))
    if needed * MAX_PLAYERS < supply:
        return None
    # Sums are a way round a scarce value, but hardly when they take a full hand of exactly the right cards.
    ways = (way for way in breakdowns(price, rules) if sum(way) < rules.hand_limit)
    needed = min([needed, *(sum(compress(way, chosen)) for way in ways)])
    if not needed:
        return None
    if needed == rules.hand_limit:
        supply -= TOO_FEW_FOR_A_RUN
    # A full hand must discard, so nobody keeps more than the rest for good.
    kept = min(needed - 1, rules.hand_limit - rules.discard)
    return next((players for players in range(MIN_PLAYERS, MAX_PLAYERS + 1) if players * kept >= supply), None)
