"""Fills layouts in from the rows of one table: finds the columns, colours, pictures and icons that they name."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from printkit.files.folder import folded
from printkit.files.text import quoted
from printkit.findings import error, suggestion
from printkit.messages import Message, sentences
from printkit.model.design import Phrase
from printkit.model.layout import Box, Filled, FilledBox, Layout, Template, Values
from printkit.model.picture import PictureFile
from printkit.model.table import Row
from printkit.reading.kit import Kit
from printkit.tables.cells import BadCell, Cell

MOST_REPEATS = 50
_NO_ROLES: Values = {}


def in_braces(column: str) -> str:
    """As a layout names it. Braces in a heading are written as round brackets."""
    return "{" + column.replace("{", "(").replace("}", ")") + "}"


class Filler:
    """Braces name a column, or a role: something that the kind knows of each row, such as its name or colour."""

    def __init__(self, kit: Kit, columns: Sequence[str], roles: Iterable[str] = ()) -> None:
        self._kit, self._findings, self._columns, self._roles = kit, kit.source.findings, columns, set(roles)
        self._by_folded = {folded(in_braces(name)[1:-1]): name for name in reversed(columns)}
        self._filled: dict[object, Filled] = {}
        self._names = cache(self._columns_of)

    def knows(self, template: Template) -> bool:
        return len(self._names((template,))) == len(template.columns)

    def values(self, templates: tuple[Template, ...], row: Row, roles: Values = _NO_ROLES) -> Values:
        """The cells that these name. A faulty one is noted only here, so that an unused column may hold anything."""
        names = self._names(templates)
        self._findings += (row.faults[column] for column in names.values() if column and column in row.faults)
        cells = (
            (name, row.values.get(column) if column else roles.get(folded(name))) for name, column in names.items()
        )
        return {name: cell for name, cell in cells if cell}

    def text(self, template: Template, row: Row, roles: Values = _NO_ROLES) -> Phrase | None:
        return template.filled(self.values((template,), row, roles))

    def count(self, typed: Phrase, most: int, code: str) -> int | None:
        """A whole number, also as `3x`."""
        try:
            return Cell(re.sub(r"(?i)^[x×] ?| ?[x×]$", "", typed.default), typed.place.key or "").count(0, most)
        except BadCell as bad:
            self._findings.append(error(code, bad.message, bad.hint, typed.place))
            return None

    def filled(self, layout: Layout, row: Row, roles: Values) -> Filled:
        values = self.values(layout.templates, row, roles)
        key = layout, tuple((name, cell.default, cell.translations) for name, cell in values.items())
        if key not in self._filled:
            boxes = tuple(self._box(box, values) for box in layout.boxes if box.is_for(values))
            icons = dict(icon for each in boxes for icon in self._icons(each.box.text, values))
            ground = self._colour(layout.ground, values)
            self._filled[key] = Filled(layout.size, boxes, row.place, ground, values, tuple(icons.items()))
        return self._filled[key]

    def _box(self, box: Box, values: Values) -> FilledBox:
        colours = (self._colour(each, values) for each in (box.fill, box.border, box.colour, box.outline))
        fill, border, colour, outline = colours
        repeat = None
        if box.repeat:
            typed = box.repeat.filled(values)
            repeat = (typed and self.count(typed, MOST_REPEATS, "bad-repeat")) or 0
        name = box.picture.filled(values) if box.picture and repeat != 0 else None
        pictures = self._kit.pictures(name, lossless=bool(repeat)) if name else ()
        return FilledBox(box, fill, border, colour, outline, pictures, repeat)

    def _colour(self, template: Template | None, values: Values) -> str | None:
        return self._kit.colour(typed) if template and (typed := template.filled(values)) else None

    def _icons(self, template: Template | None, values: Values) -> Iterable[tuple[str, PictureFile]]:
        typed = template and template.filled(values)
        return (icon for text in typed.texts for icon in self._kit.icons_in(text, typed.place)) if typed else ()

    def _columns_of(self, templates: tuple[Template, ...]) -> dict[str, str | None]:
        """The column for each name in braces, or None for a role. A bundled layout does without what is not there."""
        names: dict[str, str | None] = {}
        for template in templates:
            place = template.phrase.place
            for name in template.columns:
                column = name if name in self._columns else self._by_folded.get(folded(name))
                # A designer's layout means the column, if there is one of that name.
                if folded(name) in self._roles and not (column and place.file):
                    names[name] = None
                elif column:
                    names[name] = column
                elif place.file:
                    message = Message("boxes.no-column", key=place.key, name=quoted(name))
                    known = Message(
                        f"boxes.no-{'column' if self._columns else 'table'}-hint", names=tuple(self._columns)
                    )
                    hint = sentences(suggestion(name, self._columns), known)
                    self._findings.append(error("unknown-column", message, hint, place))
        return names
