"""A custom game's only rules are the counts that it expects of itself."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.files.folder import folded
from printkit.files.keys import Keys
from printkit.files.text import quoted
from printkit.findings import Finding, error, rule_violation
from printkit.games.custom.model import CustomGame, PartRow
from printkit.messages import Message
from printkit.model.design import Design
from printkit.model.layout import Condition, Template
from printkit.reading.filling import Filler


def counts(game: CustomGame) -> dict[str, dict[str, Counter[str]]]:
    """For each part and each column that it expects something of, how many pieces have each text."""
    found: dict[str, dict[str, Counter[str]]] = {}
    for part in game.parts.values():
        for card in part.cards:
            for column, cell in card.row.values.items():
                if folded(column) in map(folded, part.expected):
                    found.setdefault(part.name, {}).setdefault(column, Counter())[cell.default] += card.copies
    return found


def miscounts(part: str, expect: Keys, cards: Sequence[PartRow], filler: Filler) -> Iterator[Finding]:
    def compared(keys: Keys, key: str, found: int, what: str, **which: Message) -> Iterator[Finding]:
        if (wanted := keys.integer(key)) not in (None, found):
            message = Message(f"custom.{what}", part=part, count=found, wanted=wanted, **which)
            yield rule_violation("unexpected-count", message, Message("custom.unexpected-hint"), keys.place(key))

    for key in expect:
        if key == "total" and not isinstance(expect.raw(key), dict):
            yield from compared(expect, key, sum(card.copies for card in cards), "unexpected-total")
        elif by_text := expect.table(key):
            subject = Template.of_column(key, expect.place(key))
            cells = [(filler.values((subject,), card.row), card.copies) for card in cards]
            for text in by_text:
                found = sum(copies for values, copies in cells if Condition(subject, (text,)).holds(values))
                yield from compared(by_text, text, found, "unexpected", column=quoted(key), text=quoted(text))


def check_game(design: Design[CustomGame]) -> Iterator[Finding]:
    parts = design.content.parts.values()
    if all(part.cards and not part.count for part in parts):
        place = design.content.cards.cards[0].row.place
        yield error("no-pieces", Message("custom.no-pieces"), Message("custom.no-pieces-hint"), place)
    yield from (finding for part in parts for finding in part.miscounts)
