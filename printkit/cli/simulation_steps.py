"""A simulation of picture sets: read them, play, and write the page of plots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.findings import BuildError, Finding, UsageError, error, has_errors
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.layouts.ziffer.simulation.report import report
from printkit.model.design import Design
from printkit.pipeline.load import load
from printkit.pipeline.parts import context_for
from printkit.pipeline.request import Progress, Request
from printkit.pipeline.single_file import write_pdf
from printkit.rules.simulation import Summary, simulate
from printkit.rules.ziffer import Picture
from printkit.sheets import Document, Page

# Prices are best tried out before the pictures are painted, so these errors do not stop a simulation.
_NOT_IN_THE_WAY = ("missing-file",)


class Trial(NamedTuple):
    """What is to be played."""

    players: int
    games: int
    seed: int
    options: tuple[str, ...]
    player: str


def playable_design(folders: Sequence[Path], findings: list[Finding]) -> Design[Ziffer]:
    """The sets as one game. Warnings go into `findings`, and errors are raised."""
    design, read = load(folders)
    if design and not isinstance(design.content, Ziffer):
        message = f"{design.name} is a {design.kind} design, and only Goldige Ziffer has prices to simulate."
        raise UsageError(error("cannot-simulate", message, "Name goldige-ziffer, or expansions for it."))
    found = [replace(finding, level="warning") if finding.code in _NOT_IN_THE_WAY else finding for finding in read]
    if design is None or has_errors(found):
        raise BuildError(*found)
    findings += found
    return design


def rows_of(design: Design[Ziffer]) -> Iterator[tuple[PictureSet, PictureRow]]:
    """In the order of a summary's pictures."""
    return ((pictures, row) for pictures in design.content.sets for row in pictures.rows)


def play(design: Design[Ziffer], trial: Trial, progress: Progress) -> Summary:
    pictures = [Picture(row.numeral, row.price) for _, row in rows_of(design) if row.price and row.numeral is not None]
    played = iter(range(1, trial.games + 1))
    return simulate(pictures, *trial, on_game=lambda: progress("playing", next(played) / trial.games))


def write_report(design: Design[Ziffer], summary: Summary, request: Request, findings: list[Finding]) -> Path:
    context = context_for(design, request)
    page = Page(context.paper, report(context, summary))
    findings += [replace(finding, level="warning") for finding in context.findings]
    title = f"{context.words('simulation.heading')}: {design.name}"
    document = Document("simulation", "simulation", "pages", (page,), sheets=1)
    path = request.out / f"{design.name}-simulation.pdf"
    write_pdf(path, document, title, context.language)
    return path
