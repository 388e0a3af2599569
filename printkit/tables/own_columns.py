"""A table whose columns are the designer's own, as rows of the texts that a spreadsheet shows."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from printkit.files.digest import digest
from printkit.files.keys import phrase_of
from printkit.files.text import printable, quoted
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.model.table import Header, Row, Table
from printkit.tables import delimited
from printkit.tables.cells import BadCell, Cell, as_shown, is_harmless, unguarded
from printkit.tables.grid import WORKBOOKS, Grid, headings_in
from printkit.tables.own_header import own_grid, sheet_grids
from printkit.tables.rows import left_out, overflow
from printkit.tables.totals import MOST_TOTALS, totals_among
from printkit.words import languages

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 10_000, 200, 5000
_IN_A_LANGUAGE = re.compile(rf"(.+?)( ?[-_.(\[] ?| |(?<=[a-z])(?=[A-Z]))(?i:({'|'.join(languages())}))[)\]]?")

_Columns = dict[str, dict[str, list[int]]]
"""By a column's name and then by language, where it stands. The language is empty for all readers."""


def sheet_names(name: str, data: bytes) -> list[str]:
    """The sheets that hold a table, visible ones first. A text file has none."""
    return sheet_grids(data, Place(name))[1] if data.startswith(WORKBOOKS) else []


def read_own_table(
    name: str, data: bytes, findings: list[Finding], encoding: str | None = None, sheet: str | None = None, to: str = ""
) -> Table:
    """Each value is a Phrase. With a language `to` edit it in, each cell reads as it is printed in that."""
    grid, place = own_grid(data, Place(name), findings, encoding, sheet)
    lines = list(islice(_without_headers(grid), MOST_ROWS + MOST_TOTALS + 1))
    columns, totals = _columns(grid.header.headings, lines), totals_among(lines)
    for what, count, limit in (("rows", len(lines) - len(totals), MOST_ROWS), ("columns", len(columns), MOST_COLUMNS)):
        if count > limit:
            message = Message(f"table.own.{what}", limit=limit)
            raise BuildError(error("too-large", message, Message(f"table.own.{what}-hint"), place))
    found = {_cell_name(column, code): ats for column, codes in columns.items() for code, ats in codes.items()}
    header, rows = replace(grid.header, found=found), []
    for number, line in lines:
        here = Place(name, number, None, place.sheet)
        row = _row(line, columns, header, here, findings, to)
        if slip := _unclosed(line, here) or overflow(line, grid, here):
            findings.append(slip)
            rows.append(Row(here, row.cells, {}, faults=dict.fromkeys(columns, slip)))
        elif number in totals or not (row.cells or row.faults):
            findings.append(left_out(filter(None, headings_in(line)), here))
        else:
            rows.append(row)
    return Table(name, tuple(rows), header, digest(data), grid.delimiter, grid.sheet, tuple(columns))


def _without_headers(grid: Grid) -> Iterator[delimited.Row]:
    """Its body. In a single column, a cell that reads like the heading may well be a card."""
    first, *others = (heading.split() for heading in grid.header.headings if heading)
    for number, line in grid.body:
        texts = (words for cell in line if (words := as_shown(cell).split()))
        if not others or next(texts) != first or list(texts) != others:
            yield number, line


def _columns(headings: tuple[str, ...], lines: list[delimited.Row]) -> _Columns:
    """One that has cells but no heading is named by its letter, such as `(C)`, unless it lies off to the right."""
    matches = [_IN_A_LANGUAGE.fullmatch(heading) for heading in headings]
    stems = Counter(match[1].casefold() for match in matches if match)
    in_use = {at for _, line in lines for at, cell in enumerate(line) if cell != ""}
    columns: _Columns = {}
    names: dict[str, str] = {}
    for at, (name, match) in enumerate(zip(headings, matches, strict=True)):
        code = ""
        # "Cost EN" may be energy, unless there is a "Cost DE".
        if match and (match[2].strip() or stems[match[1].casefold()] > 1):
            name, code = match[1], match[3].lower()
        if not name and at in in_use and any(headings[max(at - 1, 0) :]):
            from xlsxwriter.utility import xl_col_to_name

            name = f"({xl_col_to_name(at)})"
        if name:
            columns.setdefault(names.setdefault(name.casefold(), name), {}).setdefault(code, []).append(at)
    return columns


def _cell_name(column: str, code: str) -> str:
    return f"{column}_{code}" if code else column


def _unclosed(line: list[object], place: Place) -> Finding | None:
    if delimited.Unclosed not in map(type, line):
        return None
    text = next(cell for cell in line if isinstance(cell, delimited.Unclosed))
    message = Message("table.own.unclosed", text=quoted(text))
    return error("unclosed-quote", message, Message("table.own.unclosed-hint"), place)


def _row(line: list[object], columns: _Columns, header: Header, place: Place, findings: list[Finding], to: str) -> Row:
    cells, values, faults, own = {}, {}, {}, dict(enumerate(line))
    for column, codes in columns.items():
        here = Place(place.file, place.row, column, place.sheet)
        texts: dict[str, str] = {}
        for code, ats in codes.items():
            value = own.get(ats[0], "")
            if text := unguarded(as_shown(value)):
                cells[_cell_name(column, code)] = text
            if len(ats) > 1 and any(as_shown(own.get(at, "")) != as_shown(value) for at in ats):
                message = Message("table.own.doubled", heading=quoted(header.headings[ats[0]]))
                hint = Message("table.doubled-hint")
                faults[column] = error("ambiguous-column", message, hint, here._replace(row=header.row))
            elif not text:
                continue
            elif isinstance(value, str) and len(text) <= LONGEST_CELL and is_harmless(text):
                texts[code] = text
            elif isinstance(shown := _shown(Cell(value, column), here, findings), Finding):
                faults[column] = shown
            else:
                texts |= {code: shown.get(code, shown[""])} if code else shown
                cells[_cell_name(column, code)] = shown.get(code or to, shown[""]) if to else text
        if texts and column not in faults and (phrase := phrase_of(texts.pop("", None), list(texts.items()), here)):
            values[column] = phrase
    return Row(place, cells, values, faults=faults)


def _shown(cell: Cell, place: Place, findings: list[Finding]) -> dict[str, str] | Finding:
    """By language, or why it cannot be printed."""
    try:
        texts = cell.in_languages()
    except BadCell as bad:
        return error("bad-cell", bad.message, bad.hint, place)
    if len(texts[""]) > LONGEST_CELL:
        message = Message("table.own.long", column=cell.column, length=len(texts[""]), limit=LONGEST_CELL)
        return error("too-large", message, Message("table.own.long-hint"), place)
    return texts if printable(texts[""], place, findings) is not None else findings.pop()
