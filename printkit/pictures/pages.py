"""A page of any picture file, whether it holds pixels, a PDF or SVG artwork. Most files have just one."""

import io
import math
import os
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from printkit.geometry import Size
from printkit.model.picture import PAINTED, Corners, PictureFile
from printkit.pictures.budget import DECODES
from printkit.pictures.cache import cached
from printkit.pictures.decode import decode, decode_painting, on_white, pixels_held
from printkit.pictures.faults import check_page, reported
from printkit.pictures.opening import is_tiff, opened
from printkit.pictures.straighten import straightened

_MOST_DRAWN = 70_000_000
"""The pixels of A3 at 600 ppi. A board gets no more, since resvg ends the process when memory runs out."""


class PageHeader(NamedTuple):
    """What is known of a page before it is decoded."""

    size: Size
    """Upright, in square pixels."""
    vector: bool = False
    caption: str | None = None
    focal_length: int | None = None
    has_alpha: bool = False


def page_count(path: Path) -> int:
    """Raises a BuildError for a file that is no picture, or is past a limit."""
    with reported(path):
        match kind_of_file(path):
            case "pdf":
                from printkit.pictures.pdf import pdf_page_count

                return pdf_page_count(path)
            case "tiff":
                from printkit.pictures.tiff import tiff_directories

                with path.open("rb") as file:
                    return len(tiff_directories(path, file))
        page_header(path)
        return 1


def page_preview(path: Path, page: int = 1, side: int = 1200) -> bytes:
    """The whole page as an upright JPEG of at most `side` pixels. Raises a BuildError."""

    def made() -> bytes:
        image = glance(path, page, side)
        image.thumbnail((side, side), Image.Resampling.BICUBIC)
        return as_jpeg(image, 88, "4:2:0")

    with reported(path):
        return cached(path, ("preview", page, side), made)


def page_header(path: Path, page: int = 1) -> PageHeader:
    match kind_of_file(path):
        case "svg":
            from printkit.pictures.svg.artwork import artwork_size

            check_page(path, page, 1)
            return PageHeader(artwork_size(path), vector=True)
        case "pdf":
            from printkit.pictures.pdf import pdf_page_size

            return PageHeader(pdf_page_size(path, page))
    with opened(path, page) as picture:
        image = picture.image
        return PageHeader(picture.upright, False, _caption(image), picture.focal_length, image.has_transparency_data)


def load_page(path: Path, page: int, scale: float, font: Path | None = None) -> Image.Image:
    """Upright, as RGB or RGBA, and at least `scale` times its size. Only artwork is enlarged, and has a `font`."""
    if (kind := kind_of_file(path)) in ("svg", "pdf"):
        size = page_header(path, page).size
        scale = min(scale, math.sqrt(_MOST_DRAWN / (size.width * size.height)) if kind == "svg" else 1)
        width, height = (math.ceil(side * scale) for side in size)
        with DECODES.holding(width * height):
            if kind == "svg":
                from printkit.pictures.svg.artwork import rasterised

                return rasterised(path, width, height, font)
            from printkit.pictures.pdf import pdf_page

            return pdf_page(path, page, width, height)
    with opened(path, page) as picture, DECODES.holding(pixels_held(picture, scale)):
        image = decode(picture, scale)
        if image is not picture.image:
            picture.image.close()
    return image


def load_painting(picture: PictureFile, scale: float, corners: Corners, size: tuple[int, int]) -> Image.Image:
    """What lies within the corners, straightened to that size from the page at about `scale`."""
    path, page = picture.path, picture.page
    if kind_of_file(path) in ("svg", "pdf"):
        return straightened(load_page(path, page, scale, picture.font), corners, size)
    with opened(path, page) as file, DECODES.holding(pixels_held(file, scale)), closing(file.image):
        return decode_painting(file, scale, corners, size)


def glance(path: Path, page: int, side: int) -> Image.Image:
    """The page on white, with about that many pixels along its longer side."""
    return on_white(load_page(path, page, side / max(page_header(path, page).size)))


def as_jpeg(image: Image.Image, quality: int, subsampling: str) -> bytes:
    # Pillow would carry a comment over from the file.
    image.info = {}
    # Pillow lets other threads run only while it writes to a real file. One on a disk could be cut short unnoticed.
    with io.FileIO(os.memfd_create("jpeg"), "w+") if hasattr(os, "memfd_create") else io.BytesIO() as file:
        file.name = "picture.jpg"  # told the format instead, Pillow would first import the plugins of four others
        image.save(file, quality=quality, subsampling=subsampling)
        file.seek(0)
        return file.read()


def kind_of_file(path: Path) -> Literal["svg", "pdf", "tiff", "other"]:
    with path.open("rb") as file:
        return kind_of(file.read(256))


def kind_of(head: bytes) -> Literal["svg", "pdf", "tiff", "other"]:
    if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return "svg"
    return "tiff" if is_tiff(head) else "pdf" if head.startswith(b"%PDF") or b"\n%PDF-" in head else "other"


def _caption(image: Image.Image) -> str | None:
    comment = image.info.get("comment", "")
    text = comment.decode("latin-1") if isinstance(comment, bytes) else str(comment)
    return text.removeprefix(PAINTED)[:80] if text.startswith(PAINTED) else None
