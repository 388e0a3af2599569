"""The compositions of eight historic packs, and how a pack differs from one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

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


class Difference(NamedTuple):
    """One way in which a pack departs from its pattern.

    If it is `about` "cards", "suits" or "outside", the pack has `found` and the pattern `wanted`. If it is about
    "missing" or "surplus", it names the `suit` and the `rank`.
    """

    about: str
    found: int = 0
    wanted: int = 0
    suit: str = ""
    rank: str = ""


def differences(pattern: Pattern, suits: Sequence[tuple[str, Ranks]], outside: int) -> Iterator[Difference]:
    """How a pack of these named suits, with so many cards outside them, departs from the pattern."""
    size = sum(len(ranks) for _, ranks in suits) + outside
    counts = (
        Difference("cards", size, pattern.size),
        Difference("suits", len(suits), len(pattern.suits)),
        Difference("outside", outside, pattern.outside),
    )
    yield from (count for count in counts if count.found != count.wanted)
    for (name, ranks), model in zip(suits, _closest(pattern, [ranks for _, ranks in suits]), strict=False):
        for rank in Counter(model) - Counter(ranks):
            yield Difference("missing", suit=name, rank=rank)
        for rank in Counter(ranks) - Counter(model):
            yield Difference("surplus", suit=name, rank=rank)


def _closest(pattern: Pattern, suits: Sequence[Ranks]) -> tuple[Ranks, ...]:
    """The pattern's suits in the order that leaves the fewest faults, since any suit may take any of its courts."""
    return min(
        dict.fromkeys(permutations(pattern.suits)),
        key=lambda order: sum(len(set(model) ^ set(ranks)) for model, ranks in zip(order, suits, strict=False)),
    )
