"""A layout as its file gives it, and as one row fills it in. Lengths are mm of the piece that it was read for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from printkit.findings import DESIGN_FILE, Place
from printkit.geometry import Rect, Size
from printkit.model.design import Phrase
from printkit.model.picture import PictureFile
from printkit.model.swatch import Swatch

Shape = Literal["rectangle", "round", "hexagon"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
BRACES = re.compile(r"(\{\{|\}\})|\{([^{}\n]+)\}")
"""A doubled brace, which stands for one, or a column's name."""

TAB = "\u2409"
"""Stands for a tab in a box's text, which reading would turn into a space."""

SMALLEST_TYPE = 7
"""In pt. No text is shrunk below it."""

Swatches = Callable[[PictureFile], Swatch]
Values = Mapping[str, Phrase]
"""A row's cells that are not empty, by the names that stand in braces."""


def in_braces(column: str) -> str:
    """As a layout names it. Braces in a heading are written as round brackets."""
    return "{" + column.replace("{", "(").replace("}", ")") + "}"


def names_in(text: str) -> list[str]:
    """Those that stand in braces."""
    return [name for _, name in BRACES.findall(text) if name]


def proportion(size: Size, to: Size) -> float:
    """By how much all that must not be stretched grows, when a layout goes from one size to another."""
    return min(to.width / size.width, to.height / size.height)


def type_size(points: float, factor: float) -> float:
    return max(points * factor, min(points, SMALLEST_TYPE))


_USUAL_BLEEDS = (0, 3.175, 3, 2)
_SAME_SHAPE, LIKE_SHAPE = 0.004, 0.02


def cropped(picture: PictureFile, rect: Rect) -> float:
    """The share of the picture that is lost if it fills the rectangle."""
    cover = rect.cover(picture.pixels)
    return 1 - rect.width * rect.height / (cover.width * cover.height)


def as_typed(text: str) -> str:
    """For a template in which its braces name no column."""
    return text.replace("{", "{{").replace("}", "}}")


def bleed_of(picture: PictureFile, piece: Rect) -> float | None:
    """None unless it was made for this piece, as its proportion tells. A square's cannot, so what is stated leads."""
    likely = _USUAL_BLEEDS if picture.bleed is None else (picture.bleed, *_USUAL_BLEEDS)
    bleeds = (bleed for bleed in likely if cropped(picture, piece.inset(-bleed)) < _SAME_SHAPE)
    return next(bleeds, 0 if cropped(picture, piece) < LIKE_SHAPE else None)


@dataclass(frozen=True)
class Template:
    """A text in which `{Name}` stands for a row's cell in that column."""

    phrase: Phrase

    @classmethod
    def of_column(cls, column: str, place: Place = DESIGN_FILE) -> "Template":
        return cls(Phrase(in_braces(column), place=place))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for text in self.phrase.texts for name in names_in(text)))

    def cells(self, values: Values) -> list[Phrase]:
        return [values[name] for name in self.columns if name in values]

    @cached_property
    def _constant(self) -> Phrase:
        return self._with({}, [])

    @cached_property
    def _is_one_cell(self) -> bool:
        """As most are. A long deck is filled in anew with each edit in the studio."""
        return (
            len(self.columns) == 1 and self.phrase.texts == (f"{{{self.columns[0]}}}",) and not self.phrase.translations
        )

    def filled(self, values: Values) -> Phrase | None:
        """At the place of its first cell, if it has one. None if all the cells that it names are empty."""
        if self._is_one_cell:
            return values.get(self.columns[0])
        if cells := self.cells(values):
            return self._with(values, cells)
        return None if self.columns else self._constant

    def _with(self, values: Values, cells: list[Phrase]) -> Phrase:
        codes = dict.fromkeys(code for phrase in (self.phrase, *cells) for code, _ in phrase.translations)
        translations = tuple((code, self._text(values, code)) for code in codes)
        return Phrase(self._text(values, ""), translations, (cells[0] if cells else self.phrase).place)

    def _text(self, values: Values, language: str) -> str:
        def meant(braces: re.Match[str]) -> str:
            return braces[1][0] if braces[1] else values[braces[2]](language) if braces[2] in values else ""

        return BRACES.sub(meant, self.phrase(language)).strip()


class Condition(NamedTuple):
    subject: Template
    texts: tuple[str, ...] | None = None
    """It holds if the subject is one of these, in any case and language. With None, if the subject is not empty."""

    def holds(self, values: Values) -> bool:
        subject = self.subject.filled(values)
        typed = {text.casefold() for text in subject.texts} if subject else {""}
        return bool(subject) if self.texts is None else any(text.casefold() in typed for text in self.texts)


class Typeface(NamedTuple):
    """A designer's font files. With none, it is our own typeface."""

    regular: Path | None = None
    bold: Path | None = None
    italic: Path | None = None
    bold_italic: Path | None = None
    weight: int = 400
    """Of its plain text, if it is ours or a variable font."""


class Spot(NamedTuple):
    at: Rect
    meant_for: Size


@dataclass(frozen=True, eq=False)
class Box:
    """Its fields are the keys of the file, which the manual describes. None leaves the choice to the drawing."""

    place: Place
    at: Rect
    meant_for: Size
    """The piece that `at` is measured on, which is another for a box of a bundled layout."""
    number: int = 0
    """Its place among its layout's boxes, from 0."""
    safe: float | None = None
    """The margin that `at` allows for, if that is not the usual one."""
    name: str | None = None
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    turn: float = 0
    opacity: float = 1
    shape: Shape = "rectangle"
    radius: float = 0
    fill: Template | None = None
    border: Template | None = None
    border_width: float = 0.3
    picture: Template | None = None
    optional: bool = False
    lossless: bool = False
    fit: str | None = None
    repeat: Template | None = None
    text: Template | None = None
    show: str | None = None
    wide: Spot | None = None
    """Where it stands on a card that is turned on its side."""
    font: Typeface = field(default_factory=Typeface)
    size: float = 10
    """In pt."""
    icons: bool = True
    bold: bool = False
    italic: bool = False
    colour: Template | None = None
    outline: Template | None = None
    align: str | None = None
    valign: str | None = None
    padding: float | None = None

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return *self.when, *self.unless

    def is_for(self, values: Values) -> bool:
        barred = self.unless and all(condition.holds(values) for condition in self.unless)
        return not barred and all(condition.holds(values) for condition in self.when)


@dataclass(frozen=True, eq=False)
class Layout:
    size: Size
    boxes: tuple[Box, ...]
    ground: Template | None = None
    files: tuple[str, ...] = ()
    """Its own and those that it is like, as far as they are the design's."""
    name: str = ""

    @cached_property
    def templates(self) -> tuple[Template, ...]:
        own = (value for box in self.boxes for value in vars(box).values() if isinstance(value, Template))
        subjects = (condition.subject for box in self.boxes for condition in box.conditions)
        return tuple(filter(None, (self.ground, *own, *subjects)))


class FilledBox(NamedTuple):
    """A box with the colours and pictures that its templates come to."""

    box: Box
    fill: str | None = None
    border: str | None = None
    colour: str | None = None
    outline: str | None = None
    pictures: tuple[tuple[str, PictureFile], ...] = ()
    """Pairs of a language code and the picture. The first is for any other language."""
    repeat: int | None = None

    def picture(self, language: str) -> PictureFile | None:
        return dict(self.pictures).get(language, self.pictures[0][1]) if self.pictures else None


@dataclass(frozen=True, eq=False)
class Filled:
    """All that one side of a piece shows. Rows that fill a layout alike share one."""

    size: Size
    boxes: tuple[FilledBox, ...]
    """Those whose conditions hold."""
    place: Place
    """Of the first row that it is for."""
    swatch: Swatches
    """Asked only where a picture's colours matter, since it must decode the file."""
    ground: str | None = None
    values: Values = field(default_factory=dict)
    icons: tuple[tuple[str, PictureFile], ...] = ()
    """Those that its texts have, each by what is typed for it."""
    layout: str = ""
    """Its name. Empty for a side that is only a picture."""

    @property
    def pictures(self) -> list[PictureFile]:
        return [picture for pairs in (self.icons, *(box.pictures for box in self.boxes)) for _, picture in pairs]
