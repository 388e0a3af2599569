"""What a build is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.kinds.kind import Kind
from printkit.messages import Message
from printkit.settings import PRINT_PPI, Settings

FORMATS = ("pdf", "svg", "png")

SINGLE_CARDS = "cards-single"
ALL_IN_ONE = "all-in-one"
REPRINT = "reprint"
START_HERE = "start-here"
EXTRAS = (SINGLE_CARDS, ALL_IN_ONE, REPRINT)
"""Parts that any kind has. They repeat pieces of its own parts, and are built only when they are asked for."""

Progress = Callable[[Message, float], None]
"""Hears what is being done, and the share of the work that lies behind."""


def no_progress(step: Message, done: float) -> None:
    """For a caller that shows none."""


def part_names(kind: Kind[Any]) -> list[str]:
    """All that `--only` may name, in the order of printing."""
    return [START_HERE, *kind.parts, *EXTRAS]


@dataclass(frozen=True)
class Request:
    settings: Settings = field(default_factory=Settings)
    language: str | None = None
    """None is the design's own language, or else the system's."""
    out: Path = Path("output")
    formats: tuple[str, ...] = ("pdf", "svg")
    dpi: int = PRINT_PPI
    only: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    force: bool = False
    sets: tuple[str, ...] = ()
    """Of a series. None named means all."""
    together: bool = False
    """The designs, or the sets of one, are to be played as one game."""
    with_base: bool = False
    """An expansion and its base game share their sheets, but are not made one game: each set keeps its rules."""
    changed: bool = False
    again: tuple[str, ...] | None = None
    """With `changed`, the digests of the cards to reprint all the same. None keeps those of the build before."""
    printed_from: Path | None = None
    """Another output folder with these cards, whose ledger a first build goes on from."""
    without: tuple[str, ...] = ()
    """Optional parts to take out of the output folder."""
    in_studio: bool = False
    """`start-here` then names the studio's choices, and not the options of the command line."""

    @property
    def ppi(self) -> int:
        """How fine the pictures must be."""
        return max(PRINT_PPI, self.dpi if "png" in self.formats else 0)

    def asks_for(self, part: str, kind: Kind[Any]) -> bool:
        if part == REPRINT:
            return bool(self.pieces) or self.changed
        if self.only or self.pieces:
            return part in self.only
        spec = kind.parts.get(part)
        return part not in EXTRAS and not (spec and spec.optional)
