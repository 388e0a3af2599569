"""`printkit check`."""

import sys
from collections import Counter
from functools import partial
from typing import Any

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.report import say, show_findings, show_json, show_table
from printkit.cores import parallel_map
from printkit.geometry import Size
from printkit.messages import Message, all_of, sentences
from printkit.pipeline.build import check
from printkit.pipeline.request import Request
from printkit.pipeline.result import DesignResult
from printkit.settings import Settings


@click.command("check", cls=Command)
@options.designs
@options.as_json
@options.lang
@options.paper
@options.size
def command(designs: tuple[str, ...], as_json: bool, language: str | None, paper: Size, size: Size | None) -> None:
    request = Request(Settings(paper, card=size), language)
    results = list(parallel_map(partial(check, request=request), options.folders_of(designs)))
    if as_json:
        show_json({"designs": [_as_json(result) for result in results]})
    else:
        for result in results:
            _report(result)
    sys.exit(max(result.status for result in results))


def _as_json(result: DesignResult) -> dict[str, object]:
    about = result.about
    return {
        "name": result.name,
        "kind": about and about.kind,
        "ok": result.status == 0,
        "composition": about.composition if about else {},
        "pictures": [],
        **(about.listing if about else {}),
        "findings": [finding.as_json(user_words()) for finding in result.findings],
    }


def _report(result: DesignResult) -> None:
    if result.about:
        say(f"{result.name} ({result.about.kind})", bold=True)
        rows: list[tuple[object, object]] = [(Message("build.column.piece"), Message("build.column.count"))]
        counts: Any = result.about.listing.get("counts", {})
        for name, count in result.about.composition.items():
            columns = counts.get(name, {}).items()
            rows += [(name, count), *((f"  {column}: {text}", by[text]) for column, by in columns for text in by)]
        show_table(rows, "  ")
    show_findings(result.findings, result.name)
    levels = Counter(finding.level for finding in result.findings)
    tally = all_of(Message(f"build.tally.{level}", count=count) for level, count in sorted(levels.items()))
    verdict = Message("build.checked", name=result.name, tally=tally if levels else Message("build.no-findings"))
    say(sentences(verdict, None if result.status else Message("build.ready")))
    say()
