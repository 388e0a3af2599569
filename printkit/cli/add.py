"""`printkit add`."""

from contextlib import nullcontext
from pathlib import Path

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.new_cards import show_cards
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings
from printkit.messages import Message, all_of


@click.command("add", cls=Command)
@click.argument("folder", shell_complete=options.complete_design)
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path), metavar="FILE_OR_DIR..."
)
@click.option("--as-is", is_flag=True)
@click.option("--set", "into", metavar="NAME")
@click.option("--over-painted", is_flag=True)
@click.option("--upgrade", is_flag=True)
@click.option("--copy-to", type=click.Path(path_type=Path), metavar="FOLDER")
@options.lang
def command(
    folder: str,
    paths: tuple[Path, ...],
    as_is: bool,
    into: str | None,
    over_painted: bool,
    upgrade: bool,
    copy_to: Path | None,
    language: str | None,
) -> None:
    from printkit.games.ziffer.edits import edit_design
    from printkit.games.ziffer.edits.inspecting import copy_unless_failed
    from printkit.games.ziffer.starter.intake import gather

    [original], gathered = options.folders_of([folder]), gather(paths)
    with (
        copy_unless_failed(original, copy_to) if copy_to else nullcontext(original) as design,
        edit_design(design, "add") as edit,
        progress_bar() as progress,
    ):
        gained = edit.table.gained_columns() if upgrade and edit.format < 2 else None
        set_aside = edit.upgrade() if upgrade else []
        added = edit.add_pictures(gathered.pictures, user_words().language, as_is, into, progress, over_painted)
    if copy_to:
        say(Message("new.report.copied", folder=str(copy_to)))
    if gained is not None:
        say(Message("new.report.upgraded"))
    if gained:
        say(Message("new.edit.gains", columns=all_of(gained), count=len(gained)))
    show_findings(set_aside)
    count = len(added.cards)
    say(
        Message("new.report.added" if count else "new.report.nothing-added", count=count, folder=str(design)), bold=True
    )
    show_cards(added, gathered)
