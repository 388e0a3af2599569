"""Which column each heading stands for, and what is wrong with a row of them."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from printkit.files.text import quoted
from printkit.findings import Finding, Place, error, warning
from printkit.messages import Message, all_of, one_of, sentences
from printkit.model.table import Header
from printkit.tables.columns import Column
from printkit.words import Words, languages


class Headings:
    """All that the columns of a kind may be headed."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = {column.name: column for column in columns}
        self._vague = {heading for column in columns for heading in column.vague}
        self._names: dict[str, str] = {}
        for column in columns:
            for heading in (_key(column.name), *column.headings, *column.vague):
                self._names |= dict.fromkeys((heading, heading + "".join(column.parts)), column.name)
                if column.translated:
                    self._names |= {heading + code: f"{column.name}_{code}" for code in languages()}
            self._names |= {part + ending: part for part in column.parts for ending in ("", "s", "er")}

    def header(self, row: int, headings: tuple[str, ...]) -> Header:
        keys = {at: _key(heading) for at, heading in enumerate(headings) if heading}
        found: dict[str, list[int]] = {}
        for at in sorted(keys, key=lambda at: keys[at] in self._vague):
            if name := self._names.get(keys[at]):
                found.setdefault(name, []).append(at)
        missing = (
            name
            for name, column in self._columns.items()
            if column.needed and not column.names_in(found) and not (column.parts and found.keys() >= {*column.parts})
        )
        return Header(row, headings, found, tuple(missing))

    def findings(self, header: Header, table: str) -> Iterator[Finding]:
        for name in header.missing:
            yield self._lacking(header, self._columns[name], Place(table, header.row, name))
        for name, columns in header.found.items():
            if len(columns) > 1:
                yield self._doubled(header, name, Place(table, header.row, name))
        if not header.missing:
            yield from self._mistyped(header, table)

    def _lacking(self, header: Header, column: Column, place: Place) -> Finding:
        parts = [part for part in column.parts if part not in header.found]
        heading = heading_of(column.name)
        if len(parts) < len(column.parts):
            message = Message("table.no-part", heading=heading, parts=one_of(parts))
            return error("missing-column", message, Message("table.no-part-hint", parts=all_of(column.parts)), place)
        if guess := self._resembling(header, column.name, 0.6):
            hint = Message("table.no-column-guess", guess=quoted(guess), heading=heading)
        else:
            hint = Message("table.no-column-hint", heading=heading)
        return error("missing-column", Message("table.no-column", heading=heading), hint, place)

    def _doubled(self, header: Header, name: str, place: Place) -> Finding:
        first, second = (header.headings[at] for at in header.found[name][:2])
        message = Message("table.doubled", first=quoted(first), second=quoted(second), heading=heading_of(name))
        if _key(second) in self._vague and _key(first) not in self._vague:
            message = sentences(message, Message("table.doubled-first"))
            return warning("unused-column", message, Message("table.doubled-rename"), place)
        translated = name in self._columns and self._columns[name].translated
        in_languages = Message("table.doubled-languages", heading=heading_of(name)) if translated else None
        return error("ambiguous-column", message, sentences(Message("table.doubled-hint"), in_languages), place)

    def _mistyped(self, header: Header, table: str) -> Iterator[Finding]:
        """An optional column under a wrong heading would be left out without a word."""
        optional = [name for name, column in self._columns.items() if not column.needed]
        optional += [f"{c.name}_{code}" for c in self._columns.values() if c.translated for code in languages()]
        named = set()
        for name in optional:
            if name not in header.found and (guess := self._resembling(header, name, 0.8)) and guess not in named:
                named.add(guess)
                message, hint = (
                    Message("table.unread", column=quoted(guess)),
                    Message("table.unread-hint", heading=heading_of(name)),
                )
                yield warning("unused-column", message, hint, Place(table, header.row, name))

    def _resembling(self, header: Header, name: str, cutoff: float) -> str | None:
        spare = {_key(heading): heading for heading in header.headings if heading and _key(heading) not in self._names}
        keys = [_key(name), *(self._columns[name].headings if name in self._columns else ())]
        return next((spare[match] for key in keys for match in get_close_matches(key, spare, 1, cutoff)), None)


def heading_of(name: str) -> Message | str:
    """As a user of the message's language would head the column."""
    return Message(f"table.heading.{name}") if name in Words("en").entry("table.heading") else name


def _key(heading: str) -> str:
    """`Title (DE)` and `title_de` are one heading."""
    return re.sub(r"[\W_]", "", re.sub(r"[.,]0+$", "", heading[:80].casefold()))
