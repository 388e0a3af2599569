"""One `[parts.NAME]`: its rows, and for each its name, copies, front and back."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.files.folder import TABLE_SUFFIXES, names_a_picture
from printkit.files.keys import Keys, phrase_of
from printkit.files.text import quoted, read_bytes
from printkit.findings import BuildError, Place, error, gathered, has_errors
from printkit.games.custom.checks import miscounts
from printkit.games.custom.model import GamePart, PartRow
from printkit.games.custom.roles import ROLES, Roles, guessed_header, unprinted
from printkit.games.custom.sides import Side, Sides
from printkit.geometry import Size
from printkit.messages import Message, sentences
from printkit.model.design import NAMED_COLOURS, Phrase
from printkit.model.layout import SHAPES, Condition, Shape, Template
from printkit.model.table import Row, Table
from printkit.reading.filling import Filler
from printkit.reading.kit import Kit
from printkit.reading.layout_file import choice, conditions, template, text_or_texts
from printkit.reading.layout_library import LayoutLibrary
from printkit.reading.lengths import piece_size
from printkit.settings import CARD_SIZES, MOST_BLEED
from printkit.tables.grid import LARGEST_TABLE
from printkit.tables.own_columns import read_own_table

MOST_COPIES = 1000
MOST_PIECES = 20_000
_LARGE = 10_000
"""A piece counts once for each so many square mm, or a few boards could fill a million sheets."""
_TYPE_COLOURS = [NAMED_COLOURS[name] for name in ("blue", "red", "green", "ochre", "plum", "teal", "brown", "black")]


class _Spec(NamedTuple):
    """A part's keys, read."""

    title: Phrase | None
    size: Size
    shape: Shape
    file: str | None
    sheet: str | None
    where: tuple[Condition, ...]
    roles: dict[str, Template]
    front: Template | None
    back: Template | None
    expect: Keys | None
    breaks: list[str]
    bleeds: tuple[float | None, float | None]


def _spec(keys: Keys) -> _Spec:
    shape, title = choice(keys, "shape", SHAPES) or "rectangle", keys.phrase("title")
    size = piece_size(keys, "size") or (CARD_SIZES["poker"] if shape == "rectangle" else Size(25, 25))
    if shape == "round" and size.width != size.height:
        keys.fault("size", Message("custom.not-round", size=size), Message("custom.not-round-hint"))
    file, sheet, where = keys.text("table"), keys.text("sheet"), conditions(keys, "where") or ()
    roles = {role: typed for role in ROLES if (typed := template(keys, role))}
    front, back, expect = template(keys, "front"), template(keys, "back"), keys.table("expect")
    if sheet or where or not (front or roles):
        keys.require("table", Message("custom.parts-hint"))
    # In double quotes, TOML has made white space of a \n.
    breaks = [sign or r"\n" for sign in text_or_texts(keys, "line_break")] if keys.raw("line_break") else []
    bleed, behind = (keys.number(key, 0, MOST_BLEED, "mm") for key in ("has_bleed", "back_has_bleed"))
    bleeds = bleed, bleed if behind is None else behind
    return _Spec(title, size, shape, file, sheet, where, roles, front, back, expect, breaks, bleeds)


class PartReader:
    """Parts may share tables and layouts, and a type has one colour in all of them."""

    def __init__(self, kit: Kit, colour: str) -> None:
        self._kit, self._source, self._findings, self._colour = kit, kit.source, kit.source.findings, colour
        self._layouts = LayoutLibrary(kit)
        self._tables: dict[tuple[str, str | None], Table | None] = {}
        self._types: dict[str, str] = {}
        self._pieces = 0

    def part(self, name: str, keys: Keys) -> GamePart:
        """Without cards if its keys or its table are faulty, so that the rest of the game can still be worked on."""
        before = len(self._findings)
        try:
            spec = _spec(keys)
            is_faulty = keys.has_unknown or has_errors(self._findings[before:])
            table = self._table(spec.file, spec.sheet, keys.place("table")) if spec.file else None
            if is_faulty or (spec.file and table is None):
                keys.accept("expect")
                return GamePart(name, spec.title, spec.size, spec.shape, (), table)
            part = self._part(name, keys, spec, _with_breaks(table, spec.breaks) if table and spec.breaks else table)
            # Counts that are wrong since a row or its copies could not be read are no fault of their own.
            return replace(part, miscounts=()) if has_errors(self._findings[before:]) else part
        finally:
            self._findings[before:] = gathered(self._findings[before:])

    def _part(self, name: str, keys: Keys, spec: _Spec, table: Table | None) -> GamePart:
        columns = table.columns if table else ()
        # In the part's own keys, braces name only columns. In its sides they may name roles too.
        own = Filler(self._kit, columns)
        rows = self._chosen(table, spec.where, own, keys) if table else [Row(keys.place("front"), {}, {})]
        roles = Roles(columns, rows, spec.roles, [*filter(keys.is_emptied, ROLES)], self._kit.lacks)
        filler = Filler(self._kit, columns, roles.in_layouts)
        usual = "token" if spec.shape != "rectangle" else "classic" if "picture" in roles.templates else "text"
        front = spec.front or Template(Phrase(usual, place=keys.place("front")))
        sides = Sides(
            self._kit, self._layouts, filler, spec.size, Side(front, spec.bleeds[0]), Side(spec.back, spec.bleeds[1])
        )
        cards = tuple(self._card(f"{name}-{at:02}", row, roles, own, sides) for at, row in enumerate(rows, 1))
        if table and "text" not in keys:
            self._findings += unprinted(table, (card.front for card in cards), roles.templates, keys.place("text"))
        if table and not (spec.roles or spec.where or spec.expect or filler.is_named):
            self._findings += guessed_header(table)
        filler.warn_of_slips(table.rows if table else ())
        wrong = tuple(miscounts(name, spec.expect, cards, own)) if spec.expect else ()
        if table:
            used = tuple(column for column in columns if column in own.used | filler.used)
            self._source.named[keys.name("table")] = table._replace(rows=tuple(rows), columns=used)
        return GamePart(name, spec.title, spec.size, spec.shape, cards, table, tuple(spec.expect or ()), wrong)

    def _card(self, card_id: str, row: Row, roles: Roles, own: Filler, sides: Sides) -> PartRow:
        values = {role: text for role, each in roles.always_read.items() if (text := own.text(each, row))}
        column = quoted(roles.headed.get("copies"))
        advice = None if "copies" in roles.given else Message("custom.copies-hint", column=column)
        copies = own.count(values["copies"], MOST_COPIES, "bad-copies", advice) if "copies" in values else 1
        self._count((copies or 0) * math.ceil(sides.size.width * sides.size.height / _LARGE), row.place)
        colour, by = self._colour_of(values, "colour" in roles.given)
        values |= {"colour": colour, "game": self._source.credits.title}
        front, back = sides.of(row, values) if copies != 0 else (None, None)
        called = own.text(roles.label, row) if roles.label else values.get("name")
        return PartRow(card_id, called, 1 if copies is None else copies, front, back, row, by)

    def _table(self, name: str, sheet: str | None, place: Place) -> Table | None:
        files, findings = self._source.files, self._findings
        if (path := files.find(name, place, TABLE_SUFFIXES)) is None:
            return None
        file = files.name_of(path)
        if (file, sheet) not in self._tables:
            self._tables[file, sheet] = None
            try:
                if (data := read_bytes(path, LARGEST_TABLE, Place(file), findings)) is not None:
                    self._tables[file, sheet] = read_own_table(file, data, findings, self._source.encoding, sheet)
            except BuildError as failure:
                findings += failure.findings
        return self._tables[file, sheet]

    def _chosen(self, table: Table, where: Sequence[Condition], own: Filler, keys: Keys) -> list[Row]:
        """Each text that `where` asks for must be in some row, or a typing error would lose cards."""
        before, subjects = len(self._findings), tuple(condition.subject for condition in where)
        for message, guess, _ in own.unmet(where, table.rows):
            keys.fault("where", message, sentences(guess, Message("custom.no-rows-hint")), "no-rows")
        rows = [row for row in table.rows if all(each.holds(own.values(subjects, row)) for each in where)]
        if not (rows or has_errors(self._findings[before:])):
            keys.fault("table", Message("custom.no-rows", name=table.name), Message("custom.no-rows-hint"), "no-rows")
        return rows

    def _count(self, copies: int, place: Place) -> None:
        self._pieces += copies
        if self._pieces > MOST_PIECES:
            message = Message("custom.too-many", limit=MOST_PIECES)
            raise BuildError(error("too-many-pieces", message, Message("custom.too-many-hint"), place))

    def _colour_of(self, values: dict[str, Phrase], is_given: bool) -> tuple[Phrase, tuple[str, str] | None]:
        """Its own, else that of its type in `[colours]`, else one for each type in turn, else the game's."""
        if is_given and "colour" in values:
            return values["colour"], None
        typed = [text for role in ("colour", "type") if role in values for text in values[role].texts]
        if not typed:
            return Phrase(self._colour), None
        name = next(filter(self._kit.known_colour, typed), typed[0])
        if (colour := self._kit.known_colour(name)) is None:
            colour = self._types.setdefault(name.casefold(), _TYPE_COLOURS[len(self._types) % len(_TYPE_COLOURS)])
        return Phrase(colour), None if name.startswith("#") else (name, colour)


def _with_breaks(table: Table, signs: Sequence[str]) -> Table:
    """With a new line for each sign, but not in a picture's name, which on Windows may be `art\\ninja.png`."""
    sign = re.compile("|".join(map(re.escape, signs)))

    def broken(cell: Phrase) -> Phrase | None:
        if names_a_picture(cell.default):
            return cell
        texts = {code: sign.sub("\n", cell(code)).strip() for code in ("", *dict(cell.translations))}
        return phrase_of(texts.pop("") or None, list(texts.items()), cell.place)

    def cells(row: Row) -> dict[str, Phrase]:
        return {column: own for column, cell in row.values.items() if (own := broken(cell))}

    return table._replace(rows=tuple(row._replace(values=cells(row)) for row in table.rows))
