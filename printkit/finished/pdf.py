"""The cards in one PDF, and what is said of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import median

from pypdfium2 import raw

from printkit.finished.agreeing import settle
from printkit.finished.backs import Paired, paired
from printkit.finished.looks import Slot, kinds
from printkit.finished.model import CUT_BLEED, Backs, Brought, CardSide, Cut, FinishedCard, Found, Told, Untold, spans
from printkit.finished.page import read_page
from printkit.finished.sheets import CardSheet, read_sheet
from printkit.finished.sizes import ROUGHLY, quarter
from printkit.finished.turning import Pair, behind, turn_of
from printkit.geometry import Size
from printkit.messages import Message, all_of
from printkit.pictures.faults import check_page, reported
from printkit.pictures.pdf import opened_pdf

_LONG_EDGE, _SHORT_EDGE = raw.DuplexFlipLongEdge, raw.DuplexFlipShortEdge


def cards_in(source: Brought, name: str, of_backs: Brought | None, asked: Backs, told: Told) -> Found:
    """Raises `Untold` if it has none."""
    sheets, upright = _sheets(source, told)
    others = _sheets(of_backs, replace(told, pages=None))[0] if of_backs else []
    if told.pages and len(others) > len(sheets):
        others = [sheet for sheet in others if sheet.page.number in told.pages]
    upright = False if asked == "tumble" else upright
    settle([*sheets, *others], told, upright, sheets[-1:] if asked == "last" else others)
    if not (full := [sheet for sheet in sheets if sheet.filled]):
        key = "grid-misses" if told.grid else "no-grid"
        raise Untold("grid", Message(f"finished.{key}", name=source.name, count=len(sheets)))
    pairs, how = _with_file(full, others, of_backs) if of_backs else paired(sheets, asked, upright)
    of_page = {sheet.page: sheet for sheet in (*sheets, *others)}
    turns = {
        lie: turn_of([each.front for each in pairs if _lie(each.front) == lie])
        for lie in {_lie(p.front) for p in pairs}
    }
    cards = []
    for pair in pairs:
        front, sheet, turn = pair.front, of_page[pair.front.page], turns[_lie(pair.front)] or 0
        place = (
            f"{front.page.number}.{sheet.cells.index(front.rect) + 1}" if sheet.faces[1:] else str(front.page.number)
        )
        across = quarter(pair.back.rect.size, front.rect.size) if pair.back else 0
        back = pair.back and _side(pair.back, of_page[pair.back.page], turn + across + 180 * (not pair.upright))
        size = _size_on(sheet, front.rect.size)
        size = size.turned if turn % 180 else size
        cards.append(FinishedCard(f"{name} {place}" if pairs[1:] else name, _side(front, sheet, -turn), back, size))
    is_plain = len(sheets) == 1 and full[0].evidence in ("trim", "page")
    return Found(cards, [] if is_plain else [*_said(sheets, pairs), how, *_turned_over(pairs)])


def _size_on(sheet: CardSheet, own: Size) -> Size:
    """The cards of one sheet are meant to have one size, however they were placed."""
    alike = (cell.size for cell in sheet.cells if math.dist(cell.size, own) < 1.5 * ROUGHLY)
    return Size(*map(median, zip(*alike, strict=True)))


def _turned_over(pairs: Sequence[Pair]) -> Iterator[Message]:
    """Where backs differ, it matters which way a sheet was taken to be turned."""
    backs = (pair.back for pair in pairs if pair.back and pair.back.page is not pair.front.page)
    if any(kinds(list(on_a_page)) > 1 for _, on_a_page in groupby(backs, lambda back: back.page)):
        yield Message("finished.backs.sideways" if pairs[0].upright else "finished.backs.tumbled")


def _lie(face: Slot) -> tuple[int, int]:
    return round(face.rect.width / 3), round(face.rect.height / 3)


def _sheets(source: Brought, told: Told) -> tuple[list[CardSheet], bool | None]:
    """And whether they are turned over about an upright line, if the file asks to be printed on both sides."""
    with reported(source.path, source.name), opened_pdf(source.path) as document:
        numbers = sorted(told.pages or range(1, len(document) + 1))
        check_page(source.path, numbers[-1] if numbers else 1, len(document))
        if not (numbers := [number for number in numbers if (source.path, number) not in told.left_out]):
            return [], None
        sheets = [read_sheet(document, read_page(document, source, number), told) for number in numbers]
        edge = raw.FPDF_VIEWERREF_GetDuplex(document)
    width, height = sheets[0].page.size
    if edge not in (_LONG_EDGE, _SHORT_EDGE):
        return sheets, None
    # A page of one card is no sheet that is turned, and its back is upright.
    return sheets, sheets[0].evidence in ("trim", "page") or (edge == _LONG_EDGE) == (width <= height)


def _with_file(full: Sequence[CardSheet], others: Sequence[CardSheet], source: Brought) -> Paired:
    """It has one page of backs for all, or one for each."""
    backs = others if len(others) == len(full) else [sheet for sheet in others if sheet.filled]
    if len(backs) not in (1, len(full)) or not any(sheet.filled for sheet in backs):
        raise Untold("backs", Message("finished.other-count", name=source.name, count=len(backs), fronts=len(full)))
    if len(backs) == len(backs[0].filled) == 1 < sum(len(sheet.filled) for sheet in full):
        pairs = [Pair(face, backs[0].filled[0]) for sheet in full for face in sheet.filled]
    else:
        pairs = behind([(sheet, backs[at % len(backs)]) for at, sheet in enumerate(full)], None, len(backs) == 1)
    return Paired(pairs, Message("finished.backs.in-file", name=source.name))


def _side(face: Slot, sheet: CardSheet, turn: int) -> CardSide:
    cut, page = face.rect, face.page
    gaps = (-cut.overlap(other) / 2 for other in sheet.cells if other != cut)
    edges = (cut.x, cut.y, page.size.width - cut.right, page.size.height - cut.bottom)
    room = max(0, min(CUT_BLEED, *gaps, *edges)) if sheet.has_bleed else 0
    return CardSide(page.source, Cut(page.number, cut, page.skew, room), turn % 360)


def _said(sheets: Sequence[CardSheet], pairs: Sequence[Pair]) -> Iterator[Message]:
    name, fronts = sheets[0].page.source.name, {pair.front.page for pair in pairs}
    used = [sheet for sheet in sheets if sheet.page in fronts]

    def about(key: str, which: Sequence[CardSheet], **more: float | Message) -> Iterator[Message]:
        if which:
            pages = all_of(spans(sheet.page.number for sheet in which))
            yield Message(f"finished.{key}", name=name, count=len(which), pages=pages, **more)

    for evidence in dict.fromkeys(sheet.evidence for sheet in used):
        alike = [sheet for sheet in used if sheet.evidence == evidence]
        yield from about("read", alike, how=Message(f"finished.evidence.{evidence}"))
    if bleed := max(sheet.bleed for sheet in used):
        yield Message("finished.has-bleed", bleed=round(float(bleed), 1))
    yield from about("no-cards", [sheet for sheet in sheets if not (sheet.filled or sheet.is_blank)])
    yield from about("empty", [sheet for sheet in used if len(sheet.filled) < len(sheet.faces)])
    yield from about("more", [sheet for sheet in sheets if sheet.filled and sheet.has_more])
