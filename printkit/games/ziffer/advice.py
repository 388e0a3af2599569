"""What the booklet and the box say about playing a design, worked out by playing it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from printkit.games.ziffer.model import Ziffer
from printkit.games.ziffer.simulation.pictures import played_rows
from printkit.rules.ziffer import SET_SIZE, Effect, Option, Picture, Price, Rules, can_be_paid, rule_faults

# From this many players on, one set leaves most games level on pictures, which a second set mends. The first seat is
# favoured too, which the ranking mends.
LARGE_TABLE = 4
# An assumption, for brisk players and for young children.
SECONDS_A_TURN = (20, 35)
_MINUTE_STEP = 5
# The pictures bought in all trial games together. The solo target comes within a turn or two in a set's game, and
# the playing time, which is rounded, needs fewer.
_SOLO_PURCHASES = 1000
_TABLE_PURCHASES = 200
_FEWEST_GAMES = 5
_MOST_LOCKED_GAMES = 3


class Advice(NamedTuple):
    """`solo_turns` is what a solo player needs at most in every second game. `minutes` is a range."""

    solo_turns: int
    minutes: tuple[int, int]
    ranking_at_large_table: bool
    """Whether to recommend the ranking from `LARGE_TABLE` players on. Not if it is always played."""
    expansion_at_large_table: bool
    """Whether to recommend more pictures there. Not if the game has two sets already."""


def advice_for(ziffer: Ziffer) -> Advice | None:
    """None if the design's games do not end, as when it is built in spite of its errors."""
    pictures, rules = [row.picture for row in played_rows(ziffer)], ziffer.rules
    cards = tuple((picture.price, picture.effect) for picture in pictures)
    turns = _median_turns(cards, rules, 1, _SOLO_PURCHASES)
    if turns is None:
        return None
    lengths = sorted((turns, _median_turns(cards, rules, LARGE_TABLE, _TABLE_PURCHASES) or turns))
    least, most = (
        max(1, round(length * seconds / 60 / _MINUTE_STEP)) * _MINUTE_STEP
        for length, seconds in zip(lengths, SECONDS_A_TURN, strict=True)
    )
    minutes = least, max(most, least + _MINUTE_STEP)
    return Advice(turns, minutes, Option.RANKING not in rules.options, len(pictures) < 2 * SET_SIZE)


@lru_cache(maxsize=16)
def _median_turns(
    cards: tuple[tuple[Price, Effect | None], ...], rules: Rules, players: int, purchases: int
) -> int | None:
    from statistics import median_high

    from printkit.rules.simulation.play import play_game
    from printkit.rules.simulation.players import SimplePlayer

    if not cards or rule_faults(rules, players) or not all(can_be_paid(price, rules) for price, _ in cards):
        return None
    pictures = [Picture(0, price, effect=effect) for price, effect in cards]
    rng, lengths, locked = Random(0), [], 0
    for _ in range(max(_FEWEST_GAMES, purchases // len(pictures))):
        end = play_game(pictures, [SimplePlayer()] * players, rng, rules=rules).end
        lengths.append(end.turns)
        locked += not end.over
        if locked >= _MOST_LOCKED_GAMES:
            return None
    return median_high(lengths)
