"""Plays many games, and answers a designer's questions about them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.rules.simulation.estimates import Estimate, Spread, rank_correlation, share, spread
from printkit.rules.simulation.locks import lock_risk
from printkit.rules.simulation.play import STALL_TURNS, Record, play_game
from printkit.rules.simulation.players import PLAYERS
from printkit.rules.simulation.worth import Worth, bonus_earned, effect_points
from printkit.rules.ziffer import SET_SIZE, STANDARD_RULES, Option, Picture, Rules, winners
from printkit.rules.ziffer.options import in_force


class Fit(StrEnum):
    """How a picture's numeral compares with the time that it takes to buy."""

    FITS = "fits"
    TOO_HIGH = "too-high"
    TOO_LOW = "too-low"
    LOCKS = "locks"
    UNKNOWN = "unknown"


class PictureResult(NamedTuple):
    """`fair` is the range of numerals that its wait would earn, if the numerals were handed out by waiting time."""

    picture: Picture
    wait: Spread | None
    fair: tuple[int, int] | None
    fit: Fit
    locked_games: int
    lock_risk: int | None
    worth: Worth | None = None
    """None if no game came to an end."""

    @property
    def full_numeral(self) -> int:
        """Its numeral with what its effect adds, in whole points. This is what its wait should fit."""
        return self.picture.numeral + (round(self.worth.effect) if self.worth else 0)


class Outcome(NamedTuple):
    """What the games that ended have in common. A shared win is split between its seats."""

    turns: Spread
    lengths: tuple[tuple[int, int], ...]
    seat_wins: tuple[Estimate, ...]
    shared_win: Estimate
    level_on_pictures: Estimate


class Summary(NamedTuple):
    """The settings of a run and its results. There is no `outcome` if every game locked."""

    players: int
    games: int
    seed: int
    options: tuple[Option, ...]
    player: str
    outcome: Outcome | None
    locked: Estimate
    pictures: tuple[PictureResult, ...]
    correlation: float | None


def simulate(
    pictures: Sequence[Picture],
    players: int = 4,
    games: int = 1000,
    seed: int = 0,
    options: Iterable[Option | str] = (),
    player: str = "simple",
    on_game: Callable[[], object] | None = None,
    rules: Rules = STANDARD_RULES,
) -> Summary:
    """Play the games with the named player in every seat. `on_game` is called after each, to show progress."""
    if games < 1:
        raise ValueError("a simulation plays at least one game")
    if player not in PLAYERS:
        raise ValueError(f"the players are {' and '.join(PLAYERS)}, not {player!r}")
    played = in_force(options, *rules.options, *PLAYERS[player].plays_with)
    rng, tally = Random(seed), _Tally(players, len(pictures))
    # Named by their place, so that two equal pictures are still counted apart.
    numbered = [picture._replace(name=str(place)) for place, picture in enumerate(pictures)]
    for _ in range(games):
        tally.add(play_game(numbered, [PLAYERS[player]] * players, rng, played, rules))
        if on_game:
            on_game()
    results = _picture_results(pictures, tally, rules)
    bought = [(result.full_numeral, result.wait.mean.value) for result in results if result.wait]
    return Summary(
        players=players,
        games=games,
        seed=seed,
        options=tuple(option for option in Option if option in played),
        player=player,
        outcome=tally.outcome(),
        locked=share(sum(tally.locks), games),
        pictures=results,
        correlation=rank_correlation([numeral for numeral, _ in bought], [wait for _, wait in bought]),
    )


class _Tally:
    """Running counts, so that the games themselves need not be kept."""

    def __init__(self, players: int, pictures: int) -> None:
        self.lengths: list[int] = []
        self.wins = [0.0] * players
        self.shared = 0
        self.level = 0
        self.waits: list[list[int]] = [[] for _ in range(pictures)]
        self.locks = [0] * pictures
        self.effects = [0.0] * pictures
        self.bonuses = [0] * pictures
        self.buyer_wins = [0.0] * pictures

    def add(self, record: Record) -> None:
        for sale in record.sales:
            self.waits[int(sale.picture.name)].append(sale.wait)
        game = record.end
        if not game.over:
            self.locks[int(game.stack[0].name)] += 1
            return
        self.lengths.append(game.turns)
        seats = winners(game)
        for seat in seats:
            self.wins[seat] += 1 / len(seats)
        self.shared += len(seats) > 1
        owned = [len(player.pictures) for player in game.players]
        self.level += owned.count(max(owned)) > 1
        for sale in record.sales:
            place = int(sale.picture.name)
            self.effects[place] += effect_points(sale, game)
            self.bonuses[place] += bonus_earned(sale)
            self.buyer_wins[place] += (sale.before.seat in seats) / len(seats)

    def worth(self, place: int, numeral: int) -> Worth | None:
        ended = len(self.lengths)
        if not ended:
            return None
        effect, bonus = self.effects[place] / ended, self.bonuses[place] / ended
        return Worth(numeral + effect + bonus, effect, bonus, share(self.buyer_wins[place], ended))

    def outcome(self) -> Outcome | None:
        ended = len(self.lengths)
        if not ended:
            return None
        return Outcome(
            turns=spread(self.lengths, len(self.waits), len(self.waits) * STALL_TURNS),
            lengths=tuple(sorted(Counter(self.lengths).items())),
            seat_wins=tuple(share(wins, ended) for wins in self.wins),
            shared_win=share(self.shared, ended),
            level_on_pictures=share(self.level, ended),
        )


def _picture_results(pictures: Sequence[Picture], tally: _Tally, rules: Rules) -> tuple[PictureResult, ...]:
    results = [
        PictureResult(
            picture,
            wait=spread(turns, 1, STALL_TURNS) if turns else None,
            fair=None,
            fit=Fit.LOCKS if locks else Fit.UNKNOWN,
            locked_games=locks,
            lock_risk=lock_risk(picture.price, rules),
            worth=tally.worth(place, picture.numeral),
        )
        for place, (picture, turns, locks) in enumerate(zip(pictures, tally.waits, tally.locks, strict=True))
    ]
    return judged(results)


def judged(results: Sequence[PictureResult]) -> tuple[PictureResult, ...]:
    """The results with the verdicts that they earn beside each other."""
    bought = [result for result in results if result.wait]
    means = [result.wait.mean for result in results if result.wait]
    numerals, printed = sorted(r.full_numeral for r in bought), sorted(r.picture.numeral for r in bought)
    # One step of a set's ten is within taste. Effects that even the pictures out do not make the step smaller.
    leeway = max(numerals[-1] - numerals[0], printed[-1] - printed[0]) / (SET_SIZE - 1) if bought else 0
    return tuple(_with_verdict(result, means, numerals, leeway) for result in results)


def _with_verdict(result: PictureResult, waits: list[Estimate], numerals: list[int], leeway: float) -> PictureResult:
    if not result.wait:
        return result
    low, high = _fair_numerals(result.wait.mean, waits, numerals)
    fit = Fit.LOCKS if result.locked_games else _fit(result.full_numeral, low - leeway, high + leeway)
    # What the effect brings is taken off again, so that these are numerals to print on the card.
    effect = result.full_numeral - result.picture.numeral
    return result._replace(fair=(max(0, low - effect), max(0, high - effect)), fit=fit)


def _fair_numerals(wait: Estimate, waits: list[Estimate], numerals: list[int]) -> tuple[int, int]:
    """Only a picture whose whole interval lies apart counts as quicker or slower, so chance accuses no numeral."""
    quicker = sum(other.high < wait.low for other in waits)
    slower = sum(other.low > wait.high for other in waits)
    return numerals[quicker], numerals[-1 - slower]


def _fit(numeral: int, least: float, most: float) -> Fit:
    return Fit.TOO_HIGH if numeral > most else Fit.TOO_LOW if numeral < least else Fit.FITS
