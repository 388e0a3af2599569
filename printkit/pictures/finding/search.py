"""From a page's pixels to the look of each painting on it, and the doubt about that."""

from typing import Literal

import cv2
import numpy as np
from PIL import Image

from printkit.geometry import Rect, Size
from printkit.model.picture import Look
from printkit.pictures.finding.border import exact_corners
from printkit.pictures.finding.choice import LIKELY, Choice, chosen
from printkit.pictures.finding.framing import Painting, framed
from printkit.pictures.finding.lines import SIDE, Array, in_logs
from printkit.pictures.finding.measures import Shape

_FINER = 2
"""Edges are placed, and paint is looked for, in a picture this much larger than that for the outlines."""
_LEAST_SIDE = 64
_ASKEW = 2
"""In degrees. A closed outline that is turned further is taken for a sign of a photo."""
_FLAT = 0.04
"""A scanner sees opposite sides this nearly parallel, and a camera seldom does."""
_NEARLY_ALL = 0.95
"""Around a sheet that fills more of a picture, nothing shows that is worth a warning."""
_WHOLE = Look(None, "as-is")
INFO = {}

# Callers search several files at once, and OpenCV's own threads would only be in their way.
cv2.setNumThreads(0)


def search(page: Image.Image, focal_length: int | None) -> list[Painting]:
    """At least one, in reading order."""
    if (pixels := _pixels(page)) is None:
        return [Painting(_WHOLE, page)]
    sheets, passed_over = _choice(pixels)
    INFO.clear(); INFO.update(s=[(s.kind, "".join(map(str, s.seen * 1)), round(c, 2)) for s, c in sheets[:2]])

    def within(shape: Shape | None) -> Painting:
        if shape is None:
            return framed(pixels, list(Size(*pixels.shape[1::-1]).rect.corners), None, None)
        return framed(pixels, exact_corners(pixels, shape, _FINER), focal_length, shape)

    if not sheets or sheets[0][1] < LIKELY:
        whole, guess = within(None), sheets[0][0] if sheets else passed_over
        # On bare paper, an outline that is so unlikely is one that was painted.
        if guess and not whole.bare_all_round and (sheets or guess.turn > _ASKEW):
            whole = whole.doubted("no-sheet", within(guess).look)
        return [whole]
    paintings = []
    for shape, confidence in _in_reading_order(sheets):
        painting = within(shape)
        paintings.append(painting if confidence == 1 else painting.doubted("unclear-edge", within(None).look))
    painted = [painting for painting in paintings if painting.doubt != "blank"] or paintings
    return [*painted[:-1], painted[-1].doubted("more")] if passed_over else painted


def surroundings(picture: Image.Image, *, sure: bool) -> Literal["black", "table"] | None:
    """What shows around a sheet, if anything does. With `sure`, a sheet that is only likely does not count."""
    pixels = _pixels(picture)
    for shape, confidence in _choice(pixels).sheets[:1] if pixels is not None else ():
        if (confidence == 1 and shape.kind == "margin") if sure else (confidence >= LIKELY and shape.kind != "on-paper"):
            scanned = shape.on_black and np.abs(shape.lines[:2, :2] + shape.lines[2:, :2]).max() < _FLAT
            return "black" if scanned else "table" if shape.share < _NEARLY_ALL else None
    return None


def _pixels(page: Image.Image) -> Array | None:
    """Always at the same size, so that a smaller copy of a photo goes the same way. None for a tiny picture."""
    size = [_FINER * round(side * SIDE / max(page.size)) for side in page.size]
    return cv2.resize(np.asarray(page), size) if min(*page.size, min(size) // _FINER) >= _LEAST_SIDE else None


def _choice(pixels: Array) -> Choice:
    return chosen(in_logs(cv2.resize(pixels, None, fx=1 / _FINER, fy=1 / _FINER, interpolation=cv2.INTER_AREA)))


def _in_reading_order(sheets: list[tuple[Shape, float]]) -> list[tuple[Shape, float]]:
    """Row by row. A sheet is in the row of the highest one, if that reaches down past its middle."""
    boxes = sorted(((Rect.around(one.corners), index) for index, (one, _) in enumerate(sheets)), key=lambda b: b[0].y)
    order: list[int] = []
    while boxes:
        row = [entry for entry in boxes if entry[0].centre[1] < boxes[0][0].bottom]
        order += [index for _, index in sorted(row)]
        boxes = [entry for entry in boxes if entry not in row]
    return [sheets[index] for index in order]
