"""Makes the handle to a picture from its file's header and the cells of its row."""

import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from printkit.cores import cores
from printkit.files.digest import file_digest
from printkit.findings import Place
from printkit.geometry import Rect, Size
from printkit.messages import Message
from printkit.model.picture import MOST_OUTSIDE, Corners, Light, PictureFile
from printkit.pictures.cache import cached
from printkit.pictures.edges import SIDE, inside_black_edge
from printkit.pictures.faults import BadPicture, reported
from printkit.pictures.pages import glance, kind_of_file, page_header
from printkit.pictures.perspective import area, in_pixels, true_size, turns

_LEAST_SHARE = 0.0004
"""Of the picture. Corners written as fractions of 1 enclose less."""
_MOST_OBLONG = 20


def picture_file(
    path: Path,
    name: str,
    place: Place,
    *,
    trim: bool | None = None,
    whiten: bool = False,
    corners: Corners | None = None,
    light: Light | None = None,
    page: int = 1,
    font: Path | None = None,
    artwork: bool = False,
) -> PictureFile:
    """Raises a BuildError. `trim` finds corners for a scan that has none, and `whiten` is the light of one without."""
    with reported(path, name, place):
        if artwork and kind_of_file(path) == "pdf":
            from printkit.pictures.pdf import pdf_drawn_size

            size = pdf_drawn_size(path, page)
            return PictureFile(path, name, size, True, place=place, page=page, lossless=True, is_pdf_page=True)
        size, vector, caption, focal_length, has_alpha = page_header(path, page)
        # The picture of a table's row is a painting, which lies on white, unless a layout takes it for `artwork`.
        transparent = vector or (has_alpha and (artwork or not place.row))
        if trim and not corners and not vector:
            corners = _inside_edge(path, file_digest(path), page)
        if corners:
            size = _straightened_size(name, corners, size, focal_length)
    if not vector:
        size = Size(max(1, round(size.width)), max(1, round(size.height)))
        light = light or ("white" if whiten else None)
    picture = PictureFile(path, name, size, vector, caption, place, corners, light, page, trim is not None, transparent)
    return replace(picture, lossless=True, font=font) if vector else picture


def look_for_edges(paths: Iterable[Path]) -> None:
    """On all cores, so that `trim` finds them ready. A file's faults are left for whoever asks for it."""
    pool = ThreadPoolExecutor(cores())
    try:
        wait([pool.submit(lambda path: _inside_edge(path, file_digest(path), 1), path) for path in paths])
    finally:
        pool.shutdown(cancel_futures=True)


@lru_cache(maxsize=4096)
def _inside_edge(path: Path, _content: str, page: int) -> Corners | None:
    found = cached(path, ("edge", page), lambda: json.dumps(inside_black_edge(glance(path, page, SIDE))).encode())
    if (paper := json.loads(found)) is None:
        return None
    first, second, third, fourth = ((round(100 * x, 2), round(100 * y, 2)) for x, y in Rect(*paper).corners)
    return first, second, third, fourth


def _straightened_size(name: str, corners: Corners, page: Size, focal_length: int | None) -> Size:
    def fault(problem: Message) -> BadPicture:
        return BadPicture("bad-corners", problem, Message("pictures.corners.how"), "corners")

    for number in (number for corner in corners for number in corner):
        if not -MOST_OUTSIDE <= number <= 100 + MOST_OUTSIDE:
            raise fault(Message("pictures.corners.outside", name=name, number=float(number)))
    bends = turns(corners)
    if all(bend < 0 for bend in bends):
        raise fault(Message("pictures.corners.anticlockwise", name=name))
    if any(bend < 0 for bend in bends):
        raise fault(Message("pictures.corners.crossed", name=name))
    shown = [(min(100, max(0, x)), min(100, max(0, y))) for x, y in corners]
    if all(bends) and area(shown) >= _LEAST_SHARE * 100**2:
        size = true_size(in_pixels(corners, page), page, focal_length)
        if max(size) <= _MOST_OBLONG * min(size) or max(page) > _MOST_OBLONG * min(page):
            return size
    raise fault(Message("pictures.corners.thin", name=name))
