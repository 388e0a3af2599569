"""All that printkit uses of Pillow beyond its documented interface. Callers have a public way to fall back on."""

import io
import math
from functools import cache
from typing import IO

import PIL
from PIL import Image

_LAST_TRIED = 13
"""The newest major version of Pillow that this is known to work with."""


def jpeg_at_three_eighths(file: IO[bytes], size: tuple[int, int]) -> Image.Image | None:
    """An RGB JPEG of that size. None on any failure, so that only the public decoder ever calls a file damaged.

    `draft` knows only halves, but asked for a third, libjpeg-turbo gives three eighths. For the usual scan that leaves
    nothing to resize, and saves a third of the time.
    """
    return _decoded(file, size) if _works() else None


def _decoded(file: IO[bytes], size: tuple[int, int]) -> Image.Image | None:
    file.seek(0)
    scaled = math.ceil(size[0] * 3 / 8), math.ceil(size[1] * 3 / 8)
    try:
        return Image.frombytes("RGB", scaled, file.read(), "jpeg", "RGB", "", 3, 0)
    except Exception:
        return None


@cache
def _works() -> bool:
    """Whether a small picture comes back whole, and with its colours in their places."""
    from PIL import features

    if int(PIL.__version__.split(".")[0]) > _LAST_TRIED or not features.check_feature("libjpeg_turbo"):
        return False
    trial, file = Image.new("RGB", (64, 64), (255, 0, 0)), io.BytesIO()
    trial.paste((0, 0, 255), (48, 48, 64, 64))
    file.name = "trial.jpg"
    trial.save(file, quality=95, subsampling="4:4:4")
    small = _decoded(file, trial.size)
    if small is None:
        return False
    expected = trial.resize(small.size, Image.Resampling.NEAREST)
    return all(abs(got - wanted) < 16 for got, wanted in zip(small.tobytes(), expected.tobytes(), strict=True))
