"""What became of a design, in plain values that can pass from one process to another."""

from pathlib import Path
from typing import Any, NamedTuple

from printkit.findings import Finding, has_errors
from printkit.kinds import kind_of
from printkit.model.design import Design
from printkit.pipeline.load import language_for
from printkit.pipeline.manifest import PartEntry
from printkit.pipeline.request import part_names


class About(NamedTuple):
    kind: str
    title: str
    language: str
    composition: dict[str, int]
    listing: dict[str, object]
    parts: list[str]


def about(design: Design[Any], asked_language: str | None) -> About:
    kind, language = kind_of(design), language_for(design, asked_language)
    composition, listing = kind.composition(design.content), kind.listing(design.content, language)
    title = design.credits.title(language)
    return About(design.kind, title, language, dict(composition), dict(listing), part_names(kind))


class Changes(NamedTuple):
    """What differs from what was last printed, and so must be printed again."""

    cards: tuple[tuple[str, str], ...]
    """The id and the label of each."""
    parts: tuple[str, ...]
    new_parts: tuple[str, ...] = ()
    pages: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each PDF in which only some pages differ, and their numbers."""


class DesignResult(NamedTuple):
    name: str
    about: About | None = None
    """None if the design could not be read."""
    findings: tuple[Finding, ...] = ()
    wrong_usage: bool = False
    folder: Path | None = None
    """Where the output is, if any was written."""
    written: tuple[PartEntry, ...] = ()
    changes: Changes | None = None
    cover: bytes = b""

    @property
    def status(self) -> int:
        return 2 if self.wrong_usage else 1 if has_errors(self.findings) else 0
