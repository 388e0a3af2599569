"""All that the page shows of a design at a glance: its cards, its faults, and what can be done with it."""

from functools import partial
from typing import Any

from printkit.editing.edit import is_bundled
from printkit.editing.history import History
from printkit.findings import BuildError, Finding
from printkit.kinds import kind_named
from printkit.messages import Message, sentences
from printkit.model.design import Design
from printkit.pieces import distinct
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.pressing import Edition
from printkit.reading.design import design_name
from printkit.reading.form import Form
from printkit.studio.drawings import quick_digests
from printkit.studio.game import game_of
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.cards import card_sets
from printkit.studio.places.doubts import doubts
from printkit.studio.places.forms import forms
from printkit.studio.places.layout import in_page_words, layouts

_NOTHING: Json = {
    "places": ["cards"],
    "game": None,
    "own": {},
    "actions": [],
    "forms": {"row": [], "set": [], "design": []},
    "groups": {},
    "values": {},
    "sets": [],
    "pieces": [],
    "sides": [],
}
_NEEDING = {"picture": ("add", "remove-picture"), "corners": ("add-sheet",), "set": ("move-to-set", "remove-set")}
"""The edits that only a table with that column takes."""


def view(opened: OpenDesign, given: Given | None = None) -> Json:
    """While the folder cannot be read, it has the last good cards."""
    with opened.lock:
        inspections, now = opened.inspections, opened.reading()
        shown = now if now.design else opened.last_good
        locked = _locked(opened, now, shown)
        editable = not ((locked and not locked.get("partly")) or opened.read_only) and now.design is not None
        content: Json = _NOTHING | {"title": design_name(opened.folder)}
        general = list(now.findings)
        if shown and shown.design:
            try:
                more, unplaced = _content(opened, shown, shown.design, editable)
                content |= more
                general = unplaced if shown is now else general
            except BuildError as failure:
                general += failure.findings
        held, history = opened.held(), History(opened.folder)
        undo, redo = (history.last(), history.next()) if editable else (None, None)
        told = notes(general, opened.words, in_studio=editable, placed=True)
        if editable:
            cards = (card for each in content["sets"] for card in each["cards"])
            in_page_words(opened, now, [*told, *(note for card in cards for note in card["notes"])])
        return content | {
            "key": opened.key,
            "files": now.stamp,
            "stamp": f"{now.stamp}-{inspections}-{bool(held)}",
            "held": opened.words.say(sentences(held.message, Message("studio_hints.held")))
            if held and editable
            else None,
            "editable": editable,
            "doubts": doubts(opened, now) if editable else [],
            "locked": locked,
            "undo": undo and undo.label,
            "redo": redo and redo.label,
            "notes": told,
        }


def _content(opened: OpenDesign, shown: Reading, design: Design[Any], editable: bool) -> tuple[Json, list[Finding]]:
    """With the findings that stand at no card."""
    context, kind, game = opened.context(design), kind_named(design.kind), game_of(design.kind)
    content: Json = {"title": context.title, "places": ["cards", "print"], "game": game.name, "own": game.own(opened)}
    general = list(shown.findings)
    if editor := shown.editor:
        content["sets"], general = (game.sets or card_sets)(opened, shown, editor, context, editable)
        content |= forms(editor, opened.words) | {"actions": [*_actions(kind.form), *game.actions, *game.uploads]}
    if editor and not opened.read_only:
        own: Json = {"pictures": kind.form.column("picture"), "cards": True, "set": kind.form.keys}
        content["sides"] = own["layout"] = layouts(opened, shown)
        content["places"] = [*filter(own.get, own), *game.places, "print"]
    if kind.row_piece or game.sets:
        pieces = game.other_pieces(context)
    else:
        edition = Edition(context, opened.request)
        content["noCards"], pieces = edition.cards is None, distinct(edition.lead.pieces)
        general += [*context.findings, *pictures_needed(piece for piece, _ in pieces).findings()]
    sides = partial(opened.drawings.of_sides, digests=quick_digests())
    content["pieces"] = [{"id": each.id, "label": each.label, "count": count} | sides(each) for each, count in pieces]
    return content, general


def _actions(form: Form) -> list[str]:
    actions = ["change", "file", "undo", "redo", "upgrade", "remove-row", *(("move",) if form.columns else ())]
    actions += [action for column, its in _NEEDING.items() if form.column(column) for action in its]
    return [*actions, "add-row"] if form.columns and "add" not in actions else actions


def _locked(opened: OpenDesign, now: Reading, shown: Reading | None) -> Json | None:
    """Why the design cannot be edited here, and whether a copy of it could."""
    words = opened.words
    if now.design is None:
        return {"text": words("studio_hints.last-good"), "copy": False} if shown else None
    if opened.read_only:
        return None
    if is_bundled(opened.folder):
        return {"text": words("studio_hints.bundled"), "copy": True}
    if now.editor is None:
        return {"text": words("studio_hints.in-its-file", folder=opened.folder), "copy": False}
    if (loss := next(iter(now.losses.values()), None)) is None:
        return None
    # A designer's own table is no part of any other edit.
    text = f"{words.say(loss.message)} {words('studio_hints.in-a-copy')}"
    return {"text": text, "copy": True, "partly": not now.editor.form.columns}
