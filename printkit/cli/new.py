"""`printkit new`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from printkit.cli import finished, options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.new_cards import show_cards, show_doubts_sheet, show_next_steps
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings
from printkit.files.folder import names_a_picture
from printkit.finished.model import Told
from printkit.messages import Message, all_of

_KINDS = ("expansion", "goldige-ziffer", "deck", "custom")


@click.command("new", cls=Command)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--from", "sources", multiple=True, type=click.Path(exists=True, path_type=Path), metavar="DIR|TABLE|PDF")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME")
@click.option("--as-is", is_flag=True)
@click.option("--kind", type=click.Choice(_KINDS, False))
@click.option("--table", type=click.Choice(("csv", "xlsx"), False))
@finished.card_options
@options.out
@options.lang
def command(
    folder: Path,
    sources: tuple[Path, ...],
    sheets: tuple[str, ...],
    as_is: bool,
    kind: str | None,
    table: str | None,
    out: Path,
    language: str | None,
    **given: Any,
) -> None:
    told, source = finished.told_by(given), next(iter(sources), None)
    is_file = source is not None and not source.is_dir()
    kind = kind or ("custom" if is_file else "expansion")
    if kind == "deck" and (source or table or as_is):
        raise options.usage_error(Message("new.report.not-for-decks"), Message("new.report.leave-out"))
    are_cards = (
        kind == "custom" and bool(sources) and all(each.is_dir() or names_a_picture(each.name) for each in sources)
    )
    is_wrong_source = (is_file and kind != "custom") or (not are_cards and (sources[1:] or told != Told()))
    if is_wrong_source or (sheets and (are_cards or not is_file)) or (kind == "custom" and (table or as_is)):
        raise options.usage_error(Message("new.report.mismatch"), Message("new.report.mismatch-hint"))
    if are_cards:
        _start_finished(folder, sources, told)
    elif kind == "custom":
        _start_custom(folder, source, sheets)
    elif kind == "deck":
        _start_deck(folder)
    else:
        _start_ziffer(folder, source, as_is, kind, table or "csv", out)


def _start_custom(folder: Path, table: Path | None, sheets: tuple[str, ...]) -> None:
    from printkit.kinds.custom_start import start_custom

    started = start_custom(folder, table, user_words().language, sheets=sheets)
    say(Message("new.report.goldige-ziffer", folder=str(folder)), bold=True)
    for note in started.notes:
        say(note)
    show_findings(started.findings)
    show_next_steps(folder, Message("new.report.next", files=all_of(started.files)), waiting=False)


def _start_finished(folder: Path, sources: tuple[Path, ...], told: Told) -> None:
    from printkit.editing.new_folder import refuse_if_taken
    from printkit.games.custom.starter.finished import start_finished

    refuse_if_taken(folder)
    with TemporaryDirectory(prefix="printkit-") as scratch:
        found = finished.found_in(sources, told, Path(scratch))
        files = start_finished(folder, found.cards, user_words())
    say(Message("new.report.goldige-ziffer", folder=str(folder)), bold=True)
    finished.show(found)
    show_next_steps(folder, Message("new.report.next", files=all_of(files)), waiting=False)


def _start_deck(folder: Path) -> None:
    from printkit.games.deck.starter import start_deck

    start_deck(folder, user_words().language)
    say(Message("new.report.deck", folder=str(folder)), bold=True)
    show_next_steps(folder, Message("new.report.next-deck", files="design.toml"), waiting=False)


def _start_ziffer(folder: Path, source: Path | None, as_is: bool, kind: str, table: str, out: Path) -> None:
    from printkit.editing.intake import Gathered, gather
    from printkit.editing.new_folder import refuse_if_taken
    from printkit.games.ziffer.starter.start import start_design

    refuse_if_taken(folder)
    gathered = gather([source]) if source else Gathered([], [], [])
    with progress_bar() as progress:
        language = user_words().language
        added = start_design(
            folder, gathered.pictures, language, kind=kind, table=table, as_is=as_is, progress=progress
        )
    sets = len({row.cells["set"] for row in added.rows})
    what = "series" if kind == "expansion" and sets > 1 else kind
    say(Message(f"new.report.{what}", folder=str(folder), count=sets), bold=True)
    show_cards(added, gathered)
    show_doubts_sheet(folder, out, any(row.painting and row.painting.doubt for row in added.rows))
    waiting = any(row.painting is None for row in added.rows)
    show_next_steps(folder, Message("new.report.next", files=all_of([f"pictures.{table}", "design.toml"])), waiting)
