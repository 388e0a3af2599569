"""What a page's pixels say of a grid, and of the faces in it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from printkit.finished.page import ReadPage
from printkit.geometry import Rect

_EDGE = 14
"""A step of so many levels from one pixel to the next is drawn, and no grain."""
_WHITE = 225
_EDGE_WEIGHT = 6
ALIKE = 0.5
"""From this `likeness` on, two faces have one layout."""
_THUMB = 24
_OTHER = 30
"""Thumbnails that differ by more, anywhere, are of two faces. Less comes of where each lies among the pixels."""
_BLEED = 3.5
_ASTRIDE = 1.2

Pixels = NDArray[Any]


class Slot(NamedTuple):
    """A place in a grid, with a thumbnail of what it holds."""

    page: ReadPage
    rect: Rect
    thumb: Pixels | None
    """None for an empty place."""

    @property
    def is_flat(self) -> bool:
        return self.thumb is None or bool(np.ptp(self.thumb, axis=(0, 1)).max() < _EDGE)


class PageLook:
    def __init__(self, page: ReadPage) -> None:
        self._page, self._image = page, page.look()
        self._density = self._image.width / page.size.width
        grey = np.asarray(self._image.convert("L")).astype(np.int16)
        self._detail = np.zeros(grey.shape, bool)
        self._detail[1:, 1:] = np.maximum(abs(grey[1:, 1:] - grey[:-1, 1:]), abs(grey[1:, 1:] - grey[1:, :-1])) > _EDGE
        self._ink = self._detail | (np.minimum.reduce([np.asarray(each) for each in self._image.split()]) < _WHITE)
        self._weight = np.uint8(_EDGE_WEIGHT) * self._detail + self._ink

    def _part(self, rect: Rect) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(at * self._density)) for at in (*rect[:2], rect.right, rect.bottom))
        return slice(top, bottom), slice(left, right)

    @property
    def is_blank(self) -> bool:
        return not self._ink.any()

    def profile(self, axis: int) -> Pixels:
        """The share of ink in each quarter of a mm across (0) or down (1)."""
        shares = Image.fromarray(self._ink.mean(axis=axis, dtype=np.float32)[None])
        return np.asarray(shares.resize((round(4 * self._page.size[axis]), 1), Image.Resampling.BOX)).ravel()

    def covered(self, cells: Sequence[Rect], bleed: float = _BLEED) -> float:
        """The share of what is drawn that lies on these cards. Edges count the most, and flat colour a little."""
        on = np.zeros_like(self._detail)
        for cell in cells:
            on[self._part(cell.inset(-bleed))] = True
        return int(self._weight[on].sum()) / max(1, int(self._weight.sum()))

    def has_things_between(self, cells: Sequence[Rect]) -> bool:
        """Then these are only a part of each card, such as its picture."""
        between = np.zeros_like(self._detail)
        between[self._part(Rect.enclosing(cells))] = True
        for cell in cells:
            between[self._part(cell.inset(-_BLEED))] = False
        return int((self._detail & between).sum()) > 0.04 * int(self._detail.sum())

    def cuts_words(self, cells: Sequence[Rect]) -> bool:
        """More than a few that overflow their card."""
        if not self._page.words:
            return False
        words = np.array([(*word.rect[:2], word.rect.right, word.rect.bottom) for word in self._page.words])[:, None]
        cuts = np.array([(*cell[:2], cell.right, cell.bottom) for cell in cells])
        shared = np.minimum(words[..., 2:], cuts[:, 2:]) - np.maximum(words[..., :2], cuts[:, :2])
        touches = (shared > np.minimum(_ASTRIDE, (words[..., 2:] - words[..., :2]) / 2)).all(axis=2)
        juts = (words[..., 2:] - words[..., :2] - shared > _ASTRIDE).any(axis=2)
        return bool((touches & juts).any(axis=1).sum() > 0.15 * touches.any(axis=1).sum())

    def face(self, cell: Rect) -> Slot:
        """A place with only its outline is empty."""
        inner = cell.inset(min(2.5, min(cell.size) / 8)).intersection(self._page.size.rect.inset(0.4))
        if min(inner.size) <= 0 or np.count_nonzero(self._ink[self._part(inner)]) < 4:
            return Slot(self._page, cell, None)
        left, top, right, bottom = (at * self._density for at in (*inner[:2], inner.right, inner.bottom))
        box = left, top, right, min(bottom, self._image.height)
        thumb = self._image.resize((_THUMB, _THUMB), Image.Resampling.BILINEAR, box)
        return Slot(self._page, cell, np.asarray(thumb))


def _stacked(faces: Sequence[Slot]) -> Pixels:
    thumbs = [face.thumb.ravel() for face in faces if face.thumb is not None]
    return np.array(thumbs, np.float32).reshape(len(thumbs), 3 * _THUMB**2)


def kinds(faces: Sequence[Slot]) -> int:
    """How many different ones there are."""
    left, count = _stacked(faces), 0
    while len(left):
        left, count = left[abs(left - left[0]).max(axis=1) > _OTHER], count + 1
    return count


def likeness(faces: Sequence[Slot], others: Sequence[Slot]) -> float:
    """From 0 to 1: how well the pattern of a usual one of these follows that of the nearest of the others."""
    own, other = (_patterns(_stacked(each)) for each in (faces, others))
    return float(np.median((own @ other.T).max(axis=1))) if len(own) and len(other) else 0


def affinity(faces: Sequence[Slot], others: Sequence[Slot]) -> float:
    """As `likeness`, but to all of the others on average."""
    own, other = (_patterns(_stacked(each)).mean(axis=0) for each in (faces, others))
    return float(own @ other)


def are_backs(backs: Sequence[Slot], fronts: Sequence[Slot]) -> bool:
    """Few different ones, in a layout of their own."""
    are_few = 2 * kinds(backs) <= max(2, min(len(backs), kinds(fronts)))
    return are_few and likeness(backs, fronts) < ALIKE < affinity(backs, backs)


def looks_like(picture: Image.Image, others: Sequence[Image.Image]) -> bool:
    """Whether it has the layout of one of the others."""
    thumbs = np.array([each.resize((_THUMB, _THUMB), Image.Resampling.BILINEAR) for each in (picture, *others)])
    patterns = _patterns(thumbs.astype(np.float32))
    return bool((patterns[1:] @ patterns[0]).max() > ALIKE)


def _patterns(thumbs: Pixels) -> Pixels:
    """Where each has its edges, so that two colours of one layout are alike."""
    grey = thumbs.reshape(-1, _THUMB, _THUMB, 3).mean(axis=3)
    steps = np.sqrt(
        np.concatenate([abs(np.diff(grey, axis=axis)).reshape(-1, _THUMB**2 - _THUMB) for axis in (1, 2)], 1)
    )
    steps -= steps.mean(axis=1, keepdims=True)
    patterns: Pixels = steps / (np.linalg.norm(steps, axis=1, keepdims=True) + 1e-6)
    return patterns
