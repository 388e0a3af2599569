"""What the key `whiten` does. Designs that use it must keep their look, so the column `light` has its own module."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Products = NDArray[np.uint16]
"""Of a byte and a factor in 256ths. numpy works on these several times as fast as on floats."""

_SIDE = 96
"""Pixels enough to measure the paper by."""
_DEGREE = 4
"""Of the surface that is laid through the paper: it bends with browned margins, but cannot follow a wash."""
_LEAST_PAPER = 0.12
_DARKEST_PAPER = 150
_MOST_UNEVEN = 0.16
_GRAIN = (0.035, 0.07)
"""The least and the most by which a pixel may be darker than the paper, and still become white."""
_FADE = 0.075
"""Darker than the grain by this much, a pixel keeps all its tint."""
_DEPTHS = np.linspace(0, 1, 256, dtype=np.float32)


def whitened(image: Image.Image) -> Image.Image:
    small = _small(image)
    bare = _bare(small)
    if bare is None:
        return image
    scan = [np.asarray(plane) for plane in image.split()]
    inks = list(map(_ink, scan, _paper(small, bare)))
    depth = np.maximum(np.maximum(inks[0], inks[1]), inks[2])
    grain = _grain(depth, bare)
    # Thick paint hides the paper, so it has less of the yellow to lose.
    thick = np.rint(256 * 0.7 * _ramp(_DEPTHS, 0.25, 0.7))
    tinted = np.rint(256 * _ramp(_DEPTHS, grain, grain + _FADE)) - thick
    of_ink, of_scan = (share.astype(np.uint16).take(depth) for share in (tinted, thick))
    planes = (~_rounded(ink * of_ink + ~levels * of_scan) for levels, ink in zip(scan, inks, strict=True))
    return Image.merge("RGB", list(map(Image.fromarray, planes)))


def _ink(levels: Bytes, paper: Floats) -> Bytes:
    """How much darker than the paper each pixel is, where black is 255."""
    height, width = levels.shape
    # The paper changes so gently that a few rows can share their values.
    bands = np.asarray(Image.fromarray(paper).resize((width, 2 * len(paper)), Image.Resampling.BILINEAR)).round()
    rows = np.arange(height) * len(bands) // height
    under, gain = bands.astype(np.uint8)[rows], (255 * 256 / bands).astype(np.uint16)[rows]
    under -= np.minimum(levels, under)
    gain *= under
    return _rounded(gain)


def _rounded(products: Products) -> Bytes:
    products += 128
    products >>= 8
    return products.astype(np.uint8)


def _grain(depth: Bytes, bare: NDArray[np.bool_]) -> float:
    """The paper lies in the middle of its grain, so its upper quartile tells the grain, whatever is drawn on it."""
    sample = depth[::3, ::3]
    on_paper = np.asarray(Image.fromarray(bare).resize((sample.shape[1], sample.shape[0]), Image.Resampling.NEAREST))
    counts = np.bincount(sample[on_paper], minlength=256).cumsum()
    return float(np.clip(2 * np.interp(0.75 * counts[-1], counts, _DEPTHS + 0.5 / 255), *_GRAIN))


def _small(image: Image.Image) -> Floats:
    size = [max(1, round(side * min(1, _SIDE / max(image.size)))) for side in image.size]
    return np.asarray(image.resize((size[0], size[1]), Image.Resampling.BOX), np.float32)


def _bare(small: Floats) -> NDArray[np.bool_] | None:
    """Where the picture is as light as it gets, and anything from white to tan."""
    red, green, blue = np.moveaxis(small, -1, 0)
    papery = (green >= _DARKEST_PAPER) & (red > green - 6) & (green > blue - 10) & (blue > 0.7 * red)
    papery &= red - green < 0.05 * red + 0.7 * (green - blue)
    rim = np.ones_like(papery)
    rim[papery.shape[0] // 6 : -papery.shape[0] // 6, papery.shape[1] // 6 : -papery.shape[1] // 6] = False
    if not papery.any():
        return None
    bare: NDArray[np.bool_] = papery & (green > (1 - _MOST_UNEVEN) * np.percentile(green[papery], 90))
    # A white cloud in a picture that is painted to its edges is no paper.
    return bare if bare.mean() > _LEAST_PAPER and bare[rim].mean() > 2 * _LEAST_PAPER else None


def _paper(small: Floats, bare: NDArray[np.bool_]) -> Floats:
    """The paper's red, green and blue everywhere, under the paint too."""
    terms = _terms(*bare.shape)
    levels, terms_of_bare = np.ascontiguousarray(small[bare].T), terms[bare.ravel()]
    usual = np.median(levels, axis=1, keepdims=True)
    # The ridge keeps the surface at the usual colour where no paper shows.
    ridge = np.eye(terms.shape[1]) * 1e-4 * bare.size
    weights = np.zeros((3, terms.shape[1]))

    def surface(at: NDArray[np.float64]) -> Floats:
        colour: Floats = np.clip(usual + weights @ at.T, usual * (1 - _MOST_UNEVEN), 255).astype(np.float32)
        return colour

    for tolerance in (0.12, 0.08, 0.06, 0.05):
        near = (np.abs(levels / surface(terms_of_bare) - 1) < tolerance).all(axis=0)
        known = terms_of_bare.compress(near, axis=0)
        weights = np.linalg.solve(known.T @ known + ridge, ((levels.compress(near, axis=1) - usual) @ known).T).T
    return surface(terms).reshape(3, *bare.shape)


@lru_cache(maxsize=4)
def _terms(height: int, width: int) -> NDArray[np.float64]:
    """Of a polynomial in x and y, with a row for each pixel."""
    y, x = np.meshgrid(np.linspace(-1, 1, height), np.linspace(-1, 1, width), indexing="ij", sparse=True)
    powers = [(across, down) for across in range(_DEGREE + 1) for down in range(_DEGREE + 1 - across)]
    return np.dstack([x**across * y**down for across, down in powers]).reshape(height * width, -1)


def _ramp(value: Floats, start: float, end: float) -> Floats:
    share: Floats = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
