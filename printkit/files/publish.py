"""Whole or not at all: files are written beside their place, and then swapped in, by one writer at a time."""

import errno
import hashlib
import math
import os
import shutil
import time
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import locket

from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError, Finding, error
from printkit.interrupts import raise_if_interrupted, removed_if_forced, uninterrupted
from printkit.messages import Message, system_reason

_SCRATCH = ".printkit-"
_ABANDONED_AFTER = 3600
"""Seconds after which a scratch folder cannot belong to a build that is still running."""
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""Between tries to rename. On Windows, a virus scanner holds a fresh file open for a moment."""


def write_whole(path: Path, data: bytes) -> None:
    with explained(path), _scratch_beside(path) as scratch:
        (scratch / "new").write_bytes(data)
        raise_if_interrupted()
        patiently(lambda: (scratch / "new").replace(path))


@contextmanager
def staged(folder: Path, replaced: Collection[str]) -> Iterator[Path]:
    """An empty folder to write into. If all goes well, it takes the place of `folder`.

    Of what was there, only the files named in `replaced` go. All else is carried over.
    """
    with explained(folder), _scratch_beside(real(folder)) as scratch:
        new = scratch / "new"
        new.mkdir()
        yield new
        if folder.exists():
            _carry_over(folder, new, {folder / name for name in replaced})
        _swap(new, real(folder), scratch / "old")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for any other writer of this folder or file, and clears up after one that was killed."""
    with explained(path):
        # Many drives take two spellings for one name.
        name = hashlib.sha256(os.fsencode(real(path)).lower()).hexdigest()[:20]
    with holding(settings_folder() / "locks" / name):
        with explained(path):
            _recover(path)
        yield


@contextmanager
def holding(lock_file: Path, wait: bool = True) -> Iterator[bool]:
    """False if another holds it. The file stays, and the system frees the lock of a process that was killed."""
    with ExitStack() as held:
        free = True
        try:
            lock_file.parent.mkdir(parents=True, exist_ok=True)
            # With no timeout, it would wait in a call that Ctrl+C does not end on every system.
            held.enter_context(locket.lock_file(lock_file, timeout=math.inf if wait else 0))
        except locket.LockError:
            free = False
        except OSError:  # settings that cannot be written, or a drive without locks, must not stop the work
            pass
        yield free


def real(path: Path) -> Path:
    """With links followed. `Path.resolve` raises a RuntimeError for one that loops."""
    with suppress(FileNotFoundError, NotADirectoryError):
        path.stat()
    return Path(os.path.realpath(path))


def _recover(folder: Path) -> None:
    """Put back an output folder that was set aside by a build which was killed in the middle of its swap."""
    folder = real(folder)
    for scratch in _leftovers(folder):
        if (scratch / "old").is_dir() and not folder.exists():
            (scratch / "old").rename(folder)


def patiently(step: Callable[[], object]) -> None:
    """Try a step on a file again for a moment, while the system denies it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            step()
            return
        time.sleep(pause)
    step()


def in_the_way(path: Path) -> Finding:
    return error("in-the-way", Message("output.in-the-way", path=path), Message("output.in-the-way-hint"))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what keeps this path from being written into a finding."""
    try:
        yield
    except OSError as fault:
        message = Message("output.cannot-write", path=path, reason=system_reason(fault))
        raise BuildError(error("cannot-write", message, _remedy(fault))) from fault


def _remedy(fault: OSError) -> Message:
    # A file that a viewer holds open stops a renaming. A folder that is closed to us stops all that comes before it.
    if isinstance(fault, PermissionError) and fault.filename2:
        return Message("output.close-viewer")
    if isinstance(fault, PermissionError) or fault.errno == errno.EROFS:
        return Message("output.not-writable")
    if isinstance(fault, FileExistsError | NotADirectoryError | IsADirectoryError):
        return Message("output.move-it")
    return Message("output.make-room" if fault.errno in (errno.ENOSPC, errno.EDQUOT) else "output.choose-another")


def _leftovers(path: Path) -> list[Path]:
    siblings = path.parent.iterdir() if path.parent.is_dir() else ()
    return [sibling for sibling in siblings if sibling.name.startswith(_scratch_name(path, ""))]


def _scratch_name(path: Path, ending: str) -> str:
    """For something of ours beside a path. Long names that begin alike are told apart by their checksum."""
    name = path.name
    if len(name) > 50:
        name = f"{name[:42]}{zlib.crc32(os.fsencode(name)):08x}"
    return f".{name}{_SCRATCH}{ending}"


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    real(path.parent).mkdir(parents=True, exist_ok=True)
    _recover(path)
    for leftover in _leftovers(path):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(leftover)
    # Not mkdtemp: on Windows its private permissions would stay with the files that are moved out of it.
    scratch = path.parent / _scratch_name(path, os.urandom(4).hex())
    try:
        scratch.mkdir()
        with removed_if_forced(scratch):
            yield scratch
    finally:
        with uninterrupted():
            if os.path.lexists(path) or not os.path.lexists(scratch / "old"):
                shutil.rmtree(scratch, ignore_errors=True)


def _carry_over(old: Path, new: Path, replaced: Collection[Path]) -> None:
    for source in sorted(old.iterdir()):
        target = new / source.name
        is_folder = source.is_dir() and not source.is_symlink()
        if source in replaced and not is_folder:
            continue
        if target.exists() and not (is_folder and target.is_dir()):
            raise BuildError(in_the_way(source))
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
    with uninterrupted():
        raise_if_interrupted()
        if folder.exists():
            if not os.access(folder, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(folder))
            shutil.copymode(folder, new)
            patiently(lambda: folder.rename(aside))
        try:
            patiently(lambda: new.rename(folder))
        except BaseException:
            if aside.exists():
                patiently(lambda: aside.rename(folder))
            raise
