"""`printkit paint`."""

import sys

import click

from printkit.art.watercolour.palettes import PALETTES
from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings, show_table
from printkit.findings import Finding, has_errors
from printkit.kinds import KINDS
from printkit.messages import Message


@click.command("paint", cls=Command)
@click.argument("folder", shell_complete=options.complete_design)
@click.option("--seed", type=int, default=0, show_default=True, metavar="N")
@click.option(
    "--palette",
    metavar="NAME",
    help=", ".join(PALETTES),
)
@options.lang
def command(folder: str, seed: int, palette: str | None, language: str | None) -> None:
    from printkit.games.ziffer.paint.jobs import missing_pictures, paint_all

    findings: list[Finding] = []
    jobs = missing_pictures(options.folders_of([folder])[0], KINDS, seed, palette, findings)
    show_findings(findings)
    if has_errors(findings):
        sys.exit(1)
    if not jobs:
        say(Message("paint.nothing-missing"))
        return
    with progress_bar() as progress:
        for done, job in enumerate(paint_all(jobs), 1):
            progress(Message("build.step.painting", name=job.name), done / len(jobs))
    rows = [(name, s.numeral, s.price, s.motif, s.palette) for name, _, s in jobs]
    head = [Message(f"table.heading.{column}") for column in ("picture", "numeral", "price", "motif")]
    show_table([[*head, Message("paint.palette.heading")], *rows], "  ")
    say(Message("paint.painted", count=len(jobs), folder=folder))
