"""A design's pictures as the rules engine takes them."""

from collections.abc import Collection
from typing import NamedTuple

from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.rules.ziffer import Picture


class PlayedRow(NamedTuple):
    """A row of a set's table, and its picture in a game."""

    set: PictureSet
    row: PictureRow
    picture: Picture


def played_rows(ziffer: Ziffer, options: Collection[str] = ()) -> tuple[PlayedRow, ...]:
    """The rows of the printed sets that have a price and a numeral. A picture's `name` is its index here.

    Those of the `options` that name a set's optional rule give its effect to the set's pictures that have none.
    """
    played: list[PlayedRow] = []
    for index, pictures in enumerate(ziffer.sets):
        agreed = next((effect for name, effect in pictures.optional_effects.items() if name in options), None)
        for row in pictures.rows:
            if row.price is not None and row.numeral is not None:
                # Sets of different designs may have the same name.
                picture = Picture(
                    row.numeral, row.price, str(len(played)), pictures.effect_of(row) or agreed, str(index)
                )
                played.append(PlayedRow(pictures, row, picture))
    return tuple(played)


def optional_rules(ziffer: Ziffer) -> tuple[str, ...]:
    """The names of the sets' own optional rules."""
    return tuple(dict.fromkeys(name for pictures in ziffer.sets for name in pictures.optional_effects))
