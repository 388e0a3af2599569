"""Evens out the light on a painting, and the light's colour, by what its bare paper shows of them."""

import math

import numpy as np
from PIL import Image

from printkit.pictures.paper import Floats, Paper, bare_paper, blurred, grown

_NATURAL = np.array((245, 243, 236), np.float32)
"""Watercolour paper by daylight."""
_WELL_LIT = (215, 235)
"""Between these levels of its brightest channel, paper begins to show its own colour and not the light's."""
_GRAIN = (0.012, 0.06)
"""The least and the most by which bare paper may be darker than its surroundings, and still become white."""
_BAND = 3
"""Light changes so gently that this many rows can share theirs, which nearly halves the time."""


def evenly_lit(image: Image.Image, *, white: bool) -> Image.Image:
    """Each pixel is divided by the paper's colour at its place, so paint keeps its tint however pale it is.

    A picture without bare paper is left as it is.
    """
    paper = bare_paper(image)
    return relit(image, paper, white=white) if paper else image


def relit(image: Image.Image, paper: Paper, *, white: bool) -> Image.Image:
    if white:
        # Only where the paper is bare is its grain lifted to white too. Under paint it stays.
        lift = np.clip(2.5 * paper.grain, *_GRAIN) * blurred(grown(paper.bare).astype(np.float32))
        return _multiplied(image, 255 / (paper.colour * (1 - lift[..., None])))
    best = np.percentile(paper.colour[paper.bare], 75, axis=0)
    own = np.interp(best.max(), _WELL_LIT, (0, 1))
    return _multiplied(image, (own * best + (1 - own) * _NATURAL) / paper.colour)


def _multiplied(image: Image.Image, gains: Floats) -> Image.Image:
    planes = []
    for index, plane in enumerate(image.split()):
        wide = _stretched(gains[..., index].T, image.width).T
        gain, levels = _stretched(wide, math.ceil(image.height / _BAND)), np.array(plane)
        for rows in (levels[first::_BAND] for first in range(_BAND)):
            product = gain[: len(rows)] * rows
            product += 0.5
            rows[:] = product.clip(0, 255, out=product)
        planes.append(Image.fromarray(levels))
    return Image.merge("RGB", planes)


def _stretched(rows: Floats, count: int) -> Floats:
    """To that many rows, each between its two nearest. Pillow's bilinear `resize` takes twice as long."""
    rows = np.ascontiguousarray(rows, np.float32)
    places = np.clip((np.arange(count) + 0.5) * len(rows) / count - 0.5, 0, len(rows) - 1)
    above = places.astype(int)
    between: Floats = np.diff(rows, axis=0, append=rows[-1:]).take(above, axis=0)
    between *= (places - above).astype(np.float32)[:, None]
    between += rows.take(above, axis=0)
    return between
