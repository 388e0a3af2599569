"""Where pieces of one size lie on a sheet, so that they take the fewest sheets."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printkit.geometry import Point, Rect, Size
from printkit.pieces import Face, Piece
from printkit.press.paper import LEAST_BLEED, MARKS, Frame, frame, printable, spaces
from printkit.press.spots import Hinge, PageSpot
from printkit.settings import DEFAULT_BLEED, LINE_BLEED, Settings

FOLD_GAP = 2.0
"""From a cut to the fold."""
_GENEROUS_BLEEDS = (4.0, 3.0)
"""For round pieces, where it costs no paper. They are cut by hand, and a drifting back shows all round."""


class Bleed(NamedTuple):
    """The width of the bleed inside the grid and around it."""

    between: float
    """Where a piece has a neighbour."""
    outer: float


class GridPlan(NamedTuple):
    """The grid of one shape of piece. It is the same on every sheet, so that a stack can be cut at once."""

    slots: tuple[PageSpot, ...]
    """For the fronts, row by row."""
    bleed: Bleed
    frame: Frame
    fold: Hinge | None

    def sheets(self, pieces: int) -> int:
        return math.ceil(pieces / len(self.slots))


def plan(pieces: Sequence[Piece], settings: Settings) -> GridPlan | None:
    """None if not even one piece fits. Of the plans that take equally many sheets, the first is the easiest to cut."""
    first = pieces[0]
    folded = settings.layout == "fold" and any(piece.back for piece in pieces)
    plans = (
        _placed(corners, first.size, rotation, bleed, upright_fold, settings)
        for staggered in ((False, True) if first.round else (False,))
        for bleed in _bleeds(pieces, settings)
        for upright_fold, rotation, space in product((True, False) if folded else (None,), (0, 90), spaces(settings))
        for corners in _patterns(_turned(first.size, rotation), bleed, _span(space, bleed, upright_fold), staggered)
        if corners
    )
    return min(plans, key=lambda plan: plan.sheets(len(pieces)), default=None)


def _bleeds(pieces: Sequence[Piece], settings: Settings) -> Iterator[Bleed]:
    """Those that may be used, with the best first."""
    free_to_choose = settings.bleed is None
    between = DEFAULT_BLEED if settings.bleed is None else settings.bleed
    backs = [piece.back for piece in pieces if piece.back and settings.layout != "fronts"]
    if pieces[0].is_shaped:
        generous = _GENEROUS_BLEEDS if free_to_choose and backs and settings.layout != "fold" else ()
        yield from (Bleed(width, width) for width in (*generous, max(between, LINE_BLEED)))
        return
    if settings.cut_lines:
        widths = (between, LINE_BLEED) if free_to_choose else (max(between, LINE_BLEED),)
        yield from (Bleed(width, width) for width in widths)
        return
    outer = max(between, DEFAULT_BLEED)
    yield Bleed(between, outer)
    yield Bleed(between, max(between, LEAST_BLEED) if any(piece.back for piece in pieces) else LEAST_BLEED)
    # A back's colour must not reach a neighbour that has none.
    even_backs = len(backs) in (0, len(pieces)) and _one_plain_ground(backs)
    if free_to_choose and _one_plain_ground([piece.front for piece in pieces]) and even_backs:
        yield Bleed(0, outer)
        yield Bleed(0, LEAST_BLEED)


def _one_plain_ground(faces: Sequence[Face]) -> bool:
    return all(face.plain_edge and face.ground == faces[0].ground for face in faces)


def _turned(size: Size, rotation: int) -> Size:
    return size.turned if rotation else size


def _span(space: Size, bleed: Bleed, upright_fold: bool | None) -> Size:
    """What the fronts may take from their first cut to their last."""
    width, height = space.rect.inset(bleed.outer + MARKS).size
    if upright_fold is None:
        return Size(width, height)
    return Size(width / 2 - FOLD_GAP, height) if upright_fold else Size(width, height / 2 - FOLD_GAP)


def _steps(spare: float, pitch: float) -> list[float]:
    return [step * pitch for step in range(math.floor(spare / pitch + 1e-9) + 1)]


def _patterns(size: Size, bleed: Bleed, span: Size, staggered: bool) -> Iterator[list[Point]]:
    """Ways to fill the span, each as the pieces' top left corners."""
    spare, gap = Size(span.width - size.width, span.height - size.height), 2 * bleed.between
    if not staggered:
        columns, rows = _steps(spare.width, size.width + gap), _steps(spare.height, size.height + gap)
        yield [(x, y) for y in rows for x in columns]
        return
    yield _honeycomb(spare, size.width + gap)
    yield sorted(((x, y) for y, x in _honeycomb(spare.turned, size.width + gap)), key=lambda corner: corner[::-1])


def _honeycomb(spare: Size, diameter: float) -> list[Point]:
    """Circles on the black squares of a chessboard, whose columns are spread to let the rows close up."""
    best: list[Point] = []
    for gaps in range(max(1, math.ceil(spare.width / diameter)), math.floor(2 * spare.width / diameter) + 1):
        across = spare.width / gaps
        down = max(math.sqrt(max(diameter**2 - across**2, 0)), diameter / 2)
        rows = enumerate(_steps(spare.height, down))
        corners = [(column * across, y) for row, y in rows for column in range(row % 2, gaps + 1, 2)]
        best = max(best, corners, key=len)
    return best


def _placed(
    corners: list[Point], size: Size, rotation: int, bleed: Bleed, upright_fold: bool | None, settings: Settings
) -> GridPlan:
    size, border = _turned(size, rotation), bleed.outer + MARKS
    width, height = max(x for x, _ in corners) + size.width, max(y for _, y in corners) + size.height
    if upright_fold is not None:
        width, height = (2 * (width + FOLD_GAP), height) if upright_fold else (width, 2 * (height + FOLD_GAP))
    framed = frame(printable(settings), Size(width + 2 * border, height + 2 * border))
    cuts = framed.block.inset(border)
    slots = tuple(PageSpot(Rect(cuts.x + x, cuts.y + y, *size), rotation) for x, y in corners)
    fold = None if upright_fold is None else Hinge(upright_fold, cuts.centre[0 if upright_fold else 1])
    return GridPlan(slots, bleed, framed, fold)
