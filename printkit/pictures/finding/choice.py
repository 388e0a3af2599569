"""Decides which of a picture's four-sided shapes are sheets that lie on something, and not parts of a painting."""

from typing import Literal, NamedTuple

import cv2
import numpy as np

from printkit.geometry import Point, Size
from printkit.model.picture import WHOLE_CORNERS
from printkit.pictures.finding.outlines import Array, Outline
from printkit.pictures.paper import could_be_paper
from printkit.pictures.perspective import Projection, likely_focal_length, seen_as

_ASKEW = 0.4
"""In degrees. What is straighter than this was most likely drawn so."""
_DEPTHS = (3.5, 6)
"""Where to look for a margin, in pixels: clear of the edge itself, and still within a narrow one."""
_ACROSS = np.arange(-5, 5)
"""Where to look for a line that is drawn along an outline, in pixels outwards."""
_BUSY = 14
"""The contrast of a pattern or of paint, as against a table's grain."""


class Choice(NamedTuple):
    outline: Outline
    kind: Literal["margin", "painted", "on-paper"]
    """A sheet with a bare margin, a sheet that is painted to its edge, or a painted area with white all round it."""
    sure: bool


class _Ground(NamedTuple):
    """What lies around some shapes."""

    share: float
    colour: Array
    busy: float
    alike: float
    """The share that has the usual hue, seen from afar: high for a table or a cloth, low for a landscape."""
    flat: bool
    """Without any grain, as only a program paints."""

    @property
    def white(self) -> bool:
        return bool(self.colour.max() > 150 and self.colour.min() > 0.86 * self.colour.max() and self.busy < 0.2)

    @property
    def black(self) -> bool:
        return bool(self.colour.max() < 72 and np.ptp(self.colour) < 24)


class _Shape(NamedTuple):
    outline: Outline
    margin: float
    """The share of its rim that looks like bare paper."""
    paper: Array
    busy: float
    drawn: bool = False
    """It has a dark line all round, or is as free of grain as only a program paints."""

    @property
    def plain_sheet(self) -> bool:
        """With four cut edges and a bare margin, it is hardly a chance shape."""
        outline = self.outline
        return outline.visible_sides == 4 and min(outline.support, self.margin) > 0.95 and outline.fit > 0.85


def chosen(pixels: Array, steps: Array, outlines: list[Outline]) -> list[Choice]:
    shapes = [shape for outline in outlines[:24] if (shape := _measured(pixels, steps, outline)).busy > 0.002]
    shapes = [shape for shape in shapes if not any(_overshoots(shape, other) for other in shapes)]
    plain = [shape for shape in shapes if shape.plain_sheet]
    shapes = [shape for shape in shapes if not any(_straggles(shape, sheet) for sheet in plain)]
    apart = [shape for shape in shapes if not _joins(shape, plain)]
    if len(apart) < len(shapes) and len(sheets := _judged(_outermost(apart), pixels, steps, None)) > 1:
        # One sheet with a line painted right across it would look the same.
        return [sheet._replace(sure=False) for sheet in sheets]
    outermost = _outermost(shapes)
    if len(outermost) == 1 and (held := _held_by(outermost[0], shapes, pixels, steps)):
        return held
    sheets = _judged(outermost, pixels, steps, None)
    if not sheets:
        # A false shape, such as a cloth's pattern makes, may have hidden the true one.
        sheets = _judged(_outermost([shape for shape in shapes if shape.margin > 0.85]), pixels, steps, None)
    return sheets


def _overshoots(shape: _Shape, sheet: _Shape) -> bool:
    """Whether a shape is a whole sheet's outline that runs on along the table's grain, out of the picture."""
    if shape.outline.visible_sides == 4 or sheet.outline.visible_sides < 4 or sheet.margin < 0.85:
        return False
    gaps = np.linalg.norm(np.array(shape.outline.quad)[:, None] - sheet.outline.quad, axis=2).min(axis=1)
    return bool((gaps < 0.025 * sheet.outline.area**0.5).sum() >= 2)


def _straggles(shape: _Shape, sheet: _Shape) -> bool:
    """Whether a shape is only a cloth's stripes around a sheet. A deckled edge would lie square around a frame."""
    ragged = shape.outline.fit < 0.2 and shape.margin < 0.9
    return ragged and _overlap(sheet, shape) > 0.8 and not _lies_square(sheet, shape)


def _joins(shape: _Shape, sheets: list[_Shape]) -> bool:
    """Whether a shape is the outline of several sheets that nearly touch."""
    area = shape.outline.area
    within = _outermost([one for one in sheets if one.outline.area < 0.8 * area and _overlap(one, shape) > 0.5])
    return len(within) > 1 and sum(one.outline.area * _overlap(one, shape) for one in within) > 0.88 * area


def _held_by(holder: _Shape, shapes: list[_Shape], pixels: Array, steps: Array) -> list[Choice]:
    """The sheets on a board, a mat or a scanner's lid, whose own outline shows too."""
    inner = [shape for shape in shapes if shape.margin > 0.85 and shape.outline.area < 0.85 * holder.outline.area]
    inner = [shape for shape in _outermost(inner) if _overlap(shape, holder) > 0.95]
    # The faint rim of a wash makes a shape too, but one with gaps.
    inner = [shape for shape in inner if shape.outline.support > 0.85]
    if not inner:
        return []
    ground = _ground(pixels, steps, inner, holder)
    if holder.margin > 0.6:
        # A pale wash on a sheet looks much the same, but it lies square on it.
        if all(_lies_square(shape, holder) for shape in inner) or ground.busy > 0.002:
            return []
    elif ground.busy > 0.05 or ground.alike < 0.9:
        return []
    return [choice for choice in _judged(inner, pixels, steps, holder) if choice.kind == "margin"]


def _lies_square(shape: _Shape, holder: _Shape) -> bool:
    flat = cv2.getPerspectiveTransform(np.array(holder.outline.quad, np.float32), np.array(WHOLE_CORNERS, np.float32))
    corners = cv2.perspectiveTransform(np.array([shape.outline.quad], np.float32), flat)[0]
    ways = np.abs(corners - np.roll(corners, 1, axis=0))
    return bool(np.median(ways.min(axis=1) / ways.max(axis=1)) < 0.025)


def _judged(shapes: list[_Shape], pixels: Array, steps: Array, holder: _Shape | None) -> list[Choice]:
    if not shapes:
        return []
    # Beside a sheet, a shape that is much smaller is a paintbox or a square of the cloth.
    largest = max(shape.outline.area for shape in shapes)
    shapes = [shape for shape in shapes if shape.outline.area > _least_share(shape) * largest]
    if any(shape.margin > 0.85 for shape in shapes):
        shapes = [shape for shape in shapes if shape.margin > 0.85 or shape.outline.visible_sides == 4]
    ground = _ground(pixels, steps, shapes, holder)
    choices = [_choice(shape, ground, Size(*steps.shape[::-1]), len(shapes)) for shape in shapes]
    if ground.white and not all(choices):
        return []
    sheets = [choice for choice in choices if choice]
    return [sheet._replace(sure=False) for sheet in sheets] if len(sheets) < len(shapes) else sheets


def _least_share(shape: _Shape) -> float:
    return 0.03 if shape.plain_sheet and shape.busy > 0.1 else 0.12 if shape.margin > 0.85 else 0.3


def _choice(shape: _Shape, ground: _Ground, page: Size, count: int) -> Choice | None:
    outline, share = shape.outline, shape.outline.area / (page.width * page.height)
    askew, whole = outline.tilt > _ASKEW, outline.visible_sides == 4
    clear = outline.support > 0.6
    if ground.share < 0.004:
        return None
    if ground.white:
        return _on_white(shape, ground, share, count)
    plain = ground.busy < 0.12 and ground.alike > 0.75
    if shape.margin > 0.6 and shape.paper.min() > 0.9 * ground.colour.min():
        if ground.black and plain:
            return Choice(outline, "margin", clear) if whole or share > 0.2 else None
        if not whole:
            return Choice(outline, "margin", clear) if ground.alike > 0.75 and share > 0.25 and askew else None
        if plain and (askew or share > 0.1):
            return Choice(outline, "margin", clear)
        on_cloth = askew and ground.alike > 0.9
        on_clutter = shape.margin > 0.8 and (ground.alike > 0.6 or (askew and share > 0.2))
        if share * count > 0.12 and (on_cloth or on_clutter):
            return Choice(
                outline, "margin", clear and ground.alike > 0.75 and shape.margin > 0.8 and outline.fit > 0.35
            )
        return None
    if outline.visible_sides < 3 or share * count < (0.15 if whole else 0.35) or ground.alike < 0.75:
        return None
    # Without a margin to go by, the shape must be just what a camera makes of a rectangle.
    if abs(seen_as(outline.quad, page, likely_focal_length(tuple(outline.quad), page))[1]) > 0.12 or outline.tilt > 35:
        return None
    laid_down = (askew and not (ground.flat and share < 0.25)) or (ground.black and whole and not ground.flat)
    if laid_down and (plain or (whole and outline.support > 0.8 and share > 0.25)):
        return Choice(outline, "margin" if shape.margin > 0.6 else "painted", clear and plain)
    return None


def _on_white(shape: _Shape, ground: _Ground, share: float, count: int) -> Choice | None:
    """The white may be a lid or a table, or it may be the painting's own paper. Then nothing on it may be lost."""
    outline = shape.outline
    askew = outline.tilt > _ASKEW
    darker = shape.paper.mean() < 0.97 * ground.colour.mean()
    distinct = np.abs(shape.paper - ground.colour).max() > 4
    warm = shape.paper[0] >= shape.paper[1] >= shape.paper[2] > 0.8 * shape.paper[0] or np.ptp(shape.paper) < 8
    if shape.margin > 0.8 and not shape.drawn and (not darker or (warm and share < 0.75 and (askew or share < 0.5))):
        # A ruled frame has the same paper on both sides of it.
        ruled = not distinct and count == 1 and outline.tilt < 3 * _ASKEW
        # Where sheets fill the glass, their own edges are all that shows of the lid.
        crowded = count > 1 and distinct and shape.plain_sheet and ground.share < 0.2
        if crowded or (not ruled and ground.busy < (0.05 if distinct and not darker else 0.002)):
            return Choice(outline, "margin", outline.support > 0.6)
        return None
    if outline.visible_sides < 4 or share > 0.75 or ground.busy > 0.002:
        return None
    if count > 1:
        return Choice(outline, "on-paper", False) if askew and share > 0.08 else None
    return Choice(outline, "on-paper", True) if askew and outline.support > 0.9 and share > 0.08 else None


def _outermost(shapes: list[_Shape]) -> list[_Shape]:
    """Of two outlines of nearly the same thing, the one with the barer rim wins: the other takes in a shadow."""
    kept: list[_Shape] = []
    # A table's grain easily makes three sides, so such a shape only gets what the others leave.
    for shape in sorted(shapes, key=lambda one: one.outline.visible_sides < 4 and one.margin < 0.9):
        rival = next((index for index, other in enumerate(kept) if _overlap(shape, other) > 0.2), None)
        if rival is None:
            kept.append(shape)
        elif 0.8 < shape.outline.area / kept[rival].outline.area <= 1 and _merit(shape) > _merit(kept[rival]) + 0.1:
            kept[rival] = shape
    return kept


def _merit(shape: _Shape) -> float:
    return shape.margin + (shape.outline.support + shape.outline.fit) / 3 + shape.outline.visible_sides / 4


def _overlap(shape: _Shape, other: _Shape) -> float:
    """The share of the first that lies in the second."""
    first, second = (np.array(one.outline.quad, np.float32) for one in (shape, other))
    return float(cv2.intersectConvexConvex(first, second)[0] / shape.outline.area)


def _measured(pixels: Array, steps: Array, outline: Outline) -> _Shape:
    projection = Projection.onto(outline.quad)
    along = np.linspace(0.04, 0.96, 24)
    ring = np.array([projection.apply(*place) for t in along for place in ((t, 0), (1, t), (t, 1), (0, t))])
    normals = np.tile([side.normal for side in outline.sides], (len(along), 1))
    x, y = np.rint(ring - np.reshape(_DEPTHS, (-1, 1, 1)) * normals).astype(int).transpose(2, 0, 1)
    shown = ((x >= 0) & (y >= 0) & (x < steps.shape[1]) & (y < steps.shape[0])).all(axis=0)
    for index, side in enumerate(outline.sides):
        shown[index::4] &= len(side.points) > 0
    coarse = steps[::3, ::3]
    inside = _mask(coarse, [[(across / 3, down / 3) for across, down in _scaled(outline.quad, 0.9)]]) > 0
    if not shown.any() or not inside.any():
        return _Shape(outline, 0, np.zeros(3), 0)
    samples = pixels[y[:, shown], x[:, shown]].astype(np.float32)
    colours = np.take_along_axis(samples, samples.min(axis=2).argmax(axis=0)[None, :, None], axis=0)[0]
    brightest = np.sort(pixels[::3, ::3, 1][inside])[-1 - np.count_nonzero(inside) // 20]
    bare = could_be_paper(colours) & (colours[:, 1] > 0.45 * brightest)
    paper = np.median(colours[bare] if bare.any() else colours, axis=0)
    hues = np.log((colours + 1) / (paper + 1))
    bare &= np.ptp(hues, axis=1) < 0.16
    x, y = np.rint(ring[::3] + np.reshape(_ACROSS, (-1, 1, 1)) * normals[::3]).astype(int).transpose(2, 0, 1)
    darkest = pixels[y.clip(0, len(pixels) - 1), x.clip(0, pixels.shape[1] - 1)].max(axis=2).min(axis=0)
    drawn = (darkest < 0.45 * paper.min()).mean() > 0.8 or (outline.tilt < 0.1 and (coarse[inside] < 0.05).mean() > 0.4)
    return _Shape(outline, float(bare.mean()), paper, float((coarse[inside] > _BUSY / 2).mean()), bool(drawn))


def _ground(pixels: Array, steps: Array, shapes: list[_Shape], holder: _Shape | None) -> _Ground:
    covered = _mask(steps, [shape.outline.quad for shape in shapes])
    within = _mask(steps, [_scaled(holder.outline.quad, 0.93)]) if holder else np.ones_like(covered)
    # Clear of the sheets' edges and shadows, if that leaves anything.
    for reach in (21, 9, 3):
        around = (cv2.dilate(covered, np.ones((reach, reach), np.uint8)) == 0) & (within > 0)
        if around.mean() > 0.03:
            break
    if not around[::3, ::3].any():
        return _Ground(0, np.zeros(3), 1, 0, False)
    colour = np.median(pixels[::3, ::3][around[::3, ::3]], axis=0)
    weights = cv2.resize(around.astype(np.float32), (6, 6), interpolation=cv2.INTER_AREA).ravel()
    cells = cv2.resize(pixels * around[..., None].astype(np.float32), (6, 6), interpolation=cv2.INTER_AREA)
    hues = np.log(cells.reshape(-1, 3)[weights > 0] / weights[weights > 0, None] + 24)
    alike = np.average(np.ptp(hues - np.median(hues, axis=0), axis=1) < 0.17, weights=weights[weights > 0])
    # In a narrow strip, the sheet's own edge is all the contrast there is.
    busy = float((steps[around] > _BUSY).mean()) if reach > 9 or colour.max() > 72 else 0
    return _Ground(float(around.mean()), colour, busy, float(alike), bool((steps[around] < 0.05).mean() > 0.8))


def _mask(like: Array, quads: list[list[Point]]) -> Array:
    mask = np.zeros(like.shape, np.uint8)
    for quad in quads:
        cv2.fillConvexPoly(mask, np.rint(quad).astype(np.int32), (1,))
    return mask


def _scaled(quad: list[Point], factor: float) -> list[Point]:
    x, y = np.mean(quad, axis=0)
    return [(x + (corner[0] - x) * factor, y + (corner[1] - y) * factor) for corner in quad]
