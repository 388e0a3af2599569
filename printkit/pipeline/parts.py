"""Laying out the parts of a design, and finding pieces in them."""

import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from printkit.findings import UsageError, error, suggestion
from printkit.kinds import kind_of
from printkit.layouts.context import LayoutContext
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.messages import Message, one_of, sentences
from printkit.model.design import Design
from printkit.pieces import CUT_OUT, Part, Piece, distinct
from printkit.pipeline.load import language_for
from printkit.pipeline.request import Request
from printkit.press import net_rooms, room
from printkit.scene.fonts import REGULAR, shape
from printkit.settings import CARD_THICKNESS, FOLDED_CARD_THICKNESS
from printkit.words import Words

_LONGEST_TITLE = 40
Layouts = Callable[[str], Part | None]
"""Lays a part out, once, by its name."""


def context_for(design: Design[Any], request: Request) -> LayoutContext[Any]:
    settings = request.settings
    words = Words(language_for(design, request.language))
    titles = ((name, spec.title(words)) for name, spec in kind_of(design).parts.items() if spec.title)
    usual_thickness = FOLDED_CARD_THICKNESS if settings.layout == "fold" else CARD_THICKNESS
    return LayoutContext(
        design,
        replace(words, titles=tuple((name, _as_printed(title) or name) for name, title in titles)),
        settings.paper,
        settings.margin,
        room(settings),
        settings.card,
        settings.options,
        INK_SAVER if settings.ink_saver else STANDARD,
        card_thickness=settings.card_thickness or usual_thickness,
        sleeves=settings.sleeves,
        backless=settings.layout == "fronts",
        folding=settings.layout == "fold",
        net_rooms=net_rooms(settings),
    )


def _as_printed(title: str) -> str:
    """On our own sheets, which have little room and only our font."""
    return "" if shape(title, REGULAR).missing else textwrap.shorten(title, _LONGEST_TITLE, placeholder="…")


def layouts_for(context: LayoutContext[Any]) -> Layouts:
    parts = kind_of(context.design).parts
    return cache(lambda name: parts[name].layout(context) if name in parts else None)


def cards_of(design: Design[Any], layouts: Layouts) -> Part | None:
    lead = layouts(kind_of(design).lead)
    return lead if lead and lead.pieces and lead.arrangement == "grid" else None


def main_grids(design: Design[Any], layouts: Layouts) -> dict[str, Part]:
    """The cards, and the other pieces that the design names itself and that fit a sheet."""
    parts = ((name, layouts(name)) for name in kind_of(design).main_parts)
    return {name: part for name, part in parts if part and part.pieces and part.arrangement == "grid"}


def pieces_named(design: Design[Any], names: Sequence[str], layouts: Layouts) -> Part:
    """To reprint. Each name is an id, or else a label such as a card's title, in any case and language."""
    known: dict[str, tuple[str, Part, Piece]] = {}
    for name in kind_of(design).parts:
        if known.keys() >= set(names):
            break
        if (part := layouts(name)) and part.arrangement in CUT_OUT:
            known |= {piece.id: (name, part, piece) for piece in part.pieces}
    pieces = [piece for _, _, piece in known.values()]
    chosen = [
        known[id] for id in dict.fromkeys(name if name in known else _labelled(name, pieces, design) for name in names)
    ]
    sources = tuple(dict.fromkeys(name for name, _, _ in chosen))
    if len(sources) > 1 and not set(sources) <= set(kind_of(design).main_parts):
        raise UsageError(error("mixed-pieces", Message("build.mixed", parts=sources), Message("build.mixed-hint")))
    return Part(chosen[0][1].arrangement, tuple(piece for _, _, piece in chosen))


def _labelled(label: str, pieces: Sequence[Piece], design: Design[Any]) -> str:
    """The id of the piece with this label. Of several equal ones, the first."""
    named = [piece for piece in pieces if _folded(piece.label) == _folded(label)]
    named = named or [piece for piece in pieces if _folded(label) in map(_folded, piece.other_labels)]
    fitting = [piece for piece, _ in distinct(named)]
    if len(fitting) == 1:
        return fitting[0].id
    if fitting:
        hint = Message("build.ambiguous-hint", ids=one_of(piece.id for piece in fitting))
        raise UsageError(error("unknown-piece", Message("build.ambiguous", label=label), hint))
    guess = suggestion(label, [name for piece in pieces for name in (piece.id, piece.label)])
    message = Message("build.no-piece", name=design.name, piece=label)
    raise UsageError(error("unknown-piece", message, sentences(guess, Message("build.no-piece-hint"))))


def _folded(label: str) -> str:
    return " ".join(unicodedata.normalize("NFC", label).casefold().split())
