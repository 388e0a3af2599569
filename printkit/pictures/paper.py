"""Tells a sheet's bare paper from its paint, and works out the paper's colour under the paint too.

Light changes softly and hardly alters a hue. Paint begins with an edge, or has a hue of its own. So bare paper is what
can be reached from the sheet's rim without crossing an edge or a change of hue. Colours are logarithms here, in which
a shadow is the same step on every colour.
"""

import threading
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

ALL_ROUND = 0.9
"""With this much of its rim bare, a picture is one sheet, and has no ground below a sky."""

_SIDE = 160
"""Pixels enough to measure the paper by."""
_RIM = 0.025
_FINER = 6
"""Into how many lines the two outermost are split, to find a narrow margin."""
_LEAST_BARE_RIM = 0.2
_USUAL_WARMTH = -0.08, 0.55
"""From a dull day to a bulb."""
_BRIDGES, _FORETOLD = 3, 0.035
"""How often the rim is searched for more paper, and how near to the foretold light that must be."""
_BRIGHT = np.log(222)
"""Brighter than a camera leaves paper in a tinted light."""
_GRADED = 0.12
"""By how much the warmth of a graded wash changes across a sheet, and that of the light seldom does."""
_MOST_BRIGHTER = 0.04
_EDGE, _STEEP = 0.028, 0.25
"""The least step between neighbours that is an edge if it is sudden, and the step that always is one."""
_RIM_HUE = 0.26
"""How far the hue of the light may stray along the rim, as between a lamp and a window."""
_EVEN = 0.2
"""Light that is more uneven than this cannot be foretold well enough to tell paper from a pale wash."""
_BROWNED = 0.07
"""How much warmer old paper may be at one side than at another."""
_MEASURING = threading.Lock()
"""Measuring is a thousand small steps. Two threads that take turns at each spend a fifth more."""


class Paper(NamedTuple):
    """All at a small size."""

    bare: Mask
    colour: Floats
    """Everywhere, from 0 to 255."""
    grain: float
    """By which share bare paper usually differs from `colour`."""
    bare_rim: float
    """The share of the rim that is bare."""
    shadow: float
    """By which share the light on the rim strays from a smooth fall, as it does in the shadow of a hand."""


def could_be_paper(colours: Floats) -> Mask:
    """White or cream, under any light from a bulb's to the sky's. Channels come last, from 0 to 255."""
    red, green, blue = np.moveaxis(np.log(np.maximum(colours, 1)), -1, 0)
    warmth, greenness = red - blue, green - (red + blue) / 2
    brightest = np.maximum(red, blue)
    # Light that tints is dim light. A colour that is both bright and blue or green is a wash.
    coolest = np.interp(brightest, np.log((243, 252)), (-0.42, -0.12))
    warm, cool = np.maximum(warmth, 0), np.maximum(-warmth, 0)
    tinted = (greenness < -0.06 - 0.15 * cool) | (
        greenness > 0.05 + 0.27 * warm + 0.1 * cool + 0.04 * (brightest < _BRIGHT)
    )
    papery: Mask = (brightest > np.log(70)) & (warmth > coolest) & (warmth < 0.7) & ~tinted
    return papery


def bare_paper(image: Image.Image) -> Paper | None:
    """None if too little of the rim is bare to go by."""
    scale = min(1, _SIDE / max(image.size))
    size = round(image.width * scale), round(image.height * scale)
    if min(size) < 12:
        return None
    small = np.array(image.resize(size, Image.Resampling.BOX), np.float32)
    _restore_margin(small, image)
    with _MEASURING:
        return _measured(small, image)


def _measured(small: Floats, image: Image.Image) -> Paper | None:
    """From the shrunk picture. The whole one shows the grain."""
    logs = np.log(np.maximum(np.ascontiguousarray(np.moveaxis(small, -1, 0)), 8))
    rows, columns = _rim(logs.min(axis=0))
    bare_on_rim = _bare_along(logs[:, rows, columns])
    if not bare_on_rim.any():
        return None
    on_rim = np.zeros(logs.shape[1:], bool)
    for _ in range(_BRIDGES):
        on_rim[rows[bare_on_rim], columns[bare_on_rim]] = True
        trend = _trend(logs, on_rim)
        # Paper goes on past paint that touches the rim, if it is there as the light foretells.
        bare_on_rim |= (np.abs(logs[:, rows, columns] - trend[:, rows, columns]) < _FORETOLD).all(axis=0)
        if on_rim[rows[bare_on_rim], columns[bare_on_rim]].all():
            break
    # The further from white, the likelier it is a wash or a sky, and the more of the rim it must cover.
    warmth, bright = np.median(_hue(logs[:, on_rim])[0]), np.median(logs[:, on_rim].max(axis=0)) > _BRIGHT
    usual = _USUAL_WARMTH[0] < warmth < _USUAL_WARMTH[1]
    if bare_on_rim.mean() < _LEAST_BARE_RIM * (1 if usual else 3 if bright else 2):
        return None
    if warmth < _USUAL_WARMTH[0] and bright and bare_on_rim.mean() < ALL_ROUND and grading(logs[:, on_rim]):
        return None
    bare = _bare_inside(logs, on_rim, trend)
    field = _spread(logs, bare, _trend(logs, bare))
    shadow = float(np.percentile(np.abs(logs[1] - trend[1])[on_rim], 97))
    # No paint is brighter than its paper. If a cloud or a sail is, the rim is a wash.
    if (logs[1] - field[1] > 0.1 + shadow).mean() > _MOST_BRIGHTER:
        return None
    colour = np.exp(np.moveaxis(field, 0, -1))
    fine = np.asarray(image.resize(bare.shape[::-1], Image.Resampling.NEAREST).getchannel("G"), np.float32)
    grain = 1.48 * float(np.median(np.abs(fine[bare] / colour[..., 1][bare] - 1)))
    return Paper(bare, colour, grain, float(bare_on_rim.mean()), shadow)


def grading(logs: Floats) -> float:
    """By how much what passes for paper changes its warmth as a sky does, or 0. Under a lamp, a pale blue is grey."""
    coolest, warmest = np.percentile(logs[0] - logs[2], (4, 96))
    # Light changes its hue too, but its strength far more. Old paper browns unevenly, but is warm all over.
    is_graded = warmest - coolest > max(_GRADED, 0.75 * np.ptp(np.percentile(logs[1], (4, 96)))) and coolest < _BROWNED
    return float(is_graded * (warmest - coolest))


def _restore_margin(small: Floats, image: Image.Image) -> None:
    """Puts back, as the outermost pixels, a margin so narrow that shrinking has mixed it with the paint."""
    (width, height), (down, across, _) = image.size, small.shape
    deep = max(2, round(_RIM * max(down, across)))
    reach = 2 * width / across
    strips = (
        (small, (across, _FINER), (0, 0, width, reach)),
        (small[::-1], (across, _FINER), (0, height - reach, width, height)),
        (small.swapaxes(0, 1), (_FINER, down), (0, 0, reach, height)),
        (small.swapaxes(0, 1)[::-1], (_FINER, down), (width - reach, 0, width, height)),
    )
    for index, (rows, size, box) in enumerate(strips):
        strip = np.asarray(image.resize(size, Image.Resampling.BOX, box), np.float32).swapaxes(0, index // 2)
        fine, coarse = (np.minimum(np.minimum(one[..., 0], one[..., 1]), one[..., 2]) for one in (strip, rows[:deep]))
        if np.count_nonzero(fine.max(axis=0) > 1.012 * coarse.max(axis=0)) > 0.4 * fine.shape[1]:
            rows[0] = strip[fine.argmax(axis=0), np.arange(strip.shape[1])]


def _hue(logs: Floats) -> Floats:
    """Warmth and greenness. Light seldom changes the second, so it counts double."""
    red, green, blue = logs
    return np.stack([red - blue, 2 * green - red - blue])


def _edges(logs: Floats, least: float = _EDGE) -> Mask:
    """Sudden steps. The soft border of a shadow rises over a longer way."""
    edges = np.zeros(logs.shape[1:], bool)
    for planes, found in ((logs, edges), (logs.swapaxes(1, 2), edges.T)):
        padded = planes.take(np.arange(-4, planes.shape[1] + 4), axis=1, mode="clip")
        near, far = np.abs(padded[:, 5:-3] - padded[:, 3:-5]), np.abs(padded[:, 8:] - padded[:, :-8])
        found |= ((near > _STEEP) | ((near > least) & (near > 0.6 * far))).any(axis=0)
    return edges


def _rim(lightness: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and columns of a way round the sheet, through the lightest pixels near its edge.

    That finds a margin however narrow, and passes a sliver of the table by.
    """
    height, width = lightness.shape
    deep = max(2, round(_RIM * max(height, width)))
    x, y = np.arange(1, width - 1), np.arange(1, height - 1)
    top, bottom = lightness[:deep, x].argmax(axis=0), height - 1 - lightness[: -deep - 1 : -1, x].argmax(axis=0)
    left, right = lightness[y, :deep].argmax(axis=1), width - 1 - lightness[y, : -deep - 1 : -1].argmax(axis=1)
    return np.concatenate([top, y, bottom[::-1], y[::-1]]), np.concatenate([x, right, x[::-1], left[::-1]])


def _bare_along(rim: Floats) -> Mask:
    """Its lightest paper, and all of a like hue that this passes into softly."""
    # A running median steps over specks and strokes. Twice round, so that nothing ends where the way begins.
    logs = np.tile(np.sort([np.roll(rim, shift, axis=1) for shift in range(-3, 4)], axis=0)[3], 2)[:, None]
    smooth = ~_edges(logs, 2 * _EDGE)
    papery = smooth & could_be_paper(np.exp(np.moveaxis(logs, 0, -1)))
    if not papery.any():
        return np.zeros(rim.shape[1], bool)
    lightness, hue = logs.min(axis=0), _hue(logs)
    lightest = papery & (lightness >= np.percentile(lightness[papery], 85) - 0.05)
    warmer, greener = hue - np.median(hue[:, lightest], axis=1)[:, None, None]
    # A shadow is lit by other light, so the darker a place is, the more its hue may differ.
    shade = np.maximum(np.median(lightness[lightest]) - lightness, 0)
    alike = np.abs(warmer - _BROWNED / 2) < 0.06 + _BROWNED / 2 + np.minimum(0.6 * shade, _RIM_HUE)
    alike &= np.abs(greener) < 0.07 + 0.15 * shade + 0.3 * np.maximum(warmer, 0)
    reached = _reached(lightest, smooth & alike).reshape(2, -1).any(axis=0)
    bare: Mask = reached & (np.abs(rim - logs[:, 0, : rim.shape[1]]).max(axis=0) < 2 * _EDGE)
    return bare


def _bare_inside(logs: Floats, on_rim: Mask, trend: Floats) -> Mask:
    """The inside may stray from what the rim foretells only as far as the light on the rim is uneven itself."""
    uneven = (logs - trend)[:, on_rim]
    hue_limit = 0.02 + 1.5 * np.percentile(np.abs(_hue(uneven)), 97, axis=1)
    shade_limit = 0.035 + 3 * np.percentile(np.abs(uneven.mean(axis=0)), 97)
    rest = logs - _spread(logs, on_rim, trend)
    alike = (np.abs(_hue(rest)) < hue_limit[:, None, None]).all(axis=0) & (rest.mean(axis=0) > -shade_limit)
    smooth = ~_edges(logs)
    # Paper that a ruled frame or paint encloses counts too, if it is as light as foretold in every channel.
    enclosed = (rest.min(axis=0) > -0.03) & (np.abs(_hue(rest)) < np.minimum(hue_limit, 0.09)[:, None, None]).all(
        axis=0
    )
    reached = _reached(grown(on_rim), alike & smooth) | (enclosed & smooth & (shade_limit < _EVEN))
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
    terms = _terms(*known.shape)
    some = np.flatnonzero(known)
    some = some[:: len(some) // 1500 + 1]
    given, values = terms.reshape(6, -1)[:, some].astype(float), logs.reshape(3, -1)[:, some]
    # The ridge keeps it flat in directions that the known pixels say nothing about.
    ridge = np.diag([0, 1, 1, 2, 2, 2]) * 2e-3 * len(some)
    weights = np.linalg.solve(given @ given.T + ridge, given @ values.T).astype(np.float32)
    trend: Floats = np.einsum("tc,tyx->cyx", weights, terms)
    return trend


@lru_cache(maxsize=4)
def _terms(height: int, width: int) -> Floats:
    y, x = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in (height, width)), indexing="ij")
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y])


def _spread(logs: Floats, known: Mask, trend: Floats) -> Floats:
    """The known pixels without their grain, and between them a surface as slack as a soap film."""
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
    if max(height, width) > _SIDE // 3:
        return blurred(np.asarray(filled + trust * (mean - filled), np.float32))
    down, across = _blurring(height), _blurring(width)
    for _ in range(6):
        filled = np.asarray(down @ (filled + trust * (mean - filled)) @ across, np.float32)
    return filled


@lru_cache(maxsize=64)
def _blurring(count: int) -> Floats:
    """The matrix that does along one axis what `blurred` does. For few values it is several times as fast."""
    own = np.pad(np.eye(count, dtype=np.float32), ((1, 1), (0, 0)), "edge")
    return np.asarray((own[:-2] + 2 * own[1:-1] + own[2:]) / 4, np.float32)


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
