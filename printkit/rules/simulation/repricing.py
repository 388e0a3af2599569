"""Another price for each picture that a simulation found too cheap, too dear or locking."""

from collections.abc import Sequence
from math import log
from random import Random
from statistics import median
from typing import NamedTuple

from printkit.rules.simulation.candidates import POOL_GAMES, by_wait, candidates
from printkit.rules.simulation.proposing import LONGEST_WAIT, SHORTEST_WAIT
from printkit.rules.simulation.summary import Fit, PictureResult, Summary, judged, simulate
from printkit.rules.ziffer import SET_SIZE, Picture, Price, Rules

MISFITS = (Fit.TOO_HIGH, Fit.TOO_LOW)
ROUNDS = 4
# Of one set. More pictures share them, down to FEWEST_TRIAL_GAMES.
TRIAL_GAMES = 400
FEWEST_TRIAL_GAMES = 100
# In the logarithm of the wait: a tenth more or less is near enough.
NEAR_ENOUGH = 0.1


class Repricing(NamedTuple):
    """What a trial game with all the new `prices` bore out. Pictures go by their place in the summary.

    The `displaced` were out of line only because others were, and fit with the prices that they have.
    """

    prices: dict[int, Price]
    displaced: frozenset[int]


def better_prices(summary: Summary, rules: Rules) -> Repricing:
    """Change as few prices as it takes for every picture to fit."""
    results = summary.pictures
    faulty = [place for place, result in enumerate(results) if result.fit in (*MISFITS, Fit.LOCKS)]
    best = Repricing({}, frozenset())
    # Players who leave a picture that is not worth its cards say little about how hard its price is.
    if not faulty or summary.player != "simple":
        return best
    rng, culprits = Random(summary.seed), _culprits(results)
    rungs = {price: wait for wait, price in by_wait(candidates(rng, rules), POOL_GAMES, rng, rules, summary.players)}
    sound = [result for place, result in enumerate(results) if place not in culprits]
    targets = {place: _fitting_wait(results[place].full_numeral, sound, results) for place in faulty}
    pictures = [result.picture for result in results]
    games = max(FEWEST_TRIAL_GAMES, min(summary.games, TRIAL_GAMES * SET_SIZE // len(results)))
    # A designer may take one proposal and leave the others, so none repeats a price that its set has now.
    tried = {place: _prices_of_its_set(pictures[place], pictures) for place in faulty}
    aims = {place: targets[place] for place in culprits}
    for _ in range(ROUNDS):
        for place, aim in aims.items():
            price = _nearest(rungs, aim, tried[place] | _prices_of_its_set(pictures[place], pictures))
            tried[place].add(price)
            pictures[place] = pictures[place]._replace(price=price)
        trial = simulate(pictures, summary.players, games, summary.seed, summary.options, summary.player, rules=rules)
        fitting = {place for place in faulty if trial.pictures[place].fit is Fit.FITS}
        changed = {place for place in faulty if pictures[place].price != results[place].picture.price}
        if len(fitting) >= len(best.prices) + len(best.displaced):
            best = Repricing(
                {place: pictures[place].price for place in fitting & changed}, frozenset(fitting - changed)
            )
        aims = {place: targets[place] for place in faulty if place not in changed | fitting}
        for place in sorted(changed):
            # A price waits longer or shorter beside these pictures than it did in the pool, so the aim is corrected.
            if wait := trial.pictures[place].wait:
                error = log(wait.mean.value) - targets[place]
                if place not in fitting or abs(error) > NEAR_ENOUGH:
                    aims[place] = rungs[pictures[place].price] - error
        if not aims or trial.locked.value > 1 / 2:
            break
    return best


def _culprits(results: Sequence[PictureResult]) -> list[int]:
    """The pictures that lock, and the worst misfits, until the others fit beside each other."""
    culprits = [place for place, result in enumerate(results) if result.fit is Fit.LOCKS]
    while True:
        rest = [place for place in range(len(results)) if place not in culprits]
        misses = [
            (_miss(result), place)
            for place, result in zip(rest, judged([results[place] for place in rest]), strict=True)
            if result.fit in MISFITS and results[place].fit in MISFITS
        ]
        if not misses:
            return culprits
        culprits.append(max(misses)[-1])


def _miss(result: PictureResult) -> int:
    """How far its numeral lies from the fair ones. Where even 0 is too high, its effect counts as well."""
    low, high = result.fair or (0, 0)
    return max(low - result.picture.numeral, result.picture.numeral - high if high else result.full_numeral)


def _fitting_wait(numeral: int, sound: Sequence[PictureResult], results: Sequence[PictureResult]) -> float:
    """The logarithm of the wait that the sound pictures suggest for a numeral, by a line that outliers do not bend."""
    known = [(result.full_numeral, log(result.wait.mean.value)) for result in sound if result.wait]
    if len({other for other, _ in known}) < SET_SIZE // 2:
        # Too few to go by: the numerals share out the waits that there are, or else those of the base set.
        numerals = [result.full_numeral for result in results]
        share = (sum(other < numeral for other in numerals) + numerals.count(numeral) / 2) / len(numerals)
        waits = sorted(log(result.wait.mean.value) for result in results if result.wait)
        if len(waits) == len(results):
            return waits[int(share * len(waits))]
        return log(SHORTEST_WAIT) + share * log(LONGEST_WAIT / SHORTEST_WAIT)
    slope = median((high - low) / (above - below) for below, low in known for above, high in known if above > below)
    return median(wait + slope * (numeral - other) for other, wait in known)


def _prices_of_its_set(picture: Picture, pictures: Sequence[Picture]) -> set[Price]:
    return {other.price for other in pictures if other.set == picture.set}


def _nearest(rungs: dict[Price, float], aim: float, taken: set[Price]) -> Price:
    return min(rungs, key=lambda price: (price in taken, abs(rungs[price] - aim)))
