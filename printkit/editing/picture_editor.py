"""The edits of a design's pictures: on its rows, and under its keys. A file that falls out of use is removed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from printkit.editing.edit import Edit
from printkit.editing.editor import Editor, no_table
from printkit.editing.incoming import Incoming
from printkit.editing.intake import Added, FoundPainting, NewRow, Progress, find_paintings, without_repeats
from printkit.editing.naming import number_and_title, portable, stem_of, title_from
from printkit.editing.rows import EditedRow
from printkit.editing.toml_file import Steps
from printkit.files.folder import PICTURE_SUFFIXES, folded
from printkit.files.markdown import with_pictures_renamed
from printkit.findings import BuildError, Finding, Place
from printkit.messages import Message
from printkit.model.picture import WHOLE_CORNERS, Corners, Look, PictureFile, turned
from printkit.model.table import Table
from printkit.pictures.handle import picture_file
from printkit.reading.doubts import cells_of, name_in_rules
from printkit.reading.form import Form, Key
from printkit.reading.key_pictures import row_meant
from printkit.tables.columns import Column, RowCells
from printkit.tables.picture_columns import CORNERS, DOUBT, LIGHT, PAGE, PICTURE
from printkit.words import Words, languages

CARD = "card:"
"""Before a row's id, it stands for that row's painting as the value of a key."""


class PictureEditor(Editor):
    def __init__(self, edit: Edit, form: Form, language: str, table: Table | None = None) -> None:
        super().__init__(edit, form, language, table)
        self.placed: dict[str, FoundPainting] = {}
        """The paintings that have got a row, by its id."""
        self._had = self._named_files()
        self.shown = {steps: row.id for steps in self._keys_of("picture") if (row := self._row_under(steps))}
        """The keys that show a row's painting, and follow it."""

    def key(self, key: Key, set_name: str | None = None) -> str:
        table = () if set_name is None else self.keys.table_of(set_name)
        steps = (*(table if self.keys.is_given(key, table) else ()), key.name)
        if steps in self.shown:
            return CARD + self.shown[steps]
        return str(self.edit.keys.get(*steps, "picture") or super().key(key, set_name))

    def set_key(self, key: Key, text: str, set_name: str | None = None) -> None:
        if key.control != "picture" or text == self.key(key, set_name):
            return super().set_key(key, text, set_name)
        row = self.table.row(text.removeprefix(CARD)) if text.startswith(CARD) else None
        steps = self._steps(key, set_name)
        super().set_key(key, row.cells.get("picture", "") if row else text, set_name)
        self.shown = {at: id for at, id in self.shown.items() if at != steps and self.edit.keys.get(*at)}
        if row:
            self.shown[steps] = row.id
            self._name_under(steps, row)

    def set_cell(self, row: EditedRow, column: Column, text: str) -> None:
        """Corners that cross are refused, so that the card keeps its picture. Other corners or light settle a doubt."""
        before = CORNERS.value_in(RowCells(row.cells)) or WHOLE_CORNERS
        super().set_cell(row, column, text)
        cells = RowCells(row.cells)
        corners = CORNERS.value_in(cells)
        if column is CORNERS and (path := self.path_of(row.cells.get("picture", ""))):
            place = Place(self.table.name, row.number)
            picture_file(path, path.name, place, corners=corners, page=PAGE.value_in(cells) or 1)
        if column is LIGHT or (column is CORNERS and corners not in (turned(before, by) for by in (1, 2, 3))):
            self.table.write(row, {"doubt": ""})

    def set_file(self, key: Key, file: Incoming, set_name: str | None = None) -> None:
        """An emblem, a back, a cover or a font."""
        if key.control != "picture":
            return self.set_key(key, self.edit.add_file(file.path, portable(file.name)), set_name)
        find_paintings([file], self.edit.copies, True, [])  # it refuses what is no picture
        self.set_key(key, self.edit.add_picture(file, self._had), set_name)

    def add_art(self, picture: Incoming, wanted: str) -> str:
        """Gives its name, which is another if that one is taken, with whatever ending: a cell may leave that out."""
        find_paintings([picture], self.edit.copies, True, [])  # it refuses what is no picture
        path = PurePosixPath(wanted)
        there = self.edit.files.directory(str(path.parent)).glob("*.*")
        others = (each for each in there if each.suffix.lower() in PICTURE_SUFFIXES - {path.suffix.lower()})
        avoid = [self.edit.files.name_of(each.with_suffix(path.suffix)) for each in others]
        return self.edit.add_file(self.edit.copies.of(picture), wanted, avoid)

    def settle(self, picture: PictureFile, look: Look, typed: Iterable[str] = ()) -> None:
        """A doubtful picture gets this look for good. `typed` has its names in the Markdown texts."""
        place = picture.place
        if look != picture.look:
            look = look._replace(corners=look.corners or WHOLE_CORNERS)
            picture_file(picture.path, picture.name, place, corners=look.corners, page=picture.page)
        cells = cells_of(picture, look)
        for row in (row for row in self.rows if row.number == place.row):
            self.table.write(row, {"doubt": ""})
            for column in (CORNERS, LIGHT) if look != picture.look else ():
                self.set_cell(row, column, cells[column.name])
        for steps in (steps for steps in self._keys_of("picture") if ".".join(steps) == place.key):
            self.edit.keys.set(steps, cells)
        if names := dict.fromkeys(typed, name_in_rules(cells)):
            for name in self.keys.texts.files():
                file = self.edit.text_file(name)
                self.edit.write(name, file.encoded(with_pictures_renamed(file.text, names)))

    def add_pictures(
        self,
        pictures: Sequence[Incoming],
        as_is: bool = False,
        into: str | None = None,
        progress: Progress | None = None,
        onto: EditedRow | None = None,
        over_stand_ins: bool = False,
    ) -> Added:
        """A row for each painting in them. `into` names the set to fill, and `onto` is the row for the first."""
        findings: list[Finding] = []
        if PICTURE not in self.form.columns:
            raise no_table(self.edit.keys.get("kind"))
        self.table.refuse_if_read_only()  # before the slow part
        # Someone who drops photos into the design's folder and adds that does not mean its emblem.
        of_keys = set(map(self.path_of, self._key_files()))
        pictures = [picture for picture in pictures if picture.path.resolve() not in of_keys]
        rows = () if onto else reversed(self.rows)
        there = {self.path_of(row.cells.get("picture", "")): Place(self.table.name, row.number) for row in rows}
        pictures = without_repeats(pictures, there, self.edit.copies, findings)
        paintings = []
        for painting in find_paintings(pictures, self.edit.copies, as_is, findings, progress):
            file = self.edit.add_picture(painting.source, self._had if onto else ())
            paintings.append(self.usual(painting._replace(file=file)))
        if onto and paintings:
            self.show(onto, paintings.pop(0))
        self.place([painting for painting in paintings if not self._was_expected(painting)], into, over_stand_ins)
        return self.added(findings)

    def add_sheet(self, row: EditedRow, corners: Corners) -> str:
        """A painting that was missed, in the same file and page as that row's. Gives the id of its row."""
        file, page = row.cells.get("picture", ""), PAGE.value_in(RowCells(row.cells))
        path = self.edit.files.require(file, place := Place(self.table.name, row.number))
        picture_file(path, file, place, corners=corners, page=page or 1)
        self.place([FoundPainting(Incoming(path, path.name), file, page, corners, "even")], None, over_stand_ins=True)
        [id] = self.placed
        self.table.write(self.table.row(id), {"light": row.cells["light"]} if "light" in row.cells else {})
        if DOUBT.value_in(RowCells(row.cells)) == "more":
            self.table.write(row, {"doubt": ""})
        return id

    def place(self, paintings: Sequence[FoundPainting], into: str | None, over_stand_ins: bool) -> None:
        """Gives them their rows. Their files are in the design, or on their way."""
        for painting in paintings:
            self.show(self.table.insert({"picture": painting.file, "set": into or ""}), painting, is_new=True)

    def usual(self, painting: FoundPainting) -> FoundPainting:
        """With the number that its file's name begins with only if the game has a use for that."""
        return painting._replace(number=None)

    def added(self, findings: Sequence[Finding]) -> Added:
        rows = (row for row in self.rows if row.id in self.placed)
        cells = ((row.id, {column.name: self.cell(row, column) for column in self.form.columns}) for row in rows)
        return Added([NewRow(texts, self.placed[id], id) for id, texts in cells], findings)

    def show(self, row: EditedRow, painting: FoundPainting, is_new: bool = False) -> None:
        """What was said of the row's old picture goes with that. A title stays if somebody has typed it."""
        is_typed = self.is_typed(row)
        if not is_new and not self.lacks_file(row):
            self.take_picture_off(row)
        if not is_typed:
            self.give_name(row, painting.title)
        self.table.write(row, self._cells_of(painting) | {"motif": ""})
        self.placed[row.id] = painting

    def take_picture_off(self, row: EditedRow) -> None:
        columns = [column for column in self.form.columns if column.of_picture]
        if any(column.control and column.names_in(row.cells) for column in columns):
            self.said.append(Message("editing.cleared", title=self.cell(row, self.form.naming)))
        self.table.write(row, {name: "" for column in columns for name in column.names_in(row.cells)})
        self.shown = {steps: "" if id == row.id else id for steps, id in self.shown.items()}

    def remove_picture(self, row: EditedRow) -> None:
        self.take_picture_off(row)

    def lacks_file(self, row: EditedRow) -> bool:
        file = row.cells.get("picture")
        return row.id not in self.placed and (not file or self.edit.files.lacks(file))

    def is_typed(self, row: EditedRow) -> bool:
        """Whether a person has given the row its name."""
        made_up = {folded(re.sub(r"[ -]\d+$", "", name)) for name in self.made_up_names(row)}
        names = (row.cells[name] for name in self.form.naming.names_in(row.cells))
        return any(
            folded(re.sub(r"( \d+)+$", "", name)) not in made_up and folded(name) not in made_up for name in names
        )

    def made_up_names(self, row: EditedRow) -> Iterator[str]:
        """Those that printkit may have given to the row."""
        file = PurePosixPath(row.cells.get("picture", "")).name
        for name in (file, re.sub(r"-\d+(?=\.\w+$)", "", file)):
            yield from (number_and_title(name)[1], title_from(stem_of(name)))
        yield from (Words(language)("new.untitled") for language in languages())

    def files_in_use(self) -> set[Path]:
        return set(filter(None, map(self.path_of, set(self._named_files()))))

    def finish(self) -> None:
        rows = {row.id: row for row in self.rows}
        for steps, id in self.shown.items():
            if id not in rows:
                self.edit.keys.set(steps, None)
            elif self.edit.keys.get(*steps) and self._row_under(steps) is not rows[id]:
                self._name_under(steps, rows[id])
        super().finish()
        if gone := set(filter(None, map(self.path_of, set(self._had) - set(self._named_files())))):
            rules = [self.edit.text_file(name).text for name in self.keys.texts.files()]
            # A booklet is written in the folder, so it may be the only copy.
            unused = {path for path in gone - self.files_in_use() if path.suffix.lower() != ".md"}
            self.edit.removed += sorted(path for path in unused if folded(path.stem) not in folded(" ".join(rules)))

    def _cells_of(self, painting: FoundPainting) -> dict[str, str]:
        """`trim` and `whiten` were set for other pictures, so the row overrules them. Without, it may stay empty."""
        keys = self.edit.keys.typed()
        if keys.flag("trim") and not painting.corners:
            painting = painting._replace(corners=WHOLE_CORNERS)
        if painting.light == "as-is" and self.lacks.columns and not keys.flag("whiten"):
            painting = painting._replace(light=None)
        if DOUBT in self.lacks.columns:  # a picture that is kept whole needs no upgrade
            painting = painting._replace(doubt=None)
        return {name: text for name, text in painting.cells(self.table.words).items() if self.form.column(name)}

    def _was_expected(self, painting: FoundPainting) -> bool:
        """A row that names this file would have it as soon as it is in the folder, and keeps its cells."""
        names = folded(painting.file), folded(str(PurePosixPath(painting.file).with_suffix("")))
        for row in self.rows:
            if folded(row.cells.get("picture", "")) in names and self.lacks_file(row):
                if "corners" in row.cells:  # they are no guess
                    painting = painting._replace(doubt=None)
                self.table.write(row, self._cells_of(painting) | row.cells | {"motif": ""})
                self.placed[row.id] = painting
                return True
        return False

    def _steps(self, key: Key, set_name: str | None) -> Steps:
        return *(() if set_name is None else self.keys.table_of(set_name)), key.name

    def _keys_of(self, *controls: str) -> list[Steps]:
        """Those that are given, of the design and of its sets."""
        tables = [(), *(("sets", name) for name in self.edit.keys.typed("sets"))]
        keys = ((*table, key.name) for table in tables for key in self.form.keys if key.control in controls)
        return [steps for steps in keys if self.edit.keys.get(*steps)]

    def _named_files(self) -> list[str]:
        return [row.cells.get("picture", "") for row in self.rows] + self._key_files()

    def _key_files(self) -> list[str]:
        keys = self.edit.keys
        return [str(keys.get(*steps, "picture") or keys.get(*steps)) for steps in self._keys_of("picture", "file")]

    def _row_under(self, steps: Steps) -> EditedRow | None:
        """As the reader finds it: among a set's own rows first."""
        own: list[EditedRow] = []
        with suppress(BuildError):
            own = self.rows_of(steps[1]) if len(steps) > 1 else []
        rows = own + self.rows
        return row_meant(self.edit.keys.get(*steps), rows, self.form.naming, self.edit.files) if rows else None

    def _name_under(self, steps: Steps, row: EditedRow) -> None:
        """By its file, and by its corners too if the file holds other paintings."""
        file = self.edit.files.meant(row.cells.get("picture", ""))
        is_shared = sum(self.edit.files.meant(other.cells.get("picture", "")) == file for other in self.rows) > 1
        cells = {column.name: text for column in (PICTURE, CORNERS, LIGHT, PAGE) if (text := self.cell(row, column))}
        self.edit.keys.set(steps, cells if is_shared else cells.get("picture"))
