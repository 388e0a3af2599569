"""A custom game's only rules are the counts that it expects of itself."""

from collections.abc import Iterator

from printkit.files.text import quoted
from printkit.findings import Finding, rule_violation
from printkit.games.custom.model import Game
from printkit.messages import Message
from printkit.model.design import Design


def check_game(design: Design[Game]) -> Iterator[Finding]:
    for part in design.content.parts.values():
        for each in (each for each in part.expected if each.found != each.wanted):
            which = {"column": quoted(each.column), "text": quoted(each.text)}
            key = "custom.unexpected" if each.column else "custom.unexpected-total"
            message = Message(key, part=part.name, count=each.found, wanted=each.wanted, **which)
            yield rule_violation("unexpected-count", message, Message("custom.unexpected-hint"), each.place)
