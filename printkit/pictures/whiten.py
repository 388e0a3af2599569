"""What the key `whiten` does. Designs that use it must keep their look, so the column `light` has its own module."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]

_ROWS = 64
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


def whitened(image: Image.Image) -> Image.Image:
    small = _small(image)
    bare = _bare(small)
    if bare is None:
        return image
    planes = (Image.fromarray(np.ascontiguousarray(plane)) for plane in np.moveaxis(_paper(small, bare), -1, 0))
    scan = [np.asarray(plane) for plane in image.split()]
    through = [
        levels / np.asarray(paper.resize(image.size, Image.Resampling.BILINEAR))
        for levels, paper in zip(scan, planes, strict=True)
    ]
    depth = 1 - np.minimum(np.minimum(through[0], through[1]), np.minimum(through[2], 1))
    on_paper = np.asarray(Image.fromarray(bare).resize(image.size, Image.Resampling.NEAREST))
    # The paper lies in the middle of its grain, so its upper quartile tells the grain, whatever is drawn on it.
    grain = float(np.clip(2 * np.percentile(depth[on_paper], 75, overwrite_input=True), *_GRAIN))
    result = np.empty((3, *depth.shape), np.uint8)
    # A few rows at a time stay in the processor's cache.
    for rows in (slice(top, top + _ROWS) for top in range(0, image.height, _ROWS)):
        tinted, thick = _ramp(depth[rows], grain, grain + _FADE), _ramp(depth[rows], 0.25, 0.7)
        for channel in range(3):
            clean = 255 * (1 - (1 - np.minimum(through[channel][rows], 1)) * tinted)
            # Thick paint hides the paper, so it has less of the yellow to lose.
            clean += (scan[channel][rows] - clean) * 0.7 * thick
            result[channel, rows] = np.rint(clean)
    return Image.merge("RGB", [Image.fromarray(plane) for plane in result])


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
    """The paper's colour everywhere, under the paint too."""
    height, width = bare.shape
    y, x = np.meshgrid(np.linspace(-1, 1, height), np.linspace(-1, 1, width), indexing="ij", sparse=True)
    powers = [(across, down) for across in range(_DEGREE + 1) for down in range(_DEGREE + 1 - across)]
    terms = np.dstack([x**across * y**down for across, down in powers])
    usual = np.median(small[bare], axis=0)
    paper: Floats = np.broadcast_to(usual, small.shape)
    for tolerance in (0.12, 0.08, 0.06, 0.05):
        red, green, blue = np.moveaxis(np.abs(small / paper - 1) < tolerance, -1, 0)
        near = bare & red & green & blue
        known = terms[near]
        # The ridge keeps the surface at the usual colour where no paper shows.
        ridge = np.eye(len(powers)) * 1e-4 * bare.size
        surface = usual + terms @ np.linalg.solve(known.T @ known + ridge, known.T @ (small[near] - usual))
        paper = np.clip(surface, usual * (1 - _MOST_UNEVEN), 255).astype(np.float32)
    return paper


def _ramp(value: Floats, start: float, end: float) -> Floats:
    share: Floats = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
