"""Plays whole games, move by move, with the real engine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from printkit.rules.simulation.players import SimplePlayer
from printkit.rules.ziffer import HAND_LIMIT, Game, Option, Picture, deal

# The table counts as locked when one picture has stayed on top for this many turns.
STALL_TURNS = 1500


class Record(NamedTuple):
    """How one game went. `waits` pairs each picture bought with the turns that it lay on top."""

    end: Game
    waits: tuple[tuple[Picture, int], ...]


def play_game(
    pictures: Iterable[Picture], players: Sequence[SimplePlayer], rng: Random, options: Iterable[Option | str] = ()
) -> Record:
    """Deal, and play until the last picture is bought or the table locks."""
    game = deal(pictures, len(players), rng, options)
    waits: list[tuple[Picture, int]] = []
    while not game.over:
        top, left, since = game.stack[0], len(game.stack), game.turns
        while len(game.stack) == left:
            if game.turns - since >= STALL_TURNS:
                return Record(game, tuple(waits))
            game = play_turn(game, players, rng)
        waits.append((top, game.turns - since))
    return Record(game, tuple(waits))


def play_turn(game: Game, players: Sequence[SimplePlayer], rng: Random) -> Game:
    """Let the player whose turn it is play it to its end."""
    player = players[game.seat]
    if game.must_roll:
        game = game.roll(rng)
        if game.must_roll:
            return game
    if payment := player.payment(game):
        return game.buy(payment)
    if Option.TRADING in game.options and (offer := player.offer(game)):
        game = game.trade(offer, accepted=players[offer.partner].accepts(game, offer))
        if not game.turn.refused:
            return game
    if len(game.hand) == HAND_LIMIT:
        # In a fixed order the same cards could circle past the same players for ever, which no real table does.
        cards = player.discards(game)
        return game.discard(cards if rng.getrandbits(1) else cards[::-1])
    game = game.draw()
    if game.may_draw_again:
        return game.draw() if player.wants_second_card(game) else game.stop()
    return game
