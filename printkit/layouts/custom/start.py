"""Starts a custom game from a designer's table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.editing.naming import portable, title_from
from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.editing.new_toml import line, toml_bytes
from printkit.files.text import read_bytes
from printkit.findings import BuildError, Finding, Place
from printkit.messages import Message
from printkit.model.design import slug
from printkit.reading.older import FORMAT
from printkit.tables.grid import LARGEST_TABLE
from printkit.tables.own_columns import read_own_table


class Started(NamedTuple):
    notes: list[Message]
    """What was made of the table, and what was left out."""
    findings: list[Finding]
    """What the designer has to mend. The folder was made all the same."""


def start_custom(
    folder: Path, table: Path, language: str, title: str | None = None, sheets: Sequence[str] = ()
) -> Started:
    """Makes the folder whole, or raises a BuildError. Pictures are looked for beside the table, and below it."""
    refuse_if_taken(folder)
    name, started = portable(table.name), Started([], [])
    if (data := read_bytes(table, LARGEST_TABLE, Place(name), started.findings)) is None:
        raise BuildError(*started.findings)
    title = title or title_from(folder.resolve().name)
    paragraphs = [[line("format", FORMAT), line("kind", "custom"), line("title", title)]]
    for sheet in [*sheets] if sheets else (None,):
        read_own_table(name, data, started.findings, sheet=sheet)
        part = slug(sheet or "") if len(sheets) > 1 else "cards"
        paragraphs.append([f"[parts.{part}]", line("table", name), *([line("sheet", sheet)] if sheet else [])])
    write_new(folder, {name: table, "design.toml": toml_bytes(paragraphs)})
    return started
