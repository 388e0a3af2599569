"""The kinds of design. Each is one module here, which ties its game's reader, checks and layouts together."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from printkit.kinds.kind import Kind


class KindOption(NamedTuple):
    """An option of `build` that only some kinds take: a length in mm, which layouts find in `context.options`."""

    name: str
    least: float
    most: float


class KindEntry(NamedTuple):
    load: Callable[[], "Kind[Any]"]
    """Imports the kind, so that a command pays only for those that it meets."""
    options: tuple[KindOption, ...] = ()


def _goldige_ziffer() -> "Kind[Any]":
    from printkit.kinds.ziffer import GAME

    return GAME


def _expansion() -> "Kind[Any]":
    from printkit.kinds.ziffer import EXPANSION

    return EXPANSION


def _puff() -> "Kind[Any]":
    from printkit.kinds.puff import PUFF

    return PUFF


def _deck() -> "Kind[Any]":
    from printkit.kinds.deck import DECK

    return DECK


KINDS = {
    "goldige-ziffer": KindEntry(_goldige_ziffer),
    "puff": KindEntry(_puff, (KindOption("stone", 1, 200),)),
    "expansion": KindEntry(_expansion),
    "deck": KindEntry(_deck),
}
DEFAULT_KIND = "expansion"
"""Of a folder whose `design.toml` names none."""


def kind_named(name: str) -> "Kind[Any]":
    return KINDS[name].load()


def kind_options() -> list[KindOption]:
    return list(dict.fromkeys(option for entry in KINDS.values() for option in entry.options))
