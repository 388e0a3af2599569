"""A game of Puff as an immutable value, played one throw and one number at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from printkit.rules import IllegalMove
from printkit.rules.puff.board import OUT, STONES, Position, Variant, move, playable
from printkit.rules.puff.throws import FACES, numbers, throws_again

if TYPE_CHECKING:
    from random import Random

PLAYERS = 2


class Game(NamedTuple):
    """The table at one moment. `position` is seen from `seat`, who still has the numbers `pending` to play."""

    variant: Variant
    position: Position
    seat: int = 0
    pending: tuple[int, ...] = ()
    again: bool = False
    had_pasch: frozenset[int] = frozenset()
    throws: int = 0

    @property
    def winner(self) -> int | None:
        """The seat whose stones are all out. The turn stays with it."""
        return self.seat if self.position.mover[OUT] == STONES else None

    @property
    def choices(self) -> tuple[int, ...]:
        """The points that can play the next number. There are none when it is time to throw."""
        return playable(self.position, self.pending[0], self.variant) if self.pending else ()

    def throw(self, rng: Random) -> Game:
        """Throw both dice."""
        return self.thrown((rng.randint(1, FACES), rng.randint(1, FACES)))

    def thrown(self, dice: tuple[int, int]) -> Game:
        """Take a throw that was made elsewhere. If its first number cannot be played, it is over at once."""
        self._require_running()
        if self.pending:
            raise IllegalMove(f"Each number must be played if any stone can play it, and the {self.pending[0]} can.")
        first_pasch = self.seat not in self.had_pasch
        return self._replace(
            pending=numbers(dice, first_pasch=first_pasch),
            again=throws_again(dice, first_pasch=first_pasch),
            had_pasch=self.had_pasch | {self.seat} if dice[0] == dice[1] else self.had_pasch,
            throws=self.throws + 1,
        )._settled()

    def play(self, point: int) -> Game:
        """Play the next number with a stone from the point."""
        self._require_running()
        if not self.pending:
            raise IllegalMove("A player throws before moving.")
        position = move(self.position, point, self.pending[0], self.variant)
        return self._replace(position=position, pending=self.pending[1:])._settled()

    def _require_running(self) -> None:
        if self.winner is not None:
            raise IllegalMove(f"The game ended when one player had all {STONES} stones out.")

    def _settled(self) -> Game:
        """End the throw at the first number that cannot be played, and lose the rest."""
        if self.choices:
            return self
        ended = self._replace(pending=(), again=False)
        if self.again or self.winner is not None:
            return ended
        return ended._replace(position=self.position.turned(), seat=(self.seat + 1) % PLAYERS)


def start(variant: Variant | str, rng: Random) -> Game:
    """Each player throws one die until they differ, and the higher starts."""
    while True:
        first, second = rng.randint(1, FACES), rng.randint(1, FACES)
        if first != second:
            return Game(Variant(variant), Position.start(), seat=0 if first > second else 1)
