"""A column, as a kind declares it: how it is headed, read and written."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from printkit.files.keys import phrase_of
from printkit.files.text import printable
from printkit.findings import NOWHERE, Finding, Place, error
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.field import Field
from printkit.model.table import Cells
from printkit.tables.cells import BadCell, Cell
from printkit.words import Words

Value = TypeVar("Value")


@dataclass(frozen=True)
class RowCells:
    """The cells of a row that are not empty, while they are read."""

    values: Mapping[str, object]
    headings: Mapping[str, str] = field(default_factory=dict)
    place: Place = NOWHERE
    findings: list[Finding] = field(default_factory=list)

    def read(self, name: str, reader: Callable[[Cell], Value], column: str) -> Value | None:
        """None for a faulty cell, whose fault is noted as one of that column."""
        try:
            return reader(Cell(self.values.get(name, ""), self.headings.get(name, name)))
        except BadCell as bad:
            self.fault(column, bad.message, bad.hint, name if name.startswith(column) else column)
            return None

    def fault(self, column: str, message: Message, hint: Message, key: str = "") -> None:
        self.findings.append(error(f"bad-{column}", message, hint, self.place._replace(key=key or column)))


@dataclass(frozen=True, kw_only=True)
class Column(Field):
    """A text is read as a `Phrase`, and a number as an int."""

    headings: tuple[str, ...] = ()
    """What else it may be headed, in small letters and without spaces."""
    vague: tuple[str, ...] = ()
    """Headings that may mean something else, where the table has a clearer one."""
    needed: bool = False
    of_picture: bool = False
    """It tells of the row's picture, and goes with it. Any other column belongs to the row's place."""
    read: Callable[[Cell], Any] | None = None
    """Raises BadCell for a cell that holds something else."""
    spell: Callable[[Any, Words], str] = lambda value, words: str(value)
    """A value as it is written in a table of that language."""
    parts: tuple[str, ...] = ()
    """The headings of columns that together may stand in its place."""

    def names_in(self, cells: Collection[str]) -> list[str]:
        """Its own cells among these, in any language."""
        endings = (name[len(self.name) :] for name in cells if name.startswith(self.name))
        return sorted(self.name + ending for ending in endings if not ending or re.fullmatch("_[a-z]{2,3}", ending))

    def value_in(self, row: RowCells) -> Any:
        names = self.names_in(row.values)
        if not names and not self.needed:
            return None
        if self.control == "number":
            return row.read(self.name, lambda cell: cell.count(self.least, self.most), self.name)
        if self.control not in ("text", "lines"):
            return row.read(self.name, self.read or Cell.filled, self.name)
        texts = {}
        for name in names or [self.name]:
            text = row.read(name, self.read or (Cell.words if names else Cell.filled), self.name)
            if not (text := text and printable(text, row.place._replace(key=name), row.findings)):
                continue
            texts[name[len(self.name) + 1 :]] = text
        if len(texts) < len(names):
            return None
        return phrase_of(texts.pop("", None), list(texts.items()), row.place._replace(key=self.name))

    def text_in(self, cells: Cells, language: str) -> str:
        """What a form shows to a reader of that language. A faulty cell is shown as it was typed."""
        value = self.value_in(RowCells(cells))
        if value is None:
            return cells.get(f"{self.name}_{language}") or cells.get(self.name, "")
        return value(language) if isinstance(value, Phrase) else self.spell(value, Words("en"))

    def cells_for(self, text: str, cells: Cells, headed: Collection[str], language: str, words: Words) -> Cells:
        """The cells to write, so that a reader of that language gets this text. `words` are those of the table."""
        value = self.value_in(RowCells({self.name: text})) if text else None
        if value is not None and not isinstance(value, Phrase):
            text = self.spell(value, words)
        own, there = f"{self.name}_{language}", self.names_in(headed)
        if not text:
            return dict.fromkeys(self.names_in(cells), "")
        is_translated = own in cells or (own in there and bool(self.names_in(cells)) and self.name not in cells)
        return {own if is_translated or (there and self.name not in there) else self.name: text}
