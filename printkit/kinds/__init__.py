"""The kinds of design. Each is one module here, which ties its game's reader, checks and layouts together."""

from pkgutil import resolve_name
from typing import Any, NamedTuple, cast

from printkit.kinds.kind import Kind
from printkit.model.design import Design


class KindOption(NamedTuple):
    """An option of `build` that only some kinds take: a length in mm, which layouts find in `context.options`."""

    name: str
    least: float
    most: float


class KindEntry(NamedTuple):
    address: str
    """Of the `Kind`, as `module:NAME`, so that a command imports only the games that it meets."""
    options: tuple[KindOption, ...] = ()


KINDS = {
    "goldige-ziffer": KindEntry("printkit.kinds.ziffer:GAME"),
    "puff": KindEntry("printkit.kinds.puff:PUFF", (KindOption("stone", 1, 200),)),
    "expansion": KindEntry("printkit.kinds.ziffer:EXPANSION"),
    "deck": KindEntry("printkit.kinds.deck:DECK"),
    "custom": KindEntry("printkit.kinds.custom:CUSTOM"),
}
DEFAULT_KIND = "expansion"
"""Of a folder whose `design.toml` names none."""


def kind_named(name: str) -> Kind[Any]:
    return cast(Kind[Any], resolve_name(KINDS[name].address))


def kind_of(design: Design[Any]) -> Kind[Any]:
    """With the parts that the design names itself."""
    kind = kind_named(design.kind)
    return kind._replace(parts={**kind.own_parts(design.content), **kind.parts})


def kind_options() -> list[KindOption]:
    return list(dict.fromkeys(option for entry in KINDS.values() for option in entry.options))
