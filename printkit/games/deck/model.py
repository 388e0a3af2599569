"""A pack of playing cards: its suits, what each suit holds, and the cards outside them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit import golden
from printkit.geometry import Size
from printkit.model.design import Phrase, slug
from printkit.model.picture import PictureFile

# Our own artwork. The layouts draw it, and the reader holds a design's words against these names.
SIGNS = (
    *("acorn", "leaf", "heart", "bell", "shield", "rose"),
    *("hare", "parrot", "carnation", "columbine"),
    *("coin", "string", "myriad"),
)
COURT_FIGURES = ("king", "queen", "ober", "unter", "ober-maid", "unter-maid", "maid")
LONE_FIGURES = ("death", "title", "old-thousand", "red-flower", "white-flower")
BACKS = ("lattice", "rosette", "cash")

# The first of each is the default.
STYLES = ("woodcut", "plain")
BACK_FITS = ("whole", "fill")
COURT_FITS = ("whole", "fill", "double")

SMALLEST_CARD = Size(25, 60)
SMALLEST_DISC = 44
USUAL_DISC = 70
HIGHEST_RANK = 20
HIGHEST_CHINESE_RANK = 10

Artwork = str | PictureFile
"""The name of one of our drawings, or a designer's picture."""


@dataclass(frozen=True)
class Named:
    """Something with a name, whose default wording stands for it in messages, ids and the manifest."""

    name: Phrase

    @property
    def key(self) -> str:
        return self.name.default


@dataclass(frozen=True)
class Pip(Named):
    """A rank that shows its number in suit signs."""

    number: int
    index: Phrase


@dataclass(frozen=True)
class Court(Named):
    """A rank that shows a figure."""

    index: Phrase
    figure: Artwork


@dataclass(frozen=True)
class Extra(Named):
    """A card outside the suits."""

    index: Phrase | None
    figure: Artwork
    copies: int = 1


@dataclass(frozen=True)
class Suit(Named):
    sign: Artwork
    colour: str | None
    """Of its indices: one of `COLOURS`, or "#rrggbb"."""
    ranks: tuple[Pip | Court, ...]


class DeckCard(NamedTuple):
    """One card to print."""

    id: str
    suit: Suit | None
    rank: Pip | Court | Extra

    @property
    def group(self) -> str:
        """What it is counted under."""
        return self.suit.key if self.suit else "extras"


@dataclass(frozen=True)
class Deck:
    """A whole pack, and how it looks."""

    suits: tuple[Suit, ...]
    extras: tuple[Extra, ...] = ()
    pattern: str | None = None
    size: Size = golden.CARD
    round: bool = False
    copies: int = 1
    chinese_numerals: bool = False
    back: Artwork = "lattice"
    colour: str = "red"
    """Of the back and the box."""
    about: Phrase | None = None
    decisions: Phrase | None = None
    style: str = STYLES[0]
    back_fit: str = BACK_FITS[0]
    """Whether a designer's back is shown whole, or fills the card."""
    court_fit: str = COURT_FITS[0]
    """Whether a designer's court is shown whole, fills its frame, or is double-headed."""
    cover: PictureFile | None = None
    """It fills the front of the box."""
    blurb: Phrase | None = None
    """For the back of the box."""

    @property
    def plain(self) -> bool:
        return self.style == "plain"

    @property
    def filling_back(self) -> PictureFile | None:
        return self.back if isinstance(self.back, PictureFile) and self.back_fit == "fill" else None

    @property
    def count(self) -> int:
        in_suits = sum(len(suit.ranks) for suit in self.suits)
        return self.copies * (in_suits + sum(extra.copies for extra in self.extras))

    @property
    def cards(self) -> tuple[DeckCard, ...]:
        """Copy after copy of the whole pack. Equal names get a number, so that each id is one card's."""
        seen: dict[str, int] = {}
        cards = []
        for _ in range(self.copies):
            for stem, suit, rank in self._one_copy():
                seen[stem] = seen.get(stem, 0) + 1
                cards.append(DeckCard(stem if seen[stem] == 1 else f"{stem}.{seen[stem]}", suit, rank))
        return tuple(cards)

    def _one_copy(self) -> Iterator[DeckCard]:
        for suit in self.suits:
            for rank in suit.ranks:
                ending = rank.number if isinstance(rank, Pip) else _slug(rank.key)
                yield DeckCard(f"{_slug(suit.key)}-{ending}", suit, rank)
        for extra in self.extras:
            yield from extra.copies * [DeckCard(_slug(extra.key), None, extra)]


def _slug(name: str) -> str:
    return slug(name) or "card"
