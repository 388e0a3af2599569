"""Prices that fit: for the numerals of a new set, and in place of those that do not."""

from bisect import insort
from collections.abc import Collection, Sequence
from math import inf
from random import Random
from statistics import median

from printkit.rules.simulation.candidates import by_size, is_mixed, preferred, safe_prices
from printkit.rules.simulation.scale import PriceScale, scale_for
from printkit.rules.simulation.verdicts import TOLERANCE, Fit, due_for, verdicts
from printkit.rules.ziffer import SET_SIZE, STANDARD_RULES, Picture, Price, Rules
from printkit.rules.ziffer.locks import lock_risk
from printkit.rules.ziffer.scoring import can_earn_bonus

CANDIDATES_OF_A_SIZE = 12
DRAFTS = 6
TRIAL_PLAYERS = 4
# Fewer than for a verdict, since a proposal aims at the middle of what fits.
TRIAL_GAMES = 12
# In numerals. It leaves room for another number of players.
NEAR_ENOUGH = 0.75
# Costs, beside the square of the numerals by which a price misses its aim.
LOOKS_CHEAPER_COST = 0.5
VARIETY = 0.3


def propose_prices(numerals: Sequence[int], seed: int, rules: Rules = STANDARD_RULES) -> list[Price]:
    """A price that fits each numeral. Each ten are a set, in which a higher numeral takes longer to pay.

    As far as the rules leave a choice, they differ, none can lock the table, and each can earn a bonus.
    """
    if len(numerals) % SET_SIZE:
        raise ValueError(f"pictures come in sets of {SET_SIZE}, not {len(numerals)}")
    rng, scale, prices = Random(seed), scale_for(rules, TRIAL_PLAYERS, TRIAL_GAMES), []
    for start in range(0, len(numerals), SET_SIZE):
        ten = numerals[start : start + SET_SIZE]
        chosen = _prices_at(dict(enumerate(map(due_for(ten, [0] * SET_SIZE), ten))), (), scale, rng)
        prices += [chosen[place] for place in range(SET_SIZE)]
    return prices


def better_prices(pictures: Sequence[Picture], rules: Rules, players: int) -> dict[int, Price]:
    """By their place in the set, a price that fits for each picture that does not, or whose own may lock the table."""
    scale, better = scale_for(rules, players), dict[int, Price]()
    judged = verdicts(pictures, scale)
    kept = {
        place: (verdict.due, scale.of_price(picture.price))
        for place, (picture, verdict) in enumerate(zip(pictures, judged, strict=True))
        if verdict.fit is Fit.FITS and (lock_risk(picture.price, rules) or players + 1) > players
    }
    for start in range(0, len(pictures), SET_SIZE):
        ten = range(len(pictures))[start : start + SET_SIZE]
        if aims := {place: _aim(judged[place].due, kept.values()) for place in ten if place not in kept}:
            # A designer may take one proposal and leave the others, so none repeats a price that is there now.
            better |= _prices_at(aims, {pictures[place].price for place in ten}, scale, Random(0))
    return {at: price for at, price in better.items() if abs(scale.of_price(price) - judged[at].due) < TOLERANCE}


def _aim(due: float, kept: Collection[tuple[float, float]]) -> float:
    """Near its due, and between the costs of the lower and the higher pictures that stay, so that the set rises."""
    below = max((cost for other, cost in kept if other < due), default=0)
    above = min((cost for other, cost in kept if other > due), default=SET_SIZE)
    return median([due - NEAR_ENOUGH, median([below, due, above]), due + NEAR_ENOUGH])


def _prices_at(aims: dict[int, float], taken: Collection[Price], scale: PriceScale, rng: Random) -> dict[int, Price]:
    """From the nicest prices if they come near enough, else from all safe ones, and at last with repeats."""
    places, targets = sorted(aims, key=aims.__getitem__), sorted(aims.values())
    safe = safe_prices(scale.rules)
    free = [price for price in safe if price not in taken]
    nicest = preferred(free, lambda price: can_earn_bonus(price, scale.rules), is_mixed)
    for pool in (_some(nicest, rng), _some(free, rng), _some(safe, rng) * len(aims)):
        if len(pool) >= len(aims):
            prices = _nearest(pool, targets, scale, rng)
            if _worst_miss(prices, targets, scale) < TOLERANCE - NEAR_ENOUGH:
                break
    return dict(zip(places, prices, strict=True))


def _some(prices: Sequence[Price], rng: Random) -> list[Price]:
    return [price for alike in by_size(prices) for price in rng.sample(alike, min(len(alike), CANDIDATES_OF_A_SIZE))]


def _nearest(pool: list[Price], targets: list[float], scale: PriceScale, rng: Random) -> list[Price]:
    """Cheapest first. The pool is measured roughly, and only the prices that are picked in full."""
    measured: set[Price] = set()
    while True:
        ladder = sorted((scale.of_price(price, roughly=price not in measured), price) for price in pool)
        draft = min((_climb(ladder, targets, rng) for _ in range(DRAFTS)), key=_imbalance)
        draft.sort(key=scale.of_price)
        if _worst_miss(draft, targets, scale) < NEAR_ENOUGH or measured.issuperset(draft):
            return draft
        measured.update(draft)


def _worst_miss(prices: list[Price], targets: list[float], scale: PriceScale) -> float:
    return max(abs(scale.of_price(price) - target) for price, target in zip(prices, targets, strict=True))


def _climb(ladder: list[tuple[float, Price]], targets: list[float], rng: Random) -> list[Price]:
    """One rung for each target, always upwards, by the path that costs least."""
    whims = [rng.uniform(0, VARIETY) for _ in ladder]
    looks = [(price.size, price.face_value) for _, price in ladder]
    paths = {rung: ((worth - targets[0]) ** 2 + whims[rung], [rung]) for rung, (worth, _) in enumerate(ladder)}
    for target in targets[1:]:
        shorter, paths, below = paths, {}, list[tuple[float, list[int]]]()
        for rung, (worth, _) in enumerate(ladder):
            if rung - 1 in shorter:
                insort(below, shorter[rung - 1])
                best = inf, below[0][1]
                for cost, path in below:
                    if cost > best[0]:  # this one and the rest cannot catch up
                        break
                    best = min(best, (cost + _step_cost(looks[path[-1]], looks[rung]), path))
                paths[rung] = best[0] + (worth - target) ** 2 + whims[rung], [*best[1], rung]
    return [ladder[rung][1] for rung in min(paths.values())[1]]


def _step_cost(below: tuple[int, int], above: tuple[int, int]) -> float:
    """A dearer picture should also look dearer: no fewer cards, and no lower face value."""
    return LOOKS_CHEAPER_COST * ((above[0] < below[0]) + (above[1] < below[1]))


def _imbalance(prices: list[Price]) -> int:
    """How much more often the set asks for its commonest value than for its rarest."""
    asked = [sum(counts) for counts in zip(*(price.counts for price in prices), strict=True)]
    return max(asked) - min(asked)
