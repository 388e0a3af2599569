"""What a walk along each line shows, if a sheet is taken to lie on one side of it."""

from typing import NamedTuple

import cv2
import numpy as np

from printkit.pictures.finding.lines import DARK, FAINTEST, STRAY, Array
from printkit.pictures.paper import could_be_paper

FRAME = 4
"""The first lines are the picture's own sides."""
STEP = 4
"""Pixels from one look across a line to the next."""

_DEEP = 5
"""How far to look on both sides of an edge: clear of its blur, and still within a narrow margin."""
_SUDDEN = 0.4
"""The share of its step that an edge takes within two pixels. The border of a shadow is softer."""
_ASLANT = 0.4
"""The tangent of the angle from which an edge crosses the line, as writing and brush strokes do."""
_CLEAR = 0.07
"""A step from which the two sides are not the same stuff."""
_RAGGED = 0.7
"""What it is worth that bare paper ends without a straight edge."""
_DRAWN = 0.3
"""A line that is this much darker than both its sides is a pen's. A sheet's own shadow is fainter."""
_CALM = 0.08
"""The most that bare paper changes from one look to the next."""
_SHADE = 0.9
"""Paper in deep shade has two fifths of the light of the picture's white."""
_DIM = np.float32(np.log(40))
_BLACK = np.log(100 + DARK)
"""No channel of a scanner's edge is brighter."""
_WHITER = 0.15
"""How much lighter than the sheet a white table may be."""


class Walk(NamedTuple):
    """Of one look, or as shares of all the looks along a side."""

    shown: Array
    """It lies within the picture."""
    edge: Array
    """A sharp edge runs along the line, and is no pen's stroke."""
    off: Array
    """How far that edge is from the line, as a share of what it may stray."""
    ragged: Array
    """The same, or in part if only bare paper ends there, as at a spiral."""
    step: Array
    """At that edge, one colour gives way to quite another."""
    bare: Array
    """Just within lies bare paper."""
    cut: Array
    """Bare paper ends at an edge, and what lies beyond is clearly darker."""
    on_paper: Array
    """Just beyond lies bare paper, which is clearly lighter."""
    goes_on: Array
    """The same bare paper lies on both sides, with no edge between."""
    on_black: Array
    warmth: Array
    """Of what lies beyond: red against blue."""
    greenness: Array


def walks(logs: Array, lines: Array) -> tuple[Array, Array]:
    """The lines with outward normals, each both ways, and for each field of `Walk` a row of looks along each."""
    height, width = logs.shape[:2]
    frame = [(0, -1, -height / 2), (1, 0, -width / 2), (0, 1, -height / 2), (-1, 0, -width / 2)]
    lines = np.concatenate([frame, lines], dtype=np.float32)
    half = int(np.hypot(width, height) / 2 / STEP) + 1
    normals, along = lines[:, None, :2], np.arange(-half, half + 1, dtype=np.float32)[:, None] * STEP
    places = normals * -lines[:, None, 2:] + along * normals[..., ::-1] * np.float32((-1, 1))
    shown = (np.abs(places) <= np.float32((width, height)) / 2).all(axis=2)
    places = places[shown] + np.float32((width - 1, height - 1)) / 2
    edge, off, dip, before, after = _looks(logs, places, np.broadcast_to(normals, (*shown.shape, 2))[shown], shown[:FRAME].sum())
    step = _largest(np.abs(before - after))
    white = np.percentile(_least(logs[::8, ::8]), 98)
    sides = [(_least(colours), _is_paper(colours, white), np.logaddexp(colours, _DIM).T) for colours in (before, after)]
    rows = np.zeros((2, len(Walk._fields), *shown.shape), np.float32)
    for way, ((within, is_bare, _), (beyond, is_paper, (red, green, blue))) in enumerate((sides, sides[::-1])):
        bare = is_bare & (beyond - within < _WHITER)
        cut = edge & bare & (within - beyond > np.maximum(_CLEAR, dip / 3))
        on_paper = is_paper & (beyond - within > _CLEAR)
        ragged = np.maximum(edge, _RAGGED * (bare & ~is_paper))
        rows[way][:, shown] = Walk(np.ones_like(edge), edge, edge * off, ragged, edge & (step > 2 * _CLEAR), bare, cut, on_paper, is_bare & is_paper & ~edge & (step < _CLEAR), np.maximum(red, blue) < _BLACK, red - blue, 2 * green - red - blue)
    return np.concatenate([lines, -lines[FRAME:]]), np.concatenate([rows[0], rows[1, :, FRAME:, ::-1]], axis=1)


def _looks(logs: Array, places: Array, normals: Array, on_frame: int) -> tuple[Array, ...]:
    """At each place: whether an edge runs there, how dark a line it is, and the colours before and after it."""

    def colours_at(points: Array) -> Array:
        return cv2.remap(logs, points.astype(np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    across = np.arange(-STRAY - _DEEP, STRAY + _DEEP + 1, dtype=np.float32)[:, None]
    strips, looks = colours_at(places + across[..., None] * normals), np.arange(len(places))
    slopes = _largest(cv2.absdiff(strips[_DEEP + 1 : 1 - _DEEP], strips[_DEEP - 1 : -_DEEP - 1]))
    at = (slopes * (2 - (across[_DEEP:-_DEEP] / STRAY) ** 2)).argmax(axis=0)
    at[:on_frame] = STRAY
    strips = strips.reshape(-1, 3).take((at + np.arange(2 * _DEEP + 1)[:, None]) * len(at) + looks, axis=0)
    lightness = _least(strips)
    # The lightest of three depths, which finds a narrow margin, and passes a stroke or a sheet's own shadow by.
    before, after = (strips[lightness[row : row + 3].argmax(axis=0) + row, looks] for row in (1, _DEEP + 2))
    step = _largest(np.abs(before - after))
    dip = np.minimum(_least(before), _least(after)) - lightness[_DEEP - 2 : _DEEP + 3].min(axis=0)
    behind, ahead = colours_at(places + (at[:, None] - STRAY) * normals + [[(1, -1)], [(-1, 1)]] * normals[:, ::-1])
    least = np.maximum(np.maximum(FAINTEST / 2, _SUDDEN * step), _largest(np.abs(ahead - behind)) / _ASLANT)
    sharp = (slopes[at, looks] > least) & ((step > _CLEAR) | (dip < _DRAWN)) & (looks >= on_frame)
    # Three looks in a row must find it at the same place.
    steady = sharp & np.roll(sharp, 1) & (np.abs(at - np.roll(at, 1)) <= 1)
    steady &= np.roll(steady, -1)
    return steady | np.roll(steady, 1) | np.roll(steady, -1), np.abs(at / STRAY - 1), dip, before, after


def _is_paper(colours: Array, white: float) -> Array:
    calm = _largest(np.abs(colours - np.roll(colours, 1, axis=0))) < _CALM
    papery = could_be_paper(np.exp(colours) - DARK) & (_least(colours) > white - _SHADE)
    bare: Array = papery & calm & np.roll(calm, -1)
    return bare


def _largest(colours: Array) -> Array:
    """NumPy's own reduction is ten times slower along so short an axis."""
    largest: Array = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])
    return largest


def _least(colours: Array) -> Array:
    return -_largest(-colours)
