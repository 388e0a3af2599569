"""Edits one sheet of an Excel workbook with openpyxl, and tells which workbooks that would damage."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable
from copy import copy
from itertools import chain
from typing import Any

from printkit.editing.table import CellValue
from printkit.tables.cells import FORMULA_SIGNS
from printkit.findings import BuildError, Place, error
from printkit.messages import Message

# The parts that come through openpyxl whole, or that a spreadsheet program makes anew.
_KEPT = re.compile(
    r"\[Content_Types\]\.xml|.*\.rels|.*/|docProps/(app|core|custom|thumbnail)\.\w+|xl/printerSettings/.*"
    r"|xl/(workbook|styles|sharedStrings|calcChain|theme/theme\d+|worksheets/[^/]+|tables/[^/]+)\.xml"
)
_FORMULA = re.compile(rb"<(\w+:)?f[ />]")
_EXTENSION = re.compile(rb"<(\w+:)?(extLst|controls|oleObjects)[ >]")
_MOST_CELLS = 300_000
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


class WorkbookTable:
    """Raises a BuildError for a workbook that would lose something."""

    def __init__(self, data: bytes, sheet: str, header: int, place: Place) -> None:
        import openpyxl

        if reason := _unsupported(data):
            raise _read_only(reason, place)
        try:
            with warnings.catch_warnings(action="ignore"):  # they are about defaults that it supplies
                self._book = openpyxl.load_workbook(io.BytesIO(data), rich_text=True)
            self._sheet: Any = self._book[sheet]
        except Exception as fault:  # openpyxl has no error class of its own for a file that it does not understand
            raise _read_only(Message("editing.workbook.features"), place) from fault
        if any(merged.max_row >= header for merged in self._sheet.merged_cells.ranges):
            raise _read_only(Message("editing.workbook.merged"), place)
        # Moving rows fills the whole rectangle of a sheet's cells, also of those that are only formatted.
        if self._sheet.max_row * self._sheet.max_column > _MOST_CELLS:
            raise _read_only(Message("editing.workbook.large"), place)
        self._header = header

    def free_column(self, header: int) -> int:
        rows = self._sheet.iter_rows(min_row=header, values_only=True)
        return max((at + 1 for row in rows for at, value in enumerate(row) if value is not None), default=0)

    def set_cell(self, row: int, column: int, value: CellValue) -> None:
        cell = self._sheet.cell(row, column + 1)
        if isinstance(value, str):
            cell.value = _ESCAPE.sub("_x005F_", value)
            cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", value.startswith(FORMULA_SIGNS)
        else:
            cell.value = value
            if value is not None and cell.is_date:
                cell.number_format = "General"

    def add_heading(self, header: int, column: int, heading: str) -> None:
        if column:
            _copy_style(self._sheet.cell(header, column), self._sheet.cell(header, column + 1))
        self.set_cell(header, column, heading)

    def join_cells(self, row: int, column: int, count: int, value: str) -> None:
        values = [cell.value for cell in self._sheet[row]][column + count :]
        for at, moved in enumerate([value, *values, *[None] * (count - 1)], column):
            self.set_cell(row, at, moved)

    def insert_row(self, row: int) -> None:
        self._sheet.insert_rows(row)
        self._follow(lambda old: old + (old >= row))
        if row - 1 > self._header:
            for above, cell in zip(self._sheet[row - 1], self._sheet[row], strict=True):
                _copy_style(above, cell)
        self._resize_ranges(row - 1, 1)

    def remove_row(self, row: int) -> None:
        self._sheet.delete_rows(row)
        self._follow(lambda old: None if old == row else old - (old > row))
        self._resize_ranges(row, -1)

    def move_row(self, row: int, to: int) -> None:
        from openpyxl.worksheet.cell_range import CellRange

        gap, source = to + (to > row), row + (to < row)
        self._sheet.insert_rows(gap)
        self._sheet.move_range(CellRange(None, 1, source, self._sheet.max_column, source), rows=gap - source)
        self._sheet.delete_rows(source)
        self._follow(lambda old: to if old == row else old - (row < old <= to) + (to <= old < row))

    def to_bytes(self) -> bytes:
        for cell in chain.from_iterable(self._sheet.iter_rows()):
            if cell.hyperlink:  # a link does not notice that its cell was moved
                cell.hyperlink.ref = cell.coordinate
        file = io.BytesIO()
        self._book.save(file)
        return file.getvalue()

    def _follow(self, moved: Callable[[int], int | None]) -> None:
        """openpyxl moves cells, and leaves each row's height behind."""
        rows = self._sheet.row_dimensions
        looks = {moved(number): (row.height, row.hidden) for number, row in rows.items()}
        for number in filter(None, {*rows, *looks}):
            rows[number].height, rows[number].hidden = looks.get(number, (None, False))

    def _resize_ranges(self, row: int, by: int) -> None:
        """A filter or an Excel table that holds this row grows or shrinks with it."""
        from openpyxl.worksheet.cell_range import CellRange

        tables = list(self._sheet.tables.values())
        for owner in filter(None, (self._sheet.auto_filter, *tables, *(table.autoFilter for table in tables))):
            if owner.ref and re.fullmatch(r"[A-Z]+\d+:[A-Z]+\d+", owner.ref):
                cells = CellRange(owner.ref)
                if cells.min_row <= row <= cells.max_row and cells.max_row + by > cells.min_row:
                    cells.expand(down=by)
                    owner.ref = cells.coord


def _copy_style(source: Any, target: Any) -> None:
    for aspect in ("style", "font", "fill", "border", "alignment", "protection", "number_format", "quotePrefix"):
        setattr(target, aspect, copy(getattr(source, aspect)))


def _unsupported(data: bytes) -> Message | None:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return Message("editing.workbook.format")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            return Message("editing.workbook.format")
        if lost := [name for name in names if not _KEPT.fullmatch(name)]:
            drawn = any(re.match("xl/(media|drawings|charts|comments)", name) for name in lost)
            return Message("editing.workbook.drawings" if drawn else "editing.workbook.features")
        sheets = [archive.read(name) for name in names if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)]
        if any(map(_FORMULA.search, sheets)):
            return Message("editing.workbook.formulas")
        # openpyxl drops the escape from a text such as "_x0041_", which then reads as "A".
        escaped = "xl/sharedStrings.xml" in names and b"x005F_" in archive.read("xl/sharedStrings.xml")
        return Message("editing.workbook.features") if escaped or any(map(_EXTENSION.search, sheets)) else None


def _read_only(reason: Message, place: Place) -> BuildError:
    return BuildError(error("read-only", reason, Message("editing.use-a-copy"), place))
