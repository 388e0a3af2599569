"""`manifest.json`: what was put where, and with which settings."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.findings import BuildError, Finding, error, warning
from printkit.geometry import Size
from printkit.model.print_job import PrintJob
from printkit.pipeline.request import ON_REQUEST, START_HERE, Request

if TYPE_CHECKING:
    from printkit.sheets import Document, Placement

FILE = "manifest.json"
FORMAT = 1

Entry = dict[str, Any]
"""One of the manifest's `parts`, as it is stored."""

_SETTINGS = {
    "paper": "paper",
    "lang": "language",
    "size": "card size",
    "stone": "stone size",
    "layout": "layout",
    "ink_saver": "use of ink",
}
_OF_ONE_SIZE = ("value-tables", "dice", "cup", "rules", "rules-booklet", "leaflet", "about")


def entry(document: Document, request: Request, language: str, card: Size | None) -> Entry:
    settings, correction = request.settings, request.settings.correction
    digits = max(2, len(str(len(document.pages))))

    def sheet(format: str, number: int) -> str | None:
        return f"{format}/{document.name}-{number:0{digits}}.{format}" if format in request.formats else None

    return {
        "part": document.name,
        "pdf": f"{document.name}.pdf" if "pdf" in request.formats else None,
        "of": document.part,
        "arrangement": document.arrangement,
        "sheets": document.sheets,
        "duplex": document.duplex,
        "settings": {
            "paper": settings.paper_name,
            "lang": language,
            "layout": settings.layout,
            "flip": settings.flip,
            "stack": settings.stack,
            "bleed": document.bleed,
            "margin": settings.margin,
            "size": card and _mm(card),
            "stone": settings.stone,
            "back_offset": _mm(correction.back_offset),
            "ink_saver": settings.ink_saver,
        },
        "pages": [
            {
                "size_mm": _mm(page.size),
                "svg": sheet("svg", number),
                "png": sheet("png", number),
                "pieces": [_piece(placement) for placement in page.placements],
            }
            for number, page in enumerate(document.pages, 1)
        ],
    }


def _piece(placement: Placement) -> dict[str, object]:
    piece = placement.piece
    where = {"side": placement.side, "rect_mm": _mm(placement.rect), "rotation": placement.rotation}
    shape = {"round": True} if piece.round else {}
    return {"id": piece.id, "kind": piece.kind, "label": piece.label, **piece.details, **where, **shape}


def _mm(lengths: Iterable[float]) -> list[float]:
    rounded = (round(float(length), 3) for length in lengths)
    return [int(length) if length.is_integer() else length for length in rounded]


def to_bytes(design: str, entries: Sequence[Entry]) -> bytes:
    return (json.dumps({"format": FORMAT, "design": design, "parts": entries}, indent=1) + "\n").encode()


def earlier(folder: Path) -> list[Entry]:
    """The parts that the last build left in this folder."""
    path = folder / FILE
    if not path.is_file():
        return []
    try:
        stored = json.loads(path.read_bytes())
        entries: list[Entry] = stored["parts"]
        if stored["format"] == FORMAT and all(isinstance(name, str) for name in files(entries)):
            print_jobs(entries)
            return entries
    except (ValueError, LookupError, TypeError):
        pass
    message = f"{path} is not a manifest that this printkit wrote, so it cannot tell its own files there from yours."
    raise BuildError(error("foreign-manifest", message, f"Move or delete {folder}, or choose another --out."))


def files(entries: Iterable[Entry]) -> list[str]:
    names = []
    for part in entries:
        names += [part["pdf"], *(page[format] for page in part["pages"] for format in ("svg", "png"))]
    return [name for name in names if name is not None]


def in_order(entries: Iterable[Entry], names: Sequence[str]) -> list[Entry]:
    return sorted(entries, key=lambda part: names.index(part["of"]) if part["of"] in names else len(names))


def disagreements(kept: Sequence[Entry], new: Entry) -> Iterator[Finding]:
    for key, what in _SETTINGS.items():
        differing = (part for part in kept if part["settings"].get(key) != new["settings"][key])
        if stale := ", ".join(dict.fromkeys(part["of"] for part in differing if _matters(key, part, new))):
            message = f"These earlier parts were kept, but are for another {what}: {stale}."
            hint = "Give the options of the earlier build, or build all parts anew, without --only or --piece."
            yield warning("stale-parts", message, hint)


def _matters(setting: str, kept: Entry, new: Entry) -> bool:
    part = kept["of"]
    if part in ON_REQUEST or (setting in ("size", "stone") and part in _OF_ONE_SIZE):
        return False
    if new["of"] in ON_REQUEST:
        # A reprinted piece must not stand out from the others, whatever sheet it came on.
        return setting not in ("paper", "layout") and kept["arrangement"] in ("grid", "nets")
    if setting == "layout":
        return part == START_HERE or (part == "box" and "fold" in (kept["settings"][setting], new["settings"][setting]))
    return setting != "ink_saver"


def print_jobs(entries: Iterable[Entry]) -> list[PrintJob]:
    """The files that make up the game."""
    return [_print_job(part) for part in entries if part["of"] not in (START_HERE, *ON_REQUEST)]


def _print_job(part: Entry) -> PrintJob:
    pages, settings = part["pages"], part["settings"]
    uneven = (
        number
        for number, page in enumerate(pages, 1)
        if len(page["pieces"]) < len(pages[0]["pieces"]) or len({piece["kind"] for piece in page["pieces"]}) > 1
    )
    return PrintJob(
        name=part["part"],
        part=part["of"],
        file=part["pdf"] or (pages[0]["svg"] or pages[0]["png"]).rpartition("-")[0] + "-…",
        arrangement=part["arrangement"],
        page=Size(*pages[0]["size_mm"]),
        pages=len(pages),
        test_page=next(uneven, 1),
        sheets=part["sheets"],
        duplex=part["duplex"],
        folded=any(len({piece["side"] for piece in page["pieces"]}) > 1 for page in pages),
        layout=settings["layout"],
        flip=settings["flip"],
        stack=settings["stack"],
    )
