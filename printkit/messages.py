"""A message to the user as a value: a key in the catalogues and its arguments. `Words.say` words it at the edge."""

import errno
from collections.abc import Hashable, Iterable, Sequence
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


def at_most(count: int, items: Sequence[Hashable]) -> tuple[Hashable, ...]:
    """The first of them, and "…" for any others."""
    return (*items[:count], "…") if len(items) > count else tuple(items)


_SYSTEM_REASONS = {
    errno.EACCES: "no-permission",
    errno.EPERM: "no-permission",
    errno.EROFS: "read-only",
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "disk-full",
    errno.EFBIG: "too-large",
    errno.ENOENT: "not-there",
    errno.EEXIST: "taken",
    errno.ENOTDIR: "not-a-folder",
    errno.EISDIR: "a-folder",
    errno.ELOOP: "looping-link",
    errno.ENAMETOOLONG: "long-name",
    errno.EBUSY: "busy",
    errno.EIO: "drive",
    errno.EADDRINUSE: "port-taken",
}


def system_reason(fault: OSError) -> Message:
    """Why a file could not be used, to follow a colon. Python gives the system's own reason in English only."""
    if known := _SYSTEM_REASONS.get(fault.errno or 0):
        return Message(f"system.{known}")
    return Message("system.unknown", code=errno.errorcode.get(fault.errno or 0, type(fault).__name__))
