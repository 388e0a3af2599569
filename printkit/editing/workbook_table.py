"""Edits one sheet of an Excel workbook with openpyxl, and tells which workbooks that would damage."""

import io
import re
import warnings
import zipfile
from copy import copy
from itertools import chain
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.formatting.formatting import ConditionalFormattingList
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.table import TableColumn

from printkit.editing.table import CellValue, Rewrite
from printkit.editing.text_file import reads_differently
from printkit.findings import BuildError, Place, error
from printkit.messages import Message
from printkit.tables.cells import FORMULA_SIGNS, as_shown
from printkit.tables.workbook import sheets_of

# The parts that come through openpyxl whole, or that a spreadsheet program makes anew.
_KEPT = re.compile(
    r"\[Content_Types\]\.xml|.*\.rels|.*/|docProps/(app|core|custom|thumbnail)\.\w+|xl/printerSettings/.*"
    r"|xl/(workbook|styles|sharedStrings|calcChain|theme/theme\d+|worksheets/[^/]+|tables/[^/]+)\.xml"
)
# Google Sheets writes these into each workbook, with nothing in them.
_EMPTY = re.compile(rb"\s*(<\?xml[^>]*>)?\s*<(\w+:)?(wsDr|personList)\b[^>]*>\s*(</[^>]*>\s*)?")
_FORMULA = re.compile(rb"<(\w+:)?f[ />]")
_EXTENSION = re.compile(rb"<(\w+:)?(extLst|controls|oleObjects)[ >]")
_MOST_CELLS = 300_000
_LAST_ROW = 1_048_576
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def editable_sheet(data: bytes, name: str, header: int, place: Place) -> Any:
    """Raises a BuildError for a workbook that would lose something."""
    if reason := _unsupported(data):
        raise _read_only(reason, place)
    try:
        with warnings.catch_warnings(action="ignore"):  # they are about defaults that it supplies
            sheet = openpyxl.load_workbook(io.BytesIO(data), rich_text=True)[name]
    except Exception as fault:  # openpyxl has no error class of its own for a file that it does not understand
        raise _read_only(Message("editing.workbook.features"), place) from fault
    if any(merged.max_row >= header for merged in sheet.merged_cells.ranges):
        raise _read_only(Message("editing.workbook.merged"), place)
    # Moving rows fills the whole rectangle of a sheet's cells, also of those that are only formatted.
    if sheet.max_row * sheet.max_column > _MOST_CELLS:
        raise _read_only(Message("editing.workbook.large"), place)
    return sheet


def rewritten_workbook(data: bytes, name: str, rewrite: Rewrite, place: Place) -> bytes:
    """It is read back, and refused unless each cell of each sheet holds what it should."""
    sheet, span = editable_sheet(data, name, rewrite.header, place), rewrite.span
    moves = rewrite.moves(sheet.max_row)
    _move_rows(sheet, rewrite, moves)
    if rewrite.added and sheet.max_column > span.stop:
        beside = CellRange(None, span.stop + 1, rewrite.header, sheet.max_column, sheet.max_row)
        sheet.move_range(beside, cols=rewrite.added)
    for (row, column), value in rewrite.cells.items():
        if row == rewrite.header and column >= span.stop:
            _copy_style(sheet.cell(row, span.stop), sheet.cell(row, column + 1))
        _write(sheet.cell(row, column + 1), value)
    _stretch_ranges(sheet, rewrite, moves)
    for cell in chain.from_iterable(row for each in sheet.parent.worksheets for row in each.iter_rows()):
        if cell.hyperlink:  # a link does not notice that its cell was moved
            cell.hyperlink.ref = cell.coordinate
        if isinstance(cell.value, CellRichText):
            cell.value = _without_blank_runs(cell.value)
    sheet.parent.save(file := io.BytesIO())
    meant = {}
    for (of, row, column), text in _texts(data, place).items():
        if of == name and column in span and row > rewrite.header:
            row = moves.get(row, 0)
        elif of == name and column >= span.stop and row >= rewrite.header:
            column += rewrite.added
        meant[of, row, column] = text if row else ""
    meant |= {(name, *at): "" if value is None else str(value) for at, value in rewrite.cells.items()}
    if _texts(file.getvalue(), place) != {at: text for at, text in meant.items() if text}:
        raise reads_differently(place)
    return file.getvalue()


def _texts(data: bytes, place: Place) -> dict[tuple[str, int, int], str]:
    rows = ((sheet.name, *row) for sheet in sheets_of(data, place) for row in sheet.rows)
    return {(of, row, at): text for of, row, cells in rows for at, cell in enumerate(cells) if (text := as_shown(cell))}


def _move_rows(sheet: Any, rewrite: Rewrite, moves: dict[int, int]) -> None:
    """By way of the empty rows below the sheet's last. openpyxl moves cells, and leaves each row's height behind."""
    span, end, rows = rewrite.span, sheet.max_row, sheet.row_dimensions
    away = end + max(rewrite.growth, 0)
    leaving = [row for row in range(rewrite.header + 1, end + 1) if moves.get(row) != row]
    looks = {moves.get(row): (rows[row].height, rows[row].hidden) for row in leaving if row in rows}
    for row in leaving:
        sheet.move_range(CellRange(None, span.start + 1, row, span.stop, row), rows=away)
    for row in filter(moves.get, leaving):
        cells = CellRange(None, span.start + 1, row + away, span.stop, row + away)
        sheet.move_range(cells, rows=moves[row] - row - away)
    sheet.delete_rows(away + 1, end)
    for row in filter(None, {*leaving, *looks}):
        rows[row].height, rows[row].hidden = looks.get(row, (None, False))
    for row, old in enumerate(rewrite.rows[1:], rewrite.header + 2):
        for column in () if old else span:
            _copy_style(sheet.cell(row - 1, column + 1), sheet.cell(row, column + 1))


def _write(cell: Any, value: CellValue) -> None:
    if isinstance(value, str):
        cell.value = _ESCAPE.sub("_x005F_", value)
        cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", value.startswith(FORMULA_SIGNS)
    else:
        cell.value = value
        cell.number_format = cell.number_format if value is None else "General"


def _stretch_ranges(sheet: Any, rewrite: Rewrite, moves: dict[int, int]) -> None:
    """Filters, Excel tables, validations and conditional formats keep to their cells, and take in the new ones."""

    def stretched(cells: CellRange, takes_columns: bool = False) -> CellRange:
        if cells.min_col > rewrite.span.stop:
            cells.shift(col_shift=rewrite.added)
        elif cells.max_col > rewrite.span.start and cells.min_row == cells.max_row:
            cells.shift(row_shift=moves.get(cells.min_row, cells.min_row) - cells.min_row)
        elif cells.max_col > rewrite.span.start and cells.min_row <= rewrite.last <= cells.max_row < _LAST_ROW:
            cells.max_row = min(max(cells.max_row + rewrite.growth, cells.min_row + 1), _LAST_ROW)
        cells.expand(right=rewrite.added * (takes_columns and cells.max_col == rewrite.span.stop))
        return cells

    tables = list(sheet.tables.values())
    for owner in filter(None, (sheet.auto_filter, *tables, *(table.autoFilter for table in tables))):
        if owner.ref and re.fullmatch(r"[A-Z]+\d+:[A-Z]+\d+", owner.ref):
            owner.ref = stretched(CellRange(owner.ref), takes_columns=True).coord
    for table in (table for table in tables if table.headerRowCount != 0):
        # Excel calls a file damaged unless a table's columns are named as its headings read.
        headings, columns = sheet[table.ref][0], table.tableColumns
        free = max(column.id for column in columns) + 1
        columns += [TableColumn(id=free + at, name="") for at in range(len(headings) - len(columns))]
        for column, heading in zip(columns, headings, strict=True):
            if (heading.row, heading.column - 1) in rewrite.cells:
                column.name = str(heading.value)
    for validation in sheet.data_validations.dataValidation:
        validation.sqref = " ".join(stretched(copy(cells)).coord for cells in validation.sqref.sorted())
    formats, sheet.conditional_formatting = sheet.conditional_formatting, ConditionalFormattingList()
    for each in formats:
        ranges = " ".join(stretched(copy(cells)).coord for cells in each.sqref.sorted())
        for rule in each.rules:
            sheet.conditional_formatting.add(ranges, rule)


def _without_blank_runs(text: CellRichText) -> CellRichText:
    """openpyxl saves a run of nothing but spaces so that they are lost. They join the run before them."""
    runs: list[Any] = []
    for run in text:
        if not runs or (str(run).strip() and str(runs[-1]).strip()):
            runs.append(run)
        else:
            joined, looks = f"{runs[-1]}{run}", runs[-1] if str(runs[-1]).strip() else run
            runs[-1] = TextBlock(looks.font, joined) if isinstance(looks, TextBlock) else joined
    return CellRichText(runs)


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
        if lost := [name for name in names if not (_KEPT.fullmatch(name) or _EMPTY.fullmatch(archive.read(name)))]:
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
