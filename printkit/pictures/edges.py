"""Finds the black edge that a scanner leaves around a sheet of paper."""

from PIL import Image, ImageChops, ImageStat

from printkit.geometry import Rect

SIDE = 500
"""Pixels enough to find it by."""

_BLACK = 72
"""No channel of the edge is brighter than this. A painted night is bluer or lighter."""
_GREY = 170
"""Where the sheet lies against the scanner's frame, the edge is only a thin grey shadow."""
_LEAST_SIDE = 32
_LEAST_SHARE = 0.25
"""Of a side that the edge runs along, and of the scan that the paper covers."""
# As shares of the scan's longer side.
_SLIVER = 0.005
"""The glass may show as a light line outside the black."""
_WAVER = 0.03
"""How far a sheet's side strays from the straight, when it is torn or lies askew."""
_SHADOW = 0.008
_STRAIGHT = 0.002
_NARROW = 0.035
_PAPER, _DARK = b"\0", b"\1"


def has_black_edge(image: Image.Image) -> bool:
    return _dark_near_a_side(image) and inside_black_edge(image.reduce(round(max(image.size) / SIDE) or 1)) is not None


def inside_black_edge(image: Image.Image) -> Rect | None:
    """The paper, as fractions of the picture. None if there is no such edge."""
    if min(image.size) < _LEAST_SIDE or not _dark_near_a_side(image):
        return None
    (width, height), longer = image.size, max(image.size)
    sides = _from_each_side(image, _BLACK)
    depths = [_depth(lines, longer) for lines in sides]
    if not any(depths[index] and depths[index - 1] for index in range(4)):
        # An edge that turns a corner is a scanner's. Along a single side it may as well be a painted foreground.
        depths = [depth * _like_a_cut(image, side, sides[side], depth) for side, depth in enumerate(depths)]
    if not any(depths):
        return None
    if not all(depths):
        shadows = (_depth(lines, longer) for lines in _from_each_side(image, _GREY))
        depths = [depth or shadow * (shadow < _WAVER * longer) for depth, shadow in zip(depths, shadows, strict=True)]
    left, top, right, bottom = depths
    if max(0, width - left - right) * (height - top - bottom) < _LEAST_SHARE * width * height:
        return None
    across, down = slice(left, width - right), slice(top, height - bottom)
    left, top, right, bottom = (
        depth and _past_blots(lines[span], depth, longer)
        for lines, span, depth in zip(sides, (down, across, down, across), depths, strict=True)
    )
    return Rect(left / width, top / height, (width - left - right) / width, (height - top - bottom) / height)


def _from_each_side(image: Image.Image, level: int) -> list[list[bytes]]:
    """The lines that run in from the left, top, right and bottom, as dark and paper."""
    dark = _darker_than(image, level)
    rows, columns = _rows_of(dark), _rows_of(dark.transpose(Image.Transpose.TRANSPOSE))
    return [rows, columns, [row[::-1] for row in rows], [column[::-1] for column in columns]]


def _darker_than(image: Image.Image, level: int) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point([1] * level + [0] * (256 - level))


def _dark_near_a_side(image: Image.Image) -> bool:
    """A quick look, which is all that most pictures need."""
    width, height = image.size
    deep = round(_SLIVER * max(image.size)) + 1
    boxes = (
        (0, 0, deep, height),
        (0, 0, width, deep),
        (width - deep, 0, width, height),
        (0, height - deep, width, height),
    )
    # The edge has this many black pixels in the rim at the least, even around the smallest sheet.
    least = _LEAST_SHARE**2 * min(image.size)
    rims = (rim for rim in map(image.crop, boxes) if all(low < _BLACK for low, _ in ImageStat.Stat(rim).extrema))
    return any(_darker_than(rim, _BLACK).histogram()[1] >= least for rim in rims)


def _rows_of(mask: Image.Image) -> list[bytes]:
    data = mask.tobytes()
    return [data[start : start + mask.width] for start in range(0, len(data), mask.width)]


def _depth(lines: list[bytes], longer: int) -> int:
    """How far a straight band of black reaches in from the start of the lines, with the paper's shadow."""
    sliver = round(_SLIVER * longer) + 1
    runs = []
    for line in lines:
        if line.count(_PAPER) > 2 * sliver:
            start = line.find(_DARK, 0, sliver)
            runs.append(0 if start < 0 else line.find(_PAPER, start) % (len(line) + 1))
    if not runs:
        return 0
    runs.sort()
    low, middle = runs[len(runs) // 10], runs[len(runs) * 6 // 10]
    # Deeper runs are the corners, and dark paint that touches the edge.
    band = [run for run in runs if 0 < run <= middle + _WAVER * longer]
    if middle - low > _WAVER * longer or len(band) < _LEAST_SHARE * len(runs):
        return 0
    return band[len(band) * 95 // 100] + round(_SHADOW * longer)


def _like_a_cut(image: Image.Image, side: int, lines: list[bytes], depth: int) -> bool:
    """Whether the black is narrow, or else ends in a straight line with bare paper next to it."""
    from statistics import linear_regression

    longer = max(image.size)
    if depth < _NARROW * longer:
        return True
    ends = [(place, line.find(_PAPER, max(0, line.find(_DARK, 0, depth)))) for place, line in enumerate(lines)]
    ends = [(place, end) for place, end in ends if 0 < end <= depth]
    if len(ends) < 2:
        return False
    slope, start = linear_regression(*zip(*ends, strict=True))
    strays = sorted(abs(start + slope * place - end) for place, end in ends)
    straight = strays[len(strays) * 8 // 10] <= 1 + _STRAIGHT * longer
    return straight and _paper_at(image, side, depth)


def _paper_at(image: Image.Image, side: int, depth: int) -> bool:
    width, height = image.size
    x, y = (depth, 0, width - 1 - depth, 0)[side], (0, depth, 0, height - 1 - depth)[side]
    line = image.crop((0, y, width, y + 1) if side % 2 else (x, 0, x + 1, height))
    red, green, blue = ImageStat.Stat(line).median
    return green > _GREY and -15 < red - blue < 0.3 * red and -12 < red - green < 0.12 * red


def _past_blots(lines: list[bytes], depth: int, longer: int) -> int:
    """A little deeper, if that gets past the nicks and punch holes which the cut would go through."""
    for deeper in range(depth, depth + round(_WAVER * longer)):
        if not any(_DARK in line[deeper - 2 : deeper + 2] for line in lines):
            return deeper
    return depth
