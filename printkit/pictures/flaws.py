"""Notices a picture that will print badly as it is framed. It runs on each picture of a build, so it is brief."""

from itertools import combinations
from typing import Literal

from PIL import Image, ImageChops, ImageFilter, ImageStat

from printkit.geometry import Point, Rect
from printkit.pictures.edges import has_black_edge
from printkit.pictures.perspective import area, turns

Flaw = Literal["black-edge", "shows-table", "mostly-empty"]

_SIDE = 96
_LEAST_FILLED = 0.6
"""Of a picture's rows, or else of its columns, this share has something in them."""
_MARK = 20
"""By how many levels a mark differs from the empty ground."""


def flaw_of(image: Image.Image, *, black_edge: bool) -> Flaw | None:
    """`black_edge` says whether to look for one."""
    if min(image.size) < _SIDE:
        return "black-edge" if black_edge and has_black_edge(image) else None
    small = image.resize(_fitted(image.size, 2 * _SIDE), Image.Resampling.NEAREST).reduce(2)
    sheet = _sheet_on_a_table(small)
    # A sheet that lies square in black is what `trim` mends.
    if sheet is None or area(sheet) > 0.9 * Rect.around(sheet).width * Rect.around(sheet).height:
        if black_edge and has_black_edge(image):
            return "black-edge"
        if not black_edge and sheet and has_black_edge(image):
            return None
    return "shows-table" if sheet else "mostly-empty" if _mostly_empty(small) else None


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    return max(4, size[0] * side // max(size)), max(4, size[1] * side // max(size))


def _rim(image: Image.Image) -> Image.Image:
    """The outermost pixels, in one row."""
    width, height = image.size
    turned = image.transpose(Image.Transpose.TRANSPOSE)
    lines = [side.crop((0, y, side.width, y + 1)) for side in (image, turned) for y in (0, side.height - 1)]
    return Image.frombytes(image.mode, (2 * (width + height), 1), b"".join(line.tobytes() for line in lines))


def _level(grey: Image.Image, share: float) -> int:
    """The level that this share of the pixels is not above."""
    left = share * grey.width * grey.height
    return next((level for level, count in enumerate(grey.histogram()) if (left := left - count) <= 0), 255)


def _sheet_on_a_table(small: Image.Image) -> list[Point] | None:
    """The corners of a four-sided shape that is light all along its outline, on a darker ground, with paint in it."""
    red, green, blue = small.split()
    lightness = ImageChops.darker(ImageChops.darker(red, green), blue)
    table, paper = _level(_rim(lightness), 0.7), _level(lightness, 0.98)
    if paper < 110 or table > 0.7 * paper:
        return None
    least = round(table + 0.25 * (paper - table))
    light = lightness.point([0] * least + [255] * (256 - least))
    # Without the specks of a grainy table, which would spoil the outline.
    solid = light.filter(ImageFilter.BoxBlur(1)).point([0] * 130 + [255] * 126).tobytes()
    rows = [solid[start : start + small.width] for start in range(0, len(solid), small.width)]
    ends = [(float(x), float(y)) for y, row in enumerate(rows) for x in (row.find(255), row.rfind(255)) if x >= 0]
    if len(ends) < _SIDE // 3:
        return None
    outline = _hull(ends)
    sheet = _largest_quad(outline)
    if not 0.06 < area(sheet) / len(solid) < 0.93 or area(sheet) < 0.88 * area(outline) or min(turns(sheet)) <= 0:
        return None
    pixels = light.tobytes()
    ringed, middle = (_light_share(pixels, small.width, sheet, inward) for inward in (0.04, 0.5))
    painted = middle < 1 or _light_share(pixels, small.width, sheet, 0.8) < 1
    return sheet if ringed > 0.8 and painted else None


def _hull(points: list[Point]) -> list[Point]:
    """Clockwise (Andrew's monotone chain)."""
    hull: list[Point] = []
    for run in (sorted(points), sorted(points, reverse=True)):
        half: list[Point] = []
        for x, y in run:
            while len(half) > 1:
                (x0, y0), (x1, y1) = half[-2:]
                if (x1 - x0) * (y - y1) > (y1 - y0) * (x - x1):
                    break
                half.pop()
            half.append((x, y))
        hull += half[:-1]
    return hull


def _largest_quad(hull: list[Point]) -> list[Point]:
    corners = list(hull)
    while len(corners) > 7:
        # The point whose loss takes least from the area.
        del corners[min(range(len(corners)), key=lambda i: area([corners[i - 2], corners[i - 1], corners[i]])) - 1]
    return list(max(combinations(corners, 4), key=area, default=corners))


def _light_share(pixels: bytes, width: int, quad: list[Point], inward: float) -> float:
    """Along the outline, drawn in towards the middle by that share."""
    middle_x, middle_y = (sum(values) / 4 for values in zip(*quad, strict=True))
    light = 0
    for index, (x1, y1) in enumerate(quad):
        x0, y0 = quad[index - 1]
        for step in range(10):
            x, y = x0 + (x1 - x0) * step / 10, y0 + (y1 - y0) * step / 10
            light += pixels[round(y + (middle_y - y) * inward) * width + round(x + (middle_x - x) * inward)] > 0
    return light / 40


def _mostly_empty(small: Image.Image) -> bool:
    ground = tuple(ImageStat.Stat(_rim(small)).median)
    if min(ground) < 200 or max(ground) - min(ground) > 40:
        return False
    difference = ImageChops.difference(small, Image.new("RGB", small.size, ground))
    marks = difference.point(([0] * _MARK + [255] * (256 - _MARK)) * 3)
    return all(sum(used) < _LEAST_FILLED * len(used) for used in marks.getprojection())
