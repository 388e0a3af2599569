"""What a PDF's page holds that tells of cards: lines, boxes, words, and its look. All is in mm from its top left."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from ctypes import c_float
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printkit.finished.model import Brought
from printkit.finished.sizes import is_possible
from printkit.geometry import IDENTITY, PT, Matrix, Point, Rect, Size, scale, shift, turn
from printkit.pictures.pages import as_jpeg
from printkit.pictures.pdf import check_page_size, clips_of, drawn_page, size_in_mm

_LOOK = 3
"""Pixels a mm, which tell one card from another."""
_MOST_PIXELS = 30e6
THIN = 1.1
"""A filled shape that is no wider is a line."""
SHORTEST = 0.7
_STRAIGHT = 0.05
_DEEPEST = 12
_SMALL = 15
_A_CROSS = 10
"""No mark has more points."""


class Line(NamedTuple):
    at: float
    start: float
    end: float


class Word(NamedTuple):
    """Or whatever run of letters the page sets at once."""

    rect: Rect
    turn: int
    """Degrees clockwise."""


@dataclass(eq=False)
class ReadPage:
    source: Brought
    number: int
    size: Size
    trim: Rect | None = None
    upright: list[Line] = field(default_factory=list)
    """Those that stand free, and are no side of a box."""
    level: list[Line] = field(default_factory=list)
    boxes: list[Rect] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    is_scan: bool = False
    is_ours: bool = False
    skew: float = 0
    jpeg: bytes = b""

    def look(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg))

    def keep_look(self, image: Image.Image) -> None:
        self.jpeg = as_jpeg(image.resize(pixels_of(self.size, _LOOK), Image.Resampling.BOX), 92, "4:4:4")


def pixels_of(size: Size, density: float) -> tuple[int, int]:
    density = min(density, math.sqrt(_MOST_PIXELS / math.prod(size)))
    return max(2, round(size.width * density)), max(2, round(size.height * density))


def rendered(document: pypdfium2.PdfDocument, number: int, density: float, skew: float = 0) -> Image.Image:
    size = size_in_mm(document, number)
    image = drawn_page(document[number - 1], *pixels_of(size, density), raw.FPDF_ANNOT | raw.FPDF_PRINTING)
    return image.rotate(-skew, Image.Resampling.BICUBIC, fillcolor="white") if skew else image


def read_page(document: pypdfium2.PdfDocument, source: Brought, number: int) -> ReadPage:
    size = size_in_mm(document, number)
    check_page_size(source.path, number, size)
    page = ReadPage(source, number, size, is_ours=document.get_metadata_value("Creator") == "printkit")
    with closing(document[number - 1]) as content:
        to_mm = to_mm_of(content)
        if trim := content.get_trimbox(fallback_ok=False):
            page.trim = to_mm.bounds(Rect.around([trim[:2], trim[2:]])).intersection(size.rect)
        _read(page, content, None, to_mm, size.rect)
    page.keep_look(rendered(document, number, _LOOK))
    return page


def to_mm_of(content: pypdfium2.PdfPage) -> Matrix:
    (left, bottom, right, top), (width, height) = content.get_bbox(), content.get_size()
    upright = shift(width * PT / 2, height * PT / 2) @ turn(content.get_rotation()) @ scale(PT, -PT)
    return upright @ shift(-(left + right) / 2, -(bottom + top) / 2)


def bounds_of(thing: pypdfium2.PdfObject, to_mm: Matrix) -> Rect:
    left, bottom, right, top = thing.get_bounds()
    return to_mm.bounds(Rect.around([(left, bottom), (right, top)]))


def _read(
    page: ReadPage, content: pypdfium2.PdfPage, form: pypdfium2.PdfObject | None, to_mm: Matrix, window: Rect
) -> None:
    """pdfium tells each thing's place in the coordinates of the form that holds it."""
    for thing in content.get_objects(max_depth=1, form=form):
        bounds = bounds_of(thing, to_mm)
        if bounds.overlap(window) < 0 or max(bounds.size) < SHORTEST:
            continue
        # A gradient has no matrix. It fills its clip.
        own = IDENTITY if thing.type == raw.FPDF_PAGEOBJ_SHADING else Matrix(*thing.get_matrix().get())
        matrix, seen = to_mm @ own, window
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            angle = math.degrees(math.atan2(matrix.b, matrix.a))
            page.words.append(Word(bounds.intersection(window), round(angle / 90) % 4 * 90))
            continue
        if max(bounds.size) > _SMALL:
            for outline in clips_of(thing):
                seen = seen.intersection(Rect.around(to_mm.apply(*point) for point in outline))
            _add_box(page, seen)
        if thing.type == raw.FPDF_PAGEOBJ_PATH:
            if max(bounds.size) < _SMALL and raw.FPDFPath_CountSegments(thing) > _A_CROSS:
                continue  # a letter or a bit of a drawing
            for points, is_curved in _subpaths(thing, matrix):
                _add_shape(page, points, is_curved, seen)
        elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
            _add_shape(page, [*bounds.corners, bounds.corners[0]], False, seen)
            page.is_scan |= math.prod(bounds.size) > math.prod(page.size) / 2
        elif thing.type == raw.FPDF_PAGEOBJ_FORM and thing.level < _DEEPEST:
            _read(page, content, thing, matrix, seen)


def _subpaths(path: pypdfium2.PdfObject, matrix: Matrix) -> Iterator[tuple[list[Point], bool]]:
    x, y, points, is_curved = c_float(), c_float(), list[Point](), False
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if (verb := raw.FPDFPathSegment_GetType(segment)) == raw.FPDF_SEGMENT_MOVETO and points:
            yield points, is_curved
            points, is_curved = [], False
        points.append(matrix.apply(x.value, y.value))
        is_curved |= verb == raw.FPDF_SEGMENT_BEZIERTO
    if points:
        yield points, is_curved


def _add_shape(page: ReadPage, points: Sequence[Point], is_curved: bool, window: Rect) -> None:
    """A box may have rounded corners. A mark may be an angle."""
    around = Rect.around(points)
    if min(around.size) <= THIN and not is_curved:
        _add_line(page, around.intersection(window))
    elif len(points) > 3 and _is_box(points, around):
        _add_box(page, around.intersection(window))
    elif len(points) < 5 and not is_curved:
        for side in map(Rect.around, pairwise(points)):
            if min(side.size) < _STRAIGHT:
                _add_line(page, side.intersection(window))


def _is_box(points: Sequence[Point], around: Rect) -> bool:
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*points, points[0]])) / 2
    return abs(area) > 0.95 * math.prod(around.size)


def _add_line(page: ReadPage, line: Rect) -> None:
    if min(line.size) >= 0 and max(line.size) >= max(SHORTEST, 2 * min(line.size)):
        x, y = line.centre
        if line.width < line.height:
            page.upright.append(Line(x, line.y, line.bottom))
        else:
            page.level.append(Line(y, line.x, line.right))


def _add_box(page: ReadPage, box: Rect) -> None:
    if is_possible(box.size) and box not in page.boxes[-4:]:
        page.boxes.append(box)
