"""All the cards of a deck."""

import math
from functools import lru_cache

from printkit.games.deck.model import Deck, DeckCard
from printkit.geometry import Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.backs import back
from printkit.layouts.deck.dyes import dye
from printkit.layouts.deck.faces import Faces
from printkit.layouts.deck.frame import CardFrame
from printkit.layouts.full_bleed import filled_face
from printkit.pieces import Face, Part, Piece


# The box and the sheet show some of the same cards.
@lru_cache(maxsize=1)
def cards(context: LayoutContext[Deck]) -> Part:
    faces = Faces(context)
    frame = faces.frame
    reverse = _back(context, frame)
    pieces = (
        Piece(
            card.id,
            "card",
            _label(context, card),
            frame.size,
            faces.of(card.suit, card.rank),
            reverse,
            round=frame.round,
            counts_as=card.group,
            traits=(card.suit.key if card.suit else "", card.rank.key),
            details={"suit": card.suit.key, "rank": card.rank.key} if card.suit else {"suit": None, "rank": None},
        )
        for card in context.design.content.cards
    )
    return Part("grid", tuple(pieces))


def _label(context: LayoutContext[Deck], card: DeckCard) -> str:
    rank = card.rank.name(context.language)
    return context.words("deck.card", rank=rank, suit=card.suit.name(context.language)) if card.suit else rank


def _back(context: LayoutContext[Deck], frame: CardFrame) -> Face:
    deck, room = context.design.content, frame.inner
    if deck.filling_back:
        return filled_face(deck.filling_back, frame.size)
    if frame.round and not isinstance(deck.back, str):
        by = room.width / math.hypot(*deck.back.pixels)
        room = Rect.centred(0, 0, deck.back.pixels.width * by, deck.back.pixels.height * by)
    return back(deck.back, frame.size, dye(deck.colour), context.theme, room)
