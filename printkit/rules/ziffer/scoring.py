"""Who wins a game of Goldige Ziffer, with the ranking and without."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.rules.ziffer.cards import Price
from printkit.rules.ziffer.effects import EffectKind
from printkit.rules.ziffer.game import Game
from printkit.rules.ziffer.options import Option, in_force
from printkit.rules.ziffer.paying import breakdowns
from printkit.rules.ziffer.players import Picture, Player
from printkit.rules.ziffer.ruleset import STANDARD_RULES, Rules


class Score(NamedTuple):
    """One player's lines on the score sheet of the ranking. `numerals` includes what `collect` adds to them."""

    numerals: int
    purchase_bonus: int
    tactics_bonus: int
    hand_penalty: int

    @property
    def total(self) -> int:
        """The points that decide the game."""
        return self.numerals + self.purchase_bonus + self.tactics_bonus - self.hand_penalty


def bonus(count: int, rules: Rules = STANDARD_RULES) -> int:
    """The points for paying with this many cards, or for owning this many pictures with `tactics`."""
    return count if count in rules.golden_counts else 0


def hand_penalty(cards: int, rules: Rules = STANDARD_RULES) -> int:
    """The points lost for ending the game with this many cards."""
    return 0 if cards in rules.golden_counts else cards


def can_earn_bonus(price: Price, rules: Rules = STANDARD_RULES) -> bool:
    """Whether some payment of the price has a number of cards that the ranking rewards."""
    return any(bonus(sum(way), rules) for way in breakdowns(price, rules))


def counted_numerals(pictures: Sequence[Picture]) -> tuple[int, ...]:
    """What the numeral of each of one player's pictures counts, with what `collect` adds."""
    sets = [picture.set for picture in pictures]
    return tuple(
        picture.numeral + picture.effect.amount * (sets.count(picture.set) - 1)
        if picture.effect and picture.effect.kind is EffectKind.COLLECT
        else picture.numeral
        for picture in pictures
    )


def score(player: Player, options: Collection[Option | str] = (), rules: Rules = STANDARD_RULES) -> Score:
    """What the player scores in the ranking if the game ends now."""
    tactics = Option.TACTICS in in_force(options, *rules.options)
    return Score(
        numerals=sum(counted_numerals(player.pictures)),
        purchase_bonus=sum(bonus(count, rules) for count in player.paid),
        tactics_bonus=bonus(len(player.pictures), rules) if tactics else 0,
        hand_penalty=hand_penalty(len(player.hand), rules),
    )


def winners(game: Game) -> tuple[int, ...]:
    """The seats that win if the game ends now. Several seats share the win."""
    standings = [_standing(player, game) for player in game.players]
    best = max(standings)
    return tuple(seat for seat, standing in enumerate(standings) if standing == best)


def _standing(player: Player, game: Game) -> tuple[int, ...]:
    points = score(player, game.options, game.rules)
    ranked = Option.RANKING in in_force(game.options, *game.rules.options)
    return (points.total,) if ranked else (len(player.pictures), points.numerals)
