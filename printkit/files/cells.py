"""One cell of the picture table as a text, a count or a price. Each reader raises BadCell, and says what happened."""

import datetime
import re
from dataclasses import dataclass

from printkit.files.text import plain, shown
from printkit.rules.ziffer import Price

HIGHEST_COUNT = 99
FORMULA_SIGNS = ("=", "+", "-", "@")
"""A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first."""

_MOMENTS = (datetime.date, datetime.time, datetime.timedelta)
_FAILED = re.compile(r"#(NAME\?|N/A|NV|(REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL|ERROR)!)|(Err|Fehler):5\d\d")
_DATE = re.compile(
    r"(\d{4}-\d\d?-\d\d?|\d\d?[./-]\d\d?[./-]\d{4}|\d\d[./]\d\d[./]\d\d|\d\d?/\d\d?/\d\d)([ T]\d\d?:.*)?"
    r"|\d\d?[-. ]+[^\W\d]{3,9}([-. ]+\d+)?|[^\W\d]{3}[-. ]+\d\d|\d\d?:\d\d(:\d\d)?( [AP]M)?"
)
_PRICE_HINT = "Write four counts in the order 10-6-4-2, such as 1-2-2-0."
_AS_TEXT = "Format the column as text, and type the cell again."
_RETYPE = f"{_AS_TEXT} {_PRICE_HINT}"


class BadCell(Exception):
    def __init__(self, problem: str, hint: str) -> None:
        """`problem` goes on from the cell's name: "is empty."."""
        super().__init__(problem)
        self.problem, self.hint = problem, hint


@dataclass(frozen=True)
class FormulaError:
    """A workbook's formula that failed with this message, or was never calculated."""

    failure: str | None = None


def is_empty(cell: object) -> bool:
    return isinstance(cell, str) and not plain(cell)


def as_shown(cell: object) -> str:
    """Roughly what a spreadsheet program shows, for a cell of any type."""
    return f"{cell:.15g}" if isinstance(cell, float) else plain(str(cell))


def text_of(cell: object) -> str:
    text = _solved(cell)
    if isinstance(cell, (*_MOMENTS, bool)):
        became = "a truth value" if isinstance(cell, bool) else "a date or a time"
        raise BadCell(f"was turned into {became} by the spreadsheet: {shown(cell)}.", _AS_TEXT)
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_SIGNS) else text


def title_of(cell: object) -> str:
    """A workbook stores 50 % as 0.5, and only its format tells what was typed."""
    if isinstance(cell, float) and not cell.is_integer():
        raise BadCell(f"was turned into the number {as_shown(cell)} by the spreadsheet.", _AS_TEXT)
    return text_of(cell)


def count_of(cell: object) -> int:
    """A whole number, such as `7`, `7,0` or `7.0E+00`. Three zeros after the sign could be a thousand."""
    text = _bare(text_of(round(cell, 9) if isinstance(cell, float) else cell))
    if re.fullmatch(r"[0-9]([.,][0-9]+)?[eE]\+?0?[01]", text):
        text = as_shown(float(text.replace(",", ".")))
    digits = re.fullmatch(r"\+?0*([0-9]{1,2})([.,]0{0,2})?", text)
    if not digits:
        problem = f"is {shown(text)}, which is not a whole number from 0 to {HIGHEST_COUNT}." if text else "is empty."
        raise BadCell(problem, f"Write a whole number from 0 to {HIGHEST_COUNT}, in digits.")
    return int(digits[1])


def price_of(cell: object) -> Price:
    text = _bare(_solved(cell))
    if not text:
        raise BadCell("is empty.", _PRICE_HINT)
    if isinstance(cell, _MOMENTS) or _DATE.fullmatch(text):
        raise BadCell(f"was turned into a date or a time by the spreadsheet: {shown(text)}.", _RETYPE)
    if re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?|[0-9]{1,3}([.,][0-9]{3})+", text):
        raise BadCell(f"is the number {text[:30]}, not four counts. The spreadsheet may have made it one.", _RETYPE)
    # One kind of separator throughout, so that 1.5-2-0 does not pass for four counts.
    tidy = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(re.sub("[‐-―−]", "-", text).split()))
    if not re.fullmatch(r"[0-9]{1,2}([-/,.;:| ])[0-9]{1,2}(\1[0-9]{1,2})*", tidy):
        raise BadCell(f"is {shown(text)}, which is not four counts.", _PRICE_HINT)
    counts = re.findall("[0-9]+", tidy)
    if len(counts) != 4:
        hint = f"{_PRICE_HINT} Write 0 for a value that is not asked for."
        raise BadCell(f"{shown(text)} has {len(counts)} counts, and a price has four.", hint)
    return Price(*map(int, counts))


def _solved(cell: object) -> str:
    if cell == FormulaError():
        raise BadCell("is a formula that was never calculated.", "Open the table in a spreadsheet, and save it.")
    text = cell.failure or "" if isinstance(cell, FormulaError) else as_shown(cell)
    if isinstance(cell, FormulaError) or _FAILED.fullmatch(text):
        raise BadCell(f"is a formula that failed: {text}", "Mend it. For a text that begins with =, type ' before it.")
    return text


def _bare(text: str) -> str:
    """Without the signs that tell a spreadsheet to leave a text alone: `'1-2-2-0` or `="1-2-2-0"`."""
    return re.sub(r'^="(.*)"$', r"\1", text).strip("'‘’´`").strip()
