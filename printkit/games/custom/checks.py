"""A custom game's only rules are the counts that it expects of itself."""

from collections import Counter
from collections.abc import Iterator

from printkit.files.folder import folded
from printkit.files.text import quoted
from printkit.findings import Finding, error, rule_violation
from printkit.games.custom.model import Game
from printkit.messages import Message
from printkit.model.design import Design


def counts(game: Game) -> dict[str, dict[str, Counter[str]]]:
    """For each part and each column that it expects something of, how many pieces have each text."""
    found: dict[str, dict[str, Counter[str]]] = {}
    for part in game.parts.values():
        columns = {folded(each.column) for each in part.expected if each.column}
        for card in part.cards:
            for column in (column for column in card.row.values if folded(column) in columns):
                found.setdefault(part.name, {}).setdefault(column, Counter())[card.row.values[column].default] += (
                    card.copies
                )
    return found


def check_game(design: Design[Game]) -> Iterator[Finding]:
    parts = design.content.parts.values()
    if all(part.cards and not part.count for part in parts):
        place = design.content.cards.cards[0].row.place
        yield error("no-pieces", Message("custom.no-pieces"), Message("custom.no-pieces-hint"), place)
    for part in parts:
        for each in (each for each in part.expected if each.found != each.wanted):
            which = {"column": quoted(each.column), "text": quoted(each.text)}
            key = "custom.unexpected" if each.column else "custom.unexpected-total"
            message = Message(key, part=part.name, count=each.found, wanted=each.wanted, **which)
            yield rule_violation("unexpected-count", message, Message("custom.unexpected-hint"), each.place)
