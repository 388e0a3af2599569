"""A design that the studio has opened. It is read again only when its files have changed."""

import time
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import Any
from urllib.parse import quote

from printkit.editing.commit import open_elsewhere
from printkit.editing.edit import Edit
from printkit.editing.picture_editor import PictureEditor
from printkit.findings import BuildError, Finding, Place, error
from printkit.kinds import kind_named
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.model.design import Design
from printkit.model.table import Row
from printkit.pipeline.edit import editor_for, why_read_only
from printkit.pipeline.load import load
from printkit.pipeline.parts import context_for
from printkit.pipeline.request import Request
from printkit.reading.design import design_name
from printkit.reading.form import NO_FORM
from printkit.studio.drawings import Drawings
from printkit.studio.stamps import folder_stamp
from printkit.words import Words

_TRIES = 3


@dataclass(frozen=True)
class Reading:
    """A design's folder at one moment."""

    stamp: str
    design: Design[Any] | None
    findings: tuple[Finding, ...]
    editor: PictureEditor | None = None
    """Only to look at, for the values of the forms and the rows' ids. None for a design that is edited in its file."""
    memory: dict[str, Any] = field(default_factory=dict)
    """What has been worked out from it."""

    @cached_property
    def losses(self) -> dict[str, Finding]:
        """By the name of a table's file, why it cannot be changed."""
        return why_read_only(self.editor) if self.editor else {}

    def id_at(self, place: Place) -> str:
        return next(row.id for row in (self.editor.rows if self.editor else ()) if row.number == place.row)

    def row(self, id: str) -> Row:
        if not (self.editor and self.editor.form.columns):
            raise BuildError(*self.findings)
        table = self.editor.table
        return table.saved.rows[table.rows.index(table.row(id))]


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
    """Counts up when there is more to say of the same files."""
    memory: dict[str, Any] = field(default_factory=dict)
    """What each place keeps from one request to the next."""
    hurried: float = 0
    """When the user last waited for something. Work that can be done later gives way to that."""
    _reading: Reading | None = None

    def files_stamp(self) -> str:
        return folder_stamp(self.folder, self.request.out)

    def stamp(self) -> str:
        """Changes whenever the page should look again."""
        return f"{self.files_stamp()}-{self.inspections}-{bool(self.held())}"

    def hurry(self) -> None:
        self.hurried = time.monotonic()

    def note(self, about: Hashable, findings: Iterable[Finding]) -> None:
        if about not in self.inspected:
            self.inspected[about] = found = tuple(findings)
            self.inspections += bool(found)

    def held(self) -> Finding | None:
        """That a spreadsheet program has a table open."""
        tables = self.last_good.editor.tables if self.last_good and self.last_good.editor else ()
        return next(filter(None, (open_elsewhere(self.folder / table.name) for table in tables)), None)

    def reading(self) -> Reading:
        with self.lock:
            # A file that is saved meanwhile could mix two states of the folder.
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
            if design is None or kind_named(design.kind).form == NO_FORM:
                return Reading(stamp, design, findings)
            editor = editor_for(Edit(self.folder), self.context(design).language, design.table)
            return Reading(stamp, design, findings, editor)
        except BuildError as failure:
            return Reading(stamp, None, failure.findings)
        except OSError:  # it is being moved, and the next look will tell where to
            return Reading("", None, ())
