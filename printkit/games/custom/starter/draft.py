"""One sheet on its way to being a part, and what there is to say of it."""

import re
from collections.abc import Iterator

from printkit.files.text import quoted
from printkit.findings import Finding, Place, warning
from printkit.games.custom.roles import ROLES, column_for
from printkit.games.custom.starter.columns import Plan
from printkit.games.custom.starter.pictures import FOLDER, Pictures
from printkit.messages import Message, sentences
from printkit.model.table import Table
from printkit.settings import CARD_SIZES

_MARKUP = re.compile(r"%n|\\n|</?(b|i|br|em|strong) ?/?>")
_MOST_TO_NAME = 30


class Draft:
    def __init__(self, name: str, table: Table, pictures: Pictures) -> None:
        self.name, self.table, self.layout = name, table, f"layouts/{name}.toml"
        self.plan = plan = Plan(table, pictures)
        named = dict.fromkeys(
            cell.texts for row in table.rows if (cell := row.values.get(plan.roles.get("picture", "")))
        )
        self.missing = [texts[0] for texts in named if not any([*map(pictures.take, texts), pictures.awaited])]
        self.white = [texts[0] for texts in named if texts[0] in pictures.white]
        signs = dict.fromkeys(
            cell for column in plan.icons if column not in plan.left_out for cell in plan.cells[column]
        )
        self.icons = {cell: file for cell in signs if (file := pictures.take(cell))}
        self.card, self.count = CARD_SIZES["poker"], 0
        """The trial settles both."""

    def notes(self) -> Iterator[Message]:
        made = Message("new_custom.made", part=self.name, count=self.count, size=self.card)
        yield sentences(made, None if self.card == CARD_SIZES["poker"] else Message("new_custom.larger"))
        groups = {f"role.{role}": [self.plan.roles[role]] for role in ROLES if role in self.plan.roles}
        groups |= {"role.values": self.plan.values, "role.texts": self.plan.texts}
        for column, why in self.plan.left_out.items():
            groups.setdefault(f"left-out.{why}", []).append(column)
        yield from (Message(f"new_custom.{key}", names=tuple(map(quoted, own))) for key, own in groups.items() if own)

    def findings(self) -> Iterator[Finding]:
        if count := len(self.missing):
            names = (*map(quoted, self.missing[:_MOST_TO_NAME]), *["…"] * (count > _MOST_TO_NAME))
            hint = Message("new_custom.missing-hint", folder=FOLDER, file=self.layout)
            yield warning(
                "missing-file", Message("new_custom.missing", count=count, names=names), hint, Place(self.table.name)
            )
        if "copies" not in self.plan.roles and (headed := column_for("copies", self.plan.values)):
            message = Message("new_custom.no-copies", column=quoted(headed))
            hint = Message("new_custom.no-copies-hint", column=headed)
            yield warning("no-copies", message, hint, Place(self.table.name))
        for column, cell in (pair for row in self.table.rows for pair in row.values.items()):
            if column in self.plan.said and (sign := _MARKUP.search(cell.default)):
                message = Message("new_custom.markup", column=quoted(column), sign=sign[0])
                yield warning("markup", message, Message("new_custom.markup-hint"), cell.place)
                return
