"""The files of a new expansion: a row for each scan, and rows for the painter to make up the tens."""

import json
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.editing.new_table import csv_bytes, xlsx_bytes
from printkit.games.ziffer.starter.naming import distinct, numeral_and_title, portable
from printkit.games.ziffer.starter.scans import Scans
from printkit.reading.design import FORMAT
from printkit.rules.simulation import propose_prices
from printkit.rules.ziffer import SET_SIZE, Price
from printkit.words import Words

_DESIGN = """\
# An expansion for Goldige Ziffer. Its cards are the rows of {table}:
#   picture   a file in this folder
#   title     the painting's name; columns title_de and title_en give it in each language
#   price     how many 10s, 6s, 4s and 2s it costs, such as 1-2-2-0
#   numeral   the golden numeral, from 0 to 99
# Take away the # before a line to use it. `printkit check` with the name of this folder finds mistakes.

format = {format}
kind = "expansion"
title = {title}

# Between the quotes: who painted the pictures, and a line for the small print. Both may stay empty.
artist = ""
credit = ""

# The printed language, de or en. Without this line, the computer's is used.
# language = "de"

# A font of your own for your titles: a .ttf or .otf file in this folder.
# font = "my-font.ttf"

# Cut off a scanner's black edge, and make yellowed paper white. Your files stay as they are.
{trim}trim = true
{whiten}whiten = true

# The colours for `printkit paint`. `printkit paint --help` lists them.
# palette = "lagoon"
"""


class Card(NamedTuple):
    picture: str
    title: str
    price: Price
    numeral: int
    scan: Path | None
    """None in a row that waits for its picture."""
    motif: str


class _Draft(NamedTuple):
    picture: str
    numeral: int | None
    title: str
    scan: Path | None = None
    motif: str = ""


def cards_for(scans: Scans, name: str, language: str) -> list[Card]:
    """The design's name is the seed, so that two expansions do not get the same prices."""
    drafts = [
        _Draft(portable(scan.path.name), *numeral_and_title(scan.path.name), scan.path) for scan in scans.pictures
    ]
    drafts += _to_paint(-len(drafts) % SET_SIZE if drafts else SET_SIZE, name, language)
    numerals = _numerals([draft.numeral for draft in drafts])
    prices = propose_prices(numerals, zlib.crc32(name.encode()))
    pictures = distinct((draft.picture for draft in drafts), files=True)
    titles = distinct(draft.title for draft in drafts)
    return [
        Card(picture, title, price, numeral, draft.scan, draft.motif)
        for draft, picture, title, price, numeral in zip(drafts, pictures, titles, prices, numerals, strict=True)
    ]


def expansion_files(title: str, cards: Sequence[Card], scans: Scans, table: str) -> dict[str, bytes | Path]:
    """Each file's content, or the scan to copy."""
    name = f"pictures.{table}"
    design = _DESIGN.format(
        table=name,
        format=FORMAT,
        title=json.dumps(title, ensure_ascii=False),
        trim="" if scans.trim else "# ",
        whiten="" if scans.whiten else "# ",
    )
    rows: list[tuple[str | int, ...]] = [("picture", "title", "price", "numeral", "motif")]
    rows += [(card.picture, card.title, str(card.price), card.numeral, card.motif) for card in cards]
    if not any(card.motif for card in cards):
        rows = [row[:-1] for row in rows]
    copies: dict[str, bytes | Path] = {card.picture: card.scan for card in cards if card.scan}
    return copies | {name: xlsx_bytes(rows) if table == "xlsx" else csv_bytes(rows), "design.toml": design.encode()}


def _to_paint(count: int, name: str, language: str) -> list[_Draft]:
    if not count:
        return []
    from printkit.games.ziffer.paint.plan import choose_motifs

    titles = Words(language).entry("motifs.titles")
    motifs = choose_motifs([None] * count, name, 0)
    return [_Draft(f"{motif}.jpg", None, titles.get(motif, motif.capitalize()), motif=motif) for motif in motifs]


def _numerals(given: Sequence[int | None]) -> list[int]:
    """Those that are not given are the least used of 1 to 10, lowest first."""
    uses = Counter(given)
    numerals = []
    for numeral in given:
        if numeral is None:
            numeral = min(range(1, SET_SIZE + 1), key=uses.__getitem__)
            uses[numeral] += 1
        numerals.append(numeral)
    return numerals
