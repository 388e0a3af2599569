"""A few of a design's pieces, laid on the table to show what it is."""

from collections.abc import Sequence
from typing import TypeVar

from printkit.geometry import Size
from printkit.layouts.miniature import front_of
from printkit.pieces import Part, distinct
from printkit.scene.nodes import Group, Node, group, place

Item = TypeVar("Item")

_SIZE = Size(178, 110)
_IN_A_FAN = 5


def showcase(part: Part) -> tuple[Group, Size]:
    return fanned([(front_of(piece), piece.size) for piece, _ in spaced(distinct(part.pieces))])


def spaced(items: Sequence[Item], most: int = _IN_A_FAN) -> list[Item]:
    """Some of them, evenly from the first to the last."""
    count = min(most, len(items))
    return [items[round(index * (len(items) - 1) / max(1, count - 1))] for index in range(count)]


def fanned(faces: Sequence[tuple[Node, Size]]) -> tuple[Group, Size]:
    """A single face fills the picture."""
    room = _SIZE.rect.inset(5).size if len(faces) == 1 else Size(64, 84)
    nodes = []
    for index, (face, (width, height)) in enumerate(faces):
        step = index - (len(faces) - 1) / 2
        x, y = _SIZE.width / 2 + step * 25, _SIZE.height / 2 + (step**2 * 1.9 - 3) * (len(faces) > 1)
        centred = place(face, -width / 2, -height / 2)
        nodes.append(place(centred, x, y, by=min(room.width / width, room.height / height), angle=step * 8))
    return group(nodes), _SIZE
