"""The picture table while it is edited: cards and their fields, where the file has rows and columns."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from printkit.editing import Edit
from printkit.editing.delimited_table import DelimitedTable
from printkit.editing.table import CellValue, EditableTable
from printkit.editing.text_file import typed_text
from printkit.editing.workbook_table import WorkbookTable
from printkit.tables.cells import FORMULA_SIGNS, is_empty
from printkit.files.folder import folded
from printkit.files.table import table_in
from printkit.findings import BuildError, Finding, Place, error
from printkit.games.ziffer.columns import COUNTS, header_findings, is_of_format_2
from printkit.games.ziffer.rows import read_row
from printkit.games.ziffer.table import MOST_PICTURES, locate_table
from printkit.messages import Message, all_of, sentences
from printkit.rules.ziffer import Price
from printkit.words import Words, languages


@dataclass(eq=False)
class TableCard:
    """A row that is a card. It follows its row when others are put in or taken out."""

    row: int
    cells: dict[str, str] = field(default_factory=dict)
    """Those that are not empty, by their column's English name."""
    price: Price | None = None
    numeral: int | None = None

    @property
    def file(self) -> str:
        return self.cells.get("picture", "")

    @property
    def set(self) -> str:
        return self.cells.get("set", "")

    def texts(self, name: str) -> dict[str, str]:
        """A field's cells in all languages."""
        return {column: text for column, text in self.cells.items() if column.partition("_")[0] == name}


class CardTable:
    """The file is opened for writing at the first change, so a table that is read-only can still be looked at."""

    def __init__(self, edit: Edit, format: int) -> None:
        self._edit, self._format = edit, format
        self.name = table_in(edit.files).name
        self._data = edit.read(self.name) or b""
        self._grid = grid = locate_table(self.name, self._data, format)
        self.header = grid.header
        self.columns = dict(grid.header.columns)
        findings: list[Finding] = [f for f in header_findings(grid.header, self.name, format) if f.level == "error"]
        if findings:
            raise BuildError(*findings)
        self.cards: list[TableCard] = []
        self._split_prices: list[TableCard] = []
        self._filled_columns: set[int] = set()
        for number, cells in islice(grid.body, 2 * MOST_PICTURES):
            self._filled_columns.update(at for at, cell in enumerate(cells) if not is_empty(cell))
            if row := read_row((number, cells), grid, self.name, format, findings):
                self.cards.append(
                    TableCard(number, {name: _unguarded(text) for name, text in row.cells}, row.price, row.numeral)
                )
                if grid.delimiter and row.price and _is_split(row.price, cells, self.columns.get("price")):
                    self._split_prices.append(self.cards[-1])
        self._overflowing = {finding.place.row: finding for finding in findings if finding.code == "too-many-cells"}
        self._changed = False

    @cached_property
    def editable(self) -> EditableTable:
        """Raises a BuildError if the table cannot be changed without loss."""
        if self._grid.delimiter:
            return DelimitedTable(self._data, self._grid.delimiter, Place(self.name))
        return WorkbookTable(self._data, self._grid.sheet or "", self.header.row, Place(self.name))

    @cached_property
    def words(self) -> Words:
        """The language of the headings, which new headings and words in cells follow."""
        headings = set(map(folded, self.header.headings))
        catalogues = [Words(language) for language in sorted(languages(), key=lambda language: language != "en")]
        return max(catalogues, key=lambda w: len(headings & set(map(folded, w.entry("ziffer_table.heading").values()))))

    def ids(self) -> dict[TableCard, str]:
        """A card is known by its painting. Only where two rows show the same one does the title count too."""
        paintings = {
            card: tuple(folded(card.cells.get(c, "")) for c in ("picture", "page", "corners")) for card in self.cards
        }
        uses, seen = Counter(paintings.values()), Counter[tuple[str, ...]]()
        ids = {}
        for card, marks in paintings.items():
            if uses[marks] > 1:
                marks += tuple(card.texts("title").values())
            seen[marks] += 1
            ids[card] = hashlib.sha256(ascii((marks, seen[marks])).encode()).hexdigest()[:12]
        return ids

    def card(self, id: str) -> TableCard:
        for card, its_id in self.ids().items():
            if its_id == id:
                return card
        message = Message("new.edit.no-such-card")
        raise BuildError(error("no-such-card", message, Message("editing.look-again"), Place(self.name)))

    def sets(self) -> dict[str, list[TableCard]]:
        """By each set's name as it is first spelt."""
        names = {folded(card.set): card.set for card in reversed(self.cards)}
        sets: dict[str, list[TableCard]] = {}
        for card in self.cards:
            sets.setdefault(names[folded(card.set)], []).append(card)
        return sets

    def set_cell(self, card: TableCard, column: str, value: CellValue) -> None:
        """A column that is missing is added."""
        if isinstance(value, str):
            value = typed_text(value, Place(self.name, card.row, column)) or None
        if card.cells.get(column) == (None if value is None else str(value)):
            return
        if card.row in self._overflowing:
            raise BuildError(self._overflowing[card.row])
        at = self.columns[column] if column in self.columns else self._add_column(column)
        self._join_prices([card])
        self._changing().set_cell(card.row, at, value)
        card.cells.pop(column, None)
        if value is not None:
            card.cells[column] = str(value)
        if column == "numeral":
            card.numeral = int(value) if value is not None and str(value).isdecimal() else None

    def set_text(self, card: TableCard, name: str, value: CellValue, language: str | None) -> None:
        """In the column that a reader of that language gets to see."""
        own = f"{name}_{language}"
        if value in (None, ""):
            column = own if own in card.cells else name
        elif own in self.columns and (name not in self.columns or card.texts(name)):
            column = own
        else:
            translated = [column for column in self.columns if column.startswith(f"{name}_")]
            column = name if name in self.columns or not translated else own if language else translated[0]
        self.set_cell(card, column, value)

    def set_price(self, card: TableCard, price: Price) -> None:
        """In one column or in four, as the row or else the table has it."""
        if price == card.price:
            return
        whole = card.cells.get("price")
        in_four = self.columns.keys() >= set(COUNTS) and (not whole or bool(card.cells.keys() & set(COUNTS)))
        for column, count in zip(COUNTS, price.counts, strict=True) if in_four else ():
            self.set_cell(card, column, count if count or column in card.cells else None)
        if whole or not in_four:
            # Beside the four columns, a plain number is their sum.
            self.set_cell(card, "price", price.face_value if in_four and whole and whole.isdecimal() else str(price))
        card.price = price

    def set_heading(self, column: int, heading: str) -> None:
        self._changing().set_cell(self.header.row, column, heading)

    def insert(self, after: TableCard | None = None) -> TableCard:
        """An empty row below that card, or else below the last one."""
        after = after or next(reversed(self.cards), None)
        card = TableCard((after.row if after else self.header.row) + 1)
        self._changing().insert_row(card.row)
        self._shift(card.row, 1)
        self._enter(card)
        return card

    def remove(self, card: TableCard) -> None:
        self._changing().remove_row(card.row)
        self.cards.remove(card)
        self._shift(card.row, -1)

    def move(self, card: TableCard, before_row: int) -> None:
        to = before_row - (before_row > card.row)
        if to != card.row:
            self._changing().move_row(card.row, to)
            self.cards.remove(card)
            self._shift(card.row, -1)
            self._shift(to, 1)
            card.row = to
            self._enter(card)

    def save(self) -> None:
        if self._changed:
            self._edit.write(self.name, self.editable.to_bytes())

    def columns_in_the_way(self) -> list[int]:
        """Those that format 1 ignores, and whose cells would frame or light the pictures anew in format 2."""
        framing = (at for name, at in self.header.ignored.items() if name in ("corners", "light", "page"))
        return [at for at in framing if at in self._filled_columns]

    def gained_columns(self) -> tuple[str, ...]:
        """The headings of the other columns that format 1 ignores, which an upgrade brings into use."""
        return tuple(
            self.header.headings[at] for at in self.header.ignored.values() if at not in self.columns_in_the_way()
        )

    def needs_upgrade(self) -> BuildError:
        gained = self.gained_columns()
        gains = Message("new.edit.gains", columns=all_of(gained), count=len(gained)) if gained else None
        message = sentences(Message("new.edit.needs-upgrade"), gains)
        return BuildError(
            error("needs-upgrade", message, Message("new.edit.upgrade"), Place("design.toml", key="format"))
        )

    def _changing(self) -> EditableTable:
        table = self.editable
        self._changed = True
        return table

    def _add_column(self, column: str) -> int:
        name, _, language = column.partition("_")
        if self._format < 2 and is_of_format_2(column):
            raise self.needs_upgrade()
        if self._overflowing:  # a wider header would hide that their cells have slipped
            raise BuildError(*self._overflowing.values())
        self._join_prices(self.cards)
        at = self.columns[column] = self._changing().free_column(self.header.row)
        heading = "_".join(filter(None, (self.words(f"ziffer_table.heading.{name}"), language)))
        self.editable.add_heading(self.header.row, at, heading)
        return at

    def _join_prices(self, cards: list[TableCard]) -> None:
        """A price typed as 1,2,2,0 between commas is only recognised by the row's being three cells too long."""
        for card in cards:
            if card in self._split_prices:
                self._split_prices.remove(card)
                self._changing().join_cells(card.row, self.columns["price"], len(COUNTS), str(card.price))

    def _shift(self, start: int, by: int) -> None:
        for card in self.cards:
            card.row += by * (card.row >= start)
        self._overflowing = {row and row + by * (row >= start): fault for row, fault in self._overflowing.items()}

    def _enter(self, card: TableCard) -> None:
        self.cards.append(card)
        self.cards.sort(key=lambda card: card.row)


def _unguarded(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_SIGNS) else text


def _is_split(price: Price, cells: list[object], at: int | None) -> bool:
    counts = [] if at is None else [str(cell).strip() for cell in cells[at : at + len(COUNTS)]]
    return all(map(str.isdecimal, counts)) and tuple(map(int, counts)) == tuple(price.counts)
