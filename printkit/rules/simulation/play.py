"""Plays whole games, move by move, with the real engine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from printkit.rules import IllegalMove
from printkit.rules.simulation.players import PLAYERS, SimplePlayer
from printkit.rules.ziffer import STANDARD_RULES, Action, Game, Move, Option, Picture, Rules, apply_move, deal
from printkit.rules.ziffer.options import in_force

# The table counts as locked when one picture has stayed on top for this many turns.
STALL_TURNS = 1500

_ROLL, _DRAW, _STOP, _PASS = map(Move, (Action.ROLL, Action.DRAW, Action.STOP, Action.PASS))


class Sale(NamedTuple):
    """A picture that was bought after `wait` turns on top, with the games before and after the turn that bought it."""

    picture: Picture
    wait: int
    before: Game
    after: Game


class Record(NamedTuple):
    """How one game went."""

    end: Game
    sales: tuple[Sale, ...]


def play_game(
    pictures: Iterable[Picture],
    players: Sequence[SimplePlayer],
    rng: Random,
    options: Iterable[Option | str] = (),
    rules: Rules = STANDARD_RULES,
) -> Record:
    """Deal, and play until the last picture is bought or the table locks."""
    game = deal(pictures, len(players), rng, options, rules)
    sales: list[Sale] = []
    while not game.over:
        top, left, since = game.stack[0], len(game.stack), game.turns
        while len(game.stack) == left:
            if game.turns - since >= STALL_TURNS:
                return Record(game, tuple(sales))
            before, game = game, play_turn(game, players, rng)
        sales.append(Sale(top, game.turns - since, before, game))
    return Record(game, tuple(sales))


def play_turn(game: Game, players: Sequence[SimplePlayer], rng: Random) -> Game:
    """Let the player whose turn it is play it to its end."""
    turns = game.turns
    while game.turns == turns:
        move = _chosen(game, players, rng, trades=True)
        game = game.draw() if move is _DRAW else apply_move(game, move, rng)
    return game


def computer_move(game: Game, rng: Random, *, trades: bool = False) -> Move:
    """The move that a simulated player would make now, minding the ranking if it is on.

    With `trades` it may propose a deal, and the move's `accepted` is what a simulated partner would answer.
    """
    if game.over:
        raise IllegalMove("The game ended when the last picture was bought.")
    player = PLAYERS["ranking" if Option.RANKING in in_force(game.options, *game.rules.options) else "simple"]
    return _chosen(game, [player] * len(game.players), rng, trades=trades)


def _chosen(game: Game, players: Sequence[SimplePlayer], rng: Random, *, trades: bool) -> Move:
    player = players[game.seat]
    if game.may_draw_again:
        return _DRAW if player.wants_second_card(game) else _STOP
    if game.must_roll:
        return _ROLL
    if payment := player.payment(game):
        return Move(Action.BUY, payment)
    if trades and game.plays_with(Option.TRADING) and game.may_offer and (offer := player.offer(game)):
        return Move(Action.TRADE, offer=offer, accepted=players[offer.partner].accepts(game, offer))
    if game.discard_count:
        # In a fixed order the same cards could circle past the same players for ever, which no real table does.
        cards = player.discards(game)
        return Move(Action.DISCARD, cards if rng.getrandbits(1) else cards[::-1])
    return _DRAW if game.pile else _PASS
