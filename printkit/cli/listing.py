"""`printkit list`."""

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.report import show_json, show_table
from printkit.findings import BuildError
from printkit.kinds import KINDS
from printkit.messages import Message
from printkit.pipeline.load import load
from printkit.pipeline.result import about
from printkit.reading.locate import bundled


@click.command("list", cls=Command)
@options.as_json
@options.lang
def command(as_json: bool, language: str | None) -> None:
    found = []
    for folder in bundled():
        design, findings = load([folder])
        if design is None:
            raise BuildError(*findings)
        found.append((design.name, about(design, language)))
    found.sort(key=lambda named: list(KINDS).index(named[1].kind))
    if as_json:
        rows = [{"name": name, "kind": a.kind, "title": a.title, "composition": a.composition} for name, a in found]
        show_json({"designs": rows})
    else:
        show_table(
            [
                [Message(f"build.column.{name}") for name in ("name", "kind", "title")],
                *((name, a.kind, a.title) for name, a in found),
            ]
        )
