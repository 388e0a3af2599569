"""A design's picture table, as rows."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from printkit.files.folder import Files
from printkit.files.table import LARGEST_TABLE, Grid, find_grid, table_in
from printkit.files.text import read_bytes
from printkit.findings import BuildError, Finding, Place, error, has_errors
from printkit.games.ziffer.columns import header_findings, header_of
from printkit.games.ziffer.model import PictureRow
from printkit.games.ziffer.rows import read_row
from printkit.messages import Message

MOST_PICTURES = 1000
_ROOM_FOR_NOTES = 100


class Table(NamedTuple):
    """The table's file name, and each of its rows that stands for a card."""

    name: str
    rows: tuple[PictureRow, ...]


def read_table(files: Files, findings: list[Finding], format: int = 1) -> Table | None:
    """None if there is no table, or if its header is faulty. The rows' pictures are not looked for."""
    try:
        path = table_in(files)
        if (data := read_bytes(path, LARGEST_TABLE, Place(path.name), findings)) is None:
            return None
        return _table(path.name, locate_table(path.name, data, format, findings), format, findings)
    except BuildError as failure:
        findings += failure.findings
        return None


def locate_table(name: str, data: bytes, format: int, findings: list[Finding] | None = None) -> Grid:
    """Where the table lies in its file, and how it is spelt. Raises a BuildError if it has no row of headings."""
    grid = find_grid(data, Place(name), partial(header_of, format=format), [] if findings is None else findings)
    if grid is None:
        message, hint = Message("ziffer_table.no-header"), Message("ziffer_table.no-header-hint")
        raise BuildError(error("missing-column", message, hint, Place(name)))
    return grid


def _table(name: str, grid: Grid, format: int, findings: list[Finding]) -> Table | None:
    about_header = list(header_findings(grid.header, name, format))
    findings += about_header
    if has_errors(about_header):
        return None
    own: list[Finding] = []
    body = islice(grid.body, MOST_PICTURES + _ROOM_FOR_NOTES)
    rows = tuple(filter(None, (read_row(row, grid, name, format, own) for row in body)))
    if len(rows) > MOST_PICTURES or next(grid.body, None):
        message = Message("ziffer_table.too-many", limit=MOST_PICTURES)
        raise BuildError(error("too-many-pictures", message, Message("ziffer_table.too-many-hint"), Place(name)))
    findings += own
    return Table(name, rows)
