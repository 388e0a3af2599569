"""The pages of a PDF file, as a scanner or a scanning app writes them."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

import pypdfium2
from PIL import Image

from printkit.cores import PDFIUM
from printkit.geometry import PT, Size
from printkit.messages import Message
from printkit.pictures.faults import BadPicture, check_page, check_page_count, check_pixels

LONGEST_PAGE = 3000
"""In mm. Apps that make a page of a photo often give each pixel a point, so a page can be as large as a door."""
_DRAWN_SIDE = 6000
"""The pixels along a page that is drawn, and so has none of its own."""
_MOSTLY = 0.2
"""A picture that covers this much of its page is what the page shows."""


def pdf_page_count(path: Path) -> int:
    with _document(path) as document:
        return len(document)


def pdf_page_size(path: Path, page: int) -> Size:
    """In the pixels of the scan that the page holds."""
    with _document(path) as document:
        check_page(path, page, len(document))
        width, height = document.get_page_size(page - 1)
        if max(width, height) * PT > LONGEST_PAGE:
            size = Size(width * PT, height * PT)
            problem = Message("pictures.page-too-large", name=path.name, page=page, size=size, most=LONGEST_PAGE)
            raise BadPicture("too-large", problem, Message("pictures.smaller-page"))
        densities = []
        for scan in document[page - 1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            across, down = scan.get_px_size()
            check_pixels(path, across, down)
            left, bottom, right, top = scan.get_bounds()
            if (area := (right - left) * (top - bottom)) > _MOSTLY * width * height:
                densities.append(math.sqrt(across * down / area))
    density = max(densities, default=_DRAWN_SIDE / max(width, height))
    pixels = max(1, round(width * density)), max(1, round(height * density))
    check_pixels(path, *pixels)
    return Size(*pixels)


def pdf_page(path: Path, page: int, width: int, height: int) -> Image.Image:
    with _document(path) as document:
        return drawn_page(document[page - 1], width, height, pypdfium2.raw.FPDF_ANNOT | pypdfium2.raw.FPDF_PRINTING)


def drawn_page(page: pypdfium2.PdfPage, width: int, height: int, flags: int = 0) -> Image.Image:
    """In RGB at exactly that size, which pdfium by itself would round up. The caller holds `PDFIUM`."""
    with closing(page), closing(pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
        return cast(Image.Image, bitmap.to_pil())


@contextmanager
def _document(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM, path.open("rb") as file:
        try:
            document = pypdfium2.PdfDocument(file)
        except pypdfium2.PdfiumError as fault:
            if fault.err_code not in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise
            problem = Message("pictures.password", name=path.name)
            raise BadPicture("unreadable-picture", problem, Message("pictures.without-password")) from fault
        try:
            check_page_count(path, len(document))
            yield document
        finally:
            document.close()
