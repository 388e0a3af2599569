"""Finds a design's table, and in it the header and the rows below. The caller says which headings it knows."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from printkit.files.folder import TABLE_SUFFIXES, Files
from printkit.files.text import MEGABYTE, decode, quoted
from printkit.findings import BuildError, Finding, Place, error, warning
from printkit.messages import Message, all_of, one_of, sentences
from printkit.model.table import Header
from printkit.tables.cells import as_shown, is_empty
from printkit.tables.delimited import DELIMITERS, Row, declared_delimiter, rows_of

LARGEST_TABLE = 20 * MEGABYTE
WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_OTHER_TABLES = {".csv", ".tsv", ".xlsx", ".ods", ".xls", ".xlsm", ".numbers", ".txt"}
_ROWS_TO_SEARCH = 200
_MOST_COLUMNS = 16_384


HeaderReader = Callable[[int, tuple[str, ...]], Header]
"""Makes a header of a row's number and its texts."""


class Grid(NamedTuple):
    """A table inside its file: where it lies, and how it is spelt."""

    header: Header
    body: Iterator[Row]
    """The rows below the header that are not empty."""
    delimiter: str | None = None
    """None in a workbook."""
    sheet: str | None = None
    """None in a text file."""


def table_in(files: Files, stem: str) -> Path:
    """Raises a BuildError unless the folder has just one table."""
    names = [stem + suffix for suffix in TABLE_SUFFIXES]
    paths = [path for name in names if (path := files.existing(name, Place(name), ()))]
    if len(paths) > 1:
        message = Message("table.two", names=all_of(path.name for path in paths))
        raise BuildError(error("two-tables", message, Message("table.two-hint"), Place(paths[0].name)))
    if paths:
        return paths[0]
    others = (path for path in sorted(files.folder.iterdir()) if not path.name.startswith((".", "~$")))
    other = next((path.name for path in others if path.suffix.lower() in _OTHER_TABLES), None)
    hint = Message("table.none-other", name=other, stem=stem) if other else Message("table.none-hint")
    raise BuildError(error("no-table", Message("table.none", names=one_of(names)), hint))


def headings_in(cells: list[object]) -> tuple[str, ...]:
    return tuple("" if cell == "" else as_shown(cell) for cell in cells[:_MOST_COLUMNS])


def find_grid(
    data: bytes, place: Place, header_of: HeaderReader, findings: list[Finding], encoding: str | None
) -> Grid | None:
    """By content, whatever the file's name says. None if no row has a needed heading. May raise a BuildError."""
    if data.startswith(WORKBOOKS):
        return _in_workbook(data, place, header_of, findings)
    grids = []
    for delimiter, rows in by_delimiter(data, place, findings, encoding).items():
        if header := _header(rows, header_of):
            grids.append(Grid(header, rows, delimiter))
            if not header.missing:
                break
    return _fullest(grids)


def by_delimiter(data: bytes, place: Place, findings: list[Finding], encoding: str | None) -> dict[str, Iterator[Row]]:
    """A text file's rows, as each delimiter would split them. Raises a BuildError if it is no text."""
    if (text := decode(data, place, findings, encoding)) is None:
        raise BuildError(findings.pop())
    declared, text = declared_delimiter(text)
    # The declared one first, and not alone: a spreadsheet may keep the line, and save with its own delimiter.
    return {delimiter: filled(rows_of(text, delimiter)) for delimiter in (declared or "") + DELIMITERS}


def _in_workbook(data: bytes, place: Place, header_of: HeaderReader, findings: list[Finding]) -> Grid | None:
    from printkit.tables.workbook import sheets_of

    tables: list[Grid] = []
    rest: list[Grid] = []
    for sheet in sorted(sheets_of(data, place), key=lambda sheet: sheet.hidden):
        rows = filled(sheet.rows)
        if header := _header(rows, header_of):
            first = list(islice(rows, 1))
            grid = Grid(header, chain(first, rows), sheet=sheet.name)
            (tables if first and not header.missing and not (sheet.hidden and tables) else rest).append(grid)
    if len(tables) < 2:
        return _fullest(tables or rest)
    message = Message("table.sheets", names=tuple(quoted(grid.sheet) for grid in tables))
    for grid in tables:
        if re.fullmatch("pictures|bilder", str(grid.sheet).strip(), re.IGNORECASE):
            message = sentences(message, Message("table.sheets-read", name=quoted(grid.sheet)))
            findings.append(warning("unused-sheet", message, Message("table.sheets-hide"), place))
            return grid
    raise BuildError(error("two-tables", message, Message("table.sheets-hint"), place))


def _header(rows: Iterator[Row], header_of: HeaderReader) -> Header | None:
    """The first row that names all columns, else the one that names most. `rows` goes on after a whole header."""
    best, fewest = None, len(header_of(0, ()).missing)
    for number, cells in islice(rows, _ROWS_TO_SEARCH):
        header = header_of(number, headings_in(cells))
        if header.found and not header.missing:
            return header
        if len(header.missing) < fewest:
            best, fewest = header, len(header.missing)
    return best


def filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if not all(cell == "" or is_empty(cell) for cell in row[1]))


def _fullest(grids: list[Grid]) -> Grid | None:
    return min(grids, key=lambda grid: len(grid.header.missing), default=None)
