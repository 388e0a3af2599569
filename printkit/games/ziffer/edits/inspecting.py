"""What a front end asks before it edits, and the copy for a design that cannot be edited."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from printkit.editing import Edit, finish_interrupted, is_bundled, version
from printkit.editing.commit import write_errors
from printkit.editing.edit import bundled_finding
from printkit.editing.new_folder import files_of, refuse_if_taken, write_new
from printkit.editing.new_table import values_as_xlsx
from printkit.findings import BuildError, Finding, Place
from printkit.games.ziffer.edits.card_table import CardTable
from printkit.games.ziffer.edits.design import DesignEdit


def card_ids(folder: Path) -> dict[int, str]:
    """Each card's id, by its row. An id stays the same until the card's picture, page or corners are changed."""
    try:
        return {card.row: id for card, id in _table(folder, version(folder)).ids().items()}
    except (BuildError, OSError):
        return {}


def upgrade_columns(folder: Path) -> tuple[str, ...] | None:
    """The headings of the columns that would gain a meaning in format 2. None if the design has that format."""
    design = DesignEdit(Edit(folder))
    return design.table.gained_columns() if design.format < 2 else None


def why_read_only(folder: Path) -> Finding | None:
    """None also for a table that cannot be read, which has findings of its own."""
    return bundled_finding() if is_bundled(folder) else _loss(folder)


def editable_copy(folder: Path, target: Path) -> None:
    """A workbook that cannot be edited is replaced, in the copy, by a plain one with the values of all its sheets."""
    refuse_if_taken(target)
    finish_interrupted(folder)
    with write_errors(target):
        files = files_of(folder)
        if (loss := _loss(folder)) and (name := loss.place.file):
            del files[name]
            files["pictures.xlsx"] = values_as_xlsx((folder / name).read_bytes(), Place(name))
    write_new(target, files)


@contextmanager
def copy_unless_failed(folder: Path, target: Path) -> Iterator[Path]:
    """An editable copy, which goes again if the block fails, so that the same command can be tried once more."""
    is_new = not os.path.lexists(target)
    editable_copy(folder, target)
    try:
        yield target
    except BaseException:
        if is_new:
            shutil.rmtree(target, ignore_errors=True)
        raise


def _loss(folder: Path) -> Finding | None:
    try:
        _table(folder, version(folder)).editable  # noqa: B018
    except BuildError as refusal:
        return next((finding for finding in refusal.findings if finding.code == "read-only"), None)
    except OSError:
        pass
    return None


@lru_cache(maxsize=1)
def _table(folder: Path, seen: str) -> CardTable:
    """Only to look at. The studio asks several questions after each edit, and a long table is slow to read."""
    return DesignEdit(Edit(folder)).table
