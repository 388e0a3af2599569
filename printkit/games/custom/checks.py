"""A custom game's only rules are the counts that it expects of itself."""

from collections import Counter
from collections.abc import Iterator

from printkit.files.folder import folded
from printkit.findings import Finding, error
from printkit.games.custom.model import CustomGame
from printkit.messages import Message
from printkit.model.design import Design


def counts(game: CustomGame) -> dict[str, dict[str, Counter[str]]]:
    """For each part and each column that it expects something of, how many pieces have each text."""
    found: dict[str, dict[str, Counter[str]]] = {}
    for part in game.parts.values():
        for card in part.cards:
            for column, cell in card.row.values.items():
                if folded(column) in map(folded, part.expected):
                    found.setdefault(part.name, {}).setdefault(column, Counter())[cell.default] += card.copies
    return found


def check_game(design: Design[CustomGame]) -> Iterator[Finding]:
    parts = design.content.parts.values()
    if all(part.cards and not part.count for part in parts):
        place = design.content.cards.cards[0].row.place
        yield error("no-pieces", Message("custom.no-pieces"), Message("custom.no-pieces-hint"), place)
    yield from (finding for part in parts for finding in part.miscounts)
