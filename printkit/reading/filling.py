"""Fills layouts in from the rows of one table: finds the columns, colours, pictures and icons that they name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from printkit.files.folder import folded, is_jpeg
from printkit.files.text import quoted
from printkit.findings import Finding, Place, error, suggestion, warning
from printkit.messages import Message, sentences
from printkit.model.design import Phrase
from printkit.model.layout import Box, Condition, Filled, FilledBox, Layout, Template, Values, in_braces
from printkit.model.picture import PictureFile
from printkit.model.swatch import only_colour
from printkit.model.table import Row
from printkit.pictures.swatch import swatch
from printkit.reading.kit import STAND_IN, Kit
from printkit.tables.cells import BadCell, Cell

MOST_REPEATS = 50
_LETTERS_A_BOX = 300
_NOT_IN_FILE_NAMES = r'[/\\:*?"<>|\n]'
_COMPARISON = re.compile(r"[<>=≤≥≠!]+ *[^<>=≤≥≠! ]")
_TIMES = re.compile(r"(?i)^[x×] ?(?=\d)|(?<=\d) ?[x×]$")
_NO_ROLES: Values = {}


class Filler:
    """Braces name a column, or a role: something that the kind knows of each row, such as its name or colour."""

    def __init__(self, kit: Kit, columns: Sequence[str], roles: Mapping[str, str | None] | None = None) -> None:
        """`roles` has the column of each that is simply a column."""
        self._kit, self._findings, self._columns, self._roles = kit, kit.source.findings, columns, roles or {}
        self._by_folded = {folded(in_braces(name)[1:-1]): name for name in reversed(columns)}
        self._filled: dict[tuple[Layout, object], Filled] = {}
        self.used: set[str] = set()
        self.is_named = False
        """Whether one of the design's own templates has named a column by its heading."""
        self._unknown: set[str] = set()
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
        return self._typed(template, self.values((template,), row, roles))

    def count(self, typed: Phrase, most: int, code: str, advice: Message | None = None) -> int | None:
        """A whole number, also as `3x`."""
        try:
            return Cell(_TIMES.sub("", typed.default), typed.place.key or "").count(0, most)
        except BadCell as bad:
            self._findings.append(error(code, bad.message, sentences(bad.hint, advice), typed.place))
            return None

    def filled(self, layout: Layout, row: Row, roles: Values) -> Filled:
        values = self.values(layout.templates, row, roles)
        key = layout, tuple((name, cell.default, cell.translations) for name, cell in values.items())
        if key not in self._filled:
            self._kit.spend(len(layout.boxes), row.place)
            boxes = tuple(self._box(box, values) for box in layout.boxes if box.is_for(values))
            icons = dict(icon for each in boxes for icon in self._icons(each.box, values))
            ground = self._colour(layout.ground, values)
            self._filled[key] = Filled(
                layout.size, boxes, row.place, swatch, ground, values, tuple(icons.items()), layout.name
            )
        return self._filled[key]

    def unmet(
        self, conditions: Iterable[Condition], rows: Sequence[Row]
    ) -> Iterator[tuple[Message, Message | None, Place]]:
        """Each text that is asked for and stands in no row, with a guess if one is very like it, and its place.

        One that is meant as a comparison is an error at once.
        """
        there: dict[str, dict[str, str]] = {}
        for subject, texts in conditions:
            for column in filter(None, self._names((subject,)).values() if texts else ()):
                cells = (text for row in rows if column in row.values for text in row.values[column].texts)
                known = there[column] = there.get(column) or {text.casefold(): text for text in ("", *cells)}
                for text in (text for text in texts or () if text.casefold() not in known):
                    if _COMPARISON.match(text):
                        message, hint = Message("boxes.formula", text=quoted(text)), Message("boxes.formula-hint")
                        self._findings.append(error("bad-value", message, hint, subject.phrase.place))
                        continue
                    message = Message("custom.no-such-row", column=quoted(column), text=quoted(text))
                    # Level 3 is no slip for Level 2.
                    near = [] if re.search(r"\d", text) else get_close_matches(text.casefold(), known, 1, 0.7)
                    guess = Message("common.did-you-mean", guess=known[near[0]]) if near else None
                    yield message, guess, subject.phrase.place

    def warn_of_slips(self, rows: Sequence[Row]) -> None:
        """In the layouts that were filled. One may well ask for a text that no row has yet."""
        boxes = [box for layout in dict.fromkeys(key[0] for key in self._filled) for box in layout.boxes]
        for words in (box.text.phrase for box in boxes if box.text and box.text.phrase.place.file):
            if words.default in self._columns and words.default not in self.used:
                message = Message("boxes.no-braces", key=words.place.key, name=quoted(words.default))
                hint = Message("boxes.no-braces-hint", braces=in_braces(words.default))
                self._findings.append(warning("no-braces", message, hint, words.place))
        for message, guess, place in self.unmet((each for box in boxes for each in box.conditions), rows):
            if guess and place.file:
                self._findings.append(warning("unmet-condition", message, guess, place))

    def _box(self, box: Box, values: Values) -> FilledBox:
        fill, border = self._colour(box.fill, values), self._colour(box.border, values)
        colour, outline = self._colour(box.colour, values), self._colour(box.outline, values)
        repeat = None
        if box.repeat:
            typed = self._typed(box.repeat, values)
            repeat = (typed and self.count(typed, MOST_REPEATS, "bad-repeat")) or 0
            self._kit.spend(repeat, box.place)
        name = self._file_name(box.picture, values) if box.picture and repeat != 0 else None
        lossless = bool(repeat or (name and box.lossless and not is_jpeg(name.default)))
        pictures = self._kit.pictures(name, lossless, box) if name else ()
        if colour and box.colour and not (box.text or box.show):
            place = box.colour.phrase.place
            pictures = tuple((code, self._tinted(picture, colour, place)) for code, picture in pictures)
        fill = STAND_IN if name and not (pictures or box.optional) else fill
        return FilledBox(box, fill, border, colour, outline, pictures, repeat)

    def _tinted(self, picture: PictureFile, colour: str, place: Place) -> PictureFile:
        if only_colour(swatch(picture), detailed=True):
            return replace(picture, tint=colour)
        message = Message("boxes.no-tint", name=picture.name)
        self._findings.append(warning("colour-unused", message, Message("boxes.no-tint-hint"), place))
        return picture

    def _typed(self, template: Template | None, values: Values) -> Phrase | None:
        if typed := template.filled(values) if template else None:
            self._kit.spend(max(map(len, typed.texts)) // _LETTERS_A_BOX, typed.place)
        return typed

    def _file_name(self, template: Template, values: Values) -> Phrase | None:
        """A file cannot be called "Fire/Ice" or "Who?", so such signs may be left out of its name, or be _ or -."""
        lacks = self._kit.lacks
        if (typed := self._typed(template, values)) and all(map(lacks, typed.texts)):
            for sign in ("", "_", "-", " ", " - "):
                cells = {n: replace(c, default=re.sub(_NOT_IN_FILE_NAMES, sign, c.default)) for n, c in values.items()}
                if (other := template.filled(cells)) and not lacks(other.default):
                    return other
        return typed

    def _colour(self, template: Template | None, values: Values) -> str | None:
        return self._kit.colour(typed) or STAND_IN if (typed := self._typed(template, values)) else None

    def _icons(self, box: Box, values: Values) -> Iterable[tuple[str, PictureFile]]:
        if box.text and (typed := self._typed(box.text, values) or box.text.phrase) and box.icons:
            for text in typed.texts:
                yield from self._kit.icons_in(text, typed.place, [box.text.phrase, *box.text.cells(values)])

    def _columns_of(self, templates: tuple[Template, ...]) -> dict[str, str | None]:
        """The column for each name in braces, or None for a role. A bundled layout does without what is not there."""
        names: dict[str, str | None] = {}
        for template in templates:
            place = template.phrase.place
            for name in template.columns:
                column = name if name in self._columns else self._by_folded.get(folded(name))
                # A designer's layout means the column, if there is one of that name.
                if folded(name) in self._roles and not (column and place.file):
                    names[name] = self._roles[folded(name)]
                elif column:
                    names[name] = column
                    self.is_named = True
                elif place.file and name not in self._unknown:
                    self._unknown.add(name)
                    self._findings.append(_unknown_column(name, self._columns, place))
        self.used.update(filter(None, names.values()))
        return names


def _unknown_column(name: str, columns: Sequence[str], place: Place) -> Finding:
    known = Message("boxes.no-column-hint", names=tuple(columns)) if columns else Message("boxes.no-table-hint")
    message = Message("boxes.no-column", key=place.key, name=quoted(name))
    return error("unknown-column", message, sentences(suggestion(name, columns), known), place)
