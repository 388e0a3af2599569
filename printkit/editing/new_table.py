"""Writes a picture table so that a spreadsheet program opens it as it was meant."""

import csv
import datetime
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from printkit.editing.table import CellValue
from printkit.findings import Place
from printkit.tables.cells import FORMULA_SIGNS, Cell, FormattedNumber, FormulaError

Rows = Sequence[Sequence[CellValue]]

_SHEET_NAME = re.compile(r"(?!')[^][:*?/\\]{1,31}(?<!')")

# Where numbers have a decimal point. Everywhere else Excel expects semicolons between the cells.
_COMMA_LOCALES = r"$|C\b|POSIX|en|ja|ko|zh|he|hi|th|es_(MX|US)"


def csv_bytes(rows: Rows) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8. A line `sep=;` would make it overlook the mark."""
    text = io.StringIO()
    cells = ([f"'{cell}" if str(cell).startswith(FORMULA_SIGNS) else cell for cell in row] for row in rows)
    # Quoted whenever a program might split a cell, whichever delimiter it expects.
    risky = any(re.search("[,;]", str(cell)) for row in rows for cell in row)
    writer = csv.writer(text, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL)
    writer.writerows(cells)
    return text.getvalue().encode("utf-8-sig")


def list_separator() -> str:
    """What this computer's Excel splits a CSV file at."""
    if sys.platform == "win32":
        import winreg

        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as settings:
            return ";" if winreg.QueryValueEx(settings, "sList")[0] == ";" else ","
    region = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_NUMERIC", "LANG"))), "")
    return "," if re.match(_COMMA_LOCALES, region) else ";"


def xlsx_bytes(rows: Rows) -> bytes:
    """Whole columns are formatted as text, so that a price typed later does not become a date either."""
    file = io.BytesIO()
    with _workbook(file) as book:
        text, heading = book.add_format({"num_format": "@"}), book.add_format({"bold": True, "bottom": 1})
        sheet = book.add_worksheet("pictures")
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            numeric = any(isinstance(cell, int) for cell in cells)
            sheet.set_column(column, column, max(len(str(cell)) for cell in cells) + 6, None if numeric else text)
            sheet.write_string(0, column, cells[0], heading)
            for row, cell in enumerate(cells[1:], 1):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell)
                elif cell is not None:
                    sheet.write_string(row, column, cell, text)
    return file.getvalue()


def values_as_xlsx(data: bytes, place: Place, language: str = "") -> bytes:
    """A workbook of any kind that we can read, as a plain one: each sheet's values, each in its own cell.

    With a `language`, each formatted number becomes the text that its readers see.
    """
    from printkit.tables.workbook import sheets_of

    file = io.BytesIO()
    with _workbook(file) as book:
        text = book.add_format({"num_format": "@"})
        for number, old in enumerate(sorted(sheets_of(data, place, bool(language)), key=lambda sheet: sheet.hidden), 1):
            sheet = book.add_worksheet(old.name if _SHEET_NAME.fullmatch(old.name) else f"{number}.")
            sheet.set_column(0, 20, 18)
            if old.hidden and number > 1:
                sheet.hide()
            for row, cells in old.rows:
                for column, cell in enumerate(cells):
                    if isinstance(cell, FormulaError):
                        sheet.write_string(row - 1, column, cell.failure or "#N/A", text)
                    elif isinstance(cell, FormattedNumber) and cell.pattern and language:
                        texts = Cell(cell, "").in_languages()
                        sheet.write_string(row - 1, column, texts.get(language, texts[""]), text)
                    elif isinstance(cell, FormattedNumber):
                        sheet.write(row - 1, column, cell.shown or cell.number)
                    elif not isinstance(cell, str):
                        sheet.write(row - 1, column, cell)
                    elif cell:
                        sheet.write_string(row - 1, column, cell, text)
    return file.getvalue()


def _workbook(file: io.BytesIO) -> Any:
    import xlsxwriter

    options = {"in_memory": True, "default_date_format": "yyyy-mm-dd", "strings_to_formulas": False}
    book = xlsxwriter.Workbook(file, options)
    book.set_properties({"created": datetime.datetime(2000, 1, 1)})
    return book
