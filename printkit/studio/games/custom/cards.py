"""The cards of each part. One is laid out when it is looked at, and all others little by little, for their faults."""

import time
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from printkit.editing.own_table import cell_names
from printkit.editing.rows import EditedRow, TableEdit
from printkit.findings import Finding, Place
from printkit.games.custom.editor import GameEditor
from printkit.games.custom.model import CustomGame, GamePart
from printkit.layouts.boxes.face import Setting, face_of
from printkit.layouts.context import LayoutContext
from printkit.layouts.custom.pieces import pieces_of
from printkit.messages import Message
from printkit.model.field import Field
from printkit.model.layout import Filled
from printkit.model.picture import PictureFile
from printkit.pieces import Face, Piece
from printkit.studio.games.custom.pictures import finished_bleed, picture_cells
from printkit.studio.given import Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.forms import described
from printkit.studio.stamps import file_stamp, short_digest

_AT_ONCE, _LATER = 0.1, 1.5
"""Seconds that a view looks for faults: after a change, and each time that the page then asks again for the rest."""
_FEW, _SHORT = 100, 16


def part_sets(
    opened: OpenDesign, reading: Reading, editor: GameEditor, context: LayoutContext[CustomGame], editable: bool
) -> tuple[list[Json], list[Finding]]:
    """Rows that no part takes come last, so that none is lost from sight by what is typed in it."""
    cards, parts = _Cards(opened, reading, editor, context, editable), context.design.content.parts
    opened.drawings.make_room(2 * sum(len(part.cards) for part in parts.values()))
    sets = [cards.of_part(part) for part in parts.values()]
    sets += filter(lambda rest: rest["cards"], map(cards.rest_of, editor.tables))
    opened.inspections += any(each["unchecked"] for each in sets)
    return sets, cards.general


class _Cards:
    def __init__(
        self,
        opened: OpenDesign,
        reading: Reading,
        editor: GameEditor,
        context: LayoutContext[CustomGame],
        editable: bool,
    ) -> None:
        self._opened, self._editor, self._context, self._editable = opened, editor, context, editable
        self._rows = {row.place: own for t in editor.tables for row, own in zip(t.saved.rows, t.rows, strict=True)}
        self._losses = reading.losses if editable else {}
        self._shown: set[EditedRow] = set()
        self._warned: set[Message] = set()
        self._look, self._unchecked = cache(self._look_of), 0
        # A long deck cannot be done at once anyway.
        at_once = _AT_ONCE * min(1, _FEW / max(1, len(self._rows)))
        self._time_left = _LATER if opened.memory.get("checked") == reading.stamp else at_once
        opened.memory["checked"], self._hurried = reading.stamp, opened.hurried
        self._at_row: dict[Place, list[Finding]] = {}
        self.general: list[Finding] = []
        for finding in reading.findings:
            if finding.place._replace(key=None) not in self._rows:
                self.general.append(finding)
            for each in finding.gathers or (finding,):
                self._at_row.setdefault(each.place._replace(key=None), []).append(each)

    def of_part(self, part: GamePart) -> Json:
        context, table, cards = self._context, self._editor.part_tables.get(part.name), []
        setting = Setting(part.size, part.shape, context.language, context.theme, context.safe)
        blanks = tuple(replace(card, copies=1, front=None, back=None) for card in part.cards[:1])
        shape = next(pieces_of(context, part, blanks), None)
        title = part.called(self._opened.words)
        is_finished = bool(table) and finished_bleed(self._editor, part) is not None
        for card in part.cards:
            found: dict[Finding, str] = {}
            faces = ("front", card.front), ("back", card.back)
            sides = {name: side and shape and self._side(shape, setting, side, name, found) for name, side in faces}
            own: Json = {"title": card.name.on_one_line(context.language) if card.name else "" if table else title}
            own |= {"copies": card.copies, "finished": is_finished, **sides}
            cards.append(self._card(table, card.row.place, part.name, found) | own)
        return self._set(part.name, title, table, cards) | {"count": part.count}

    def rest_of(self, table: TableEdit) -> Json:
        rows = (row for row in table.saved.rows if self._rows[row.place] not in self._shown)
        title = self._opened.words("studio_hints.in-no-part", table=table.saved.sheet or table.name)
        return self._set(table.scope, title, table, [self._card(table, row.place, "", {}) for row in rows])

    def _set(self, name: str, title: str, table: TableEdit | None, cards: list[Json]) -> Json:
        unchecked, self._unchecked = self._unchecked, 0
        about = {
            "name": name,
            "title": title,
            "values": {},
            "unchecked": unchecked,
            "adds": name in self._editor.part_tables,
            "locked": bool(table and table.name in self._losses),
        }
        return about | {"cards": cards, "fields": list(self._fields(table)) if table and cards else []}

    def _fields(self, table: TableEdit) -> Iterator[Json]:
        pictures, header = picture_cells(self._context.design.content, self._editor, table), table.saved.header
        for name, at in header.columns.items():
            field = described(Field(name, "art" if name in pictures else "cell"), "", self._opened.words)
            short = all(len(row.cells.get(name, "")) <= _SHORT for row in table.rows)
            yield field | {"label": header.headings[at] or name, "hint": "", "short": short}

    def _card(self, table: TableEdit | None, place: Place, part: str, found: dict[Finding, str]) -> Json:
        """A row that is in several parts goes by its own id in the first."""
        card: Json = {"id": part, "row": None, "values": {}, "notes": [], "front": None, "back": None, "picture": None}
        if table is None or (row := self._rows.get(place)) is None:
            return card
        card["id"] = f"{row.id}.{part}" if row in self._shown else row.id
        self._shown.add(row)
        for finding in dict.fromkeys([*self._at_row.get(place, ()), *found]):
            names = cell_names(table.saved, finding.place.key or "", self._context.language)
            [note] = notes([finding], self._opened.words, in_studio=self._editable)
            key = next(filter(row.cells.get, names), next(iter(names), None))
            card["notes"].append(note | {"key": key, "side": found.get(finding)})
        return card | {"row": row.id, "values": row.cells, "title": row.cells.get(table.form.naming.name, "")}

    def _side(self, shape: Piece, setting: Setting, filled: Filled, name: str, found: dict[Finding, str]) -> Json:
        """Its faults are added to `found`, with its name. A flaw of the layout is warned of once, as in a build."""
        opened, texts = self._opened, [(name, cell(setting.language)) for name, cell in filled.values.items()]
        look = short_digest(self._look(setting), filled.ground, texts, *map(self._look, (filled.icons, *filled.boxes)))
        draw = partial(_laid_out, opened, look, filled, setting)
        if look not in opened.inspected and self._time_left > 0 and opened.hurried == self._hurried:
            began = time.monotonic()
            draw()
            self._time_left -= time.monotonic() - began
        self._unchecked += look not in opened.inspected
        for finding in (*opened.inspected.get(look, ()), *opened.inspected.get((look, "pictures"), ())):
            if finding.level == "error" or finding.message not in self._warned:
                if finding.place.row:
                    found[finding] = name
                else:
                    self.general.append(finding)
            self._warned.add(finding.message)
        return opened.drawings.of_face(shape, draw, look, inspection=partial(opened.note, (look, "pictures")))

    def _look_of(self, value: Hashable) -> str:
        """Changes with the value, and with the pictures and fonts in it."""
        if isinstance(value, tuple):
            return short_digest(*map(self._look, value))
        paths = [value.path, value.font] if isinstance(value, PictureFile) else getattr(value, "font", ())
        return short_digest(value, [file_stamp(path) for path in paths if isinstance(path, Path)])


def _laid_out(opened: OpenDesign, look: str, filled: Filled, setting: Setting) -> Face:
    face, findings = face_of(filled, setting)
    opened.note(look, findings)
    return face
