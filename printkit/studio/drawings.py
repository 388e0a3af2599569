"""Scenes that the page shows as SVG. Each is drawn when it is fetched, at an address that follows its look."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from threading import Lock
from typing import NamedTuple

from printkit.findings import Finding
from printkit.geometry import Rect, Size
from printkit.model.picture import PictureFile
from printkit.pictures.loader import BrokenPicture, PictureLoader
from printkit.pieces import CORNER, Face, Piece
from printkit.pipeline.digests import Digests
from printkit.pipeline.needs import pictures_needed
from printkit.render.svg import svg_bytes
from printkit.scene.nodes import Group, group, place
from printkit.settings import SAFE
from printkit.sheets import Page
from printkit.studio.given import Json
from printkit.studio.stamps import file_stamp, short_digest

_MOST_KEPT = 4000

Inspection = Callable[[Sequence[Finding]], None]
"""Hears what was wrong with a scene's pictures, once they have been loaded."""


class _Entry(NamedTuple):
    scene: Callable[[], tuple[Group, Size]]
    inspection: Inspection | None


class Drawings:
    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}
        self._lock = Lock()
        self._most = _MOST_KEPT
        # A browser keeps a drawing for ever, and the next run may be of another printkit.
        self._run = secrets.token_hex(4)

    def address(
        self, identity: object, scene: Callable[[], tuple[Group, Size]], inspection: Inspection | None = None
    ) -> str:
        """`identity` must differ for any two scenes that look different."""
        name = short_digest(self._run, identity)
        with self._lock:
            self._entries.pop(name, None)
            self._entries[name] = _Entry(scene, inspection)
            if len(self._entries) > self._most:
                del self._entries[next(iter(self._entries))]
        return f"drawings/{name}.svg"

    def make_room(self, count: int) -> None:
        """For a page that shows so many at once."""
        self._most = max(self._most, count + _MOST_KEPT)

    def of_scene(self, scene: Group, size: Size, digests: Digests | None = None) -> Json:
        identity = (digests or quick_digests()).of_face(Face(scene)), size
        return _described(self.address(identity, lambda: (scene, size)), size)

    def of_face(
        self,
        piece: Piece,
        face: Face | Callable[[], Face],
        digest: str,
        turned: bool = False,
        inspection: Inspection | None = None,
    ) -> Json:
        """In the piece's shape, and as it is held if it lies `turned`. A function lays it out when it is fetched."""
        size = piece.size.turned if turned else piece.size

        def scene() -> tuple[Group, Size]:
            drawn = (face() if callable(face) else face).with_bleed(piece.size)
            drawn = group([drawn], clip=piece.cut) if piece.hexagon else drawn
            return place(drawn, 0, size.height, angle=-90) if turned else drawn, size

        src = self.address((digest, size, piece.hexagon), scene, inspection)
        if piece.hexagon:
            return _described(src, size) | {"cutOut": True}
        return _described(src, size, _radius(piece, size.rect), _guides(piece, size.rect))

    def of_sides(self, piece: Piece, digests: Digests, turned: Callable[[Face], bool] = lambda face: False) -> Json:
        faces = ((side, face) for side, face in (("front", piece.front), ("back", piece.back)) if face)
        return {side: self.of_face(piece, face, digests.of_face(face), turned(face)) for side, face in faces}

    def of_page(self, page: Page, identity: object) -> Json:
        guides = (
            _guides(placed.piece, placed.rect)
            for placed in page.placements
            if not (placed.piece.outline or placed.piece.hexagon)
        )
        src = self.address(identity, lambda: (page.scene, page.size))
        return _described(src, page.size, lines=[line for lines in guides for line in lines])

    def svg(self, name: str) -> bytes | None:
        if (entry := self._entries.get(name)) is None:
            return None
        scene, size = entry.scene()
        with PictureLoader() as loader:
            for picture, printed in pictures_needed([Piece("", "", "", size, Face(scene))]).pictures.items():
                loader.order(picture, printed)
            findings = loader.findings()
        if entry.inspection:
            entry.inspection(findings)
        return svg_bytes(scene, size, lambda picture: _jpeg(loader, picture))


def quick_digests() -> Digests:
    """They know a picture by its file's name and time, since reading a hundred photos would take a second."""
    return Digests(lambda path: f"{path} {file_stamp(path)}")


def _described(src: str, size: Size, radius: float = 0, lines: Iterable[object] = ()) -> Json:
    return {"src": src, "width": size.width, "height": size.height, "radius": radius, "lines": list(lines)}


def _radius(piece: Piece, cut: Rect) -> float:
    return cut.width / 2 if piece.round else CORNER


def _guides(piece: Piece, cut: Rect) -> list[object]:
    radius = _radius(piece, cut)
    return [("cut", *cut, radius), ("safe", *cut.inset(SAFE), max(0, radius - SAFE))]


def _jpeg(loader: PictureLoader, picture: PictureFile) -> bytes:
    try:
        return loader.data(picture)
    except BrokenPicture:  # it has its finding
        return blank_jpeg()


@cache
def blank_jpeg() -> bytes:
    from PIL import Image

    from printkit.layouts.theme import STANDARD
    from printkit.pictures.pages import as_jpeg

    return as_jpeg(Image.new("RGB", (8, 8), STANDARD.sand), 90, "4:4:4")
