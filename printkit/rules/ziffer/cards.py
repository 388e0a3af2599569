"""The number cards of Goldige Ziffer, the prices of pictures, and every way to pay one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product
from types import MappingProxyType
from typing import Self


class Card(StrEnum):
    """A number card."""

    TEN = "10"
    SIX = "6"
    FOUR = "4"
    TWO = "2"
    JOKER = "joker"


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
        return _spread(self.counts)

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
        """Whether it asks for something, and for no more than a hand may hold."""
        return 1 <= self.size <= HAND_LIMIT


def in_order(cards: Iterable[Card]) -> Cards:
    """Highest first and jokers last, so that the same cards are the same tuple."""
    return tuple(sorted(cards, key=_RANK.__getitem__))


def payments(hand: Iterable[Card], price: Price) -> tuple[Cards, ...]:
    """Each distinct way to pay the price from the hand: fewest jokers first, then fewest cards."""
    return ordered_payments(in_order(hand), price)


@lru_cache(maxsize=1 << 16)
def ordered_payments(hand: Cards, price: Price) -> tuple[Cards, ...]:
    """`payments` for a hand that is `in_order`. Simulated games ask about the same hands again and again."""
    if not price.payable or len(hand) < price.size:
        return ()
    *held, jokers = map(hand.count, _RANK)
    found = {way for asked in breakdowns(price) for way in _fill(asked, held, jokers)}
    return tuple(_spread(way) for way in sorted(found, key=lambda way: (way[-1], sum(way), way)))


@lru_cache(maxsize=1024)
def breakdowns(price: Price) -> tuple[tuple[int, ...], ...]:
    """The counts of each joker-free payment that fits in a hand, fewest cards first.

    Only the cards that the price itself asks for become pairs: the 6 of a 6 + 4 is not split again.
    """
    tens, sixes, fours, twos = price.counts
    room = HAND_LIMIT - price.size
    ways = [
        (tens - split_tens, sixes + split_tens - split_sixes, fours + split_tens + split_sixes, twos + split_sixes)
        for split_tens, split_sixes in product(range(tens + 1), range(sixes + 1))
        if split_tens + split_sixes <= room
    ]
    return tuple(sorted(ways, key=sum))


def _fill(asked: tuple[int, ...], held: list[int], jokers: int) -> Iterator[tuple[int, ...]]:
    """The ways to hand over exactly the asked counts, with jokers in place of any of them."""
    usable = list(map(min, asked, held))
    size = sum(asked)
    spare_jokers = jokers - (size - sum(usable))
    if spare_jokers < 0:
        return
    for plain in product(*(range(max(0, count - spare_jokers), count + 1) for count in usable)):
        if size - sum(plain) <= jokers:
            yield (*plain, size - sum(plain))


def _spread(counts: Iterable[int]) -> Cards:
    return tuple(card for card, count in zip(_RANK, counts, strict=False) for _ in range(count))
