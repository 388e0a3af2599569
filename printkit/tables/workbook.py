"""The sheets of an Excel or OpenDocument workbook, as numbered rows of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from printkit.files.text import MEGABYTE, quoted
from printkit.findings import BuildError, Place, error
from printkit.messages import Message
from printkit.tables.cells import FormulaError
from printkit.tables.delimited import Row
from printkit.tables.number_formats import Correction, Merged, excel_formats, in_excel_format, ods_cells

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_Corrections = dict[tuple[int, int], Correction]
"""The cells of which calamine tells too little, by row and column, both counted from 0."""

LARGEST_UNPACKED = 200 * MEGABYTE
_MOST_CELLS = 30_000_000
"""calamine fills the whole rectangle between a sheet's outermost cells."""
_MOST_FORMATTED = 500_000
_MALFORMED = (ElementTree.ParseError, LookupError, ValueError, RuntimeError, EOFError)
_EXCEL_ROWS = 1_048_576
_CELL = re.compile(rb'<(?:\w+:)?c ([^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*)>')
_FORMULA_OR_FAILURE = re.compile(rb'>\s*<(?:\w+:)?f[ />]| t="e"')
_RESULT = re.compile(rb"<(?:\w+:)?v(?: [^>]*)?>([^<]*)<|</(?:\w+:)?c>")


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: Iterator[Row]


def sheets_of(data: bytes, place: Place, as_seen: bool = False) -> list[Worksheet]:
    """Raises a BuildError if it is too large, locked or damaged. `as_seen` heeds every format, and merged cells."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        corrections = _inspect(data, place, as_seen) if data.startswith(b"PK") else {}
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            if as_seen and not data.startswith(b"PK"):
                message, hint = Message("table.workbook.old"), Message("table.workbook.damaged-hint")
                raise BuildError(error("unreadable-table", message, hint, place))
            sheets = []
            for about in book.sheets_metadata:
                if about.typ == SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                    rows = _rows(sheet, corrections.get(about.name, {}))
                    sheets.append(Worksheet(about.name, about.visible != SheetVisibleEnum.Visible, rows))
            return sheets
    except (CalamineError, zipfile.BadZipFile, zlib.error, *_MALFORMED) as fault:
        if isinstance(fault, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            message, hint = Message("table.workbook.locked"), Message("table.workbook.locked-hint")
        else:
            message, hint = Message("table.workbook.damaged"), Message("table.workbook.damaged-hint")
        raise BuildError(error("unreadable-table", message, hint, place)) from fault


def _rows(sheet: "CalamineSheet", corrections: _Corrections) -> Iterator[Row]:
    by_row: dict[int, dict[int, Correction]] = {}
    for (row, column), value in corrections.items():
        by_row.setdefault(row, {})[column] = value
    if sheet.start is None:
        return
    above: dict[int, list[object]] = {}
    # calamine gives the empty rows above the first cell, but not the empty columns before it.
    for row, values in enumerate(sheet.iter_rows()):
        cells: list[object] = [*[""] * sheet.start[1], *values]
        is_filled = cells.count("") < len(cells)
        for column, value in by_row.get(row, {}).items():
            cells += [""] * (column + 1 - len(cells))
            if isinstance(value, Merged):
                cells[column] = next(iter(above.get(value.top, [])[column:]), "") if is_filled else ""
            # A date is a formatted number too, and stays a date.
            elif isinstance(value, FormulaError) or type(cells[column]) in (int, float):
                cells[column] = value
        if cells.count("") < len(cells):
            above[row] = cells
            yield row + 1, cells


def _inspect(data: bytes, place: Place, as_seen: bool) -> dict[str, _Corrections]:
    """Hold the archive against the limits, and find each sheet's formatted numbers and formulas without a result."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > LARGEST_UNPACKED:
            size, limit = -(-unpacked // MEGABYTE), LARGEST_UNPACKED // MEGABYTE
            message = Message("table.workbook.large", size=size, limit=limit)
            raise BuildError(error("too-large", message, Message("table.workbook.large-hint"), place))
        corrections: dict[str, _Corrections] = {}
        if "content.xml" in archive.namelist():
            numbers = ods_cells(archive.read("content.xml"), as_seen)
            for name, row, column, number in islice(numbers, _MOST_FORMATTED):
                corrections.setdefault(name, {})[row, column] = number
        elif "xl/workbook.xml" in archive.namelist():
            book, formats = archive.read("xl/workbook.xml"), excel_formats(archive, as_seen)
            for name, member in _members(archive, book):
                xml = archive.read(member)
                _refuse_if_too_large(xml, name, place)
                corrections[name] = _formatted(xml, formats) | _unsolved(xml, stale=b'fullCalcOnLoad="1"' in book)
                corrections[name].update(islice(_merged(xml), _MOST_FORMATTED if as_seen else 0))
        return corrections


def _members(archive: zipfile.ZipFile, book: bytes) -> Iterator[tuple[str, str]]:
    """Each sheet's name, and its file in the archive."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    for sheet in ElementTree.fromstring(book).iterfind(".//{*}sheet"):
        for key, value in sheet.items():
            if key.endswith("}id") and (target := targets.get(value)):
                yield sheet.attrib["name"], target[1:] if target.startswith("/") else f"xl/{target}"


def _refuse_if_too_large(xml: bytes, name: str, place: Place) -> None:
    # Cells that are only formatted do not count, and they come by the million.
    columns = set(re.findall(rb' r="([A-Z]{1,3})\d+"[^>]*+(?<!/)>', xml))
    last = max(columns, key=_column, default=b"A")
    if _column(last) * _EXCEL_ROWS > _MOST_CELLS:
        rows = max(map(int, re.findall(rb' r="[A-Z]{1,3}(\d{1,9})"[^>]*+(?<!/)>', xml)), default=0)
        if rows * _column(last) > _MOST_CELLS:
            message = Message("table.workbook.far", name=quoted(name), column=last.decode(), row=rows)
            raise BuildError(error("too-large", message, Message("table.workbook.far-hint"), place))


def _unsolved(xml: bytes, stale: bool) -> _Corrections:
    """calamine gives such cells as empty, which in a price column would pass for 0."""
    results: dict[tuple[int, int], bytes | None] = {}
    failed: _Corrections = {}
    for sign in _FORMULA_OR_FAILURE.finditer(xml):
        start = xml.rfind(b"<", 0, sign.start())
        if cell := _CELL.match(xml, start):
            attributes, letters, digits = cell.groups()
            at = int(digits) - 1, _column(letters) - 1
            result = _RESULT.search(xml, cell.end())
            value = result[1] if result else None
            if b't="e"' in attributes:
                failed[at] = FormulaError((value or b"#N/A").decode(errors="replace"))
            else:
                results[at] = value or (b"" if b't="str"' in attributes else None)
    # Programs that cannot calculate write 0 for every result, and ask the spreadsheet to do it on opening.
    placeholders = stale and set(results.values()) == {b"0"}
    return failed | {at: FormulaError() for at, value in results.items() if value is None or placeholders}


def _formatted(xml: bytes, formats: dict[int, str]) -> _Corrections:
    numbers: _Corrections = {}
    for cell in _CELL.finditer(xml) if formats else ():
        attributes, letters, digits = cell.groups()
        style = re.search(rb'\bs="(\d+)"', attributes)
        if style and int(style[1]) in formats and not re.search(rb'\bt="(?!n")|/$', attributes):
            result = _RESULT.search(xml, cell.end())
            if result and result[1]:
                number = in_excel_format(float(result[1]), formats[int(style[1])])
                numbers[int(digits) - 1, _column(letters) - 1] = number
    return numbers


def _merged(xml: bytes) -> Iterator[tuple[tuple[int, int], Merged]]:
    for letters, top, bottom in re.findall(rb'mergeCell ref="([A-Z]{1,3})([1-9]\d{0,6}):[A-Z]+(\d{1,7})"', xml):
        yield from (((row, _column(letters) - 1), Merged(int(top) - 1)) for row in range(int(top), int(bottom)))


def _column(letters: bytes) -> int:
    """Counted from 1."""
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)
