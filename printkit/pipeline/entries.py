"""From documents to the manifest's entries, and from these to what the person at the printer needs to know."""

from collections.abc import Iterable

from printkit.geometry import Size
from printkit.kinds import kind_options
from printkit.model.print_job import PrintJob
from printkit.pipeline.digests import Digests
from printkit.pipeline.manifest import PageEntry, PartEntry, PieceEntry, SettingsEntry, of_the_game
from printkit.pipeline.request import Request
from printkit.settings import PAPERS, Settings
from printkit.sheets import Document, Placement

_AS_SET = ("layout", "flip", "stack", "margin", "ink_saver", "cut_lines", "card_thickness", "sleeves")
"""The settings that the manifest stores as they are."""


def settings_entry(request: Request, language: str, card: Size | None) -> SettingsEntry:
    settings, correction = request.settings, request.settings.correction
    return SettingsEntry(
        paper=settings.paper_name,
        lang=language,
        bleed=0,
        size=card,
        back_offset=correction.back_offset,
        back_rotation=correction.back_rotation,
        scale_percent=tuple(100 * factor for factor in (*correction.front_scale, *correction.back_scale)),
        asked_size=settings.card,
        sets=request.sets,
        in_studio=request.in_studio,
        options={option.name: settings.options.get(option.name) for option in kind_options()},
        **{name: getattr(settings, name) for name in _AS_SET},
    )


def request_of(entry: SettingsEntry) -> Request:
    """A request that lays pieces out as they were for this entry."""
    paper = PAPERS.get(entry.paper) or Size(*map(float, entry.paper.split("x")))
    own = {name: value for name, value in entry.options.items() if value is not None}
    settings = Settings(paper, card=entry.asked_size, options=own, **{name: getattr(entry, name) for name in _AS_SET})
    return Request(settings, entry.lang, sets=entry.sets, in_studio=entry.in_studio)


def part_entry(document: Document, formats: Iterable[str], settings: SettingsEntry, digests: Digests) -> PartEntry:
    digits = max(2, len(str(len(document.pages))))

    def sheet(format: str, number: int) -> str | None:
        return f"{format}/{document.name}-{number:0{digits}}.{format}" if format in formats else None

    def piece(placed: Placement) -> PieceEntry:
        its = placed.piece
        where = (placed.side, placed.rect, placed.rotation)
        return PieceEntry(
            its.id, its.kind, its.label, *where, its.round, its.hexagon, digests.of_piece(its), its.details
        )

    return PartEntry(
        part=document.name,
        pdf=f"{document.name}.pdf" if "pdf" in formats else None,
        of=document.part,
        arrangement=document.arrangement,
        sheets=document.sheets,
        duplex=document.duplex,
        settings=settings._replace(bleed=document.bleed),
        pages=tuple(
            PageEntry(page.size, sheet("svg", number), sheet("png", number), tuple(map(piece, page.placements)))
            for number, page in enumerate(document.pages, 1)
        ),
    )


def print_jobs(entries: Iterable[PartEntry]) -> list[PrintJob]:
    """The files that make up the game."""
    return [_print_job(part) for part in of_the_game(entries)]


def _print_job(part: PartEntry) -> PrintJob:
    pages, settings = part.pages, part.settings
    uneven = (
        number
        for number, page in enumerate(pages, 1)
        if len(page.pieces) < len(pages[0].pieces) or len({piece.kind for piece in page.pieces}) > 1
        if any(piece.side == "front" for piece in page.pieces)
    )
    return PrintJob(
        name=part.part,
        part=part.of,
        file=part.pdf or part.files[0].rpartition("-")[0] + "-…",
        arrangement=part.arrangement,
        page=pages[0].size_mm,
        pages=len(pages),
        test_page=next(uneven, 1),
        sheets=part.sheets,
        duplex=part.duplex,
        folded=any(len({piece.side for piece in page.pieces}) > 1 for page in pages),
        layout=settings.layout,
        flip=settings.flip,
        stack=settings.stack,
        stock=part.stock,
        alternative_to=part.alternative_to,
        pieces=sum(piece.side == "front" for piece in part.pieces),
        piece_size=_piece_size(part),
        round=any(piece.round for piece in part.pieces),
        hexagon=any(piece.hexagon for piece in part.pieces),
        backs=any(piece.side == "back" for piece in part.pieces),
        cut_lines=settings.cut_lines,
        ink_saver=settings.ink_saver,
    )


def _piece_size(part: PartEntry) -> Size | None:
    if not (pieces := part.pieces):
        return None
    if last_tile := pieces[-1].details.get("shows_mm"):
        x, y, width, height = map(float, str(last_tile).split())
        return Size(x + width, y + height)
    size = pieces[0].rect_mm.size
    return size.turned if pieces[0].rotation % 180 else size
