"""sRGB colours and pictures as the four inks of a press, through its ICC profile."""

import io
import zlib
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from printkit.render.notation import number
from printkit.render.pdf_colours import ColourSpace, Samples
from printkit.scene.colour import Colour, channels

Levels = NDArray[np.uint8]

_FULL = 255
_UNDER_BLACK_TEXT = 200
"""The most ink, in percent, in a ground that is light enough for black text."""
_PNG_UP = 2
"""Each row of a picture is stored as its difference from the row above, which deflates to about half."""


class _Profile(ImageCms.ImageCmsProfile):
    def tobytes(self) -> bytes:
        """Pillow tags each converted image with this, even a single pixel. That takes 10 ms, and we drop the tag."""
        return b""


class Separation(ColourSpace):
    """A colour space for the PDF writer. Raises `ImageCms.PyCMSError` or `OSError` if the profile is not usable."""

    rgb_profile = None

    def __init__(self, profile: bytes, most_ink: int = 400) -> None:
        super().__init__(pictures_kept=None)
        self.profile = profile
        press, screen = _Profile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        self.name = " ".join((press.profile.profile_description or "CMYK").split())
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
        self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags)
        self.ink_limit = min(most_ink, self._own_limit())
        """The most that the four inks add up to, in percent."""
        self.overprints = self.ink_limit >= _UNDER_BLACK_TEXT + 100

    def _operator(self, colour: Colour) -> str:
        """A grey is black ink alone, so that small text and marks stay sharp if the plates are out of register."""
        red, green, blue = channels(colour)
        if red == green == blue:
            inks = [0, 0, 0, int(np.abs(self._greys - red).argmin()) if red > self._greys[-1] else _FULL]
        else:
            inks = self._separated(Image.new("RGB", (1, 1), colour))[0, 0].tolist()
        return " ".join(number(ink / _FULL) for ink in inks) + " k "

    def _picture(self, file: bytes) -> Samples:
        """Without loss, since JPEG's errors would pass the ink limit. It must have been flattened."""
        with Image.open(io.BytesIO(file), formats=["JPEG", "PNG"]) as image:
            rows = self._separated(image.convert("RGB")).reshape(image.height, -1)
        entries = (
            f"/Width {image.width} /Height {image.height} /ColorSpace /DeviceCMYK /Filter /FlateDecode "
            f"/DecodeParms << /Predictor 12 /Colors 4 /Columns {image.width} >>"
        )
        differences = np.diff(rows, axis=0, prepend=np.uint8(0))
        return Samples(entries.encode(), zlib.compress(np.insert(differences, 0, _PNG_UP, axis=1).tobytes(), 2))

    def _own_limit(self) -> int:
        """A profile does not state its limit. It is what the darkest colours take, to the nearest ten percent."""
        colours = bytes(level for colour in product(range(0, 256, 15), repeat=3) for level in colour)
        inks = np.asarray(self._to_inks.apply(Image.frombytes("RGB", (len(colours) // 3, 1), colours)))
        return int(round(int(inks.sum(axis=2).max()) * 100 / _FULL, -1))

    @cached_property
    def _greys(self) -> NDArray[np.int_]:
        """How light each amount of black ink looks."""
        ramp = Image.frombytes("CMYK", (256, 1), bytes(ink for black in range(256) for ink in (0, 0, 0, black)))
        return np.asarray(self._to_screen.apply(ramp).convert("L"), dtype=int).ravel()

    def _separated(self, image: Image.Image) -> Levels:
        """Where there is too much ink, black takes the place of some of the other three."""
        inks: Levels = np.array(self._to_inks.apply(image))
        limit = self.ink_limit * _FULL // 100
        heavy = inks.sum(axis=2, dtype=np.uint16) > limit
        colours, black = inks[heavy][:, :3].astype(int), inks[heavy][:, 3:].astype(int)
        coloured = colours.sum(axis=1, keepdims=True)
        black = np.minimum(_FULL, black + (coloured + black - limit) // 5)
        inks[heavy] = np.hstack([colours * (limit - black) // np.maximum(coloured, 1), black])
        return inks
