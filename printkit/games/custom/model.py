"""A custom game, as it was read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from printkit.findings import Finding
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.layout import Filled, Shape
from printkit.model.picture import PictureFile
from printkit.model.table import Row, Table
from printkit.settings import DEFAULT_MARGIN, PAPERS
from printkit.words import Words


@dataclass(frozen=True)
class PartRow:
    """One row of a part, be it a card, a token or a board."""

    id: str
    """Such as `ships-07`. Each copy adds its number."""
    name: Phrase | None
    copies: int
    front: Filled | None
    """None if it is faulty, and has its finding."""
    back: Filled | None
    row: Row
    coloured_by: tuple[str, str] | None = None
    """The type that gives it its colour, and that colour."""


@dataclass(frozen=True)
class GamePart:
    name: str
    title: Phrase | None
    size: Size
    shape: Shape
    cards: tuple[PartRow, ...]
    table: Table | None
    expected: tuple[str, ...] = ()
    """The keys of `expect`."""
    miscounts: tuple[Finding, ...] = ()

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def may_be_cards(self) -> bool:
        """It is neither shaped tokens nor a board that is too large for a sheet."""
        return self.shape == "rectangle" and self.size.fits_either_way(PAPERS["a4"].rect.inset(DEFAULT_MARGIN).size)

    def called(self, words: Words) -> str:
        """Of our own names for parts, only that for cards is sure to be meant."""
        name = (
            words.part("cards") if self.name == "cards" else re.sub("[-_]", " ", self.name[0].upper() + self.name[1:])
        )
        return self.title.on_one_line(words.language) if self.title else name


@dataclass(frozen=True)
class CustomGame:
    parts: Mapping[str, GamePart]
    """There is at least one."""
    colour: str
    facts: tuple[Message, ...] = ()
    """Its players, age and minutes, as far as they are given."""
    blurb: Phrase | None = None
    cover: PictureFile | None = None
    heading_font: Path | None = None
    rules_icons: tuple[tuple[str, PictureFile], ...] = ()

    @property
    def cards(self) -> GamePart:
        """The first part that is neither tokens nor a board, if there is one."""
        return max(self.parts.values(), key=lambda part: part.may_be_cards)

    def is_like_the_cards(self, part: GamePart) -> bool:
        """Then `--size` changes it too, and the box holds it."""
        return (sorted(part.size), part.shape) == (sorted(self.cards.size), self.cards.shape)
