"""One row of the picture table as a card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import TypeVar

from printkit.files.cells import BadCell, as_shown, count_of, is_empty, price_of, text_of, title_of
from printkit.files.folder import PICTURE_SUFFIXES
from printkit.files.keys import phrase_of
from printkit.files.text import printable, shown
from printkit.findings import Finding, Place, error, warning
from printkit.games.ziffer.columns import COUNTS, Header, header_of
from printkit.games.ziffer.model import PictureRow
from printkit.model.design import Phrase
from printkit.rules.ziffer import Price

Value = TypeVar("Value")
Cells = Mapping[str, object]

_TOTAL = re.compile(r"(grand )?total|sum|summe|gesamt\w*", re.IGNORECASE)


class RowReader:
    def __init__(self, table: str, header: Header, delimiter: str | None, findings: list[Finding]) -> None:
        self._table, self._header, self._delimiter, self._findings = table, header, delimiter, findings
        self._columns = header.columns

    def read(self, number: int, row: list[object]) -> PictureRow | None:
        """None for a row that is no card: a note, a total, or the header once more."""
        place = Place(self._table, number)
        row = self._with_price_joined(row)
        cells = {field: row[at] for field, at in self._columns.items() if at < len(row) and not is_empty(row[at])}
        if not cells or header_of(number, row).found == self._header.found:
            return None
        if note := _as_note(cells):
            message = f"This row is taken for a note, and makes no card: {shown(note)}."
            self._findings.append(warning("row-left-out", message, "Fill in its other cells, or delete it.", place))
            return None
        if self._overflows(row):
            message = f"The row has {len(row)} cells, and the header has {len(self._header.headings)}."
            hint = f'Put "quotes" around a cell that has “{self._delimiter}” in it, or give each column a heading.'
            self._findings.append(error("too-many-cells", message, hint, place))
            return PictureRow(place, "", None, None, None, None)
        return PictureRow(
            place,
            self._cell(_file_name, cells.get("picture", ""), "picture", place) or "",
            None,
            self._title(cells, place),
            self._price(cells, place),
            self._cell(count_of, cells.get("numeral", ""), "numeral", place),
            as_shown(cells["motif"]) if "motif" in cells else None,
        )

    def _with_price_joined(self, row: list[object]) -> list[object]:
        """A price typed as 1,2,2,0 between commas makes exactly three cells too many."""
        at = self._columns.get("price")
        if self._delimiter is None or at is None or len(row) != len(self._header.headings) + 3:
            return row
        counts = [str(cell).strip() for cell in row[at : at + 4]]
        return [*row[:at], "-".join(counts), *row[at + 4 :]] if all(map(str.isdigit, counts)) else row

    def _overflows(self, row: list[object]) -> bool:
        """Whether a delimiter inside a cell has pushed the others along."""
        width = len(self._header.headings)
        if self._delimiter is None or len(row) <= width:
            return False
        spaced = [str(cell).startswith(" ") for cell in row[1:] if not is_empty(cell)]
        return not all(map(is_empty, row[width:])) or (any(spaced) and not all(spaced))

    def _cell(self, reader: Callable[[object], Value], cell: object, name: str, place: Place) -> Value | None:
        try:
            return reader(cell)
        except BadCell as bad:
            code = "bad-price" if name.startswith("price") else f"bad-{name}"
            self._findings.append(error(code, f"The {name} {bad.problem}", bad.hint, place))
            return None

    def _title(self, cells: Cells, place: Place) -> Phrase | None:
        texts = {}
        for field in sorted(field for field in cells if field.startswith("title")):
            text = self._cell(title_of, cells[field], "title", place)
            if text is None or (text := printable(text, "The title", place, self._findings)) is None:
                return None
            texts[field.partition("_")[2]] = text
        title = phrase_of(texts.pop("", None), list(texts.items()))
        if title is None:
            self._findings.append(error("bad-title", "The title is empty.", "Give the picture a name.", place))
        return title and replace(title, place=place)

    def _price(self, cells: Cells, place: Place) -> Price | None:
        if not (all(count in self._columns for count in COUNTS) and any(count in cells for count in COUNTS)):
            return self._cell(price_of, cells.get("price", ""), "price", place)
        counts = [self._cell(count_of, cells.get(count, 0), f"price's count of {count}s", place) for count in COUNTS]
        if None in counts:
            return None
        price = Price(*(count or 0 for count in counts))
        # Beside the four columns, `Wert` may well be their sum.
        if "price" not in cells or as_shown(cells["price"]) == str(price.face_value):
            return price
        whole = self._cell(price_of, cells["price"], "price", place)
        if whole is not None and whole != price:
            message = f"The price is {whole} in one column, and {price} in the columns {', '.join(COUNTS)}."
            self._findings.append(error("bad-price", message, "Keep one of the two.", place))
        return price if whole == price else None


def _file_name(cell: object) -> str:
    if name := text_of(cell):
        return name
    raise BadCell("is not named.", "Write the name of its file, such as apple.jpg.")


def _as_note(cells: Cells) -> str | None:
    """The text of a row with a lone remark or a total in it."""
    texts = [as_shown(cell) for cell in cells.values()]
    if PurePosixPath(as_shown(cells.get("picture", ""))).suffix.lower() in PICTURE_SUFFIXES:
        return None
    total = not {"picture", "title"} <= cells.keys() and _TOTAL.fullmatch(texts[0].rstrip(":"))
    return " ".join(texts) if len(texts) == 1 or total else None
