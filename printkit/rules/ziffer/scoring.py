"""Who wins a game of Goldige Ziffer, with the ranking and without."""

from collections.abc import Collection
from typing import NamedTuple

from printkit.rules.ziffer.game import Game, Player
from printkit.rules.ziffer.options import Option

# A hand of this many cards costs nothing. A payment of this many cards, and with `tactics` this many pictures,
# earns as many points.
GOLDEN_COUNTS = (4, 6)


class Score(NamedTuple):
    """One player's lines on the score sheet of the ranking."""

    numerals: int
    purchase_bonus: int
    tactics_bonus: int
    hand_penalty: int

    @property
    def total(self) -> int:
        return self.numerals + self.purchase_bonus + self.tactics_bonus - self.hand_penalty


def bonus(count: int) -> int:
    """The points for paying with this many cards, or for owning this many pictures with `tactics`."""
    return count if count in GOLDEN_COUNTS else 0


def hand_penalty(cards: int) -> int:
    """The points lost for ending the game with this many cards."""
    return 0 if cards in GOLDEN_COUNTS else cards


def score(player: Player, options: Collection[Option | str] = ()) -> Score:
    """What the player scores in the ranking if the game ends now."""
    return Score(
        numerals=sum(picture.numeral for picture in player.pictures),
        purchase_bonus=sum(map(bonus, player.paid)),
        tactics_bonus=bonus(len(player.pictures)) if Option.TACTICS in options else 0,
        hand_penalty=hand_penalty(len(player.hand)),
    )


def winners(game: Game) -> tuple[int, ...]:
    """The seats that win if the game ends now. Several seats share the win."""
    standings = [_standing(player, game.options) for player in game.players]
    best = max(standings)
    return tuple(seat for seat, standing in enumerate(standings) if standing == best)


def _standing(player: Player, options: frozenset[Option]) -> tuple[int, ...]:
    points = score(player, options)
    if Option.RANKING in options or Option.TACTICS in options:
        return (points.total,)
    return len(player.pictures), points.numerals
