"""One sheet on its way to being a part, and what there is to say of it."""

import re
from collections.abc import Iterator

from printkit.files.text import quoted
from printkit.findings import Finding, Place, warning
from printkit.games.custom.roles import ROLES, column_for, guessed_header
from printkit.games.custom.starter.columns import Survey
from printkit.games.custom.starter.pictures import Pictures
from printkit.messages import Message, sentences
from printkit.model.table import Table
from printkit.settings import CARD_SIZES

_MARKUP, _BREAK = re.compile(r"</?(b|i|em|strong)>"), re.compile(r"%n|\\n|<br ?/?>")
_FILLER = re.compile(r"(?i)([][(){}\s,;:/|–—-]|false|falsch)*")


def _telling(survey: Survey) -> list[str]:
    """Columns that tell the cards from rows with only a running number or a formula's filler, if there are such."""
    own = [each for each in survey.cells if survey.left_out.get(each) not in ("ids", "helpers", "faulty")]
    rows = [{each: row.values[each].default for each in own if each in row.values} for row in survey.table.rows]
    idle = [row for row in rows if _FILLER.fullmatch("".join(row.values()))]
    filler = {column for row in idle for column in row}
    firsts = [next((each for each in row if each not in filler), "") for row in rows]
    return list(dict.fromkeys(filter(None, firsts))) if idle and firsts.count("") == len(idle) else []


class Draft:
    def __init__(self, name: str, table: Table, pictures: Pictures) -> None:
        self.name, self.table, self.layout = name, table, f"layouts/{name}.toml"
        survey = Survey(table, pictures)
        self.where = _telling(survey)
        rows = tuple(row for row in table.rows if not self.where or row.values.keys() & self.where)
        self.survey = survey = Survey(table._replace(rows=rows), pictures) if self.where else survey
        cells = (text for row in rows for each in row.values.keys() & survey.said for text in row.values[each].texts)
        self.breaks, picture = sorted(set(_BREAK.findall(" ".join(cells)))), survey.roles.get("picture", "")
        named = dict.fromkeys(row.values[picture].texts for row in rows if picture in row.values)
        self.missing = [texts[0] for texts in named if not any([*map(pictures.take, texts), pictures.awaited])]
        self.white = [texts[0] for texts in named if texts[0] in pictures.white]
        signs = (cell for column in survey.icons if column not in survey.left_out for cell in survey.cells[column])
        self.icons = {cell: file for cell in dict.fromkeys(signs) if (file := pictures.take(cell))}
        self.card, self.count = CARD_SIZES["poker"], 0
        """The trial settles both."""

    def notes(self) -> Iterator[Message]:
        part = Message("common.parts.cards") if self.name == "cards" else self.name
        made = Message("new_custom.made", part=part, count=self.count, size=self.card)
        yield sentences(made, None if self.card == CARD_SIZES["poker"] else Message("new_custom.larger"))
        groups = {f"role.{role}": [self.survey.roles[role]] for role in ROLES if role in self.survey.roles}
        groups |= {"role.values": self.survey.values, "role.texts": self.survey.texts, "breaks": self.breaks}
        for column, why in self.survey.left_out.items():
            groups.setdefault(f"left-out.{why}", []).append(column)
        yield from (Message(f"new_custom.{key}", names=tuple(map(quoted, own))) for key, own in groups.items() if own)
        if self.where:
            yield Message("new_custom.filler", count=len(self.table.rows) - len(self.survey.table.rows))

    def findings(self) -> Iterator[Finding]:
        yield from guessed_header(self.table)
        if "copies" not in self.survey.roles and (headed := column_for("copies", self.survey.values)):
            message = Message("new_custom.no-copies", column=quoted(headed))
            hint = Message("new_custom.no-copies-hint", column=headed)
            yield warning("no-copies", message, hint, Place(self.table.name))
        for column, cell in (pair for row in self.table.rows for pair in row.values.items()):
            if column in self.survey.said and (sign := _MARKUP.search(cell.default)):
                message = Message("new_custom.markup", column=quoted(column), sign=sign[0])
                yield warning("markup", message, Message("new_custom.markup-hint"), cell.place)
                return
