"""The measures of an outline: its score against the others, and the confidence that it is a sheet's."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from printkit.geometry import Size
from printkit.pictures.finding.candidates import Outlines
from printkit.pictures.finding.lines import Array

Kind = Literal["margin", "painted", "on-paper"]
"""A sheet with a bare margin, a sheet that is painted to its edge, or a painted area with paper all round it."""


class Limit(NamedTuple):
    """Turns a measure into a confidence, from 0 to 1."""

    never: float
    sure: float

    def __call__(self, measure: float) -> float:
        return min(1, max(0, (measure - self.never) / (self.sure - self.never)))


_BARE = Limit(0.55, 0.68)
"""Paint, a thumb or a spiral may cover a third of a margin."""
_BARE_IF_OPEN = Limit(0.6, 0.7)
"""A pale sky above a horizon is nearly as bare."""
_EDGE = Limit(0.68, 0.78)
"""Lines that chance finds in a painting seldom show an edge for more than two thirds of their length."""
_PAINTED_EDGE, _WEAKEST = Limit(0.75, 0.88), Limit(0.5, 0.75)
"""Without a margin, the edges are all there is to go by."""
_HIDDEN = Limit(0, 0.55)
"""A side that shows less edge may be only a stroke in the painting."""
_CUT = Limit(0.35, 0.55)
"""Where the frame stands in for a side, the others must be more than faint lines."""
_SHARE = (Limit(0.6, 0.75), Limit(0.45, 0.65), Limit(0.15, 0.35), Limit(0.02, 0.025))
"""By the sides that are seen. A sheet runs off the frame because it is large in it."""
_PAINTED_SHARE = (Limit(1, 2), Limit(0.8, 1.1), Limit(0.5, 0.85), _SHARE[3])
"""One straight edge in a painting is a horizon, and two are never sure."""
_SCANNED = Limit(0.88, 0.9)
"""Within a scanner's black edge, on however few sides. A painted night takes more room."""
_ALIKE = Limit(0.38, 0.21)
"""A table has much the same hue on all sides of a sheet. Sky and grass around a house have not."""
_TURNED, _TURNED_ON_PAPER = Limit(0.4, 0.6), Limit(0.8, 1)
"""In degrees. What is straighter was drawn so, or taped off."""
_LARGE, _WITHIN_MARGIN = Limit(0.4, 0.5), Limit(0.8, 0.7)
"""Bare paper that is this large is no wall in a painting. A painted area that is this large has just its margin."""
_PLAIN = Limit(0.55, 0.75)
"""The weakest edge of a sheet that is taken on any clutter."""
_GOES_ON = 0.12
"""Less than this of a side is a rounded corner."""
_OFF = 0.5
_MOST = 30
_SAME = 0.03
"""Outlines whose corners are within this share of their diagonal are of the same thing."""


class Shape(NamedTuple):
    lines: Array
    corners: Array
    seen: Array
    kind: Kind
    on_black: bool
    buckled: Array
    """The sides that are cut in one place, while in another the paper goes on past them."""
    score: float
    share: float
    """Of the picture."""
    edge: float
    """This and the next two are means over the sides, as in `Walk`."""
    bare: float
    cut: float
    weakest: float
    """The least edge of any side."""
    least_cut: float
    unlike: float
    """How far the hues beyond its sides are apart."""
    turn: float

    @property
    def sides(self) -> int:
        return int(self.seen.sum())

    @property
    def confidence(self) -> float:
        """As far as its rim tells: that of its worst measure."""
        if self.kind == "margin":
            plain = (self.sides > 2) * _PLAIN(self.weakest) * _TURNED(self.turn)
            cut = 1 if self.sides == 4 else min(_CUT(self.cut), _BARE_IF_OPEN(self.bare))
            laid_down = max(plain, _LARGE(self.share), _ALIKE(self.unlike))
            return min(_EDGE(self.edge), _BARE(self.bare), _SHARE[self.sides - 1](self.share), cut, laid_down, _HIDDEN(self.weakest))
        if self.kind == "on-paper":
            laid_down = min(_TURNED_ON_PAPER(self.turn), _WITHIN_MARGIN(self.share))
        else:
            laid_down = max(self.on_black * _LARGE(self.share), min(_TURNED(self.turn), _ALIKE(self.unlike)))
        share = max(_PAINTED_SHARE[self.sides - 1](self.share), self.on_black * _SCANNED(self.share))
        return min(_PAINTED_EDGE(self.edge), _WEAKEST(self.weakest), share, laid_down)


def shapes(outlines: Outlines, page: Size) -> Iterator[Shape]:
    """The best outline of each thing, unless its edges or its size rule it out."""
    lines, corners, seen, walk, _ = outlines
    count, bare = seen.sum(axis=1), walk.bare.mean(axis=1)
    margin = bare > _BARE.never
    buckled = (walk.goes_on > _GOES_ON) & (walk.cut > _CUT.never)
    on_paper = ~margin & (walk.on_paper.mean(axis=1) > 0.5) & (count == 4)
    # A spiral or the ends of a cloth's stripes make a side only between two that are plain to see.
    flanked = (count == 4)[:, None] & (np.minimum(np.roll(walk.cut, 1, axis=1), np.roll(walk.cut, -1, axis=1)) > _CUT.never)
    edges = np.where(margin[:, None], np.where(flanked, walk.ragged, walk.edge), walk.step)
    edge, cut = ((shares * seen).sum(axis=1) / count for shares in (edges, walk.cut))
    weakest, least_cut = (np.where(seen, shares, 1).min(axis=1) for shares in (edges, walk.cut))
    x, y = (corners / page).clip(-0.5, 0.5).transpose(2, 0, 1)
    share = (x * np.roll(y, -1, axis=1) - y * np.roll(x, -1, axis=1)).sum(axis=1) / 2
    unlike = np.hypot(*(np.ptp(np.where(seen, hue, ((hue * seen).sum(axis=1) / count)[:, None]), axis=1) for hue in (walk.warmth, walk.greenness)))
    turn = np.degrees(np.abs(lines[..., :2]).min(axis=2).max(axis=1))
    on_black = (walk.on_black > 0.8).all(axis=1, where=seen)
    score = _score(outlines, edges, margin, weakest)

    # Paper within one side and beyond another: that outline cuts through a sheet.
    through = ((seen * (walk.on_paper - walk.bare)).max(axis=1) > 0.5) & (walk.bare.max(axis=1) > 0.5) & ~on_paper
    least, least_painted = (np.array(limits)[count - 1, 0] for limits in (_SHARE, _PAINTED_SHARE))
    is_cut = (count == 4) | ((cut > _CUT.never) & ((count == 3) | (least_cut > _CUT.never / 2)))
    with_margin = (edge > _EDGE.never) & (share > least) & is_cut
    painted = (edge > _PAINTED_EDGE.never) & ((share > least_painted) | (on_black & (share > _SCANNED.never))) & (weakest > _WEAKEST.never)
    possible = np.where(margin, with_margin, painted) & ~through & (score > 0)
    # The outlines round several sheets are long and many, so the clearest are taken besides the best.
    rankings = score * possible, edge * weakest * (possible & (count == 4))
    measures = np.stack([score, share, edge, bare, cut, weakest, least_cut, unlike, turn], axis=1)
    for one in _distinct(corners, rankings):
        kind: Kind = "margin" if margin[one] else "on-paper" if on_paper[one] else "painted"
        yield Shape(lines[one], corners[one], seen[one], kind, bool(on_black[one]), buckled[one], *measures[one].tolist())


def _distinct(corners: Array, rankings: tuple[Array, ...]) -> Iterator[int]:
    left = np.flatnonzero(rankings[0])
    for ranks in rankings:
        for _ in range(_MOST):
            if not ranks[left].any():
                break
            yield (best := left[ranks[left].argmax()])
            near = _SAME * np.linalg.norm(corners[best, 0] - corners[best, 2])
            left = left[np.abs(corners[left] - corners[best]).max(axis=(1, 2)) > near]


def _score(outlines: Outlines, edges: Array, margin: Array, weakest: Array) -> Array:
    """A look earns 1/2 for an edge, 1/4 more if that is bare, and 1/2 more if it is cut. Without an edge it costs 4/5.

    So of two outlines that are both true, the longer and the barer wins: the sheet, and not the painting on it.
    """
    lines, _, seen, walk, runs_on = outlines
    # Along the frame nothing is earned, and a sheet with a margin pays where that is not bare.
    earned = np.where(seen, edges * (1.3 + walk.bare / 4) + walk.cut / 2 - _OFF * walk.off - 0.8, 0.4 * (walk.bare - 1) * margin[:, None])
    square = 1 - np.abs((lines[..., :2] * np.roll(lines[..., :2], 1, axis=1)).sum(axis=2)).mean(axis=1)
    # A sheet is alike all round. Three true sides with a false fourth are not.
    even = 1 + weakest + np.where(margin, walk.bare.min(axis=1), 1 - walk.bare.mean(axis=1) / 2)
    score: Array = (earned * walk.shown - runs_on).sum(axis=1) * square * even
    return score
