"""One look at a design: its findings, and what it would print."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from printkit.findings import BuildError, Finding, has_errors
from printkit.geometry import Rect, Size
from printkit.model.picture import PictureFile
from printkit.pieces import CORNER, SAFE, Face, Piece, distinct
from printkit.pipeline.build import run_sheets
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.request import Request
from printkit.pipeline.sheets_plan import SheetsPlan
from printkit.render.notation import Pictures
from printkit.render.svg import svg_bytes
from printkit.scene.nodes import Node
from printkit.settings import DEFAULT_BLEED
from printkit.sheets import Page


@dataclass(frozen=True)
class View:
    """The page's content as JSON values, and the drawings that it points to by their index."""

    content: dict[str, Any]
    drawings: list[Callable[[], bytes]]


@dataclass(frozen=True)
class Snapshot:
    findings: tuple[Finding, ...]
    view: View | None

    @property
    def broken(self) -> bool:
        """A mere objection by the rules does not spoil the cards."""
        return self.view is None or has_errors(finding for finding in self.findings if not finding.by_rules)


def take(folder: Path, request: Request) -> Snapshot:
    done = run_sheets([folder], request)
    view = _Viewer(_developed(done.plan, done.pictures)).view(done.plan) if done.plan and done.pictures else None
    return Snapshot(done.findings, view)


def _developed(prepared: SheetsPlan, pictures: Pictures) -> dict[PictureFile, bytes]:
    jpegs = {}
    for picture in pictures_needed(prepared.edition.lead.pieces).pictures:
        with suppress(BuildError):  # it has its finding, and shows as a blank
            jpegs[picture] = pictures(picture)
    return jpegs


class _Viewer:
    """Drawings are made only when the browser asks for them, which keeps an update quick however large the design."""

    def __init__(self, jpegs: dict[PictureFile, bytes]) -> None:
        self._jpegs = jpegs
        self._drawings: list[Callable[[], bytes]] = []
        self._faces: dict[Face, int] = {}

    def view(self, prepared: SheetsPlan) -> View:
        cards = [self._card(piece, count) for piece, count in distinct(prepared.edition.lead.pieces)]
        parts = [
            {"name": document.name, "pages": [self._sheet(page) for page in document.pages]}
            for document in prepared.documents
        ]
        return View({"title": prepared.edition.context.title, "cards": cards, "parts": parts}, self._drawings)

    def _drawing(self, scene: Node, size: Size) -> int:
        self._drawings.append(partial(svg_bytes, scene, size, lambda picture: self._jpegs.get(picture, b"")))
        return len(self._drawings) - 1

    def _card(self, piece: Piece, count: int) -> dict[str, Any]:
        cut = piece.size.rect._replace(x=DEFAULT_BLEED, y=DEFAULT_BLEED)
        size = cut.inset(-DEFAULT_BLEED).size
        sides = []
        for face in filter(None, (piece.front, piece.back)):
            if face not in self._faces:
                self._faces[face] = self._drawing(face.with_bleed(piece.size, DEFAULT_BLEED), size)
            sides.append({"drawing": self._faces[face], "size": size, "lines": [_lines(cut, piece)]})
        return {"id": piece.id, "label": piece.label, "count": count, **piece.place._asdict(), "sides": sides}

    def _sheet(self, page: Page) -> dict[str, Any]:
        lines = [_lines(placed.rect, placed.piece) for placed in page.placements if not placed.piece.outline]
        return {"drawing": self._drawing(page.scene, page.size), "size": page.size, "lines": lines}


def _lines(cut: Rect, piece: Piece) -> dict[str, Any]:
    radius = cut.width / 2 if piece.round else CORNER
    return {"cut": [*cut, radius], "safe": [*cut.inset(SAFE), max(0, radius - SAFE)]}
