"""Cricut's Print Then Cut. Its own program prints and marks each sheet, and cuts wherever a PNG turns transparent."""

from collections.abc import Sequence

from printkit.export.machine_sheets import bounds, drawn, moved, packed, parts_within
from printkit.export.target import PIXEL, ExportPlan, Order, as_csv, as_png, loose
from printkit.findings import UsageError, error
from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.messages import Message, sentences
from printkit.pieces import Piece
from printkit.pipeline.counting import check_placed
from printkit.pipeline.stages import Files
from printkit.press.packing import Packed
from printkit.press.spots import PageSpot
from printkit.render.notation import Pictures
from printkit.scene.colour import BLACK, WHITE
from printkit.scene.nodes import Path, group
from printkit.scene.shapes import rectangle, transformed
from printkit.settings import PAPERS
from printkit.sheets import Page, Placement, Side

_LARGEST = {PAPERS["a4"]: Size(165.7, 235.2), PAPERS["letter"]: Size(171.7, 235.2)}
"""The whole rectangle between its marks. Its stated extents are larger, but lose their corners to the marks."""
_GAP = 2.0
"""Its program adds the bleed, and needs this room for it."""
_LIST = "sizes.csv"


def suits_cricut(card: Piece | None, paper: Size) -> bool:
    return bool(card and paper in _LARGEST and card.size.fits_either_way(_LARGEST[paper]))


def cricut(order: Order) -> ExportPlan:
    settings = order.request.settings
    if settings.paper not in _LARGEST:
        message = Message("export.no-such-paper", machine="Cricut", paper=settings.paper)
        raise UsageError(error("usage", message, Message("export.usual-paper")))
    area = _area(settings.paper)
    rooms = {name: _area(paper).size for name, paper in PAPERS.items() if paper in _LARGEST}
    parts = parts_within(order, area.size, rooms, "cricut")
    pages: dict[str, Page] = {}
    for name, part in parts.items():
        own = {}
        for number, sheet in enumerate(packed(part.pieces, area, _GAP, "Cricut"), 1):
            own[f"{name}-sheet-{number:02}.png"] = _page(sheet, "front")
            if settings.layout != "fronts" and (backed := [(piece, spot) for piece, spot in sheet if piece.back]):
                own[f"{name}-backs-{number:02}.png"] = _page(backed, "back")
        check_placed(name, part, [loose(own.values())], order.context)
        pages |= own
    has_backs = any(page.placements[0].side == "back" for page in pages.values())
    return ExportPlan(
        pieces=[piece for part in parts.values() for piece in part.pieces],
        files=lambda pictures: _files(pages, pictures),
        parts=parts,
        advice=sentences(
            Message("export.advice.cricut", list=_LIST), Message("export.advice.cricut-backs") if has_backs else None
        ),
    )


def _area(paper: Size) -> Rect:
    return _LARGEST[paper].rect.inset(PIXEL / 2)


def _page(sheet: Packed, side: Side) -> Page:
    """No larger than its pieces, since the program drops a transparent border before it takes a size."""
    used = bounds(sheet)
    placements = tuple(Placement(piece, side, *spot) for piece, spot in moved(sheet, -used.x, -used.y))
    return Page(used.size, group(drawn(placement, _GAP / 2) for placement in placements), placements)


def _stencil(page: Page) -> Page:
    """White where the pieces are."""
    cuts = (transformed(placed.piece.cut, PageSpot(placed.rect, placed.rotation).matrix) for placed in page.placements)
    return Page(
        page.size, group([Path(rectangle(page.size.rect.inset(-1)), BLACK), *(Path(cut, WHITE) for cut in cuts)])
    )


def _files(pages: dict[str, Page], pictures: Pictures) -> Files:
    sheets = list(pages.values())
    yield from zip(pages, as_png(sheets, pictures, stencils=list(map(_stencil, sheets))), strict=True)
    rows: list[Sequence[object]] = [("file", "width_cm", "height_cm", "width_in", "height_in")]
    for name, page in pages.items():
        size = page.size
        rows.append((name, *(round(side / 10, 2) for side in size), *(round(side / MM_PER_INCH, 3) for side in size)))
    yield _LIST, as_csv(rows)
