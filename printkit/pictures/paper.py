"""Tells a sheet's bare paper from its paint, and works out the paper's colour under the paint too.

Light changes softly and hardly alters a hue. Paint begins with an edge, or has a hue of its own. So bare paper is what
can be reached from the sheet's rim without crossing an edge or a change of hue. Colours are logarithms here, in which
a shadow is the same step on every colour.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

_SIDE = 160
"""Pixels enough to measure the paper by."""
_RIM = 0.025
_LEAST_BARE_RIM = 0.2
_EDGE, _STEEP = 0.028, 0.25
"""The least step between neighbours that is an edge if it is sudden, and the step that always is one."""
_RIM_HUE = 0.13
"""How far the hue of the light may stray along the rim, as between a lamp and a window."""


class Paper(NamedTuple):
    """All at a small size."""

    bare: Mask
    colour: Floats
    """Everywhere, from 0 to 255."""
    grain: float
    """By which share bare paper usually differs from `colour`."""
    bare_rim: float
    """The share of the rim that is bare."""


def could_be_paper(colours: Floats) -> Mask:
    """White or cream, under any light from a bulb's to the sky's. Channels come last, from 0 to 255."""
    red, green, blue = np.moveaxis(np.log(np.maximum(colours, 1)), -1, 0)
    warmth, greenness = red - blue, green - (red + blue) / 2
    brightest = colours.max(axis=-1)
    # Blue light is dim light. A colour that is both bright and blue is a wash.
    coolest = np.interp(brightest, (205, 240), (-0.24, -0.06))
    warm = np.maximum(warmth, 0)
    tinted = (greenness < -0.045) | (greenness > 0.035 + 0.2 * warm)
    papery: Mask = (brightest > 70) & (warmth > coolest) & (warmth < 0.55) & ~tinted
    return papery


def bare_paper(image: Image.Image) -> Paper | None:
    """None if too little of the rim is bare to go by."""
    scale = min(1, _SIDE / max(image.size))
    size = round(image.width * scale), round(image.height * scale)
    if min(size) < 12:
        return None
    small = np.asarray(image.resize(size, Image.Resampling.BOX), np.float32)
    logs = np.log(np.maximum(np.ascontiguousarray(np.moveaxis(small, -1, 0)), 8))
    smooth = ~_edges(logs)
    deep = max(2, round(_RIM * max(size)))
    rim = np.ones_like(smooth)
    rim[deep:-deep, deep:-deep] = False
    on_rim = _bare_rim(small, logs, rim, smooth)
    if on_rim.sum() < _LEAST_BARE_RIM * rim.sum():
        return None
    bare = _bare_inside(logs, on_rim, smooth)
    field = _spread(logs, bare)
    # Nothing is brighter than its paper. If much is, the rim is painted.
    if ((logs - field).min(axis=0) > 0.06).mean() > 0.04 and (logs - field)[:, bare].std() < 0.02:
        brighter = (logs - field).min(axis=0) > 0.06
        if (brighter & grown(grown(~smooth))).sum() > 0.3 * brighter.sum():
            return None
    colour = np.exp(np.moveaxis(field, 0, -1))
    fine = np.asarray(image.resize(size, Image.Resampling.NEAREST).getchannel("G"), np.float32)
    grain = 1.48 * float(np.median(np.abs(fine[bare] / colour[..., 1][bare] - 1)))
    return Paper(bare, colour, grain, float(on_rim.sum() / rim.sum()))


def _hue(logs: Floats) -> Floats:
    """Warmth and greenness. Light seldom changes the second, so it counts double."""
    red, green, blue = logs
    return np.stack([red - blue, 2 * green - red - blue])


def _edges(logs: Floats) -> Mask:
    """Sudden steps. The soft border of a shadow rises over a longer way."""
    edges = np.zeros(logs.shape[1:], bool)
    for planes, found in ((logs, edges), (logs.swapaxes(1, 2), edges.T)):
        padded = np.pad(planes, ((0, 0), (4, 4), (0, 0)), "edge")
        near, far = np.abs(padded[:, 5:-3] - padded[:, 3:-5]), np.abs(padded[:, 8:] - padded[:, :-8])
        found |= ((near > _STEEP) | ((near > _EDGE) & (near > 0.6 * far))).any(axis=0)
    return edges


def _bare_rim(small: Floats, logs: Floats, rim: Mask, smooth: Mask) -> Mask:
    """Its lightest paper, and all of a like hue that this passes into softly."""
    papery = np.zeros_like(rim)
    papery[rim] = could_be_paper(small[rim])
    if not (papery & smooth).any():
        return papery & smooth
    lightness, hue = logs.min(axis=0), _hue(logs)
    lightest = papery & smooth & (lightness >= np.percentile(lightness[papery & smooth], 85) - 0.05)
    stray = np.abs(hue - np.median(hue[:, lightest], axis=1)[:, None, None])
    # A shadow is lit by other light, so the darker a place is, the more its hue may differ.
    shade = np.maximum(np.median(lightness[lightest]) - lightness, 0)
    alike = smooth & (stray[0] < 0.05 + np.minimum(0.6 * shade, 2 * _RIM_HUE)) & (stray[1] < 0.06 + 0.1 * shade)
    return _reached(lightest & alike, alike) & rim


def _bare_inside(logs: Floats, on_rim: Mask, smooth: Mask) -> Mask:
    """The inside may stray from what the rim foretells only as far as the light on the rim is uneven itself."""
    trend = _trend(logs, on_rim)
    uneven = (logs - trend)[:, on_rim]
    hue_limit = 0.02 + 1.5 * np.percentile(np.abs(_hue(uneven)), 97, axis=1)
    shade_limit = 0.035 + 3 * np.percentile(np.abs(uneven.mean(axis=0)), 97)
    rest = logs - _spread(logs, on_rim)
    alike = (np.abs(_hue(rest)) < hue_limit[:, None, None]).all(axis=0) & (rest.mean(axis=0) > -shade_limit)
    reached = _reached(on_rim, smooth & alike)
    # Next to paint there is often more of it, too thin to show an edge.
    return on_rim | ~grown(~reached)


def _reached(start: Mask, open_: Mask) -> Mask:
    """A flood fill, a whole run of a row or column at a time."""
    runs = []
    for mask in (open_, open_.T):
        begins = mask.copy()
        begins[:, 1:] &= ~mask[:, :-1]
        runs.append(np.cumsum(begins).reshape(mask.shape) * mask)
    reached, count = start & open_, -1
    while count != (count := int(reached.sum())):
        for numbers in (runs[0], runs[1].T):
            wet = np.zeros(numbers.max() + 1, bool)
            wet[numbers[reached]] = True
            reached = wet[numbers]
    return reached


def _trend(logs: Floats, known: Mask) -> Floats:
    """The paraboloid through the known pixels, as a lamp and a lens make it."""
    height, width = known.shape
    y, x = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in (height, width)), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y])
    some = np.flatnonzero(known)
    some = some[:: len(some) // 1500 + 1]
    given, values = terms.reshape(6, -1)[:, some].astype(float), logs.reshape(3, -1)[:, some]
    # The ridge keeps it flat in directions that the known pixels say nothing about.
    ridge = np.diag([0, 1, 1, 2, 2, 2]) * 2e-3 * len(some)
    weights = np.linalg.solve(given @ given.T + ridge, given @ values.T).astype(np.float32)
    trend: Floats = np.einsum("tc,tyx->cyx", weights, terms)
    return trend


def _spread(logs: Floats, known: Mask) -> Floats:
    """The known pixels without their grain, and between them a surface as slack as a soap film."""
    trend = _trend(logs, known)
    weight = known.astype(np.float32)
    return trend + _filled((logs - trend) * weight, weight)


def _filled(sums: Floats, weight: Floats) -> Floats:
    """Fills the gaps from the same picture at half the size, and so on down."""
    height, width = weight.shape
    mean = sums / np.maximum(weight, 1e-6)
    if max(height, width) <= 2:
        return np.broadcast_to(sums.sum(axis=(1, 2), keepdims=True) / weight.sum(), sums.shape)
    filled = _filled(_halved(sums), _halved(weight)).repeat(2, axis=1).repeat(2, axis=2)[:, :height, :width]
    trust = np.minimum(weight, 1)
    for _ in range(1 if max(height, width) > _SIDE // 3 else 6):
        filled = blurred(np.asarray(filled + trust * (mean - filled), np.float32))
    return filled


def _halved(values: Floats) -> Floats:
    """The sums of two by two."""
    rows = values[..., ::2, :].copy()
    rows[..., : values.shape[-2] // 2, :] += values[..., 1::2, :]
    halved = rows[..., ::2].copy()
    halved[..., : values.shape[-1] // 2] += rows[..., 1::2]
    return halved


def blurred(values: Floats) -> Floats:
    """Over three by three, along the last two axes."""
    for _ in range(2):
        sums = values * 2
        sums[..., 1:] += values[..., :-1]
        sums[..., :-1] += values[..., 1:]
        sums[..., 0] += values[..., 0]
        sums[..., -1] += values[..., -1]
        values = sums.swapaxes(-1, -2)
    return values / np.float32(16)


def grown(mask: Mask) -> Mask:
    """By a pixel on each side."""
    wider = mask.copy()
    wider[1:] |= mask[:-1]
    wider[:-1] |= mask[1:]
    wider[:, 1:] |= mask[:, :-1]
    wider[:, :-1] |= mask[:, 1:]
    return wider
