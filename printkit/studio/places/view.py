"""All that the page shows of a design at a glance: its cards, its faults, and what can be done with it."""

from typing import Any

from printkit import editing
from printkit.findings import BuildError, Finding
from printkit.games.ziffer.edits import why_read_only
from printkit.games.ziffer.model import Ziffer
from printkit.model.design import Design
from printkit.pieces import Piece, distinct
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.pressing import Edition
from printkit.reading.design import design_name
from printkit.studio.drawings import quick_digests
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.cards import card_sets, number_pieces
from printkit.studio.places.signs import signs

_ALL_PLACES = ("pictures", "cards", "set", "balance", "play", "print")
_TO_LOOK_AT = ("cards", "print")


def view(opened: OpenDesign, given: Given | None = None) -> Json:
    """While the folder cannot be read, it has the last good cards."""
    with opened.lock:
        inspections, now = opened.inspections, opened.reading()
        shown = now if now.design else opened.last_good
        locked = _locked(opened, now, shown)
        editable = not (locked or opened.read_only) and now.design is not None
        content: Json = {"title": design_name(opened.folder), "places": ["cards"], "sets": [], "pieces": []}
        general = list(now.findings)
        if shown and shown.design:
            try:
                more, unplaced = _content(opened, shown, shown.design, editable)
                content |= more
                general = unplaced if shown is now else general
            except BuildError as failure:
                general += failure.findings
        can_step = not opened.read_only and opened.folder.is_dir()
        return content | {
            "key": opened.key,
            "files": now.stamp,
            "stamp": f"{now.stamp}-{inspections}",
            "version": now.version,
            "editable": editable,
            "locked": locked,
            "undo": editing.undoable(opened.folder) if can_step else None,
            "redo": editing.redoable(opened.folder) if can_step else None,
            "notes": notes(general, opened.words, in_studio=editable, placed=True),
        }


def _content(opened: OpenDesign, shown: Reading, design: Design[Any], editable: bool) -> tuple[Json, list[Finding]]:
    """With the findings that stand at no card."""
    context = opened.context(design)
    if isinstance(design.content, Ziffer):
        sets, general = card_sets(opened, shown, context, editable)
        places = _TO_LOOK_AT if opened.read_only else _ALL_PLACES
        own: Json = {"sets": sets, "signs": signs(opened.drawings), "places": places}
        pieces = number_pieces(context)
    else:
        edition = Edition(context, opened.request)
        own = {"places": _TO_LOOK_AT, "noCards": edition.cards is None}
        pieces = distinct(edition.lead.pieces)
        general = [*shown.findings, *context.findings, *pictures_needed(piece for piece, _ in pieces).findings()]
    return own | {"title": context.title, "pieces": _pieces(opened, pieces)}, general


def _pieces(opened: OpenDesign, pieces: list[tuple[Piece, int]]) -> list[Json]:
    digests = quick_digests()
    return [
        {"id": piece.id, "label": piece.label, "count": count}
        | {
            side: face and opened.drawings.of_face(piece, face, digests.of_face(face))
            for side, face in (("front", piece.front), ("back", piece.back))
        }
        for piece, count in pieces
    ]


def _locked(opened: OpenDesign, now: Reading, shown: Reading | None) -> Json | None:
    """Why the design cannot be edited here, and whether a copy of it could."""
    words = opened.words
    if now.design is None:
        return {"text": words("studio_hints.last-good"), "copy": False} if shown else None
    if opened.read_only:
        return None
    ziffer = isinstance(now.design.content, Ziffer)
    if editing.is_bundled(opened.folder):
        return {"text": words("studio_hints.bundled"), "copy": True}
    if not ziffer:
        return {"text": words("studio_hints.in-its-file", folder=opened.folder), "copy": False}
    if (reason := why_read_only(opened.folder)) is None:
        return None
    return {"text": f"{words.say(reason.message)} {words('studio_hints.in-a-copy')}", "copy": True}
