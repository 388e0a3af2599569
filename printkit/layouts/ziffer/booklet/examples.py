"""The worked examples, played by the engine under the design's rules. One that cannot happen under them is left out."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from printkit.rules.ziffer import (
    VALUES,
    Card,
    Game,
    Option,
    Picture,
    Player,
    Price,
    Rules,
    can_be_paid,
    deal,
    explain_payment,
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
_HANDS_WITHOUT_A_SIX = (
    ((TEN, TEN, FOUR, FOUR, FOUR, TWO, JOKER), PRICES[1]),
    ((TEN, TEN, FOUR, FOUR, TWO), Price(1, 1, 1, 0)),
    ((TEN, FOUR, TWO), Price(1, 1, 0, 0)),
    ((FOUR, TWO), Price(0, 1, 0, 0)),
)
_POOR_HAND = (TEN, FOUR, TWO, TWO, SIX, TWO, TEN, TWO, FOUR, TWO)
_ANY = (Picture(1, PRICES[0]),)


class ShownPayment(NamedTuple):
    price: Price
    paid: tuple[Cards, ...]
    """What is given for each card that the price asks for."""
    kept: Cards


def in_deck(cards: Cards, rules: Rules) -> bool:
    return Counter(cards) <= Counter(rules.numbers)


def some_cards(count: int, rules: Rules) -> Cards:
    """Mostly low ones, and fewer than asked if the deck has no more."""
    left, cards = Counter(rules.numbers), list[Card]()
    for card in (*islice(cycle(_POOR_HAND), count), *left.elements()):
        if left[card] and len(cards) < count:
            left[card] -= 1
            cards.append(card)
    return tuple(sorted(cards, key=list(Card).index))


def prices(own: Sequence[Price], rules: Rules) -> tuple[Price, ...]:
    """Two that can be paid: the author's, or else the design's own, or else those of a single card."""
    wanted = dict.fromkeys((*PRICES, *reversed(own), *map(_price_of, VALUES)))
    return tuple(islice((price for price in wanted if can_be_paid(price, rules)), len(PRICES)))


def table(pictures: Sequence[Picture], players: int, rules: Rules) -> Game:
    return deal(pictures, players, Random(8), rules=rules)


def can_show_drawing(pile: Cards, rules: Rules) -> bool:
    return in_deck(pile, rules) and rules.hand_limit >= rules.max_draw


def most_drawn(pile: Cards, rules: Rules, roll: int | None = None) -> int:
    """How many cards a player may take from this pile, perhaps after that roll of the luck die."""
    game = Game((Player(()),), pile, _ANY, frozenset({Option.LUCK_DIE} if roll else ()), rules=rules)
    game = ready(game, roll).draw()
    while game.may_draw_again:
        game = game.draw()
    return len(game.hand)


def ready(game: Game, roll: int | None = None) -> Game:
    """After the roll, if the turn needs one. Unless it is given, it changes nothing."""
    return game.rolled(roll or ROLLS["plain"]) if game.must_roll else game


def discarding(rules: Rules) -> tuple[Cards, Cards] | None:
    """What a player with a full hand keeps, and what goes under the pile."""
    hand = some_cards(rules.hand_limit, rules)
    if len(hand) < rules.hand_limit:
        return None
    game = ready(Game((Player(hand),), (), _ANY, rules=rules)).discard(hand[-rules.discard :])
    return game.hand, game.pile


def pays(cards: Cards, asked: Card, rules: Rules) -> bool:
    """Whether just these cards pay for that one."""
    return explain_payment(cards, _price_of(asked), rules) is not None


def _price_of(card: Card) -> Price:
    return Price(*(int(card is value) for value in VALUES))


def payment(rules: Rules) -> ShownPayment | None:
    """Of a price that asks for a 6, from a hand that has none."""
    for hand, price in _HANDS_WITHOUT_A_SIX:
        if len(hand) <= rules.hand_limit and in_deck(hand, rules):
            paid = payments(hand, price, rules)[0]
            game = ready(Game((Player(hand),), (), (Picture(1, price),), rules=rules)).buy(paid)
            parts = explain_payment(paid, price, rules) or ()
            return ShownPayment(price, tuple(part.given for part in parts), game.hand)
    return None


def tied_game(pictures: Sequence[Picture], rules: Rules) -> tuple[tuple[Player, ...], tuple[int, ...]]:
    """Two players who end with as many pictures each, and which of them win."""
    players = tuple(Player((), tuple(pictures[i] for i in own)) for own in ((0, 3, 4, 7, 9), (1, 2, 5, 6, 8)))
    return players, winners(Game(players, (), (), rules=rules))


def ranked_player(pictures: Sequence[Picture], rules: Rules) -> Player:
    """A player who paid for four pictures card for card, and has up to three cards left."""
    own = tuple(pictures[index] for index in (1, 3, 6, 8))
    return Player(some_cards(min(3, rules.hand_limit), rules), own, tuple(one.price.size for one in own))
