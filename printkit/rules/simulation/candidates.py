"""The prices from which proposals are chosen, and how long each takes to pay."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle, islice, product
from math import log
from random import Random

from printkit.rules.simulation.locks import lock_risk
from printkit.rules.simulation.play import STALL_TURNS, play_game
from printkit.rules.simulation.players import SimplePlayer
from printkit.rules.ziffer import SET_SIZE, VALUES, Picture, Price, Rules, can_be_paid
from printkit.rules.ziffer.scoring import can_earn_bonus

SIZES = range(1, 8)
MOST_OF_A_VALUE = 4
CANDIDATES_OF_A_SIZE = 12
POOL_GAMES = 100


def candidates(rng: Random, rules: Rules) -> list[Price]:
    """At least a set's worth of prices, some of each size. They repeat only if the rules allow too few."""
    prices = [Price(*counts) for counts in product(range(MOST_OF_A_VALUE + 1), repeat=len(VALUES))]
    prices = [price for price in prices if price.size in SIZES and can_be_paid(price, rules)]
    if not prices:
        raise ValueError("no price can be paid under these rules")
    # The most important wish comes first. Mixed values make for livelier paintings and games.
    wishes: tuple[Callable[[Price], bool], ...] = (
        lambda price: not lock_risk(price, rules),
        lambda price: can_earn_bonus(price, rules),
        lambda price: max(price.counts) <= (price.size + 1) // 2,
    )
    for wish in wishes:
        if len(granted := list(filter(wish, prices))) >= SET_SIZE:
            prices = granted
    pool = []
    for size in SIZES:
        alike = [price for price in prices if price.size == size]
        pool += rng.sample(alike, min(len(alike), CANDIDATES_OF_A_SIZE))
    return list(islice(cycle(pool), max(len(pool), SET_SIZE)))


def by_wait(prices: Sequence[Price], games: int, rng: Random, rules: Rules, players: int) -> list[tuple[float, Price]]:
    """Each price with the logarithm of its mean wait, shortest first."""
    pictures = [Picture(0, price) for price in prices]
    turns: Counter[Price] = Counter()
    bought: Counter[Price] = Counter()
    # Rules under which every price locks would take thirty times as long, and more such games tell nothing new.
    locks_left = games // 5
    for _ in range(games):
        # A set at a time, since the first pictures of a game meet smaller hands than the later ones.
        rng.shuffle(pictures)
        for start in range(0, len(pictures), SET_SIZE):
            record = play_game(pictures[start : start + SET_SIZE], [SimplePlayer()] * players, rng, rules=rules)
            stuck = [(picture, STALL_TURNS) for picture in record.end.stack[:1]]
            for picture, wait in [(sale.picture, sale.wait) for sale in record.sales] + stuck:
                turns[picture.price] += wait
                bought[picture.price] += 1
            locks_left -= len(stuck)
        if locks_left < 0:
            break
    return sorted((log(turns[price] / bought[price] if bought[price] else STALL_TURNS), price) for price in prices)
