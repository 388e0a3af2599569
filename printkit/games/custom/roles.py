"""What a column is for, by its heading. The bundled layouts ask for these roles, and any other may too."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import mean

from printkit.editing.new_toml import line
from printkit.files.text import quoted
from printkit.findings import Finding, Place, warning
from printkit.messages import Message, at_most
from printkit.model.layout import Filled, Template, in_braces
from printkit.model.table import Row, Table

_HEADINGS = {
    "name": "name title cardname cardtitle titel kartenname bezeichnung nom titre nombre título nome naam card karte",
    "type": "type cardtype typ kartentyp kartenart tipo kind category kategorie catégorie categoría suit template "
    "faction class rarity fraktion klasse seltenheit",
    "text": "text maintext cardtext rulestext rules effect effects ability instructions description kartentext "
    "regeltext effekt fähigkeit regeln beschreibung texte effet effets texto efecto descripción testo",
    "flavour": "flavour flavor flavourtext flavortext quote lore fluff snark zitat stimmungstext",
    "cost": "cost price value kosten preis wert coût cout coste costo",
    "picture": "picture image artwork img illustration photo bild grafik foto imagen art",
    "copies": "copies qty quantity count cardcount anzahl stückzahl exemplare kopien quantité cantidad",
    "colour": "colour color farbe couleur",
    "notes": "note notes comment comments todo status version author artist source url notiz notizen kommentar "
    "bemerkung bemerkungen anmerkung anmerkungen quelle commentaire notas",
    "back": "back backs cardback backside rückseite kartenrückseite verso reverso dorso",
}
"""The clearest first."""
ROLES = tuple(role for role in _HEADINGS if role not in ("notes", "back"))
ALWAYS_READ = ("name", "type", "copies", "colour")
"""The others are read only if a layout prints them, so that their columns may hold anything."""
_SENTENCE = 4


def column_for(role: str, columns: Iterable[str]) -> str | None:
    keys = {re.sub(r"[\W_]", "", column.casefold()): column for column in reversed(list(columns))}
    return next((keys[heading] for heading in _HEADINGS[role].split() if heading in keys), None)


def means_type(column: str, cells: Sequence[str]) -> bool:
    """In German, `Art` is a card's type. Then its cells recur, and are no files' names."""
    return column.casefold() == "art" and len(set(cells)) < len(cells) and not re.search(r"\.\w|[/\\]", " ".join(cells))


def hints_at(role: str, column: str) -> bool:
    """Whether one of the heading's words names the role, as in `EffectText` or `Designer notes`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column))
    return column_for(role, [column, *(word for word in words if word.casefold() not in ("card", "karte"))]) is not None


def worded(columns: Iterable[str], rows: Sequence[Row]) -> list[str]:
    """The columns of sentences, with the fullest first. Notes are not among them."""
    words = {
        column: [len(cell.default.split()) for row in rows if (cell := row.values.get(column))]
        for column in columns
        if not hints_at("notes", column)
    }
    found = (column for column, counts in words.items() if counts and mean(counts) >= _SENTENCE)
    return sorted(found, key=lambda column: -sum(words[column]))


class Roles:
    """Where a part's rows have each: as its keys give it, or else in the column that is headed so."""

    def __init__(
        self,
        columns: Sequence[str],
        rows: Sequence[Row],
        given: dict[str, Template],
        unwanted: Sequence[str],
        lacks: Callable[[str], bool],
    ) -> None:
        cells = {each: [row.values[each].default for row in rows if each in row.values] for each in columns}
        headed = _by_heading(cells, given.get("picture"), lacks)
        first = next((column for column, own in cells.items() if any(map(str.isalpha, "".join(own)))), None)
        self.label: Template | None = None
        """With no names, a row is called by its first text, which need not be fit for a title."""
        if first and "name" not in (*headed, *given):
            self.label = Template.of_column(first)
            said = given["text"].columns if "text" in given else [headed.get("text", first)]
            is_text = first in said and worded([first], rows)
            headed["text" if is_text else "picture" if first == headed.get("picture") else "name"] = first
        self.given, self.headed = given, {role: column for role, column in headed.items() if role not in unwanted}
        self.templates = {role: Template.of_column(column) for role, column in self.headed.items()} | given
        self.always_read = {role: each for role, each in self.templates.items() if role in (*given, *ALWAYS_READ)}
        self.in_layouts = {**self.headed, **dict.fromkeys([*self.always_read, *unwanted, "colour", "game"])}
        """What braces may name there, with the column of each that is simply a column."""


def _by_heading(cells: dict[str, list[str]], picture: Template | None, lacks: Callable[[str], bool]) -> dict[str, str]:
    types = [column for column, own in cells.items() if means_type(column, own) and all(map(lacks, own))]
    headed = {"type": types[0]} if types and not (picture and types[0] in picture.columns) else {}
    others = [column for column in cells if column not in types]
    return headed | {role: column for role in ROLES if (column := column_for(role, others))}


def guessed_header(table: Table) -> Iterator[Finding]:
    """A first row is surely no card only if it has a heading that we know, or a word above a column of numbers."""
    for column in table.columns:
        cells = [row.values[column].default for row in table.rows if column in row.values]
        if any(hints_at(role, column) for role in _HEADINGS) or (cells and all(map(str.isdigit, cells))):
            return
    message = Message("new_custom.guessed-header", headings=at_most(5, [*map(quoted, table.columns)]))
    place = Place(table.name, table.header.row, sheet=table.sheet)
    yield warning("guessed-header", message, Message("table.own.no-header-hint"), place)


def unprinted(
    table: Table, fronts: Iterable[Filled | None], roles: Mapping[str, Template], place: Place
) -> Iterator[Finding]:
    """A bundled layout prints one column as its text. No other should look like the cards' text."""
    texts = {each.box.text for front in filter(None, fronts) for each in front.boxes if each.box.text}
    if not any("text" in text.columns and not text.phrase.place.file for text in texts):
        return
    shown = {name for text in (*texts, *roles.values()) if text.phrase.place.file for name in text.columns}
    filled = (column for column in table.columns if any(column in row.values for row in table.rows))
    likely = dict.fromkeys([*worded(table.columns, table.rows), *(c for c in filled if column_for("text", [c]))])
    left = [column for column in likely if column not in shown]
    together = "\n".join(map(in_braces, [*(roles["text"].columns if "text" in roles else ()), *left]))
    for column in left:
        hint = Message("new_custom.unprinted-hint", line=line("text", together))
        yield warning("unprinted-column", Message("new_custom.unprinted", column=quoted(column)), hint, place)
