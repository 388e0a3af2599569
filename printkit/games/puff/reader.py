"""The keys of a Puff kit."""

from printkit.games.puff.model import LARGEST_STONE, SMALLEST_STONE, Puff
from printkit.reading.source import Source

_MOST = 100


def read_puff(source: Source) -> Puff:
    keys, usual = source.keys, Puff()
    keys.not_for_this_kind("colour", "emblem", "back", "cover", "blurb", "edition")
    return Puff(
        points=keys.integer("points", 1, _MOST) or usual.points,
        stones=keys.integer("stones", 1, _MOST) or usual.stones,
        dice=keys.integer("dice", 1, _MOST) or usual.dice,
        stone=keys.number("stone", SMALLEST_STONE, LARGEST_STONE),
    )
