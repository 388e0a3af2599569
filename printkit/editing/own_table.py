"""A table whose columns are the designer's own, while it is edited."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from printkit.editing.edit import Edit
from printkit.editing.rows import TableEdit
from printkit.files.digest import digest
from printkit.findings import Finding
from printkit.model.table import Cells, Table
from printkit.reading.form import Form
from printkit.tables.columns import Column
from printkit.tables.own_columns import read_own_table
from printkit.words import Words, languages


class OwnColumn(Column):
    """Under one heading, and so in one language. Its cells are shown and written as they are typed."""

    def names_in(self, cells: Collection[str]) -> list[str]:
        return [self.name] if self.name in cells else []

    def text_in(self, cells: Cells, language: str) -> str:
        return cells.get(self.name, "")

    def cells_for(self, text: str, cells: Cells, headed: Collection[str], language: str, words: Words) -> Cells:
        return {self.name: text}


def cell_names(table: Table, column: str, language: str) -> list[str]:
    """Those of a column in all its languages, with the one that a reader of this language gets first."""
    names = dict.fromkeys([f"{column}_{language}", column, *(f"{column}_{code}" for code in languages())])
    return [name for name in names if name in table.header.found]


@lru_cache(12)
def own_table(name: str, data: bytes, encoding: str | None, sheet: str | None, language: str) -> Table:
    """An edit reads its table before, back and afterwards, and a large one takes a while."""
    return read_own_table(name, data, [], encoding, sheet, language)


class OwnTableEdit(TableEdit):
    def __init__(self, edit: Edit, table: Table, naming: str, language: str) -> None:
        """`naming` is the cell that a row is called by."""
        self._language = language
        self.scope = "." + digest(ascii((table.name, table.sheet)).encode())[:6]
        columns = tuple(OwnColumn(name, "text" if name == naming else "lines") for name in table.header.found)
        super().__init__(edit, Form(columns), columns, table)
        self._findings += (fault for row in table.rows for fault in row.faults.values())

    def read(self, data: bytes, findings: list[Finding], columns: Sequence[Column] = ()) -> Table:
        return own_table(self.name, data, self._edit.encoding, self.saved.sheet, self._language)
