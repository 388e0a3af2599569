"""The order in which pieces fill sheets, so that one sheet's drift or tint gives no card away from behind."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import groupby

from printkit.pieces import Piece

_Trait = tuple[int, str]
"""A trait with its position, since a suit and a rank may have one name."""


def spread(pieces: Sequence[Piece], per_sheet: int) -> list[Piece]:
    """Each trait is shared out evenly among the sheets. A piece that has none keeps its place."""
    waiting: dict[tuple[_Trait, ...], deque[Piece]] = {}
    for piece in pieces:
        if piece.traits:
            waiting.setdefault(tuple(enumerate(piece.traits)), deque()).append(piece)
    ordered = list(pieces)
    places = (index for index, piece in enumerate(pieces) if piece.traits)
    for sheet, its_places in groupby(places, lambda index: index // per_sheet):
        indices = list(its_places)
        chosen = _take(waiting, len(indices))
        # Each sheet begins elsewhere, or the rarest card would always lie in the same corner.
        for offset, index in enumerate(indices):
            ordered[index] = chosen[(offset + sheet) % len(chosen)]
    return ordered


def _take(waiting: dict[tuple[_Trait, ...], deque[Piece]], count: int) -> list[Piece]:
    """So many pieces, whose traits are as near as can be to their shares among all that wait."""
    total = sum(map(len, waiting.values()))
    owed: Counter[_Trait] = Counter()  # in parts of `total`, which keeps the sums whole
    for traits, alike in waiting.items():
        owed.update(dict.fromkeys(traits, len(alike) * count))
    stock = Counter({traits: len(alike) for traits, alike in waiting.items()})

    def take_best() -> tuple[_Trait, ...]:
        best = max(+stock, key=lambda traits: sum(owed[trait] for trait in traits))
        stock[best] -= 1
        owed.subtract(dict.fromkeys(best, total))
        return best

    chosen = [take_best() for _ in range(count)]
    # The first choices were made blind to the last, so each is made once more.
    for index, traits in enumerate(chosen):
        stock[traits] += 1
        owed.update(dict.fromkeys(traits, total))
        chosen[index] = take_best()
    return [waiting[traits].popleft() for traits in chosen]
