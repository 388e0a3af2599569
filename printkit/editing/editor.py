"""The edits that a design of any kind takes: of its cells, its rows, its sets and its keys."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.editing.commit import changed_meanwhile
from printkit.editing.edit import Edit
from printkit.editing.key_values import KeyValues
from printkit.editing.naming import distinct
from printkit.editing.new_table import values_as_xlsx
from printkit.editing.rows import EditedRow, TableEdit, no_such_row
from printkit.files.folder import folded
from printkit.files.text import plain, quoted
from printkit.findings import DESIGN_FILE, NOWHERE, BuildError, Finding, Place, error, warning
from printkit.messages import Message
from printkit.model.table import Table
from printkit.reading.form import RULES_TEXT, Form, Key
from printkit.reading.older import FORMAT, Lacks
from printkit.tables.columns import Column
from printkit.tables.picture_columns import FRAMING, by_set
from printkit.words import Words


class Change(NamedTuple):
    """Of a row's cell, of a set's key, or else of a design's. The values are texts, as a form shows them."""

    field: str
    before: str
    after: str
    row: str | None = None
    set: str | None = None


class Conflict(BuildError):
    """The very cell or key was changed elsewhere."""

    def __init__(self, change: Change, theirs: str) -> None:
        message = Message("editing.conflict", theirs=quoted(theirs), yours=quoted(change.after))
        super().__init__(error("conflict", message, Message("editing.look-again"), Place(key=change.field)))
        self.change, self.theirs = change, theirs


def no_table(kind: str) -> BuildError:
    message = Message("new.edit.no-table", kind=kind)
    return BuildError(error("no-table", message, Message("new.edit.edit-the-file"), DESIGN_FILE))


class Editor:
    """Values are saved as they are given, and `check` finds their faults. `language` is that of the pieces."""

    def __init__(self, edit: Edit, form: Form, language: str, table: Table | None = None) -> None:
        self.edit, self.form, self.words = edit, form, Words(language)
        self.keys = KeyValues(edit, form, language)
        self.lacks = Lacks.of(edit.keys.values, form)
        self.rows: list[EditedRow] = []
        """Those of `table`, which the kind declares."""
        self.own_tables: list[TableEdit] = []
        """Those that the design names itself, with columns of their own."""
        if form.columns:
            self.table = TableEdit(edit, form, self.lacks.columns_of(form), table)
            self.rows = self.table.rows
        self.said: list[Message] = []
        """What it has done besides what was asked."""

    @property
    def tables(self) -> list[TableEdit]:
        return [self.table, *self.own_tables] if self.form.columns else self.own_tables

    def table_of(self, id: str) -> TableEdit:
        """The one that has this row."""
        if table := next((table for table in self.tables if any(row.id == id for row in table.rows)), None):
            return table
        raise no_such_row()

    def row(self, id: str) -> EditedRow:
        return self.table_of(id).row(id)

    def sets(self) -> dict[str, list[EditedRow]]:
        return by_set(self.rows) or {"": []}

    def cell(self, row: EditedRow, column: Column) -> str:
        return column.text_in(row.cells, self.words.language)

    def key(self, key: Key, set_name: str | None = None) -> str:
        """A set has the value at the top of the file until it gets its own. A named one's title is its name."""
        table = () if set_name is None else self.keys.table_of(set_name)
        if table and self.keys.is_given(key, table):
            return self.keys.text(key, table)
        return set_name if set_name and key.name == "title" else self.keys.text(key)

    def change(self, changes: Sequence[Change]) -> None:
        """Raises a Conflict unless each value is still the one that was seen, or is the wanted one already."""
        for change in changes:
            if change.row is None:
                key = self.key_named(change.field)
                theirs = self.key(key, change.set)
                clashes = (theirs or key.default) not in (plain(text) or key.default for text in change[1:3])
            else:
                column = self.column_named(change.field, change.row)
                theirs = self.cell(self.row(change.row), column)
                spelt = (self.cell(EditedRow("", {column.name: plain(text)}), column) for text in change[1:3])
                clashes = theirs not in (*change[1:3], *spelt)
            if clashes:
                raise Conflict(change, theirs)
        for change in changes:
            if change.row is None:
                self.set_key(self.key_named(change.field), change.after, change.set)
            else:
                self.set_cell(self.row(change.row), self.column_named(change.field, change.row), plain(change.after))

    def column_named(self, name: str, row: str | None = None) -> Column:
        if (column := (self.table_of(row) if row else self).form.column(name)) is None:
            raise changed_meanwhile()
        return column

    def key_named(self, name: str) -> Key:
        if (key := next((key for key in self.keys.declared() if key.name == name), None)) is None:
            raise changed_meanwhile()
        return key

    def set_cell(self, row: EditedRow, column: Column, text: str) -> None:
        table = self.table_of(row.id)
        table.write(
            row, column.cells_for(text, row.cells, table.saved.header.columns, self.words.language, table.words)
        )

    def set_key(self, key: Key, text: str, set_name: str | None = None) -> None:
        """What is given to one set never becomes a default for the others, nor for those that are still to come."""
        if text == self.key(key, set_name):
            return
        sets, is_title = self.sets(), key.name == "title"
        if set_name is not None:
            self.rows_of(set_name)
        if set_name is None or "sets" in self.lacks.keys or (is_title and list(sets) == [""]):
            # The set without a name goes by the design's title, and keeps the one that it has.
            if is_title and "" in sets and len(sets) > 1 and not self.keys.is_given(key, self.keys.table_of("")):
                self.keys.copy(key, self.keys.table_of(""))
            self.keys.write(key, text)
            if set_name is not None:
                self.keys.write(key, "", self.keys.table_of(""))
            return
        table = self.keys.table_of(set_name)
        inherits_alone = not is_title and self.keys.is_given(key) and len(sets) == 1
        if inherits_alone and key.name == RULES_TEXT.name:
            if not self.keys.is_given(key, table) and (name := self.keys.texts.hand_to(table)) and text:
                self.said.append(Message("editing.renamed", file=name))
        elif inherits_alone:
            if not self.keys.is_given(key, table):
                self.keys.copy(key, table)
            self.keys.write(key, "")
        self.keys.write(key, text, table)
        if not (is_title or self.keys.is_given(key, table)) and self.keys.is_given(key):
            self.keys.do_without(key, table)

    def rows_of(self, set_name: str) -> list[EditedRow]:
        for name, rows in self.sets().items():
            if folded(name) == folded(set_name):
                return rows
        message = Message("new.edit.no-such-set", name=quoted(set_name))
        raise BuildError(error("unknown-set", message, Message("editing.look-again")))

    def add_row(self, set_name: str = "") -> EditedRow:
        """With a name, and the least number where one is needed, since a row without cells is no row."""
        numbers = {c.name: str(c.least) for c in self.form.columns if c.needed and c.control == "number"}
        row = self.table.insert(numbers | {"set": set_name}, next(reversed(self.rows_of(set_name)), None))
        self.give_name(row, "")
        return row

    def give_name(self, row: EditedRow, wish: str) -> None:
        """One that no other row has, for all languages."""
        table = self.table_of(row.id)
        naming = table.form.naming
        table.write(row, dict.fromkeys(naming.names_in(row.cells), ""))
        taken = [other.cells[name] for other in table.rows for name in naming.names_in(other.cells)]
        self.set_cell(row, naming, distinct([wish or self.words("new.untitled")], taken)[0])

    def move(self, row: EditedRow, before: EditedRow | None) -> None:
        """None moves it to the table's end."""
        if row is not before:
            self.rows.remove(row)
            self.rows.insert(self.rows.index(before) if before else len(self.rows), row)

    def move_to_set(self, row: EditedRow, set_name: str) -> None:
        """Behind its last row. The set may be a new one."""
        name = next((name for name in self.sets() if folded(name) == folded(set_name)), set_name)
        if row not in (rows := self.sets().get(name, [])):
            last = (rows or self.rows)[-1]
            self.move(row, next(iter(self.rows[self.rows.index(last) + 1 :]), None))
            self.table.write(row, {"set": name})

    def remove_set(self, set_name: str) -> None:
        for row in self.rows_of(set_name):
            self.rows.remove(row)
        self.edit.keys.set(self.keys.table_of(set_name), None)

    def gained_columns(self) -> tuple[str, ...]:
        """The headings of the columns that an upgrade brings into use."""
        header, framing = self.table.saved.header, self._framing_anew()
        return tuple(header.headings[at] for at in self.lacks.hidden(header).values() if at not in framing)

    def upgrade(self) -> list[Finding]:
        """To the newest format. A column whose cells would frame or light the pictures anew is headed otherwise."""
        header, findings = self.table.saved.header, []
        for at in self._framing_anew():
            new = self.table.headings[at] = self.table.words("new.edit.old-heading", heading=header.headings[at])
            message = Message("new.edit.set-aside", old=quoted(header.headings[at]), new=quoted(new))
            place = Place(self.table.name, header.row)
            findings.append(warning("unused-column", message, Message("new.edit.head-it-again"), place))
        self.table.save()
        self.edit.keys.set(("format",), FORMAT)
        self.lacks = Lacks()
        self.table = TableEdit(self.edit, self.form, self.form.columns)
        self.rows = self.table.rows
        return findings

    def make_plain(self, name: str) -> str:
        """A workbook that cannot be edited becomes one with only the values of its sheets. Gives its new name."""
        values = values_as_xlsx(
            self.edit.read(name) or b"", Place(name), self.words.language if self.own_tables else ""
        )
        self.edit.write(name, None)
        names = (str(PurePosixPath(name).with_suffix(".xlsx")), f"{name}.xlsx")
        self.edit.write(free := next((each for each in names if self.edit.read(each) is None), name), values)
        return free

    def path_of(self, name: str) -> Path | None:
        """None also if the name means several files, or one elsewhere, which `check` reports."""
        with suppress(BuildError):
            return self.edit.files.existing(name, NOWHERE) if name else None
        return None

    def finish(self) -> None:
        if self.form.columns:
            keys = (steps[0] for steps in self.edit.keys.changed)
            self.lacks.refuse((name for _, name in self.table.changed_cells()), keys, self.gained_columns())
        for table in self.tables:
            table.save()

    def _framing_anew(self) -> list[int]:
        """The columns that the folder's format ignores, and whose cells would frame or light the pictures."""
        hidden = self.lacks.hidden(self.table.saved.header)
        if not (names := hidden.keys() & {column.name for column in FRAMING}):
            return []
        rows = self.table.read(self.edit.read(self.table.name) or b"", [], self.form.columns).rows
        return sorted(hidden[name] for name in names if any(name in row.cells for row in rows))
