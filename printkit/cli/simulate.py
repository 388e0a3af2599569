"""`printkit simulate`."""

import sys
import textwrap
from pathlib import Path
from typing import Any

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.progress import progress_bar
from printkit.cli.report import say, show_findings, show_json, show_table
from printkit.cli.simulation_steps import Trial, play, playable_design, rows_of, write_report
from printkit.findings import BuildError, Finding, UsageError, has_errors
from printkit.games.ziffer.model import Ziffer
from printkit.geometry import Size
from printkit.layouts.ziffer.simulation.answers import answers, between, conditions, verdict, with_interval
from printkit.model.design import Design
from printkit.pipeline.load import language_for
from printkit.pipeline.request import Request
from printkit.rules.simulation import Summary
from printkit.rules.simulation.players import PLAYERS
from printkit.rules.ziffer import MAX_PLAYERS, MIN_PLAYERS, Option
from printkit.settings import Settings
from printkit.words import Words

_LINE = 100
_LONGEST_TITLE = 30


@click.command("simulate", cls=Command)
@click.argument("designs", metavar="DESIGN...", nargs=-1, required=True, shell_complete=options.complete_design)
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    default=4,
    show_default=True,
    metavar="N",
)
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=2000,
    show_default=True,
    metavar="N",
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N")
@click.option(
    "--option",
    "options",
    type=click.Choice([option.value for option in Option], case_sensitive=False),
    multiple=True,
)
@click.option(
    "--player",
    type=click.Choice(list(PLAYERS)),
    default="simple",
    show_default=True,
)
@options.as_json
@options.out
@options.paper
@options.lang
def command(
    designs: tuple[str, ...], as_json: bool, out: Path, paper: Size, language: str | None, **trial: Any
) -> None:
    findings: list[Finding] = []
    results: dict[str, object] = {}
    pdf = None
    try:
        design = playable_design(options.folders_of(designs), findings)
        with progress_bar() as progress:
            summary = play(design, Trial(**trial), progress)
        if as_json:
            results = _as_json(design, summary, language_for(design, language))
        else:
            _report(design, summary, language_for(design, language))
        pdf = str(write_report(design, summary, Request(Settings(paper), language, out), findings))
    except UsageError:
        raise
    except BuildError as failure:
        findings += failure.findings
    failed = has_errors(findings)
    if as_json:
        show_json(
            {
                "ok": not failed,
                **results,
                "pdf": pdf,
                "findings": [finding.as_json(user_words()) for finding in findings],
            }
        )
    else:
        show_findings(findings)
        if pdf:
            say(f"The plots are in {pdf}")
    sys.exit(int(failed))


def _report(design: Design[Ziffer], summary: Summary, language: str) -> None:
    words = Words("en")
    say(design.name, bold=True)
    say(conditions(summary, words).replace(" · ", ", ") + "\n")
    for question, text in answers(summary, words):
        say(question, bold=True)
        say(textwrap.fill(text, _LINE, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False) + "\n")
    table: list[tuple[object, ...]] = [("numeral", "title", "price", "mean wait", "9 in 10", "verdict")]
    pairs = zip(summary.pictures, rows_of(design), strict=True)
    for result, (_, row) in sorted(pairs, key=lambda pair: pair[0].picture.numeral):
        title = row.title.on_one_line(language) if row.title else ""
        title = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 3] + "..."
        wait = result.wait
        waits = (with_interval(wait.mean, words), between(wait.low, wait.high, words)) if wait else ("", "")
        table.append((result.picture.numeral, title, result.picture.price, *waits, verdict(result, words)))
    show_table(table, "  ")
    say("\nA turn is one player's move. Figures in brackets are 95% confidence intervals.")


def _as_json(design: Design[Ziffer], summary: Summary, language: str) -> dict[str, object]:
    pictures = [
        {
            "set": picture_set.credits.title(language),
            "row": row.place.row,
            "title": row.title and row.title(language),
            "price": str(result.picture.price),
            "numeral": result.picture.numeral,
            **{key: _plain(value) for key, value in result._asdict().items() if key != "picture"},
        }
        for result, (picture_set, row) in zip(summary.pictures, rows_of(design), strict=True)
    ]
    return {"name": design.name, **_plain(summary._replace(pictures=())), "pictures": pictures}


def _plain(value: Any) -> Any:
    """Named tuples as objects, and fractions without meaningless digits."""
    if hasattr(value, "_asdict"):
        return {key: _plain(field) for key, field in value._asdict().items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return round(value, 4) if isinstance(value, float) else value
