"""What a price is worth under given rules, in numerals, whatever the other pictures of its set cost.

Each price is measured alone and with a fixed seed, so that the studio, `simulate` and `new` agree.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, cycle
from math import log
from random import Random
from statistics import fmean

from printkit.rules.simulation.candidates import by_size, is_mixed, preferred, safe_prices
from printkit.rules.simulation.play import Record, play_game, play_on
from printkit.rules.simulation.players import SimplePlayer
from printkit.rules.simulation.worth import effect_points
from printkit.rules.ziffer import SET_SIZE, Effect, Game, Picture, Price, Rules
from printkit.rules.ziffer.options import DIE_OPTIONS
from printkit.rules.ziffer.paying import ordered_payments

# What the usual prices of the fewest and of the most cards are worth. This puts the bundled sets in the middle.
CHEAPEST, DEAREST = 1.25, 10.5
# No price is worth less, so that even one card suits a 1.
FLOOR = 0.5
GAMES = 30
# A rough measure takes about this many of the tables.
ROUGH_TABLES = 30
# A price that takes this many turns in all is plainly dear, and is tried no further.
MOST_TURNS = 6000
# A locked table counts as no more than this, so that one does not outweigh all other tries.
LONGEST_WAIT = 200
# In the logarithm of the wait. Where the rules make two sizes equally easy, chance must not decide between them.
LEAST_STEP = 0.08


class PriceScale:
    """Ordinary games give the tables that a new picture meets, and every price is tried at each of these.

    The usual prices of two cards, of three and so on, up to seven or to what the rules allow, mark even steps from
    CHEAPEST to DEAREST. A price is worth the numeral whose usual price waits as long.
    """

    def __init__(self, rules: Rules, players: int, games: int) -> None:
        self.rules, self._players, self._game_count = rules, [SimplePlayer()] * players, games
        sizes = by_size(preferred(safe_prices(rules), is_mixed))
        self._sizes = sizes[1:] if len(sizes) > 2 else sizes
        self._tables = [_opening(table) for record in self._games() for table in _after_sales(record)]
        waits = [self._log_wait(alike, self._tables) for alike in self._sizes]
        self._rungs = list(accumulate(waits * (1 + (len(waits) == 1)), lambda low, high: max(high, low + LEAST_STEP)))
        self._cost, self.of_effect = cache(self._measured), cache(self._of_effect)

    def of_price(self, price: Price, *, roughly: bool = False) -> float:
        """It goes beyond 10 for a price that is dearer than any should be."""
        return self._cost(price, len(self._tables) // ROUGH_TABLES + 1 if roughly else 1)

    def _measured(self, price: Price, stride: int) -> float:
        wait, rungs = self._log_wait([price], self._tables[::stride]), self._rungs
        steps, below = len(rungs) - 1, bisect(rungs, wait) - 1
        low, high = (below, below + 1) if 0 <= below < steps else (0, steps)
        rung = low + (high - low) * (wait - rungs[low]) / (rungs[high] - rungs[low])
        return max(FLOOR, CHEAPEST + (DEAREST - CHEAPEST) * rung / steps)

    def _of_effect(self, effect: Effect) -> float:
        """The points that it brings its buyer."""
        sales = [(sale, record.end) for record in self._games(effect) for sale in record.sales if sale.picture.effect]
        return fmean([effect_points(*sale) for sale in sales] or [0])

    def _games(self, effect: Effect | None = None) -> Iterator[Record]:
        """With usual prices of every size, and the effect on every third picture."""
        rng, sizes = Random(0), cycle(self._sizes)
        for _ in range(self._game_count):
            prices = [rng.choice(next(sizes)) for _ in range(SET_SIZE)]
            pictures = [Picture(0, price, effect=None if at % 3 else effect) for at, price in enumerate(prices)]
            yield play_game(pictures, self._players, rng, rules=self.rules)

    def _log_wait(self, prices: Sequence[Price], tables: Sequence[list[Game]]) -> float:
        rng, turns, tries = Random(0), 0, 0
        for opening, price in zip(tables, cycle(prices)):
            if paying := next((game for game in opening[:-1] if ordered_payments(game.hand, price, self.rules)), None):
                wait = paying.turns + 1
            else:
                wait = play_on(opening[-1]._replace(stack=(Picture(0, price),)), self._players, rng).end.turns
            turns, tries = turns + min(wait, LONGEST_WAIT), tries + 1
            if turns > MOST_TURNS:
                break
        return log(turns / tries)


def scale_for(rules: Rules, players: int, games: int = GAMES) -> PriceScale:
    """With one picture on sale: in a market, a wait tells more about the neighbours than about the price."""
    return _scale(replace(rules, market=1, options=rules.options & DIE_OPTIONS), players, games)


_scale = lru_cache(maxsize=16)(PriceScale)


def _after_sales(record: Record) -> list[Game]:
    return [sale.after for sale in record.sales] or [record.end]


def _opening(table: Game) -> list[Game]:
    """The turns from these hands and this pile on, for as long as all who cannot buy must draw.

    They are the same for every price, so they are played only once.
    """
    players = table.players[table.seat :] + table.players[: table.seat]
    turns = [game := Game(players, table.pile, (Picture(0, Price(1, 0, 0, 0)),), rules=table.rules)]
    while game.pile and not (game.must_roll or game.discard_count):
        game = game.draw()
        if not game.may_draw_again:
            turns.append(game)
    return turns
