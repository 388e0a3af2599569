"""A deck's keys in `design.toml`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printkit import golden
from printkit.files.keys import Keys, found_instead
from printkit.files.text import plain, quoted
from printkit.findings import has_errors, suggestion
from printkit.games.deck import model
from printkit.games.deck.model import Artwork, Court, Deck, Extra, Pip, Suit
from printkit.geometry import Size
from printkit.messages import Message, all_of, sentences
from printkit.model.design import Phrase
from printkit.reading.key_pictures import key_picture
from printkit.reading.source import Source
from printkit.rules.decks import PATTERNS
from printkit.settings import CARD_SIZES

MOST_CARDS = 1000
MOST_SUITS = 20
LONGEST_INDEX = 3
_LARGEST_SIDE = 500
_UNREAD = Phrase("")
"""Stands in for what has a finding already, so that the rest can still be read."""


def read_deck(source: Source) -> Deck | None:
    keys, before = source.keys, len(source.findings)
    is_round = keys.choice("shape", ("rectangle", "round")) == "round"
    chinese = keys.choice("numerals", ("arabic", "chinese")) == "chinese"
    keys.not_for_this_kind("emblem", "edition")
    deck = Deck(
        suits=_suits(source, model.HIGHEST_CHINESE_RANK if chinese else model.HIGHEST_RANK),
        extras=tuple(_extra(source, table) for table in keys.tables("extras")),
        pattern=_pattern(keys),
        size=_diameter(keys) if is_round else _size(keys),
        round=is_round,
        copies=keys.integer("copies", 1, 100) or 1,
        chinese_numerals=chinese,
        back=_artwork(source, keys, "back", model.BACKS) or ("rosette" if is_round else "lattice"),
        colour=keys.colour("colour") or "red",
        about=keys.phrase("about"),
        decisions=keys.phrase("decisions"),
        style=keys.choice("style", model.STYLES) or model.STYLES[0],
        back_fit=keys.choice("back_fit", model.BACK_FITS) or model.BACK_FITS[0],
        court_fit=keys.choice("court_fit", model.COURT_FITS) or model.COURT_FITS[0],
        cover=key_picture(keys, "cover", source),
        blurb=keys.phrase("blurb"),
    )
    if chinese and is_round:
        keys.fault("numerals", Message("deck_design.round-chinese"), Message("deck_design.round-chinese-hint"))
    if deck.count == 0 and not has_errors(source.findings[before:]):
        keys.fault("ranks", Message("deck_design.no-cards"), Message("deck_design.no-cards-hint"), "no-cards")
    if deck.count > MOST_CARDS:
        message = Message("deck_design.too-many", cards=deck.count, limit=MOST_CARDS)
        keys.fault("copies", message, Message("deck_design.too-many-hint"), "too-many-cards")
    # Half a deck would draw objections from the rules that only hide the cause.
    return None if has_errors(source.findings[before:]) else deck


def _pattern(keys: Keys) -> str | None:
    """By its own name, or by that of the bundled design."""
    typed = keys.raw("pattern")
    if isinstance(typed, str) and (name := typed.removeprefix("deck-")) in PATTERNS:
        return name
    return keys.choice("pattern", PATTERNS)


def _suits(source: Source, highest: int) -> tuple[Suit, ...]:
    keys = source.keys
    ace, ten = keys.phrase("ace"), keys.phrase("ten")
    ten_index = ten and _index(keys, "ten", ten)
    called = {1: (ace, ace and _initial(ace)), 10: (ten, ten_index)}
    common = _numbers(keys, highest)
    tables = keys.tables("suits")
    if not 1 <= len(tables) <= MOST_SUITS and (tables or keys.raw("suits") in (None, [])):
        message = Message("deck_design.suits", entries=len(tables), limit=MOST_SUITS)
        keys.fault("suits", message, Message("deck_design.suits-hint"))
    suits = []
    for table in tables:
        name = _name(table)
        table.require("sign", Message("deck_design.sign-hint", names=model.SIGNS))
        sign, colour = _artwork(source, table, "sign", model.SIGNS) or "", table.colour("colour")
        numbers = next(given for given in (_numbers(table, highest), common, range(1, 11)) if given is not None)
        pips = (_pip(number, *called.get(number, (None, None))) for number in numbers)
        suits.append(Suit(name, sign, colour, tuple(pips)))
    for table in keys.tables("courts"):
        for position, court in _courts(source, table, suits).items():
            suits[position] = replace(suits[position], ranks=(*suits[position].ranks, court))
    return tuple(suits)


def _pip(number: int, name: Phrase | None, index: Phrase | None) -> Pip:
    digits = Phrase(str(number))
    return Pip(name or digits, number, index or digits)


def _numbers(keys: Keys, highest: int) -> list[int] | None:
    typed = keys.raw("ranks")
    if typed is None or (isinstance(typed, list) and all(type(n) is int and 1 <= n <= highest for n in typed)):
        return typed
    message = sentences(Message("deck_design.ranks", key=keys.name("ranks"), highest=highest), found_instead(typed))
    keys.fault("ranks", message, Message("deck_design.ranks-hint"))
    return []


def _courts(source: Source, keys: Keys, suits: Sequence[Suit]) -> dict[int, Court]:
    """The court as each suit has it, by the suit's position."""
    name = _name(keys)
    index = _index(keys, "index", keys.phrase("index") or _initial(name))
    listed = keys.strings("suits")
    if listed == ():
        message = Message("deck_design.no-suits", key=keys.name("suits"))
        keys.fault("suits", message, Message("deck_design.no-suits-hint"))
    found = range(len(suits)) if listed is None else [_position(keys, "suits", typed, suits) for typed in listed]
    positions = [position for position in found if position is not None]
    keys.require("figure", Message("deck_design.figure-hint", names=model.COURT_FIGURES))
    if isinstance(keys.raw("figure"), dict):
        figures = _figures_by_suit(source, keys, suits, positions)
    else:
        figures = dict.fromkeys(positions, _artwork(source, keys, "figure", model.COURT_FIGURES))
    return {position: Court(name, index, figures.get(position) or "") for position in positions}


def _figures_by_suit(
    source: Source, keys: Keys, suits: Sequence[Suit], wanted: Sequence[int]
) -> dict[int, Artwork | None]:
    table = keys.table("figure")
    assert table is not None
    key = keys.name("figure")
    figures: dict[int, Artwork | None] = {}
    for typed in table:
        figure = _artwork(source, table, typed, model.COURT_FIGURES)
        if (position := _position(keys, "figure", typed, suits)) is None:
            continue
        if position in figures:
            message = Message("deck_design.figure-twice", key=key, suit=suits[position].key)
            keys.fault("figure", message, Message("keys.hint.keep-one"))
        elif position not in wanted:
            message = Message("deck_design.figure-stray", key=key, suit=suits[position].key)
            keys.fault("figure", message, Message("deck_design.figure-stray-hint"))
        figures[position] = figure
    if lacking := [suits[position].key for position in wanted if position not in figures]:
        message = Message("deck_design.figure-lacking", key=key, suits=all_of(lacking))
        keys.fault("figure", message, Message("deck_design.figure-lacking-hint"), "missing-key")
    return figures


def _position(keys: Keys, key: str, typed: str, suits: Sequence[Suit]) -> int | None:
    """Of the suit that goes by this name in any language."""
    known = {name: position for position, suit in enumerate(suits) for name in suit.name.texts if name}
    for name, position in known.items():
        if name.casefold() == plain(typed).casefold():
            return position
    hint = suggestion(typed, known) or Message("deck_design.unknown-suit-hint", names=tuple(suit.key for suit in suits))
    keys.fault(key, Message("deck_design.unknown-suit", key=keys.name(key), text=quoted(typed)), hint, "unknown-suit")
    return None


def _extra(source: Source, keys: Keys) -> Extra:
    name, index = _name(keys), keys.phrase("index")
    ours = (*model.LONE_FIGURES, *model.COURT_FIGURES)
    keys.require("figure", Message("deck_design.figure-hint", names=ours))
    figure = _artwork(source, keys, "figure", ours) or ""
    return Extra(name, index and _index(keys, "index", index), figure, keys.integer("copies", 1, 100) or 1)


def _name(keys: Keys) -> Phrase:
    name = keys.phrase("name")
    if name is None and _is_blank(keys.raw("name")):
        keys.fault(
            "name", Message("keys.missing", key=keys.name("name")), Message("deck_design.name-hint"), "missing-key"
        )
    return name or _UNREAD


def _is_blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_blank, value.values()))
    return value is None or (isinstance(value, str) and not plain(value))


def _initial(name: Phrase) -> Phrase:
    return Phrase(name.default[:1], tuple((language, text[:1]) for language, text in name.translations), name.place)


def _index(keys: Keys, key: str, index: Phrase) -> Phrase:
    for text in index.texts:
        if len(text) > LONGEST_INDEX or "\n" in text:
            message = Message("deck_design.long-index", key=keys.name(key), text=quoted(text))
            keys.fault(key, message, Message("deck_design.long-index-hint", limit=LONGEST_INDEX))
    return index


def _artwork(source: Source, keys: Keys, key: str, ours: Sequence[str]) -> Artwork | None:
    """One of our drawings, or else a file. A file that is called like one of ours needs its ending."""
    hint, is_back = Message("deck_design.artwork-hint", names=tuple(ours)), ours is model.BACKS
    if is_back and isinstance(keys.raw(key), dict):
        return key_picture(keys, key, source)
    if (typed := keys.text(key)) is None:
        if key in keys and isinstance(keys.raw(key), str) and _is_blank(keys.raw(key)):
            keys.fault(key, Message("deck_design.empty", key=keys.name(key)), hint)
        return None
    if typed.casefold() in ours:
        return typed.casefold()
    if re.search(r"[./\\]", typed) or not source.files.lacks(typed):
        picture = key_picture(keys, key, source) if is_back else source.picture(typed, keys.place(key))
        return picture and replace(picture, lossless=True) if ours is model.SIGNS else picture
    message = Message("deck_design.unknown-artwork", key=keys.name(key), text=quoted(typed))
    keys.fault(key, message, sentences(suggestion(typed, ours), hint), "unknown-artwork")
    return None


def _size(keys: Keys) -> Size:
    if (typed := keys.text("size")) is None:
        return golden.CARD
    size = CARD_SIZES.get(typed.casefold()) or _measured(typed)
    if size and model.SMALLEST_CARD.fits(size) and size.height <= _LARGEST_SIDE:
        return size
    hint = Message("deck_design.size-hint", smallest=model.SMALLEST_CARD, names=tuple(CARD_SIZES))
    keys.fault("size", Message("deck_design.size", text=quoted(typed)), hint)
    return golden.CARD


def _diameter(keys: Keys) -> Size:
    typed, usual = keys.raw("size"), Size(model.USUAL_DISC, model.USUAL_DISC)
    size = usual if typed is None else _measured(str(typed)) or _measured(f"{typed}x{typed}")
    if size and size.width == size.height and model.SMALLEST_DISC <= size.width <= _LARGEST_SIDE:
        return size
    hint = Message("deck_design.diameter-hint", least=model.SMALLEST_DISC, most=_LARGEST_SIDE, usual=model.USUAL_DISC)
    keys.fault("size", Message("deck_design.diameter", text=quoted(typed)), hint)
    return usual


def _measured(text: str) -> Size | None:
    """Two lengths in mm, turned upright."""
    side = r"\s*(\d{1,4}(?:[.,]\d{1,6})?)\s*(?:mm)?\s*"
    sides = re.fullmatch(f"{side}[x×]{side}", text.lower())
    return Size(*sorted(float(length.replace(",", ".")) for length in sides.groups())) if sides else None
