"""Decodes a picture no larger than it is needed: upright, in sRGB and on white."""

import math

from PIL import Image

from printkit.pictures.colour import in_srgb
from printkit.pictures.opening import Opened
from printkit.pictures.pillow_internals import jpeg_at_three_eighths

SLACK = 1.42
"""A picture up to this much finer than needed is left so: shrinking it would cost time and sharpness."""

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
    """Only a baseline JPEG can be decoded small."""
    image = picture.image
    small = image.format == "JPEG" and not image.info.get("progressive")
    return round(image.width * image.height * (min(1, max(1 / 8, 2 * scale)) ** 2 if small else 1))


def decode(picture: Opened, scale: float, *, shrink: bool = True) -> Image.Image:
    """At least `scale` times the picture's size, and never enlarged. Without `shrink` it may be any amount larger."""
    info = dict(picture.image.info)
    width, height = (min(side, math.ceil(side * scale)) for side in picture.true_size)
    image = _in_eight_bits(_loaded(picture, (width, height)))
    too_fine = shrink and (image.width > width * SLACK or image.height > height * SLACK)
    if too_fine or picture.true_size != picture.image.size:
        image = image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=2)
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    image = in_srgb(image.convert(image.mode[:-1]) if alpha else image, info)
    if alpha:
        image = Image.composite(image, Image.new("RGB", image.size, "white"), alpha)
    return image.transpose(_TURNS[picture.orientation]) if picture.orientation in _TURNS else image


def _loaded(picture: Opened, size: tuple[int, int]) -> Image.Image:
    image = picture.image
    if image.format == "JPEG":
        eighths = math.ceil(8 * max(size[0] / image.width, size[1] / image.height))
        if eighths == 3 and image.mode == "RGB" and (small := jpeg_at_three_eighths(picture.file, image.size)):
            return small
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
