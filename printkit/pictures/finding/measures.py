"""The measures of an outline: its score against the others, and the confidence that it is a sheet's."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from printkit.geometry import Size
from printkit.pictures.finding.candidates import Outlines, skew
from printkit.pictures.finding.lines import Array


class Limit(NamedTuple):
    """Turns a measure into a confidence, from 0 to 1."""

    never: Any
    sure: Any

    def __call__(self, measure: Any) -> Any:
        return np.clip((measure - self.never) / (self.sure - self.never), 0, 1)


_SQUARE = Limit(0.35, 0.16)  # a shelf that hides a corner makes a shape that no sheet has
# A sheet with a bare margin.
_BARE = Limit(0.55, 0.68)  # paint, a thumb or a spiral may cover a third of it
_EDGE = Limit(0.66, 0.78)  # lines that chance finds in a painting seldom show more edge
_WEAKEST = Limit(0, 0.55)  # a side with less may be only a stroke in the painting
_CUT = Limit(0.35, 0.55)  # where the frame stands in for a side, the others must be more than faint lines
_SHARE = np.array([(0.6, 0.75), (0.45, 0.65), (0.15, 0.35), (0.02, 0.025)])  # by the sides seen: what runs off is large
# One that is painted to its edge has only its edges to go by.
_PAINTED_EDGE, _PAINTED_WEAKEST = Limit(0.75, 0.88), Limit(0.5, 0.75)
_PAINTED_SHARE = np.array([(1, 2), (0.8, 1.1), (0.5, 0.85), (-0.1, 0.1)])  # one side alone is a horizon
_SCANNED = Limit(0.88, 0.9)  # the share within a scanner's black edge. A painted night takes more room
# That it lies on something, and is not a shape in a painting.
_ALIKE = Limit(0.38, 0.21)  # a table has much the same hue on all sides. Sky and grass around a house have not
_TURNED, _TURNED_ON_WHITE = Limit(0.4, 0.6), Limit(0.7, 1)  # degrees. What is straighter was drawn so, or taped off
_RUNS_ON = Limit(11, 8)  # of 16 looks past the ends of a side. The checks of a cloth go on and on
_LARGE = Limit(0.4, 0.5)  # bare paper of this share is no wall in a painting
_WITHIN_MARGIN = Limit(0.8, 0.7)  # a painted area of this share has just its own margin round it
_DIAMOND = Limit(38, 30)  # degrees. Nobody holds the camera so askew over a large sheet

_MOST = 30  # shapes by their score, and as many by their purity
_SAME = 0.03  # outlines whose corners are within this share of their diagonal are of the same thing


class Shape(NamedTuple):
    lines: Array
    corners: Array
    seen: Array
    bare: Array  # for each side
    on_white: Array
    buckled: Array  # it is cut in one place, while in another the paper goes on past it
    on_black: bool
    margin: bool
    score: float
    purity: float  # the score for each look
    share: float  # of the picture
    cut: float
    turn: float
    clear: float  # the confidence that it is an outline at all
    confidence: float  # and that it is a sheet's, as far as its rim tells


def shapes(outlines: Outlines, page: Size) -> Iterator[Shape]:
    """The best outline of each thing, unless its edges or its size rule it out."""
    lines, corners, seen, walk, unsquare, runs_on = outlines
    count, bare, on_black = seen.sum(axis=1), walk.bare.mean(axis=1), (walk.on_black > 0.8).all(axis=1, where=seen)
    margin, closed = bare > _BARE.never, count == 4
    on_white = (walk.on_white > 0.4).all(axis=1) & closed
    # A ragged side counts only between two that are cut.
    flanked = (np.minimum(np.roll(walk.cut, 1, axis=1), np.roll(walk.cut, -1, axis=1)) > _CUT.never) & closed[:, None]
    edges = np.where((margin | on_white)[:, None], np.where(flanked, walk.ends, walk.edge), walk.step)
    edge, cut, *hues = ((of_sides * seen).sum(axis=1) / count for of_sides in (edges, walk.cut, *walk[-2:]))
    weakest = np.where(seen, edges, 1).min(axis=1)
    unlike = np.hypot(
        *(np.ptp(seen * (hue - mean[:, None]), axis=1) for hue, mean in zip(walk[-2:], hues, strict=True))
    )
    x, y = (corners / page).clip(-0.5, 0.5).transpose(2, 0, 1)
    share = (x * np.roll(y, -1, axis=1) - y * np.roll(x, -1, axis=1)).sum(axis=1) / 2
    turn = np.degrees(np.abs(lines[..., :2]).min(axis=2).max(axis=1))

    # A look earns 1/2 for an edge, 1/4 more if that is bare, and 1/2 more if it is cut. Without an edge it costs 4/5.
    # So of two true outlines, the longer and the barer wins: the sheet, and not the painting on it.
    earned = edges * (1.3 + walk.bare / 4) + walk.cut * (1 - walk.on_white.mean(axis=1, keepdims=True)) / 2 - 0.8
    earned = np.where(seen, earned, (walk.bare - 1) * margin[:, None] / 2)
    # A sheet is square and alike all round. Three true sides with a false fourth are not.
    even = (1 + weakest + np.where(margin, walk.bare.min(axis=1), 1 - bare / 2)) * (1 - skew(lines).mean(axis=1))
    score = (earned * walk.shown - runs_on).sum(axis=1) * even * (2 + _ALIKE(unlike))

    turned = _TURNED(turn)
    with_margin = _EDGE(edge), _BARE(bare), _WEAKEST(weakest), Limit(*_SHARE[count - 1].T)(share), closed + _CUT(cut)
    large = Limit(*_PAINTED_SHARE[count - 1].T)(share) + on_black * _SCANNED(share)
    painted = np.where(on_white, _EDGE(edge), _PAINTED_EDGE(edge)), _PAINTED_WEAKEST(weakest), large
    # Paper within one side and beyond another: that outline cuts through a sheet.
    through = ((seen * (walk.on_white - walk.bare)).max(axis=1) > 0.5) & ~on_white
    clear = np.where(margin, np.min(with_margin, axis=0), np.min(painted, axis=0)) * ~through
    clear = np.minimum(clear, _SQUARE(unsquare))
    plain = (count > 2) * _PAINTED_WEAKEST(weakest) * turned
    lying = (
        _TURNED_ON_WHITE(turn) * (margin + _WITHIN_MARGIN(share)) + margin * (1 - _LARGE(share)),
        plain + _LARGE(share) + _ALIKE(unlike),
        on_black * _LARGE(share) + np.min([turned, _ALIKE(unlike), _RUNS_ON(runs_on.mean(axis=1))], axis=0),
    )
    confidence = np.minimum(clear, np.select([on_white, margin, ~margin], lying))
    confidence = np.minimum(confidence, _DIAMOND(turn) + 1 - _LARGE(share + 0.1))

    buckled = (walk.on_white > 0.1) & (walk.cut > 0.5)
    purity = earned.mean(axis=1) * even
    measures = on_black, margin, score, purity, share, cut, turn, clear, confidence
    left = np.flatnonzero((clear > 0) & (score > 0))
    # The outlines round several sheets are long and many, so the purest are taken besides the best.
    for ranks in [score] * _MOST + [purity * closed] * _MOST:
        if len(left) and ranks[one := left[ranks[left].argmax()]]:
            sides = lines[one], corners[one], seen[one], walk.bare[one] > 0.5, walk.on_white[one] > 0.4, buckled[one]
            yield Shape(*sides, *(measure[one].item() for measure in measures))
            near = _SAME * np.linalg.norm(corners[one, 0] - corners[one, 2])
            left = left[np.abs(corners[left] - corners[one]).max(axis=(1, 2)) > near]
