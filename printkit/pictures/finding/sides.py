"""What a walk along each line shows, if a sheet is taken to lie on one side of it."""

from typing import NamedTuple

import cv2
import numpy as np

from printkit.pictures.finding.lines import DARK, FAINTEST, STRAY, Array
from printkit.pictures.paper import could_be_paper

FRAME = 4  # the first lines are the picture's own sides
STEP = 4  # pixels from one look across a line to the next
BLACK = 60  # no channel of a scanner's edge is brighter

_DEEP = 5  # pixels to both sides of an edge: clear of its blur, and still within a narrow margin
_SUDDEN = 0.4  # of its step, an edge takes this much within two pixels. A shadow's border is softer
_ASLANT = 0.4  # the tangent from which an edge crosses the line, as writing and brush strokes do
_CLEAR = 0.07  # the step from which the two sides are not the same stuff
_RAGGED = 0.7  # what it is worth that bare paper ends without a straight edge
_DRAWN = 0.3  # a pen's line is this much darker than both its sides. A sheet's own shadow is fainter
_CALM = 0.08  # the most that bare paper changes from one look to the next
_SHADE = 0.9  # paper in deep shade has two fifths of the light of the picture's white
_WHITER = 0.15  # how much lighter than the sheet a white table may be
_WASHED = 0.04  # what is this much darker and bluer than the paper beyond it is a wash


class Walk(NamedTuple):
    """Of one look, or as means over the looks along a side."""

    shown: Array  # it lies within the picture
    edge: Array  # a sharp edge runs along the line, and is no pen's stroke
    ends: Array  # the same, or in part if only bare paper ends there, as at a spiral or on a checked cloth
    step: Array  # at that edge, one colour gives way to quite another
    bare: Array  # just within lies bare paper
    tint: Array  # the warmth of that paper, or 0
    cut: Array  # that paper ends at an edge, and what lies beyond is clearly darker
    on_white: Array  # beyond lies paper or a white table
    on_black: Array
    warmth: Array  # this and the next are the hue beyond
    greenness: Array


def walks(logs: Array, lines: Array) -> tuple[Array, Array]:
    """The lines with outward normals, each both ways, and for each field of `Walk` a row of looks along each."""
    height, width = logs.shape[:2]
    frame = [(0, -1, -height / 2), (1, 0, -width / 2), (0, 1, -height / 2), (-1, 0, -width / 2)]
    lines, middle = np.concatenate([frame, lines], dtype=np.float32), np.array((width, height), np.float32) / 2
    half = int(np.hypot(*middle) / STEP) + 1
    normals, along = lines[:, None, :2], np.arange(-half, half + 1, dtype=np.float32)[:, None] * STEP
    places = normals * -lines[:, None, 2:] + along * normals[..., ::-1] * np.array((-1, 1), np.float32)
    shown = (np.abs(places) <= middle).all(axis=2)
    normals = np.broadcast_to(normals, places.shape)[shown]
    edge, step, dip, before, after = _looks(logs, places[shown] + middle - 0.5, normals, shown[:FRAME].sum())
    white = np.percentile(_least(logs[::8, ::8]), 98)
    sides = [(colours, _least(colours), _is_paper(colours, white)) for colours in (before, after)]
    rows = np.zeros((2, len(Walk._fields), *shown.shape), np.float32)
    for way, ((own, within, is_bare), (colours, beyond, is_paper)) in enumerate((sides, sides[::-1])):
        bare, darker = is_bare & (beyond - within < _WHITER), within - beyond > np.maximum(_CLEAR, dip / 3)
        bare &= ~is_paper | (np.minimum(beyond - within, (colours - own) @ (1, 0, -1)) < _WASHED)
        # The hue of a dark table is mostly noise, so it is damped.
        red, green, blue = np.log(np.exp(colours.T) + BLACK - DARK)
        ground = is_paper & ~darker, _largest(colours) < np.log(BLACK + DARK), red - blue, 2 * green - red - blue
        edges = edge, np.maximum(edge, _RAGGED * (bare & ~is_paper)), edge & (step > 2 * _CLEAR)
        rows[way][:, shown] = np.ones_like(edge), *edges, bare, bare * (own @ (1, 0, -1)), edge & bare & darker, *ground
    return np.concatenate([lines, -lines[FRAME:]]), np.concatenate([rows[0], rows[1, :, FRAME:, ::-1]], axis=1)


def _looks(logs: Array, places: Array, normals: Array, on_frame: int) -> tuple[Array, ...]:
    """At each place: whether an edge runs there, its step, how dark a line it is, and the colours on both sides."""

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
    return steady | np.roll(steady, 1) | np.roll(steady, -1), step, dip, before, after


def _is_paper(colours: Array, white: float) -> Array:
    calm = _largest(np.abs(colours - np.roll(colours, 1, axis=0))) < _CALM
    return calm & np.roll(calm, -1) & could_be_paper(np.exp(colours) - DARK) & (_least(colours) > white - _SHADE)


def _largest(colours: Array) -> Array:
    """NumPy's own reduction is ten times slower along so short an axis."""
    return np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])


def _least(colours: Array) -> Array:
    return -_largest(-colours)
