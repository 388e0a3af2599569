"""The worked examples, played by the engine."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from printkit.rules.ziffer import (
    DISCARD_COUNT,
    VALUES,
    Card,
    Game,
    Option,
    Picture,
    Player,
    Price,
    deal,
    payments,
    winners,
)

TEN, SIX, FOUR, TWO, JOKER = Card
Cards = tuple[Card, ...]

PRICES = (Price(2, 4, 0, 0), Price(1, 2, 2, 0))
"""The two prices that the original rules name."""
DRAWS = {"plain": (TEN, SIX, TWO), "lucky": (SIX, TWO, TEN), "twice": (FOUR, SIX, TEN)}
"""The top of three draw piles."""
ROLLS = {"lucky": 6, "plain": 3}
TEMPTATIONS = (((TWO, TWO), FOUR), ((SIX, TWO, TWO), TEN), ((FOUR, FOUR, TWO), TEN), ((TEN,), SIX))
"""Cards that look as if they might pay for another."""
_ANY = (Picture(1, PRICES[0]),)


class ShownPurchase(NamedTuple):
    price: Price
    paid: tuple[Cards, ...]
    """What is given for each card that the price asks for."""
    kept: Cards


def table(pictures: Sequence[Picture], players: int) -> Game:
    return deal(pictures, players, Random(8))


def most_drawn(pile: Cards, roll: int | None = None) -> int:
    """How many cards a player may take from this pile, perhaps after that roll of the luck die."""
    game = Game((Player(()),), pile, _ANY)
    if roll:
        rolls = (game._replace(options=frozenset({Option.LUCK_DIE})).roll(Random(seed)) for seed in count())
        game = next(rolled for rolled in rolls if rolled.turn.rolled == roll)
    game = game.draw()
    while game.may_draw_again:
        game = game.draw()
    return len(game.hand)


def discarding() -> tuple[Cards, Cards]:
    """What a player with a full hand keeps, and what goes under the pile."""
    hand = (TEN, TEN, SIX, FOUR, FOUR, TWO, TWO, TWO, TWO, TWO)
    game = Game((Player(hand),), (), _ANY).discard(hand[-DISCARD_COUNT:])
    return game.hand, game.pile


def pays(cards: Cards, asked: Card) -> bool:
    """Whether just these cards pay for that one."""
    return any(len(way) == len(cards) for way in payments(cards, _price_of(asked)))


def _price_of(card: Card) -> Price:
    return Price(*(int(card is value) for value in VALUES))


def purchase() -> ShownPurchase:
    hand, price = (TEN, TEN, FOUR, FOUR, FOUR, TWO, JOKER), PRICES[1]
    paid = payments(hand, price)[0]
    game = Game((Player(hand),), (), (Picture(1, price),)).buy(paid)
    return ShownPurchase(price, next(_matches(price.cards, paid)), game.hand)


def _matches(asked: Cards, paid: Cards) -> Iterator[tuple[Cards, ...]]:
    """Each way to share out a payment among the cards asked for."""
    if not asked:
        if not paid:
            yield ()
        return
    for way in payments(paid, _price_of(asked[0])):
        rest = list(paid)
        for card in way:
            rest.remove(card)
        yield from ((way, *others) for others in _matches(asked[1:], tuple(rest)))


def tied_game(pictures: Sequence[Picture]) -> tuple[tuple[Player, ...], tuple[int, ...]]:
    """Two players who end with as many pictures each, and which of them win."""
    players = tuple(Player((), tuple(pictures[i] for i in own)) for own in ((0, 3, 4, 7, 9), (1, 2, 5, 6, 8)))
    return players, winners(Game(players, (), ()))


def ranked_player(pictures: Sequence[Picture]) -> Player:
    """A player who paid for four pictures card for card, and has three cards left."""
    own = tuple(pictures[index] for index in (1, 3, 6, 8))
    return Player((TEN, FOUR, TWO), own, tuple(len(payments(one.price.cards, one.price)[0]) for one in own))
