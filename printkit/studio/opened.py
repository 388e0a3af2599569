"""A design that the studio has opened. It is read again only when its files have changed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple
from urllib.parse import quote

from printkit import editing
from printkit.findings import BuildError, Finding, error
from printkit.games.ziffer.edits import card_ids
from printkit.games.ziffer.model import Ziffer
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.model.design import Design
from printkit.pipeline.load import load
from printkit.pipeline.parts import context_for
from printkit.pipeline.request import Request
from printkit.reading.design import design_name
from printkit.studio.drawings import Drawings
from printkit.studio.stamps import folder_stamp
from printkit.words import Words

_TRIES = 3


class Reading(NamedTuple):
    """A design's folder at one moment."""

    stamp: str
    design: Design[Any] | None
    findings: tuple[Finding, ...]
    version: str = ""
    """What an edit names as the state that it has seen."""
    ids: dict[int, str] = {}  # noqa: RUF012  it is never changed
    """Each picture card's id, by its row."""


def design_key(shelf: str, folder: Path) -> str:
    """What stands for a design in an address."""
    return f"{shelf}/{quote(design_name(folder), safe='')}"


@dataclass(eq=False)
class OpenDesign:
    key: str
    folder: Path
    request: Request
    words: Words
    drawings: Drawings
    read_only: bool
    lock: RLock = field(default_factory=RLock)
    last_good: Reading | None = None
    """The latest reading that gave a design."""
    inspected: dict[Hashable, tuple[Finding, ...]] = field(default_factory=dict)
    """What was found in the pictures that have been shown."""
    inspections: int = 0
    """How many of these had something to say."""
    memory: dict[str, Any] = field(default_factory=dict)
    """What each place keeps from one request to the next."""
    _reading: Reading | None = None

    def files_stamp(self) -> str:
        return folder_stamp(self.folder, self.request.out)

    def stamp(self) -> str:
        """Changes whenever the page should look again."""
        return f"{self.files_stamp()}-{self.inspections}"

    def reading(self) -> Reading:
        with self.lock:
            # A file that is saved meanwhile could give the cards of one table the ids of another.
            for _ in range(_TRIES):
                stamp = self.files_stamp()
                if self._reading is None or self._reading.stamp != stamp:
                    self._reading = self._read(stamp)
                    continue
                break
            assert self._reading
            if self._reading.design:
                self.last_good = self._reading
            return self._reading

    def sound_design(self) -> Design[Any]:
        reading = self.reading()
        if reading.design is None:
            raise BuildError(*reading.findings)
        return reading.design

    def context(self, design: Design[Any]) -> LayoutContext[Any]:
        return context_for(design, self.request)

    def _read(self, stamp: str) -> Reading:
        if not self.folder.is_dir():
            message = Message("studio_hints.gone", folder=str(self.folder))
            return Reading(stamp, None, (error("no-such-design", message, Message("studio_hints.gone-hint")),))
        try:
            design, findings = load([self.folder])
            ids = card_ids(self.folder) if design and isinstance(design.content, Ziffer) else {}
            return Reading(stamp, design, findings, editing.version(self.folder), ids)
        except BuildError as failure:
            return Reading(stamp, None, failure.findings)
        except OSError:  # it is being moved, and the next look will tell where to
            return Reading("", None, ())
