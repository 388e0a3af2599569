"""The kinds of design. Each is one module here, which ties its reader, checks and layouts together."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.kinds.kind import Kind

# Named rather than imported, so that a build pays only for the kinds that it meets.
KINDS = {
    "goldige-ziffer": "printkit.kinds.ziffer:GAME",
    "puff": "printkit.kinds.puff:PUFF",
    "expansion": "printkit.kinds.ziffer:EXPANSION",
    "deck": "printkit.kinds.deck:DECK",
}


def kind_named(name: str) -> "Kind[Any]":
    kind: Kind[Any] = resolve_name(KINDS[name])
    return kind
