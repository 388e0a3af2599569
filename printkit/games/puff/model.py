"""The content of a Puff kit."""

from dataclasses import dataclass

from printkit.rules.puff import DICE, POINTS, STONES

SMALLEST_STONE = 12.0
"""Below this, the board's lettering cannot be read."""
LARGEST_STONE = 60.0
"""The board for these is as large as a table."""


@dataclass(frozen=True)
class Puff:
    points: int = POINTS
    stones: int = STONES
    """Of each colour."""
    dice: int = DICE
    stone: float | None = None
    """The stones' diameter, if the design names one."""
