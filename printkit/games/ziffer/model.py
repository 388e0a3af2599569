"""The content of a Goldige Ziffer game or expansion."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.findings import Place
from printkit.model.design import Credits, Phrase
from printkit.model.picture import PictureFile
from printkit.rules.ziffer import Card, Price


@dataclass(frozen=True)
class PictureRow:
    """One row of the picture table. What could not be read is None, and has its finding."""

    place: Place
    file: str
    """The picture's name as it was typed."""
    picture: PictureFile | None
    title: Phrase | None
    price: Price | None
    numeral: int | None
    motif: str | None = None
    """What `printkit paint` should paint around the numeral."""


@dataclass(frozen=True)
class PictureSet:
    credits: Credits
    table: str
    """The picture table's file name."""
    rows: tuple[PictureRow, ...]


@dataclass(frozen=True)
class PictureCard:
    """A row that was read whole, with its place in its set."""

    picture: PictureFile
    title: Phrase
    price: Price
    numeral: int
    position: int
    set: PictureSet


@dataclass(frozen=True)
class Ziffer:
    numbers: Mapping[Card, int] | None
    """None in an expansion, which brings no number cards."""
    sets: tuple[PictureSet, ...]
    """One, unless several designs are built together."""

    @property
    def number_count(self) -> int:
        return sum((self.numbers or {}).values())

    @property
    def cards(self) -> tuple[PictureCard, ...]:
        return tuple(
            PictureCard(row.picture, row.title, row.price, row.numeral, position, pictures)
            for pictures in self.sets
            for position, row in enumerate(pictures.rows, 1)
            if row.picture and row.title and row.price is not None and row.numeral is not None
        )
