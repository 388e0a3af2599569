"""A scene without what lies outside a window. A clip alone would hide it, but leave it to be drawn and searched."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.geometry import IDENTITY, Matrix, Rect
from printkit.scene.nodes import Group, Node, Outline, Path, PlacedPicture, Text


def cropped(group: Group, windows: Sequence[Rect], outer: Matrix = IDENTITY) -> Group:
    """What touches none of the windows is left out. What remains may still reach past them."""
    matrix = outer @ group.matrix
    return replace(group, children=tuple(_visible(group, windows, matrix)), shared=False)


def _visible(group: Group, windows: Sequence[Rect], matrix: Matrix) -> Iterator[Node]:
    for node in group.children:
        if (own := _bounds(node)) is None:
            continue
        bounds = matrix.bounds(own)
        if any(min(bounds.intersection(window).size) > 0 for window in windows):
            # A shared group stays whole, since its parts would otherwise be written once more.
            yield cropped(node, windows, matrix) if isinstance(node, Group) and not node.shared else node


@lru_cache(maxsize=8192)
def _bounds(node: Node) -> Rect | None:
    """Generous, and None for a node that draws nothing."""
    if isinstance(node, Path):
        return _around(node.outline).inset(-2 * node.width) if node.outline else None
    if isinstance(node, Text):
        return Rect(node.x, node.y - node.size, node.run.width * node.size, node.size).inset(-node.size / 3)
    if isinstance(node, PlacedPicture):
        return node.rect
    corners = [corner for box in map(_bounds, node.children) if box for corner in box.corners]
    return node.matrix.bounds(Rect.around(corners)) if corners else None


def _around(outline: Outline) -> Rect:
    numbers = [number for _, numbers in outline for number in numbers]
    return Rect.around([(min(numbers[::2]), min(numbers[1::2])), (max(numbers[::2]), max(numbers[1::2]))])
