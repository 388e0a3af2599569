"""One edit of a design: its cards, its sets, its keys and its format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from printkit.editing import Edit, Incoming, edit_folder
from printkit.editing.table import CellValue
from printkit.editing.toml_file import TomlValue
from printkit.files.folder import folded
from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, NOWHERE, BuildError, Finding, Place, error, has_errors, warning
from printkit.games.ziffer.edits.adding import Adder
from printkit.games.ziffer.edits.card_table import CardTable, TableCard
from printkit.games.ziffer.edits.keys import picture_keys, set_table
from printkit.games.ziffer.model import EXPANSION, WHOLE_GAME
from printkit.games.ziffer.starter.cards import Added
from printkit.games.ziffer.starter.intake import FoundPainting, Progress, find_paintings, refuse_unless_picture
from printkit.messages import Message
from printkit.model.picture import Corners, corners_cell
from printkit.reading.design import FORMAT
from printkit.rules.ziffer import Price
from printkit.words import Words

FIELDS = ("title", "text", "artist", "year", "numeral", "effect", "light")
"""What `set_field` sets."""
_KEYS_OF_FORMAT_2 = {"colour", "emblem", "back", "cover", "blurb", "edition", "sets", "rules"}


class DesignEdit:
    """A card is named by its id from `card_ids`. Values are saved as they are given, and `check` finds their faults."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._table: CardTable | None = None

    @property
    def format(self) -> int:
        version = self._edit.keys.typed().integer("format", 1) or 1
        if version > FORMAT:
            message = Message("new.edit.newer", format=version)
            raise BuildError(error("newer-format", message, Message("new.edit.get-newer"), DESIGN_FILE))
        return version

    @property
    def table(self) -> CardTable:
        if self._table is None:
            kind = str(self._edit.keys.get("kind") or EXPANSION)
            if folded(kind) not in (EXPANSION, WHOLE_GAME):
                message = Message("new.edit.not-ziffer", kind=kind)
                raise BuildError(error("no-table", message, Message("new.edit.edit-the-file"), DESIGN_FILE))
            self._table = CardTable(self._edit, self.format)
        return self._table

    def set_field(self, id: str, field: str, value: CellValue, language: str | None = None) -> None:
        """One of `FIELDS`. None empties it."""
        if field not in FIELDS:
            raise ValueError(f"a card has no field {field!r}")
        if field in ("numeral", "year") and isinstance(value, str) and value.isascii() and value.isdecimal():
            value = int(value) if len(value) <= 4 else value
        if field == "light":
            value = self.table.words.entry("new.light").get(value, value)
        card = self.table.card(id)
        before = card.texts("title")
        self.table.set_text(card, field, value, language)
        for column, old in before.items():
            if (new := card.cells.get(column, card.file)) != old:
                self._follow_title(old, new)

    def set_price(self, id: str, price: Price) -> None:
        self.table.set_price(self.table.card(id), price)

    def set_corners(self, id: str, corners: Corners | None) -> str:
        """None stands for the whole file. The card's new id."""
        card = self.table.card(id)
        self.table.set_cell(card, "corners", corners_cell(corners) if corners else None)
        return self.table.ids()[card]

    def move_before(self, id: str, other: str | None) -> None:
        """None moves it to the table's end."""
        table = self.table
        table.move(table.card(id), table.card(other).row if other else table.cards[-1].row + 1)

    def move_to_set(self, id: str, name: str) -> None:
        """If a row waits in that set, the two change places, so that both sets keep their size."""
        table, card = self.table, self.table.card(id)
        name, others = self._set_named(name) or (name, [])
        if card in others:
            return
        if waiting := next(filter(self._adder("en").waits, others), None):
            first, second = sorted((card, waiting), key=lambda one: one.row)
            place = first.row
            table.move(first, second.row)
            table.move(second, place)
            table.set_cell(waiting, "set", card.set)
        else:
            table.move(card, (others or table.cards)[-1].row + 1)
        table.set_cell(card, "set", name)

    def remove_card(self, id: str) -> None:
        """Its row goes. Its picture's file stays."""
        self.table.remove(self.table.card(id))

    def remove_picture(self, id: str) -> str:
        """The row waits for another picture, and keeps its price and numeral. The card's new id."""
        card = self.table.card(id)
        self._adder(self.table.words.language).let_wait(card)
        return self.table.ids()[card]

    def swap_picture(self, id: str, picture: Incoming, as_is: bool = False) -> str:
        """The card keeps all else. Of several paintings in the file it takes the first. The card's new id."""
        card = self.table.card(id)
        refuse_unless_picture(picture)
        self._adder("en").swap(card, find_paintings([picture], as_is, [])[0])
        return self.table.ids()[card]

    def add_pictures(
        self,
        pictures: Sequence[Incoming],
        language: str,
        as_is: bool = False,
        into: str | None = None,
        progress: Progress | None = None,
        over_painted: bool = False,
    ) -> Added:
        """They take waiting rows first, then fill up sets, and then start new ones. `into` names the set to fill.

        With `over_painted`, they take the rows whose pictures printkit has painted before they get rows of their own.
        """
        return self._adder(language, over_painted).add_files(pictures, as_is, into, progress)

    def add_sheet(self, id: str, corners: Corners, language: str) -> str:
        """A card for a sheet that was missed, in the same file and page as that card's. The new card's id."""
        card = self.table.card(id)
        path = self._edit.files.existing(card.file, Place(self.table.name, card.row)) or self._edit.folder / card.file
        source, page = Incoming(path, path.name), card.cells.get("page", "")
        refuse_unless_picture(source)
        painting = FoundPainting(source, card.file, int(page) if page.isdecimal() else None, corners, "even")
        added = self._adder(language).place([painting], None).cards[0]
        if light := card.cells.get("light"):
            self.table.set_cell(self.table.card(added.id), "light", light)
        return added.id

    def paint_missing(self, progress: Progress | None = None) -> list[str]:
        """As `printkit paint`, for the table as it is saved. The names of the new files."""
        from printkit.games.ziffer.paint.jobs import missing_pictures, painted_files

        findings: list[Finding] = []
        jobs = missing_pictures(self._edit.folder, (EXPANSION, WHOLE_GAME), 0, None, findings)
        if has_errors(findings):
            raise BuildError(*findings)
        for done, (job, data) in enumerate(painted_files(jobs), 1):
            self._edit.write(job.name, data)
            if progress:
                progress(Message("build.step.painting", name=job.name), done / len(jobs))
        return [job.name for job in jobs]

    def set_key(
        self,
        key: str | Sequence[str],
        value: TomlValue | None,
        set_name: str | None = None,
        language: str | None = None,
    ) -> None:
        """A key of the design, or of one set. A text is set where a reader of that language gets to see it."""
        keys = self._edit.keys
        *tables, last = (key,) if isinstance(key, str) else key
        tables = [*(set_table(keys, set_name) if set_name else ()), *tables]
        if value is not None and [*tables, last][0] in _KEYS_OF_FORMAT_2 and self.format < 2:
            raise self.table.needs_upgrade()
        if language and keys.get(*tables, f"{last}_{language}") is not None:
            keys.set([*tables, f"{last}_{language}"], value)
        elif language and isinstance(keys.get(*tables, last), dict):
            keys.set([*tables, last, language], value)
        else:
            keys.set([*tables, last], value)

    def set_key_picture(self, key: str, picture: Incoming, set_name: str | None = None) -> None:
        """An emblem, a back or a cover."""
        refuse_unless_picture(picture)
        self.set_key(key, self._edit.add_picture(picture, [card.file for card in self.table.cards]), set_name)

    def rename_set(self, old: str, new: str) -> None:
        """In the table and in `design.toml`. The old name may be empty, for the rows that name no set."""
        keys, new = self._edit.keys, " ".join(new.split())
        if (found := self._set_named(old)) is None:
            raise _bad_name("unknown-set", Message("new.edit.no-such-set", name=quoted(old)))
        if not folded(new):
            raise _bad_name("bad-set", Message("new.edit.no-name"))
        if folded(new) != folded(old) and (self._set_named(new) or keys.get(*set_table(keys, new)) is not None):
            raise _bad_name("bad-set", Message("new.edit.name-taken", name=quoted(new)))
        for card in found[1]:
            self.table.set_cell(card, "set", new)
        if keys.get(*set_table(keys, old)) is not None and set_table(keys, old)[-1] != new:
            keys.rename(set_table(keys, old), found[1][0].set)

    def set_rules(self, markdown: str, language: str | None = None) -> None:
        self._edit.set_rules(markdown, language)

    def upgrade(self) -> list[Finding]:
        """To format 2. A column whose cells would frame or light the pictures anew is headed otherwise."""
        if self.format >= 2:
            return []
        table, findings = self.table, []
        for at in table.columns_in_the_way():
            old = table.header.headings[at]
            new = table.words("new.edit.old-heading", heading=old)
            table.set_heading(at, new)
            message = Message("new.edit.set-aside", old=quoted(old), new=quoted(new))
            place = Place(table.name, table.header.row)
            findings.append(warning("unused-column", message, Message("new.edit.head-it-again"), place))
        self._edit.keys.set(["format"], 2)
        self.save()
        self._table = None
        return findings

    def save(self) -> None:
        if self._table:
            self._table.save()

    def _follow_title(self, old: str, new: str) -> None:
        """A key may name its picture by a card's title."""
        keys = self._edit.keys
        for steps in picture_keys(keys):
            if folded(str(keys.get(*steps))) == folded(old):
                keys.set(steps, new)

    def _set_named(self, name: str) -> tuple[str, list[TableCard]] | None:
        return next((found for found in self.table.sets().items() if folded(found[0]) == folded(name)), None)

    def _adder(self, language: str, over_painted: bool = False) -> Adder:
        return Adder(self._edit, self.table, self.format, Words(language), over_painted)


@contextmanager
def edit_design(folder: Path, label: str, seen: str | None = None) -> Iterator[DesignEdit]:
    """All that the block does is one step of `printkit.editing.edit_folder`."""
    with edit_folder(folder, label, seen) as edit:
        design = DesignEdit(edit)
        yield design
        design.save()


def _bad_name(code: str, message: Message) -> BuildError:
    return BuildError(error(code, message, Message("new.edit.other-name"), NOWHERE))
