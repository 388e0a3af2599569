"""A die: its faces, and the net that folds into it."""

from collections.abc import Callable
from typing import Any

from printkit.geometry import Point, Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.nets import Leaf, Net, edges, instructions, net_piece, tab
from printkit.pieces import Piece
from printkit.scene.colour import WHITE, Colour
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import circle, joined, rectangle

SIDE = 20.0
"""Smaller dice are too fiddly to glue."""
_TAB = 6.0
_TOP, _RIGHT, _BOTTOM, _LEFT = range(4)

# Columns and rows of the cross. Faces that lie two apart in a line end up opposite each other, and add up to 7.
_CELLS = {2: (0, 1), 1: (1, 1), 5: (2, 1), 6: (3, 1), 3: (1, 0), 4: (1, 2)}
# The last face of the row has no tab, so that it closes the die as a lid, pressed onto three of them.
_TABS = ((2, _TOP), (2, _BOTTOM), (2, _LEFT), (5, _TOP), (5, _BOTTOM), (3, _TOP), (4, _BOTTOM))


def pips(number: int, side: float) -> list[Point]:
    """The middles of a face's pips, from its top left corner."""
    pairs = [(1, -1), (1, 1), (1, 0)][: number // 2]
    steps = [(0, 0)] * (number % 2) + [(sign * x, sign * y) for x, y in pairs for sign in (1, -1)]
    return [(side * (0.5 + 0.25 * x), side * (0.5 + 0.25 * y)) for x, y in steps]


def die_face(number: int, side: float, ink: Colour) -> Group:
    """A picture of a die that shows the number, with its origin at the top left corner."""
    body = Path(rectangle(Rect(0, 0, side, side), side * 0.16), WHITE, ink, side * 0.04)
    return group([body, Path(joined(circle(x, y, side * 0.09) for x, y in pips(number, side)), ink)])


def die_net() -> Net:
    """Each face's leaf is named by its number."""
    squares = {number: _square(number).corners for number in _CELLS}
    faces = (Leaf(str(number), corners) for number, corners in squares.items())
    return (*faces, *(tab("tab", edges(squares[number])[edge], _TAB, _TAB * 1.05) for number, edge in _TABS))


def die_piece(context: LayoutContext[Any], id: str, label: str, face: Callable[[int], Node], ground: Colour) -> Piece:
    """`face` draws a number on a square of `SIDE`, from its top left corner."""
    art = [place(face(number), *_square(number).corners[0]) for number in _CELLS]
    below = Rect(2 * SIDE + 3, 2 * SIDE + _TAB + 3, 2 * SIDE - 3, SIDE - 3)
    art.append(instructions(context.words.entry("nets.die.steps"), [below], context))
    return net_piece(id, "die", label, die_net(), art, ground, context)


def _square(number: int) -> Rect:
    column, row = _CELLS[number]
    return Rect(column * SIDE, row * SIDE, SIDE, SIDE)
