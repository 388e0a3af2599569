"""`printkit new`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.report import say, show_findings, show_table
from printkit.findings import Finding
from printkit.words import languages

if TYPE_CHECKING:
    from printkit.games.ziffer.starter.start import Started

_MOST_TO_NAME = 5


@click.command("new", cls=Command)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="PICTURES_DIR",
)
@click.option("--kind", type=click.Choice(("expansion", "deck"), False), default="expansion", show_default=True)
@click.option("--table", type=click.Choice(("csv", "xlsx"), False))
@click.option(
    "--lang",
    "language",
    type=click.Choice(languages(), False),
)
def command(folder: Path, source: Path | None, kind: str, table: str | None, language: str | None) -> None:
    from printkit.games.ziffer.starter.start import start_deck, start_expansion
    from printkit.words.system import system_language

    if kind == "deck":
        if source or table:
            raise options.usage_error("--from and --table are for an expansion, not a deck.", "Leave them out.")
        say(f"Started a deck in {folder}: {', '.join(start_deck(folder))}.")
        _next_steps(folder, "design.toml", "preview", "build")
        return
    findings: list[Finding] = []
    table = table or "csv"
    started = start_expansion(folder, source, table, language or system_language(), findings)
    _report(folder, started)
    show_findings(findings)
    painting = ["paint"] * any(card.scan is None for card in started.cards)
    _next_steps(folder, f"pictures.{table} and design.toml", *painting, "preview", "build")


def _report(folder: Path, started: "Started") -> None:
    cards, scans = started
    say(f"Started an expansion in {folder}.", bold=True)
    rows = [(card.picture, card.title, card.price, card.numeral) for card in cards]
    show_table([("picture", "title", "price", "numeral"), *rows], "  ")
    if scans.others:
        more = len(scans.others) - _MOST_TO_NAME
        say(f"Left out, as no pictures: {', '.join(scans.others[:_MOST_TO_NAME])}{f' and {more} more' * (more > 0)}.")
    if scans.trim:
        say("There are black scanner edges, so design.toml says trim = true.")
    if scans.whiten:
        say("The paper has yellowed, so design.toml says whiten = true.")


def _next_steps(folder: Path, editable: str, *commands: str) -> None:
    name = str(folder)
    # Double quotes are the ones that every shell knows.
    argument = name if all(letter.isalnum() or letter in "-_./\\:" for letter in name) else f'"{name}"'
    say(f"\nEdit {editable} as you like. Then:")
    for step in commands:
        say(f"  printkit {step} {argument}")
