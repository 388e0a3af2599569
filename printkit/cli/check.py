"""`printkit check`."""

import sys
from functools import partial

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.report import say, show_findings, show_json, show_table
from printkit.cores import parallel_map
from printkit.geometry import Size
from printkit.pipeline.build import check
from printkit.pipeline.outcome import Outcome
from printkit.pipeline.request import Request
from printkit.settings import Settings


@click.command("check", cls=Command)
@options.designs
@options.as_json
@options.lang
@options.paper
@options.size
def command(designs: tuple[str, ...], as_json: bool, language: str | None, paper: Size, size: Size | None) -> None:
    request = Request(Settings(paper, card=size), language)
    outcomes = list(parallel_map(partial(check, request=request), options.folders_of(designs)))
    if as_json:
        show_json({"designs": [_as_json(outcome) for outcome in outcomes]})
    else:
        for outcome in outcomes:
            _report(outcome)
    sys.exit(max(outcome.status for outcome in outcomes))


def _as_json(outcome: Outcome) -> dict[str, object]:
    about = outcome.about
    return {
        "name": outcome.name,
        "kind": about and about.kind,
        "ok": outcome.status == 0,
        "composition": about.composition if about else {},
        "pictures": [],
        **(about.listing if about else {}),
        "findings": [finding.as_json(user_words()) for finding in outcome.findings],
    }


def _report(outcome: Outcome) -> None:
    if outcome.about:
        say(f"{outcome.name} ({outcome.about.kind})", bold=True)
        show_table([("piece", "count"), *outcome.about.composition.items()], "  ")
    show_findings(outcome.findings, outcome.name)
    counts = {level: sum(finding.level == level for finding in outcome.findings) for level in ("error", "warning")}
    tally = " and ".join(f"{count} {level}{'s' * (count > 1)}" for level, count in counts.items() if count)
    say(f"{outcome.name}: {tally or 'no findings'}.{'' if outcome.status else ' It is ready to build.'}\n")
