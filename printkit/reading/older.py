"""Reads a folder of format 1 as one of format 2. Nothing else in printkit knows how the two differ.

Format 2 only added columns and keys. A folder of format 1 may have such a column for notes of its own, which must
not gain a meaning unasked. So it is hidden from the reader, until an upgrade is asked for.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, BuildError, Finding, Place, error, warning
from printkit.messages import Message, all_of, sentences
from printkit.model.table import Header
from printkit.reading.form import Form
from printkit.tables.columns import Column
from printkit.tables.header import Headings

FORMAT = 2
"""The newest format of a design folder. One that names none has format 1."""

_COLUMNS = ("set", "artist", "year", "text", "effect", "corners", "light", "page", "doubt")
_OF_ALL = ("imprint", "imprint_de", "imprint_en")
_OF_A_BOX = (*_OF_ALL, "cover", "blurb", "blurb_de", "blurb_en")
_OF_LAYOUTS = ("layout", "colours", "icons", "fonts")
_KEYS = (*_OF_A_BOX, *_OF_LAYOUTS, "colour", "emblem", "back", "edition", "sets", "rules", "value_tables", "booklet")
_ADDED = {
    "expansion": (_COLUMNS, _KEYS),
    "goldige-ziffer": (_COLUMNS, _KEYS),
    "deck": ((), (*_OF_A_BOX, "style", "back_fit", "court_fit")),
    "puff": ((), _OF_ALL),
}


class Lacks(NamedTuple):
    """What a folder's format does not have yet. In the newest format, that is nothing."""

    columns: tuple[Column, ...] = ()
    keys: tuple[str, ...] = ()

    @classmethod
    def of(cls, keys: Mapping[str, Any], form: Form) -> "Lacks":
        kind = str(keys.get("kind") or "expansion").strip().casefold()
        columns, later = _ADDED.get(kind, ((), ())) if keys.get("format", 1) == 1 else ((), ())
        return cls(tuple(column for column in form.columns if column.name in columns), later)

    def columns_of(self, form: Form) -> tuple[Column, ...]:
        """Those that are read."""
        return tuple(column for column in form.columns if column not in self.columns)

    def keys_of(self, keys: Mapping[str, Any], findings: list[Finding]) -> dict[str, Any]:
        """Those that are read. The others were errors in that format, and still are."""
        for key in (key for key in keys if key in self.keys):
            message, hint = Message("design.later", key=key), Message("design.later-hint")
            findings.append(error("unknown-key", message, hint, DESIGN_FILE._replace(key=key)))
        return {key: value for key, value in keys.items() if key not in self.keys}

    def hidden(self, header: Header) -> dict[str, int]:
        """The table's columns that an upgrade would bring into use."""
        return Headings(self.columns).header(header.row, header.headings).columns

    def findings(self, header: Header, table: str) -> Iterator[Finding]:
        if hidden := self.hidden(header):
            names = all_of(quoted(header.headings[at]) for at in hidden.values())
            message = Message("design.ignored", count=len(hidden), columns=names)
            hint = Message("design.ignored-hint", count=len(hidden))
            yield warning("ignored-column", message, hint, Place(table, header.row, next(iter(hidden))))

    def refuse(self, cells: Iterable[str], keys: Iterable[str], gained: Iterable[str]) -> None:
        """Raises a BuildError if an edit has written what the format cannot hold. `gained` are headings."""
        cells, gained = set(cells), tuple(gained)
        if any(column.names_in(cells) for column in self.columns) or set(keys) & set(self.keys):
            gains = Message("design.gains", columns=all_of(gained), count=len(gained)) if gained else None
            message, place = sentences(Message("design.needs-upgrade"), gains), DESIGN_FILE._replace(key="format")
            raise BuildError(error("needs-upgrade", message, Message("design.upgrade"), place))
