"""The optional rules."""

from collections.abc import Iterable
from enum import StrEnum


class Option(StrEnum):
    """A rule that is either on or off."""

    RANKING = "ranking"
    TACTICS = "tactics"
    LUCK_DIE = "luck-die"
    SKIP_ON_ONE = "skip-on-one"
    HIDDEN_PILE = "hidden-pile"
    TRADING = "trading"


DIE_OPTIONS = frozenset({Option.LUCK_DIE, Option.SKIP_ON_ONE})


def in_force(chosen: Iterable[Option | str]) -> frozenset[Option]:
    """The chosen options with those that they imply."""
    options = frozenset(map(Option, chosen))
    return options | {Option.RANKING} if Option.TACTICS in options else options
