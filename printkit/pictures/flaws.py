"""Notices a picture that will print badly as it is framed. It runs on each picture of a build, so it is brief."""

from itertools import combinations
from math import dist, log
from typing import Literal

from PIL import Image, ImageChops, ImageFilter, ImageStat

from printkit.geometry import Point
from printkit.pictures.edges import has_black_edge
from printkit.pictures.perspective import area, side_lengths, turns

Flaw = Literal["black-edge", "shows-table", "mostly-empty"]

_SIDE = 96
_LEAST_FILLED = 0.58
"""What is on a picture spans this much of its width, or else of its height."""
_MARK = 20
"""By how many levels a mark differs from the empty ground."""


def flaw_of(image: Image.Image, *, trimmed: bool = False, framed: bool = False) -> Flaw | None:
    """A picture is `trimmed` if the key `trim` is set either way, and `framed` if it has corners."""
    if min(image.size) < _SIDE:
        return "black-edge" if not (trimmed or framed) and has_black_edge(image) else None
    small = image.resize(_fitted(image.size, 2 * _SIDE), Image.Resampling.NEAREST).reduce(2)
    sheet = _sheet_on_a_table(small)
    # A sheet that lies flat in black is a matter for `trim`.
    if (sheet is None or _seen_flat(sheet)) and not framed and (sheet or not trimmed) and has_black_edge(image):
        return None if trimmed else "black-edge"
    return "shows-table" if sheet else "mostly-empty" if _mostly_empty(small, framed) else None


def _seen_flat(sheet: list[Point]) -> bool:
    """Whether its opposite sides are equally long, as a scanner sees them and a camera seldom does."""
    top, right, bottom, left = side_lengths(sheet)
    return abs(top - bottom) + abs(left - right) < 0.06 * _SIDE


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
    table, paper = _level(_rim(lightness), 0.5), _level(lightness, 0.98)
    if paper < 90 or table > 0.75 * paper or not _of_one_hue(_rim(small)):
        return None
    for share in (0.25, 0.55):
        least = round(table + share * (paper - table))
        if sheet := _light_quad(lightness.point([0] * least + [255] * (256 - least))):
            return sheet
    return None


def _of_one_hue(rim: Image.Image) -> bool:
    """As a table is all round, and a landscape is not."""
    cells = rim.resize((12, 1), Image.Resampling.BOX).tobytes()
    hues = [(log((r + 24) / (g + 24)), log((b + 24) / (g + 24))) for r, g, b in zip(*[iter(cells)] * 3, strict=True)]
    return any(sum(dist(hue, other) < 0.2 for other in hues) >= 9 for hue in hues)


def _light_quad(light: Image.Image) -> list[Point] | None:
    # Without the specks of a grainy table, which would spoil the outline.
    solid = light.filter(ImageFilter.BoxBlur(1)).point([0] * 130 + [255] * 126).tobytes()
    rows = [solid[start : start + light.width] for start in range(0, len(solid), light.width)]
    ends = [(float(x), float(y)) for y, row in enumerate(rows) for x in (row.find(255), row.rfind(255)) if x >= 0]
    if len(ends) < _SIDE // 3:
        return None
    outline = _hull(ends)
    sheet = _largest_quad(outline)
    if not 0.06 < area(sheet) / len(solid) < 0.93 or area(sheet) < 0.88 * area(outline) or min(turns(sheet)) <= 0:
        return None
    pixels = light.tobytes()
    ringed, middle = (_light_share(pixels, light.width, sheet, inward) for inward in (0.04, 0.5))
    painted = middle < 1 or _light_share(pixels, light.width, sheet, 0.8) < 1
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


def _mostly_empty(small: Image.Image, framed: bool) -> bool:
    ground = tuple(ImageStat.Stat(_rim(small)).median)
    if min(ground) < 200 or max(ground) - min(ground) > 40 or max(ground) > ground[0] + 12:
        return False
    difference = ImageChops.difference(small, Image.new("RGB", small.size, ground))
    marks = difference.point(([0] * _MARK + [255] * (256 - _MARK)) * 3)
    left, top, right, bottom = marks.getbbox() or (0, 0, 0, 0)
    if right - left < _LEAST_FILLED * small.width and bottom - top < _LEAST_FILLED * small.height:
        return True
    # On the grey of a scanner's lid, several sheets may spread far and still leave most of it empty.
    lid = not framed and max(ground) < 250 and ground[0] < ground[2] + 4 and max(ground) - min(ground) < 12
    return lid and marks.convert("L").reduce(6).histogram()[0] > _LEAST_FILLED * small.width * small.height / 36
