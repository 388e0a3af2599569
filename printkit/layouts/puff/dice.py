"""Puff's dice."""

from functools import partial

from printkit.art.woodcut.palette import INK, RED
from printkit.games.puff.model import Puff
from printkit.geometry import Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.die import SIDE, die_piece, pips
from printkit.layouts.puff.ornaments import PuffInks, inks
from printkit.pieces import Part
from printkit.scene.nodes import Group, Node, Path, group
from printkit.scene.shapes import circle, rectangle


def dice(context: LayoutContext[Puff]) -> Part:
    ink, label = inks(context.theme), context.words("puff.die")
    numbers = range(1, context.design.content.dice + 1)
    return Part("nets", tuple(die_piece(context, f"die-{n}", label, partial(_face, ink), ink.paper) for n in numbers))


def _face(ink: PuffInks, number: int) -> Group:
    """Each pip is a dot in a ring, as on dice of bone."""
    nodes: list[Node] = [Path(rectangle(Rect(0, 0, SIDE, SIDE).inset(1.3), 3), stroke=ink.red, width=0.4)]
    colour, radius = (RED, 2.6) if number == 1 else (INK, 1.5)
    for x, y in pips(number, SIDE):
        nodes += [Path(circle(x, y, radius), colour), Path(circle(x, y, radius * 1.36), stroke=colour, width=0.25)]
    return group(nodes)
