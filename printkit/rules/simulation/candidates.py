"""The prices that set the scale, and from which proposals are chosen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, product

from printkit.rules.ziffer import SET_SIZE, VALUES, Price, Rules, can_be_paid
from printkit.rules.ziffer.locks import lock_risk

SIZES = range(1, 8)
"""Also under a higher hand limit, since sets are mixed with the base game."""
MOST_OF_A_VALUE = 4


@lru_cache(maxsize=16)
def safe_prices(rules: Rules) -> Sequence[Price]:
    """Those that can be paid and, as far as the rules leave a choice, cannot lock the table or fill a whole hand."""
    prices = [Price(*counts) for counts in product(range(MOST_OF_A_VALUE + 1), repeat=len(VALUES))]
    prices = [price for price in prices if price.size in SIZES and can_be_paid(price, rules)]
    if not prices:
        raise ValueError("no price can be paid under these rules")
    return preferred(prices, lambda price: not lock_risk(price, rules), lambda price: price.size < rules.hand_limit)


def is_mixed(price: Price) -> bool:
    """Mixed values make for livelier paintings and games."""
    return max(price.counts) <= (price.size + 1) // 2


def preferred(prices: Sequence[Price], *wishes: Callable[[Price], bool]) -> Sequence[Price]:
    """Each wish in turn is granted if a set's worth of prices is left."""
    for wish in wishes:
        if len(granted := list(filter(wish, prices))) >= SET_SIZE:
            prices = granted
    return prices


def by_size(prices: Iterable[Price]) -> list[list[Price]]:
    """Fewest cards first."""
    return [list(alike) for _, alike in groupby(sorted(prices, key=lambda p: p.size), key=lambda p: p.size)]
