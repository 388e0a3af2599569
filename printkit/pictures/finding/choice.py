"""Decides which shapes are sheets, by how they lie within each other and by what they would leave out."""

from typing import NamedTuple

import cv2
import numpy as np

from printkit.geometry import Size
from printkit.pictures.finding.candidates import outlines_in
from printkit.pictures.finding.lines import Array
from printkit.pictures.finding.measures import Limit, Shape, shapes

LIKELY = 0.25
"""With less confidence than this, an outline is only offered, and the whole picture is kept."""

_CELL = 8
"""Areas are counted in squares of this many pixels."""
_MARK = 0.07
"""The contrast within a cell that has something on it."""
_LEAST_PAINT = 6
"""In cells. A shape with less is a shelf, a tile or an empty page."""
_CLEAR = 0.7
"""The share of each side from which an outline counts as closed."""
_MOSTLY, _APART = 0.8, 0.1
"""The share of a shape that another covers, from which it lies within that, and up to which it lies apart."""
_FILLED = 0.72
"""Of the outline round several sheets, they fill this much."""
_BETTER = 0.03
"""How much less edge that outline shows than they do, for the gaps between them."""
_ONE_TABLE = 0.13
"""The hues round a sheet on a bare table are no further apart."""
_SAME_LIGHT, _SAME_HUE = 0.12, 0.06
"""How far the paper of one sheet changes from within an outline to beyond it."""
_KEPT, _KEPT_IF_CUT, _KEPT_IF_PLAIN = Limit(0.9, 0.97), Limit(0.7, 0.9), Limit(0, 0.15)
"""Of all marks on the sheet's kind of paper. The plainer its edges, the likelier the rest are on other sheets."""
_ALL_PAINTED = Limit(0.1, 0.2)
"""Of the picture. Less is a window or a door in it."""
_SMALL = Limit(-0.1, 0.1)
"""The edge of a small sheet without a margin is easily mixed up with a line just within it."""
_DIAMOND = Limit(38, 30)
"""In degrees. Nobody holds the camera so askew over one painting."""
_TAPED = Limit(0.5, 0.3)
"""A faint outline that lies square in the picture, and is this large, is that of a wash within a margin."""
_TRIED = 10
_NEARLY_AS_CLEAR = 0.07
DEBUG = 0


class Choice(NamedTuple):
    sheets: list[tuple[Shape, float]]
    """Each with its confidence."""
    passed_over: Shape | None
    """A closed outline, apart from the sheets, that was not taken."""


class _Scene:
    """The shapes of a picture, best first. Each goes by its number."""

    def __init__(self, logs: Array, found: list[Shape]) -> None:
        self.shapes = found
        square, middles = np.ones((_CELL + 1, _CELL + 1), np.uint8), np.s_[_CELL // 2 :: _CELL, _CELL // 2 :: _CELL]
        self.lightest, darkest = (extreme(logs, square)[middles].reshape(-1, 3) for extreme in (cv2.dilate, cv2.erode))
        self.marked = (self.lightest - darkest).max(axis=1) > _MARK
        y, x = (np.arange(_CELL // 2, side, _CELL) - side / 2 for side in logs.shape[:2])
        cells = np.reshape(np.meshgrid(x, y, [1]), (3, -1)).astype(np.float32)
        self.beyond = (np.array([shape.lines for shape in found]) @ cells).max(axis=1)
        inside = (self.beyond < 0).astype(np.float32)
        self.covered = inside @ inside.T / np.maximum(inside.sum(axis=1, keepdims=True), 1)
        self.paint = (self.marked & (self.beyond < -_CELL)).sum(axis=1)
        self.left = [one for one in range(len(found)) if self.paint[one] >= _LEAST_PAINT]

    @property
    def closed(self) -> list[int]:
        return [one for one in self.left if self.shapes[one].sides == 4 and self.shapes[one].weakest > _CLEAR]

    def apart(self, some: list[int]) -> list[int]:
        kept: list[int] = []
        for one in some:
            if all(max(self.covered[one, other], self.covered[other, one]) < _APART for other in kept):
                kept.append(one)
        return kept

    def within(self, outer: int, some: list[int]) -> list[int]:
        return [one for one in some if self.covered[one, outer] > _MOSTLY > self.covered[outer, one]]

    def joins(self, outer: int, sheets: list[int]) -> bool:
        """Whether it runs round several sheets that lie in line."""
        whole = self.shapes[outer]

        def stands_alone(part: Shape) -> bool:
            if whole.kind != "margin":
                return part.edge > whole.edge + _BETTER
            return part.bare > _MOSTLY and (part.least_cut > 0.5 or whole.cut < 0.5)

        parts = self.apart([one for one in self.within(outer, sheets) if stands_alone(self.shapes[one])])
        return len(parts) > 1 and max(self.covered[outer, parts].sum(), self.paint[parts].sum() / self.paint[outer]) > _FILLED

    def holds(self, outer: int, sheets: list[int]) -> bool:
        """Whether it is a board or a mat, with most of its marks on the sheets that lie on it."""
        held = self.apart([one for one in self.within(outer, sheets) if self.shapes[one].cut > _CLEAR])
        board = self.shapes[outer]
        return min(board.bare, board.cut) < _CLEAR and self.paint[held].sum() > self.paint[outer] / 2

    def is_part(self, inner: int, sheets: list[int]) -> bool:
        """Whether it ends at a horizon: a larger outline has the table all round it, and this one has not."""
        wholes = (self.shapes[one] for one in sheets if self.within(one, [inner]))
        return self.shapes[inner].unlike > 3 * _ONE_TABLE and any(whole.unlike < _ONE_TABLE and whole.edge > 0.85 for whole in wholes)

    def purest(self, sheet: int) -> int:
        """Among several sheets, a longer outline of the same one may run along the edge of its neighbour."""
        same = (one for one in self.closed if min(self.covered[one, sheet], self.covered[sheet, one]) > _MOSTLY)
        return max((sheet, *same), key=lambda one: self.shapes[one].score * (1 - self.shapes[one].unlike) / self.shapes[one].share ** 0.5)

    def beside(self, first: int) -> list[int]:
        """That sheet and the others. Something much smaller or less clear is a paintbox or a square of the cloth."""
        best = self.shapes[first]
        others = [
            one
            for one, other in ((one, self.shapes[one]) for one in self.closed)
            if other.confidence > 2 * LIKELY
            and (other.bare > _MOSTLY or other.share > best.share / 3)
            and other.edge > best.edge - _NEARLY_AS_CLEAR
            and other.unlike < best.unlike + 2 * _ONE_TABLE
        ]
        sheets = self.apart([first, *others])
        return [self.purest(one) for one in sheets] if len(sheets) > 1 else sheets

    def confidence(self, sheets: list[int]) -> float:
        """That of the first one's rim, or less for what they leave out and how they lie."""
        first, lone = self.shapes[sheets[0]], len(sheets) == 1
        if first.kind != "margin":
            kept, size = _KEPT, _ALL_PAINTED(sum(self.shapes[one].share for one in sheets))
        elif lone and first.cut < _APART and first.turn < 1 and first.share < 0.9:
            kept, size = _KEPT, _TAPED(first.share)
        elif sheets[0] in self.closed and first.least_cut > 0.5:
            kept, size = _KEPT_IF_PLAIN, 1
        else:
            kept, size = _KEPT_IF_CUT if first.sides > 2 and first.cut > 0.5 else _KEPT, 1
        askew = _DIAMOND(first.turn) if first.share > 0.3 and first.unlike > _ONE_TABLE else 1
        return min(first.confidence, kept(self._kept(sheets)), size, askew)

    def _kept(self, sheets: list[int]) -> float:
        first = sheets[0]
        depth = {"margin": -2 * _CELL, "on-paper": 2 * _CELL}.get(self.shapes[first].kind)
        if depth is None or not len(rim := self.lightest[np.abs(self.beyond[first] - depth) < _CELL]):
            return 1
        paper = np.median(rim[rim[:, 2] >= np.median(rim[:, 2])], axis=0)
        other = self.lightest[self.marked & (self.beyond[sheets].min(axis=0) > 1.5 * _CELL)] - paper
        lost = np.count_nonzero((np.abs(other[:, 1]) < _SAME_LIGHT) & (np.ptp(other, axis=1) < _SAME_HUE))
        return float(1 - lost / (lost + self.paint[sheets].sum()))


def _best(scene: _Scene) -> tuple[list[int], float]:
    """The first that is likely, or else the least unlikely."""
    best: tuple[list[int], float] = [], 0
    paintings: list[int] = []
    rivals = sorted(scene.left[:_TRIED], key=lambda one: (bool(scene.shapes[one].confidence), one))
    top = max((scene.shapes[one].score for one in rivals if scene.shapes[one].confidence), default=0)
    for first in rivals:
        shape = scene.shapes[first]
        # What lies within a better outline is a part of its painting, even if that outline is no sheet.
        within = any(scene.covered[first, one] > _MOSTLY and scene.shapes[one].score > shape.score for one in paintings)
        if shape.score < top / 2 or within:
            continue
        confidence = scene.confidence(sheets := scene.beside(first)) if shape.confidence else 0
        if DEBUG:
            s=shape;print("   ", s.kind, f"{confidence:.2f} s{s.score:.0f} n{s.sides} conf{s.confidence:.1f} sh{s.share:.2f} e{s.edge:.2f}/{s.weakest:.2f} b{s.bare:.2f} c{s.cut:.2f}/{s.least_cut:.2f} t{s.turn:.1f} h{s.unlike:.2f} p{scene.paint[first]} k{scene._kept([first]):.2f}")
        if confidence >= LIKELY:
            return sheets, confidence
        best = (sheets, confidence) if confidence > best[1] else best
        paintings += [first] * (not confidence and first in scene.closed)
    return best


def chosen(logs: Array) -> Choice:
    found = list(shapes(outlines_in(logs), Size(*logs.shape[1::-1])))
    if not found:
        return Choice([], None)
    found.sort(key=lambda shape: -shape.score * (2 if shape.kind == "on-paper" else 1 + shape.confidence))
    scene = _Scene(logs, found)
    for is_other in (scene.joins, scene.is_part, scene.holds):
        sheets = [one for one in scene.closed if found[one].confidence]
        scene.left = [one for one in scene.left if not is_other(one, sheets)]
    sheets, confidence = _best(scene)
    if sheets:
        large = [one for one in scene.closed if found[one].confidence and found[one].share > found[sheets[0]].share / 5]
    else:
        large = [one for one in scene.left if found[one].sides > 2 and found[one].edge > _MOSTLY and found[one].share > _ALL_PAINTED.never]
    passed = [found[one] for one in scene.apart(sheets + large) if one not in sheets]
    return Choice([(found[one], min(confidence, found[one].confidence, 1 if found[one].kind == "margin" else _SMALL(found[one].share))) for one in sheets], next(iter(passed), None))
