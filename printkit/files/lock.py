"""One writer at a time for an output folder. The system frees the lock of a process that was killed.

filelock would do this too, but leaves its file behind among the user's, and imports asyncio at each start.
"""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from printkit.files.publish import explained, real, recover, scratch_name
from printkit.interrupts import uninterrupted

_TAKEN = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other writer of this folder. Nothing of the lock stays, not even the folders made for it."""
    with ExitStack() as held:
        with explained(folder):
            path = real(folder).with_name(scratch_name(real(folder), "lock"))
            made = [parent for parent in path.parents if not parent.exists()]
            held.callback(_remove_if_empty, made)
            while not _try_to_hold(path, held):
                time.sleep(0.05)
            recover(folder)
        yield


@contextmanager
def held_if_free(path: Path) -> Iterator[bool]:
    """Holds this lock file without waiting, and says whether nobody else had it."""
    with ExitStack() as held:
        try:
            free = _try_to_hold(path, held)
        except OSError:  # where it cannot be written, nobody holds it
            free = True
        yield free


def _try_to_hold(path: Path, held: ExitStack) -> bool:
    with uninterrupted():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        except FileNotFoundError:  # a writer that failed has just taken the folder away
            return False
        # The holder before us removes the file, and a lock on a removed file keeps nobody out.
        with suppress(FileNotFoundError):
            if _lock(descriptor) and os.path.samestat(os.fstat(descriptor), path.stat()):
                held.callback(_release, descriptor, path)
                return True
        os.close(descriptor)
        return False


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as fault:
        return fault.errno not in _TAKEN  # a drive that knows no locks must still take a build
    return True


def _release(descriptor: int, path: Path) -> None:
    """Elsewhere the file must go while it is held. Windows removes no open file, and so none that another holds."""
    steps: list[Callable[[], None]] = [path.unlink, lambda: os.close(descriptor)]
    with uninterrupted():
        for step in reversed(steps) if sys.platform == "win32" else steps:
            with suppress(OSError):
                step()


def _remove_if_empty(folders: list[Path]) -> None:
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()
