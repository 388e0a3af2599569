"""A message to the user as a value: a key in the catalogues and its arguments. `Words.say` words it at the edge."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, init=False)
class Message:
    """An argument may be a message too. A float gets the language's decimal sign, and a tuple becomes "a, b, c"."""

    key: str
    arguments: tuple[tuple[str, Hashable], ...]

    def __init__(self, key: str, /, **arguments: Hashable) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "arguments", tuple(arguments.items()))


def sentences(*messages: Message | None) -> Message:
    """Whole sentences, one after the other. None is left out."""
    present = tuple(filter(None, messages))
    return present[0] if len(present) == 1 else Message("common.sentences", all=Series(present, "sentences"))


@dataclass(frozen=True)
class Series:
    """An argument that reads "a, b and c" or "a, b or c"."""

    items: tuple[Hashable, ...]
    joint: Literal["and", "or", "sentences"]


def all_of(items: Iterable[Hashable]) -> Series:
    return Series(tuple(items), "and")


def one_of(items: Iterable[Hashable]) -> Series:
    return Series(tuple(items), "or")
