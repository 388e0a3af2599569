"""The edits of a custom game: of the tables that its parts name, and of the pictures that their cells name."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from printkit.editing.edit import Edit
from printkit.editing.incoming import Incoming
from printkit.editing.intake import find_paintings
from printkit.editing.own_table import OwnTableEdit, cell_names, own_table
from printkit.editing.picture_editor import PictureEditor
from printkit.editing.rows import EditedRow, no_such_row
from printkit.files.folder import PICTURE_SUFFIXES, TABLE_SUFFIXES, folded
from printkit.findings import BuildError, Place
from printkit.games.custom.form import part_keys
from printkit.games.custom.roles import column_for
from printkit.model.table import Table
from printkit.reading.form import Form
from printkit.reading.layout_file import conditions, template


class GameEditor(PictureEditor):
    def __init__(self, edit: Edit, form: Form, language: str, table: Table | None = None) -> None:
        self.parts = {name: edit.keys.typed("parts", name) for name in edit.keys.typed("parts") if "." not in name}
        layouts = [path.stem for path in edit.files.listed("layouts", (".toml",))]
        own = (key for name, keys in self.parts.items() for key in part_keys(name, keys, layouts))
        super().__init__(edit, replace(form, keys=(*form.keys, *own)), language)
        self.part_tables: dict[str, OwnTableEdit] = {}
        """Parts that name one sheet share one."""
        for name in self.parts:
            with suppress(BuildError):  # the reader reports it
                self._open(name)

    def _open(self, part: str) -> None:
        keys, files = self.parts[part], self.edit.files
        if typed := keys.text("table"):
            file = files.name_of(files.require(typed, Place(typed), TABLE_SUFFIXES))
            table = own_table(file, self.edit.read(file) or b"", self.edit.encoding, keys.text("sheet"))
            same = (each for each in self.part_tables.values() if (each.name, each.saved.sheet) == (file, table.sheet))
            if (edited := next(same, None)) is None:
                worded = (name for name in table.columns for row in table.rows if row.cells.get(name, "")[:1].isalpha())
                named = next(iter(self.columns_in(part, table, "name")), None) or column_for("name", table.columns)
                naming = cell_names(table, named or next(worded, table.columns[0]), self.words.language)[0]
                self.own_tables.append(edited := OwnTableEdit(self.edit, table, naming))
            self.part_tables[part] = edited

    def columns_in(self, part: str, table: Table, *keys: str) -> list[str]:
        """Those that these keys of the part name."""
        own = self.parts[part]
        where = conditions(own, "where") if "where" in keys else None
        templates = [*(template(own, key) for key in keys if key != "where"), *(each.subject for each in where or ())]
        names = {folded(name) for each in templates if each for name in each.columns}
        return [column for column in table.columns if folded(column) in names]

    def add_card(self, part: str, after: EditedRow | None) -> EditedRow:
        """It takes from the row above it what puts it into the part, and what gives it its front and back."""
        if (table := self.part_tables.get(part)) is None:
            raise no_such_row()
        columns = self.columns_in(part, table.saved, "where", "front", "back")
        names = [name for column in columns for name in cell_names(table.saved, column, "")]
        row = table.insert({name: after.cells.get(name, "") for name in names if after}, after)
        if table.form.naming.name not in row.cells:
            self.give_name(row, "")
        return row

    def add_art(self, picture: Incoming, wanted: str) -> str:
        """Gives its name, which is another if that one is taken, with whatever ending: a cell may leave that out."""
        find_paintings([picture], self.edit.copies, True, [])  # it refuses what is no picture
        path = PurePosixPath(wanted)
        there = self.edit.files.directory(str(path.parent)).glob("*.*")
        others = (each for each in there if each.suffix.lower() in PICTURE_SUFFIXES - {path.suffix.lower()})
        avoid = [self.edit.files.name_of(each.with_suffix(path.suffix)) for each in others]
        return self.edit.add_file(self.edit.copies.of(picture), wanted, avoid)

    def files_in_use(self) -> set[Path]:
        """All of them, since any layout or cell may name any."""
        return set(self.edit.folder.rglob("*"))

    def make_plain(self, name: str) -> str:
        plain = super().make_plain(name)
        for part in (part for part, table in self.part_tables.items() if table.name == name != plain):
            self.edit.keys.set(("parts", part, "table"), plain)
        return plain
