"""Whole or not at all: files are written beside their place, and then swapped in."""

import os
import shutil
import signal
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.findings import BuildError, error

_SCRATCH = ".printkit-"
_ABANDONED_AFTER = 3600
"""Seconds after which a scratch folder cannot belong to a build that is still running."""


def write_whole(path: Path, data: bytes) -> None:
    with _explained(path), _scratch_beside(path) as scratch:
        (scratch / "new").write_bytes(data)
        (scratch / "new").replace(path)


@contextmanager
def staged(folder: Path, replaced: Collection[str]) -> Iterator[Path]:
    """An empty folder to write into. If all goes well, it takes the place of `folder`.

    Of what was there, only the files named in `replaced` go. All else is carried over.
    """
    with _explained(folder), _scratch_beside(folder.resolve()) as scratch:
        new = scratch / "new"
        new.mkdir()
        yield new
        if folder.exists():
            _carry_over(folder, new, {folder / name for name in replaced})
        _swap(new, folder.resolve(), scratch / "old")


def recover(folder: Path) -> None:
    """Put back an output folder that was set aside by a build which was killed in the middle of its swap."""
    folder = folder.resolve()
    for scratch in _leftovers(folder):
        if (scratch / "old").is_dir() and not folder.exists():
            (scratch / "old").rename(folder)


def _leftovers(path: Path) -> list[Path]:
    siblings = path.parent.iterdir() if path.parent.is_dir() else ()
    return [sibling for sibling in siblings if sibling.name.startswith(_prefix(path))]


def _prefix(path: Path) -> str:
    return f".{path.name[:50]}{_SCRATCH}"


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    recover(path)
    for leftover in _leftovers(path):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(leftover)
    # Not mkdtemp: on Windows its private permissions would stay with the files that are moved out of it.
    scratch = path.parent / f"{_prefix(path)}{os.urandom(4).hex()}"
    try:
        scratch.mkdir()
        yield scratch
    finally:
        with _undisturbed():
            if path.exists() or not (scratch / "old").exists():
                shutil.rmtree(scratch, ignore_errors=True)


def _carry_over(old: Path, new: Path, replaced: Collection[Path]) -> None:
    for source in sorted(old.iterdir()):
        target = new / source.name
        is_folder = source.is_dir() and not source.is_symlink()
        if source in replaced and not is_folder:
            continue
        if target.exists() and not (is_folder and target.is_dir()):
            message = f"{source} was not written by printkit, and is in the way."
            raise BuildError(error("in-the-way", message, "Move it elsewhere, or choose another --out."))
        if is_folder:
            target.mkdir(exist_ok=True)
            _carry_over(source, target, replaced)
            shutil.copymode(source, target)
            if any(source.iterdir()) and not any(target.iterdir()):
                target.rmdir()
        else:
            try:
                os.link(source, target, follow_symlinks=False)
            except (OSError, NotImplementedError):  # a file system without hard links
                shutil.copy2(source, target, follow_symlinks=False)


def _swap(new: Path, folder: Path, aside: Path) -> None:
    with _undisturbed():
        if folder.exists():
            shutil.copymode(folder, new)
            folder.rename(aside)
        try:
            new.rename(folder)
        except BaseException:
            if aside.exists():
                aside.rename(folder)
            raise


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Hold Ctrl-C back until the step is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    stops = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {stop: signal.signal(stop, lambda number, frame: held.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in held[:1]:
            signal.raise_signal(number)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        if isinstance(fault, PermissionError):
            hint = "Close any program that has a file there open, such as a PDF viewer, or choose another --out."
        elif isinstance(fault, FileExistsError | NotADirectoryError):
            hint = "A file stands where a folder is needed. Move it, or choose another --out."
        else:
            hint = "Make room on the disk, or choose another --out."
        message = f"{path} could not be written: {fault.strerror or fault}. What was there before is unchanged."
        raise BuildError(error("cannot-write", message, hint)) from fault
