"""The numbers in a workbook that are shown as something else, such as 007 or 100%. calamine gives only their values."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from printkit.tables.cells import FormattedNumber, as_shown

# Of Excel's built-in formats, those that show more than a number's digits.
_BUILT_IN = {5: "$0", 6: "$0", 7: "$0.00", 8: "$0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 42: "$0", 44: "$0.00"}
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_SIGN = re.compile(rb'value-type="(?:percentage|currency)"|min-integer-digits="(?![01]")')
_MOST_REPEATS = 1100


def excel_formats(archive: zipfile.ZipFile) -> dict[int, str]:
    """By the number of a cell style, each format that adds zeros, a sign or a unit to a number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    codes = ((_BUILT_IN | own).get(int(style.get("numFmtId", 0)), "") for style in styles.iterfind("{*}cellXfs/*"))
    return {style: code for style, code in enumerate(codes) if re.search(r'^00|%|E\+|[€£¥]|\$(?!-)|"[^"]+"', code)}


def in_excel_format(number: float, code: str) -> FormattedNumber:
    """Only whole numbers look the same in each language."""
    if re.fullmatch("0+", code) and number.is_integer() and number >= 0:
        return FormattedNumber(number, f"{int(number):0{len(code)}}")
    percent = re.fullmatch(r"0\\?([ \xa0]?)%", code)
    if percent and round(number * 100, 9).is_integer():
        return FormattedNumber(number, f"{round(number * 100)}{percent[1]}%")
    return FormattedNumber(number, None)


def ods_numbers(content: bytes) -> Iterator[tuple[str, int, int, FormattedNumber]]:
    """Each such number with its sheet, row and column, counted from 0. An OpenDocument file stores what it shows."""
    if not _ODS_SIGN.search(content):
        return
    for sheet in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        for rows, row in _spans(sheet.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _spans(iter(row), "columns"):
                shown = "".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
                if (value := cell.get(f"{_OFFICE}value")) and re.search(r"^0\d|[^\d.,\s-]", shown):
                    number = FormattedNumber(float(value), as_shown(shown))
                    name = sheet.get(f"{_TABLE}name", "")
                    yield from ((name, at, column, number) for at in rows for column in columns)


def _spans(elements: Iterator[ElementTree.Element], unit: str) -> Iterator[tuple[range, ElementTree.Element]]:
    start = 0
    for element in elements:
        count = int(element.get(f"{_TABLE}number-{unit}-repeated", 1))
        yield range(start, start + count)[:_MOST_REPEATS], element
        start += count
