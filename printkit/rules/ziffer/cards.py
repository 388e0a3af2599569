"""The number cards of Goldige Ziffer, and the prices of pictures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, repeat
from types import MappingProxyType
from typing import NoReturn, Self


class Card(StrEnum):
    """A number card."""

    TEN = "10"
    SIX = "6"
    FOUR = "4"
    TWO = "2"
    JOKER = "joker"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"{value!r} is not a valid Card: the cards are {', '.join(repr(card.value) for card in cls)}")


Cards = tuple[Card, ...]

VALUES: Cards = (Card.TEN, Card.SIX, Card.FOUR, Card.TWO)
SUMS: Mapping[Card, tuple[Card, Card]] = MappingProxyType(
    {Card.TEN: (Card.SIX, Card.FOUR), Card.SIX: (Card.FOUR, Card.TWO)}
)
STANDARD_DECK: Mapping[Card, int] = MappingProxyType({**dict.fromkeys(VALUES, 14), Card.JOKER: 6})
HAND_LIMIT = 10
SET_SIZE = 10

_RANK = {card: rank for rank, card in enumerate(Card)}


@dataclass(frozen=True, order=True, slots=True)
class Price:
    """How many cards of each value a picture asks for. A price may be well-formed and still not `payable`."""

    tens: int
    sixes: int
    fours: int
    twos: int

    def __post_init__(self) -> None:
        if any(type(count) is not int or count < 0 for count in self.counts):
            raise ValueError(f"a price is four whole numbers from 0 up, not {self.counts}")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the form `1-2-2-0`, and nothing else."""
        if not re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2}){3}", text):
            raise ValueError(f"{text!r} is not a price: write four counts in the order 10-6-4-2, such as 1-2-2-0")
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return "-".join(map(str, self.counts))

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """The counts, in the order of `VALUES`."""
        return self.tens, self.sixes, self.fours, self.twos

    @property
    def cards(self) -> Cards:
        """The cards asked for, highest first."""
        return cards_from(self.counts)

    @property
    def size(self) -> int:
        """The number of cards asked for."""
        return sum(self.counts)

    @property
    def face_value(self) -> int:
        """The sum of the values asked for."""
        return sum(int(card) * count for card, count in zip(VALUES, self.counts, strict=True))

    @property
    def payable(self) -> bool:
        """Whether it asks for something, and for no more than a hand may hold under the standard rules."""
        return 1 <= self.size <= HAND_LIMIT


def in_order(cards: Iterable[Card]) -> Cards:
    """Highest first and jokers last, so that the same cards are the same tuple."""
    return tuple(sorted(cards, key=_RANK.__getitem__))


def cards_from(counts: Iterable[int]) -> Cards:
    """The cards for these counts of 10s, 6s, 4s, 2s and jokers."""
    return tuple(chain.from_iterable(map(repeat, _RANK, counts)))
