"""The sheets of an Excel or OpenDocument workbook, as numbered rows of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from printkit.findings import Place, Refusal, error
from printkit.reading.cells import Unsolved
from printkit.reading.delimited import Row
from printkit.reading.text import MEGABYTE

LARGEST_UNPACKED = 200 * MEGABYTE
_MOST_CELLS = 20_000_000
"""The reader fills the whole rectangle between a sheet's outermost cells."""
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c ([^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*)(?<!/)>\s*(<(?:\w+:)?f\b)?')
_RESULT = re.compile(rb"<(?:\w+:)?v(?: [^>]*)?>([^<]*)<|</(?:\w+:)?c>")


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: Iterator[Row]


def sheets_of(data: bytes, place: Place) -> list[Sheet]:
    """Raises a Refusal for a workbook that is too large, locked or damaged."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        unsolved = _inspect(data, place) if data.startswith(b"PK") else {}
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = []
            for about in book.sheets_metadata:
                if about.typ == SheetTypeEnum.WorkSheet:
                    cells = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                    rows = _rows([[*row] for row in cells], unsolved.get(about.name, {}))
                    sheets.append(Sheet(about.name, about.visible != SheetVisibleEnum.Visible, rows))
            return sheets
    except (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, KeyError, RuntimeError) as fault:
        if isinstance(fault, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            message, hint = "The workbook is locked with a password.", "Save it without one."
        else:
            message, hint = "The workbook is damaged, or of an unknown type.", "Open it, and save it again as .xlsx."
        raise Refusal(error("unreadable-table", message, hint, place)) from fault


def _rows(cells: list[list[object]], unsolved: dict[tuple[int, int], Unsolved]) -> Iterator[Row]:
    for (row, column), cell in unsolved.items():
        cells += [[] for _ in range(row + 1 - len(cells))]
        cells[row] += [""] * (column + 1 - len(cells[row]))
        cells[row][column] = cell
    return ((number, row) for number, row in enumerate(cells, 1) if row.count("") < len(row))


def _inspect(data: bytes, place: Place) -> dict[str, dict[tuple[int, int], Unsolved]]:
    """Hold the archive against the limits, and find each Excel sheet's formulas that have no result."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > LARGEST_UNPACKED:
            message = f"Unpacked, the workbook has {unpacked / MEGABYTE:.0f} MB, "
            message += f"and the limit is {LARGEST_UNPACKED // MEGABYTE} MB."
            raise Refusal(error("too-large", message, "Copy the picture table into a workbook of its own.", place))
        if "xl/workbook.xml" not in archive.namelist():
            return {}
        book = archive.read("xl/workbook.xml")
        stale = b'fullCalcOnLoad="1"' in book
        return {name: _unsolved(archive.read(member), stale, name, place) for name, member in _members(archive, book)}


def _members(archive: zipfile.ZipFile, book: bytes) -> Iterator[tuple[str, str]]:
    """Each sheet's name, and its file in the archive."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    for sheet in ElementTree.fromstring(book).iterfind(".//{*}sheet"):
        for key, value in sheet.items():
            if key.endswith("}id") and (target := targets.get(value)):
                yield sheet.attrib["name"], target[1:] if target.startswith("/") else f"xl/{target}"


def _unsolved(xml: bytes, stale: bool, name: str, place: Place) -> dict[tuple[int, int], Unsolved]:
    """The reader gives such cells as empty, which in a price column would pass for 0."""
    results: dict[tuple[int, int], bytes | None] = {}
    failed = {}
    rows = columns = 0
    for cell in _FILLED_CELL.finditer(xml):
        attributes, letters, digits, formula = cell.groups()
        row, column = int(digits), sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
        rows, columns = max(rows, row), max(columns, column)
        if rows * columns > _MOST_CELLS:
            message = f"The sheet “{name}” is too large: it has cells as far out as {(letters + digits).decode()}."
            raise Refusal(error("too-large", message, "Delete the cells far from the table.", place))
        if formula or b't="e"' in attributes:
            result = _RESULT.search(xml, cell.end())
            value = result[1] if result else None
            if b't="e"' in attributes:
                failed[row - 1, column - 1] = Unsolved((value or b"#N/A").decode(errors="replace"))
            else:
                results[row - 1, column - 1] = value if value or b't="str"' in attributes else None
    # Programs that cannot calculate write 0 for every result, and ask the spreadsheet to do it on opening.
    placeholders = stale and set(results.values()) == {b"0"}
    return failed | {cell: Unsolved() for cell, value in results.items() if value is None or placeholders}
