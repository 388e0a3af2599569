"""The board of Puff, and what one number does on it. Points are counted from the mover's own start."""

from enum import StrEnum
from typing import NamedTuple

from printkit.rules import IllegalMove

POINTS = 24
STONES = 15
FACES = 6
WAITING = 0
OUT = POINTS + 1
# Stones go out only when none is further back than these points.
HOME = range(19, OUT)
# This many stones on a point are a Band.
BAND = 2


class Variant(StrEnum):
    """Langes Puff, in which both run the same way, and Konträres Puff, in which they run against each other."""

    LONG = "long"
    CONTRARY = "contrary"


class Position(NamedTuple):
    """Each side is 26 counts in its own numbering: stones waiting, points 1 to 24, stones out."""

    mover: tuple[int, ...]
    opponent: tuple[int, ...]

    @classmethod
    def start(cls) -> "Position":
        """All stones wait."""
        side = (STONES,) + (0,) * OUT
        return cls(side, side)

    def turned(self) -> "Position":
        """The same board as the opponent sees it."""
        return Position(self.opponent, self.mover)


def opposite_point(point: int, variant: Variant | str) -> int:
    """The opponent's number for one of the mover's points."""
    if point not in range(WAITING, OUT + 1):
        raise ValueError(f"the board has the points 1 to {POINTS}, not {point!r}")
    return point if Variant(variant) is Variant.LONG else OUT - point


def require_possible(position: Position, variant: Variant | str) -> None:
    """Refuse a position that no game can reach by its counts alone."""
    for side in position:
        if len(side) != OUT + 1 or min(side) < 0 or sum(side) != STONES:
            raise ValueError(f"a side is {OUT + 1} counts (waiting, each point, out) that add up to {STONES} stones")
    for point in range(1, OUT):
        if position.opponent[opposite_point(point, variant)] and position.mover[point]:
            raise ValueError(f"both colours stand on the mover's point {point}")


def playable(position: Position, number: int, variant: Variant | str) -> tuple[int, ...]:
    """The points from which the number can be played. `WAITING` means that it enters a stone."""
    return tuple(
        point for point in range(OUT) if position.mover[point] and not _broken_rule(position, point, number, variant)
    )


def move(position: Position, point: int, number: int, variant: Variant | str) -> Position:
    """Play one number with a stone from the point, hitting a single enemy stone where it lands."""
    if rule := _broken_rule(position, point, number, variant):
        raise IllegalMove(rule)
    target = min(point + number, OUT)
    opponent = position.opponent
    if target < OUT and opponent[hit := opposite_point(target, variant)]:
        opponent = _shifted(opponent, hit, WAITING)
    return Position(_shifted(position.mover, point, target), opponent)


def _broken_rule(position: Position, point: int, number: int, variant: Variant | str) -> str | None:
    """The rule that forbids the move, if one does."""
    mover, target, variant = position.mover, point + number, Variant(variant)
    if not WAITING <= point < OUT or not mover[point]:
        return "A player moves only their own stones, and has none there."
    if number < 1:
        return "Stones move forward."
    if number not in range(1, FACES + 1):
        return f"A stone moves by the number of one die, 1 to {FACES}, and lands after each."
    if mover[WAITING] and point != WAITING:
        return "While a player has a stone waiting, none of their other stones may move."
    if target < OUT:
        blocked = position.opponent[opposite_point(target, variant)] >= BAND
        return f"Nobody lands on a Band: {BAND} or more of the opponent's stones." if blocked else None
    if any(mover[: HOME.start]):
        return f"Stones go out only when all that are left stand on points {HOME[0]} to {HOME[-1]}."
    if target > OUT and any(mover[:point]):
        return f"A number that goes past {OUT} may be used only for the rearmost stone."
    return None


def _shifted(side: tuple[int, ...], source: int, target: int) -> tuple[int, ...]:
    counts = list(side)
    counts[source] -= 1
    counts[target] += 1
    return tuple(counts)
