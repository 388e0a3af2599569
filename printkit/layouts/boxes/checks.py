"""What would spoil a face although it can be printed: text by the cut, on a like colour, or on other text."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from printkit.findings import Finding, Place, warning
from printkit.geometry import Matrix, Rect
from printkit.layouts.boxes.outlines import Area
from printkit.layouts.boxes.text import named
from printkit.layouts.colours import contrast
from printkit.messages import Message
from printkit.model.layout import Box
from printkit.scene.colour import Colour
from printkit.scene.fonts import cap_height
from printkit.scene.nodes import Node, PlacedPicture, Text

READABLE = 2.5
"""The contrast below which text is hard to read. WCAG's 4.5 would warn of colours that published cards use."""
_LEEWAY = 0.25


class Lettering(NamedTuple):
    """A box's text on its face."""

    box: Box
    inks: list[Rect]
    """Of its runs and icons, before they are turned."""
    matrix: Matrix
    colour: Colour
    grounds: list[Colour]


def ink_of(node: Node) -> Rect | None:
    """From the baseline to the top of the capitals."""
    if isinstance(node, Text) and node.run.text.strip():
        height = cap_height(node.run.font) * node.size
        return Rect(node.x, node.y - height, node.run.width * node.size, height)
    return node.rect.inset(node.rect.height / 6) if isinstance(node, PlacedPicture) else None


def flaws(texts: Sequence[Lettering], piece: Area, safe: float, place: Place) -> Iterator[Finding]:
    inside = piece.inset(safe - _LEEWAY)
    for box, inks, matrix, colour, grounds in texts:
        if not all(inside.holds(matrix.apply(*corner)) for ink in inks for corner in ink.corners):
            message = Message("boxes.near-cut", box=named(box), safe=float(safe))
            yield warning("text-near-cut", message, Message("boxes.near-cut-hint"), place)
        if faint := [ground for ground in grounds if contrast(colour, ground) < READABLE]:
            message = Message("boxes.faint", box=named(box), colour=colour, ground=faint[0])
            yield warning("unreadable-text", message, Message("boxes.faint-hint"), place)
    for one, other in combinations(texts, 2):
        if _overlap(one, other):
            message = Message("boxes.overlap", one=named(one.box), other=named(other.box))
            yield warning("text-overlap", message, Message("boxes.overlap-hint"), place)


def _overlap(one: Lettering, other: Lettering) -> bool:
    """A faint text is a watermark, and is meant to lie under others."""
    if min(one.box.opacity, other.box.opacity) < 0.5:
        return False
    into = one.matrix.inverse @ other.matrix
    pairs = product(one.inks, [into.bounds(ink) for ink in other.inks])
    return any(min(first.intersection(second).size) > _LEEWAY for first, second in pairs)
