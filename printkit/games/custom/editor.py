"""The edits of a custom game: of the tables that its parts name, and of the pictures that their cells name."""

from contextlib import suppress
from pathlib import Path

from printkit.editing.edit import Edit
from printkit.editing.own_table import OwnTableEdit, cell_names, own_table
from printkit.editing.picture_editor import PictureEditor
from printkit.editing.rows import EditedRow, no_such_row
from printkit.files.folder import TABLE_SUFFIXES, folded
from printkit.findings import BuildError, Place
from printkit.games.custom.form import part_keys
from printkit.games.custom.roles import column_for
from printkit.model.layout import Condition, Template
from printkit.model.table import Table
from printkit.reading.form import Form
from printkit.reading.layout_file import conditions, template


class GameEditor(PictureEditor):
    def __init__(self, edit: Edit, form: Form, language: str, table: Table | None = None) -> None:
        self.parts = {name: edit.keys.typed("parts", name) for name in edit.keys.typed("parts") if "." not in name}
        layouts = [path.stem for path in edit.files.listed("layouts", (".toml",))]
        own = (key for name, keys in self.parts.items() for key in part_keys(name, keys, layouts))
        super().__init__(edit, form._replace(keys=(*form.keys, *own)), language)
        self.part_tables: dict[str, OwnTableEdit] = {}
        """Parts that name one sheet share one."""
        for name in self.parts:
            with suppress(BuildError):  # the reader reports it
                self._open(name)

    def _open(self, part: str) -> None:
        keys, files, language = self.parts[part], self.edit.files, self.words.language
        if typed := keys.text("table"):
            file = files.name_of(files.require(typed, Place(typed), TABLE_SUFFIXES))
            table = own_table(file, self.edit.read(file) or b"", self.edit.encoding, keys.text("sheet"), language)
            same = (each for each in self.part_tables.values() if (each.name, each.saved.sheet) == (file, table.sheet))
            if (edited := next(same, None)) is None:
                worded = (name for name in table.columns for row in table.rows if row.cells.get(name, "")[:1].isalpha())
                column = column_for("name", table.columns) or next(worded, table.columns[0])
                names = self._cells_in(template(keys, "name"), table) or cell_names(table, column, language)
                self.own_tables.append(edited := OwnTableEdit(self.edit, table, names[0], language))
            self.part_tables[part] = edited

    def _cells_in(self, typed: Template | None, table: Table) -> list[str]:
        names = set(map(folded, typed.columns if typed else ()))
        columns = (column for column in table.columns if folded(column) in names)
        return [name for column in columns for name in cell_names(table, column, self.words.language)]

    def add_card(self, part: str, after: EditedRow | None) -> EditedRow:
        """It has what puts it into the part, and the front and back of the row above it."""
        if (table := self.part_tables.get(part)) is None:
            raise no_such_row()
        own, cells = self.parts[part], {}
        sides = (Condition(side) for key in ("front", "back") if (side := template(own, key)))
        for subject, texts in (*sides, *(conditions(own, "where") or ())):
            for name in self._cells_in(subject, table.saved):
                cells[name] = after.cells.get(name, "") if after else next(iter(texts or ()), "")
        row = table.insert(cells, after)
        if table.form.naming.name not in row.cells:
            self.give_name(row, "")
        return row

    def files_in_use(self) -> set[Path]:
        """All of them, since any layout or cell may name any."""
        return set(self.edit.folder.rglob("*"))

    def make_plain(self, name: str) -> str:
        plain = super().make_plain(name)
        for part in (part for part, table in self.part_tables.items() if table.name == name != plain):
            self.edit.keys.set(("parts", part, "table"), plain)
        return plain
