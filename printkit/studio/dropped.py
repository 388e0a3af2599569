"""Finished cards that were dropped and are no design yet: their files, the corrections, and what is found."""

import json
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from PIL import Image

from printkit.editing.naming import stem_of, title_from
from printkit.findings import BuildError, Finding
from printkit.finished.files import sources_in
from printkit.finished.model import BACKS, MOST_IN_A_ROW, Backs, Brought, Found, GivenGrid, Told
from printkit.geometry import Size
from printkit.pictures.faults import reported
from printkit.pictures.pages import kind_of_file
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.stamps import folder_stamp, short_digest
from printkit.studio.workspace import Workspace
from printkit.words import Words

_DROPS = ".printkit-dropped"
IN_TURN = RLock()
"""A search writes anew the pages that the pictures are drawn from."""


class SourcePage(NamedTuple):
    path: Path
    number: int


class Searched(NamedTuple):
    found: Found
    faults: Sequence[Finding]
    pages: dict[SourcePage, Size]
    """All of them, whatever was found."""
    pictures: dict[str, Callable[[], Image.Image]]
    """Those that the page was told of, by their names."""


_searches: dict[Path, tuple[object, Searched]] = {}


@dataclass(frozen=True)
class Drop:
    """It stays, also over a restart, until it becomes a design or is discarded."""

    folder: Path

    @classmethod
    def named(cls, workspace: Workspace, given: Given) -> "Drop":
        if not re.fullmatch(r"[0-9a-f-]{8,36}", name := given.text("drop")):
            raise bad_request("drop")
        return cls(workspace.folder.resolve() / _DROPS / name)

    @classmethod
    def all_in(cls, workspace: Workspace) -> list["Drop"]:
        found = () if workspace.read_only else workspace.folder.resolve().glob(f"{_DROPS}/*/files")
        return [cls(files.parent) for files in sorted(found)]

    @property
    def files(self) -> Path:
        return self.folder / "files"

    def title(self, words: Words) -> str:
        """That of the one folder or file that was dropped, or else of the first PDF."""
        paths = sorted(self.files.glob("*"))
        named = paths if len(paths) == 1 else [path for path in paths if path.suffix.lower() == ".pdf"]
        return (title_from(stem_of(named[0].name)) if named else "") or words("studio_hints.dropped-cards")

    def stamp(self) -> str:
        return folder_stamp(self.folder, self.folder / "sheets")

    def choices(self) -> Json:
        """`backs`, `grid`, the grid being drawn as `draft`, false for a page's id, and the copies for a card's.

        `twin` and a page's id give the page that was left out with it.
        """
        path = self.folder / "choices.json"
        return dict(json.loads(path.read_bytes())) if path.exists() else {}

    def choose(self, changes: Json) -> None:
        """Only what has changed is sent, so that two tabs keep each other's corrections. None takes one back."""
        choices = {key: value for key, value in (self.choices() | changes).items() if value is not None}
        self._told(Given(choices))
        (new := self.folder / ".choices").write_text(json.dumps(choices), encoding="utf-8")
        new.replace(self.folder / "choices.json")

    def page_id(self, page: SourcePage) -> str:
        return f"page {page.number} {page.path.relative_to(self.folder).as_posix()}"

    def _told(self, choices: Given) -> Told:
        ways: dict[str, Backs | Path] = {each: each for each in BACKS}
        if own := next(self.folder.glob("back/*"), None):
            ways["picture"] = own
        pages = (key.split(" ", 2) for key in self.choices() if re.match(r"page \d+ ", key))
        return Told(
            ways[choices.choice("backs", ways)] if choices.has("backs") else "auto",
            grid=_grid(choices.numbers("grid", 8)) if choices.has("grid") else None,
            left_out=frozenset((self.folder / name, int(number)) for _, number, name in pages),
        )

    def searched(self) -> Searched:
        told = self._told(Given(self.choices()))
        key = told, short_digest(*(folder_stamp(self.folder / name, self.folder) for name in ("files", "back")))
        if self.folder not in _searches or _searches[self.folder][0] != key:
            _searches[self.folder] = key, self._search(told)
        return _searches[self.folder][1]

    def _search(self, told: Told) -> Searched:
        from printkit.finished.search import find_cards

        shutil.rmtree(scratch := self.folder / "sheets", ignore_errors=True)
        scratch.mkdir()
        sources, found, faults = list[Brought](), Found([], []), list[Finding]()
        try:
            found = find_cards(sources := sources_in([self.files]), told, scratch)
        except BuildError as refusal:
            faults += refusal.findings
        paths = (*(source.path for source in sources), *sorted(scratch.iterdir()), *self.folder.glob("back/*"))
        pdfs = (path for path in paths if kind_of_file(path) == "pdf")
        return Searched(found, faults, {page: size for path in pdfs for page, size in _pages(path).items()}, {})

    def discard(self) -> None:
        _searches.pop(self.folder, None)
        shutil.rmtree(self.folder, ignore_errors=True)
        if self.folder.parent.is_dir() and not any(self.folder.parent.iterdir()):
            self.folder.parent.rmdir()


def _pages(path: Path) -> dict[SourcePage, Size]:
    from printkit.pictures.pdf import opened_pdf, size_in_mm

    with reported(path), opened_pdf(path) as document:
        return {SourcePage(path, number): size_in_mm(document, number) for number in range(1, len(document) + 1)}


def _grid(numbers: Sequence[float]) -> GivenGrid:
    columns, rows, width, height, left, top, across, down = numbers
    if not (1 <= columns <= MOST_IN_A_ROW and 1 <= rows <= MOST_IN_A_ROW and min(width, height) >= 10):
        raise bad_request("grid")
    return GivenGrid(int(columns), int(rows), Size(width, height), (left, top), (across, down))
