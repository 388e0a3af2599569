"""A scene without what lies outside a window. A clip alone would hide it, but leave it to be drawn and searched."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.geometry import IDENTITY, Matrix, Rect
from printkit.scene.fonts import ink
from printkit.scene.nodes import Group, Node, Outline, Path, PlacedPicture, Text


def cropped(group: Group, windows: Sequence[Rect], outer: Matrix = IDENTITY) -> Group:
    """What touches none of the windows is left out. What remains may still reach past them."""
    matrix = outer @ group.matrix
    return replace(group, children=tuple(_visible(group, windows, matrix)), shared=False)


def _visible(group: Group, windows: Sequence[Rect], matrix: Matrix) -> Iterator[Node]:
    for node in group.children:
        if (own := bounds(node)) is None:
            continue
        placed = matrix.bounds(own)
        if any(placed.overlap(window) > 0 for window in windows):
            # A shared group stays whole, since its parts would otherwise be written once more.
            yield cropped(node, windows, matrix) if isinstance(node, Group) and not node.shared else node


@lru_cache(maxsize=8192)
def bounds(node: Node) -> Rect | None:
    """Generous, and None for a node that draws nothing."""
    if isinstance(node, Path):
        return _around(node.outline).inset(-2 * node.width) if node.outline else None
    if isinstance(node, Text):
        ems = Rect(0, -1, node.run.width, 1).inset(-1 / 3)
        corners = [*ems.corners, *(ink(node.run) or ems).corners]  # a swash may reach far out of its line
        return Matrix(node.size, 0, 0, node.size, node.x, node.y).bounds(Rect.around(corners))
    if isinstance(node, PlacedPicture):
        return node.rect
    if not (boxes := list(filter(None, map(bounds, node.children)))):
        return None
    whole = Rect.enclosing(boxes)
    seen = whole.intersection(_around(node.clip)) if node.clip else whole
    return node.matrix.bounds(seen) if min(seen.size) >= 0 else None


def _around(outline: Outline) -> Rect:
    numbers = [number for _, numbers in outline for number in numbers]
    return Rect.around([(min(numbers[::2]), min(numbers[1::2])), (max(numbers[::2]), max(numbers[1::2]))])
