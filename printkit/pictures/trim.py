"""What the key `trim` keeps of a scan."""

import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from printkit.cores import cores
from printkit.files.digest import file_digest
from printkit.geometry import Rect
from printkit.pictures.cache import cached
from printkit.pictures.edges import SIDE, inside_black_edge
from printkit.pictures.pages import glance

WHOLE = Rect(0, 0, 1, 1)


def inside_edge(path: Path, page: int) -> Rect:
    """As fractions of the upright page."""
    return _inside_edge(path, file_digest(path), page)


def look_ahead(paths: Iterable[Path]) -> None:
    """Have `inside_edge` ready for each first page. A file's faults are left for whoever asks for it."""

    def look(path: Path) -> None:
        with suppress(Exception):
            inside_edge(path, 1)

    pool = ThreadPoolExecutor(cores())
    try:
        list(pool.map(look, paths))
    finally:
        pool.shutdown(cancel_futures=True)


@lru_cache(maxsize=4096)
def _inside_edge(path: Path, _content: str, page: int) -> Rect:
    def found() -> bytes:
        return json.dumps(inside_black_edge(glance(path, page, SIDE)) or WHOLE).encode()

    return Rect(*json.loads(cached(path, ("trim", page), found)))
