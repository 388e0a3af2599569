"""All the cards of a deck."""

import math
from functools import lru_cache

from printkit.geometry import Rect
from printkit.layouts.brief import Brief
from printkit.layouts.deck.backs import back
from printkit.layouts.deck.dyes import dye
from printkit.layouts.deck.faces import Faces
from printkit.layouts.deck.frame import Frame
from printkit.model.deck import Card, Deck
from printkit.pieces import Face, Part, Piece


# The box and the sheet show some of the same cards.
@lru_cache(maxsize=1)
def cards(brief: Brief[Deck]) -> Part:
    faces = Faces(brief)
    frame = faces.frame
    reverse = _back(brief, frame)
    pieces = (
        Piece(
            card.id,
            "card",
            _label(brief, card),
            frame.size,
            faces.of(card.suit, card.rank),
            reverse,
            round=frame.round,
            counts_as=card.group,
            details={"suit": card.suit.key, "rank": card.rank.key} if card.suit else {"suit": None, "rank": None},
        )
        for card in brief.design.content.cards
    )
    return Part("grid", tuple(pieces))


def _label(brief: Brief[Deck], card: Card) -> str:
    rank = card.rank.name(brief.language)
    return brief.words("deck.card", rank=rank, suit=card.suit.name(brief.language)) if card.suit else rank


def _back(brief: Brief[Deck], frame: Frame) -> Face:
    deck, room = brief.design.content, frame.inner
    if frame.round and not isinstance(deck.back, str):
        by = room.width / math.hypot(*deck.back.pixels)
        room = Rect.centred(0, 0, deck.back.pixels.width * by, deck.back.pixels.height * by)
    return back(deck.back, frame.size, dye(deck.colour), brief.ink_saver, room)
