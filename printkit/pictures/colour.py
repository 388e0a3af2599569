"""Converts a picture to sRGB, by its ICC profile or by the numbers that HEIC has in place of one."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from PIL import Image

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

# By their numbers in ITU-T H.273: from each set of primaries to those of sRGB, in linear light.
_PRIMARIES = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),  # Display P3
}


def in_srgb(image: Image.Image, info: Mapping[Any, Any]) -> Image.Image:
    """`info` is what Pillow read from the file's header."""
    profile = info.get("icc_profile")
    transform = _transform(profile, image.mode) if profile and isinstance(profile, bytes) else None
    if transform:
        return transform.apply(image)
    image = image if image.mode == "RGB" else image.convert("RGB")
    primaries = (info.get("nclx_profile") or {}).get("color_primaries")
    return _from_primaries(image, primaries) if primaries in _PRIMARIES and not profile else image


def is_srgb(info: Mapping[Any, Any]) -> bool:
    """Whether an RGB picture needs no conversion."""
    return not ((profile := info.get("icc_profile")) and _transform(profile, "RGB"))


def _from_primaries(image: Image.Image, primaries: int) -> Image.Image:
    """With the curve of sRGB, which Display P3 shares."""
    import numpy as np

    levels = np.linspace(0, 1, 256, dtype=np.float32)
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    mixed = (linear[np.asarray(image)] @ np.array(_PRIMARIES[primaries], np.float32).T).clip(0, 1)
    curved = np.where(mixed <= 0.0031308, 12.92 * mixed, 1.055 * mixed ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.rint(255 * curved).astype(np.uint8))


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
