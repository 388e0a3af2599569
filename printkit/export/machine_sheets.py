"""Pieces in the area that a cutting machine allows. It finds them itself, so they need no crop marks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.export.target import Order
from printkit.findings import UsageError, error
from printkit.geometry import Rect, Size
from printkit.messages import Message
from printkit.pieces import Part, Piece
from printkit.press.faces import laid
from printkit.press.packing import Packed, pack
from printkit.press.spots import PageSpot
from printkit.press.spread import spread
from printkit.scene.nodes import Group
from printkit.scene.shapes import rectangle
from printkit.sheets import Placement, as_piece


def parts_within(order: Order, room: Size, rooms: Mapping[str, Size], target: str) -> dict[str, Part]:
    """The parts to cut, laid out so that a net comes in several pieces if it is too large for the machine."""
    if order.request.settings.layout == "fold":
        raise UsageError(error("usage", Message("export.no-fold", target=target), Message("export.no-fold-hint")))
    return replace(order, context=replace(order.context, room=room, net_rooms=())).parts_to_cut(rooms)


def packed(pieces: Sequence[Piece], area: Rect, gap: float, machine: str) -> list[Packed]:
    """Upright, turned or both, whichever takes the fewest sheets. The pieces lie in the middle of the area."""
    for piece in pieces:
        if not piece.size.fits_either_way(area.size):
            message = Message("export.too-large", piece=piece.id, size=piece.size, machine=machine, room=area.size)
            raise UsageError(error("does-not-fit", message, Message("export.too-large-hint")))
    block = area.inset(-gap / 2).size
    packings = (pack(pieces, [block], rotations, gap / 2) for rotations in ((0,), (90,), (0, 90), (90, 0)))
    sheets = min(filter(None, packings), key=len)
    if len({piece.size for piece in pieces}) == 1:
        in_order = iter(spread(pieces, len(sheets[0])))
        sheets = [[(next(in_order), spot) for _, spot in sheet] for sheet in sheets]
    used = bounds([entry for sheet in sheets for entry in sheet])
    x, y = area.centre[0] - used.centre[0], area.centre[1] - used.centre[1]
    return [moved(sheet, x, y) for sheet in sheets]


def bounds(sheet: Packed) -> Rect:
    return Rect.enclosing(spot.rect for _, spot in sheet)


def moved(sheet: Packed, x: float, y: float) -> Packed:
    return [(piece, PageSpot(rect._replace(x=rect.x + x, y=rect.y + y), rotation)) for piece, (rect, rotation) in sheet]


def drawn(placement: Placement, bleed: float) -> Group:
    piece, spot = placement.piece, PageSpot(placement.rect, placement.rotation)
    face = piece.back if placement.side == "back" and piece.back else piece.front
    return as_piece(piece, placement.side, laid(face, spot, rectangle(spot.rect.inset(-bleed))))
