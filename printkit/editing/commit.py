"""Changes several files of a folder, all or none.

The new contents, copies of the old ones and a plan are put into a hidden folder first. Deleting the plan is what makes
the change count. While a plan is there, `roll_back` can restore the folder, also after the process was killed.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.files.digest import digest as digest_of_bytes
from printkit.files.publish import patiently
from printkit.findings import BuildError, Finding, Place, error
from printkit.interrupts import raise_if_interrupted, uninterrupted
from printkit.messages import Message, system_reason

STAGE = ".printkit-edit"
_PLAN = "plan.json"


class FileChange(NamedTuple):
    name: str
    """Its path below the folder, with forward slashes."""
    before: str | None
    """The digest that the file must have now. None if there must be no such file."""
    content: bytes | Path | None
    """A path stands for a copy of that file, and None removes the file."""


def digest(content: bytes | Path | None) -> str | None:
    """None for a file that is not there."""
    # Not the remembered digest of a file: a save within the same tick of a coarse clock must be noticed too.
    if isinstance(content, Path):
        content = content.read_bytes() if content.is_file() else None
    return None if content is None else digest_of_bytes(content)


def open_elsewhere(path: Path) -> Finding | None:
    """A program that has the file open would later save its own copy over an edit."""
    for program, lock in (("Excel", f"~${path.name}"), ("LibreOffice", f".~lock.{path.name}#")):
        if path.with_name(lock).exists():
            message = Message("editing.open-elsewhere", file=path.name, program=program)
            return error("open-elsewhere", message, Message("editing.close-there", file=lock))
    return None


def commit(folder: Path, changes: Sequence[FileChange]) -> None:
    """The caller holds the folder's lock."""
    stage = folder / STAGE
    with write_errors(folder):
        try:
            stage.mkdir()
            plan = [(change.name, _stage(folder, change, at)) for at, change in enumerate(changes)]
            for change in changes:
                _refuse_unless_as_seen(folder, change)
            _write_to_disk(stage / "plan.part", json.dumps(plan).encode())
            (stage / "plan.part").replace(stage / _PLAN)
            raise_if_interrupted()
            for at, change in enumerate(changes):
                _put_in_place(folder, change, stage / f"new-{at}")
            (stage / _PLAN).unlink()
        finally:
            with uninterrupted():
                roll_back(folder)


def roll_back(folder: Path) -> None:
    """Take back a change that was not finished, and clear its traces. A file that was changed since then stays."""
    stage = folder / STAGE
    if stage.is_symlink() or not stage.is_dir():
        return
    for at, (name, after) in reversed(list(enumerate(_plan(stage)))):
        path, old = folder / name, stage / f"old-{at}"
        if not is_inside(path, folder) or digest(path) != after or old.is_symlink():
            continue
        if old.exists():
            old.replace(path)
        elif (stage / f"added-{at}").exists():
            _remove(path, folder)
    (stage / _PLAN).unlink(missing_ok=True)
    for path in stage.iterdir():
        if not path.is_symlink():  # Windows deletes no write-protected file
            path.chmod(path.stat().st_mode | stat.S_IWUSR)
    shutil.rmtree(stage, ignore_errors=True)


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder.resolve())


def changed_meanwhile(name: str | None = None) -> BuildError:
    return BuildError(
        error("changed-meanwhile", Message("editing.changed"), Message("editing.look-again"), Place(name))
    )


@contextmanager
def write_errors(folder: Path) -> Iterator[None]:
    """Turns the system's refusal into a finding."""
    try:
        yield
    except OSError as fault:
        hint = Message("editing.close-it" if isinstance(fault, PermissionError) else "editing.make-room")
        message = Message("editing.cannot-write", folder=str(folder), reason=system_reason(fault))
        raise BuildError(error("cannot-write", message, hint)) from fault


def _plan(stage: Path) -> list[tuple[str, str | None]]:
    try:
        return [(str(name), after) for name, after in json.loads((stage / _PLAN).read_bytes())]
    except (FileNotFoundError, ValueError, TypeError):
        return []


def _stage(folder: Path, change: FileChange, at: int) -> str | None:
    """The digest of the new content."""
    path, new, old = folder / change.name, folder / STAGE / f"new-{at}", folder / STAGE / f"old-{at}"
    if isinstance(change.content, bytes):
        _write_to_disk(new, change.content)
    elif change.content:
        shutil.copyfile(change.content, new)
    if change.before is None:
        (folder / STAGE / f"added-{at}").touch()
    elif path.is_file():
        shutil.copy2(path, old)
        if new.exists():
            shutil.copymode(path, new)
    return digest(new)


def _refuse_unless_as_seen(folder: Path, change: FileChange) -> None:
    path, place = folder / change.name, Place(change.name)
    if not is_inside(path, folder):
        raise BuildError(error("outside-folder", Message("editing.outside"), Message("editing.copy-in"), place))
    if digest(path) != change.before or (change.before is None and os.path.lexists(path)):
        raise changed_meanwhile(change.name)
    if change.before and not os.access(path, os.W_OK):
        raise BuildError(error("cannot-write", Message("editing.protected"), Message("editing.unprotect"), place))
    if finding := open_elsewhere(path):
        raise BuildError(finding)


def _put_in_place(folder: Path, change: FileChange, new: Path) -> None:
    path = folder / change.name
    if change.content is None:
        _remove(path, folder)
    elif change.before:
        patiently(lambda: new.replace(path))
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.hardlink_to(new)  # unlike renaming, it fails if a file has turned up in the meantime
        except OSError:
            if os.path.lexists(path):
                raise changed_meanwhile(change.name) from None
            new.rename(path)  # a memory stick knows no hard links


def _remove(path: Path, folder: Path) -> None:
    path.unlink(missing_ok=True)
    with suppress(OSError):
        while (path := path.parent) != folder:
            path.rmdir()


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
