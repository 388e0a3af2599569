"""What can be done to a table, whatever its file format."""

from typing import Protocol

CellValue = str | int | None
"""None empties a cell. A text stays a text: it never becomes a formula, a number or a date."""


class EditableTable(Protocol):
    """Rows are numbered as a spreadsheet program shows them, from 1. Columns are counted from 0."""

    def free_column(self, header: int) -> int:
        """The first column to the right of all that the header's row and those below it hold."""

    def set_cell(self, row: int, column: int, value: CellValue) -> None: ...

    def add_heading(self, header: int, column: int, heading: str) -> None: ...

    def join_cells(self, row: int, column: int, count: int, value: str) -> None:
        """Replace several cells by one, and move those to their right along."""

    def insert_row(self, row: int) -> None:
        """An empty row that gets this number. Those from there on move down."""

    def remove_row(self, row: int) -> None: ...

    def move_row(self, row: int, to: int) -> None:
        """Afterwards the row has the number `to`."""

    def to_bytes(self) -> bytes: ...
