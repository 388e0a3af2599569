"""What a build is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.kinds import kind_named
from printkit.settings import PRINT_PPI, Settings

FORMATS = ("pdf", "svg", "png")

SINGLE_CARDS = "cards-single"
REPRINT = "reprint"
START_HERE = "start-here"
ON_REQUEST = (SINGLE_CARDS, REPRINT)
"""The parts that are built only when they are asked for."""

Progress = Callable[[str, float], None]
"""Hears what is being done, and the share of the work that lies behind."""


def part_names(kind: str) -> list[str]:
    """All that `--only` may name, in the order of printing."""
    return [START_HERE, *kind_named(kind).parts, *ON_REQUEST]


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

    @property
    def ppi(self) -> int:
        """How fine the pictures must be."""
        return max(PRINT_PPI, self.dpi if "png" in self.formats else 0)

    def asks_for(self, part: str) -> bool:
        if part == REPRINT:
            return bool(self.pieces)
        return part in self.only if self.only or self.pieces else part not in ON_REQUEST
