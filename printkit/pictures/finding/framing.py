"""What to print of one sheet, and in which light. When unsure, it keeps more and says why."""

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Point, Rect, Size
from printkit.model.picture import MOST_OUTSIDE, Corners, Doubt, Light, Look
from printkit.pictures.finding.lines import Array
from printkit.pictures.finding.margin import Marks
from printkit.pictures.finding.measures import Shape
from printkit.pictures.light import relit
from printkit.pictures.paper import Paper, bare_paper
from printkit.pictures.perspective import Projection, true_size

_SIDE = 600
"""Pixels enough to see a pencilled signature."""
_ALL = Rect(0, 0, 1, 1)
_AROUND_PAINT = 0.02
"""How much paper to take in around a painted area, to read the light from."""
_SOME_RIM, _MOST_RIM, _ALL_ROUND = 0.3, 0.6, 0.9
"""Shares of the rim that are bare: enough to guess the light by, to know it by, and to know that all is one sheet."""
_WHITE = 236
"""Paper that is this light was lit by a scanner or a program. A camera leaves it grey."""
_DIM, _BLACK = 200, 60
_EVEN = 0.06
"""By how much a scanner's light varies across a sheet at the most, and a lamp's at the least."""
_GRAIN = 0.001
"""Only a program paints smoother."""
_TINTED, _TONED = 0.07, 0.22
"""Paper under an even light that is further from grey may be washed all over: if it is bright, and if it is not."""
_GRADED = 0.12
"""By how much the warmth of a graded wash changes across a sheet, and that of the light seldom does."""
_SHADOW = 0.17
_SMALL = 0.66
"""A clean painting that spans less than this of its page, both ways, is worth cutting out."""
_CUT_OFF = 0.04
"""Paint is taken to go on if it comes this near to where the photo ends."""
_AT_RIM = 0.45
"""A side of the card that is dark for more of its length may show the table."""
INFO = {}


class Painting(NamedTuple):
    look: Look
    image: Image.Image
    doubt: Doubt | None = None
    others: tuple[Look, ...] = ()
    """What to offer in its place."""
    bare_all_round: bool = False

    def doubted(self, doubt: Doubt, *others: Look) -> "Painting":
        return self._replace(doubt=doubt, others=(*others, *self.others))


def framed(pixels: Array, quad: list[Point], focal_length: int | None, shape: Shape | None) -> Painting:
    """Without a shape, `quad` is the whole picture: a sheet that fills it, or no photo at all."""
    page = Size(*pixels.shape[1::-1])
    if shape and shape.kind == "on-paper":
        quad = _part(quad, _ALL.inset(-_AROUND_PAINT))
    sheet, shown = _straightened(pixels, quad, true_size(quad, page, focal_length))

    def look(part: Rect, light: Light) -> Look:
        return Look(_corners(_part(quad, part), page) if shape or part != _ALL else None, light)

    unlit, paper = Painting(look(_ALL, "as-is"), sheet), bare_paper(sheet)
    rim = paper.bare_rim if paper else 0
    INFO.clear(); INFO.update(rim=rim)
    if paper is None or rim < (_SOME_RIM if shape and shape.kind == "margin" else _MOST_RIM):
        dim = np.percentile(np.asarray(sheet)[::4, ::4], 99.5) < _DIM
        if shape and (shape.kind == "margin" or dim or rim > _SOME_RIM):
            return unlit.doubted("no-paper", *[look(_ALL, "white")] * bool(paper))
        if dim:
            return unlit.doubted("no-sheet")
        return unlit.doubted("cut-off") if shown.mean() < 0.99 else unlit
    if not shown.all():
        sheet.paste(Image.fromarray(paper.colour.clip(0, 255).astype(np.uint8)).resize(sheet.size), mask=Image.fromarray(~shown))
    marks = Marks(sheet, paper)
    if (part := marks.painted_part()) is None:
        return unlit.doubted("blank")
    tint = _Tint.of(paper)
    unlit = unlit._replace(bare_all_round=rim > _ALL_ROUND)
    lit = unlit._replace(look=look(part, "white"), image=_lit(sheet, paper, part))
    edges = np.asarray(lit.image).min(axis=2)
    dark = max((side.min(axis=0) < _DIM).mean() for side in (edges[:2], edges[-2:], edges.T[:2], edges.T[-2:]))
    INFO.update(bare=paper.bare.mean(), t=[round(float(x),2) for x in tint], grain=paper.grain * 100, shadow=paper.shadow, dark=dark)
    if not shape and tint.even and (tint.brightest > _WHITE or (paper.grain < _GRAIN and tint.strength > _TONED / 2)):
        if tint.strength > _TINTED and paper.grain > _GRAIN:
            return unlit.doubted("wash", lit.look)
        tight = marks.has_slivers or (max(part.size) < _SMALL and tint.strength < _TINTED)
        return lit._replace(look=look(part, "as-is")) if tight else unlit
    # With paint right up to a margin, that margin is paper whatever its tint. So it is within a scanner's black edge.
    if paper.bare.mean() > (0.5 if shape else 0.3) and not _on_black(pixels):
        if tint.even and tint.strength > (_TINTED if tint.brightest > _WHITE else _TONED) and (tint.brightest > _WHITE or (not shape and tint.warm)):
            return unlit.doubted("wash", look(_ALL, "white"), lit.look)
        if tint.graded:
            return lit._replace(look=look(_ALL, "white")).doubted("wash", unlit.look)
    if rim < _MOST_RIM:
        return lit._replace(look=look(_ALL, "white")).doubted("no-paper", unlit.look)
    if dark > _AT_RIM and not (shape and shape.sides == 4):
        return lit.doubted("rim", look(marks.painted_part(clear_of_rim=True) or part, "white"))
    if shape and (shape.buckled & (np.array([part.y, 1 - part.right, 1 - part.bottom, part.x]) < _CUT_OFF / 2)).any():
        return lit.doubted("unclear-edge", look(_ALL.inset(-_CUT_OFF), "white"))
    paint = _part(_part(quad, part), _ALL.inset(_CUT_OFF))
    if not shown.all() and not all(0 < x < page.width and 0 < y < page.height for x, y in paint):
        return lit.doubted("cut-off", Look(None, "as-is"))
    # Only bare paper shows where a shadow ends.
    return lit.doubted("shadow", look(part, "as-is")) if paper.shadow > _SHADOW and paper.bare.mean() < 0.2 else lit


class _Tint(NamedTuple):
    """Of the bare paper."""

    brightest: float
    strength: float
    warm: bool
    even: bool
    graded: bool
    """It changes its hue as a sky does. Under a lamp, a pale blue is as grey as paper."""

    @classmethod
    def of(cls, paper: Paper) -> "_Tint":
        logs = np.log(paper.colour.reshape(-1, 3)[np.flatnonzero(paper.bare)[::4]])
        usual, shade = np.median(logs, axis=0), np.ptp(np.percentile(logs[:, 1], (4, 96)))
        coolest, warmest = np.percentile(logs[:, 0] - logs[:, 2], (4, 96))
        # Light changes its hue too, but its strength far more. Old paper browns unevenly, but is warm all over.
        graded = warmest - coolest > max(_GRADED, 0.75 * shade) and coolest < _TINTED
        return cls(np.exp(usual.max()), np.ptp(usual), usual[0] > usual[2], shade < _EVEN, graded)


def _on_black(pixels: Array) -> bool:
    frame = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]).max(axis=1)
    return bool(np.percentile(frame, 20) < _BLACK)


def _straightened(pixels: Array, quad: list[Point], size: Size) -> tuple[Image.Image, Array]:
    """Also which of its pixels the page shows. The others repeat its rim, as they do in a build."""
    scale = min(1, _SIDE / max(size))
    width, height = (max(16, round(side * scale)) for side in size)
    corners = np.array(Rect(0, 0, width, height).corners, np.float32) - 0.5
    matrix = cv2.getPerspectiveTransform(np.array(quad, np.float32) - 0.5, corners)
    sheet = cv2.warpPerspective(pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    shown = cv2.warpPerspective(np.ones(pixels.shape[:2], np.uint8), matrix, (width, height), flags=cv2.INTER_NEAREST)
    return Image.fromarray(sheet), shown > 0


def _lit(sheet: Image.Image, paper: Paper, part: Rect) -> Image.Image:
    """Small, and in white light."""
    small = relit(sheet.resize(paper.bare.shape[::-1], Image.Resampling.NEAREST), paper, white=True)
    (left, top), _, (right, bottom), _ = np.multiply(part.corners, small.size)
    return small.crop((round(left), round(top), max(round(right), round(left) + 1), max(round(bottom), round(top) + 1)))


def _part(quad: list[Point], part: Rect) -> list[Point]:
    projection = Projection.onto(quad)
    return [projection.apply(*corner) for corner in part.corners]


def _corners(quad: list[Point], page: Size) -> Corners:
    percent = np.clip(np.array(quad) / page * 100, -MOST_OUTSIDE, 100 + MOST_OUTSIDE).round(2) + 0
    first, second, third, fourth = ((float(x), float(y)) for x, y in percent)
    return first, second, third, fourth
