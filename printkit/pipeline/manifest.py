"""`manifest.json`: what was put where, and with which settings. Its fields have the names of its keys."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.findings import BuildError, error
from printkit.geometry import Point, Rect, Size
from printkit.messages import Message
from printkit.settings import Flip, Layout, Stack

FILE = "manifest.json"
INDEX = "index.html"
"""The page beside the output folders that shows them all."""
FORMAT = 1
"""Keys may be added within a format. Those that the first release did not write have a default here."""
_SIZES = ("size", "asked_size", "sleeves")

PieceDigests = dict[str, dict[str, str]]
"""For each part, the digest of each piece."""


@dataclass(frozen=True)
class PieceEntry:
    id: str
    kind: str
    label: str
    side: str
    rect_mm: Rect
    rotation: int
    round: bool = False
    digest: str | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    """Stored beside the other keys."""


@dataclass(frozen=True)
class PageEntry:
    size_mm: Size
    svg: str | None
    png: str | None
    pieces: tuple[PieceEntry, ...]


@dataclass(frozen=True)
class SettingsEntry:
    paper: str
    lang: str
    layout: Layout
    flip: Flip
    stack: Stack
    bleed: float
    margin: float
    size: Size | None
    """Of the design's cards."""
    back_offset: Point
    ink_saver: bool
    asked_size: Size | None = None
    cut_lines: bool = False
    card_thickness: float | None = None
    sleeves: Size | None = None
    sets: tuple[str, ...] = ()
    in_studio: bool = False
    options: Mapping[str, float | None] = field(default_factory=dict)
    """The kinds' own, stored beside the other keys."""


@dataclass(frozen=True)
class PartEntry:
    """One PDF, and its sheets in the other formats."""

    part: str
    pdf: str | None
    of: str
    arrangement: str
    sheets: int
    duplex: Flip | None
    settings: SettingsEntry
    pages: tuple[PageEntry, ...]
    stock: str | None = None
    alternative_to: str | None = None
    digest: str | None = None

    @property
    def files(self) -> list[str]:
        return list(filter(None, [self.pdf, *(name for page in self.pages for name in (page.svg, page.png))]))

    @property
    def pieces(self) -> list[PieceEntry]:
        return [piece for page in self.pages for piece in page.pieces]


@dataclass(frozen=True)
class Manifest:
    design: str
    parts: tuple[PartEntry, ...]
    kind: str | None = None
    title: str | None = None
    facts: tuple[str, ...] = ()
    """What the game is, in the printed language."""
    needs: str | None = None
    """What else it takes to play."""
    left_out: PieceDigests = field(default_factory=dict)
    """The pieces of the sets that `--set` has taken out of the folder since they were built."""

    def to_bytes(self) -> bytes:
        document = {"format": FORMAT, **vars(self), "parts": [_stored_part(part) for part in self.parts]}
        document["parts"] = document.pop("parts")
        return (json.dumps(document, indent=1) + "\n").encode()


def files_of(parts: Iterable[PartEntry]) -> list[str]:
    return [name for part in parts for name in part.files]


def output_folders(out: Path) -> list[Path]:
    """Those in `out` that a build has written."""
    with suppress(OSError):
        folders = (folder for folder in out.iterdir() if not folder.name.startswith("."))
        return sorted(folder for folder in folders if (folder / FILE).is_file())
    return []


def read_manifest(folder: Path) -> Manifest | None:
    """That of the last build into this folder, if there was one."""
    path = folder / FILE
    if not path.is_file():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == FORMAT:
            about = {key: stored.get(key) for key in ("kind", "title", "needs")}
            about["left_out"] = {name: dict(digests) for name, digests in stored.get("left_out", {}).items()}
            parts = _with_alternatives([_read_part(part) for part in stored["parts"]])
            if all(part.files and part.pages and all(isinstance(name, str) for name in part.files) for part in parts):
                return Manifest(stored["design"], parts, facts=tuple(stored.get("facts", ())), **about)
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    message = Message("output.foreign-manifest", path=path)
    raise BuildError(error("foreign-manifest", message, Message("output.foreign-manifest-hint", folder=folder)))


def _with_alternatives(parts: list[PartEntry]) -> tuple[PartEntry, ...]:
    """The first release stored none: a poster stood for the tiles, and pages for the booklet named after them."""
    tiles = next((part.of for part in parts if part.arrangement == "tiles"), None)
    booklets = {part.of.rpartition("-")[0]: part.of for part in parts if part.arrangement == "booklet"}
    return tuple(
        part
        if part.digest
        else replace(part, alternative_to=tiles if part.arrangement == "poster" else booklets.get(part.of))
        for part in parts
    )


def _known(entry: type, stored: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keys that are fields of an entry, and the others."""
    names = entry.__annotations__
    return {k: v for k, v in stored.items() if k in names}, {k: v for k, v in stored.items() if k not in names}


def _read_part(stored: Mapping[str, Any]) -> PartEntry:
    settings, options = _known(SettingsEntry, stored["settings"])
    for key, value in settings.items():
        if isinstance(value, list):
            settings[key] = Size(*value) if key in _SIZES else tuple(value)
    pages = tuple(
        PageEntry(Size(*page["size_mm"]), page["svg"], page["png"], tuple(map(_read_piece, page["pieces"])))
        for page in stored["pages"]
    )
    inner: dict[str, Any] = {"settings": SettingsEntry(**settings, options=options), "pages": pages}
    return PartEntry(**_known(PartEntry, stored)[0] | inner)


def _read_piece(stored: Mapping[str, Any]) -> PieceEntry:
    known, details = _known(PieceEntry, stored)
    known["rect_mm"] = Rect(*known["rect_mm"])
    return PieceEntry(**known, details=details)


def _stored_part(part: PartEntry) -> dict[str, object]:
    settings = {
        key: _mm(value) if isinstance(value, tuple) and key != "sets" else value
        for key, value in vars(part.settings).items()
    }
    del settings["options"]
    pages = [
        {**vars(page), "size_mm": _mm(page.size_mm), "pieces": [_stored_piece(piece) for piece in page.pieces]}
        for page in part.pages
    ]
    head = {key: value for key, value in vars(part).items() if key not in ("settings", "pages")}
    return {**head, "settings": {**settings, **part.settings.options}, "pages": pages}


def _stored_piece(piece: PieceEntry) -> dict[str, object]:
    where = {"side": piece.side, "rect_mm": _mm(piece.rect_mm), "rotation": piece.rotation}
    shape = {"round": True} if piece.round else {}
    what = {"id": piece.id, "kind": piece.kind, "label": piece.label, **piece.details}
    return {**what, **where, **shape, "digest": piece.digest}


def _mm(lengths: Iterable[float]) -> list[float]:
    rounded = (round(float(length), 3) for length in lengths)
    return [int(length) if length.is_integer() else length for length in rounded]
