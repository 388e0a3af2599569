"""The pages of a PDF as pixels, through pdfium."""

import io
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from printkit.cores import PDFIUM, cores
from printkit.findings import UsageError, error
from printkit.geometry import MM_PER_INCH, Size
from printkit.messages import Message
from printkit.pictures.pdf import drawn_page

Pixels = tuple[int, int]

_RELATIVE_COLORIMETRIC = b"\1"
_LARGEST = 300_000_000
_IN_FLIGHT = 100_000_000
"""How many pixels may wait to be compressed."""


def pixels_for(size: Size, dpi: float) -> Pixels:
    width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in size)
    if width * height > _LARGEST:
        most = int(dpi * (_LARGEST / (width * height)) ** 0.5)
        message = Message("render.too-many-pixels.message", size=Size(*size), dpi=dpi, megapixels=_LARGEST // 10**6)
        raise UsageError(error("too-many-pixels", message, Message("render.too-many-pixels.hint", most=most)))
    return width, height


def rasterise(pdf: bytes, sizes: Sequence[Pixels]) -> Iterator[Image.Image]:
    """Each page in RGB at exactly its size."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, (width, height) in enumerate(sizes):
            with PDFIUM:
                image = drawn_page(document[index], width, height)
            yield image
    finally:
        with PDFIUM:
            document.close()


def _png_bytes(image: Image.Image, dpi: float) -> bytes:
    target, tags = io.BytesIO(), PngInfo()
    tags.add(b"sRGB", _RELATIVE_COLORIMETRIC)
    # The default takes three times as long to save a tenth.
    image.save(target, "PNG", compress_level=1, compress_type=zlib.Z_RLE, dpi=(dpi, dpi), pnginfo=tags)
    return target.getvalue()


def png_pages(pdf: bytes, sizes: Iterable[Size], dpi: float, stencils: bytes | None = None) -> Iterator[bytes]:
    """A file for each page, in order. They are compressed on all cores while the next pages are drawn.

    `stencils` is a PDF with as many pages. Where they are black, the files are transparent.
    """
    pixels = [pixels_for(size, dpi) for size in sizes]
    images = rasterise(pdf, pixels)
    if stencils:
        masks = (stencil.getchannel(0) for stencil in rasterise(stencils, pixels))
        images = (Image.merge("RGBA", (*image.split(), mask)) for image, mask in zip(images, masks, strict=True))
    workers = cores()
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for image in images:
            waiting.append(pool.submit(_png_bytes, image, dpi))
            while len(waiting) > min(workers, _IN_FLIGHT // (image.width * image.height)):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
