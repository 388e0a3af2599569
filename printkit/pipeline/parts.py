"""Which parts a request means, and laying them out."""

from collections.abc import Callable
from functools import cache
from typing import Any

from printkit.findings import UsageError, error, nearest
from printkit.kinds import kind_named
from printkit.layouts.context import LayoutContext
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.model.design import Design
from printkit.pieces import CUT_OUT, Part, Piece
from printkit.pipeline.load import language_for
from printkit.pipeline.request import REPRINT, SINGLE_CARDS, Request, part_names
from printkit.press import room
from printkit.settings import CARD_THICKNESS, FOLDED_CARD_THICKNESS
from printkit.words import Words

Layouts = Callable[[str], Part | None]
"""Lays a part out, once, by its name."""


def context_for(design: Design[Any], request: Request) -> LayoutContext[Any]:
    settings = request.settings
    words = Words(language_for(design, request.language))
    return LayoutContext(
        design,
        words,
        settings.paper,
        settings.margin,
        room(settings),
        settings.card,
        settings.stone,
        INK_SAVER if settings.ink_saver else STANDARD,
        card_thickness=FOLDED_CARD_THICKNESS if settings.layout == "fold" else CARD_THICKNESS,
    )


def layouts_for(context: LayoutContext[Any]) -> Layouts:
    parts = kind_named(context.design.kind).parts
    return cache(lambda name: parts[name](context) if name in parts else None)


def cards_of(design: Design[Any], layouts: Layouts) -> Part | None:
    lead = layouts(kind_named(design.kind).lead)
    return lead if lead and lead.pieces and lead.arrangement == "grid" else None


def requested_parts(design: Design[Any], request: Request, layouts: Layouts) -> dict[str, Part]:
    """All but `start-here`, which is laid out from the others' sheets."""
    parts = {name: layouts(name) for name in part_names(design.kind) if request.asks_for(name)}
    if SINGLE_CARDS in parts and (cards := cards_of(design, layouts)):
        parts[SINGLE_CARDS] = Part("singles", cards.pieces)
    if REPRINT in parts:
        parts[REPRINT] = _reprint(design, request.pieces, layouts)
    return {name: part for name, part in parts.items() if part and part.pieces}


def _reprint(design: Design[Any], ids: tuple[str, ...], layouts: Layouts) -> Part:
    known: dict[str, tuple[str, Part, Piece]] = {}
    for name in kind_named(design.kind).parts:
        if known.keys() >= set(ids):
            break
        if (part := layouts(name)) and part.arrangement in CUT_OUT:
            known |= {piece.id: (name, part, piece) for piece in part.pieces}
    for wanted in ids:
        if wanted not in known:
            labelled = next((id for id, (_, _, piece) in known.items() if piece.label == wanted), None)
            guess = labelled or nearest(wanted, known)
            hint = f"Did you mean {guess}? " if guess else ""
            hint += "manifest.json lists each piece's id. For a tile or a page, print that page of its PDF again."
            raise UsageError(error("unknown-piece", f"{design.name} has no piece “{wanted}” to reprint.", hint))
    chosen = [known[wanted] for wanted in dict.fromkeys(ids)]
    sources = list(dict.fromkeys(name for name, _, _ in chosen))
    if len(sources) > 1:
        message = f"These pieces belong to different parts ({', '.join(sources)}), which cannot share a sheet."
        raise UsageError(error("mixed-pieces", message, "Reprint the pieces of one part at a time."))
    return Part(chosen[0][1].arrangement, tuple(piece for _, _, piece in chosen))
