"""How colours and pictures are written into a PDF."""

import io
import zlib
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from printkit.render.notation import number
from printkit.scene.colour import Colour, channels

_SRGB = Path(__file__).parent / "sRGB.icc"


class Samples(NamedTuple):
    """An image's data, and the entries of its dictionary that say what that is."""

    entries: bytes
    data: bytes
    opacity: "Samples | None" = None


class ColourSpace(Hashable, Protocol):
    overprints: bool
    """Black text is printed over its ground, and leaves no hole in the other inks."""

    def operator(self, colour: Colour) -> str:
        """What sets the colour for filling. In capitals it sets it for lines."""

    def picture(self, file: bytes) -> Samples:
        """Of a JPEG or PNG file."""

    def rgb_profile(self) -> bytes | None:
        """The deflated ICC profile that RGB values are meant in, if there are any."""


class _Srgb:
    overprints = False

    def operator(self, colour: Colour) -> str:
        return _operator(colour)

    def picture(self, file: bytes) -> Samples:
        return _samples(file)

    def rgb_profile(self) -> bytes:
        return _deflated_profile()


SRGB: ColourSpace = _Srgb()


@cache
def _operator(colour: Colour) -> str:
    """Greys are written as greys, so that a printer makes marks and black text with black ink alone."""
    levels = [number(level / 255) for level in channels(colour)]
    return f"{levels[0]} g " if len(set(levels)) == 1 else f"{' '.join(levels)} rg "


@lru_cache(maxsize=32)
def _samples(file: bytes) -> Samples:
    from PIL import Image

    with Image.open(io.BytesIO(file), formats=["JPEG", "PNG"]) as image:
        entries = b"/Width %d /Height %d /ColorSpace /Device%%s /Filter /%%sDecode" % image.size
        if image.format == "JPEG":
            return Samples(entries % ({"RGB": b"RGB", "L": b"Gray"}[image.mode], b"DCT"), file)
        colours = Samples(entries % (b"RGB", b"Flate"), zlib.compress(image.tobytes("raw", "RGB")))
        if image.mode != "RGBA":
            return colours
        opacity = Samples(entries % (b"Gray", b"Flate"), zlib.compress(image.tobytes("raw", "A")))
        return colours._replace(opacity=opacity)


@cache
def _deflated_profile() -> bytes:
    return zlib.compress(_SRGB.read_bytes())
