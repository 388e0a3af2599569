"""The textures of paper and of drying paint, made once for a painting. Each wash takes its own cutting of them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import HEIGHT, WIDTH

Field = NDArray[np.floating[Any]]
"""One number for each pixel, in single precision for speed."""

_SPARE = 300
_MARGIN = 22


def ramp(field: Field, low: float, high: float) -> Field:
    """0 at `low` and 1 at `high`, with soft shoulders."""
    t = np.clip((field - low) * (1 / (high - low)), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def blurred(mask: Image.Image, radius: float) -> Field:
    if radius > 7:  # A wide blur has no detail to lose, and is much quicker on a small copy.
        small = mask.reduce(4).convert("F")
        soft = Image.fromarray(_box_blurred(np.asarray(small), round(radius / 4)))
        return np.asarray(soft.resize(mask.size, Image.Resampling.BILINEAR), np.float32) / np.float32(255)
    return np.asarray(mask.filter(ImageFilter.GaussianBlur(radius)), np.float32) / np.float32(255)


def _box_blurred(field: Field, reach: int) -> Field:
    for _ in range(6):  # three times each way, which is all but a Gaussian
        sums = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0)), "edge"), axis=0)
        field = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / np.float32(2 * reach + 1)).T
    return np.ascontiguousarray(field)


class PaperTexture:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._source = np.random.RandomState(rng.count(0, 2**31))  # numpy keeps this stream from version to version
        fine, small, middling, broad = self._noise(4.6), self._noise(11), self._noise(32), self._noise(130)
        self.tooth = 0.62 * self._noise(2.3) + 0.62 * fine
        self.fray = 0.8 * middling + 0.45 * small + 0.2 * fine
        self.swell = 0.9 * broad + 0.32 * self._noise(52) + 0.09 * self.fray
        self.bristles = 0.7 * self._noise(70, 5) + 0.55 * self.tooth
        self.flow = self._flow(0.6 * small + 0.3 * fine + middling)
        self.tremble = (1.5 * self._noise(60) + 0.55 * small).ravel()
        x, y = np.arange(WIDTH, dtype=np.float32), np.arange(HEIGHT, dtype=np.float32)[:, None]
        to_side, to_end = np.minimum(x, WIDTH - 1 - x), np.minimum(y, HEIGHT - 1 - y)
        self.inland: Field = 50 - _MARGIN - np.hypot(np.maximum(50 - to_side, 0), np.maximum(50 - to_end, 0))
        """How far a pixel lies inside the painted area, whose corners are round."""
        self.inland = np.minimum(np.minimum(to_side, to_end) - _MARGIN, self.inland + 12)

    def cutting(self, texture: Field, like: Field) -> Field:
        """A random piece of a texture. A small wash gets it in miniature, or it would be flat."""
        height, width = like.shape
        step = 3 if max(height, width) < 130 else 2 if max(height, width) < 330 else 1
        top = self._rng.count(0, texture.shape[0] - height * step)
        left = self._rng.count(0, texture.shape[1] - width * step)
        return texture[top : top + height * step : step, left : left + width * step : step]

    def _noise(self, across: float, down: float | None = None) -> Field:
        width, height = WIDTH + _SPARE, HEIGHT + _SPARE
        coarse = self._source.standard_normal((int(height / (down or across)) + 2, int(width / across) + 2))
        return np.asarray(Image.fromarray(coarse.astype(np.float32)).resize((width, height), Image.Resampling.BICUBIC))

    def _flow(self, frill: Field) -> Field:
        """Where pigment settles. Water that runs back into a drying wash leaves a bloom: pale, with a dark frill."""
        lobes = self._noise(47)  # without them, contours of broad noise run straight along its grid
        front = self._noise(150) + 0.17 * lobes + 0.085 * frill - 0.74
        inside = ramp(front, -0.02, 0.03)
        bloom = 0.24 * (1 - inside) * ramp(front, -0.22, 0) ** 2 - 0.36 * inside * (1 - 0.6 * ramp(front, 0, 0.9))
        crisp = ramp(self._noise(150), -0.9, 0.6)
        tide = self._noise(120) - 0.25 * lobes + 0.07 * frill - 0.3  # where the brush came back over drying paint
        layer = ramp(tide, 0, 0.03) * (0.06 + 0.14 * ramp(tide, 0.5, 0)) * (1 - crisp)
        clouds = 0.17 * self._noise(110) + 0.06 * self._noise(36) + 0.014 * frill
        return np.asarray(np.maximum(0.93 + clouds + bloom * crisp + layer, 0.3), np.float32)
