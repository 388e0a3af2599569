"""Where everything lies on the board, in mm for stones of `STONE`. A board for other stones is this one, scaled.

Point 1 is at the bottom left. The numbers run to the right, and come back along the top. White always counts as the
board does, and so does Black in Langes Puff. In Konträres Puff, Black counts from the other end.
"""

from typing import Literal

from printkit import golden
from printkit.geometry import Point, Rect, Size
from printkit.rules.puff import OUT, POINTS, WAITING, Variant, opposite_point

Player = Literal["white", "black"]
PLAYERS: tuple[Player, Player] = ("white", "black")

STONE = 18.0
"""The largest in whole millimetres whose board fits two sheets of A4 or Letter."""
DEEP = 5
"""How many stones lie side by side along a point."""
SIZE = Size(12.5 * STONE / golden.X, 12.5 * STONE)
FRAME = 5.0
BAND = 9.0
"""The height of the strips that hold the numbers."""
PITCH = 19.0
BAR = 10.0
GAP = 2.4
_ROW = POINTS // 2
_QUARTER = POINTS // 4

INSIDE = SIZE.rect.inset(FRAME)
FIELDS = tuple(
    Rect(x, INSIDE.y, _QUARTER * PITCH, INSIDE.height)
    for x in ((SIZE.width - BAR) / 2 - _QUARTER * PITCH, (SIZE.width + BAR) / 2)
)
"""The two halves of the playing area, with their numbers."""
YARD = Rect(INSIDE.x, INSIDE.y, FIELDS[0].x - GAP - INSIDE.x, INSIDE.height)
"""The left wing, beside the first and the last point, where stones wait and finish."""
KEY = YARD._replace(x=FIELDS[1].right + GAP)
"""The right wing, which shows the two ways to play."""


def board_point(player: Player, point: int, variant: Variant | str) -> int:
    """The printed number of a player's own point. `WAITING` and `OUT` stand for the places before 1 and after 24."""
    return point if player == "white" else opposite_point(point, variant)


def on_top(number: int) -> bool:
    return number > _ROW


def number_rect(number: int) -> Rect:
    """The cell that holds a point's printed number."""
    half, column = divmod(POINTS - number if on_top(number) else number - 1, _QUARTER)
    return Rect(FIELDS[half].x + column * PITCH, INSIDE.y if on_top(number) else INSIDE.bottom - BAND, PITCH, BAND)


def point_rect(number: int) -> Rect:
    cell, length = number_rect(number), DEEP * STONE
    return Rect(cell.x, cell.bottom if on_top(number) else cell.y - length, PITCH, length)


def place_rect(player: Player, upper: bool) -> Rect:
    """One of the four places in the yard. White's are the outer two."""
    height = (YARD.height - 3 * GAP) / 4
    row = PLAYERS.index(player) if upper else 3 - PLAYERS.index(player)
    return Rect(YARD.x, YARD.y + row * (height + GAP), YARD.width, height)


def stone_centre(player: Player, point: int, nth: int, variant: Variant | str) -> Point:
    """Where a player's stone lies, for their own point (or `WAITING` or `OUT`) and `nth` from 0.

    Draw them in that order: on a point, the sixth and later lie on top of the first five, and in a place they overlap.
    """
    number = board_point(player, point, variant)
    if number in (WAITING, OUT):
        rect = place_rect(player, upper=number == OUT)
        column, row = divmod(nth, DEEP)
        return rect.centre[0] + (column - 1) * STONE, rect.bottom - STONE / 2 - 1 - row * STONE * 0.27
    rect = point_rect(number)
    along = STONE / 2
    for layer in range(DEEP):  # each layer rests in the hollows of the one below, and so is one shorter
        if nth < DEEP - layer:
            along += (nth + layer / 2) * STONE
            break
        nth -= DEEP - layer
    return rect.centre[0], rect.y + along if on_top(number) else rect.bottom - along
