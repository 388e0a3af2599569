"""Finds the picture table's header, and what each of its columns holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice

from printkit.files.cells import as_shown
from printkit.files.delimited import Row
from printkit.files.text import shown
from printkit.findings import Finding, Place, error, warning
from printkit.rules.ziffer import VALUES
from printkit.words import languages

COUNTS = tuple(card.value for card in VALUES)
_HEADINGS = {
    "picture": ("picture", "bild", "file", "image", "datei", "filename", "dateiname", "bilddatei"),
    "title": ("title", "titel", "name"),
    "price": ("price", "preis", "wert"),
    "numeral": ("numeral", "ziffer", "points", "punkte", "goldigeziffer", "goldennumeral"),
    "motif": ("motif", "motiv"),
}
_VAGUE = {"name", "wert", "points", "punkte"}
"""Headings that may mean something else where the table has a clearer one."""
_NEEDED = ("picture", "title", "price", "numeral")
_ROWS_TO_SEARCH = 200
_MOST_COLUMNS = 16_384


@dataclass(frozen=True)
class Header:
    row: int
    headings: tuple[str, ...]
    found: Mapping[str, list[int]]
    """For each field, the columns that are headed so, with the clearest first."""

    @property
    def columns(self) -> dict[str, int]:
        return {field: columns[0] for field, columns in self.found.items()}

    @property
    def missing(self) -> list[str]:
        there = {field.partition("_")[0] for field in self.found}
        if there.issuperset(COUNTS):
            there.add("price")
        return [field for field in _NEEDED if field not in there]

    def findings(self, table: str) -> Iterator[Finding]:
        place = Place(table, self.row)
        for field in self.missing:
            yield self._lacking(field, place)
        for field, columns in self.found.items():
            if len(columns) > 1:
                yield self._doubled(field, columns, place)
        if not self.missing:
            yield from self._mistyped(place)

    def _lacking(self, field: str, place: Place) -> Finding:
        counts = [count for count in COUNTS if count not in self.found]
        if field == "price" and len(counts) < len(COUNTS):
            message = f"The price has a column for each value, but none headed {' or '.join(counts)}."
            return error("missing-column", message, f"Give it four columns, headed {', '.join(COUNTS)}.", place)
        guess = self._resembling(_HEADINGS[field], 0.6)
        hint = f"If {shown(guess)} is that column, head it `{field}`." if guess else f"Add a column headed `{field}`."
        return error("missing-column", f"The table has no column `{field}`.", hint, place)

    def _doubled(self, field: str, columns: list[int], place: Place) -> Finding:
        first, second = (self.headings[column] for column in columns[:2])
        message = f"The columns {shown(first)} and {shown(second)} both stand for `{field}`."
        if _key(second) in _VAGUE and _key(first) not in _VAGUE:
            return warning("unused-column", f"{message} Only the first is read.", "Rename the other one.", place)
        languages_hint = " Titles in two languages are headed title_de and title_en." * (field == "title")
        return error("ambiguous-column", message, f"Rename or delete one of them.{languages_hint}", place)

    def _mistyped(self, place: Place) -> Iterator[Finding]:
        """An optional column under a wrong heading would be left out without a word."""
        for field in ("motif", *(f"title_{language}" for language in languages())):
            if field not in self.found and (guess := self._resembling((field.replace("_", ""),), 0.8)):
                message = f"The column {shown(guess)} is not read."
                yield warning("unused-column", message, f"If it should be, head it `{field}`.", place)

    def _resembling(self, keys: tuple[str, ...], cutoff: float) -> str | None:
        spare = {_key(heading): heading for heading in self.headings if heading and _key(heading) not in _fields()}
        if not spare:
            return None
        from difflib import get_close_matches

        return next((spare[match] for key in keys for match in get_close_matches(key, spare, 1, cutoff)), None)


def find_header(rows: Iterator[Row]) -> Header | None:
    """The first row that names all columns, else the one that names most. `rows` goes on after a whole header."""
    best = None
    for number, cells in islice(rows, _ROWS_TO_SEARCH):
        header = header_of(number, cells)
        if not header.missing:
            return header
        if len(header.missing) < len(best.missing if best else _NEEDED):
            best = header
    return best


def header_of(number: int, cells: list[object]) -> Header:
    headings = tuple("" if cell == "" else as_shown(cell) for cell in cells[:_MOST_COLUMNS])
    keys = {column: _key(heading) for column, heading in enumerate(headings) if heading}
    found: dict[str, list[int]] = {}
    for column in sorted(keys, key=lambda column: keys[column] in _VAGUE):
        if field := _fields().get(keys[column]):
            found.setdefault(field, []).append(column)
    return Header(number, headings, found)


def _key(heading: str) -> str:
    """`Title (DE)` and `title_de` are one heading."""
    return re.sub(r"[\W_]", "", re.sub(r"[.,]0+$", "", heading[:80].casefold()))


@cache
def _fields() -> dict[str, str]:
    fields = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
    fields |= {heading + code: f"title_{code}" for heading in _HEADINGS["title"] for code in languages()}
    fields |= {heading + "".join(COUNTS): "price" for heading in _HEADINGS["price"]}
    return fields | {count + ending: count for count in COUNTS for ending in ("", "s", "er")}
