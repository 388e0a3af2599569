"""One cell of a table, read as a text or as a number."""

import datetime
import re
from dataclasses import dataclass
from functools import cache

from printkit.files.text import GARBLED, plain, quoted
from printkit.messages import Message
from printkit.words import Words, languages

FORMULA_SIGNS = ("=", "+", "-", "@")
"""A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first."""
RETYPE = Message("table.cell.retype")

POINT, THOUSANDS = "\ue000", "\ue001"
"""In a number's pattern, they stand for the signs of the reader's language."""

_MOMENTS = (datetime.date, datetime.time, datetime.timedelta)
_FAILED = re.compile(r"#(NAME\?|N/A|NV|(REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL|ERROR)!)|(Err|Fehler):5\d\d")
_DATE = re.compile(
    r"(\d{4}-\d\d?-\d\d?|\d\d?[./-]\d\d?[./-]\d{4}|\d\d[./]\d\d[./]\d\d|\d\d?/\d\d?/\d\d)([ T]\d\d?:.*)?"
    r"|\d\d?[-. ]+[^\W\d]{3,9}([-. ]+\d+)?|[^\W\d]{3}[-. ]+\d\d|\d\d?:\d\d(:\d\d)?( [AP]M)?"
)


class BadCell(Exception):
    """A cell that cannot be read as what its column holds."""

    def __init__(self, message: Message, hint: Message) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


@dataclass(frozen=True)
class FormulaError:
    """A workbook's formula that failed with this message, or was never calculated."""

    failure: str | None = None

    def __str__(self) -> str:
        return self.failure or "="


@dataclass(frozen=True)
class FormattedNumber:
    """A workbook's number that its format shows as something else, such as 7 as 007, or 1 as 100%."""

    number: float
    pattern: str | None
    """None if only the spreadsheet program knows."""

    @property
    def shown(self) -> str | None:
        """None if that depends on the spreadsheet program or its language."""
        return None if {POINT, THOUSANDS} & set(self.pattern or "") else self.pattern


def is_empty(value: object) -> bool:
    return isinstance(value, str) and not plain(value)


def is_harmless(text: str) -> bool:
    """A quick test that most texts pass: nothing in them needs a closer look."""
    return text.isprintable() and not _FAILED.match(text) and (text.isascii() or not GARBLED.search(text))


def unguarded(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_SIGNS) else text


def unformatted(value: object) -> object:
    return value.number if isinstance(value, FormattedNumber) else value


def as_shown(value: object) -> str:
    """Roughly what a spreadsheet program shows, for a value of any type."""
    if isinstance(value, FormattedNumber):
        return value.shown or as_shown(value.number)
    return f"{value:.15g}" if isinstance(value, float) else plain(str(value))


@dataclass(frozen=True)
class Cell:
    """A value, and the heading of its column as it was typed. Each way to read it may raise BadCell."""

    value: object
    heading: str

    @property
    def column(self) -> Message:
        """The heading, as a message names it."""
        return quoted(self.heading)

    @property
    def looks_like_a_date(self) -> bool:
        return isinstance(self.value, _MOMENTS) or bool(_DATE.fullmatch(self.bare()))

    def text(self) -> str:
        text = self._solved()
        if isinstance(self.value, bool):
            raise BadCell(Message("table.cell.truth", column=self.column), RETYPE)
        if isinstance(self.value, _MOMENTS):
            raise BadCell(Message("table.cell.date", column=self.column, text=quoted(text)), RETYPE)
        return unguarded(text)

    def filled(self) -> str:
        if text := self.text():
            return text
        raise BadCell(Message("table.cell.empty", column=self.column), Message("table.cell.empty-hint"))

    def words(self) -> str:
        """A text to print. Of a number in a workbook, it must be certain how it was typed."""
        is_fraction = isinstance(self.value, float) and not self.value.is_integer()
        if is_fraction or (isinstance(self.value, FormattedNumber) and self.value.shown is None):
            raise BadCell(Message("table.cell.number", column=self.column, text=quoted(self._solved())), RETYPE)
        return self.text()

    def in_languages(self) -> dict[str, str]:
        """Just as the spreadsheet shows it: under "", and under each language whose readers see it otherwise."""
        if isinstance(self.value, bool):
            texts = {code: Words(code)(f"table.truth.{self.value}".lower()) for code in languages()}
        elif isinstance(self.value, FormattedNumber | float):
            pattern = self.value.pattern if isinstance(self.value, FormattedNumber) else in_general(self.value)
            if pattern is None:
                message = Message("table.cell.format", column=self.column, text=quoted(self._solved()))
                raise BadCell(message, Message("table.cell.format-hint"))
            texts = {code: pattern.translate(_signs(code)) for code in languages()}
        else:
            return {"": self.text()}
        return {"": texts["en"]} | {code: text for code, text in texts.items() if text != texts["en"]}

    def count(self, least: int, most: int) -> int:
        """A whole number, such as `7`, `7,0` or `7.0E+00`. Three zeros after the sign could be a thousand."""
        value = unformatted(self.value)
        text = _bare(Cell(round(value, 9) if isinstance(value, float) else value, self.heading).text())
        if re.fullmatch(r"[0-9]([.,][0-9]+)?[eE]\+?0?[01]", text):
            text = as_shown(float(text.replace(",", ".")))
        hint = Message("table.cell.count-hint", least=least, most=most)
        if not text:
            raise BadCell(Message("table.cell.empty", column=self.column), hint)
        digits = re.fullmatch(r"\+?0*([0-9]{1,9})([.,]0{0,2})?", text)
        if not digits or not least <= int(digits[1]) <= most:
            message = Message("table.cell.count", column=self.column, text=quoted(text), least=least, most=most)
            raise BadCell(message, hint)
        return int(digits[1])

    def bare(self) -> str:
        """Without the signs that tell a spreadsheet to leave a text alone: `'1-2` or `="1-2"`."""
        return _bare(self._solved())

    def _solved(self) -> str:
        if self.value == FormulaError():
            raise BadCell(Message("table.cell.unsolved", column=self.column), Message("table.cell.unsolved-hint"))
        text = as_shown(self.value)
        if isinstance(self.value, FormulaError) or _FAILED.fullmatch(text):
            message = Message("table.cell.failed", column=self.column, failure=text)
            raise BadCell(message, Message("table.cell.failed-hint"))
        return text


def in_general(number: float) -> str | None:
    """The pattern of a number without a format. Of a long fraction, a spreadsheet shows what fits the column."""
    text = as_shown(number + 0.0)
    return text.replace(".", POINT) if re.fullmatch(r"-?(\d+|[\d.]{3,11})", text) else None


@cache
def _signs(language: str) -> dict[int, str]:
    return str.maketrans({POINT: Words(language)("common.decimal"), THOUSANDS: Words(language)("table.thousands")})


def _bare(text: str) -> str:
    return re.sub(r'^="(.*)"$', r"\1", text).strip("'‘’´`").strip()
