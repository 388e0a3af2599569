"""One picture file into the JPEG that is printed."""

import io
import math
from typing import NamedTuple

from PIL import Image, JpegImagePlugin

from printkit.geometry import Rect
from printkit.model.picture import PictureFile
from printkit.pictures.budget import PixelBudget
from printkit.pictures.decode import decode, pixels_held
from printkit.pictures.edges import has_black_edge
from printkit.pictures.opening import WHOLE, blaming_the_file, opened

_CARD_BYTES = 110_000
_CARD_PIXELS = 579 * 745
"""A picture of 49 × 63 mm at 300 ppi. A larger one may take more bytes in proportion."""


class PreparedPicture(NamedTuple):
    jpeg: bytes
    black_edge: bool
    misdrawn: tuple[str, ...] = ()
    """What SVG artwork uses that did not come out right."""


def prepare_picture(picture: PictureFile, scale: float, budget: PixelBudget) -> PreparedPicture:
    """At `scale` times the picture's pixels, or a little more. Raises BadPicture."""
    needed = math.ceil(picture.pixels.width * scale), math.ceil(picture.pixels.height * scale)
    with blaming_the_file():
        if picture.vector:
            from printkit.pictures.artwork import misdrawn, rasterised

            return PreparedPicture(
                _encoded(rasterised(picture.path, *needed), 94, "4:4:4"), False, misdrawn(picture.path)
            )
        image = _decoded(picture, scale, budget)
    if picture.whiten:
        from printkit.pictures.whiten import whitened

        image = whitened(image)
    return PreparedPicture(_small_enough(image, needed), picture.crop is None and has_black_edge(image))


def _decoded(picture: PictureFile, scale: float, budget: PixelBudget) -> Image.Image:
    crop = picture.crop or WHOLE
    if crop != WHOLE:
        # The crop is rounded to whole pixels, and must not come out short.
        scale += 2 / min(picture.pixels)
    with opened(picture.path) as file, budget.holding(pixels_held(file, scale)):
        image = decode(file, scale)
        if image is not file.image:
            file.image.close()
    return image if crop == WHOLE else _cropped(image, crop)


def _cropped(image: Image.Image, crop: Rect) -> Image.Image:
    left, top = round(crop.x * image.width), round(crop.y * image.height)
    width, height = max(1, round(crop.width * image.width)), max(1, round(crop.height * image.height))
    return image.crop((left, top, min(image.width, left + width), min(image.height, top + height)))


def _small_enough(image: Image.Image, needed: tuple[int, int]) -> bytes:
    """The finer the pixels are on paper, the less one of them shows."""
    finer = image.width > 1.15 * needed[0]
    jpeg = _encoded(image, 85, "4:2:0") if finer else _encoded(image, 92, "4:4:4")
    allowed = _CARD_BYTES * max(1, needed[0] * needed[1] / _CARD_PIXELS)
    if len(jpeg) > allowed and finer:
        image = image.resize(needed, Image.Resampling.BICUBIC)
    # It is grain that makes a file this large, and grain hides what a lower quality loses.
    for quality in (88, 82):
        if len(jpeg) > allowed:
            jpeg = _encoded(image, quality, "4:2:0")
    return jpeg


def _encoded(image: Image.Image, quality: int, subsampling: str) -> bytes:
    # Pillow would carry a comment over from the file.
    image.info = {}
    file = io.BytesIO()
    image.save(file, JpegImagePlugin.JpegImageFile.format, quality=quality, subsampling=subsampling)
    return file.getvalue()
