"""What `new`, `add` and the studio ask for: the sheets in a file, each with the cells for its row."""

import json
import math
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from PIL import Image

from printkit.cores import cores, process_pool
from printkit.geometry import Rect
from printkit.model.picture import WHOLE_CORNERS, Corners, Doubt, Light, Look, PictureFile, turned
from printkit.pictures.cache import cached
from printkit.pictures.faults import reported
from printkit.pictures.pages import glance, page_count, page_header

_SIDE = 960
"""Pixels enough to place an edge, and to see a pencilled signature."""
_THUMBNAIL = 64
_MOST_LOOKS = 3
_WORTH_A_PROCESS, _MOST_PROCESSES = 5, 7
"""So many pages make up for its start. Each takes about 100 MiB."""

Searcher = Callable[[Image.Image, int | None], bytes]


class FoundSheet(NamedTuple):
    page: int | None  # None in a file of one page
    corners: Corners | None  # around the paint, with a calm margin. None for a picture that is best kept whole
    light: Light
    doubt: Doubt | None
    thumbnail: Image.Image  # of the painting, framed and lit
    others: tuple[Look, ...] = ()  # what else may be right, if there is a doubt


def paintings_in(path: Path, *, as_is: bool = False) -> tuple[FoundSheet, ...]:
    """Those of all pages. With `as_is`, each page is one, whole and unchanged. Raises a BuildError."""
    count = page_count(path)
    return tuple(sheet for page in range(1, count + 1) for sheet in _sheets(path, page, count, as_is))


def find_sheets(path: Path, page: int = 1, searcher: Searcher | None = None) -> tuple[FoundSheet, ...]:
    """At least one, in reading order. Raises a BuildError."""
    return _sheets(path, page, page_count(path), False, searcher)


@contextmanager
def on_all_cores(pages: int) -> Iterator[Searcher | None]:
    """For threads that find sheets in so many pages. Searches in one process would wait for the interpreter's lock."""

    def wherever_is_free(page: Image.Image, focal_length: int | None) -> bytes:
        page = page.copy()  # without its file and that file's notes, which may not survive pickling
        page.info, executor = {}, free.get()
        try:
            return executor.submit(_searched, page, focal_length).result()
        except BrokenExecutor:  # a process that was killed is no fault of the picture
            return _searched(page, focal_length)
        finally:
            free.put(executor)

    if not (count := min(pages // _WORTH_A_PROCESS, cores() - 1, _MOST_PROCESSES)):
        yield None
        return
    free: SimpleQueue[Executor] = SimpleQueue()
    load_libraries = partial(_searched, Image.new("RGB", (1, 1)), None)
    with ThreadPoolExecutor(1) as here, ExitStack() as pools:
        free.put(here)
        with suppress(OSError, NotImplementedError):  # not every system allows processes
            for others in [pools.enter_context(process_pool(count, load_libraries))] * count:
                free.put(others)
        here.submit(load_libraries)
        yield wherever_is_free


def looks_of(picture: PictureFile) -> list[Look]:
    """At most three to choose from. The first is the one that it has. Raises a BuildError."""
    has = picture.look
    middle = Rect.around(has.corners or WHOLE_CORNERS).centre
    sheets = find_sheets(picture.path, picture.page)
    sheet = min(sheets, key=lambda one: math.dist(Rect.around(one.corners or WHOLE_CORNERS).centre, middle))
    # The others lie as the user has turned this one.
    quarters = next((by for by in (1, 2, 3) if has.corners == turned(sheet.corners or WHOLE_CORNERS, by)), 0)
    found = (Look(sheet.corners, sheet.light), *sheet.others, Look(None, "as-is"))
    others = (
        Look(turned(corners or WHOLE_CORNERS, quarters) if quarters else corners, light) for corners, light in found
    )
    return list(dict.fromkeys([has, *others]))[:_MOST_LOOKS]


def _sheets(path: Path, page: int, count: int, as_is: bool, searcher: Searcher | None = None) -> tuple[FoundSheet, ...]:
    number = page if count > 1 else None
    with reported(path):
        header = page_header(path, page)
        if header.vector:
            # It is not drawn, since its text may need the design's font.
            return (FoundSheet(number, None, "as-is", None, Image.new("RGB", (1, 1), "white")),)
        if as_is or header.caption:
            return (FoundSheet(number, None, "as-is", None, _thumbnail(glance(path, page, _THUMBNAIL))),)
        search, lens = searcher or _searched, header.focal_length
        found = json.loads(cached(path, ("sheets", page), lambda: search(glance(path, page, _SIDE), lens)))
    sheets = []
    for looks, doubt, size, pixels in found:
        look, *others = (Look(corners and tuple(map(tuple, corners)), light) for corners, light in looks)
        sheets.append(
            FoundSheet(number, *look, doubt, Image.frombytes("RGB", size, bytes.fromhex(pixels)), tuple(others))
        )
    return tuple(sheets)


def _searched(page: Image.Image, focal_length: int | None) -> bytes:
    from printkit.pictures.finding.search import search

    found = []
    for painting in search(page, focal_length):
        small = _thumbnail(painting.image)
        found.append(((painting.look, *painting.others), painting.doubt, small.size, small.tobytes().hex()))
    return json.dumps(found).encode()


def _thumbnail(image: Image.Image) -> Image.Image:
    small = image.copy()
    small.thumbnail((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
    return small
