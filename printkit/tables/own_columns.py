"""A table whose columns are the designer's own, as rows of the texts that a spreadsheet shows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from math import inf, isclose

from printkit.files.digest import digest
from printkit.files.keys import phrase_of
from printkit.files.text import printable, quoted
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.model.table import Header, Row, Table
from printkit.tables import delimited
from printkit.tables.cells import BadCell, Cell, FormulaError, as_shown, is_empty, unformatted, unguarded
from printkit.tables.grid import WORKBOOKS, headings_in
from printkit.tables.own_header import own_grid, sheet_grids
from printkit.tables.rows import left_out, overflow
from printkit.words import languages

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 10_000, 200, 5000

_TOTAL = re.compile(r"((grand |sub)?totals?|sum|(zwischen)?summe|(ins)?gesamt\w*)( cards| karten)? ?:?", re.IGNORECASE)
_Columns = dict[str, dict[str, list[int]]]
"""By a column's name and then by language, where it stands. The language is empty for all readers."""


def sheet_names(name: str, data: bytes) -> list[str]:
    """The sheets that hold a table, visible ones first. A text file has none."""
    return sheet_grids(data, Place(name))[1] if data.startswith(WORKBOOKS) else []


def read_own_table(
    name: str, data: bytes, findings: list[Finding], encoding: str | None = None, sheet: str | None = None
) -> Table:
    """Each value is a Phrase. Raises a BuildError if there is no table, or one past the limits."""
    grid, place = own_grid(data, Place(name), findings, encoding, sheet)
    if grid is None:
        raise BuildError(error("no-table", Message("table.own.empty"), Message("table.own.empty-hint"), place))
    header, lines = grid.header, list(islice(grid.body, 2 * MOST_ROWS))
    first = next(at for at, heading in enumerate(header.headings) if heading)
    lines = [line for line in lines if not _repeats(line[1], header.headings, first)]
    columns = _columns(header.headings, lines)
    totals = set(_totals(lines))
    for what, count, limit in (("rows", len(lines) - len(totals), MOST_ROWS), ("columns", len(columns), MOST_COLUMNS)):
        if count > limit:
            message = Message(f"table.own.{what}", limit=limit)
            raise BuildError(error("too-large", message, Message(f"table.own.{what}-hint"), place))
    found = {_cell_name(column, code): ats for column, codes in columns.items() for code, ats in codes.items()}
    header, rows = replace(header, found=found), []
    for number, line in lines:
        here = Place(name, number, None, place.sheet)
        slip = grid.delimiter and (_unclosed(line, here) or overflow(line, grid, here))
        line += [""] * (len(header.headings) - len(line))
        row = _row(line, columns, header, here, findings)
        if slip:
            findings.append(slip)
            rows.append(Row(here, row.cells, {}, faults=dict.fromkeys(columns, slip)))
        elif number in totals or not (row.cells or row.faults):
            findings.append(left_out(filter(None, headings_in(line)), here))
        else:
            rows.append(row)
    return Table(name, tuple(rows), header, digest(data), grid.delimiter, grid.sheet, tuple(columns))


def _repeats(line: list[object], headings: tuple[str, ...], first: int) -> bool:
    if len(line) <= first or str(line[first]).split() != headings[first].split():
        return False
    return " ".join(headings_in(line)).split() == " ".join(headings).split()


def _columns(headings: tuple[str, ...], lines: list[delimited.Row]) -> _Columns:
    """One that has cells but no heading is named by its letter, such as `(C)`, unless it lies right of the table."""
    from xlsxwriter.utility import xl_col_to_name

    ending = re.compile(rf"(.+?) ?([-_. (\[])({'|'.join(languages())})[)\]]?", re.IGNORECASE)
    matches = [ending.fullmatch(heading) for heading in headings]
    stems = [match[1].casefold() for match in matches if match]
    last = max(at for at, heading in enumerate(headings) if heading)
    columns: _Columns = {}
    names: dict[str, str] = {}
    for at, (name, match) in enumerate(zip(headings[: last + 1], matches, strict=False)):
        code = ""
        # "Cost EN" may be energy, unless there is a "Cost DE".
        if match and (match[2] != " " or stems.count(match[1].casefold()) > 1):
            name, code = match[1].rstrip(" -_") or name, match[3].lower()
        if name or any(at < len(line) and not is_empty(line[at]) for _, line in lines):
            name = name or f"({xl_col_to_name(at)})"
            columns.setdefault(names.setdefault(name.casefold(), name), {}).setdefault(code, []).append(at)
    return columns


def _cell_name(column: str, code: str) -> str:
    return f"{column}_{code}" if code else column


def _totals(lines: list[delimited.Row]) -> Iterator[int]:
    """The numbers of the rows that only sum up those above. The last may do so without a word."""
    start = 0
    for end, (number, line) in enumerate(lines):
        is_named = _TOTAL.fullmatch(as_shown(next(cell for cell in line if cell != "")))
        if not (is_named or end == len(lines) - 1):
            continue
        own = {at: _amount(cell) for at, cell in enumerate(line) if not is_empty(cell)}
        if list(own.values()).count(None) != bool(is_named):
            continue
        # After a subtotal, the last row sums up all of them.
        above = [cells for _, cells in lines[start:end] or lines[:end]]
        columns = dict(enumerate(zip_longest(*above, fillvalue="")))
        lacks = any(all(map(as_shown, cells)) for at, cells in columns.items() if at not in own)
        amounts = [(own[at], list(filter(None, map(_amount, columns.get(at, ()))))) for at in own]
        sums = [(amount, terms) for amount, terms in amounts if amount is not None]
        adds_up = sums and all(len(terms) > 1 and (amount == inf or isclose(amount, sum(terms))) for amount, terms in sums)
        exceeds = any(terms and amount > max(terms) for amount, terms in sums)
        if (adds_up and (is_named or lacks)) or (is_named and ((lacks and exceeds) or start == end > 0)):
            start = end + 1
            yield number


def _amount(cell: object) -> float | None:
    """None for a text. A formula without a result may be any amount."""
    text = as_shown(unformatted(cell)).replace(",", ".")
    return inf if cell == FormulaError() else float(text) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text) else None


def _unclosed(line: list[object], place: Place) -> Finding | None:
    if delimited.Unclosed not in map(type, line):
        return None
    text = next(cell for cell in line if isinstance(cell, delimited.Unclosed))
    message = Message("table.own.unclosed", text=quoted(text))
    return error("unclosed-quote", message, Message("table.own.unclosed-hint"), place)


def _row(line: list[object], columns: _Columns, header: Header, place: Place, findings: list[Finding]) -> Row:
    cells, values, faults = {}, {}, {}
    texts: dict[str, str]
    for column, codes in columns.items():
        here, texts = Place(place.file, place.row, column, place.sheet), {}
        for code, (at, *twins) in codes.items():
            if text := unguarded(as_shown(line[at])):
                cells[_cell_name(column, code)] = text
            if any(line[twin] != line[at] for twin in twins):
                message = Message("table.own.doubled", heading=quoted(header.headings[at]))
                hint = Message("table.doubled-hint")
                faults[column] = error("ambiguous-column", message, hint, here._replace(row=header.row))
            elif text:
                if isinstance(shown := _shown(Cell(line[at], column), here, findings), Finding):
                    faults[column] = shown
                else:
                    texts |= {code: shown.get(code, shown[""])} if code else shown
        if column not in faults and (phrase := phrase_of(texts.pop("", None), list(texts.items()), here)):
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
