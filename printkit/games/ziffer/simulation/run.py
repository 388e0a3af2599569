"""The simulation of one design: under its own rules, under the standard ones, and with better prices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from printkit.findings import BuildError, Finding, UsageError, error, has_errors, suggestion
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.simulation.pictures import optional_rules, played_rows
from printkit.messages import Message, all_of, sentences
from printkit.model.design import Design
from printkit.rules.simulation import Summary, lock_risk, simulate
from printkit.rules.simulation.estimates import share
from printkit.rules.simulation.players import PLAYERS
from printkit.rules.simulation.repricing import better_prices
from printkit.rules.simulation.summary import Fit, PictureResult
from printkit.rules.ziffer import SET_SIZE, STANDARD_RULES, Option, Picture, Price, Rules, can_be_paid, rule_faults
from printkit.rules.ziffer.options import in_force


class Trial(NamedTuple):
    """What is to be played. `options` are names of the game's options, or of the sets' optional rules."""

    players: int = 4
    games: int = 2000
    seed: int = 0
    options: tuple[str, ...] = ()
    player: str = "simple"


class SimulatedPicture(NamedTuple):
    """A row of a set's table with its results. `proposal` is a price that would fit where its own does not."""

    set: PictureSet
    row: PictureRow
    result: PictureResult
    baseline: PictureResult | None
    proposal: Price | None
    displaced: bool
    """It is out of line only because others are, and fits once they have their proposed prices."""


@dataclass(frozen=True)
class Simulation:
    """What the games of a design showed."""

    summary: Summary
    baseline: Summary | None
    """The same pictures under the standard rules, if the design has rules or effects of its own."""
    pictures: tuple[SimulatedPicture, ...]
    rules: Rules
    optional_on: tuple[str, ...]
    optional_off: tuple[str, ...]
    unplayed: tuple[str, ...]
    """The files with rules in prose, which no program can play."""


def playable(design: Design[Any] | None, findings: Iterable[Finding]) -> tuple[Design[Ziffer], list[Finding]]:
    """A loaded design with its warnings. Raises the errors that stand in the way of a simulation.

    Prices are best tried out before the pictures are painted, so a set that waits only for its files is played.
    """
    if design and not isinstance(design.content, Ziffer):
        message = Message("simulate.other-game", name=design.name, kind=design.kind)
        raise UsageError(error("cannot-simulate", message, Message("simulate.other-game-hint")))
    if design is None:
        raise BuildError(*findings)
    found = [replace(finding, level="warning") if finding.code == "missing-file" else finding for finding in findings]
    sets = design.content.all_sets
    if all(map(_has_all_rows, sets)):
        found = [finding for finding in found if finding.code not in ("picture-count", "set-waits")]
    if has_errors(found):
        raise BuildError(*found)
    played = tuple(pictures for pictures in sets if _has_all_rows(pictures))
    waiting = tuple(pictures for pictures in sets if not _has_all_rows(pictures))
    return replace(design, content=replace(design.content, sets=played, waiting=waiting)), found


def _has_all_rows(pictures: PictureSet) -> bool:
    count = len(pictures.rows)
    return count == SET_SIZE or (count > 0 and count % SET_SIZE == 0 and not pictures.name)


def simulate_design(
    ziffer: Ziffer, trial: Trial, progress: Callable[[Message, float], object] = lambda step, done: None
) -> Simulation:
    """Play the printed sets as one stack. `progress` is told the step, and how much of it is done from 0 to 1."""
    options, optional_on = _sorted_options(trial.options, ziffer)
    rows, rules = played_rows(ziffer, optional_on), ziffer.rules
    pictures = [row.picture for row in rows]
    if not pictures or rule_faults(rules, trial.players) or not all(can_be_paid(p.price, rules) for p in pictures):
        raise BuildError(error("cannot-simulate", Message("simulate.unplayable"), Message("simulate.unplayable-hint")))

    def play(pictures: Sequence[Picture], rules: Rules, step: Message) -> Summary:
        played = count(1)
        settings = (trial.players, trial.games, trial.seed, options, trial.player)
        return simulate(pictures, *settings, lambda: progress(step, next(played) / trial.games), rules)

    summary, baseline = play(pictures, rules, Message("simulate.step.playing")), None
    if rules.changed or any(picture.effect for picture in pictures):
        plain = [picture._replace(effect=None) for picture in pictures]
        if all(picture.price.payable for picture in plain):
            baseline = play(plain, STANDARD_RULES, Message("simulate.step.baseline"))
        else:
            baseline = _never_ending(plain, trial, options)
    progress(Message("simulate.step.prices"), 1)
    prices, displaced = better_prices(summary, rules)
    texts = (pictures.credits.rules for pictures in ziffer.sets)
    return Simulation(
        summary=summary,
        baseline=baseline,
        pictures=tuple(
            SimulatedPicture(
                row.set, row.row, result, baseline and baseline.pictures[place], prices.get(place), place in displaced
            )
            for place, (row, result) in enumerate(zip(rows, summary.pictures, strict=True))
        ),
        rules=rules,
        optional_on=optional_on,
        optional_off=tuple(name for name in optional_rules(ziffer) if name not in optional_on),
        unplayed=tuple(dict.fromkeys(text.place.file for text in texts if text and text.place.file)),
    )


def _sorted_options(names: Iterable[str], ziffer: Ziffer) -> tuple[tuple[Option, ...], tuple[str, ...]]:
    """The game's options among the names, and the sets' optional rules."""
    own = optional_rules(ziffer)
    known = {name.casefold(): name for name in (*map(str, Option), *own)}
    for name in names:
        if name.casefold() not in known:
            hint = Message("simulate.unknown-option-hint", known=all_of(known.values()))
            message = Message("simulate.unknown-option", name=name)
            raise UsageError(error("usage", message, sentences(suggestion(name, known.values()), hint)))
    chosen = {known[name.casefold()] for name in names}
    for pictures in ziffer.sets:
        if len(both := [name for name in pictures.optional_effects if name in chosen]) > 1:
            message = Message("simulate.two-effects", names=all_of(both))
            raise UsageError(error("usage", message, Message("simulate.two-effects-hint")))
    return tuple(option for option in Option if option in chosen), tuple(name for name in own if name in chosen)


def _never_ending(pictures: Sequence[Picture], trial: Trial, options: Iterable[Option]) -> Summary:
    """The standard game with a price that no standard hand can pay: it always locks, so nothing need be played."""
    played = in_force(options, *PLAYERS[trial.player].plays_with)
    return Summary(
        players=trial.players,
        games=trial.games,
        seed=trial.seed,
        options=tuple(option for option in Option if option in played),
        player=trial.player,
        outcome=None,
        locked=share(trial.games, trial.games),
        pictures=tuple(
            PictureResult(p, None, None, Fit.UNKNOWN if p.price.payable else Fit.LOCKS, 0, lock_risk(p.price))
            for p in pictures
        ),
        correlation=None,
    )
