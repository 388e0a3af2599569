"""`printkit build`."""

import sys
from pathlib import Path
from typing import Any

import click

from printkit.cli import options, printing
from printkit.cli.command import BadValue, Command
from printkit.cli.options import usage_error
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings, show_table
from printkit.messages import Message
from printkit.pipeline import manifest
from printkit.pipeline.batch import build_all
from printkit.pipeline.outcome import Outcome
from printkit.pipeline.request import FORMATS, REPRINT, START_HERE, Request
from printkit.settings import PRINT_PPI


def _formats(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    named = {name.strip().lower() for value in values for name in value.split(",")}
    if not named <= set(FORMATS):
        raise BadValue(Message("usage.formats", formats=FORMATS))
    return tuple(name for name in FORMATS if name in named)


@click.command("build", cls=Command)
@options.designs
@options.out
@options.lang
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["pdf,svg"],
    callback=_formats,
    metavar="pdf,svg,png",
)
@click.option("--dpi", type=click.IntRange(10, 2400), metavar="N", default=PRINT_PPI, show_default=True)
@click.option("--only", multiple=True, metavar="PART")
@printing.sheet_options
@click.option("--piece", "pieces", multiple=True, metavar="ID")
@click.option("--force", is_flag=True)
@click.option("--together", is_flag=True)
def command(
    designs: tuple[str, ...],
    out: Path,
    language: str | None,
    formats: tuple[str, ...],
    dpi: int,
    only: tuple[str, ...],
    pieces: tuple[str, ...],
    force: bool,
    together: bool,
    **given: Any,
) -> None:
    request = Request(printing.settings(**given), language, out, formats, dpi, only, pieces, force)
    if REPRINT in only and not pieces:
        raise usage_error(
            "--only reprint does not say what to reprint.", "Name the pieces, such as --piece picture-03."
        )
    if together and not designs:
        raise usage_error("--together needs the names of the sets to mix.", "`printkit list` shows the bundled ones.")
    with progress_bar() as progress:
        outcomes, findings, index = build_all(options.folders_of(designs), request, together, progress)
    for outcome in outcomes:
        show_findings(outcome.findings, outcome.name)
        _report(outcome)
    show_findings(findings)
    if index:
        say(f"Open {index} to see them all.")
    sys.exit(max(outcome.status for outcome in outcomes))


def _report(outcome: Outcome) -> None:
    if outcome.folder is None:
        if outcome.status:
            say(f"{outcome.name}: nothing was written.", err=True)
        return
    optional = {job.name for job in manifest.print_jobs(outcome.written) if job.alternative} | {START_HERE}
    needed = [part for part in outcome.written if part["part"] not in optional] or outcome.written
    rows: list[tuple[object, ...]] = [("file", "pages", "sheets", "")]
    for part in outcome.written:
        note = "optional" if part not in needed else "both sides" if part["duplex"] else ""
        note = "read first" if part["part"] == START_HERE else note
        rows.append((manifest.files([part])[0], len(part["pages"]), part["sheets"], note))
    say(
        f"{outcome.name}: wrote {len(manifest.files(outcome.written))} files and a manifest to {outcome.folder}",
        bold=True,
    )
    show_table(rows, "  ")
    sheets = sum(part["sheets"] for part in needed)
    guide = f" Begin with {START_HERE}.pdf." if f"{START_HERE}.pdf" in manifest.files(outcome.written) else ""
    say(f"  Print {sheets} sheet{'s' * (sheets != 1)} at actual size.{guide}\n")
