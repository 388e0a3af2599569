"""Keeps what was made from picture files on disk, by their content, the settings and the version of the code.

An entry is written whole under another name and then renamed, and it carries a checksum. So builds may run at once,
and whatever is wrong with an entry or the folder only means that the picture is made again.
"""

import hashlib
import os
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from printkit import __version__
from printkit.files.digest import file_digest

MOST_BYTES = 512 * 2**20
_SHELVES = 64
"""Subfolders, each with its share of the bytes, so that making room never has to list the whole cache."""
_LIBRARIES = ("PIL", "cv2", "numpy", "pi_heif", "pypdfium2", "resvg_py", "simplejpeg")
_VERSIONING = threading.Lock()


def cached(path: Path, settings: object, make: Callable[[], bytes]) -> bytes:
    """What `make` makes of the file. The `repr` of `settings` must hold all else that the result depends on."""
    folder = _folder(os.environ.get("PRINTKIT_CACHE"))
    if folder is None:
        return make()
    content = file_digest(path)
    with _VERSIONING:  # or each thread would work it out
        version = _version()
    key = hashlib.sha256(version + f"{content} {settings!r}".encode()).digest()
    entry = folder / f"{key[0] % _SHELVES:02}" / f"{key[:20].hex()}.picture"
    with suppress(OSError):
        stored = entry.read_bytes()
        if stored[:4] == _checksum(key, data := stored[4:]):
            with suppress(OSError):
                os.utime(entry)
            return data
    data = make()
    with suppress(OSError):
        # A file that was saved again meanwhile may have been read in either state.
        if file_digest(path) == content:
            _store(entry, _checksum(key, data) + data)
    return data


@cache
def _folder(setting: str | None) -> Path | None:
    if setting:
        return None if setting == "off" else Path(setting, "pictures")
    from platformdirs import user_cache_path

    return user_cache_path("printkit", appauthor=False) / "pictures"


@cache
def _version() -> bytes:
    """Changes with this package's code, and with each new installation of a library that touches the pixels."""
    version = hashlib.sha256(__version__.encode())
    # The app has no source files, and its folder is new with each installation.
    version.update(str(Path(sys.prefix).stat().st_ctime_ns).encode())
    for module in sorted(Path(__file__).parent.rglob("*.py")):
        version.update(module.read_bytes())
    for library in _LIBRARIES:
        with suppress(OSError, ValueError):
            if (spec := find_spec(library)) and spec.origin:
                status = Path(spec.origin).stat()
                version.update(f"{library} {status.st_size} {status.st_ctime_ns}".encode())
    return version.digest()


def _checksum(key: bytes, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key)).to_bytes(4)


def _store(entry: Path, data: bytes) -> None:
    room = MOST_BYTES // _SHELVES - len(data)
    if room < 0:
        return
    # Only for its owner, since it holds small copies of private pictures.
    entry.parent.parent.mkdir(0o700, parents=True, exist_ok=True)
    entry.parent.mkdir(exist_ok=True)
    _shrink(entry.parent, room)
    draft = entry.with_stem(f"draft-{os.getpid()}-{threading.get_ident()}")
    try:
        draft.write_bytes(data)
        draft.replace(entry)
    finally:
        draft.unlink(missing_ok=True)


def _shrink(shelf: Path, room: int) -> None:
    """Removes the entries that were used longest ago, and with them any draft that a killed build left."""
    entries = []
    for file in os.scandir(shelf):
        with suppress(OSError):
            if file.name.endswith(".picture"):
                entries.append((file.stat().st_mtime_ns, file.stat().st_size, file.name))
    for _, size, name in sorted(entries, reverse=True):
        room -= size
        if room < 0:
            (shelf / name).unlink(missing_ok=True)
