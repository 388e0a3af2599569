"""A pack of playing cards, historic or a designer's own."""

from collections import Counter
from collections.abc import Mapping

from printkit.games.deck.checks import check_deck
from printkit.games.deck.model import Deck
from printkit.games.deck.reader import read_deck
from printkit.kinds.kind import Kind, PartSpec
from printkit.layouts.colours import coloured
from printkit.layouts.deck.about import about
from printkit.layouts.deck.box import box
from printkit.layouts.deck.cards import cards
from printkit.layouts.deck.case import deck_case
from printkit.layouts.leaflet import plain_leaflet
from printkit.messages import Message


def _composition(deck: Deck) -> Mapping[str, int]:
    return Counter(card.group for card in deck.cards)


def _listing(deck: Deck, language: str) -> Mapping[str, object]:
    return {
        "pattern": deck.pattern,
        "cards": deck.count,
        "suits": [{"suit": suit.key, "ranks": [rank.key for rank in suit.ranks]} for suit in deck.suits],
        "extras": [extra.key for extra in deck.extras],
    }


DECK = Kind(
    read=read_deck,
    check=check_deck,
    composition=_composition,
    parts={
        "cards": PartSpec(cards),
        "box": PartSpec(box),
        "about": PartSpec(about),
        "leaflet": PartSpec(
            lambda context: plain_leaflet(context, coloured(context.theme, context.design.content.colour))
        ),
        "case": PartSpec(deck_case, optional=True, stock="card"),
    },
    must_place=lambda deck: {"cards": _composition(deck)},
    listing=_listing,
    facts=lambda deck: [Message("facts.deck", count=deck.count)],
)
