"""How colours and pictures are written into a PDF."""

import io
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from printkit.render.notation import is_png, number
from printkit.scene.colour import Colour, channels


class Samples(NamedTuple):
    """An image's data, and the entries of its dictionary that say what that is."""

    entries: bytes
    data: bytes
    opacity: "Samples | None" = None


class ColourSpace:
    """sRGB. A press has its `Separation` instead."""

    overprints = False
    """Black text is printed over its ground, and leaves no hole in the other inks."""
    rgb_profile: bytes | None = zlib.compress((Path(__file__).parent / "sRGB.icc").read_bytes())
    """The deflated ICC profile that RGB values are meant in, if there are any."""

    def __init__(self, pictures_kept: int | None) -> None:
        self.operator, self.picture = cache(self._operator), lru_cache(pictures_kept)(self._picture)

    def _operator(self, colour: Colour) -> str:
        """What sets the colour for filling, and in capitals for lines. A printer makes a grey with black ink alone."""
        levels = [number(level / 255) for level in channels(colour)]
        return f"{levels[0]} g " if len(set(levels)) == 1 else f"{' '.join(levels)} rg "

    def _picture(self, file: bytes) -> Samples:
        """Of a JPEG or PNG file."""
        # `Image.open` would first import the plugins of five formats.
        reader = resolve_name(
            "PIL.PngImagePlugin:PngImageFile" if is_png(file) else "PIL.JpegImagePlugin:JpegImageFile"
        )
        with reader(io.BytesIO(file)) as image:
            entries = b"/Width %d /Height %d /ColorSpace /Device%%s /Filter /%%sDecode" % image.size
            if image.format == "JPEG":
                return Samples(entries % ({"RGB": b"RGB", "L": b"Gray"}[image.mode], b"DCT"), file)
            if image.mode == "RGB" and not image.info.get("interlace"):
                # A PDF knows the filters of PNG, so the data need not be unpacked.
                rows = b" /DecodeParms << /Predictor 15 /Colors 3 /Columns %d >>" % image.width
                return Samples(entries % (b"RGB", b"Flate") + rows, b"".join(_png_data(file)))
            opacity = None
            if image.mode == "RGBA":
                opacity = Samples(entries % (b"Gray", b"Flate"), zlib.compress(image.tobytes("raw", "A")))
            return Samples(entries % (b"RGB", b"Flate"), zlib.compress(image.tobytes("raw", "RGB")), opacity)


def _png_data(png: bytes) -> Iterator[bytes]:
    at = 8
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        if png.startswith(b"IDAT", at + 4):
            yield png[at + 8 : end]
        at = end + 4


SRGB = ColourSpace(pictures_kept=32)
