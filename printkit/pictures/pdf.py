"""The pages of a PDF file, as a scanner or a scanning app writes them."""

import math
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import c_float
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, cast

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printkit.cores import PDFIUM
from printkit.files.digest import file_digest
from printkit.geometry import MM_PER_INCH, PT, Point, Rect, Size
from printkit.messages import Message
from printkit.pictures.faults import MOST_PIXELS, BadPicture, check_page, check_page_count, check_pixels
from printkit.settings import PRINT_PPI

LONGEST_PAGE = 3000
"""In mm. Apps that make a page of a photo often give each pixel a point, so a page can be as large as a door."""
_DRAWN_SIDE = 6000
"""The pixels along a page that is drawn, and so has none of its own."""
_MOSTLY = 0.2
"""Pictures that cover this much of their page are what the page shows, whatever else is on it."""
_DRAWN = (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_SHADING)


class _Placed(NamedTuple):
    density: float
    area: float


def pdf_page_count(path: Path) -> int:
    with opened_pdf(path) as document:
        return len(document)


def pdf_page_size(path: Path, page: int) -> Size:
    """In the pixels of the scan that the page holds."""
    with opened_pdf(path) as document:
        check_page(path, page, len(document))
        width, height = document.get_page_size(page - 1)
        check_page_size(path, page, Size(width * PT, height * PT))
        with closing(document[page - 1]) as content:
            density = _scanned_density(path, content) or _DRAWN_SIDE / max(width, height)
    # A small, fine picture would make its margins endless.
    density = min(density, math.sqrt(MOST_PIXELS / (width * height)))
    return Size(max(1, round(width * density)), max(1, round(height * density)))


def pdf_drawn_size(path: Path, page: int) -> Size:
    """In pixels at 600 ppi, whatever the page holds."""
    sizes = _page_sizes(path, file_digest(path))
    check_page(path, page, len(sizes))
    check_page_size(path, page, size := sizes[page - 1])
    return Size(*(side / MM_PER_INCH * 2 * PRINT_PPI for side in size))


@lru_cache(maxsize=16)
def _page_sizes(path: Path, _content: str) -> list[Size]:
    with opened_pdf(path) as document:
        return [size_in_mm(document, number) for number in range(1, len(document) + 1)]


def size_in_mm(document: pypdfium2.PdfDocument, number: int) -> Size:
    return Size(*(side * PT for side in document.get_page_size(number - 1)))


def check_page_size(path: Path, page: int, size: Size) -> None:
    if max(size) > LONGEST_PAGE:
        problem = Message("pictures.page-too-large", name=path.name, page=page, size=size, most=LONGEST_PAGE)
        raise BadPicture("too-large", problem, Message("pictures.smaller-page"))


def _scanned_density(path: Path, page: pypdfium2.PdfPage) -> float | None:
    """In pixels a point: that of the finest pictures, except for a logo or a stamp. None for a page that is drawn."""
    paper = _box(page.get_bbox())
    pictures = sorted(_pictures(path, page, None, pypdfium2.PdfMatrix(), paper), reverse=True)
    covered = list(accumulate(picture.area for picture in pictures))
    if not pictures or (covered[-1] < _MOSTLY * _area(paper) and any(page.get_objects(_DRAWN))):
        return None
    return pictures[bisect(covered, _MOSTLY * covered[-1])].density


def _pictures(
    path: Path, page: pypdfium2.PdfPage, form: pypdfium2.PdfObject | None, to_page: pypdfium2.PdfMatrix, window: Rect
) -> Iterator[_Placed]:
    """Those that show within `window`. pdfium tells each thing's place in the coordinates of the form that holds it."""
    for thing in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM], 1, form):
        matrix, shown = thing.get_matrix().multiply(to_page), window
        for outline in (_box(thing.get_bounds()).corners, *clips_of(thing)):
            shown = shown.intersection(Rect.around(to_page.on_point(*point) for point in outline))
        if thing.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _pictures(path, page, thing, matrix, shown)
            continue
        across, down = thing.get_px_size()
        check_pixels(path, across, down)
        if area := min(_area(shown), abs(matrix.a * matrix.d - matrix.b * matrix.c)):
            # As in other files, a scan of 600 × 300 dpi counts as one of 300 dpi.
            yield _Placed(min(across / math.hypot(matrix.a, matrix.b), down / math.hypot(matrix.c, matrix.d)), area)


def clips_of(thing: pypdfium2.PdfObject) -> Iterator[list[Point]]:
    clip, x, y = raw.FPDFPageObj_GetClipPath(thing), c_float(), c_float()
    for outline in range(raw.FPDFClipPath_CountPaths(clip)):
        points = []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, outline)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, outline, index), x, y)
            points.append((x.value, y.value))
        yield points or [(0, 0)]


def _box(bounds: tuple[float, float, float, float]) -> Rect:
    return Rect.around((bounds[:2], bounds[2:]))


def _area(box: Rect) -> float:
    return max(0, box.width) * max(0, box.height)


def pdf_page(path: Path, page: int, width: int, height: int) -> Image.Image:
    with opened_pdf(path) as document:
        return drawn_page(document[page - 1], width, height, raw.FPDF_ANNOT | raw.FPDF_PRINTING)


def drawn_page(page: pypdfium2.PdfPage, width: int, height: int, flags: int = 0) -> Image.Image:
    """In RGB at exactly that size, which pdfium by itself would round up. The caller holds `PDFIUM`."""
    with closing(page), closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
        return cast(Image.Image, bitmap.to_pil())


@contextmanager
def opened_pdf(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM, path.open("rb") as file:
        try:
            document = pypdfium2.PdfDocument(file)
        except pypdfium2.PdfiumError as fault:
            if fault.err_code not in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise
            problem = Message("pictures.password", name=path.name)
            raise BadPicture("unreadable-picture", problem, Message("pictures.without-password")) from fault
        try:
            check_page_count(path, len(document))
            yield document
        finally:
            document.close()
