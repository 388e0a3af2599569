"""What a picture brings its buyer, in points."""

from typing import NamedTuple

from printkit.rules.simulation.estimates import Estimate
from printkit.rules.simulation.play import Sale
from printkit.rules.ziffer import EffectKind, Game, Option
from printkit.rules.ziffer.scoring import bonus, counted_numerals

# How far one more card, or one more turn, moves a simple player's numerals against the others' by the end of a game.
CARD_POINTS = 0.7
TURN_POINTS = 1.0


class Worth(NamedTuple):
    """Means over the games that ended. `points` is the numeral, with what the `effect` and the purchase `bonus` add."""

    points: float
    effect: float
    bonus: float
    buyer_wins: Estimate


def effect_points(sale: Sale, end: Game) -> float:
    """What the picture's effect really gave in this game. A gift costs its giver."""
    picture, _, before, after = sale
    if not picture.effect:
        return 0
    if picture.effect.kind is EffectKind.COLLECT:
        owned = next(player.pictures for player in end.players if picture in player.pictures)
        return counted_numerals(owned)[owned.index(picture)] - picture.numeral
    if after.over:
        return 0
    if picture.effect.kind is EffectKind.AGAIN:
        # Alone, every turn is one's own anyway.
        return TURN_POINTS * (len(end.players) > 1)
    drawn = len(before.pile) + _cards_paid(sale) - len(after.pile)
    if picture.effect.kind is EffectKind.DRAW:
        return CARD_POINTS * drawn
    return -CARD_POINTS * drawn / max(1, len(end.players) - 1)


def bonus_earned(sale: Sale) -> int:
    """The points for the number of cards paid, if the ranking is on."""
    game = sale.after
    return bonus(_cards_paid(sale), game.rules) if game.plays_with(Option.RANKING) else 0


def _cards_paid(sale: Sale) -> int:
    return sale.after.players[sale.before.seat].paid[-1]
