"""Writes a new design's files: all or none, and never over another file."""

import filecmp
import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from printkit.files.folder import TABLES, folded
from printkit.findings import BuildError, error

_ELSEWHERE = "Name a new folder. printkit never overwrites a file."


def refuse_if_taken(folder: Path) -> None:
    if not os.path.lexists(folder):
        return
    if not folder.is_dir():
        raise BuildError(error("exists", f"{folder} is there already, and is no folder.", _ELSEWHERE))
    if taken := sorted(path.name for path in folder.iterdir() if folded(path.name) in ("design.toml", *TABLES)):
        raise BuildError(error("exists", f"{folder} holds a design already: {' and '.join(taken)}.", _ELSEWHERE))


def write_new(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """A path stands for a copy of that file. One that is in its place already is left alone."""
    present = {folded(path.name): path for path in folder.iterdir()} if folder.is_dir() else {}
    wanted = {}
    for name, content in files.items():
        there = folder / name if os.path.lexists(folder / name) else present.get(folded(name))
        if there is None:
            wanted[folder / name] = content
        elif not (isinstance(content, Path) and there.is_file() and filecmp.cmp(there, content, shallow=False)):
            raise BuildError(error("exists", f"{there} is there already, with other content.", _ELSEWHERE))
    with ExitStack() as undo:
        for path, content in wanted.items():
            _make_folder(path.parent, undo)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                if isinstance(content, bytes):
                    file.write(content)
                else:
                    with content.open("rb") as original:
                        shutil.copyfileobj(original, file)
        undo.pop_all()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
