"""The digest of a file's content, worked out once for as long as the file stays the same."""

from functools import lru_cache
from pathlib import Path

from xxhash import xxh3_128

_BLOCK = 2**18


def digest(data: bytes) -> str:
    return xxh3_128(data).hexdigest()


def file_digest(path: Path) -> str:
    status = path.stat()
    return _digest(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)
def _digest(path: Path, stamp: tuple[int, ...]) -> str:
    """It tells files apart and guards no secret. SHA-256 would take a twentieth of a build."""
    so_far = xxh3_128()
    with path.open("rb", buffering=0) as file:
        while block := file.read(_BLOCK):
            so_far.update(block)
    return so_far.hexdigest()
