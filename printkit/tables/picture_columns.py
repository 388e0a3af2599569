"""The columns that any table may have: its rows' pictures, and the sets that they are in."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from printkit.files.folder import folded
from printkit.files.keys import spellings
from printkit.files.text import quoted
from printkit.findings import suggestion
from printkit.messages import Message, sentences
from printkit.model.picture import DOUBTS, LIGHTS, Corners, Light, corners_cell
from printkit.model.table import Cells
from printkit.tables.cells import BadCell, Cell, as_shown, unguarded
from printkit.tables.columns import Column

_NUMBER = r"[-+]?[0-9]{1,4}([.,][0-9]{1,20})?"
_HIGHEST_PAGE = 9999


class HasCells(Protocol):
    @property
    def cells(self) -> Cells: ...


AnyRow = TypeVar("AnyRow", bound=HasCells)


def _light(cell: Cell) -> Light:
    text, known = cell.text(), spellings("table.light-typed", LIGHTS)
    if light := known.get(re.sub(r"[\s_‐-―-]+", "-", text.casefold())):
        return light
    hint = sentences(suggestion(text, known), Message("table.light-hint"))
    raise BadCell(Message("table.light", text=quoted(text)), hint)


def _doubt(cell: Cell) -> str:
    """Whatever else the cell holds is a person's own doubt, and no fault."""
    text = unguarded(as_shown(cell.value))
    return spellings("table.doubt-typed", DOUBTS).get(" ".join(text.casefold().split()), text)


def _corners(cell: Cell) -> Corners:
    """Eight numbers. Whether they make a shape that lies in the picture is judged with the picture."""
    text = cell.bare()
    words = [word for part in re.split(r"[\s;/|%()\[\]]", text.replace("−", "-")) if (word := part.strip(","))]
    # Among eight words a comma is a decimal sign. Otherwise it parts numbers, if it does so alike in every word.
    if len(words) != 8 and len({word.count(",") for word in words}) == 1:
        words = ",".join(words).split(",")
    if len(words) != 8 or not all(re.fullmatch(_NUMBER, word) for word in words):
        raise BadCell(Message("table.corners", text=quoted(text)), Message("table.corners-hint"))
    numbers = [float(word.replace(",", ".")) for word in words]
    first, second, third, fourth = zip(numbers[::2], numbers[1::2], strict=True)
    return first, second, third, fourth


PICTURE = Column(
    "picture",
    "",
    headings=("bild", "file", "image", "datei", "filename", "dateiname", "bilddatei"),
    needed=True,
    of_picture=True,
)
CORNERS = Column(
    "corners", "", headings=("ecken",), of_picture=True, read=_corners, spell=lambda value, words: corners_cell(value)
)
LIGHT = Column(
    "light",
    "",
    headings=("licht",),
    of_picture=True,
    read=_light,
    spell=lambda value, words: words(f"table.light-typed.{value}").partition(",")[0],
)
PAGE = Column("page", "", headings=("seite",), of_picture=True, read=lambda cell: cell.count(1, _HIGHEST_PAGE))
DOUBT = Column(
    "doubt",
    "",
    headings=("zweifel",),
    of_picture=True,
    read=_doubt,
    spell=lambda value, words: words(f"table.doubt-typed.{value}") if value in DOUBTS else value,
)
MOTIF = Column("motif", "", headings=("motiv",), of_picture=True)
"""What is painted while the file is missing. A row that has one may wait for its picture."""
FRAMING = (CORNERS, LIGHT, PAGE, DOUBT)
SET = Column("set", "", headings=("serie",), read=lambda cell: " ".join(cell.words().split()))


def by_set(rows: Iterable[AnyRow]) -> dict[str, list[AnyRow]]:
    """By each set's name as it is first spelt. That of the rows which name no set is empty."""
    names: dict[str, str] = {}
    sets: dict[str, list[AnyRow]] = {}
    for row in rows:
        name = " ".join(row.cells.get("set", "").split())
        sets.setdefault(names.setdefault(folded(name), name), []).append(row)
    return sets
