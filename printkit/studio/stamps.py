"""Tells whether a design's files have changed.

It asks by name each time. A watch by the system would stay with a folder that was renamed, and hears nothing from a
network drive.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printkit.reading.locate import is_design

_MOST_FILES = 5000
_NOT_THE_DESIGNS = (".", "~$")
"""How the names of hidden files begin, and of the locks that office programs leave beside an open table."""


def file_stamp(path: Path) -> str:
    try:
        return _stamp(path.stat())
    except OSError:
        return ""


def folder_stamp(folder: Path, output: Path) -> str:
    """Of all files below a folder, but for the output and other designs."""
    return short_digest(sorted(islice(_stamps(folder, output), _MOST_FILES)))


def short_digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:20]


def _stamps(folder: Path, output: Path) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.startswith(_NOT_THE_DESIGNS):
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    yield f"{entry.path} {_stamp(entry.stat())}"
                elif (inner := Path(entry.path)) != output and not is_design(inner):
                    yield from _stamps(inner, output)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
