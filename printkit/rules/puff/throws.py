"""The dice of Puff: which numbers a throw gives, and where they can lead."""

from printkit.rules.puff.board import FACES, Position, Variant, move, playable, require_possible

DICE = 2
# How often a Pasch gives its top number, and then its underside.
FIRST_PASCH_REPEATS = 2
LATER_PASCH_REPEATS = 4


def underside(number: int) -> int:
    """The face opposite this one."""
    if number not in range(1, FACES + 1):
        raise ValueError(f"a die shows 1 to {FACES}, not {number}")
    return FACES + 1 - number


def numbers(dice: tuple[int, int], *, first_pasch: bool) -> tuple[int, ...]:
    """The numbers to play, strictly in this order. `first_pasch` says that the player has not had a Pasch before."""
    _require_dice(dice)
    low, high = sorted(dice)
    if low != high:
        return low, high
    repeats = FIRST_PASCH_REPEATS if first_pasch else LATER_PASCH_REPEATS
    return (low,) * repeats + (underside(low),) * repeats


def throws_again(dice: tuple[int, int], *, first_pasch: bool) -> bool:
    """Whether the throw earns another, however much of it could be played."""
    _require_dice(dice)
    return dice[0] == dice[1] and not first_pasch


def endings(position: Position, dice: tuple[int, int], variant: Variant | str, first_pasch: bool) -> set[Position]:
    """Every position that the throw can end in, seen from the mover's side, for a player who does not stop."""
    position = Position(tuple(position.mover), tuple(position.opponent))
    require_possible(position, variant)
    ended: set[Position] = set()
    playing = {position}
    for number in numbers(dice, first_pasch=first_pasch):
        choices = {before: playable(before, number, variant) for before in playing}
        ended.update(before for before, points in choices.items() if not points)
        playing = {move(before, point, number, variant) for before, points in choices.items() for point in points}
    return ended | playing


def _require_dice(dice: tuple[int, int]) -> None:
    if len(dice) != DICE or any(face not in range(1, FACES + 1) for face in dice):
        raise ValueError(f"a throw is {DICE} dice that show 1 to {FACES}, not {dice}")
