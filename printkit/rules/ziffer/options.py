"""The optional rules."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NoReturn


class Option(StrEnum):
    """A rule that is either on or off."""

    RANKING = "ranking"
    TACTICS = "tactics"
    LUCK_DIE = "luck-die"
    SKIP_ON_ONE = "skip-on-one"
    HIDDEN_PILE = "hidden-pile"
    TRADING = "trading"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"{value!r} is not a valid Option: the options are {', '.join(cls)}")


DIE_OPTIONS = frozenset({Option.LUCK_DIE, Option.SKIP_ON_ONE})


def in_force(chosen: Iterable[Option | str], *more: Option) -> frozenset[Option]:
    """The chosen options with those that they imply. A single name stands for itself, not for its letters."""
    options = frozenset(map(Option, (chosen,) if isinstance(chosen, str) else chosen)).union(more)
    return options | {Option.RANKING} if Option.TACTICS in options else options
