"""The compositions of eight historic packs, and how a pack differs from one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple, Self

from printkit.rules.tuples import ExtraFields

Ranks = tuple[str, ...]
"""What one suit holds: its numbers as "1" to "10", and its courts by their German names."""

_OTHER_NAMES = {
    "König": ("King",),
    "Königin": ("Queen",),
    "Obermann": ("Ober",),
    "Untermann": ("Unter",),
    "Obermagd": ("Ober Maid",),
    "Untermagd": ("Unter Maid",),
    "Magd": ("Maid",),
}


@dataclass(frozen=True)
class Pattern:
    """A pack's composition. What its suits are called and how they look is left to the card maker."""

    suits: tuple[Ranks, ...]
    outside: int = 0
    """How many cards belong to no suit."""

    @property
    def size(self) -> int:
        """How many cards the pack has."""
        return sum(map(len, self.suits)) + self.outside

    def rank_called(self, names: Sequence[str]) -> str:
        """The pattern's word for a court that goes by these names, or else the first of them."""
        folded = {name.casefold() for name in names}
        for rank in dict.fromkeys(rank for suit in self.suits for rank in suit):
            if any(name.casefold() in folded for name in (rank, *_OTHER_NAMES.get(rank, ()))):
                return rank
        return names[0]


def _suit(*courts: str, numbers: int = 10) -> Ranks:
    return (*(str(number) for number in range(1, numbers + 1)), *courts)


_MEN = _suit("Untermann", "Obermann", "König")
_WOMEN = _suit("Untermagd", "Obermagd", "Königin")

PATTERNS = {
    "kings": Pattern(4 * (_MEN,)),
    "queens": Pattern(4 * (_suit("Unter", "Ober", "Königin"),)),
    "mixed": Pattern(2 * (_MEN, _WOMEN)),
    "five-suits": Pattern(5 * (_MEN,)),
    "six-suits": Pattern(6 * (_MEN,)),
    "sixty": Pattern(4 * (_suit("Magd", "Unter", "Ober", "Königin", "König"),)),
    "master-pw": Pattern(5 * (_suit("Unter", "Ober", "Königin", "König"),), outside=2),
    "chinese": Pattern(3 * (_suit(numbers=9),), outside=3),
}


class _DifferenceTuple(NamedTuple):
    about: str
    message: str


class Difference(ExtraFields, _DifferenceTuple):
    """One way in which a pack departs from its pattern, with an English `message` and the values to word it anew.

    If it is `about` "cards", "suits" or "outside", the pack has `found` and the pattern `wanted`. If it is about
    "missing" or "surplus", it names the `suit` and the `rank`. These four are not part of the tuple.
    """

    _extra_fields = ("found", "wanted", "suit", "rank")
    found: int = 0
    wanted: int = 0
    suit: str = ""
    rank: str = ""

    def __new__(cls, about: str, message: str, found: int = 0, wanted: int = 0, suit: str = "", rank: str = "") -> Self:
        difference = tuple.__new__(cls, (about, message))
        difference.__dict__.update(found=found, wanted=wanted, suit=suit, rank=rank)
        return difference


def differences(pattern: Pattern, suits: Sequence[tuple[str, Ranks]], outside: int) -> Iterator[Difference]:
    """How a pack of these named suits, with so many cards outside them, departs from the pattern."""
    size = sum(len(ranks) for _, ranks in suits) + outside
    counts = (
        ("cards", size, pattern.size, "card", ""),
        ("suits", len(suits), len(pattern.suits), "suit", ""),
        ("outside", outside, pattern.outside, "card", " outside the suits"),
    )
    for about, found, wanted, noun, where in counts:
        if found != wanted:
            message = f"{found} {noun}{'s' * (found != 1)}{where}, the pattern has {wanted or 'none'}"
            yield Difference(about, message, found, wanted)
    for (name, ranks), model in zip(suits, _closest(pattern, [ranks for _, ranks in suits]), strict=False):
        for rank in Counter(model) - Counter(ranks):
            yield Difference("missing", f"{name} has no {rank}", suit=name, rank=rank)
        for rank in Counter(ranks) - Counter(model):
            yield Difference("surplus", f"{name} has one {rank} more than the pattern", suit=name, rank=rank)


def _closest(pattern: Pattern, suits: Sequence[Ranks]) -> tuple[Ranks, ...]:
    """The pattern's suits in the order that leaves the fewest faults, since any suit may take any of its courts."""
    return min(
        dict.fromkeys(permutations(pattern.suits)),
        key=lambda order: sum(len(set(model) ^ set(ranks)) for model, ranks in zip(order, suits, strict=False)),
    )
