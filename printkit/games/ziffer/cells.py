"""What the cells of the picture table hold. Each function raises BadCell for a cell that holds something else."""

import re

from printkit.files.cells import RETYPE, BadCell, Cell
from printkit.files.keys import spellings
from printkit.files.text import quoted
from printkit.findings import suggestion
from printkit.messages import Message, sentences
from printkit.model.picture import LIGHTS, Corners, Light
from printkit.rules.ziffer import Effect, Price

HIGHEST_COUNT = 99
EFFECT_HINT = Message("ziffer_table.effect-hint")
_HIGHEST_PAGE = 9999
_PRICE_HINT = Message("ziffer_table.price-hint")
_NUMBER = r"[-+]?[0-9]{1,4}([.,][0-9]{1,20})?"


def file_name_of(cell: Cell) -> str:
    if name := cell.text():
        return name
    raise BadCell(Message("ziffer_table.no-picture"), Message("ziffer_table.no-picture-hint"))


def count_of(cell: Cell) -> int:
    return cell.count(0, HIGHEST_COUNT)


def page_of(cell: Cell) -> int:
    return cell.count(1, _HIGHEST_PAGE)


def year_of(cell: Cell) -> str:
    """Any text, such as "c. 1990". A program that took the year for a number may have written 1990.0."""
    return re.sub(r"^([0-9]{4})[.,]0+$", r"\1", cell.words())


def price_of(cell: Cell) -> Price:
    text = cell.bare()
    if not text:
        raise BadCell(Message("ziffer_table.no-price"), _PRICE_HINT)
    if cell.looks_like_a_date:
        raise BadCell(Message("table.cell.date", column=cell.column, text=quoted(text)), sentences(RETYPE, _PRICE_HINT))
    if re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?|[0-9]{1,3}([.,][0-9]{3})+", text):
        raise BadCell(Message("ziffer_table.price-number", text=text[:30]), sentences(RETYPE, _PRICE_HINT))
    # One kind of separator throughout, so that 1.5-2-0 does not pass for four counts.
    tidy = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(re.sub("[‐-―−]", "-", text).split()))
    if not re.fullmatch(r"[0-9]{1,2}([-/,.;:| ])[0-9]{1,2}(\1[0-9]{1,2})*", tidy):
        raise BadCell(Message("ziffer_table.price-other", text=quoted(text)), _PRICE_HINT)
    counts = re.findall("[0-9]+", tidy)
    if len(counts) != 4:
        message = Message("ziffer_table.price-counts", text=quoted(text), counts=len(counts))
        raise BadCell(message, sentences(_PRICE_HINT, Message("ziffer_table.price-zero")))
    return Price(*map(int, counts))


def effect_of(cell: Cell) -> Effect:
    text = cell.text()
    try:
        return Effect.parse(text)
    except ValueError:
        raise BadCell(Message("ziffer_table.effect", text=quoted(text)), EFFECT_HINT) from None


def light_of(cell: Cell) -> Light:
    text, known = cell.text(), spellings("ziffer_table.light-typed", LIGHTS)
    if light := known.get(re.sub(r"[\s_‐-―-]+", "-", text.casefold())):
        return light
    hint = sentences(suggestion(text, known), Message("ziffer_table.light-hint"))
    raise BadCell(Message("ziffer_table.light", text=quoted(text)), hint)


def corners_of(cell: Cell) -> Corners:
    """Eight numbers. Whether they make a shape that lies in the picture is judged with the picture."""
    text = cell.bare()
    words = [word for part in re.split(r"[\s;/|%()\[\]]", text.replace("−", "-")) if (word := part.strip(","))]
    # Among eight words a comma is a decimal sign. Otherwise it parts numbers, if it does so alike in every word.
    if len(words) != 8 and len({word.count(",") for word in words}) == 1:
        words = ",".join(words).split(",")
    if len(words) != 8 or not all(re.fullmatch(_NUMBER, word) for word in words):
        raise BadCell(Message("ziffer_table.corners", text=quoted(text)), Message("ziffer_table.corners-hint"))
    numbers = [float(word.replace(",", ".")) for word in words]
    first, second, third, fourth = zip(numbers[::2], numbers[1::2], strict=True)
    return first, second, third, fourth
