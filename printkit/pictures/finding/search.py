"""From a page's pixels to the corners and the light of each painting on it. When unsure, it keeps more."""

import math
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Point, Rect, Size
from printkit.model.picture import MOST_OUTSIDE, Corners, Doubt, Light
from printkit.pictures.edges import inside_black_edge
from printkit.pictures.finding.border import exact_corners
from printkit.pictures.finding.choice import Choice, chosen
from printkit.pictures.finding.margin import painted_part
from printkit.pictures.finding.outlines import Array, contrast, outlines
from printkit.pictures.finding.surroundings import Surroundings
from printkit.pictures.flaws import flaw_of
from printkit.pictures.light import relit
from printkit.pictures.paper import Paper, bare_paper
from printkit.pictures.perspective import Projection, true_size

_OUTLINE_SIDE = 500
_SHEET_SIDE = 600
_LEAST_SIDE = 64
_AROUND_PAINT = 0.09
"""How much white to take in around a painted area whose sheet has no edge to be seen."""
_BARE_RIM = 0.62
_SHADOW = 0.17
_TINTED = 0.14
"""Paper that is warmer than this in white light may be washed all over."""
_GRADED = 0.12
"""By how much the warmth of a graded wash changes across a sheet, and that of the light seldom does."""
_SMALL = 0.66
"""A painting that spans less than this of its page, both ways, is worth cutting out."""

# Callers search several files at once, and OpenCV's own threads would only be in their way.
cv2.setNumThreads(0)


class Painting(NamedTuple):
    corners: Corners | None
    light: Light
    doubt: Doubt | None
    image: Image.Image


def search(page: Image.Image, side: int, focal_length: int | None) -> list[Painting]:
    """At least one, in reading order. The page is looked at with no more than `side` pixels along it."""
    pixels = _shrunk(np.asarray(page), side)
    small = _shrunk(pixels, _OUTLINE_SIDE)
    if min(small.shape[:2]) < _LEAST_SIDE:
        return [Painting(None, "as-is", None, page)]
    steps = contrast(small)
    choices = _in_reading_order(chosen(small, steps, outlines(small, steps, focal_length)))
    finer = max(pixels.shape) / max(small.shape)
    if choices:
        table = Surroundings(small, [choice.outline.quad for choice in choices])
        paintings = [_on_sheet(pixels, choice, finer, focal_length, table.grey) for choice in choices]
        if painted := [painting for painting in paintings if painting.doubt != "blank"]:
            return [*painted[:-1], painted[-1]._replace(doubt="more")] if table.holds_more else painted
    whole = _without_sheet(pixels, small)
    # Only a camera notes a focal length, and a photo is seldom fit to print as it is.
    untouched = focal_length and (whole.light, whole.doubt) == ("as-is", None)
    return [whole._replace(doubt="no-sheet") if untouched else whole]


def _shrunk(pixels: Array, side: int) -> Array:
    scale = side / max(pixels.shape)
    size = [max(1, round(length * scale)) for length in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA) if scale < 1 else pixels


def _in_reading_order(choices: list[Choice]) -> list[Choice]:
    """Row by row. A sheet is in the row of the highest one, if that reaches down past its middle."""
    boxes = sorted(((Rect.around(one.outline.quad), index) for index, one in enumerate(choices)), key=lambda b: b[0].y)
    order: list[int] = []
    while boxes:
        row = [entry for entry in boxes if entry[0].centre[1] < boxes[0][0].bottom]
        order += [index for _, index in sorted(row)]
        boxes = [entry for entry in boxes if entry not in row]
    return [choices[index] for index in order]


def _on_sheet(pixels: Array, choice: Choice, finer: float, focal_length: int | None, white_light: bool) -> Painting:
    quad = exact_corners(pixels, choice.outline, finer, bare=choice.kind == "margin")
    if choice.kind == "on-paper":
        quad = _part(quad, Rect(0, 0, 1, 1).inset(-_AROUND_PAINT))
    painting = _framed(pixels, quad, focal_length, has_margin=choice.kind != "painted", white_light=white_light)
    return painting if choice.sure or painting.doubt else painting._replace(doubt="unclear-edge")


def _framed(
    pixels: Array, quad: list[Point], focal_length: int | None, *, has_margin: bool, white_light: bool = False
) -> Painting:
    page = Size(*pixels.shape[1::-1])
    sheet, shown = _straightened(pixels, quad, true_size(quad, page, focal_length))
    paper = bare_paper(sheet)
    unseen = ~shown
    # Where the page ends, nothing can be said of the rim.
    seen_rim = np.concatenate([shown[2], shown[-3], shown[:, 2], shown[:, -3]]).mean()
    warm = paper is not None and _warmth(paper) > -0.06
    if paper is None or not has_margin or paper.bare_rim < (_BARE_RIM if warm else 0.9) * seen_rim:
        # What looks like paper on a part of the rim may be a pale sky, so nothing is cut, and only a warm white counts.
        if paper and warm and not _graded(paper) and (has_margin or paper.bare_rim > 0.3):
            return Painting(_corners(quad, page), "white", "no-paper", _shown(sheet, paper, Rect(0, 0, 1, 1)))
        return Painting(_corners(quad, page), "as-is", "no-paper" if shown.mean() > 0.99 else "cut-off", sheet)
    if unseen.any():
        filler = Image.fromarray(paper.colour.clip(0, 255).astype(np.uint8)).resize(sheet.size)
        sheet.paste(filler, mask=Image.fromarray(unseen))
    part = painted_part(sheet, paper)
    if part is None:
        return Painting(_corners(quad, page), "white", "blank", sheet)
    # With paint right up to a margin, that margin is paper whatever its tint.
    if white_light and _warmth(paper) > _TINTED and paper.bare.mean() > 0.5:
        return Painting(_corners(quad, page), "as-is", "wash", sheet)
    if paper.bare.mean() > 0.5 and _graded(paper):
        return Painting(_corners(quad, page), "white", "wash", _shown(sheet, paper, Rect(0, 0, 1, 1)))
    quad = _part(quad, part)
    paint = _part(quad, Rect(0, 0, 1, 1).inset(0.04))
    cut_off = unseen.any() and not all(0 < x < page.width and 0 < y < page.height for x, y in paint)
    # Only bare paper shows where a shadow ends.
    shadowed = paper.shadow > _SHADOW and paper.bare.mean() < 0.4
    doubt: Doubt | None = "cut-off" if cut_off else "shadow" if shadowed else None
    return Painting(_corners(quad, page), "white", doubt, _shown(sheet, paper, part))


def _without_sheet(pixels: Array, small: Array) -> Painting:
    """The page is the sheet, or a painting that fills its file."""
    image, page = Image.fromarray(small), Size(*pixels.shape[1::-1])
    whole = list(page.rect.corners)
    if inside := inside_black_edge(image):
        painting = _framed(pixels, _part(whole, inside), None, has_margin=True)
        return painting._replace(doubt=None) if painting.doubt in ("cut-off", "no-paper") else painting
    flaw = flaw_of(image, trimmed=True)
    if flaw == "shows-table":
        return Painting(None, "as-is", "no-sheet", image)
    sheet = Image.fromarray(_shrunk(pixels, _SHEET_SIDE))
    paper = bare_paper(sheet)
    if paper is None or paper.bare_rim < 0.7:
        return Painting(None, "as-is", "no-sheet" if flaw == "mostly-empty" else None, image)
    part = painted_part(sheet, paper)
    if part is None:
        return Painting(None, "as-is", "blank", image)
    light: Light = "white" if _badly_lit(paper) else "as-is"
    colour = np.median(paper.colour[paper.bare], axis=0)
    # Around a small motif, a tinted ground may be a wash.
    if max(part.size) < _SMALL and (light == "white" or colour.min() > 0.92 * colour.max()):
        return Painting(_corners(_part(whole, part), page), light, None, _shown(sheet, paper, part))
    return Painting(None, light, None, _shown(sheet, paper, Rect(0, 0, 1, 1)) if light == "white" else image)


def _badly_lit(paper: Paper) -> bool:
    """Paper that is dim or in shadow. An even cream may be meant so, and is left alone."""
    colours = paper.colour[paper.bare]
    dark, usual, bright = np.percentile(colours.max(axis=1), (5, 50, 95))
    photographed = paper.grain > 0.001 and paper.bare_rim > 0.85 and -0.1 < _warmth(paper) < 0.45
    return bool(photographed and (usual < 215 or dark < 0.9 * bright))


def _graded(paper: Paper) -> bool:
    """Whether what passes for paper changes its hue as a sky does. Under a lamp, a pale blue is as grey as paper."""
    red, green, blue = np.log(paper.colour.reshape(-1, 3)[np.flatnonzero(paper.bare)[::16]].T)
    coolest, warmest = np.percentile(red - blue, (3, 97))
    # Light changes its hue too, but its strength far more. Old paper browns unevenly, but is warm all over.
    shade = np.ptp(np.percentile(green, (3, 97)))
    return bool(warmest - coolest > max(_GRADED, 0.75 * shade) and coolest < 0.1)


def _warmth(paper: Paper) -> float:
    red, _, blue = np.median(paper.colour[paper.bare], axis=0)
    return math.log(red / blue)


def _straightened(pixels: Array, quad: list[Point], size: Size) -> tuple[Image.Image, Array]:
    """Also which of its pixels the page shows. The others are black."""
    scale = min(1, _SHEET_SIDE / max(size))
    width, height = (max(16, round(side * scale)) for side in size)
    corners = np.array(Rect(0, 0, width, height).corners, np.float32) - 0.5
    matrix = cv2.getPerspectiveTransform(np.array(quad, np.float32) - 0.5, corners)
    sheet = cv2.warpPerspective(pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    shown = cv2.warpPerspective(np.ones(pixels.shape[:2], np.uint8), matrix, (width, height), flags=cv2.INTER_NEAREST)
    sheet[shown == 0] = 0
    return Image.fromarray(sheet), shown > 0


def _shown(sheet: Image.Image, paper: Paper, part: Rect) -> Image.Image:
    small = relit(sheet.resize(paper.bare.shape[::-1], Image.Resampling.NEAREST), paper, white=True)
    (left, top), _, (right, bottom), _ = part.corners
    box = left * small.width, top * small.height, right * small.width + 1, bottom * small.height + 1
    return small.crop((int(box[0]), int(box[1]), min(small.width, int(box[2])), min(small.height, int(box[3]))))


def _part(quad: list[Point], part: Rect) -> list[Point]:
    projection = Projection.onto(quad)
    return [projection.apply(*corner) for corner in part.corners]


def _corners(quad: list[Point], page: Size) -> Corners:
    percent = np.clip(np.array(quad) / page * 100, -MOST_OUTSIDE, 100 + MOST_OUTSIDE).round(2) + 0
    first, second, third, fourth = ((float(x), float(y)) for x, y in percent)
    return first, second, third, fourth
