"""A tuck box for any cards: in one piece if the paper allows, else in two, else as several boxes."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from printkit.findings import warning
from printkit.geometry import Rect, Size, shift
from printkit.layouts.box_net import HALVES, NOTCH, NOTCH_WIDTH, WHOLE, BoxSize, Flaps, split_net
from printkit.layouts.colours import deepened, ground_and_text
from printkit.layouts.context import LayoutContext
from printkit.layouts.nets import Net, bounds, instructions, net_piece
from printkit.layouts.sleeves import SLEEVE_THICKNESS, sleeves_for
from printkit.layouts.theme import Theme
from printkit.messages import Message
from printkit.pieces import Part, Piece
from printkit.scene.colour import WHITE, Colour, mix
from printkit.scene.fonts import MEDIUM
from printkit.scene.nodes import Group, Node, Path, group
from printkit.scene.shapes import rectangle
from printkit.scene.text import SMALLEST, Style, fit

_FEWEST_TO_A_BOX = 20
_FLAPS = Flaps()

DrawPanel = Callable[[str, Size], Node]
"""Draws "front", "back", "side", "top" or "bottom" upright, from its top left corner. It is clipped to that size.

A side is as tall as the front. The lid hangs on the front, so it is the back that has the thumb notch.
"""


class Boxes(NamedTuple):
    """The equal boxes that hold a design's cards."""

    size: BoxSize
    number: int
    cards_in_each: int


class BoxColours(NamedTuple):
    ground: Colour
    title: Colour
    text: Colour
    line: Colour


def box_colours(colour: Colour, theme: Theme) -> BoxColours:
    """For a box in a designer's colour."""
    if not theme.solid:
        return BoxColours(WHITE, deepened(colour), theme.ink, deepened(colour))
    ground, text = ground_and_text(colour, theme)
    return BoxColours(ground, text, text, mix(ground, text, 0.6))


def box_size(context: LayoutContext[Any], card: Size, count: int) -> BoxSize:
    """For so many cards, in their sleeves if they have any."""
    sleeves = sleeves_for(context, card)
    return BoxSize.around(sleeves or card, count, context.card_thickness + (SLEEVE_THICKNESS if sleeves else 0))


def boxes_for(context: LayoutContext[Any], card: Size, count: int) -> Boxes | None:
    """The fewest that the paper allows for `count` cards."""
    for number in range(1, max(1, count // _FEWEST_TO_A_BOX) + 1):
        each = math.ceil(count / number)
        size = box_size(context, card, each)
        # A box that is deeper than its cards are long lets them topple.
        if size.depth <= max(card) and box_nets(size, context.room):
            return Boxes(size, number, each)
    return None


def tuck_box(context: LayoutContext[Any], card: Size, count: int, draw_panel: DrawPanel, ground: Colour) -> Part:
    """For `count` cards. If no box fits the paper, the part is empty and there is a warning."""
    if boxes := boxes_for(context, card, count):
        return Part("nets", tuple(_pieces(context, boxes, card, draw_panel, ground)))
    message = Message("layout.box-too-large", size=sleeves_for(context, card) or card)
    context.findings.append(warning("box-too-large", message, Message("layout.box-too-large-hint")))
    return Part("nets", ())


def box_nets(box: BoxSize, room: Size) -> tuple[Net, ...]:
    """One net or two halves, or none if even those are too large."""
    choices = (split_net(box, split, _FLAPS) for split in (WHOLE, HALVES))
    return next((nets for nets in choices if all(bounds(net).size.fits_either_way(room) for net in nets)), ())


def panel_art(box: BoxSize, draw_panel: DrawPanel) -> dict[str, Group]:
    """Each panel's picture, at its place in the net."""
    return {
        name: group([draw_panel("side" if name in ("left", "right") else name, rect.size)], shift(rect.x, rect.y), clip)
        for name, rect in box.panels.items()
        for clip in [rectangle(rect.size.rect)]
    }


def tuck_label(context: LayoutContext[Any], text: str, box: BoxSize, flaps: Flaps) -> Group:
    """Words on the tuck, if they can be where the thumb notch does not show them once the box is shut."""
    if context.die_bleed is not None:
        return group(())
    lid = box.panels["top"]
    tuck = Rect(lid.x, lid.y - flaps.tuck, lid.width, flaps.tuck).inset(min(4.5, lid.width / 12), 0.8)
    beyond_notch = tuck._replace(height=tuck.height - NOTCH + 0.6)
    beside_notch = tuck._replace(width=max(1, tuck.width / 2 - NOTCH_WIDTH / 2 - 0.5))
    style = Style(MEDIUM, SMALLEST, context.theme.ink, leading=1)
    for label, smallest in ((beyond_notch, 0.9), (beside_notch, 0.9), (tuck, 0.7)):
        if words := fit(text, label.inset(1.2, 0.3), style, "centre", "middle", SMALLEST * smallest):
            return group([Path(rectangle(label, min(label.height / 2, 3)), WHITE), words])
    return group(())


def _pieces(
    context: LayoutContext[Any], boxes: Boxes, card: Size, draw_panel: DrawPanel, ground: Colour
) -> Iterator[Piece]:
    words, box = context.words, boxes.size
    nets, art = box_nets(box, context.room), panel_art(box, draw_panel)
    steps = [words("nets.box.seam", count=len(nets)), words("nets.box.bottom"), words("nets.box.lid")]
    for number in range(1, boxes.number + 1):
        share = [words("nets.box.share", number=number, boxes=boxes.number)] if boxes.number > 1 else []
        label = " ".join([*share, words.say(_made_for(context, card, boxes.cards_in_each))])
        for half, net in enumerate(nets):
            names = [leaf.name for leaf in net]
            nodes: list[Node] = [art[name] for name in names if name in art]
            if "front" in names:
                nodes.append(instructions(steps, _spare_corners(box, bounds(net)), context))
                nodes.append(tuck_label(context, label, box, _FLAPS))
            id = "box" + (f"-{number}" if boxes.number > 1 else "") + (f"-{'ab'[half]}" if len(nets) > 1 else "")
            yield net_piece(id, "box", words.part("box"), net, nodes, ground, context)


def _made_for(context: LayoutContext[Any], card: Size, count: int) -> Message:
    thickness = float(context.card_thickness)
    if sleeves := sleeves_for(context, card):
        return Message("nets.box.for-sleeves", count=count, thickness=thickness, sleeves=sleeves)
    return Message("nets.box.for-cards", count=count, thickness=thickness, size=card)


def _spare_corners(box: BoxSize, whole: Rect) -> list[Rect]:
    """Above the back, and beside the lid on the right."""
    beside = box.panels["right"].x + 3
    above_back = [Rect(0, whole.y, box.width - 1, -whole.y - 2)] if whole.x < box.width else []
    return [*above_back, Rect(beside, whole.y, whole.right - beside, -whole.y - _FLAPS.tuck - 2)]
