"""The worked examples: White's throws in Langes Puff, played by the engine."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from printkit.rules.puff import OUT, STONES, WAITING, Game, Position, Variant, start

_OUT_OF_SIGHT = 14


class Step(NamedTuple):
    number: int
    source: int
    target: int
    hit: bool = False


class Case(NamedTuple):
    """Stones that are not named stand at `rest`."""

    white: Mapping[int, int]
    black: Mapping[int, int]
    dice: tuple[int, int]
    chosen: tuple[int, ...]
    """The point from which White plays each number."""
    tried: tuple[int, int] | None = None
    """A number, and a point from which it cannot be played."""
    rest: tuple[int, int] = (_OUT_OF_SIGHT, _OUT_OF_SIGHT + 1)


class Example(NamedTuple):
    before: Position
    dice: tuple[int, int]
    steps: tuple[Step, ...]
    refused: Step | None


CASES = {
    "enter": Case({}, {}, (2, 4), (WAITING, WAITING), rest=(WAITING, WAITING)),
    "move": Case({1: 1}, {3: 1, 9: 1}, (5, 6), (1, 6)),
    "hit": Case({1: 1, 5: 1}, {3: 2, 7: 1}, (2, 4), (5, 7), tried=(2, 1)),
    "lost": Case({WAITING: 1, 8: 1}, {2: 2}, (2, 5), (), tried=(2, WAITING)),
    "pasch": Case({WAITING: 1, 1: 1}, {}, (5, 5), (WAITING, 5, 10, 1)),
    "home": Case({17: 1, 21: 1, 23: 1}, {}, (2, 4), (17, 21), tried=(2, 23), rest=(OUT, 10)),
    "past": Case({20: 1, 22: 1, 24: 1}, {}, (3, 6), (22, 20), rest=(OUT, 10)),
    "stuck": Case({19: 1, 23: 1}, {22: 2}, (3, 6), (), tried=(3, 19), rest=(OUT, 10)),
}


def played(case: Case) -> Example:
    before = Position(_side(case.white, case.rest[0]), _side(case.black, case.rest[1]))
    game, steps, refused = Game(Variant.LONG, before).thrown(case.dice), [], None
    if case.tried:
        refused = Step(*case.tried, min(sum(case.tried), OUT))
    for source in case.chosen:
        number = game.pending[0]
        target = min(source + number, OUT)
        steps.append(Step(number, source, target, target < OUT and game.position.opponent[target] > 0))
        game = game.play(source)
    return Example(before, case.dice, tuple(steps), refused)


def under_way(throws: int) -> Position:
    """A game of Konträres Puff after that many throws, seen from White."""
    rng = Random(3)
    game = start(Variant.CONTRARY, rng)
    while game.throws < throws or game.pending:
        game = game.play(rng.choice(game.choices)) if game.pending else game.throw(rng)
    return game.position.turned() if game.seat else game.position


def _side(named: Mapping[int, int], rest: int) -> tuple[int, ...]:
    others = STONES - sum(named.values())
    return tuple(named.get(point, 0) + others * (point == rest) for point in range(OUT + 1))
