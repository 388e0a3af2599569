"""Pages in saddle-stitch order. Stack the sheets with the first at the bottom, front down, fold them and staple."""

from collections.abc import Sequence

from printkit.geometry import Rect, shift
from printkit.pieces import Piece
from printkit.press.faces import laid
from printkit.press.job import PressJob
from printkit.press.sides import page, two_sided
from printkit.press.spots import Hinge, PageSpot
from printkit.scene.nodes import Group, group
from printkit.scene.shapes import rectangle
from printkit.sheets import Document

PAPER_THICKNESS = 0.1


def booklet(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    settings = job.settings
    # Blank pages go before the last, which stays the back cover.
    leaves = [*pieces[:-1], *[None] * (-len(pieces) % 4), pieces[-1]]
    # Spreads lie sideways on upright pages, so that the printer turns them on the same edge as the cards.
    outside = PageSpot(settings.paper.rect, 90)
    inside = Hinge.of(settings.paper, settings.flip).behind(outside)
    fronts, backs = [], []
    for sheet in range(len(leaves) // 4):
        early, late, creep = 2 * sheet, -1 - 2 * sheet, sheet * PAPER_THICKNESS
        fronts.append(page(settings, "front", [_spread(leaves[late], leaves[early], outside, creep)]))
        backs.append(page(settings, "back", [_spread(leaves[early + 1], leaves[late - 1], inside, creep)]))
    return two_sided(job, fronts, backs)


def _spread(left: Piece | None, right: Piece | None, spot: PageSpot, creep: float) -> Group:
    """An inner sheet sticks out by `creep` when folded, so its pages move that far towards the spine."""
    width, height = spot.size.width / 2, spot.size.height
    halves = []
    for piece, x, inwards in ((left, 0, creep), (right, width, -creep)):
        if piece:
            half = Rect(x, 0, width, height)
            middle = shift(inwards, 0).apply(*half.centre)
            halves.append(laid(piece.front, PageSpot(Rect.centred(*middle, *piece.size)), rectangle(half)))
    return group(halves, spot.matrix)
