"""What the key `trim` keeps of a scan."""

import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image

from printkit.cores import cores
from printkit.files.digest import file_digest
from printkit.geometry import Rect
from printkit.pictures.cache import cached
from printkit.pictures.edges import SIDE, dark_near_a_side, inside_black_edge
from printkit.pictures.pages import glance
from printkit.pictures.straighten import SLACK

WHOLE = Rect(0, 0, 1, 1)
_CARD_SIDE = 800
"""About what a card prints. The edge could be found with less, but so one decode mostly serves for both."""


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
        return json.dumps(_paper_in(glance(path, page, _CARD_SIDE, keep=True)) or WHOLE).encode()

    return Rect(*json.loads(cached(path, ("trim", page), found)))


def _paper_in(scan: Image.Image) -> Rect | None:
    if not dark_near_a_side(scan):
        return None
    if max(scan.size) > SIDE * SLACK:
        scan.thumbnail((SIDE, SIDE))
    return inside_black_edge(scan)
