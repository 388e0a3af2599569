"""How colours and pictures are written into a PDF."""

import io
import zlib
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Protocol

from printkit.render.notation import number
from printkit.scene.colour import Colour, channels

_SRGB = Path(__file__).parent / "sRGB.icc"


class ColourSpace(Hashable, Protocol):
    overprints: bool
    """Black text is printed over its ground, and leaves no hole in the other inks."""

    def operator(self, colour: Colour) -> str:
        """What sets the colour for filling. In capitals it sets it for lines."""

    def picture(self, jpeg: bytes) -> tuple[bytes, bytes]:
        """The entries of an image's dictionary that say what its data is, and that data."""

    def rgb_profile(self) -> bytes | None:
        """The deflated ICC profile that RGB values are meant in, if there are any."""


class _Srgb:
    overprints = False

    def operator(self, colour: Colour) -> str:
        return _operator(colour)

    def picture(self, jpeg: bytes) -> tuple[bytes, bytes]:
        from PIL import Image

        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            space = {"RGB": b"/DeviceRGB", "L": b"/DeviceGray"}[image.mode]
            return b"/Width %d /Height %d /ColorSpace %s /Filter /DCTDecode" % (*image.size, space), jpeg

    def rgb_profile(self) -> bytes:
        return _deflated_profile()


SRGB: ColourSpace = _Srgb()


@cache
def _operator(colour: Colour) -> str:
    """Greys are written as greys, so that a printer makes marks and black text with black ink alone."""
    levels = [number(level / 255) for level in channels(colour)]
    return f"{levels[0]} g " if len(set(levels)) == 1 else f"{' '.join(levels)} rg "


@cache
def _deflated_profile() -> bytes:
    return zlib.compress(_SRGB.read_bytes())
