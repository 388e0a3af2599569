"""Decodes a picture no larger than it is needed: upright and in sRGB, with the transparency that it has."""

import math
from collections.abc import Mapping
from typing import Any

from PIL import Image

from printkit.geometry import Point
from printkit.model.picture import Corners
from printkit.pictures.colour import in_srgb
from printkit.pictures.jpeg import checked_jpeg
from printkit.pictures.opening import Opened
from printkit.pictures.straighten import SLACK, straightened

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_BITS_PER_SAMPLE = 258


def pixels_held(picture: Opened, scale: float) -> int:
    """Only a baseline JPEG can be decoded small. All else takes 3 to 12 bytes of memory for each pixel."""
    image = picture.image
    small = image.format == "JPEG" and not image.info.get("progressive")
    return round(image.width * image.height * (min(1, max(1 / 8, 2 * scale)) ** 2 if small else 1))


def decode(picture: Opened, scale: float) -> Image.Image:
    """At least `scale` times the picture's size, and never enlarged."""
    info, size = dict(picture.image.info), _scaled(picture, scale)
    oblong = picture.true_size != picture.image.size
    image = _in_eight_bits(_loaded(picture, size))
    if image.width > size[0] * SLACK or image.height > size[1] * SLACK or oblong:
        image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    image = _converted(image, info)
    return image.transpose(_TURNS[picture.orientation]) if picture.orientation in _TURNS else image


def decode_painting(picture: Opened, scale: float, corners: Corners, size: tuple[int, int]) -> Image.Image:
    """What lies within the corners, at that size. It is cut out first, so that nothing else need be converted."""
    info = dict(picture.image.info)
    image = _in_eight_bits(_loaded(picture, _scaled(picture, scale)))
    return _converted(straightened(image, [_as_stored(corner, picture.orientation) for corner in corners], size), info)


def on_white(image: Image.Image) -> Image.Image:
    return Image.composite(image, Image.new("RGB", image.size, "white"), image) if image.mode == "RGBA" else image


def _scaled(picture: Opened, scale: float) -> tuple[int, int]:
    width, height = (min(side, math.ceil(side * scale)) for side in picture.true_size)
    return width, height


def _as_stored(corner: Point, orientation: int) -> Point:
    x, y = corner[::-1] if orientation > 4 else corner
    return 100 - x if orientation in (2, 3, 7, 8) else x, 100 - y if orientation in (3, 4, 6, 7) else y


def _converted(image: Image.Image, info: Mapping[Any, Any]) -> Image.Image:
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    image = in_srgb(image.convert(image.mode[:-1]) if alpha else image, info)
    return Image.merge("RGBA", (*image.split(), alpha)) if alpha else image


def _loaded(picture: Opened, size: tuple[int, int]) -> Image.Image:
    image = picture.image
    if image.format == "JPEG":
        if checked := checked_jpeg(picture, size):
            return checked
        image.draft(None, size)
    image.load()
    return image


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """As L, RGB or CMYK, or with transparency as LA or RGBA."""
    if image.mode.startswith(("I", "F")):
        return _deep_grey(image)
    base = image.mode if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode = base + "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def _deep_grey(image: Image.Image) -> Image.Image:
    """Scaled, where Pillow's own conversion would clip."""
    bits = getattr(image, "tag_v2", {}).get(_BITS_PER_SAMPLE, (16,))[0]
    white = 1 if image.mode == "F" else 2 ** min(bits, 16) - 1
    deep = image if image.mode in ("I", "I;16", "F") else image.convert("I")
    grey = deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(image.convert("I").point([255 * (value != clear) for value in range(1 << 16)], "L"))
    return grey
