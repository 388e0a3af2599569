"""The kinds of design. Each is one module here, which ties its reader, checks and layouts together."""

from importlib import import_module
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
    module, attribute = KINDS[name].split(":")
    kind: Kind[Any] = getattr(import_module(module), attribute)
    return kind
