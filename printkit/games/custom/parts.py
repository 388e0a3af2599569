"""One `[parts.NAME]`: its rows, and for each its name, copies, front and back."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from printkit.files.folder import PICTURE_SUFFIXES, TABLE_SUFFIXES
from printkit.files.keys import Keys, phrase_of
from printkit.files.text import quoted, read_bytes
from printkit.findings import BuildError, Finding, Place, error, gathered, has_errors, rule_violation
from printkit.games.custom.model import GamePart, PartRow
from printkit.games.custom.roles import ROLES, column_for, means_type, unprinted, worded
from printkit.games.custom.sides import Sides
from printkit.geometry import Size
from printkit.messages import Message, sentences
from printkit.model.design import NAMED_COLOURS, Phrase
from printkit.model.layout import SHAPES, Condition, Template
from printkit.model.table import Row, Table
from printkit.reading.filling import Filler, in_braces
from printkit.reading.kit import Kit
from printkit.reading.layout_file import LayoutFiles, choice, conditions, template, text_or_texts
from printkit.reading.lengths import piece_size
from printkit.settings import CARD_SIZES
from printkit.tables.grid import LARGEST_TABLE
from printkit.tables.own_columns import read_own_table

MOST_COPIES = 1000
MOST_PIECES = 20_000
_LARGE = 10_000
"""A piece counts once for each so many square mm, or a few boards could fill a million sheets."""
_TYPE_COLOURS = [NAMED_COLOURS[name] for name in ("blue", "red", "green", "ochre", "plum", "teal", "brown", "black")]


class PartReader:
    """Parts may share tables and layouts, and a type has one colour in all of them."""

    def __init__(self, kit: Kit, colour: str) -> None:
        self._kit, self._source, self._colour = kit, kit.source, colour
        self._layouts = LayoutFiles(kit)
        self._tables: dict[tuple[str, str | None], Table | None] = {}
        self._types: dict[str, str] = {}
        self._pieces = 0

    def part(self, name: str, keys: Keys) -> GamePart:
        """Without cards if its keys or its table are faulty, so that the rest of the game can still be worked on."""
        findings = self._source.findings
        before = len(findings)
        try:
            return self._part(name, keys)
        finally:
            findings[before:] = gathered(findings[before:])

    def _part(self, name: str, keys: Keys) -> GamePart:
        before = len(self._source.findings)
        shape, title = choice(keys, "shape", SHAPES) or "rectangle", keys.phrase("title")
        size = piece_size(keys, "size") or (CARD_SIZES["poker"] if shape == "rectangle" else Size(25, 25))
        if shape == "round" and size.width != size.height:
            keys.fault("size", Message("custom.not-round", size=size), Message("custom.not-round-hint"))
        file, sheet, where = keys.text("table"), keys.text("sheet"), conditions(keys, "where") or ()
        given = {role: typed for role in ROLES if (typed := template(keys, role))}
        front, back, expect = template(keys, "front"), template(keys, "back"), keys.table("expect")
        if sheet or where or not (front or given):
            keys.require("table", Message("custom.parts-hint"))
        # In double quotes, TOML has made white space of a \n.
        breaks = [sign or r"\n" for sign in text_or_texts(keys, "line_break")] if keys.raw("line_break") else []
        is_faulty = keys.has_unknown or has_errors(self._source.findings[before:])
        table = self._table(file, sheet, keys.place("table")) if file else None
        if is_faulty or (file and table is None):
            keys.accept("expect")
            return GamePart(name, title, size, shape, (), table)
        table = replace(table, rows=tuple(_broken(row, breaks) for row in table.rows)) if table and breaks else table
        columns = table.columns if table else ()
        own = Filler(self._kit, columns)
        rows = self._chosen(table, where, own, keys) if table else [Row(keys.place("front"), {}, {})]
        headed, label = _headed(columns, rows, given, self._kit.lacks)
        unwanted = [role for role in ROLES if keys.raw(role) == ""]
        headed = {role: column for role, column in headed.items() if role not in unwanted}
        roles = {role: Template(Phrase(in_braces(column))) for role, column in headed.items()} | given
        # The others are read only if a layout prints them, so that they may hold anything, and are not passed on.
        needed = {role: each for role, each in roles.items() if role in (*given, "name", "type", "copies", "colour")}
        usual = "token" if shape != "rectangle" else "classic" if "picture" in roles else "text"
        front = front or Template(Phrase(usual, place=keys.place("front")))
        filler = Filler(self._kit, columns, {**headed, **dict.fromkeys([*needed, *unwanted, "colour", "game"])})
        sides, cards = Sides(self._kit, self._layouts, size, filler), []
        guessed = None if "copies" in given else Message("custom.copies-hint", column=quoted(headed.get("copies")))
        for number, row in enumerate(rows, 1):
            values = {role: text for role, each in needed.items() if (text := own.text(each, row))}
            copies = own.count(values["copies"], MOST_COPIES, "bad-copies", guessed) if "copies" in values else 1
            self._count((copies or 0) * math.ceil(size.width * size.height / _LARGE), row.place)
            values |= {"colour": self._colour_of(values, "colour" in given), "game": self._source.credits.title}
            faces = sides.of(row, values, front, back) if copies != 0 else (None, None)
            called = own.text(label, row) if label else values.get("name")
            cards.append(PartRow(f"{name}-{number:02}", called, 1 if copies is None else copies, *faces, row))
        if table and "text" not in keys:
            self._source.findings.extend(unprinted(table, (card.front for card in cards), roles, keys.place("text")))
        filler.warn_of_slips(table.rows if table else ())
        miscounts = tuple(_miscounts(name, expect, cards, own)) if expect else ()
        # Counts that are wrong since a row or its copies could not be read are no fault of their own.
        miscounts = () if has_errors(self._source.findings[before:]) else miscounts
        if table:
            used = tuple(column for column in columns if column in own.used | filler.used)
            self._source.named[keys.name("table")] = replace(table, rows=tuple(rows), columns=used)
        return GamePart(name, title, size, shape, tuple(cards), table, tuple(expect or ()), miscounts)

    def _table(self, name: str, sheet: str | None, place: Place) -> Table | None:
        files, findings = self._source.files, self._source.findings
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
        before, subjects = len(self._source.findings), tuple(condition.subject for condition in where)
        for message, guess, _ in own.unmet(where, table.rows):
            near = Message("common.did-you-mean", guess=guess) if guess else None
            keys.fault("where", message, sentences(near, Message("custom.no-rows-hint")), "no-rows")
        rows = [row for row in table.rows if all(each.holds(own.values(subjects, row)) for each in where)]
        if not (rows or has_errors(self._source.findings[before:])):
            keys.fault("table", Message("custom.no-rows", name=table.name), Message("custom.no-rows-hint"), "no-rows")
        return rows

    def _count(self, copies: int, place: Place) -> None:
        self._pieces += copies
        if self._pieces > MOST_PIECES:
            message = Message("custom.too-many", limit=MOST_PIECES)
            raise BuildError(error("too-many-pieces", message, Message("custom.too-many-hint"), place))

    def _colour_of(self, values: dict[str, Phrase], is_given: bool) -> Phrase:
        """Its own, else that of its type in `[colours]`, else one for each type in turn, else the game's."""
        if is_given and "colour" in values:
            return values["colour"]
        typed = [text for role in ("colour", "type") if role in values for text in values[role].texts]
        colour = next(filter(None, map(self._kit.known_colour, typed)), None)
        if typed and colour is None:
            colour = self._types.setdefault(typed[0].casefold(), _TYPE_COLOURS[len(self._types) % len(_TYPE_COLOURS)])
        return Phrase(colour or self._colour)


def _broken(row: Row, signs: Sequence[str]) -> Row:
    """With a new line for each sign, but not in a picture's name, which on Windows may be `art\\ninja.png`."""
    values, sign = dict(row.values), "|".join(map(re.escape, signs))
    for column, cell in row.values.items():
        if not cell.default.lower().endswith(tuple(PICTURE_SUFFIXES)):
            texts = {code: re.sub(sign, "\n", cell(code)).strip() for code in ("", *dict(cell.translations))}
            values[column] = phrase_of(texts.pop("") or None, list(texts.items()), cell.place)
    return replace(row, values={column: cell for column, cell in values.items() if cell})


def _headed(
    columns: Sequence[str], rows: Sequence[Row], given: Mapping[str, Template], lacks: Callable[[str], bool]
) -> tuple[dict[str, str], Template | None]:
    """The column of each role. With no names, a row is called by its first text, which need not be fit for a title."""
    texts = {each: [row.values[each].default for row in rows if each in row.values] for each in columns}
    kinds = [each for each, own in texts.items() if means_type(each, own) and all(map(lacks, own))]
    headed = {"type": kinds[0]} if kinds and not ("picture" in given and kinds[0] in given["picture"].columns) else {}
    headed |= {role: column for role in ROLES if (column := column_for(role, (c for c in columns if c not in kinds)))}
    firsts = (column for column, own in texts.items() if any(map(str.isalpha, "".join(own))))
    if "name" in (*headed, *given) or not (first := next(firsts, None)):
        return headed, None
    said = given["text"].columns if "text" in given else [headed.get("text", first)]
    is_text = first in said and worded([first], rows)
    role = "text" if is_text else "picture" if first == headed.get("picture") else "name"
    return headed | {role: first}, Template(Phrase(in_braces(first)))


def _miscounts(part: str, expect: Keys, cards: Sequence[PartRow], own: Filler) -> Iterator[Finding]:
    def compared(keys: Keys, key: str, found: int, what: str, **which: Message) -> Iterator[Finding]:
        if (wanted := keys.integer(key)) not in (None, found):
            message = Message(f"custom.{what}", part=part, count=found, wanted=wanted, **which)
            yield rule_violation("unexpected-count", message, Message("custom.unexpected-hint"), keys.place(key))

    for key in expect:
        if key == "total" and not isinstance(expect.raw(key), dict):
            yield from compared(expect, key, sum(card.copies for card in cards), "unexpected-total")
        elif counts := expect.table(key):
            subject = Template(Phrase(in_braces(key), place=expect.place(key)))
            cells = [(own.values((subject,), card.row), card.copies) for card in cards]
            for text in counts:
                found = sum(copies for values, copies in cells if Condition(subject, (text,)).holds(values))
                yield from compared(counts, text, found, "unexpected", column=quoted(key), text=quoted(text))
