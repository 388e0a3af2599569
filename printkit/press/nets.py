"""One-sided pieces of any size, which draw their own cutting and folding lines, packed onto the fewest sheets."""

from collections.abc import Callable, Sequence
from itertools import product

from printkit.geometry import Rect, Size
from printkit.pieces import Piece
from printkit.press.job import PressJob
from printkit.press.legend import legend
from printkit.press.packing import Packed, pack
from printkit.press.paper import frame, printable, spaces
from printkit.press.sides import one_sided, page
from printkit.press.spots import PageSpot
from printkit.scene.colour import WHITE
from printkit.scene.nodes import Node, Path, group
from printkit.scene.shapes import rectangle
from printkit.settings import Settings
from printkit.sheets import Document, Page, Placement, as_piece

_BLEED = 2.0
_ORDERS: tuple[Callable[[Piece], float], ...] = (
    lambda piece: 0,
    lambda piece: -piece.size.width * piece.size.height,
    lambda piece: -max(piece.size),
)


def nets(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    sheets = _fewest(pieces, job.settings)
    if not sheets:
        too_large = (piece for piece in pieces if not _fewest([piece], job.settings))
        raise job.too_large(next(too_large), lambda settings: bool(_fewest(pieces, settings)))
    return one_sided(job, [_page(job, sheet, (number, len(sheets))) for number, sheet in enumerate(sheets, 1)])


def net_rooms(settings: Settings) -> tuple[Size, ...]:
    """The largest nets that fit a sheet."""
    return tuple(space.rect.inset(_BLEED).size for space in spaces(settings))


def _fewest(pieces: Sequence[Piece], settings: Settings) -> list[Packed] | None:
    blocks = spaces(settings)
    packings = (
        pack(sorted(pieces, key=order), preferred, rotations, _BLEED)
        for rotations, order, preferred in product(((0,), (0, 90), (90, 0)), _ORDERS, (blocks, blocks[::-1]))
    )
    return min(filter(None, packings), key=len, default=None)


def _page(job: PressJob, sheet: Packed, number: tuple[int, int]) -> Page:
    used = Rect.enclosing(spot.rect.inset(-_BLEED) for _, spot in sheet)
    framed = frame(printable(job.settings), used.size)
    nodes: list[Node] = [legend(job, framed.legend, number, "front")]
    placements = []
    for piece, (rect, rotation) in sheet:
        spot = PageSpot(rect._replace(x=rect.x + framed.block.x, y=rect.y + framed.block.y), rotation)
        ground = piece.front.ground
        under = [] if ground == WHITE else [Path(piece.cut, ground, ground, 2 * _BLEED)]
        drawn = group([*under, piece.front.scene], spot.matrix, rectangle(piece.size.rect.inset(-_BLEED)))
        nodes.append(as_piece(piece, "front", drawn))
        placements.append(Placement(piece, "front", *spot))
    return page(job.settings, "front", nodes, placements)
