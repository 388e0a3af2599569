"""Where a box lies on a piece of any size."""

import math
from dataclasses import replace

from printkit.geometry import IDENTITY, Matrix, Rect, Size, turn
from printkit.model.layout import Box, proportion
from printkit.settings import SAFE

_TOUCHING = 0.11
"""Lengths are typed to a tenth of a mm, and 61.8 % and 38.2 % of one should still reach the edge."""
_STEPS = 20


def turning(box: Box, rect: Rect) -> Matrix:
    return turn(box.turn, rect.centre) if box.turn else IDENTITY


def safe_on(piece: Size, usual: float = SAFE) -> float:
    """How far text keeps from the cut. A small token would have no room left."""
    return min(usual, min(piece) / 10)


def rect_on(box: Box, piece: Size, safe: float) -> Rect:
    """Before it is turned. It keeps its share of the piece, but what is round or square stays so.

    What was safe from the cut stays so on a smaller card, and for a shop that asks more. All boxes make way together.
    """
    margin, safe = safe_on(box.meant_for, box.safe or SAFE), safe_on(piece, safe)
    if box.meant_for == piece and safe <= margin:
        return box.at

    def moved(at: float, meant: float, side: float) -> float:
        edge, inner = max(margin * side / meant, safe), min(max(at, margin), meant - margin)
        return edge + (inner - margin) * (side - 2 * edge) / (meant - 2 * margin) + (at - inner) * edge / margin

    old = turning(box, box.at).bounds(box.at)
    new = Rect.around((x, y) for x, y in (map(moved, corner, box.meant_for, piece) for corner in old.corners))
    is_inside = not any(touched(old, box.meant_for))
    is_shaped, is_square = box.shape != "rectangle", math.isclose(*box.at.size)
    if box.turn % 90 or (is_shaped and is_square) or (is_inside and (is_shaped or is_square)):
        return Rect.centred(*new.centre, *(side * proportion(old.size, new.size) for side in box.at.size))
    return Rect.centred(*new.centre, *new.size.turned) if box.turn % 180 else new


def at_for(box: Box, piece: Size, wanted: Rect) -> Rect:
    """The `at` with which `rect_on` gives this. A box that is only moved keeps its size, and so a square its shape."""
    is_moved = math.dist(wanted.size, rect_on(box, piece, SAFE).size) < 0.02
    shares = [meant / side for meant, side in zip(box.meant_for, piece, strict=True)]
    for _ in range(_STEPS):
        now = rect_on(box, piece, SAFE)
        centre = (
            at + (to - now) * by
            for at, to, now, by in zip(box.at.centre, wanted.centre, now.centre, shares, strict=True)
        )
        size = (at * to / now for at, to, now in zip(box.at.size, wanted.size, now.size, strict=True))
        box = replace(box, at=Rect.centred(*centre, *(box.at.size if is_moved else size)))
    return box.at


def touched(rect: Rect, piece: Size) -> list[bool]:
    """Left, top, right and bottom."""
    return [gap < _TOUCHING for gap in (rect.x, rect.y, piece.width - rect.right, piece.height - rect.bottom)]
