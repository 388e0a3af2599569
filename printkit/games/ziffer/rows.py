"""One row of the picture table as a card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TypeVar

from printkit.files.cells import BadCell, Cell, as_shown, is_empty, unformatted
from printkit.files.delimited import Row
from printkit.files.folder import PICTURE_SUFFIXES
from printkit.files.keys import phrase_of
from printkit.files.table import Grid, Header, headings_in
from printkit.files.text import printable, quoted
from printkit.findings import Finding, Place, error, warning
from printkit.games.ziffer.cells import (
    corners_of,
    count_of,
    effect_of,
    file_name_of,
    light_of,
    page_of,
    price_of,
    year_of,
)
from printkit.games.ziffer.columns import COUNTS, header_of, is_of_format_2
from printkit.games.ziffer.model import PictureRow
from printkit.messages import Message, all_of
from printkit.model.design import Phrase
from printkit.rules.ziffer import Price

Value = TypeVar("Value")

_TOTAL = re.compile(r"(grand )?total|sum|summe|gesamt\w*", re.IGNORECASE)


def read_row(row: Row, grid: Grid, table: str, format: int, findings: list[Finding]) -> PictureRow | None:
    """None for a row that is no card: a note, a total, or the header once more. Its picture is not looked for."""
    place, header = Place(table, row[0]), grid.header
    line = _with_price_joined(row[1], grid)
    values = {field: line[at] for field, at in header.columns.items() if at < len(line) and not is_empty(line[at])}
    # A set's name may be filled in ahead of its pictures.
    if values.keys() <= {"set"} or header_of(row[0], headings_in(line), format).found == header.found:
        return None
    if note := _as_note(values):
        message = Message("ziffer_table.note", text=quoted(note))
        findings.append(warning("row-left-out", message, Message("ziffer_table.note-hint"), place))
        return None
    cells = _RowCells(values, header, place, findings)
    if _overflows(line, grid):
        message = Message("ziffer_table.overflow", cells=len(line), headings=len(header.headings))
        hint = Message("ziffer_table.overflow-hint", delimiter=quoted(grid.delimiter))
        findings.append(error("too-many-cells", message, hint, place))
        return PictureRow(place, "", None, None, None, None, set=cells.shown("set"), cells=cells.typed)
    return PictureRow(
        place,
        cells.needed(file_name_of, "picture") or "",
        None,
        cells.title(),
        cells.price(),
        cells.needed(count_of, "numeral"),
        cells.shown("motif") or None,
        set=" ".join((cells.words("set") or "").split()),
        artist=cells.phrase("artist"),
        year=cells.phrase("year"),
        text=cells.phrase("text"),
        effect=cells.optional(effect_of, "effect"),
        corners=cells.optional(corners_of, "corners"),
        light=cells.optional(light_of, "light"),
        page=cells.optional(page_of, "page"),
        cells=cells.typed,
    )


@dataclass(frozen=True)
class _RowCells:
    """The cells of a row that are not empty. Each method gives None for a faulty one, and notes the fault."""

    values: Mapping[str, object]
    header: Header
    place: Place
    findings: list[Finding]

    @property
    def typed(self) -> tuple[tuple[str, str], ...]:
        return tuple((field, self.shown(field)) for field in self.values)

    def shown(self, field: str) -> str:
        return as_shown(self.values.get(field, ""))

    def needed(self, reader: Callable[[Cell], Value], field: str) -> Value | None:
        column = self.header.columns.get(field)
        try:
            return reader(Cell(self.values.get(field, ""), field if column is None else self.header.headings[column]))
        except BadCell as bad:
            name = "price" if field in COUNTS else field.partition("_")[0]
            self.findings.append(error(f"bad-{name}", bad.message, bad.hint, self._at(field)))
            return None

    def optional(self, reader: Callable[[Cell], Value], field: str) -> Value | None:
        return self.needed(reader, field) if field in self.values else None

    def words(self, field: str) -> str | None:
        text = self.optional(year_of if field == "year" else Cell.words, field)
        return text and printable(text, self._at(field), self.findings)

    def phrase(self, name: str) -> Phrase | None:
        """From the column of that name, and those that give it in one language."""
        fields = self._fields_of(name)
        texts = {field.partition("_")[2]: text for field in fields if (text := self.words(field))}
        if len(texts) < len(fields):
            return None
        return phrase_of(texts.pop("", None), list(texts.items()), self._at(name))

    def title(self) -> Phrase | None:
        if not self._fields_of("title"):
            message, hint = Message("ziffer_table.no-title"), Message("ziffer_table.no-title-hint")
            self.findings.append(error("bad-title", message, hint, self._at("title")))
        return self.phrase("title")

    def price(self) -> Price | None:
        if not (all(count in self.header.found for count in COUNTS) and any(count in self.values for count in COUNTS)):
            return self.needed(price_of, "price")
        counts = [self.needed(count_of, count) if count in self.values else 0 for count in COUNTS]
        if None in counts:
            return None
        price = Price(*(count or 0 for count in counts))
        # Beside the four columns, `Wert` may well be their sum.
        if as_shown(unformatted(self.values.get("price", ""))) in ("", str(price.face_value)):
            return price
        whole = self.needed(price_of, "price")
        if whole is not None and whole != price:
            message = Message("ziffer_table.two-prices", whole=str(whole), counted=str(price), columns=all_of(COUNTS))
            self.findings.append(error("bad-price", message, Message("keys.hint.keep-one"), self._at("price")))
        return price if whole == price else None

    def _fields_of(self, name: str) -> list[str]:
        return sorted(field for field in self.values if field.partition("_")[0] == name)

    def _at(self, field: str) -> Place:
        return self.place._replace(key="price" if field in COUNTS else field)


def _with_price_joined(line: list[object], grid: Grid) -> list[object]:
    """A price typed as 1,2,2,0 between commas makes exactly three cells too many."""
    at = grid.header.columns.get("price")
    if grid.delimiter is None or at is None or len(line) != len(grid.header.headings) + 3:
        return line
    counts = [str(cell).strip() for cell in line[at : at + 4]]
    return [*line[:at], "-".join(counts), *line[at + 4 :]] if all(map(str.isdigit, counts)) else line


def _overflows(line: list[object], grid: Grid) -> bool:
    """Whether a delimiter inside a cell has pushed the others along."""
    width = len(grid.header.headings)
    if grid.delimiter is None or len(line) <= width:
        return False
    spaced = [str(cell).startswith(" ") for cell in line[1:] if not is_empty(cell)]
    return not all(map(is_empty, line[width:])) or (any(spaced) and not all(spaced))


def _as_note(values: Mapping[str, object]) -> str | None:
    """The text of a row with a lone remark or a total in it."""
    if PurePosixPath(as_shown(values.get("picture", ""))).suffix.lower() in PICTURE_SUFFIXES:
        return None
    texts = [as_shown(value) for field, value in values.items() if not is_of_format_2(field)]
    is_total = texts and not {"picture", "title"} <= values.keys() and _TOTAL.fullmatch(texts[0].rstrip(":"))
    return " ".join(map(as_shown, values.values())) if len(texts) <= 1 or is_total else None
