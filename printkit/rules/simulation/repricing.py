"""Another price for each picture that a simulation found too cheap, too dear or locking."""

from collections.abc import Sequence
from math import log
from random import Random
from statistics import median

from printkit.rules.simulation.candidates import POOL_GAMES, by_wait, candidates
from printkit.rules.simulation.proposing import LONGEST_WAIT, SHORTEST_WAIT
from printkit.rules.simulation.summary import Fit, PictureResult, Summary, simulate
from printkit.rules.ziffer import SET_SIZE, Picture, Price, Rules

MISFITS = (Fit.TOO_HIGH, Fit.TOO_LOW)
ROUNDS = 4
# Of one set. More pictures share them, down to FEWEST_TRIAL_GAMES.
TRIAL_GAMES = 400
FEWEST_TRIAL_GAMES = 100
# In the logarithm of the wait: a tenth more or less is near enough.
NEAR_ENOUGH = 0.1


def better_prices(summary: Summary, rules: Rules) -> dict[int, Price]:
    """Prices by the place of their picture. Each fitted its picture in trial games with the other new prices."""
    results = summary.pictures
    faulty = [place for place, result in enumerate(results) if result.fit in (*MISFITS, Fit.LOCKS)]
    if not faulty:
        return {}
    rng = Random(summary.seed)
    ladder = by_wait(candidates(rng, rules), POOL_GAMES, rng, rules, summary.players)
    aims = {place: _fitting_wait(results[place].full_numeral, results) for place in faulty}
    targets, pictures = dict(aims), [result.picture for result in results]
    games = max(FEWEST_TRIAL_GAMES, TRIAL_GAMES * SET_SIZE // len(results))
    # A designer may take one proposal and leave the others, so none repeats a price that its set has now.
    tried = {place: _prices_of_its_set(pictures[place], pictures) for place in faulty}
    best: dict[int, Price] = {}
    for _ in range(ROUNDS):
        for place, aim in aims.items():
            price = _nearest(ladder, aim, tried[place] | _prices_of_its_set(pictures[place], pictures))
            tried[place].add(price)
            pictures[place] = pictures[place]._replace(price=price)
        trial = simulate(pictures, summary.players, games, summary.seed, summary.options, summary.player, rules=rules)
        fitting = {place: pictures[place].price for place in faulty if trial.pictures[place].fit is Fit.FITS}
        best = max(fitting, best, key=len)
        # A price waits longer or shorter beside these pictures than it did in the pool, so the aim is corrected.
        rungs = {price: wait for wait, price in ladder}
        waits = {place: _log_wait(trial.pictures[place]) for place in faulty}
        aims = {
            place: rungs[pictures[place].price] + targets[place] - wait
            for place, wait in waits.items()
            if wait is not None and (place not in fitting or abs(wait - targets[place]) > NEAR_ENOUGH)
        }
        if not aims or trial.locked.value > 1 / 2:
            break
    return best


def _log_wait(result: PictureResult) -> float | None:
    return log(result.wait.mean.value) if result.wait else None


def _fitting_wait(numeral: int, results: Sequence[PictureResult]) -> float:
    """The logarithm of the wait that the sound pictures suggest for a numeral, by a line that outliers do not bend."""
    known = [(result.full_numeral, log(result.wait.mean.value)) for result in results if result.wait]
    sound = [(r.full_numeral, log(r.wait.mean.value)) for r in results if r.wait and r.fit is Fit.FITS]
    if len({other for other, _ in sound}) < SET_SIZE // 2:
        # Too few to go by: the numerals share out the waits that there are, or else those of the base set.
        numerals = [result.full_numeral for result in results]
        share = (sum(other < numeral for other in numerals) + numerals.count(numeral) / 2) / len(numerals)
        if len(known) == len(results):
            return sorted(wait for _, wait in known)[int(share * len(known))]
        return log(SHORTEST_WAIT) + share * log(LONGEST_WAIT / SHORTEST_WAIT)
    slope = median((high - low) / (above - below) for below, low in sound for above, high in sound if above > below)
    return median(wait + slope * (numeral - other) for other, wait in sound)


def _prices_of_its_set(picture: Picture, pictures: Sequence[Picture]) -> set[Price]:
    return {other.price for other in pictures if other.set == picture.set}


def _nearest(ladder: Sequence[tuple[float, Price]], aim: float, taken: set[Price]) -> Price:
    return min(ladder, key=lambda rung: (rung[1] in taken, abs(rung[0] - aim)))[1]
