"""Pictures, and the players who own and trade them."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.rules import IllegalMove
from printkit.rules.ziffer.cards import Card, Cards, Price, in_order
from printkit.rules.ziffer.effects import Effect


class Picture(NamedTuple):
    """What the rules know of a picture card. The name only tells two pictures apart."""

    numeral: int
    price: Price
    name: str = ""
    effect: Effect | None = None
    set: str = ""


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


def held_cards(cards: Iterable[Card]) -> Cards:
    """The cards that a player names, each as a `Card`."""
    try:
        return tuple(map(Card, cards))
    except ValueError as fault:
        raise IllegalMove(f"Players give only cards that they hold, and {fault}.") from None


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand after these cards have left it."""
    rest = list(hand)
    for card in cards:
        if card not in rest:
            raise IllegalMove(f"Players give only cards that they hold, and this hand is short of a {card}.")
        rest.remove(card)
    return in_order(rest)


def after_deal(
    player: Player, gives: tuple[Picture | Card, ...], gets: tuple[Picture | Card, ...], hand_limit: int
) -> Player:
    """One side of a deal, once it is done."""
    pictures = list(player.pictures)
    for picture in (thing for thing in gives if isinstance(thing, Picture)):
        if picture not in pictures:
            raise IllegalMove("Players trade only pictures that they own.")
        pictures.remove(picture)
    kept = without(player.hand, (thing for thing in gives if not isinstance(thing, Picture)))
    hand = in_order((*kept, *(thing for thing in gets if not isinstance(thing, Picture))))
    if len(hand) > hand_limit:
        raise IllegalMove(f"No hand may end a deal with more than {hand_limit} cards.")
    return Player(hand, (*pictures, *(thing for thing in gets if isinstance(thing, Picture))), player.paid)
