"""Decodes a picture no larger than it is needed: upright, in sRGB and on white."""

import io
import math
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, features

from printkit.pictures.opening import Opened, opened

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_SLACK = 1.42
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


def glance(path: Path, side: int) -> Image.Image:
    """The picture with about that many pixels along its longer side."""
    with opened(path) as picture:
        return decode(picture, side / max(picture.upright))


def pixels_held(picture: Opened, scale: float) -> int:
    """Only a baseline JPEG can be decoded small."""
    image = picture.image
    small = image.format == "JPEG" and not image.info.get("progressive")
    return round(image.width * image.height * (min(1, max(1 / 8, 2 * scale)) ** 2 if small else 1))


def decode(picture: Opened, scale: float) -> Image.Image:
    """At least `scale` times the picture's size, and never enlarged."""
    profile = picture.image.info.get("icc_profile")
    width, height = (min(side, math.ceil(side * scale)) for side in picture.image.size)
    image = _in_eight_bits(_loaded(picture, (width, height)))
    if image.width > width * _SLACK or image.height > height * _SLACK:
        image = image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=2)
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    image = _in_srgb(image.convert(image.mode[:-1]) if alpha else image, profile)
    if alpha:
        image = Image.composite(image, Image.new("RGB", image.size, "white"), alpha)
    return image.transpose(_TURNS[picture.orientation]) if picture.orientation in _TURNS else image


def _loaded(picture: Opened, size: tuple[int, int]) -> Image.Image:
    image = picture.image
    if image.format == "JPEG":
        eighths = math.ceil(8 * max(size[0] / image.width, size[1] / image.height))
        if eighths == 3 and image.mode == "RGB" and image.fp and features.check_feature("libjpeg_turbo"):
            # `draft` knows only halves, but asked for a third, libjpeg-turbo gives three eighths. For the usual scan
            # that leaves nothing to resize, and saves a third of the time.
            image.fp.seek(0)
            scaled = math.ceil(image.width * 3 / 8), math.ceil(image.height * 3 / 8)
            return Image.frombytes("RGB", scaled, image.fp.read(), "jpeg", "RGB", "", 3, 0)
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


def _in_srgb(image: Image.Image, profile: object) -> Image.Image:
    transform = _transform(profile, image.mode) if profile and isinstance(profile, bytes) else None
    if transform:
        return transform.apply(image)
    return image if image.mode == "RGB" else image.convert("RGB")


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None for a profile that is damaged or meant for other channels, which viewers pass over as well."""
    from PIL import ImageCms

    # Paper has no true black, so its darkest ink stands for it.
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION if mode == "CMYK" else ImageCms.Flags.NONE
    try:
        source, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        if source.profile.profile_description in ("sRGB IEC61966-2.1", "sRGB built-in"):
            return None
        return ImageCms.ImageCmsTransform(
            source, ImageCms.ImageCmsProfile(srgb), mode, "RGB", ImageCms.Intent.RELATIVE_COLORIMETRIC, flags=flags
        )
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None
