"""A table's file as rows of typed values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from printkit.files.digest import digest
from printkit.files.folder import names_a_picture
from printkit.files.text import quoted
from printkit.findings import BuildError, Finding, Place, error, has_errors, warning
from printkit.messages import Message, all_of
from printkit.model.table import Header, Row, Table
from printkit.tables.cells import as_shown, is_empty, unguarded
from printkit.tables.columns import Column, RowCells
from printkit.tables.grid import Grid, find_grid, headings_in
from printkit.tables.header import Headings, heading_of

MOST_ROWS = 1000
_ROOM_FOR_NOTES = 100
_TOTAL = re.compile(r"(grand )?total|sum|summe|gesamt\w*", re.IGNORECASE)


def read_table(
    name: str,
    data: bytes,
    columns: Sequence[Column],
    findings: list[Finding],
    encoding: str | None = None,
    parse: bool = True,
) -> Table:
    """Raises a BuildError if its header is faulty. Rows get no pictures, and without `parse` no values."""
    headings = Headings(columns)
    if (grid := find_grid(data, Place(name), headings.header, findings, encoding)) is None:
        needed = all_of(heading_of(column.name) for column in columns if column.needed)
        hint = Message("table.no-header-hint", headings=needed)
        raise BuildError(error("missing-column", Message("table.no-header"), hint, Place(name)))
    own = list(headings.findings(grid.header, name))
    if has_errors(own):
        raise BuildError(*own)
    rows = []
    for number, line in islice(grid.body, MOST_ROWS + _ROOM_FOR_NOTES):
        is_header = headings.header(number, headings_in(line)).found == grid.header.found
        if row := not is_header and _row(line, grid, columns, Place(name, number), own, parse):
            rows.append(row)
    if len(rows) > MOST_ROWS or next(grid.body, None):
        message = Message("table.too-many", limit=MOST_ROWS)
        raise BuildError(error("too-many-pictures", message, Message("table.too-many-hint"), Place(name)))
    findings += own
    return Table(name, tuple(rows), grid.header, digest(data), grid.delimiter, grid.sheet)


def split_cells(line: Sequence[object], header: Header, columns: Sequence[Column]) -> slice | None:
    """Where a value of several parts, typed as 1,2,2,0 between commas, makes just so many cells too many."""
    for column in columns:
        at, count = header.columns.get(column.name), len(column.parts)
        is_longer = count and len(line) == len(header.headings) + count - 1
        if at is not None and is_longer and all(str(cell).strip().isdigit() for cell in line[at : at + count]):
            return slice(at, at + count)
    return None


def _row(
    line: list[object], grid: Grid, columns: Sequence[Column], place: Place, findings: list[Finding], parse: bool
) -> Row | None:
    """None for a note or a total."""
    header = grid.header
    if grid.delimiter and (split := split_cells(line, header, columns)):
        line[split] = ["-".join(str(cell).strip() for cell in line[split])]
    values = {name: line[at] for name, at in header.columns.items() if at < len(line) and not is_empty(line[at])}
    # A set's name may be filled in ahead of its rows.
    if values.keys() <= {"set"}:
        return None
    cells = {name: unguarded(as_shown(value)) for name, value in values.items()}
    if _is_note(cells, columns):
        findings.append(left_out(cells.values(), place))
        return None
    if slip := overflow(line, grid, place):
        findings.append(slip)
        return Row(place, cells, dict.fromkeys(column.name for column in columns))
    row = RowCells(values, {name: header.headings[at] for name, at in header.columns.items()}, place, findings)
    own = (at for at in header.span if at < len(line) and at not in header.columns.values() and not is_empty(line[at]))
    remarks = {header.headings[at]: unguarded(as_shown(line[at])) for at in own}
    return Row(place, cells, {column.name: column.value_in(row) for column in columns if parse}, remarks)


def left_out(texts: Iterable[str], place: Place) -> Finding:
    message = Message("table.note", text=quoted(" ".join(texts)))
    return warning("row-left-out", message, Message("table.note-hint"), place)


def overflow(line: list[object], grid: Grid, place: Place) -> Finding | None:
    """The error, if a delimiter inside a cell has pushed the others along."""
    if not grid.delimiter or len(line) <= (width := len(grid.header.headings)):
        return None
    spaced = [str(cell).startswith(" ") for cell in line[1:] if not is_empty(cell)]
    if all(map(is_empty, line[width:])) and (all(spaced) or not any(spaced)):
        return None
    message = Message("table.overflow", cells=len(line), headings=width)
    return error("too-many-cells", message, Message("table.overflow-hint", delimiter=quoted(grid.delimiter)), place)


def _is_note(cells: Mapping[str, str], columns: Sequence[Column]) -> bool:
    """A lone remark where several cells are needed, or a total."""
    if names_a_picture(cells.get("picture", "")):
        return False
    needed = [column for column in columns if column.needed]
    own = {name for column in needed for name in (*column.names_in(cells), *column.parts)}
    texts = [text for name, text in cells.items() if name in own]
    lacks_words = any(not column.names_in(cells) for column in needed if column.control in ("", "text"))
    is_total = texts and lacks_words and _TOTAL.fullmatch(texts[0].rstrip(":"))
    return bool(is_total) or len(texts) <= 1 < len(needed) - 1
