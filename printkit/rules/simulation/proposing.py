"""Prices to fit given numerals, chosen by playing a pool of candidates."""

from collections.abc import Sequence
from math import log
from random import Random

from printkit.rules.simulation.candidates import POOL_GAMES, by_wait, candidates
from printkit.rules.ziffer import SET_SIZE, STANDARD_RULES, Price, Rules

# Nearly twice as many did not fit 60 sets better: no misfit either way, and a rank correlation of 0.99.
LADDER_GAMES = 50
MOST_GAMES = 350
# Shared between the sets, from MOST_GAMES down to POOL_GAMES for each.
FINAL_GAMES = 600
DRAFTS = 6
TRIAL_PLAYERS = 4
# The turns that the cheapest and the dearest picture should wait, as in the base set, so that sets mix fairly.
SHORTEST_WAIT = 1.4
LONGEST_WAIT = 10.0
# Costs, beside the squared logarithm of the factor by which a price misses its wait.
LOOKS_CHEAPER_COST = 0.08
VARIETY = 0.04


def propose_prices(numerals: Sequence[int], seed: int, rules: Rules = STANDARD_RULES) -> list[Price]:
    """A price for each numeral. Within each ten they differ, and a higher numeral takes longer to pay.

    As far as the rules leave a choice, none can lock the table, and each can earn a bonus under the ranking.
    """
    if len(numerals) % SET_SIZE:
        raise ValueError(f"pictures come in sets of {SET_SIZE}, not {len(numerals)}")
    rng = Random(seed)
    ladder = by_wait(candidates(rng, rules), LADDER_GAMES, rng, rules, TRIAL_PLAYERS)
    prices = []
    for start in range(0, len(numerals), SET_SIZE):
        ten = sorted(range(start, start + SET_SIZE), key=numerals.__getitem__)
        targets = [_target(numerals[row], numerals) for row in ten]
        draft = min((_climb(ladder, targets, rng) for _ in range(DRAFTS)), key=_imbalance)
        # Prices that compete for the same cards slow each other down, so the final order comes from their own games.
        games = max(POOL_GAMES, min(MOST_GAMES, FINAL_GAMES * SET_SIZE // len(numerals)))
        chosen = [price for _, price in by_wait(draft, games, rng, rules, TRIAL_PLAYERS)]
        prices += [price for _, price in sorted(zip(ten, chosen, strict=True))]
    return prices


def _target(numeral: int, numerals: Sequence[int]) -> float:
    """The logarithm of the wait that fits. Numerals up to ten keep the base set's scale, others are spread by rank."""
    if max(numerals) <= SET_SIZE:
        share = (numeral - 1) / (SET_SIZE - 1)
    else:
        share = (sum(other < numeral for other in numerals) + (numerals.count(numeral) - 1) / 2) / (len(numerals) - 1)
    return log(SHORTEST_WAIT) + share * log(LONGEST_WAIT / SHORTEST_WAIT)


def _climb(ladder: list[tuple[float, Price]], targets: list[float], rng: Random) -> list[Price]:
    """One rung for each target, always upwards, by the path that costs least."""
    whims = [rng.uniform(0, VARIETY) for _ in ladder]
    looks = [(price.size, price.face_value) for _, price in ladder]
    paths: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    for target in targets:
        longer = []
        for rung, (wait, _) in enumerate(ladder):
            steps = [
                (cost + (_step_cost(looks[path[-1]], looks[rung]) if path else 0), path)
                for cost, path in paths
                if not path or path[-1] < rung
            ]
            if steps:
                cost, path = min(steps)
                longer.append((cost + (wait - target) ** 2 + whims[rung], (*path, rung)))
        paths = longer
    return [ladder[rung][1] for rung in min(paths)[1]]


def _step_cost(below: tuple[int, int], above: tuple[int, int]) -> float:
    """A dearer picture should also look dearer: no fewer cards, and no lower face value."""
    return LOOKS_CHEAPER_COST * ((above[0] < below[0]) + (above[1] < below[1]))


def _imbalance(prices: list[Price]) -> int:
    """How much more often the set asks for its commonest value than for its rarest."""
    asked = [sum(counts) for counts in zip(*(price.counts for price in prices), strict=True)]
    return max(asked) - min(asked)
