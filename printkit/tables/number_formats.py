"""The cells in a workbook that are shown as something else, such as 007 or 100%. calamine gives only their values."""

import re
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from printkit.tables.cells import POINT, THOUSANDS, FormattedNumber, FormulaError, as_shown, in_general

# Excel's built-in formats. "0/0" stands for one that cannot be told, since it goes by the computer's settings.
_BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "0/0", 13: "0/0"}
_BUILT_IN |= dict.fromkeys((5, 6, 7, 8, 42, 44), "$0/0") | dict.fromkeys((37, 38, 41), "#,##0;0/0")
_BUILT_IN |= dict.fromkeys((39, 40, 43), "#,##0.00;0/0") | {48: "0/0"}
_ADORNED = r'^00|%|E\+|[€£¥]|\$(?!-)|"[^"]+"'
# Digits, a text in quotes, an escaped sign, a currency, or a plain sign. Colours and padding show as nothing.
_TOKEN = re.compile(r'((?i:general)|@|\.?[#0?][#0?,]*\.?[#0?,]*)|"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|(.)')
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_ODS_SIGN = re.compile(rb'value-type="(?:percentage|currency)"|min-integer-digits="(?![01]")')
_MOST_REPEATS = 1100


class Merged(NamedTuple):
    """A cell that is one with those above it, up to this row."""

    top: int


Correction = FormattedNumber | FormulaError | Merged


def excel_formats(archive: zipfile.ZipFile, as_seen: bool) -> dict[int, str]:
    """By the number of a cell style, each format, or only those that add zeros, a sign or a unit to a number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    codes = ((_BUILT_IN | own).get(int(style.get("numFmtId", 0)), "") for style in styles.iterfind("{*}cellXfs/*"))
    wanted = "(?i)^(?!(general|@)?$)" if as_seen else _ADORNED
    return {style: code for style, code in enumerate(codes) if re.search(wanted, code)}


@lru_cache(1024)
def in_excel_format(number: float, code: str) -> FormattedNumber:
    """Without a pattern if the format has a condition, an exponent, a fraction, or text among its digits."""
    sections = re.findall(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)', code)[:3]
    at = 1 if number < 0 and sections[1:] else 2 if number == 0 and sections[2:] else 0
    tokens = _TOKEN.findall(sections[at])
    value = abs(Decimal(as_shown(number))) * 100 ** [token[-1] for token in tokens].count("%")
    texts = [_digits(value, digits) if digits else "".join(rest) for digits, *rest in tokens]
    if None in texts or sum(bool(token[0]) for token in tokens) > 1 or re.search(r"\[[<>=]", code):
        return FormattedNumber(number, None)
    text = "".join(filter(None, texts)).strip()
    return FormattedNumber(number, "-" * (number < 0 and not at and bool(re.search("[1-9]", text))) + text)


def _digits(value: Decimal, code: str) -> str | None:
    if code.lower() in ("general", "@"):
        return in_general(float(value))
    whole, point, places = code.partition(".")
    if whole.endswith(",") or "," in places or "0," in whole:
        return None
    with localcontext(rounding=ROUND_HALF_UP):
        before, _, after = f"{value:{',' * (',' in whole)}.{len(places)}f}".partition(".")
    before = before.lstrip("0").zfill(whole.count("0")).replace(",", THOUSANDS)
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before + (POINT + after if after else point * (not places))


def ods_cells(content: bytes, as_seen: bool) -> Iterator[tuple[str, int, int, Correction]]:
    """Each such cell with its sheet, row and column, counted from 0. An OpenDocument file stores what it shows."""
    if not as_seen and not _ODS_SIGN.search(content):
        return
    for sheet in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        name = sheet.get(f"{_TABLE}name", "")
        for rows, row in _spans(sheet.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _spans(iter(row), "columns"):
                if correction := _in_ods(cell, as_seen):
                    yield from ((name, at, column, correction) for at in rows for column in columns)
                for below in range(1, int(cell.get(f"{_TABLE}number-rows-spanned", 1)) if as_seen else 0):
                    yield name, rows.start + below, columns.start, Merged(rows.start)


def _in_ods(cell: ElementTree.Element, as_seen: bool) -> Correction | None:
    lines = ["".join(line.itertext()) for line in cell.iterfind("{*}p")]
    shown, value = "".join(lines), cell.get(f"{_OFFICE}value")
    if as_seen and cell.get(f"{_CALC}value-type") == "error":
        return FormulaError(shown)
    differs = as_seen and lines and shown.replace(",", ".") != value
    if value and (differs or re.search(r"^0\d|[^\d.,\s-]", shown)):
        return FormattedNumber(float(value), as_shown(shown))
    return None


def _spans(elements: Iterator[ElementTree.Element], unit: str) -> Iterator[tuple[range, ElementTree.Element]]:
    start = 0
    for element in elements:
        count = int(element.get(f"{_TABLE}number-{unit}-repeated", 1))
        yield range(start, start + count)[:_MOST_REPEATS], element
        start += count
