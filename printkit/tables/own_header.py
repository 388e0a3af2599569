"""Finds the header of a table whose headings are the designer's own, by the shape of its rows."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from statistics import median_high

from printkit.files.text import quoted
from printkit.findings import BuildError, Finding, Place, error, suggestion
from printkit.messages import Message, all_of, sentences
from printkit.model.table import Header
from printkit.tables.delimited import Row
from printkit.tables.grid import WORKBOOKS, Grid, by_delimiter, filled, headings_in

_SAMPLE = 40
_LONGEST_NOTES = 12
# No heading is needed. These only settle what the shape leaves open.
_USUAL = re.compile(
    r"card|karte|((card|karten)[\W_]?)?(name|title|titel|text|type?|id|copies|qty|quantity|count|anzahl|cost|kosten"
    r"|description|beschreibung|effect|effekt|image|bild)([\W_]+(de|en)\W?)?",
    re.IGNORECASE,
)
_NO_HEADING = re.compile(r"[-+]?[\d.,]+|(\S+\s+){4}.*[^?:)]", re.DOTALL)


def own_grid(
    data: bytes, place: Place, findings: list[Finding], encoding: str | None, sheet: str | None
) -> tuple[Grid, Place]:
    """The place names the sheet, if there are several. Raises a BuildError if there is no text, or no header."""
    if data.startswith(WORKBOOKS):
        grid, place = _in_workbook(data, place, sheet)
    elif sheet is None:
        grid = _in_text(by_delimiter(data, place, findings, encoding))
    else:
        message = Message("table.own.no-sheets", name=quoted(sheet))
        raise BuildError(error("no-sheet", message, Message("table.own.no-sheets-hint"), place))
    if grid is None:
        raise BuildError(error("no-table", Message("table.own.empty"), Message("table.own.empty-hint"), place))
    if grid.header.missing:
        message = Message("table.own.no-header", text=quoted(" | ".join(filter(None, grid.header.headings))))
        hint = Message("table.own.no-header-hint")
        raise BuildError(error("missing-column", message, hint, place._replace(row=grid.header.row)))
    return grid, place


def _in_workbook(data: bytes, place: Place, sheet: str | None) -> tuple[Grid | None, Place]:
    grids, tables = sheet_grids(data, place)
    wanted = (sheet or "").casefold().split()
    named = [name for name in grids if name.casefold().split() == wanted]
    if sheet is not None and not named:
        hint = sentences(suggestion(sheet, grids), Message("table.own.sheet-hint", names=all_of(map(quoted, grids))))
        raise BuildError(error("no-sheet", Message("table.own.sheet", name=quoted(sheet)), hint, place))
    name = sheet if sheet in grids else next(iter(named or tables), "")
    return grids.get(name), place._replace(sheet=name if name and len(grids) > 1 else None)


def sheet_grids(data: bytes, place: Place) -> tuple[dict[str, Grid | None], list[str]]:
    """Each sheet's grid, and the sheets that hold a table. A few lines of notes are one only for want of a better."""
    from printkit.tables.workbook import sheets_of

    grids, ranks = {}, {}
    for sheet in sorted(sheets_of(data, place, as_seen=True), key=lambda sheet: sheet.hidden):
        grids[sheet.name], below = _grid(filled(sheet.rows), sheet=sheet.name)
        if grid := grids[sheet.name]:
            headings = list(filter(None, grid.header.headings))
            is_table = bool(below) and (len(headings) > 1 or _usual(headings) > 0 or len(below) > _LONGEST_NOTES)
            ranks[sheet.name] = is_table and not grid.header.missing, not sheet.hidden, bool(below)
    best = max(ranks.values(), key=lambda rank: (rank[1], rank), default=None)
    return grids, [name for name, rank in ranks.items() if rank[0] or rank == best]


def _in_text(readings: dict[str, Iterator[Row]]) -> Grid | None:
    """With the delimiter that gives most rows the header's length. One column is read with one that splits nothing."""
    scored = []
    for delimiter, rows in readings.items():
        grid, below = _grid(rows, delimiter)
        if grid is None:
            return None
        headings, lengths = grid.header.headings, [len(cells) for _, cells in below]
        scored.append(((_usual(headings), len(headings) > 1, lengths.count(len(headings)), len(headings)), grid))
    return max(scored, key=lambda each: each[0])[1]


def _grid(rows: Iterator[Row], delimiter: str | None = None, sheet: str | None = None) -> tuple[Grid | None, list[Row]]:
    """And the first rows of its body."""
    sample = list(islice(rows, _SAMPLE))
    if not sample:
        return None, []
    texts = [list(filter(None, headings_in(cells))) for _, cells in sample]
    at = next(at for at in range(len(sample)) if not _is_above(sample[at:], texts[at:]))
    (number, cells), *below = sample[at:]
    headings = tuple(" ".join(heading.split()) for heading in headings_in(cells))
    header = Header(number, headings, {}, ("name",) if _is_a_card(headings, below) else ())
    return Grid(header, chain(below, rows), delimiter, sheet), below


def _is_above(rows: list[Row], texts: list[list[str]]) -> bool:
    """Whether the first of these rows is a title or a note, with the header still to come."""
    own, *below = texts
    near, usual = below[:_LONGEST_NOTES], _usual(own)
    # A card may read "Name, Title". Headings as many as these stand after an empty row.
    wide_enough = (row for at, row in enumerate(near, 1) if len(row) > len(own) - (rows[at][0] > rows[0][0] + at))
    if any(_usual(row) > usual + (len(row) == len(own)) for row in wide_enough):
        return True
    if not below or 2 * usual > len(own):
        return False
    width = median_high(map(len, below))
    if len(own) == 1:
        # Commas in a column of sentences make no table.
        first = next((cells for (_, cells), row in zip(rows[1:], near, strict=False) if len(row) > 1), None)
        return width > 1 and first is not None and not all(str(cell).startswith(" ") for cell in first[1:])
    # Headings stand after an empty row, or above the numbers.
    numbers = [any(text.isdigit() for text in row) for row in near]
    is_next = not numbers[0] and (rows[1][0] > rows[0][0] + 1 or (len(numbers) > 1 and all(numbers[1:])))
    return 2 * len(own) <= width or (is_next and len(own) < len(below[0]))


def _is_a_card(headings: tuple[str, ...], below: list[Row]) -> bool:
    """Whether half of these are numbers, sentences or what stands below them too, so that the table has no header."""
    others = [texts for _, cells in below if (texts := headings_in(cells)) != headings]
    again = {text for texts in others for text, heading in zip(texts, headings, strict=False) if text == heading}
    like_cells = [text in again or bool(_NO_HEADING.fullmatch(text)) for text in headings if text]
    return not _usual(headings) and 2 * sum(like_cells) >= len(like_cells)


def _usual(texts: Iterable[str]) -> int:
    return len({text for text in texts if _USUAL.fullmatch(text)})
