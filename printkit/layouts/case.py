"""A case for a whole game: a large tuck box that stands on a shelf like a book, from as few sheets as can be."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase
from typing import Any

from printkit.findings import warning
from printkit.geometry import Size
from printkit.layouts.box_net import HALVES, LOOSE_PANELS, LOOSE_SIDES, WHOLE, BoxSize, Flaps, Split, split_net
from printkit.layouts.context import LayoutContext
from printkit.layouts.nets import bounds, net_piece
from printkit.layouts.tuck_box import Boxes, DrawPanel, box_size, boxes_for, panel_art, tuck_label
from printkit.messages import Message
from printkit.pieces import Part, Piece
from printkit.scene.colour import Colour
from printkit.scene.nodes import Node, place

PAPER = 0.1
"""The thickness of a sheet of plain paper."""
WALL = 0.3
"""The thickness of the card that boxes and cups are folded from."""
_PLAY = 2.5
_HEADROOM = 1.2
_FLAPS = (Flaps(18, 10), Flaps(14, 10), Flaps(10, 10), Flaps(9, 9), Flaps(8, 8))
"""From the best to the least that holds."""
_GLUED_TO = {
    "left seam": "front",
    "left second seam": "back",
    "right seam": "back",
    "right second seam": "front",
    "floor tab": "bottom",
    "lid tab": "lid",
    "bottom tab": "foot",
}


def packed_cards(context: LayoutContext[Any], card: Size, count: int) -> list[BoxSize]:
    """The room that so many cards take in their boxes, or loose if no box fits the paper."""
    boxes = boxes_for(context, card, count) or Boxes(box_size(context, card, count), 1, count)
    return [BoxSize(*(side + 2 * WALL for side in boxes.size))] * boxes.number


def booklet_size(paper: Size, sheets: int) -> BoxSize:
    return BoxSize(paper.height / 2, paper.width, 2 * sheets * PAPER)


def folded(flat: BoxSize, within: Size) -> BoxSize:
    """Folded in half across its length until it lies within that size."""
    while not Size(flat.width, flat.height).fits_either_way(within):
        short, long = sorted(flat[:2])
        flat = BoxSize(short, long / 2, 2 * flat.depth)
    return flat


def case_size(flats: Sequence[BoxSize], solids: Sequence[BoxSize]) -> BoxSize:
    """Upright, for flat things in a pile, and on them the solid ones in rows, each on its largest face."""
    lying = [sorted(solid) for solid in solids]
    outlines = [*(sorted(flat[:2]) for flat in flats), *(sides[1:] for sides in lying)]
    width, height = (max(sides) for sides in zip(*outlines, strict=True))
    depth = sum(flat.depth for flat in flats) + min(
        _depth_of_rows(lying, across, along, turned)
        for (across, along), turned in product(((width, height), (height, width)), (False, True))
    )
    return BoxSize(width + _PLAY, height + _PLAY, depth + _HEADROOM)


def _depth_of_rows(lying: Sequence[Sequence[float]], across: float, along: float, turned: bool) -> float:
    """When a layer is full, the next lies on it."""
    x = y = row = layer = below = 0.0
    for thickness, *sides in lying:
        width, length = sides[::-1] if turned else sides
        if width > across or length > along:
            return float("inf")
        if x + width > across:
            x, y, row = 0, y + row, 0
        if y + length > along:
            x, y, row, layer, below = 0, 0, 0, 0, below + layer
        x, row, layer = x + width, max(row, length), max(layer, thickness)
    return below + layer


def case(context: LayoutContext[Any], size: BoxSize, draw: DrawPanel, ground: Colour) -> Part:
    """It opens at the top, or at the side where that saves paper. If no sheet holds its front, its net is tiled."""
    on_its_side = BoxSize(size.height, size.width, size.depth)
    for split, box, flaps in product((WHOLE, HALVES, LOOSE_SIDES, LOOSE_PANELS), (size, on_its_side), _FLAPS):
        if all(context.fits_a_sheet(bounds(net).size) for net in split_net(box, split, flaps)):
            return Part("nets", tuple(_pieces(context, box, split, flaps, draw, ground)))
    message = Message("nets.case.too-large", size=Size(round(size.width), round(size.height)))
    context.findings.append(warning("case-too-large", message, Message("nets.case.too-large-hint")))
    return Part("tiles", tuple(_pieces(context, size, WHOLE, _FLAPS[0], draw, ground)))


def _pieces(
    context: LayoutContext[Any], box: BoxSize, split: Split, flaps: Flaps, draw: DrawPanel, ground: Colour
) -> Iterator[Piece]:
    def upright(name: str, size: Size) -> Node:
        if box.width <= box.height:
            return draw(name, size)
        # The case lies on its side in the net, and its pictures with it.
        if name == "back":
            return place(draw(name, size.turned), 0, size.height, angle=-90)
        standing = {"front": "front", "side": "top"}.get(name, "side")
        return place(draw(standing, size.turned), size.width, 0, angle=90)

    words, art = context.words, panel_art(box, upright)
    for letter, net in zip(ascii_lowercase, split_net(box, split, flaps), strict=False):
        nodes = [art[leaf.name] for leaf in net if leaf.name in art]
        if any(leaf.name == "tuck" for leaf in net):
            nodes.append(tuck_label(context, words("nets.case.steps"), box, flaps))
        id = "case" if split is WHOLE else f"case-{letter}"
        notes = {leaf.name: words(f"nets.case.onto.{_GLUED_TO[leaf.name]}") for leaf in net if leaf.glued}
        yield net_piece(id, "case", words.part("case"), net, nodes, ground, context, notes)
