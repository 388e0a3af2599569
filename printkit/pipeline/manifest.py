"""`manifest.json`: what was put where, and with which settings. Its fields have the names of its keys."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from xxhash import xxh3_64_hexdigest

from printkit.findings import BuildError, error
from printkit.geometry import Point, Rect, Size
from printkit.kinds.kind import Kind
from printkit.messages import Message
from printkit.pipeline.request import EXTRAS, REPRINT, START_HERE, part_names
from printkit.settings import Flip, Layout, Stack

FILE = "manifest.json"
INDEX = "index.html"
"""The page beside the output folders that shows them all."""
FORMAT = 1
"""Keys may be added within a format. Those that the first release did not write have a default here."""
_SIZES = ("size", "asked_size", "sleeves")

PieceDigests = dict[str, dict[str, str]]
"""For each part, the digest of each piece."""


class PieceEntry(NamedTuple):
    id: str
    kind: str
    label: str
    side: str
    rect_mm: Rect
    rotation: int
    round: bool = False
    hexagon: bool = False
    digest: str | None = None
    details: Mapping[str, object] = {}
    """Stored beside the other keys."""


class PageEntry(NamedTuple):
    size_mm: Size
    svg: str | None
    png: str | None
    pieces: tuple[PieceEntry, ...]


class SettingsEntry(NamedTuple):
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
    back_rotation: float = 0
    scale_percent: tuple[float, ...] = (100,) * 4
    """A printer's correction across and down, for the fronts and then the backs."""
    options: Mapping[str, float | None] = {}
    """The kinds' own, stored beside the other keys."""


class PartEntry(NamedTuple):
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
    page_digests: Sequence[str] = ()
    """Of a part that is read and not cut out, whose sheets list no pieces."""
    title: str | None = None
    """Of a part that the design names itself."""

    @property
    def files(self) -> list[str]:
        return list(filter(None, [self.pdf, *(name for page in self.pages for name in (page.svg, page.png))]))

    @property
    def pieces(self) -> list[PieceEntry]:
        return [piece for page in self.pages for piece in page.pieces]


@dataclass(frozen=True)
class Ledger:
    printed: PieceDigests = field(default_factory=dict)
    """The pieces as they were last printed, also those that are no longer in the folder."""
    once_printed: PieceDigests = field(default_factory=dict)
    """What `printed` becomes, for the parts that wait, when the files in the folder are marked."""
    again: tuple[str, ...] = ()
    """The digests of the cards that are wanted once more, although they have not changed."""


class Manifest(NamedTuple):
    design: str
    parts: tuple[PartEntry, ...]
    kind: str | None = None
    title: str | None = None
    facts: tuple[str, ...] = ()
    """What the game is, in the printed language."""
    needs: str | None = None
    """What else it takes to play."""
    ledger: Ledger = Ledger()

    @property
    def stamp(self) -> str:
        """Tells the files of one build from those of another."""
        return xxh3_64_hexdigest(self._replace(ledger=Ledger()).to_bytes())

    def to_bytes(self) -> bytes:
        head = {key: value for key, value in self._asdict().items() if key not in ("parts", "ledger")}
        parts = [_stored_part(part) for part in self.parts]
        document = {"format": FORMAT, **head, "parts": parts, **_stored_ledger(self.ledger, self.parts)}
        return (json.dumps(document, indent=1) + "\n").encode()


def in_order(entries: Iterable[PartEntry], kind: Kind[Any]) -> list[PartEntry]:
    names = part_names(kind)
    return sorted(entries, key=lambda part: names.index(part.of) if part.of in names else len(names))


def files_of(parts: Iterable[PartEntry]) -> list[str]:
    return [name for part in parts for name in part.files]


def of_the_game(parts: Iterable[PartEntry]) -> list[PartEntry]:
    return [part for part in parts if part.of not in (START_HERE, *EXTRAS)]


def placed(parts: Iterable[PartEntry]) -> PieceDigests:
    """A page goes by its look, since another set's page may take its number. Earlier releases knew only its part's."""
    found: PieceDigests = {}
    for part in parts:
        if part.digest:
            pages = part.page_digests or [part.digest]
            pieces = {piece.id: piece.digest for piece in part.pieces if piece.digest}
            found.setdefault(part.of, {}).update(pieces or {digest: digest for digest in pages})
    return found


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
            parts = _with_alternatives([_read_part(part) for part in stored["parts"]])
            if all(part.files and part.pages and all(isinstance(name, str) for name in part.files) for part in parts):
                about |= {"facts": tuple(stored.get("facts", ())), "ledger": _read_ledger(stored, parts)}
                return Manifest(stored["design"], parts, **about)
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    message = Message("output.foreign-manifest", path=path)
    raise BuildError(error("foreign-manifest", message, Message("output.foreign-manifest-hint", folder=folder)))


def _read_ledger(stored: Mapping[str, Any], parts: Iterable[PartEntry]) -> Ledger:
    printed, left_out, once_printed = (
        {name: {key: str(digest) for key, digest in pieces.items()} for name, pieces in stored.get(table, {}).items()}
        for table in ("printed", "left_out", "once_printed")
    )
    if "printed" not in stored:
        # Earlier releases took all for printed. The cards of their reprint may still wait.
        printed = placed(of_the_game(parts))
        once_printed = {name: left_out.get(name, {}) | pieces for name, pieces in printed.items()}
        reprint = placed(parts).get(REPRINT, {}).items()
        printed = {name: dict(p for p in pieces.items() if p not in reprint) for name, pieces in printed.items()}
    printed = {name: left_out.get(name, {}) | printed.get(name, {}) for name in (*printed, *left_out)}
    return Ledger(printed, once_printed, tuple(map(str, stored.get("again", ()))))


def _stored_ledger(ledger: Ledger, parts: Iterable[PartEntry]) -> dict[str, object]:
    there, printed = placed(parts), sorted(ledger.printed.items())
    tables: dict[str, PieceDigests] = {"printed": {name: {} for name, _ in printed}, "left_out": {}}
    for name, pieces in printed:
        for key, digest in pieces.items():
            tables["printed" if key in there.get(name, ()) else "left_out"].setdefault(name, {})[key] = digest
    return vars(ledger) | tables


def _with_alternatives(parts: list[PartEntry]) -> tuple[PartEntry, ...]:
    """The first release stored none: a poster stood for the tiles, and pages for the booklet named after them."""
    tiles = next((part.of for part in parts if part.arrangement == "tiles"), None)
    booklets = {part.of.rpartition("-")[0]: part.of for part in parts if part.arrangement == "booklet"}
    return tuple(
        part
        if part.digest
        else part._replace(alternative_to=tiles if part.arrangement == "poster" else booklets.get(part.of))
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


def stored_settings(entry: SettingsEntry) -> dict[str, object]:
    own = {key: value for key, value in entry._asdict().items() if key != "options"}
    rounded = {key: _mm(value) for key, value in own.items() if isinstance(value, tuple) and key != "sets"}
    return {**own, **rounded, **entry.options}


def _stored_part(part: PartEntry) -> dict[str, object]:
    pages = [
        {**page._asdict(), "size_mm": _mm(page.size_mm), "pieces": [_stored_piece(piece) for piece in page.pieces]}
        for page in part.pages
    ]
    head = {key: value for key, value in part._asdict().items() if key not in ("settings", "pages")}
    return {**head, "settings": stored_settings(part.settings), "pages": pages}


def _stored_piece(piece: PieceEntry) -> dict[str, object]:
    where = {"side": piece.side, "rect_mm": _mm(piece.rect_mm), "rotation": piece.rotation}
    shape = {name: True for name in ("round", "hexagon") if getattr(piece, name)}
    what = {"id": piece.id, "kind": piece.kind, "label": piece.label, **piece.details}
    return {**what, **where, **shape, "digest": piece.digest}


def _mm(lengths: Iterable[float]) -> list[float]:
    rounded = (round(float(length), 3) for length in lengths)
    return [int(length) if length.is_integer() else length for length in rounded]
