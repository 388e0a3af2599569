"""A tuck box for any cards: in one piece if the paper allows, else in two, else as several boxes."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from printkit.findings import warning
from printkit.geometry import Point, Rect, Size, shift
from printkit.layouts.context import LayoutContext
from printkit.layouts.nets import Leaf, Net, bounds, edges, fits, flap, instructions, net_piece, tab
from printkit.layouts.theme import Theme
from printkit.messages import Message
from printkit.pieces import Part, Piece
from printkit.scene.colour import WHITE, Colour
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Node, Path, group
from printkit.scene.shapes import polar, rectangle
from printkit.scene.text import SMALLEST, Style, centred
from printkit.settings import CARD_THICKNESS

PLAY = 2.5
"""How much wider and taller than its cards a box is."""
NOTCH = 7.0
"""How far the thumb notch reaches down the back."""
_SLACK = 2.0
_THINNEST = 7.0
_TUCK = 14.0
_SEAM = 11.0
_FEWEST_TO_A_BOX = 20
_WALLS = ("back", "left", "front", "right")

DrawPanel = Callable[[str, Size], Node]
"""Draws "front", "back", "side", "top" or "bottom" upright, from its top left corner. It is clipped to that size.

A side is as tall as the front. The lid hangs on the front, so it is the back that has the thumb notch.
"""


class BoxSize(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, count: int, thickness: float = CARD_THICKNESS) -> "BoxSize":
        return cls(card.width + PLAY, card.height + PLAY, max(_THINNEST, count * thickness + _SLACK))

    @property
    def panels(self) -> dict[str, Rect]:
        """Where each outer face lies in the net."""
        width, height, depth = self
        return {
            "back": Rect(0, 0, width, height),
            "left": Rect(width, 0, depth, height),
            "front": Rect(width + depth, 0, width, height),
            "right": Rect(2 * width + depth, 0, depth, height),
            "top": Rect(width + depth, -depth, width, depth),
            "bottom": Rect(0, height, width, depth),
        }


def tuck_box(context: LayoutContext[Any], card: Size, count: int, draw_panel: DrawPanel, ground: Colour) -> Part:
    """For `count` cards. If no box fits the paper, the part is empty and there is a warning."""
    for boxes in range(1, max(1, count // _FEWEST_TO_A_BOX) + 1):
        each = math.ceil(count / boxes)
        box = BoxSize.around(card, each, context.card_thickness)
        # A box that is deeper than its cards are long lets them topple.
        if box.depth <= max(card) and (nets := box_nets(box, context.room)):
            return Part("nets", tuple(_pieces(context, box, nets, boxes, each, draw_panel, ground)))
    message = Message("layout.box-too-large", size=card)
    context.findings.append(warning("box-too-large", message, Message("layout.box-too-large-hint")))
    return Part("nets", ())


def box_nets(box: BoxSize, room: Size) -> tuple[Net, ...]:
    """One net or two halves, or none if even those are too large."""
    for strips in ((_WALLS,), (_WALLS[2:], _WALLS[:2])):
        nets = tuple(_net(box, walls) for walls in strips)
        if all(fits(bounds(net).size, room) for net in nets):
            return nets
    return ()


def _net(box: BoxSize, walls: tuple[str, ...]) -> Net:
    leaves = [leaf for wall in walls for leaf in _wall(box, wall)]
    seam = tab(f"{walls[-1]} seam", edges(box.panels[walls[-1]].corners)[1], min(_SEAM, box.width / 3), 3)
    return (*leaves, seam)


def _wall(box: BoxSize, name: str) -> list[Leaf]:
    """One wall, with all that hangs on its upper and lower edges."""
    panels = box.panels
    corners = panels[name].corners
    upper, _, lower, _ = edges(corners)
    if name == "back":
        return [Leaf(name, (corners[0], *_notch(box), *corners[1:])), Leaf("bottom", panels["bottom"].corners)]
    if name == "front":
        lid = panels["top"].corners
        floor = tab("floor tab", lower, min(_SEAM, box.depth - 1), 2)
        return [Leaf(name, corners), Leaf("top", lid), flap("tuck", edges(lid)[0], _tuck(box)), floor]
    reach = min(_TUCK, box.width / 2 - 1)
    dust = _dust_flap(box.depth, reach)
    if name == "right":
        dust = [(box.depth - along, away) for along, away in reversed(dust)]
    foot = tab(f"{name} foot", lower, min(reach, box.depth), min(2.5, box.depth / 5), glued=False)
    return [Leaf(name, corners), flap(f"{name} dust flap", upper, dust), foot]


def _notch(box: BoxSize) -> list[Point]:
    half = min(10, box.width / 4)
    depth = min(NOTCH, half * 0.7)
    radius = (half**2 + depth**2) / (2 * depth)
    sweep = math.degrees(math.asin(half / radius))
    return [polar(box.width / 2, depth - radius, radius, 90 + sweep * step / 12) for step in range(12, -13, -1)]


def _tuck(box: BoxSize) -> list[Point]:
    """Its straight shoulders rub on the sides and hold the lid shut. The round corners find the way in."""
    radius = min(9, box.width / 3)
    corner = [polar(0.5 + radius, _TUCK - radius, radius, 180 - step * 7.5) for step in range(13)]
    return [*corner, *((box.width - along, away) for along, away in reversed(corner))]


def _dust_flap(width: float, reach: float) -> list[Point]:
    """It leaves a slot for the tuck at its start, and leans away from the lid's hinge at its end."""
    lean = min(3, width / 5)
    return [(0.7, 0.7), (0.7, 3), (0.7 + lean, 3 + lean), (0.7 + lean * 1.3, reach), (width - lean, reach)]


def _pieces(
    context: LayoutContext[Any],
    box: BoxSize,
    nets: tuple[Net, ...],
    boxes: int,
    each: int,
    draw_panel: DrawPanel,
    ground: Colour,
) -> Iterator[Piece]:
    words, panels = context.words, box.panels
    art = {
        name: group([draw_panel("side" if name in ("left", "right") else name, rect.size)], shift(rect.x, rect.y), clip)
        for name, rect in panels.items()
        for clip in [rectangle(rect.size.rect)]
    }
    steps = [words("nets.box.seam", count=len(nets)), words("nets.box.bottom"), words("nets.box.lid")]
    for number in range(1, boxes + 1):
        for half, net in enumerate(nets):
            names = [leaf.name for leaf in net]
            nodes: list[Node] = [art[name] for name in names if name in art]
            if "front" in names:
                nodes.append(instructions(steps, _spare_corners(box, bounds(net)), context))
            if "tuck" in names and boxes > 1:
                nodes.append(
                    _tag(words("nets.box.share", number=number, boxes=boxes, cards=each), panels["top"], context.theme)
                )
            id = "box" + (f"-{number}" if boxes > 1 else "") + (f"-{'ab'[half]}" if len(nets) > 1 else "")
            yield net_piece(id, "box", words.part("box"), net, nodes, ground, context)


def _spare_corners(box: BoxSize, whole: Rect) -> list[Rect]:
    """Above the back, and beside the lid on the right."""
    beside = box.panels["right"].x + 3
    above_back = [Rect(0, whole.y, box.width - 1, -whole.y - 2)] if whole.x < box.width else []
    return [*above_back, Rect(beside, whole.y, whole.right - beside, -whole.y - _TUCK - 2)]


def _tag(text: str, lid: Rect, theme: Theme) -> Node:
    """On the tuck, where it shows only when the box is open."""
    style = Style(BOLD, SMALLEST, theme.soft_ink).within(text, lid.width - 9)
    x, y = lid.centre[0], lid.y - _TUCK + 5
    return group([Path(rectangle(Rect.centred(x, y, style.width(text) + 3, 4), 2), WHITE), centred(text, x, y, style)])
