"""Findings and results on the terminal."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from printkit.cli.language import user_words
from printkit.findings import BuildError, Finding, UsageError, error
from printkit.interrupts import noting_interrupts
from printkit.messages import Message, system_reason

_COLOURS = {"error": "red", "warning": "yellow"}
# A designer's text must not steer the terminal.
_CONTROLS = dict.fromkeys((*range(9), *range(11, 32), *range(127, 160)), "?")


def worded(value: object) -> str:
    return user_words().say(value) if isinstance(value, Message) else str(value)


def say(text: Message | str = "", *, err: bool = False, colour: str | None = None, bold: bool = False) -> None:
    text = worded(text).translate(_CONTROLS)
    styled = (colour or bold) and not os.environ.get("NO_COLOR")
    click.echo(click.style(text, fg=colour, bold=bold) if styled else text, err=err)


def show_findings(findings: Iterable[Finding], design: str | None = None) -> None:
    for finding in findings:
        first, _, rest = finding.as_text(user_words()).partition("\n")
        say(f"{design}: {first}" if design else first, err=True, colour=_COLOURS[finding.level])
        say(rest, err=True)


def show_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    """The first row is the head. Columns of whole numbers are set flush right."""
    rows = [[cell if isinstance(cell, int) else worded(cell) for cell in row] for row in rows]
    columns = list(zip(*rows, strict=True))
    widths = [max(len(str(cell)) for cell in column) for column in columns]
    sides = [">" if all(isinstance(cell, int) for cell in column[1:]) else "<" for column in columns]
    for index, row in enumerate(rows):
        cells = (f"{cell!s:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True))
        say(indent + "  ".join(cells).rstrip(), bold=index == 0)


def show_json(document: object) -> None:
    # ASCII with escapes is right on every console.
    click.echo(json.dumps(document, indent=2))


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Turn what a command could not do into one message and an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with noting_interrupts():
            yield
    except BuildError as failure:
        show_findings(failure.findings)
        sys.exit(2 if isinstance(failure, UsageError) else 1)
    except BrokenPipeError:
        raise  # click ends quietly when the reader of a pipe has gone
    except OSError as fault:
        reason = system_reason(fault)
        named = Message("usage.file-error", file=str(fault.filename), reason=reason)
        message = named if fault.filename else Message("usage.some-file-error", reason=reason)
        show_findings([error("file-error", message, Message("usage.file-error-hint"))])
        sys.exit(1)
