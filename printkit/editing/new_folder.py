"""Writes a new design's files: all or none, and never over another file."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from printkit.editing.commit import FileChange, commit, digest, is_inside, write_errors
from printkit.editing.edit import refuse_if_bundled
from printkit.editing.history import exclusive, finish_interrupted, home_of
from printkit.editing.incoming import Copies, Incoming
from printkit.files.folder import PICTURE_SUFFIXES, folded
from printkit.findings import BuildError, error
from printkit.messages import Message, all_of
from printkit.reading.locate import DESIGN_FILES


def refuse_if_taken(folder: Path) -> None:
    refuse_if_bundled(folder)
    if not os.path.lexists(folder):
        return
    if not folder.is_dir():
        raise _exists(Message("editing.no-folder", path=str(folder)))
    finish_interrupted(folder)
    if taken := sorted(path.name for path in folder.iterdir() if folded(path.name) in DESIGN_FILES):
        raise _exists(Message("editing.has-design", folder=str(folder), files=all_of(taken)))


def write_new(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """A path stands for a copy of that file. One that is in its place already is left alone."""
    with write_errors(folder), ExitStack() as unless_written:
        _make_folder(folder, unless_written)
        with exclusive(folder):
            present = {folded(path.name): path for path in folder.iterdir()}
            changes = []
            for name, content in files.items():
                there = folder / name if os.path.lexists(folder / name) else present.get(folded(name))
                if there is None:
                    changes.append(FileChange(name, None, content))
                elif not (isinstance(content, Path) and digest(there) == digest(content)):
                    raise _exists(Message("editing.other-content", path=str(there)))
            commit(folder, changes)
            # Those of a design that has lain here before must not be undone in this one.
            shutil.rmtree(home_of(folder), ignore_errors=True)
        unless_written.pop_all()


def copy_design(folder: Path, target: Path, changed: Iterable[FileChange] = ()) -> None:
    """Without hidden files, links to elsewhere, and what is private in its pictures. Only the copy is `changed`."""
    refuse_if_taken(target)
    finish_interrupted(folder)
    files: dict[str, bytes | Path | None] = {}
    with write_errors(target), closing(Copies(target)) as copies:
        for directory, folders, names in os.walk(folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for path in (Path(directory, name) for name in sorted(names) if not name.startswith((".", "~$"))):
                name = path.relative_to(folder).as_posix()
                if path.is_file() and is_inside(path, folder):
                    files[name] = copies.of(Incoming(path, name)) if path.suffix.lower() in PICTURE_SUFFIXES else path
        files |= {change.name: change.content for change in changed}
        write_new(target, {name: content for name, content in files.items() if content is not None})


def _exists(message: Message) -> BuildError:
    return BuildError(error("exists", message, Message("editing.name-a-new-folder")))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
