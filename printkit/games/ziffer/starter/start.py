"""`printkit new`, from the request to the written folder."""

from pathlib import Path
from typing import NamedTuple

from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.findings import Finding, Place, warning
from printkit.games.ziffer.starter.expansion import Card, cards_for, expansion_files
from printkit.games.ziffer.starter.naming import portable, title_from
from printkit.games.ziffer.starter.scans import Scans, scans_in
from printkit.rules.ziffer import SET_SIZE


class Started(NamedTuple):
    cards: list[Card]
    scans: Scans


def start_expansion(folder: Path, source: Path | None, table: str, language: str, findings: list[Finding]) -> Started:
    refuse_if_taken(folder)
    name = portable(folder.resolve().name)
    scans = scans_in(source, findings) if source else Scans()
    cards = cards_for(scans, name, language)
    write_new(folder, expansion_files(title_from(name), cards, scans, table))
    if scans.pictures and len(scans.pictures) % SET_SIZE:
        findings.append(_incomplete(len(scans.pictures), len(cards), f"pictures.{table}"))
    return Started(cards, scans)


def start_deck(folder: Path) -> list[str]:
    """The names of the files that were written."""
    from printkit.games.deck.starter import deck_files

    refuse_if_taken(folder)
    files = deck_files(title_from(folder.resolve().name))
    write_new(folder, files)
    return list(files)


def _incomplete(pictures: int, rows: int, table: str) -> Finding:
    waiting = (
        "the last row waits for its picture" if rows - pictures == 1 else f"{rows - pictures} rows wait for theirs"
    )
    message = f"Pictures come in sets of {SET_SIZE}, and you have {pictures}, so {waiting}."
    hint = "Name scans of your own there, or let `printkit paint` paint them."
    if rows > SET_SIZE:
        hint += f" Or delete rows until {rows - SET_SIZE} are left."
    return warning("picture-count", message, hint, Place(table, pictures + 2))
