"""`printkit build`."""

import sys
from dataclasses import replace
from typing import Any, get_args

import click

from printkit.cli import options
from printkit.cli.options import Length, Offset, refuse
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings, show_table
from printkit.geometry import Point
from printkit.pipeline import manifest
from printkit.pipeline.batch import build_all
from printkit.pipeline.build import Outcome
from printkit.pipeline.request import FORMATS, PRINT_PPI, REPRINT, START_HERE, Request
from printkit.settings import DEFAULT_BLEED, DEFAULT_MARGIN, Flip, Layout, Settings, Stack


def _formats(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    named = {name.strip().lower() for value in values for name in value.split(",")}
    if not named <= set(FORMATS):
        raise click.BadParameter(f"name any of {', '.join(FORMATS)}, with commas between them.")
    return tuple(name for name in FORMATS if name in named)


@click.command("build")
@options.designs
@options.out
@options.paper
@options.lang
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["pdf,svg"],
    callback=_formats,
    metavar="pdf,svg,png",
    help="Any of them.  [default: pdf,svg]",
)
@click.option("--dpi", type=click.IntRange(10, 2400), default=PRINT_PPI, show_default=True, help="For PNG sheets.")
@click.option("--only", multiple=True, metavar="PART", help="Just this part, such as cards. May be repeated.")
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    default="duplex",
    show_default=True,
    help="How backs are printed: by the printer, by feeding the stack twice, by folding, or not at all.",
)
@click.option("--flip", type=click.Choice(get_args(Flip)), help="The edge that the sheet turns on.  [default: long]")
@click.option(
    "--stack",
    type=click.Choice(get_args(Stack)),
    help="How printed sheets come out, for --layout manual.  [default: face-down]",
)
@click.option("--bleed", type=Length(0, 20), help=f"[default: {DEFAULT_BLEED:g}, or 0 where that saves a sheet]")
@click.option("--margin", type=Length(0, 100), default=DEFAULT_MARGIN, show_default=True, help="Kept free of ink.")
@options.size
@click.option("--back-offset", type=Offset(), help="Move the backs right and down, in mm, as seen on the back page.")
@click.option("--printer", metavar="NAME", help="A profile saved by `printkit calibrate`.")
@click.option("--piece", "pieces", multiple=True, metavar="ID", help="Reprint just this piece. May be repeated.")
@click.option("--force", is_flag=True, help="Build a proof although the rules object, into NAME-proof.")
@options.ink_saver
@click.option("--stone", type=Length(1, 200), help="The diameter of Puff's stones, which the board follows.")
@click.option("--together", is_flag=True, help="Make one game of the named picture sets.")
def command(designs: tuple[str, ...], together: bool, **given: Any) -> None:
    """Make the sheets to print. DESIGN is a folder or a bundled design. With none, all bundled designs are built.

    \b
    Examples:
      printkit build goldige-ziffer --paper letter --lang en
      printkit build my-expansion --only cards --layout fold
    """
    request = _request(**given)
    if together and not designs:
        raise refuse("--together needs the names of the sets to mix.", "`printkit list` shows the bundled ones.")
    with progress_bar() as progress:
        outcomes, findings, index = build_all(options.folders_of(designs), request, together, progress)
    for outcome in outcomes:
        show_findings(outcome.findings, outcome.name)
        _report(outcome)
    show_findings(findings)
    if index:
        say(f"Open {index} to see them all.")
    sys.exit(max(outcome.status for outcome in outcomes))


def _request(
    paper: Any,
    layout: Layout,
    flip: Flip | None,
    stack: Stack | None,
    bleed: float | None,
    margin: float,
    size: Any,
    back_offset: Point | None,
    printer: str | None,
    ink_saver: bool,
    stone: float | None,
    **rest: Any,
) -> Request:
    if REPRINT in rest["only"] and not rest["pieces"]:
        raise refuse("--only reprint does not say what to reprint.", "Name the pieces, such as --piece picture-03.")
    if back_offset and layout in ("fold", "fronts"):
        message = f"--back-offset moves the back of a sheet, and --layout {layout} prints cards on one side."
        raise refuse(message, "Leave it out, or use --layout duplex or manual.")
    if stack and layout == "duplex":
        raise refuse("--stack matters only when the stack is fed twice.", "Add --layout manual, or leave it out.")
    settings = Settings(paper, margin, bleed, layout, card=size, stone=stone, ink_saver=ink_saver)
    if printer:
        from printkit.calibration.profiles import load_profile

        profile = load_profile(printer)
        settings = replace(settings, correction=profile.correction, flip=profile.flip, stack=profile.stack)
    if back_offset:
        x, y = settings.correction.back_offset
        moved = replace(settings.correction, back_offset=(x + back_offset[0], y + back_offset[1]))
        settings = replace(settings, correction=moved)
    return Request(replace(settings, flip=flip or settings.flip, stack=stack or settings.stack), **rest)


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
        rows.append((manifest.files([part])[0], len(part["pages"]), part["sheets"], note))
    say(
        f"{outcome.name}: wrote {len(manifest.files(outcome.written))} files and a manifest to {outcome.folder}",
        bold=True,
    )
    show_table(rows, "  ")
    sheets = sum(part["sheets"] for part in needed)
    guide = f" Begin with {START_HERE}.pdf." if f"{START_HERE}.pdf" in manifest.files(outcome.written) else ""
    say(f"  Print {sheets} sheet{'s' * (sheets != 1)} at actual size.{guide}\n")
