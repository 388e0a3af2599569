"""What each column of a stranger's table is for. In doubt it is printed, since a play-test can do with too much."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from statistics import mean

from PIL.ImageColor import colormap

from printkit.files.keys import spellings
from printkit.games.custom.roles import column_for, hints_at, means_type, worded
from printkit.games.custom.starter.pictures import Pictures
from printkit.model.design import COLOURS
from printkit.model.layout import as_typed
from printkit.model.table import Table

_ID = re.compile(r"(?i)(card|karten?)?[\W_]*(id|no|nr|num|number|nummer|index|code|key|#)\.?|.*[ _]id|\([A-Z]+\)")
_HALF = re.compile(r"(?i)(.+) (num|number|amount|count|value|anzahl|menge|wert|type|kind|typ|art)")
_SUM = re.compile(r"(?i)sum|total|average|summe|gesamt|(name|title|text).?length")
_NUMBER = re.compile(r"[-+−]?\d+([.,]\d+)?")
_COPIES = re.compile(r"(?i)[x×]? ?\d{1,3} ?[x×]?")
_NOTHING = re.compile(r"(?i)false|no|falsch|nein|none|n/a|[-–—]")
_TICK = re.compile(rf"{_NOTHING.pattern}|true|yes|wahr|ja|✓|✔")
_COLOURS = {*colormap, *spellings("keys.typed", (*COLOURS, "white"))}
_UNUSABLE = ("faulty", "empty", "backs")
_LONGEST_VALUE, _LONGEST_NAME, _MOST_TYPES, _SAMPLE, _BRIEF = 14, 45, 12, 30, 85


def is_colour(cell: str) -> bool:
    return cell.casefold() in _COLOURS or bool(re.fullmatch("#[0-9a-fA-F]{6}", cell))


def literal(heading: str) -> str:
    """As a layout's text, and in words: `max_speed` and `CostText` are a program's names."""
    spaced = re.sub(r"_|(?<=[A-Za-z][a-z\d])(?=[A-Z][a-z])", " ", re.sub(r"(?<=[a-z])Text$", "", heading))
    return as_typed(spaced)


class Survey:
    """The columns, by where they go on the card."""

    def __init__(self, table: Table, pictures: Pictures) -> None:
        self.table, self._rows = table, len(table.rows)
        rows = [row.values for row in table.rows]
        self.cells = {each: [row[each].default for row in rows if each in row] for each in table.columns}
        self.left_out = {each: why for each in table.columns if (why := self._why_not(each))}
        if len(self.left_out) == len(self.cells):
            self.left_out = {each: why for each, why in self.left_out.items() if why in _UNUSABLE}
        # Pictures may be named after the ids.
        usable = {each: own for each, own in self.cells.items() if self.left_out.get(each) not in _UNUSABLE}
        picture, self.icons, lost = pictures.columns(usable, self._rows)
        self.left_out.pop(picture or "", None)
        self.left_out |= dict.fromkeys(lost, "pictures")
        self.roles = {"picture": picture} if picture else {}
        taken = {*self.left_out, picture} - {column_for("name", [picture or ""])}
        self._free = [each for each in self.cells if each not in taken]
        self._find_roles()
        self.left_out |= {each: "constant" for each in self._free if self._is_constant(each)}
        self._place_the_rest([each for each in self._free if each not in self.left_out])

    def _place_the_rest(self, rest: list[str]) -> None:
        stems = {each: half[1] for each in rest if (half := _HALF.fullmatch(literal(each)))}
        halves = {(stem, self._all(_NUMBER, each)) for each, stem in stems.items()}
        self.pairs = {each: stem for each, stem in stems.items() if {(stem, True), (stem, False)} <= halves}
        """An amount and what it is of, such as `bonus_num` and `bonus_type`, with the heading of their one line."""
        self.values = [each for each in rest if each not in self.pairs and self._is_value(each)]
        """Numbers and short words, each on a tile with its heading."""
        self.texts = [each for each in rest if each not in self.values]
        """More texts beside the main one, each after its heading."""
        self.said = [*filter(None, map(self.roles.get, ("text", "flavour"))), *self.texts]
        self.says_little = 4 * sum(len(self.cells[each]) for each in self.said) < self._rows
        self.is_brief = sum(len(cell) for each in self.said for cell in self.cells[each]) <= _BRIEF * self._rows

    def nothing_in(self, column: str) -> list[str]:
        """Its ways of saying that a card has no such thing."""
        return sorted(set(filter(_NOTHING.fullmatch, self.cells[column])))

    def is_ticked(self, column: str) -> bool:
        return self._all(_TICK, column)

    def _find_roles(self) -> None:
        """The surest first, since each takes its column away from the rest."""
        cells = self.cells
        signs = {*self.icons, *filter(self.is_ticked, cells)}
        words = [each for each in self._free if each not in signs and not self._all(_NUMBER, each)]
        short = [each for each in words if mean(map(len, cells[each])) <= _LONGEST_NAME]
        groups = [each for each in short if len(set(cells[each])) <= max(_MOST_TYPES, self._rows / 2)]
        self._take("copies", [each for each in self._free if self._all(_COPIES, each)])
        self._take("flavour", words, (each for each in words if hints_at("flavour", each)))
        self._take("text", words)
        self._take("type", groups, (each for each in groups if hints_at("type", each) or means_type(each, cells[each])))
        self._find_name_and_text(short, worded(words, self.table.rows))
        self._find_colour(words)
        # With no type, the first column that sorts all cards into a few groups colours them, and keeps its heading.
        if sorting := next((each for each in groups if each in self._free and self._sorts_all(each)), None):
            self.roles.setdefault("type", sorting)

    def _find_name_and_text(self, short: list[str], long: list[str]) -> None:
        # The only column of sentences is the text, and such cards have no names.
        is_bare = len(long) == 1 and not {"text", "picture"} & self.roles.keys() and len(self._free) < 4
        only = long if is_bare else []
        distinct = [each for each in short if len(set(self.cells[each])) > self._rows / 2 and each not in only]
        self._take("name", self._free, [*(each for each in short if hints_at("name", each)), *distinct])
        full = [each for each in long if 2 * len(self.cells[each]) > self._rows and each in self._free]
        hinted = [each for each in full + long[:1] if hints_at("text", each)]
        # Where several columns might be the text, each keeps its heading.
        self._take("text", [], hinted + only + (full if len(full) == 1 else []))

    def _find_colour(self, words: list[str]) -> None:
        """A colour's name is printed too, since not every player can tell colours apart. Its code is not."""
        if column := column_for("colour", (each for each in words if all(map(is_colour, self.cells[each])))):
            self.roles["colour"] = column
            if column in self._free and self.cells[column][0].startswith("#"):
                self._free.remove(column)

    def _sorts_all(self, column: str) -> bool:
        cells = self.cells[column]
        is_few = 1 < len(set(cells)) <= min(_MOST_TYPES, self._rows / 2)
        return len(cells) == self._rows and is_few and min(map(len, cells)) > 2

    def _take(self, role: str, fit: Collection[str], others: Iterable[str] = ()) -> None:
        """Among the columns whose cells fit, the one that is headed so. Else the first of the others."""
        columns = [column_for(role, (each for each in fit if each in self._free)), *others]
        if role not in self.roles and (column := next((each for each in columns if each in self._free), None)):
            self.roles[role] = column
            self._free.remove(column)

    def _all(self, pattern: re.Pattern[str], column: str) -> bool:
        return all(map(pattern.fullmatch, self.cells[column]))

    def _why_not(self, column: str) -> str | None:
        cells = self.cells[column]
        if cells and any(column_for(role, [column]) for role in ("name", "text", "copies")):
            return None
        if any(column in row.faults and row.values for row in self.table.rows):
            return "faulty"
        if self._all(_NOTHING, column):
            return "empty"
        is_aside = re.fullmatch(r"\([A-Z]+\)", column) and 2 * len(cells) < self._rows
        if is_aside or hints_at("notes", column) or self._all(re.compile(r"https?://\S+"), column):
            return "notes"
        if column_for("back", [column]) and max(map(len, cells)) <= _LONGEST_NAME and not self._all(_NUMBER, column):
            return "backs"
        is_id = _ID.fullmatch(column) and len(set(cells)) > max(1, 0.9 * self._rows)
        is_numbered = re.search("(?i)number|nummer", column) and cells == [str(at + 1) for at in range(self._rows)]
        if (is_id and self._all(re.compile(r"\S*\d\S*"), column)) or (is_numbered and self._rows > 9):
            return "ids"
        return "helpers" if _SUM.fullmatch(column) or self._is_joined(column) else None

    def _is_joined(self, column: str) -> bool:
        """Whether its cells are only other cells of their row, with the same few signs round them."""
        rests = Counter[str]()
        for row in [row for row in self.table.rows if column in row.cells][:_SAMPLE]:
            rest = own = row.cells[column]
            for other in sorted(row.cells.values(), key=len, reverse=True):
                rest = rest if other == own or _NUMBER.fullmatch(other) else rest.replace(other, "")
            rests[rest] += rest != own and " " not in rest
        return max(rests.values(), default=0) > max(2, 0.8 * min(_SAMPLE, len(self.cells[column])))

    def _is_value(self, column: str) -> bool:
        """A tile takes its room on every card, so one that few cards have must be small, or a number."""
        longest = 1 if column in self.icons else max(map(len, self.cells[column]))
        is_rare = 4 * len(self.cells[column]) < self._rows and not self._all(_NUMBER, column)
        return max(longest, len(column)) <= _LONGEST_VALUE / 2 if is_rare else longest <= _LONGEST_VALUE

    def _is_constant(self, column: str) -> bool:
        """A number or a sentence may be a rule even so. An icon that always goes with another cell says nothing."""
        cells = self.cells[column]
        beside = [len(self.cells[each]) for each in self._free if each != column and column in self.icons]
        is_rule = self._all(_NUMBER, column) or worded([column], self.table.rows)
        return len(set(cells)) == 1 and len(cells) > 2 and len(cells) in (self._rows, *beside) and not is_rule
