"""Writes a picture table so that a spreadsheet program opens it as it was meant."""

import csv
import datetime
import io
import os
import re
import sys
from collections.abc import Sequence

from printkit.files.cells import FORMULA_SIGNS

Rows = Sequence[Sequence[str | int]]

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
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        text, heading = book.add_format({"num_format": "@"}), book.add_format({"bold": True, "bottom": 1})
        sheet = book.add_worksheet("pictures")
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            numeric = isinstance(cells[-1], int)
            sheet.set_column(column, column, max(len(str(cell)) for cell in cells) + 6, None if numeric else text)
            sheet.write_string(0, column, cells[0], heading)
            for row, cell in enumerate(cells[1:], 1):
                if numeric:
                    sheet.write_number(row, column, cell)
                else:
                    sheet.write_string(row, column, cell, text)
    return file.getvalue()
