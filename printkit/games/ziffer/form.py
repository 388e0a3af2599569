"""The columns and keys of a Goldige Ziffer design."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from printkit.art.watercolour.palettes import PALETTES
from printkit.files.keys import Keys
from printkit.files.text import quoted
from printkit.games.ziffer.rule_keys import LARGEST_HAND, MOST_OF_A_CARD, effect_at, effect_from, options_at
from printkit.messages import Message, all_of, sentences
from printkit.model.table import Cells
from printkit.reading.form import ARTIST, CREDIT, IMPRINT, PICTURE_KEYS, RULES_TEXT, SETTINGS, TITLE, Form, Key
from printkit.rules.ziffer import MIN_PLAYERS, STANDARD_RULES, VALUES, Effect, Option, Price
from printkit.tables.cells import RETYPE, BadCell, Cell, as_shown, unformatted
from printkit.tables.columns import Column, RowCells
from printkit.tables.picture_columns import FRAMING, MOTIF, PICTURE, SET
from printkit.words import Words

_PRICE_HINT = Message("ziffer_table.price-hint")


def _count(cell: Cell) -> int:
    return cell.count(0, 99)


def _year(cell: Cell) -> str:
    """Any text, such as "c. 1990". A program that took the year for a number may have written 1990.0."""
    return re.sub(r"^([0-9]{4})[.,]0+$", r"\1", cell.words())


def _price(cell: Cell) -> Price:
    text = cell.bare()
    if not text:
        raise BadCell(Message("ziffer_table.no-price"), _PRICE_HINT)
    if cell.looks_like_a_date:
        raise BadCell(Message("table.cell.date", column=cell.column, text=quoted(text)), sentences(RETYPE, _PRICE_HINT))
    if re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?|[0-9]{1,3}([.,][0-9]{3})+", text):
        raise BadCell(Message("ziffer_table.price-number", text=text[:30]), sentences(RETYPE, _PRICE_HINT))
    # One kind of separator throughout, so that 1.5-2-0 does not pass for four counts.
    tidy = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(re.sub("[‐-―−]", "-", text).split()))
    if not re.fullmatch(r"[0-9]{1,2}([-/,.;:| ])[0-9]{1,2}(\1[0-9]{1,2})*", tidy):
        raise BadCell(Message("ziffer_table.price-other", text=quoted(text)), _PRICE_HINT)
    counts = re.findall("[0-9]+", tidy)
    if len(counts) != 4:
        message = Message("ziffer_table.price-counts", text=quoted(text), counts=len(counts))
        raise BadCell(message, sentences(_PRICE_HINT, Message("ziffer_table.price-zero")))
    return Price(*map(int, counts))


def _effect(cell: Cell) -> Effect | str:
    try:
        return effect_from(text := cell.text())
    except ValueError:
        raise BadCell(Message("ziffer_table.effect", text=quoted(text)), Message("ziffer_table.effect-hint")) from None


def _spelt_effect(effect: Effect | str, words: Words) -> str:
    return effect.written(words.language) if isinstance(effect, Effect) else words("ziffer_table.none").split(", ")[0]


class _PriceColumn(Column):
    """A price stands in one cell, or in one for each value. Beside those, a plain number is their sum."""

    def value_in(self, row: RowCells) -> Price | None:
        if row.values.keys().isdisjoint(self.parts):
            return row.read("price", _price, "price")
        counts = [row.read(part, _count, "price") if part in row.values else 0 for part in self.parts]
        if None in counts:
            return None
        price = Price(*(count or 0 for count in counts))
        if as_shown(unformatted(row.values.get("price", ""))) in ("", str(price.face_value)):
            return price
        whole = row.read("price", _price, "price")
        if whole is not None and whole != price:
            parts = all_of(self.parts)
            message = Message("ziffer_table.two-prices", whole=str(whole), counted=str(price), columns=parts)
            row.fault("price", message, Message("keys.hint.keep-one"))
        return price if whole == price else None

    def cells_for(self, text: str, cells: Cells, headed: Collection[str], language: str, words: Words) -> Cells:
        price, whole = self.value_in(RowCells({"price": text})), cells.get("price", "")
        if price is None or self.parts[0] not in headed or (whole and cells.keys().isdisjoint(self.parts)):
            return dict.fromkeys(cells.keys() & self.parts, "") | {"price": text}
        counts = {part: str(n) for part, n in zip(self.parts, price.counts, strict=True) if n or part in cells}
        return counts | ({"price": str(price.face_value if whole.isdecimal() else price)} if whole else {})


PRICE = _PriceColumn(
    "price", "price", headings=("preis",), vague=("wert",), needed=True, parts=tuple(card.value for card in VALUES)
)
NUMERAL = Column(
    "numeral",
    "numeral",
    headings=("ziffer", "goldigeziffer", "goldennumeral"),
    vague=("points", "punkte"),
    needed=True,
    read=_count,
)
_COLUMNS = (
    PICTURE,
    Column("title", headings=("titel",), vague=("name",), needed=True, translated=True),
    PRICE,
    NUMERAL,
    SET,
    MOTIF,
    *FRAMING,
    Column("effect", "effect", headings=("wirkung", "effekt"), read=_effect, spell=_spelt_effect),
    Column("text", "lines", translated=True, of_picture=True),
    Column("artist", headings=("künstler", "künstlerin", "kuenstler", "kuenstlerin"), of_picture=True),
    Column("year", headings=("jahr",), of_picture=True, read=_year),
)
VALUE_TABLES = Key("value_tables", "number", least=1, most=30, start=2, group="settings")
_OF_A_SET = (
    TITLE,
    ARTIST,
    Key("colour", "colour"),
    Key("blurb", "lines", translated=True),
    CREDIT,
    Key("layout", "choice", options=("gallery", "museum"), group="face", read=Keys.text),
    *(Key(name, "picture", group="face") for name in ("cover", "back", "emblem")),
)
_count_rule = partial(Key, control="number", least=1, most=LARGEST_HAND)
_RULES = (
    _count_rule("rules.hand_limit", default=str(STANDARD_RULES.hand_limit)),
    _count_rule("rules.hand_size", start=STANDARD_RULES.hand_sizes[MIN_PLAYERS]),
    _count_rule("rules.discard", default=str(STANDARD_RULES.discard)),
    _count_rule("rules.market", default=str(STANDARD_RULES.market)),
    Key("rules.options", "several", options=tuple(map(str, Option)), read=options_at),
    Key("rules.effect", "effect", read=effect_at),
    RULES_TEXT,
)
_OPTIONAL = Key("rules.optional.*", "effect", read=effect_at, group="rules")
_NUMBERS = (
    *(
        Key(f"rules.numbers.{card.value}", "number", most=MOST_OF_A_CARD, default=str(count), group="numbers")
        for card, count in STANDARD_RULES.numbers.items()
    ),
    Key("numbers.*", "number", most=MOST_OF_A_CARD, group="numbers"),
)
_SETTINGS = (*SETTINGS, *PICTURE_KEYS, Key("palette", "choice", options=tuple(PALETTES), group="settings"))
_EDITION = Key("edition", "choice", options=("author",), group="settings")

EXPANSION_FORM = Form(
    _COLUMNS,
    (
        *(replace(key, of_set=True) for key in _OF_A_SET),
        *(replace(key, of_set=True, of_series=True, group="rules") for key in _RULES),
        _OPTIONAL,
        replace(_EDITION, of_set=True),
        IMPRINT,
        VALUE_TABLES,
        *_SETTINGS,
    ),
)
GAME_FORM = EXPANSION_FORM._replace(keys=(*EXPANSION_FORM.keys, Key("booklet", "file", group="settings"), *_NUMBERS))
