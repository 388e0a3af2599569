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
from printkit.rules.ziffer import SET_SIZE, Option, Picture, winners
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
) -> Summary:
    """Play the games with the named player in every seat. `on_game` is called after each, to show progress."""
    if games < 1:
        raise ValueError("a simulation plays at least one game")
    if player not in PLAYERS:
        raise ValueError(f"the players are {' and '.join(PLAYERS)}, not {player!r}")
    rules = in_force((*options, *PLAYERS[player].plays_with))
    rng, tally = Random(seed), _Tally(players, len(pictures))
    # Named by their place, so that two equal pictures are still counted apart.
    numbered = [picture._replace(name=str(place)) for place, picture in enumerate(pictures)]
    for _ in range(games):
        tally.add(play_game(numbered, [PLAYERS[player]] * players, rng, rules))
        if on_game:
            on_game()
    results = _picture_results(pictures, tally)
    bought = [(result.picture.numeral, result.wait.mean.value) for result in results if result.wait]
    return Summary(
        players=players,
        games=games,
        seed=seed,
        options=tuple(option for option in Option if option in rules),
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

    def add(self, record: Record) -> None:
        for picture, wait in record.waits:
            self.waits[int(picture.name)].append(wait)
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


def _picture_results(pictures: Sequence[Picture], tally: _Tally) -> tuple[PictureResult, ...]:
    waits = [spread(turns, 1, STALL_TURNS) if turns else None for turns in tally.waits]
    means = [wait.mean for wait in waits if wait]
    numerals = sorted(picture.numeral for picture, wait in zip(pictures, waits, strict=True) if wait)
    results = []
    for picture, wait, locks in zip(pictures, waits, tally.locks, strict=True):
        fair = _fair_numerals(wait.mean, means, numerals) if wait else None
        fit = Fit.LOCKS if locks else _fit(picture.numeral, fair, numerals)
        results.append(PictureResult(picture, wait, fair, fit, locks, lock_risk(picture.price)))
    return tuple(results)


def _fair_numerals(wait: Estimate, waits: list[Estimate], numerals: list[int]) -> tuple[int, int]:
    """Only a picture whose whole interval lies apart counts as quicker or slower, so chance accuses no numeral."""
    quicker = sum(other.high < wait.low for other in waits)
    slower = sum(other.low > wait.high for other in waits)
    return numerals[quicker], numerals[-1 - slower]


def _fit(numeral: int, fair: tuple[int, int] | None, numerals: list[int]) -> Fit:
    if fair is None:
        return Fit.UNKNOWN
    # One step of a set's ten is within taste.
    leeway = (numerals[-1] - numerals[0]) / (SET_SIZE - 1)
    if numeral > fair[1] + leeway:
        return Fit.TOO_HIGH
    return Fit.TOO_LOW if numeral < fair[0] - leeway else Fit.FITS
