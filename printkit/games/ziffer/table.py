"""Finds a design's picture table, and in it the header and the rows below."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from printkit.files.cells import is_empty
from printkit.files.delimited import DELIMITERS, Row, declared_delimiter, rows_of
from printkit.files.folder import TABLES, Files
from printkit.files.text import MEGABYTE, decode, read_bytes
from printkit.findings import BuildError, Finding, Place, error, has_errors, warning
from printkit.games.ziffer.columns import Header, find_header
from printkit.games.ziffer.model import PictureRow
from printkit.games.ziffer.rows import RowReader

MOST_PICTURES = 1000
LARGEST_TABLE = 20 * MEGABYTE
_ROOM_FOR_NOTES = 100
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_OTHER_TABLES = {".csv", ".tsv", ".xlsx", ".ods", ".xls", ".xlsm", ".numbers", ".txt"}


class Table(NamedTuple):
    name: str
    rows: tuple[PictureRow, ...]


class _Grid(NamedTuple):
    header: Header | None
    body: Iterator[Row]
    delimiter: str | None = None


def read_table(files: Files, findings: list[Finding]) -> Table | None:
    try:
        path = _table_in(files)
        place = Place(path.name)
        data = read_bytes(path, LARGEST_TABLE, place, findings)
        grid = None if data is None else _grid(data, place, findings)
        return None if grid is None else _table(path.name, grid, findings)
    except BuildError as failure:
        findings += failure.findings
        return None


def _table_in(files: Files) -> Path:
    paths = [path for name in TABLES if (path := files.existing(name, Place(name), ()))]
    if len(paths) > 1:
        message = f"The folder has more than one picture table: {' and '.join(path.name for path in paths)}."
        hint = "Keep the one that you edit, and delete or rename the other."
        raise BuildError(error("two-tables", message, hint, Place(paths[0].name)))
    if paths:
        return paths[0]
    others = (path for path in sorted(files.folder.iterdir()) if not path.name.startswith((".", "~$")))
    if other := next((path.name for path in others if path.suffix.lower() in _OTHER_TABLES), None):
        hint = f"If {other} is the table, save it as pictures.xlsx or pictures.csv."
    else:
        hint = "`printkit new NEW_FOLDER --from THIS_FOLDER` makes a design from a folder of pictures."
    raise BuildError(error("no-table", "The folder has no picture table: pictures.csv, .tsv, .xlsx or .ods.", hint))


def _grid(data: bytes, place: Place, findings: list[Finding]) -> _Grid | None:
    """By content, whatever the file's name says."""
    if data.startswith(_WORKBOOKS):
        return _in_workbook(data, place, findings)
    if (text := decode(data, place, findings)) is None:
        return None
    declared, text = declared_delimiter(text)
    grids = []
    # The declared one first, and not alone: a spreadsheet may keep the line, and save with its own delimiter.
    for delimiter in dict.fromkeys((declared or "") + DELIMITERS):
        rows = _filled(rows_of(text, delimiter))
        grids.append(_Grid(find_header(rows), rows, delimiter))
        if not _lacks(grids[-1]):
            break
    return min(grids, key=_lacks)


def _in_workbook(data: bytes, place: Place, findings: list[Finding]) -> _Grid:
    from printkit.files.workbook import sheets_of

    tables: dict[str, _Grid] = {}
    rest = [_Grid(None, iter(()))]
    for sheet in sorted(sheets_of(data, place), key=lambda sheet: sheet.hidden):
        rows = _filled(sheet.rows)
        grid = _Grid(find_header(rows), rows)
        first = list(islice(rows, 1))
        if first and not _lacks(grid) and not (sheet.hidden and tables):
            tables[sheet.name] = _Grid(grid.header, chain(first, rows))
        else:
            rest.append(grid)
    if len(tables) < 2:
        return next(iter(tables.values()), None) or min(rest, key=_lacks)
    message = f"More than one sheet holds a picture table: {', '.join(f'“{name}”' for name in tables)}."
    for name, grid in tables.items():
        if re.fullmatch("pictures|bilder", name.strip(), re.IGNORECASE):
            findings.append(warning("unused-sheet", f"{message} Only “{name}” is read.", "Hide the others.", place))
            return grid
    raise BuildError(error("two-tables", message, "Name the right sheet “pictures”, or hide the others.", place))


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if not all(cell == "" or is_empty(cell) for cell in row[1]))


def _lacks(grid: _Grid) -> float:
    return len(grid.header.missing) if grid.header else float("inf")


def _table(name: str, grid: _Grid, findings: list[Finding]) -> Table | None:
    if grid.header is None:
        hint = "Begin it with a row of the headings picture, title, price and numeral."
        raise BuildError(error("missing-column", "The table has no row of headings.", hint, Place(name)))
    about_header = list(grid.header.findings(name))
    findings += about_header
    if has_errors(about_header):
        return None
    own: list[Finding] = []
    reader = RowReader(name, grid.header, grid.delimiter, own)
    body = islice(grid.body, MOST_PICTURES + _ROOM_FOR_NOTES)
    rows = tuple(filter(None, (reader.read(number, cells) for number, cells in body)))
    if len(rows) > MOST_PICTURES or next(grid.body, None):
        message = f"The table has more than {MOST_PICTURES:,} rows, which is the limit for a design's pictures."
        raise BuildError(error("too-many-pictures", message, "Split it into several designs.", Place(name)))
    findings += own
    return Table(name, rows)
