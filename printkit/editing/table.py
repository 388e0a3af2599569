"""What is to become of a table, whatever its file format."""

import re
from collections.abc import Mapping
from typing import NamedTuple

CellValue = str | int | None
"""None empties a cell. A text stays a text: it never becomes a formula, a number or a date."""


class Rewrite(NamedTuple):
    """Rows are numbered as a spreadsheet program shows them, from 1. Columns are counted from 0."""

    header: int
    span: range
    """The table's columns. Cells beside them stay in their rows."""
    last: int
    """The table's last row. Those below it follow it up or down."""
    rows: list[int | None]
    """The rows that are to follow the header in place of those up to `last`. None is an empty one."""
    added: int
    """How many columns are put in after the span."""
    cells: Mapping[tuple[int, int], CellValue]
    """To be written when all has moved, by row and column."""

    @property
    def growth(self) -> int:
        return self.header + len(self.rows) - self.last

    def moves(self, end: int) -> dict[int, int]:
        """The new number of each row below the header and up to `end` that stays."""
        rows = [*self.rows, *range(self.last + 1, end + 1)]
        return {old: new for new, old in enumerate(rows, self.header + 1) if old}


def cell_value(text: str) -> CellValue:
    """A small whole number is stored as one, so that a spreadsheet sorts and adds it."""
    return int(text) if re.fullmatch("0|-?[1-9][0-9]{0,3}", text) else text or None
