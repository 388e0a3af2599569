"""A deck's keys in `design.toml`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printkit import golden
from printkit.files.keys import Keys
from printkit.files.text import plain, shown
from printkit.findings import DESIGN_FILE, BuildError, did_you_mean, error, has_errors, nearest
from printkit.games.deck import model
from printkit.games.deck.model import Artwork, Court, Deck, Extra, Pip, Suit, names_of
from printkit.geometry import Size
from printkit.model.design import COLOURS, Phrase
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
    deck = Deck(
        suits=_suits(source, model.HIGHEST_CHINESE_RANK if chinese else model.HIGHEST_RANK),
        extras=tuple(_extra(source, table) for table in keys.tables("extras")),
        pattern=_pattern(keys),
        size=_diameter(keys) if is_round else _size(keys),
        round=is_round,
        copies=keys.integer("copies", 1, 100) or 1,
        chinese_numerals=chinese,
        back=_artwork(source, keys, "back", model.BACKS) or ("rosette" if is_round else "lattice"),
        colour=_colour(keys) or "red",
        about=keys.phrase("about"),
        decisions=keys.phrase("decisions"),
    )
    if chinese and is_round:
        keys.fault("numerals", "is “chinese”, and a round card has no room for them.", "Delete `numerals` or `shape`.")
    if deck.count == 0 and not has_errors(source.findings[before:]):
        source.findings.append(error("no-cards", "The deck has no cards.", "Give it `ranks` or courts.", DESIGN_FILE))
    if deck.count > MOST_CARDS:
        message = f"The deck has {deck.count} cards, and the limit is {MOST_CARDS}."
        source.findings.append(error("too-many-cards", message, "Lower `copies`, and print it again.", DESIGN_FILE))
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
        hint = 'Begin each suit with a line [[suits]], and put name = "Hearts" and sign = "heart" under it.'
        keys.fault("suits", f"has {len(tables)} entries, and a deck has from 1 to {MOST_SUITS} suits.", hint)
    suits = []
    for table in tables:
        name = _name(table)
        table.require("sign", f"Name a picture file, or one of our signs: {', '.join(model.SIGNS)}.")
        sign, colour = _artwork(source, table, "sign", model.SIGNS) or "", _colour(table)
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
    hint = "Write it like ranks = [1, 2, 3], without quotes. The ace is 1, and each court has a [[courts]] table."
    keys.fault("ranks", f"must be a list of whole numbers from 1 to {highest}, and is {shown(typed)}.", hint)
    return []


def _courts(source: Source, keys: Keys, suits: Sequence[Suit]) -> dict[int, Court]:
    """The court as each suit has it, by the suit's position."""
    name = _name(keys)
    index = _index(keys, "index", keys.phrase("index") or _initial(name))
    listed = keys.strings("suits")
    if listed == ():
        keys.fault("suits", "is empty, so no suit has this court.", "Name some suits, or delete the line for all.")
    found = range(len(suits)) if listed is None else [_position(keys, "suits", typed, suits) for typed in listed]
    positions = [position for position in found if position is not None]
    keys.require("figure", f"Name a picture file, or one of our figures: {', '.join(model.COURT_FIGURES)}.")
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
    figures: dict[int, Artwork | None] = {}
    for typed in table:
        figure = _artwork(source, table, typed, model.COURT_FIGURES)
        if (position := _position(keys, "figure", typed, suits)) is None:
            continue
        if position in figures:
            keys.fault("figure", f"names {suits[position].key} twice.", "Keep one of the two.")
        elif position not in wanted:
            keys.fault("figure", f"names {typed}, which is not among the court's `suits`.", "Add it there.")
        figures[position] = figure
    if lacking := [suits[position].key for position in wanted if position not in figures]:
        hint = "Add one for each, or list the suits that have this court under `suits`."
        keys.fault("figure", f"has no picture for {', '.join(lacking)}.", hint, "missing-key")
    return figures


def _position(keys: Keys, key: str, typed: str, suits: Sequence[Suit]) -> int | None:
    """Of the suit that goes by this name in any language."""
    known = {name: position for position, suit in enumerate(suits) for name in names_of(suit.name) if name}
    for name, position in known.items():
        if name.casefold() == plain(typed).casefold():
            return position
    guess = nearest(typed, known)
    hint = f"Did you mean “{guess}”?" if guess else f"The suits are: {', '.join(suit.key for suit in suits)}."
    keys.fault(key, f"names {shown(typed)}, which is no suit of this deck.", hint, "unknown-suit")
    return None


def _extra(source: Source, keys: Keys) -> Extra:
    name, index = _name(keys), keys.phrase("index")
    ours = (*model.LONE_FIGURES, *model.COURT_FIGURES)
    keys.require("figure", f"Name a picture file, or one of our figures: {', '.join(ours)}.")
    figure = _artwork(source, keys, "figure", ours) or ""
    return Extra(name, index and _index(keys, "index", index), figure, keys.integer("copies", 1, 100) or 1)


def _name(keys: Keys) -> Phrase:
    name = keys.phrase("name")
    if name is None and _is_blank(keys.raw("name")):
        keys.fault("name", "is missing.", 'Add a line such as name = "Stars".', "missing-key")
    return name or _UNREAD


def _is_blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_blank, value.values()))
    return value is None or (isinstance(value, str) and not plain(value))


def _initial(name: Phrase) -> Phrase:
    return Phrase(name.default[:1], tuple((language, text[:1]) for language, text in name.translations))


def _index(keys: Keys, key: str, index: Phrase) -> Phrase:
    for text in names_of(index):
        if len(text) > LONGEST_INDEX or "\n" in text:
            keys.fault(key, f"is {shown(text)}, too long for a corner.", f"Use up to {LONGEST_INDEX} characters.")
    return index


def _artwork(source: Source, keys: Keys, key: str, ours: Sequence[str]) -> Artwork | None:
    """One of our drawings, or else a file. A file that is called like one of ours needs its ending."""
    if (typed := keys.text(key)) is None:
        if key in keys and isinstance(keys.raw(key), str) and _is_blank(keys.raw(key)):
            keys.fault(key, "is empty.", f"Name a picture file, or one of: {', '.join(ours)}.")
        return None
    if typed.casefold() in ours:
        return typed.casefold()
    if re.search(r"[./\\]", typed) or _is_file(source, typed):
        return source.picture(typed, DESIGN_FILE)
    hint = did_you_mean(typed, ours) + f"Name a picture file, or one of: {', '.join(ours)}."
    keys.fault(key, f"is {shown(typed)}, which is neither one of our drawings nor a file.", hint, "unknown-artwork")
    return None


def _is_file(source: Source, name: str) -> bool:
    try:
        return source.files.existing(name, DESIGN_FILE) is not None
    except BuildError:
        return True  # Reading it gives the reason, such as that several files fit.


def _colour(keys: Keys) -> str | None:
    typed = keys.raw("colour")
    if not isinstance(typed, str) or not typed.startswith("#"):
        return keys.choice("colour", COLOURS)
    if not re.fullmatch("#[0-9a-fA-F]{6}", typed):
        keys.fault("colour", f"is {shown(typed)}, which is no colour.", 'Write six digits, as in colour = "#2a6f97".')
        return None
    return typed.lower()


def _size(keys: Keys) -> Size:
    if (typed := keys.text("size")) is None:
        return golden.CARD
    size = CARD_SIZES.get(typed.casefold()) or _measured(typed)
    if size and model.SMALLEST_CARD.fits(size) and size.height <= _LARGEST_SIDE:
        return size
    hint = f'Write size = "60x90" in mm, from {model.SMALLEST_CARD} up, or one of: {", ".join(CARD_SIZES)}.'
    keys.fault("size", f"is {shown(typed)}, which is no size that a card can have.", hint)
    return golden.CARD


def _diameter(keys: Keys) -> Size:
    typed = keys.raw("size")
    size = (
        Size(model.USUAL_DISC, model.USUAL_DISC)
        if typed is None
        else _measured(str(typed)) or _measured(f"{typed}x{typed}")
    )
    if size and size.width == size.height and model.SMALLEST_DISC <= size.width <= _LARGEST_SIDE:
        return size
    hint = (
        f"Write its diameter in mm, from {model.SMALLEST_DISC} to {_LARGEST_SIDE}, such as size = {model.USUAL_DISC}."
    )
    keys.fault("size", f"is {shown(typed)}, which is no size that a round card can have.", hint)
    return Size(model.USUAL_DISC, model.USUAL_DISC)


def _measured(text: str) -> Size | None:
    """Two lengths in mm, turned upright."""
    side = r"\s*(\d{1,4}(?:[.,]\d{1,6})?)\s*(?:mm)?\s*"
    sides = re.fullmatch(f"{side}[x×]{side}", text.lower())
    return Size(*sorted(float(length.replace(",", ".")) for length in sides.groups())) if sides else None
