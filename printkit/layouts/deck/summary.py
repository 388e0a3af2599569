"""What the box and the sheet say about a deck."""

from collections.abc import Iterator
from itertools import groupby

from printkit.games.deck.model import Artwork, Court, Deck, Pip, Suit
from printkit.layouts.deck.dyes import dye, suit_dye
from printkit.model.design import Credits
from printkit.words import Words


def headline(deck: Deck, words: Words) -> str:
    cards, suits = words("deck.cards", count=deck.count), words("deck.suits", count=len(deck.suits))
    return words("deck.headline", cards=cards, suits=suits)


def credit(credits: Credits, language: str) -> str:
    return " · ".join(phrase(language) for phrase in (credits.artist, credits.credit) if phrase)


def star_of(deck: Deck) -> tuple[Suit | None, Artwork | None]:
    """The picture that stands for the pack: the designer's own before ours, a high court, in the pack's colour."""
    suits = sorted(deck.suits, key=lambda suit: suit_dye(suit) == dye(deck.colour))[::-1]
    courts = [(suit, rank.figure) for suit in suits for rank in suit.ranks[::-1] if isinstance(rank, Court)]
    extras = [(None, extra.figure) for extra in deck.extras if extra.figure != "title"]
    own_first = sorted([*courts, *extras], key=lambda star: isinstance(star[1], str))
    return next(iter(own_first), (None, None))


def contents(deck: Deck, words: Words) -> Iterator[tuple[str, str]]:
    """A heading and a list for each group of suits that hold the same ranks, and for the other cards."""
    language = words.language
    groups: dict[str, list[str]] = {}
    for suit in deck.suits:
        groups.setdefault(", ".join(_ranks(suit, words)), []).append(suit.name(language))
    for ranks, suits in groups.items():
        yield words("deck.about.each") if len(groups) == 1 else ", ".join(suits), ranks
    if deck.extras:
        names = (f"{extra.copies} × " * (extra.copies > 1) + extra.name(language) for extra in deck.extras)
        yield words("deck.about.outside"), ", ".join(names)
    if deck.copies > 1:
        yield words("deck.about.copies"), str(deck.copies)


def _ranks(suit: Suit, words: Words) -> Iterator[str]:
    language = words.language
    pips = [rank for rank in suit.ranks if isinstance(rank, Pip)]
    for _, numbered in groupby(enumerate(pips), lambda pair: pair[1].number - pair[0]):
        run = [pip.name(language) for _, pip in numbered]
        yield from [words("deck.about.run", first=run[0], last=run[-1])] if len(run) > 2 else run
    yield from (f"{rank.name(language)}\xa0({rank.index(language)})" for rank in suit.ranks if isinstance(rank, Court))
