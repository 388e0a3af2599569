"""A table while it is edited: a list of rows, each with its id and its cells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property, partial

from printkit.editing.delimited_table import rewritten_text
from printkit.editing.edit import Edit
from printkit.editing.identity import new_id, note_ids, row_ids
from printkit.editing.table import CellValue, Rewrite, cell_value
from printkit.editing.text_file import reads_differently, typed_text
from printkit.files.folder import folded
from printkit.findings import NOWHERE, BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.model.table import Cells, Table
from printkit.reading.form import Form
from printkit.tables.cells import unguarded
from printkit.tables.columns import Column
from printkit.tables.grid import table_in
from printkit.tables.rows import read_table, split_cells
from printkit.words import Words, languages


@dataclass(eq=False)
class EditedRow:
    id: str
    cells: dict[str, str] = field(default_factory=dict)
    number: int | None = None
    """In the file as it was read. None for a new row."""
    remarks: Cells = field(default_factory=dict)
    """They move with the row, and are written only for one that comes back."""


def no_such_row(place: Place = NOWHERE) -> BuildError:
    return BuildError(error("no-such-card", Message("new.edit.no-such-card"), Message("editing.look-again"), place))


class TableEdit:
    """`rows` may be changed at will. `save` works out what that means for the file."""

    scope = ""
    """What tells it from the design's other tables, in the ids of its rows and where they are kept."""

    def __init__(self, edit: Edit, form: Form, columns: Sequence[Column], table: Table | None = None) -> None:
        """`columns` are those that the folder's format has. `table` spares reading it once more."""
        self._edit, self.form, self._columns = edit, form, columns
        self.name = table.name if table else table_in(edit.files, form.table).name
        self._findings: list[Finding] = []
        self.saved = table or self.read(edit.read(self.name) or b"", self._findings)
        self._ids = row_ids(edit.folder, self.saved, form.naming, self.scope)
        saved = zip(self._ids, self.saved.rows, strict=True)
        self.rows = [EditedRow(id, dict(row.cells), row.place.row, row.remarks) for id, row in saved]
        self.headings: dict[int, str] = {}
        """Those that are to be replaced, by their column."""
        self.new_columns: list[str] = []
        """They are added although no row has a cell in them."""

    @cached_property
    def words(self) -> Words:
        """The language of the headings, which new headings and words in cells follow."""
        headings = set(map(folded, self.saved.header.headings))
        catalogues = [Words(language) for language in sorted(languages(), key=lambda language: language != "en")]
        return max(catalogues, key=lambda w: len(headings & set(map(folded, w.entry("table.heading").values()))))

    def read(self, data: bytes, findings: list[Finding], columns: Sequence[Column] = ()) -> Table:
        return read_table(self.name, data, columns or self._columns, findings, self._edit.encoding, parse=False)

    def row(self, id: str) -> EditedRow:
        if row := next((row for row in self.rows if row.id == id), None):
            return row
        raise no_such_row(Place(self.name))

    def write(self, row: EditedRow, cells: Cells) -> None:
        """An empty text empties its cell."""
        for name, text in cells.items():
            row.cells[name] = unguarded(typed_text(text, Place(self.name, row.number, name)))
            if not row.cells[name]:
                del row.cells[name]

    def insert(self, cells: Cells, after: EditedRow | None = None) -> EditedRow:
        """Below that row, or else below the last one."""
        row = EditedRow(new_id(cells, {*self._ids, *(row.id for row in self.rows)}, self.scope))
        self.rows.insert(self.rows.index(after) + 1 if after else len(self.rows), row)
        self.write(row, cells)
        return row

    def swap(self, one: EditedRow, other: EditedRow, names: Sequence[str] = ()) -> None:
        """Their places, and the cells that stay with a place."""
        first, second = self.rows.index(one), self.rows.index(other)
        self.rows[first], self.rows[second] = other, one
        ones, others = ({name: row.cells.get(name, "") for name in names} for row in (one, other))
        self.write(one, others)
        self.write(other, ones)

    def refuse_if_read_only(self) -> None:
        """Raises a BuildError if the file cannot be changed without loss."""
        if self.saved.sheet is not None:
            from printkit.editing.workbook_table import editable_sheet

            editable_sheet(self._edit.read(self.name) or b"", self.saved.sheet, self.saved.header.row, Place(self.name))

    def changed_cells(self) -> dict[tuple[EditedRow, str], str]:
        saved = {row.place.row: row.cells for row in self.saved.rows}
        names = ((row, name) for row in self.rows for name in row.cells | dict(saved.get(row.number, {})))
        cells = {(row, name): row.cells.get(name, "") for row, name in names}
        return {at: text for at, text in cells.items() if text != saved.get(at[0].number, {}).get(at[1], "")}

    def save(self) -> None:
        """The new file is read back by the ordinary reader, and must have these rows and no others."""
        saved, rewrite, place = self.saved, self._rewrite(), Place(self.name)
        if not rewrite.cells and [row.id for row in self.rows] == self._ids:
            return
        if saved.delimiter:
            split = partial(split_cells, header=saved.header, columns=self._columns)
            data = rewritten_text(self._edit.text_file(self.name), saved.delimiter, rewrite, split)
        else:
            from printkit.editing.workbook_table import rewritten_workbook

            data = rewritten_workbook(self._edit.read(self.name) or b"", saved.sheet or "", rewrite, place)
        new = self.read(data, [])
        if [row.cells for row in new.rows] != [row.cells for row in self.rows]:
            empty = BuildError(error("empty-row", Message("editing.empty"), Message("editing.fill-or-remove"), place))
            raise reads_differently(place) if all(row.cells for row in self.rows) else empty
        note_ids(self._edit.folder, saved.digest + self.scope, self._ids)
        note_ids(self._edit.folder, new.digest + self.scope, (row.id for row in self.rows))
        self._edit.write(self.name, data)

    def _rewrite(self) -> Rewrite:
        header, changed, lines = self.saved.header, self.changed_cells(), self._lines()
        span, columns = header.span, header.columns
        names = dict.fromkeys([*self.new_columns, *(name for _, name in changed)])
        added = [name for name in names if name not in columns]
        columns = columns | {name: at for at, name in enumerate(added, span.stop)}
        # Cells that have slipped would be overwritten, or a wider header would hide that they have.
        touched = {row.number for row, _ in changed}
        if slipped := [f for f in self._findings if f.code == "too-many-cells" and (added or f.place.row in touched)]:
            raise BuildError(*slipped)
        numbers = {line: number for number, line in enumerate(lines, header.row + 1)}
        cells: dict[tuple[int, int], CellValue] = {(header.row, at): text for at, text in self.headings.items()}
        cells |= {(header.row, columns[name]): self._heading(name) for name in added}
        cells |= {(numbers[row], columns[name]): cell_value(text) for (row, name), text in changed.items()}
        for row in (row for row in self.rows if row.number is None):
            headed = ((at, row.remarks.get(header.headings[at])) for at in span if at not in columns.values())
            cells |= {(numbers[row], at): cell_value(text) for at, text in headed if text}
        rows = [line if isinstance(line, int) else line.number for line in lines]
        return Rewrite(header.row, span, self._last, rows, len(added), cells)

    @property
    def _last(self) -> int:
        return max((row.place.row or 0 for row in self.saved.rows), default=self.saved.header.row)

    def _lines(self) -> list[EditedRow | int]:
        """The rows, and between those that stay the numbers of the lines that are none: empty ones, and notes."""
        old = [row.place.row for row in self.saved.rows]
        blocks = SequenceMatcher(None, old, [row.number for row in self.rows], False).get_matching_blocks()
        staying = {row.number: row for _, at, size in blocks for row in self.rows[at : at + size]}
        gone = set(old) - staying.keys()
        lines = [staying.get(n, n) for n in range(self.saved.header.row + 1, self._last + 1) if n not in gone]
        at = 0
        for row in self.rows:
            if row.number not in staying:
                lines.insert(at, row)
            at = lines.index(row, at) + 1
        return lines

    def _heading(self, name: str) -> str:
        column, underscore, language = name.partition("_")
        return f"{self.words.entry('table.heading').get(column, column)}{underscore}{language}"
