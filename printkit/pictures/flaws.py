"""Notices a picture that will print badly as it is framed. It runs on each picture of a build, so it is brief."""

from bisect import bisect
from itertools import accumulate
from math import dist, log
from statistics import median_high
from typing import Literal

from PIL import Image, ImageChops, ImageFilter

from printkit.geometry import Point
from printkit.pictures.edges import has_black_edge, rows_of
from printkit.pictures.perspective import area, side_lengths, turns

Flaw = Literal["black-edge", "shows-table", "mostly-empty"]

_SIDE = 96
_LEAST_FILLED = 0.58
"""What is on a picture spans this much of its width, or else of its height."""
_DIAGONALS, _AXES = ((-1, -1), (1, -1), (1, 1), (-1, 1)), ((-1, 0), (0, -1), (1, 0), (0, 1))
_CAMERA_SHAPES = (4 / 3, 3 / 2, 16 / 9)
_LIT = 235
_STRIP = 0.05
_MARK = 20
"""By how many levels a mark differs from the empty ground."""


def flaw_of(
    image: Image.Image, *, trimmed: bool = False, framed: bool = False, from_camera: bool = False
) -> Flaw | None:
    """A picture is `trimmed` if the key `trim` is set either way, and `framed` if it has corners."""
    if min(image.size) < _SIDE:
        return "black-edge" if not (trimmed or framed) and has_black_edge(image) else None
    width, height = (max(4, side * 2 * _SIDE // max(image.size)) for side in image.size)
    small = image.resize((width, height), Image.Resampling.NEAREST).reduce(2)
    rim = _rim(small)
    sheet = _sheet_on_a_table(small, rim)
    if framed and _strip_of_table(image):
        return "shows-table"
    # A white table or a cloth shows no outline to so brief a look. But a photo that nobody has cropped, with one
    # dim hue all round, is hardly all painting.
    if from_camera and not framed and _uncropped(image) and min(map(median_high, rim)) < _LIT and _of_one_hue(rim):
        return "shows-table"
    # A sheet that lies flat in black is a matter for `trim`.
    if (sheet is None or _seen_flat(sheet)) and not framed and (sheet or not trimmed) and has_black_edge(image):
        return None if trimmed else "black-edge"
    return "shows-table" if sheet else "mostly-empty" if _mostly_empty(small, rim, framed) else None


def _strip_of_table(image: Image.Image) -> bool:
    """Whether a side is dark with bare paper just within it, as when corners are set a little beyond the sheet's."""
    (width, height), deep = image.size, round(_STRIP * min(image.size))
    rows = [[(0, y, width, y + 1) for y in pair] for pair in ((1, deep), (height - 2, height - 1 - deep))]
    columns = [[(x, 0, x + 1, height) for x in pair] for pair in ((1, deep), (width - 2, width - 1 - deep))]
    for boxes in rows + columns:
        outer, inner = (sorted(image.crop(box).convert("L").tobytes()) for box in boxes)
        paper = inner[len(inner) // 2]
        if paper > 130 and inner[len(inner) // 10] > 0.85 * paper and outer[len(outer) // 3] < 0.75 * paper:
            return True
    return False


def _uncropped(image: Image.Image) -> bool:
    return any(abs(max(image.size) / min(image.size) - shape) < 0.01 for shape in _CAMERA_SHAPES)


def _seen_flat(sheet: list[Point]) -> bool:
    """Whether its opposite sides are equally long, as a scanner sees them and a camera seldom does."""
    top, right, bottom, left = side_lengths(sheet)
    return abs(top - bottom) + abs(left - right) < 0.06 * _SIDE


def _rim(image: Image.Image) -> list[bytes]:
    """The outermost pixels, as their reds, greens and blues."""
    width, height = image.size
    boxes = (0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)
    pixels = b"".join(image.crop(box).tobytes() for box in boxes)
    return [pixels[channel::3] for channel in range(3)]


def _sheet_on_a_table(small: Image.Image, rim: list[bytes]) -> list[Point] | None:
    """The corners of a four-sided shape that is light all along its outline, on a darker ground, with paint in it."""
    table = min(map(median_high, rim))
    if table > 0.75 * 255 or not _of_one_hue(rim):
        return None
    red, green, blue = small.split()
    lightness = ImageChops.darker(ImageChops.darker(red, green), blue)
    paper = bisect(list(accumulate(lightness.histogram())), 0.98 * small.width * small.height)
    if paper < 90 or table > 0.75 * paper:
        return None
    for share in (0.25, 0.55):
        least = round(table + share * (paper - table))
        if sheet := _light_quad(lightness.point([0] * least + [255] * (256 - least))):
            return sheet
    return None


def _of_one_hue(rim: list[bytes]) -> bool:
    """As a table is all round, and a landscape is not."""
    step = len(rim[0]) // 12
    cells = ([sum(levels[cell * step : (cell + 1) * step]) + 24 * step for levels in rim] for cell in range(12))
    hues = [(log(red / green), log(blue / green)) for red, green, blue in cells]
    return any(sum(dist(hue, other) < 0.2 for other in hues) >= 9 for hue in hues[::3])


def _light_quad(light: Image.Image) -> list[Point] | None:
    # Without the specks of a grainy table, which would spoil the outline.
    rows = rows_of(light.filter(ImageFilter.BoxBlur(1)).point([0] * 130 + [255] * 126))
    spans = [(row.find(255), row.rfind(255), y) for y, row in enumerate(rows) if 255 in row]
    spanned = sum(right - left for left, right, _ in spans)
    # Some table shows all round, or on most sides at the least.
    at_frame = sum((left == 0) + (right == light.width - 1) for left, right, _ in spans)
    if not 0.06 < spanned / (light.width * light.height) < 0.93 or at_frame > 0.6 * light.height:
        return None
    ends: list[Point] = [(x, y) for left, right, y in spans for x in (left, right)]
    # Its corners are what reaches farthest: towards the picture's corners, or if it is much turned, towards its sides.
    quads = ([_farthest(ends, *way) for way in ways] for ways in (_DIAGONALS, _AXES))
    sheet = max(quads, key=area)
    if abs(area(sheet) / spanned - 1) > 0.12 or min(turns(sheet)) <= 0:
        return None
    pixels = light.tobytes()
    ringed, *inner = (_light_share(pixels, light.width, sheet, inward) for inward in (0.04, 0.5, 0.8))
    return sheet if ringed > 0.8 and min(inner) < 1 else None


def _farthest(points: list[Point], across: int, down: int) -> Point:
    reach = [x * across + y * down for x, y in points]
    return points[reach.index(max(reach))]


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


def _mostly_empty(small: Image.Image, rim: list[bytes], framed: bool) -> bool:
    ground = tuple(map(median_high, rim))
    paper = min(ground) >= 200 and max(ground) - min(ground) <= 40 and max(ground) <= ground[0] + 12
    open_lid = not framed and max(ground) < 50 and max(ground) - min(ground) < 12
    if not (paper or open_lid):
        return False
    difference = ImageChops.difference(small, Image.new("RGB", small.size, ground))
    marks = difference.point(([0] * _MARK + [255] * (256 - _MARK)) * 3)
    left, top, right, bottom = marks.getbbox() or (0, 0, 0, 0)
    if right - left < _LEAST_FILLED * small.width and bottom - top < _LEAST_FILLED * small.height:
        # With nothing on it, black is no lid.
        return paper or right > left
    # On the grey of a scanner's lid, several sheets may spread far and still leave most of it empty.
    lid = paper and not framed and max(ground) < 250 and ground[0] < ground[2] + 4 and max(ground) - min(ground) < 12
    return lid and marks.convert("L").reduce(6).histogram()[0] > _LEAST_FILLED * small.width * small.height / 36
