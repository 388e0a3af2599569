"""Plays many games, and answers a designer's questions about them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import starmap
from random import Random
from typing import NamedTuple

from printkit.rules.simulation.estimates import Estimate, Spread, rank_correlation, ratio, share, spread
from printkit.rules.simulation.play import STALL_TURNS, Record, play_game
from printkit.rules.simulation.players import PLAYERS
from printkit.rules.simulation.scale import scale_for
from printkit.rules.simulation.verdicts import Fit, Verdict, verdicts
from printkit.rules.simulation.worth import Worth, bonus_earned, effect_points
from printkit.rules.ziffer import STANDARD_RULES, Option, Picture, Rules, winners
from printkit.rules.ziffer.locks import lock_risk
from printkit.rules.ziffer.options import in_force


class PictureResult(NamedTuple):
    """`fair` is the range of numerals that suit its price best, or None if none would fit."""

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
        """Its numeral with what its effect adds, in whole points."""
        return self.picture.numeral + (round(self.worth.effect) if self.worth else 0)

    def judged(self, verdict: Verdict) -> "PictureResult":
        """A lock that was seen outweighs the verdict."""
        return self._replace(fair=verdict.fair, fit=Fit.LOCKS if self.locked_games else verdict.fit)


class Outcome(NamedTuple):
    """What the games that ended have in common. A shared win is split between its seats."""

    turns: Spread
    lengths: tuple[tuple[int, int], ...]
    seat_wins: tuple[Estimate, ...]
    shared_win: Estimate
    level_on_pictures: Estimate
    choice: Estimate
    """The share of turns in which a player can do more than draw."""


class Setup(NamedTuple):
    """What is played, and how often."""

    players: int
    games: int
    seed: int
    options: Iterable[Option | str]
    player: str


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
    """Play the games with the named player in every seat, and judge the prices set by set.

    `on_game` is called after each game, to show progress.
    """
    summary = play_games(pictures, Setup(players, games, seed, options, player), rules, on_game)
    scale = scale_for(replace(rules, options=frozenset(summary.options)), players)
    names = dict.fromkeys(picture.set for picture in pictures)
    sets = {name: iter(verdicts([each for each in pictures if each.set == name], scale)) for name in names}
    return summary._replace(pictures=tuple(each.judged(next(sets[each.picture.set])) for each in summary.pictures))


def play_games(
    pictures: Sequence[Picture], setup: Setup, rules: Rules, on_game: Callable[[], object] | None = None
) -> Summary:
    """As `simulate`, with no verdict but on the pictures that lock."""
    tally, rng = _Tally(pictures, setup, rules), Random(setup.seed)
    # Named by their place, so that two equal pictures are still counted apart.
    numbered = [picture._replace(name=str(place)) for place, picture in enumerate(pictures)]
    for _ in range(setup.games):
        tally.add(play_game(numbered, [PLAYERS[setup.player]] * setup.players, rng, tally.options, rules))
        if on_game:
            on_game()
    return tally.summary()


def never_ending(pictures: Sequence[Picture], setup: Setup) -> Summary:
    """The standard game with a price that no standard hand can pay: it always locks, so nothing need be played."""
    summary = _Tally(pictures, setup, STANDARD_RULES).summary()
    results = (each if each.picture.price.payable else each._replace(fit=Fit.LOCKS) for each in summary.pictures)
    return summary._replace(pictures=tuple(results))


def correlation(results: Iterable[PictureResult]) -> float | None:
    """Between the numerals, with their effects, and the mean waits."""
    bought = [(result.full_numeral, result.wait.mean.value) for result in results if result.wait]
    return rank_correlation([numeral for numeral, _ in bought], [wait for _, wait in bought])


class _Tally:
    """Running counts, so that the games themselves need not be kept."""

    def __init__(self, pictures: Sequence[Picture], setup: Setup, rules: Rules) -> None:
        if setup.games < 1:
            raise ValueError("a simulation plays at least one game")
        if setup.player not in PLAYERS:
            raise ValueError(f"the players are {' and '.join(PLAYERS)}, not {setup.player!r}")
        self.pictures, self.setup, self.rules = pictures, setup, rules
        self.options = in_force(setup.options, *rules.options, *PLAYERS[setup.player].plays_with)
        self.lengths: list[int] = []
        self.choices: list[int] = []
        self.wins = [0.0] * setup.players
        self.shared = 0
        self.level = 0
        self.waits: list[list[int]] = [[] for _ in pictures]
        self.locks = [0] * len(pictures)
        self.effects = [0.0] * len(pictures)
        self.bonuses = [0] * len(pictures)
        self.buyer_wins = [0.0] * len(pictures)

    def add(self, record: Record) -> None:
        for sale in record.sales:
            self.waits[int(sale.picture.name)].append(sale.wait)
        game = record.end
        if not game.over:
            for picture in game.on_sale:
                self.locks[int(picture.name)] += 1
            return
        self.lengths.append(game.turns)
        self.choices.append(record.choices)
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
            choice=ratio(self.choices, self.lengths),
        )

    def result(self, place: int, picture: Picture) -> PictureResult:
        turns, locks = self.waits[place], self.locks[place]
        return PictureResult(
            picture,
            wait=spread(turns, 1, STALL_TURNS * self.rules.market) if turns else None,
            fair=None,
            fit=Fit.LOCKS if locks else Fit.UNKNOWN,
            locked_games=locks,
            lock_risk=lock_risk(picture.price, self.rules),
            worth=self.worth(place, picture.numeral),
        )

    def summary(self) -> Summary:
        players, games, seed, _, player = self.setup
        options = tuple(option for option in Option if option in self.options)
        results, locked = tuple(starmap(self.result, enumerate(self.pictures))), share(games - len(self.lengths), games)
        return Summary(players, games, seed, options, player, self.outcome(), locked, results, correlation(results))
