"""The content of a Goldige Ziffer game or expansion."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.files.keys import Keys
from printkit.games.ziffer.model import WHOLE_GAME as WHOLE_GAME
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.table import read_table
from printkit.reading.source import Source
from printkit.rules.ziffer import STANDARD_DECK, Card

_MOST_OF_A_CARD = 1000


def read_ziffer(source: Source) -> Ziffer | None:
    numbers = _numbers(source.keys) if source.kind == WHOLE_GAME else _no_numbers(source.keys)
    source.keys.text("palette")  # a known key, which only `printkit paint` uses
    table = read_table(source.files, source.findings)
    if table is None:
        return None
    source.files.claim(row.file for row in table.rows)
    rows = tuple(_with_picture(row, source) if row.file else row for row in table.rows)
    return Ziffer(numbers, (PictureSet(source.credits, table.name, rows),))


def _with_picture(row: PictureRow, source: Source) -> PictureRow:
    picture = source.picture(row.file, row.place)
    if picture is None and row.motif and source.findings[-1].code == "missing-file":
        hint = "Run `printkit paint` on this folder, or put a picture of your own there."
        source.findings[-1] = replace(source.findings[-1], hint=hint)
    return replace(row, picture=picture)


def _numbers(keys: Keys) -> Mapping[Card, int]:
    table = keys.table("numbers")
    if table is None:
        return dict(STANDARD_DECK)
    counts = {card: table.integer(card.value, 0, _MOST_OF_A_CARD) for card in Card}
    # A count that is faulty has its finding, and should not be reported once more as a wrong one.
    return {
        card: count if count is not None else STANDARD_DECK[card] if card.value in table else 0
        for card, count in counts.items()
    }


def _no_numbers(keys: Keys) -> Mapping[Card, int] | None:
    if "numbers" in keys and keys.raw("numbers") is not None:
        hint = f'Take it out, or write kind = "{WHOLE_GAME}" for the whole game.'
        keys.fault("numbers", "is given, and an expansion brings no number cards.", hint, "unknown-key")
    return None
