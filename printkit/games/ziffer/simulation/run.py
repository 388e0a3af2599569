"""The simulation of one design: under its own rules, under the standard ones, and with better prices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from operator import call
from typing import Any, NamedTuple

from printkit.cores import Result, in_background
from printkit.findings import BuildError, Finding, UsageError, error, has_errors, suggestion
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.one_game import conflicts, joint_rules
from printkit.games.ziffer.selection import select_sets
from printkit.games.ziffer.simulation.judging import SetAlone
from printkit.games.ziffer.simulation.pictures import optional_rules, played_rows
from printkit.messages import Message, all_of, sentences
from printkit.model.design import Design
from printkit.rules.simulation import Summary, simulate
from printkit.rules.simulation.estimates import share
from printkit.rules.simulation.summary import PictureResult, Setup, correlation, never_ending, play_games
from printkit.rules.simulation.verdicts import Fit
from printkit.rules.ziffer import SET_SIZE, Option, Picture, Price, Rules

USUAL_GAMES = 2000
# A longer stack is played less often, so that about this many pictures are bought in all. No verdict depends on it.
_PURCHASES = 40_000
_FEWEST_GAMES = 100

Progress = Callable[[Message, float], object]
"""It is told the step, and how much of it is done from 0 to 1."""


class Trial(NamedTuple):
    """What is to be played. `options` are names of the game's options, or of the sets' optional rules."""

    players: int = 4
    games: int | None = None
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
    rules: Rules
    """Those that it was played by."""


@dataclass(frozen=True)
class Simulation:
    """What the games of a design showed."""

    summary: Summary
    baseline: Summary | None
    """The same pictures under the standard rules, if the design has rules or effects of its own."""
    pictures: tuple[SimulatedPicture, ...]
    rules: Rules
    conflicts: tuple[Finding, ...]
    """Why the sets were played apart, as warnings."""
    optional_on: tuple[str, ...]
    optional_off: tuple[str, ...]
    unplayed: tuple[str, ...]
    """The files with rules in prose, which no program can play."""


def playable(
    design: Design[Any] | None, findings: Sequence[Finding], names: Sequence[str]
) -> tuple[Design[Ziffer], list[Finding]]:
    """A loaded design with the named sets, or all, and its warnings. Raises the errors that prevent a simulation.

    Prices are best tried out before the pictures are painted, so a set that waits only for its files is played.
    """
    if design and not isinstance(design.content, Ziffer):
        message = Message("simulate.other-game", name=design.name, kind=design.kind)
        raise UsageError(error("cannot-simulate", message, Message("simulate.other-game-hint")))
    if design is None:
        raise BuildError(*findings)
    if names:
        design, findings = select_sets(design, findings, names)
    found = [replace(finding, level="warning") if finding.code == "missing-file" else finding for finding in findings]
    sets = design.content.all_sets
    if all(map(_has_all_rows, sets)):
        found = [finding for finding in found if finding.code not in ("picture-count", "set-waits")]
    if has_errors(found):
        raise BuildError(*found)
    played = tuple(pictures for pictures in sets if _has_all_rows(pictures))
    waiting = tuple(pictures for pictures in sets if not _has_all_rows(pictures))
    return replace(design, content=design.content._replace(sets=played, waiting=waiting)), found


def _has_all_rows(pictures: PictureSet) -> bool:
    count = len(pictures.rows)
    return count == SET_SIZE or (count > 0 and count % SET_SIZE == 0 and not pictures.name)


def simulate_design(ziffer: Ziffer, trial: Trial, progress: Progress = lambda step, done: None) -> Simulation:
    """Judge each printed set by its own rules, and play all as one stack, or apart if their rules conflict."""
    options, optional_on = _sorted_options(trial.options, ziffer)
    rows, faults, joint = played_rows(ziffer, optional_on), conflicts(ziffer.sets), joint_rules(ziffer.sets)
    sets = [SetAlone.of(pictures, rows, trial.players, options) for pictures in ziffer.sets]
    if not (sets and all(each.playable for each in sets)):
        raise BuildError(error("cannot-simulate", Message("simulate.unplayable"), Message("simulate.unplayable-hint")))
    pictures = [row.picture for row in rows]
    games = trial.games or max(_FEWEST_GAMES, min(USUAL_GAMES, round(_PURCHASES // len(pictures), -2)))
    settings = Setup(trial.players, games, trial.seed, options, trial.player)
    with in_background(SetAlone.verdicts_and_prices, sets) as judging:
        if faults:
            summary, baseline = _played_apart(sets, settings, progress), None
        else:
            summary = play_games(pictures, settings, joint, _counter(progress, "playing", games))
            baseline = _baseline(pictures, joint, settings, progress)
        judged = list(chain.from_iterable(_set_by_set(judging, len(sets), progress, "prices")))
    results = tuple(result.judged(verdict) for result, (verdict, _) in zip(summary.pictures, judged, strict=True))
    texts = (pictures.credits.rules for pictures in ziffer.sets)
    return Simulation(
        summary=summary._replace(pictures=results),
        baseline=baseline,
        pictures=tuple(
            SimulatedPicture(
                row.set,
                row.row,
                result,
                baseline and baseline.pictures[place],
                None if result.fit is Fit.FITS else price,
                row.set.rules if faults else joint,
            )
            for place, (row, result, (_, price)) in enumerate(zip(rows, results, judged, strict=True))
        ),
        rules=joint,
        conflicts=tuple(replace(fault, level="warning") for fault in faults),
        optional_on=optional_on,
        optional_off=tuple(name for name in optional_rules(ziffer) if name not in optional_on),
        unplayed=tuple(dict.fromkeys(text.place.file for text in texts if text and text.place.file)),
    )


def _counter(progress: Progress, step: str, games: int) -> Callable[[], object]:
    played = count(1)
    return lambda: progress(Message(f"simulate.step.{step}"), next(played) / games)


def _set_by_set(results: Iterator[Result], sets: int, progress: Progress, step: str) -> Iterator[Result]:
    for done in range(sets):
        progress(Message(f"simulate.step.{step}", number=done + 1, count=sets), done / sets)
        yield next(results)


def _played_apart(sets: Sequence[SetAlone], settings: Setup, progress: Progress) -> Summary:
    """Each set's pictures as they fared in its own games. There is no one game to have an outcome."""
    tasks = [partial(play_games, each.pictures, settings, each.rules) for each in sets]
    with in_background(call, tasks) as playing:
        summaries = list(_set_by_set(playing, len(sets), progress, "apart"))
    results = tuple(result for summary in summaries for result in summary.pictures)
    locked = sum(round(summary.locked.value * summary.games) for summary in summaries)
    return summaries[0]._replace(
        options=tuple(option for option in Option if all(option in summary.options for summary in summaries)),
        outcome=None,
        locked=share(locked, settings.games * len(sets)),
        pictures=results,
        correlation=correlation(results),
    )


def _baseline(pictures: Sequence[Picture], rules: Rules, settings: Setup, progress: Progress) -> Summary | None:
    if not (rules.changed or any(picture.effect for picture in pictures)):
        return None
    plain = [picture._replace(effect=None) for picture in pictures]
    if not all(picture.price.payable for picture in plain):
        return never_ending(plain, settings)
    return simulate(plain, *settings, _counter(progress, "baseline", settings.games))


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
