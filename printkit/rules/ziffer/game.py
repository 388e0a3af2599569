"""A game of Goldige Ziffer as an immutable value: the deal, and each move from one state to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from printkit.rules import IllegalMove
from printkit.rules.ziffer.cards import HAND_LIMIT, STANDARD_DECK, Card, Cards, Price, in_order, ordered_payments
from printkit.rules.ziffer.options import DIE_OPTIONS, Option, in_force

if TYPE_CHECKING:
    from random import Random

# Cards dealt to each player, by the number of players.
HAND_SIZES: Mapping[int, int] = MappingProxyType({1: 6, 2: 6, 3: 6, 4: 6, 5: 4, 6: 4})
MIN_PLAYERS = min(HAND_SIZES)
MAX_PLAYERS = max(HAND_SIZES)
MAX_DRAW = 2
DISCARD_COUNT = 2
LUCKY_CARDS: Cards = (Card.FOUR, Card.SIX)
DIE_FACES = 6
LUCKY_ROLLS = (4, 6)
SKIP_ROLL = 1


class Picture(NamedTuple):
    """What the rules know of a picture card. The name only tells two pictures apart."""

    numeral: int
    price: Price
    name: str = ""


class Player(NamedTuple):
    """One seat. `paid` is the number of cards in each of its purchases, and stays when a picture is traded."""

    hand: Cards
    pictures: tuple[Picture, ...] = ()
    paid: tuple[int, ...] = ()


class Offer(NamedTuple):
    """A deal that the player to move proposes to the seat `partner`."""

    partner: int
    give: tuple[Picture | Card, ...] = ()
    take: tuple[Picture | Card, ...] = ()


class Turn(NamedTuple):
    """What has happened in the turn so far."""

    rolled: int | None = None
    drawn: Card | None = None
    refused: bool = False


class Game(NamedTuple):
    """The table at one moment. The top of the pile and of the stack is index 0. Each move returns a new game."""

    players: tuple[Player, ...]
    pile: Cards
    stack: tuple[Picture, ...]
    options: frozenset[Option] = frozenset()
    turns: int = 0
    turn: Turn = Turn()

    @property
    def seat(self) -> int:
        """Whose turn it is. Seat 0 starts."""
        return self.turns % len(self.players)

    @property
    def hand(self) -> Cards:
        """The cards of the player to move."""
        return self.players[self.seat].hand

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def visible_card(self) -> Card | None:
        """The top of the draw pile, unless it lies face down."""
        return self.pile[0] if self.pile and Option.HIDDEN_PILE not in self.options else None

    @property
    def must_roll(self) -> bool:
        return self.turn.rolled is None and not self.options.isdisjoint(DIE_OPTIONS)

    @property
    def may_draw_again(self) -> bool:
        """Whether the turn waits for a second `draw` or for `stop`."""
        return self.turn.drawn is not None

    def roll(self, rng: Random) -> Game:
        """Roll the die that begins a turn with `luck-die` or `skip-on-one`."""
        if self.over or not self.must_roll:
            raise IllegalMove("The die is rolled once at the start of a turn, and only with luck-die or skip-on-one.")
        face = rng.randint(1, DIE_FACES)
        if face == SKIP_ROLL and Option.SKIP_ON_ONE in self.options:
            return self._next_turn(self.players, self.pile, self.stack)
        return self._replace(turn=Turn(rolled=face))

    def draw(self) -> Game:
        """Take the top number card. The turn ends by itself unless a second card is allowed."""
        self._require_ready()
        if len(self.hand) >= HAND_LIMIT:
            raise IllegalMove(f"Nobody holds more than {HAND_LIMIT} cards: buy, or discard {DISCARD_COUNT}.")
        if not self.pile:
            raise IllegalMove("The draw pile is empty.")
        card, pile = self.pile[0], self.pile[1:]
        hand = in_order((*self.hand, card))
        players = self._with_hand(hand)
        lucky = card in LUCKY_CARDS or (self.turn.rolled in LUCKY_ROLLS and Option.LUCK_DIE in self.options)
        if lucky and not self.may_draw_again and len(hand) < HAND_LIMIT and pile:
            turn = Turn(self.turn.rolled, card, self.turn.refused)
            return Game(players, pile, self.stack, self.options, self.turns, turn)
        return self._next_turn(players, pile, self.stack)

    def stop(self) -> Game:
        """Do without the second card."""
        if not self.may_draw_again:
            raise IllegalMove("There is no passing: buy, draw or discard.")
        return self._next_turn(self.players, self.pile, self.stack)

    def buy(self, cards: Iterable[Card]) -> Game:
        """Buy the top picture. The cards go under the pile in the order given."""
        self._require_free_choice()
        paid, picture, buyer = tuple(cards), self.stack[0], self.players[self.seat]
        hand = _without(buyer.hand, paid)
        if in_order(paid) not in ordered_payments(buyer.hand, picture.price):
            raise IllegalMove(
                f"{' '.join(paid) or 'Nothing'} does not pay {picture.price}. A 10 is paid with a 10 or 6 + 4, a 6 "
                "with a 6 or 4 + 2, a 4 and a 2 with themselves. A joker is any one card, and no change is given."
            )
        buyer = Player(hand, (*buyer.pictures, picture), (*buyer.paid, len(paid)))
        return self._next_turn(_seated(self.players, self.seat, buyer), self.pile + paid, self.stack[1:])

    def discard(self, cards: Iterable[Card]) -> Game:
        """Put two cards of a full hand under the pile, in the order given."""
        self._require_free_choice()
        dropped = tuple(cards)
        if len(self.hand) < HAND_LIMIT:
            raise IllegalMove(f"Only a player who holds {HAND_LIMIT} cards may discard.")
        if len(dropped) != DISCARD_COUNT:
            raise IllegalMove(f"A discard is exactly {DISCARD_COUNT} cards.")
        return self._next_turn(self._with_hand(_without(self.hand, dropped)), self.pile + dropped, self.stack)

    def trade(self, offer: Offer, *, accepted: bool) -> Game:
        """Propose a deal. An accepted one uses the turn, and after a refusal the player moves as usual.

        Hands are secret, so a player may ask for cards that the partner does not hold, and be refused.
        """
        self._require_free_choice()
        if Option.TRADING not in self.options:
            raise IllegalMove("Deals are made only with the option trading.")
        if self.turn.refused:
            raise IllegalMove("A player offers one deal in a turn. After a refusal: buy, draw or discard.")
        if offer.partner == self.seat or offer.partner not in range(len(self.players)):
            raise IllegalMove("A deal is made with one other player.")
        if not any(isinstance(thing, Picture) for thing in (*offer.give, *offer.take)):
            raise IllegalMove("A deal has at least one picture in it.")
        mover = _after_deal(self.players[self.seat], offer.give, offer.take)
        if not accepted:
            return self._replace(turn=self.turn._replace(refused=True))
        partner = _after_deal(self.players[offer.partner], offer.take, offer.give)
        players = _seated(_seated(self.players, self.seat, mover), offer.partner, partner)
        return self._next_turn(players, self.pile, self.stack)

    def _require_ready(self) -> None:
        if self.over:
            raise IllegalMove("The game ended when the last picture was bought.")
        if self.must_roll:
            raise IllegalMove("With luck-die or skip-on-one, a turn starts with a roll of the die.")

    def _require_free_choice(self) -> None:
        self._require_ready()
        if self.may_draw_again:
            raise IllegalMove("A turn is one action. After a first card: draw a second, or stop.")

    def _with_hand(self, hand: Cards) -> tuple[Player, ...]:
        seat = self.seat
        mover = self.players[seat]
        return _seated(self.players, seat, Player(hand, mover.pictures, mover.paid))

    def _next_turn(self, players: tuple[Player, ...], pile: Cards, stack: tuple[Picture, ...]) -> Game:
        return Game(players, pile, stack, self.options, self.turns + 1)


def deal(pictures: Iterable[Picture], players: int, rng: Random, options: Iterable[Option | str] = ()) -> Game:
    """Shuffle the pictures of any sets into one stack, shuffle the number cards, and deal the hands."""
    if players not in HAND_SIZES:
        raise ValueError(f"Goldige Ziffer is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    stack = list(pictures)
    if not stack:
        raise ValueError("a game needs pictures")
    for picture in stack:
        if not picture.price.payable:
            raise ValueError(f"{picture.price} can never be paid: a price is 1 to {HAND_LIMIT} cards")
    cards = [card for card, count in STANDARD_DECK.items() for _ in range(count)]
    rng.shuffle(cards)
    rng.shuffle(stack)
    dealt = players * HAND_SIZES[players]
    seats = tuple(Player(in_order(cards[seat:dealt:players])) for seat in range(players))
    return Game(seats, tuple(cards[dealt:]), tuple(stack), in_force(options))


def _seated(players: tuple[Player, ...], seat: int, player: Player) -> tuple[Player, ...]:
    return (*players[:seat], player, *players[seat + 1 :])


def _without(hand: Cards, cards: Iterable[Card]) -> Cards:
    rest = list(hand)
    for card in cards:
        if card not in rest:
            raise IllegalMove(f"Players give only cards that they hold, and this hand is short of a {card}.")
        rest.remove(card)
    return in_order(rest)


def _after_deal(player: Player, gives: tuple[Picture | Card, ...], gets: tuple[Picture | Card, ...]) -> Player:
    pictures = list(player.pictures)
    for picture in (thing for thing in gives if isinstance(thing, Picture)):
        if picture not in pictures:
            raise IllegalMove("Players trade only pictures that they own.")
        pictures.remove(picture)
    kept = _without(player.hand, (thing for thing in gives if not isinstance(thing, Picture)))
    hand = in_order((*kept, *(thing for thing in gets if not isinstance(thing, Picture))))
    if len(hand) > HAND_LIMIT:
        raise IllegalMove(f"No hand may end a deal with more than {HAND_LIMIT} cards.")
    return Player(hand, (*pictures, *(thing for thing in gets if isinstance(thing, Picture))), player.paid)
