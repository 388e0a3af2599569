"""`printkit add`."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.new_cards import show_cards, show_doubts_sheet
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
@options.out
@options.lang
def command(
    folder: str,
    paths: tuple[Path, ...],
    as_is: bool,
    into: str | None,
    over_painted: bool,
    upgrade: bool,
    copy_to: Path | None,
    out: Path,
    language: str | None,
) -> None:
    from printkit.editing.intake import gather
    from printkit.pipeline.edit import edit_design, editable_copy

    [original], gathered = options.folders_of([folder]), gather(paths)
    with ExitStack() as unless_added:
        if copy_to:
            # The copy goes again, so that the same command can be tried once more.
            if not os.path.lexists(copy_to):
                unless_added.callback(shutil.rmtree, copy_to, ignore_errors=True)
            editable_copy(original, copy_to)
        with (
            edit_design(design := copy_to or original, "add", user_words().language) as editor,
            progress_bar() as progress,
        ):
            gained = editor.gained_columns() if upgrade and editor.lacks.keys else None
            set_aside = [] if gained is None else editor.upgrade()
            added = editor.add_pictures(gathered.pictures, as_is, into, progress, over_stand_ins=over_painted)
        unless_added.pop_all()
    if copy_to:
        say(Message("new.report.copied", folder=str(copy_to)))
    if gained is not None:
        say(Message("new.report.upgraded"))
    if gained:
        say(Message("design.gains", columns=all_of(gained), count=len(gained)))
    show_findings(set_aside)
    count = len(added.rows)
    say(
        Message("new.report.added" if count else "new.report.nothing-added", count=count, folder=str(design)), bold=True
    )
    show_cards(added, gathered)
    show_doubts_sheet(design, out)
