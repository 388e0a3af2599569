"""`printkit build`."""

import shlex
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from printkit.cli import options, printing
from printkit.cli.command import BadValue, Command
from printkit.cli.options import usage_error
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings, show_table, worded
from printkit.findings import NOWHERE
from printkit.messages import Message, all_of, sentences
from printkit.pipeline.batch import build_all
from printkit.pipeline.manifest import files_of
from printkit.pipeline.request import ALL_IN_ONE, FORMATS, REPRINT, START_HERE, Request
from printkit.pipeline.result import Changes, DesignResult
from printkit.settings import PRINT_PPI

_MOST_TO_NAME = 12


def _formats(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    named = {name.strip().lower() for value in values for name in value.split(",")}
    if not named <= set(FORMATS):
        raise BadValue(Message("usage.formats", formats=FORMATS))
    return tuple(name for name in FORMATS if name in named)


def build_options(formats: str) -> options.Decorator:
    """With the formats that are written unless others are asked for."""
    return options.together(
        options.out,
        options.lang,
        click.option(
            "--format",
            "formats",
            multiple=True,
            default=[formats],
            callback=_formats,
            metavar="pdf,svg,png",
            help=formats,
        ),
        click.option("--dpi", type=click.IntRange(10, 2400), metavar="N", default=PRINT_PPI, show_default=True),
        click.option("--only", multiple=True, metavar="PART"),
        printing.sheet_options,
        click.option("--piece", "pieces", multiple=True, metavar="ID"),
        click.option("--changed", is_flag=True),
    )


@click.command("build", cls=Command)
@options.designs
@build_options("pdf,svg")
@click.option("--set", "sets", multiple=True, metavar="NAME")
@click.option("--force", is_flag=True)
@click.option("--together", is_flag=True)
def command(designs: tuple[str, ...], **given: Any) -> None:
    request = request_of(given)
    if request.together and not designs:
        raise usage_error(Message("build.together-what"), Message("build.together-what-hint"))
    build_and_report(options.folders_of(designs), request)


def request_of(given: dict[str, Any]) -> Request:
    asked = options.taken(given, Request)
    request = Request(printing.settings(**given), **asked)
    only, pieces, changed = request.only, request.pieces, request.changed
    if REPRINT in only and not (pieces or changed):
        raise usage_error(Message("build.reprint-what"), Message("build.reprint-what-hint"))
    if changed and (pieces or only):
        raise usage_error(Message("build.changed-is-whole"), Message("build.changed-is-whole-hint"))
    return request


def build_and_report(folders: Sequence[Path], request: Request, has_places: bool = True) -> None:
    """Exits. Without `has_places`, the folders are none of the user's, and no finding may point into them."""
    with progress_bar() as progress:
        results, findings, index = build_all(folders, request, progress)
    for result in results:
        show_findings((each if has_places else replace(each, place=NOWHERE) for each in result.findings), result.name)
        _report(result, request)
    show_findings(findings)
    if index:
        say(Message("build.open-index", path=index))
    sys.exit(max(result.status for result in results))


def _report(result: DesignResult, request: Request) -> None:
    from printkit.pipeline.entries import print_jobs

    changed_only = request.changed
    if result.folder is None:
        if result.status:
            say(Message("build.nothing-written", name=result.name), err=True)
        return
    game = {job.name for job in print_jobs(result.written) if not job.alternative_to}
    others = [part for part in result.written if part.of != START_HERE and not part.alternative_to]
    whole = [part for part in result.written if part.of == ALL_IN_ONE]
    needed = whole or [part for part in result.written if part.part in game] or others or result.written
    rows: list[tuple[object, ...]] = [(*(Message(f"build.column.{name}") for name in ("file", "pages", "sheets")), "")]
    for part in result.written:
        note = "optional" if part not in needed else "both-sides" if part.duplex else None
        note = {START_HERE: "read-first", REPRINT: "changed" if changed_only else note}.get(part.of, note)
        rows.append((part.files[0], len(part.pages), part.sheets, Message(f"build.note.{note}") if note else ""))
    files = files_of(result.written)
    say(Message("build.wrote", name=result.name, count=len(files), folder=result.folder), bold=True)
    show_table(rows, "  ")
    guide = Message("build.begin-with", file=f"{START_HERE}.pdf") if f"{START_HERE}.pdf" in files else None
    lines = [sentences(Message("build.print", count=sum(part.sheets for part in needed)), guide)]
    if result.changes:
        reprint = [part for part in result.written if part.of == REPRINT]
        if reprint and changed_only:
            lines = [Message("build.print-changed", count=sum(part.sheets for part in reprint))]
        lines += _changes(result.changes, bool(reprint), changed_only)
        if changed_only and any(result.changes):
            out = ["--out", str(request.out)] if request.out != Request.out else []
            mark = shlex.join(["printkit", "printed", result.folder.name, *out])
            lines.append(Message("build.then-mark", command=mark))
    say("".join(f"  {worded(line)}\n" for line in lines))


def named(cards: Iterable[tuple[str, str]]) -> list[Message | str]:
    """Their labels, as many as a line can bear. The figures add up to the number of cards."""
    counts = list(Counter(" ".join(label.split()) for _, label in cards).items())
    more = sum(count for _, count in counts[_MOST_TO_NAME:])
    labels = (f"{label} ({count}×)" if count > 1 else label for label, count in counts[:_MOST_TO_NAME])
    return [*labels, *[Message("build.more", count=more)] * bool(more)]


def _changes(changes: Changes, reprinted: bool, lasting: bool) -> Iterator[Message]:
    cards, parts, new_parts, pages = changes
    if cards:
        key = "build.waiting-cards" if lasting else "build.changed-cards"
        yield Message(key, count=len(cards), cards=all_of(named(cards)))
        # This build is now the one before, so --changed would find nothing.
        if not reprinted and len(cards) <= _MOST_TO_NAME:
            yield Message("build.reprint-with", count=len(cards), options=" ".join(f"--piece {id}" for id, _ in cards))
    if parts:
        yield Message("build.changed-parts", count=len(parts), parts=all_of(parts))
    for file, numbers in pages:
        yield Message("build.changed-pages", count=len(numbers), file=file, pages=all_of(numbers))
    if new_parts:
        yield Message("build.new-parts", count=len(new_parts), parts=all_of(new_parts))
    if not (cards or parts or new_parts):
        yield Message("build.unchanged")
