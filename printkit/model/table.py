"""A design's table, as it was read. A cell's name is that of its column, with the language if it has one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from printkit.findings import Finding, Place
from printkit.model.picture import PictureFile

Cells = Mapping[str, str]
"""Those of one row that are not empty, as they were typed."""


@dataclass(frozen=True)
class Header:
    """A row of headings, and what they stand for. Columns count from 0."""

    row: int
    headings: tuple[str, ...]
    found: Mapping[str, list[int]]
    """For each cell's name, the columns that are headed so, with the clearest first."""
    missing: tuple[str, ...]
    """The columns that a table needs, and this row lacks."""

    @cached_property
    def columns(self) -> dict[str, int]:
        """The column that is read for each name."""
        return {name: columns[0] for name, columns in self.found.items()}

    @cached_property
    def span(self) -> range:
        """The table's columns: those that are read, and the headed ones next to them. Other cells lie beside it."""
        read, gaps = self.columns.values(), [at for at, heading in enumerate(self.headings) if not heading]
        start = max((at + 1 for at in gaps if at < min(read)), default=0)
        return range(start, min((at for at in gaps if at > max(read)), default=len(self.headings)))


class Row(NamedTuple):
    """A row that stands for a piece."""

    place: Place
    cells: Cells
    values: Mapping[str, Any]
    """By column. One that is empty, or faulty and has its finding, is None."""
    remarks: Mapping[str, str] = {}
    """The cells in columns that are the user's own, by their headings."""
    picture: PictureFile | None = None
    waits: bool = False
    """It has a motif, and its file is still to come."""
    faults: Mapping[str, Finding] = {}
    """Among a designer's own columns, why a cell has no value. It is to be reported only if its column is used."""


class Table(NamedTuple):
    name: str
    """Of its file."""
    rows: tuple[Row, ...]
    header: Header
    digest: str = ""
    """Of the file's content."""
    delimiter: str | None = None
    """None in a workbook."""
    sheet: str | None = None
    """None in a text file."""
    columns: tuple[str, ...] = ()
    """Their names in order, if they are the designer's own."""
