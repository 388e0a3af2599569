"""The woodcutter's marks: a line that swells and thins, hatching, and a flat colour inside its line.

A shape is an outline, or SVG path data (M, L, H, V, C, S, Q and Z, absolute or relative). The data may also use R,
which runs a smooth curve from the pen through all the points that follow it. A second R starts at a corner.
Widths suit a drawing in mm. Points are complex numbers in here, which keeps the arithmetic short and quick.
"""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from printkit.art.woodcut.palette import INK
from printkit.geometry import Rect
from printkit.scene.colour import Colour
from printkit.scene.nodes import Group, Outline, Path, Segment, group
from printkit.scene.shapes import CLOSE

Shape = str | Outline
Curve = tuple[complex, complex, complex, complex]

FIRM = 0.46
FINE = 0.26

_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_POINTS = {"L": 1, "M": 1, "C": 3, "S": 2, "Q": 2}
_CORNER = 0.8
"""The cosine of the sharpest bend that a knife takes in one cut."""
_BLUNT = 0.3
"""A cut's width at its ends, as a share of its width in the middle."""
_remembered = lru_cache(maxsize=4096)


def outline(shape: Shape) -> Outline:
    return _parsed(shape) if isinstance(shape, str) else shape


def line(shape: Shape, width: float = FINE, colour: Colour = INK) -> Path:
    """Cuts that swell to `width` in the middle and thin towards their ends and corners."""
    return Path(_swollen(shape, width), colour)


def stencil(shape: Shape, colour: Colour | None, width: float = FIRM, ink: Colour = INK) -> Group:
    """A flat colour inside a firm line. The line leaves out the side that the shape leaves open."""
    return group((Path(outline(shape), colour, ink, width * 0.48), line(shape, width, ink)))


def wash(shape: Shape, colour: Colour) -> Path:
    """A flat colour with no line."""
    return Path(outline(shape), colour)


def hatching(shape: Shape, angle: float = -45, gap: float = 0.7, width: float = 0.14, colour: Colour = INK) -> Group:
    """Parallel lines that fill a shape."""
    clip = outline(shape)
    along = cmath.rect(1, math.radians(angle))
    points = (point / along for curves in _subpaths(clip) for curve in curves for point in curve)
    box = Rect.around((point.real, point.imag) for point in points)
    segments: list[Segment] = []
    for row in range(math.ceil(box.height / gap)):
        start, end = (complex(x, box.y + (row + 0.5) * gap) * along for x in (box.x, box.right))
        segments += ("M", (start.real, start.imag)), ("L", (end.real, end.imag))
    return group((Path(tuple(segments), None, colour, width, rounded=False),), clip=clip)


def shading(shape: Shape, angle: float, length: float, gap: float = 0.7, width: float = 0.22) -> Path:
    """A comb of pointed strokes that stand on a line and are longest at its middle: the shadow beside a fold."""
    return Path(_comb(shape, angle, length, gap, width), INK)


def stations(shape: Shape, gap: float) -> list[list[complex]]:
    """For each line of the shape, points along it at even steps of about `gap`."""
    return [list(_steps(curves, gap)) for curves in _subpaths(outline(shape))]


@_remembered
def _parsed(data: str) -> Outline:
    segments: list[Segment] = []
    start = pen = handle = 0j
    for letter, text in _COMMAND.findall(data):
        verb, numbers = letter.upper(), [float(number) for number in _NUMBER.findall(text)]
        if verb == "Z":
            segments.append(CLOSE)
            pen = handle = start
            continue
        for step, points in _strides(verb, numbers):
            if letter.islower():
                points = [pen + point for point in points]
            elif step in "HV":
                points = [points[0] + (pen.imag * 1j if step == "H" else pen.real)]
            if step in "MLHV":
                segments.append(("M" if step == "M" else "L", (points[0].real, points[0].imag)))
                start, handle = points[0] if step == "M" else start, points[0]
            else:
                curves = _curves(step, pen, handle, points)
                segments += [_segment(*curve) for curve in curves]
                handle = curves[-1][1]
            pen = points[-1]
    return tuple(segments)


def _strides(verb: str, numbers: list[float]) -> list[tuple[str, list[complex]]]:
    """A command's numbers, dealt out to each repeat of it."""
    if verb in "HV":
        return [(verb, [number * (1 + 0j if verb == "H" else 1j)]) for number in numbers]
    points = list(map(complex, numbers[::2], numbers[1::2]))
    count = len(points) if verb == "R" else _POINTS.get(verb)
    if not count or not numbers or len(numbers) % (2 * count):
        raise ValueError(f"The pen cannot draw {verb} with the numbers {numbers}.")
    return [("L" if at and verb == "M" else verb, points[at : at + count]) for at in range(0, len(points), count)]


def _curves(verb: str, pen: complex, handle: complex, points: list[complex]) -> list[tuple[complex, ...]]:
    if verb == "R":
        return _through([pen, *points])
    if verb == "Q":
        return [((pen + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1])]
    return [(2 * pen - handle, *points) if verb == "S" else tuple(points)]


def _through(points: list[complex]) -> list[tuple[complex, ...]]:
    chords = [end - start for start, end in pairwise(points)]
    ways = [_unit(chord) for chord in chords]
    inner = [_unit(before + after) for before, after in pairwise(ways)] or ways
    if points[0] == points[-1]:
        first = last = _unit(ways[0] + ways[-1])
    else:  # an end leaves at its neighbour's angle to the chord, as an arc would
        first, last = ways[0] ** 2 / inner[0], ways[-1] ** 2 / inner[-1]
    tangents = [first, *inner[: len(points) - 2], last]
    return [
        (points[at] + tangents[at] * reach, points[at + 1] - tangents[at + 1] * reach, points[at + 1])
        for at, reach in enumerate(abs(chord) * 0.36 for chord in chords)
    ]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _segment(first: complex, second: complex, end: complex) -> Segment:
    return "C", (first.real, first.imag, second.real, second.imag, end.real, end.imag)


def _subpaths(segments: Outline) -> list[list[Curve]]:
    subpaths: list[list[Curve]] = []
    start = pen = 0j
    for verb, n in segments:
        end = complex(n[-2], n[-1]) if n else start
        if verb == "M":
            start = end
            subpaths.append([])
        elif verb == "C":
            subpaths[-1].append((pen, complex(n[0], n[1]), complex(n[2], n[3]), end))
        elif abs(end - pen) > 1e-6:
            subpaths[-1].append((pen, (2 * pen + end) / 3, (pen + 2 * end) / 3, end))
        pen = end
    return [curves for curves in subpaths if curves]


@_remembered
def _swollen(shape: Shape, width: float) -> Outline:
    segments: list[Segment] = []
    for curves in _subpaths(outline(shape)):
        cut: list[tuple[Curve, complex, complex]] = []
        for curve in curves:
            a, b, c, d = curve
            leaving, arriving = _unit(b - a or c - a), _unit(d - c or d - b)
            if cut and (leaving / cut[-1][2]).real < _CORNER:
                segments += _cut(cut, width)
                cut = []
            cut.append((curve, leaving, arriving))
        segments += _cut(cut, width)
    return tuple(segments)


def _cut(cut: list[tuple[Curve, complex, complex]], width: float) -> list[Segment]:
    """Both banks of one smooth cut, each with as many curves as the cut itself."""
    ends = [0.0, *accumulate(abs(b - a) + abs(c - b) + abs(d - c) for (a, b, c, d), _, _ in cut)]
    total = ends[-1] or 1
    belly = 4 * (1 - _BLUNT)
    left: list[Segment] = []
    right: list[Segment] = []
    for at, ((a, b, c, d), leaving, arriving) in enumerate(cut):
        s, t = ends[at] / total, ends[at + 1] / total
        near, far = _BLUNT + belly * s * (1 - s), _BLUNT + belly * t * (1 - t)
        slope = belly * (t - s) / 3
        out, back = leaving * 0.5j * width, arriving * 0.5j * width
        off_a, off_d = out * near, back * far
        stretch = (off_d - off_a) / 3
        off_b = out * (near + slope * (1 - 2 * s)) + leaving * (stretch / leaving).real
        off_c = back * (far - slope * (1 - 2 * t)) - arriving * (stretch / arriving).real
        if not at:
            left.append(("M", ((a + off_a).real, (a + off_a).imag)))
        left.append(_segment(b + off_b, c + off_c, d + off_d))
        right.append(_segment(c - off_c, b - off_b, a - off_a))
    return [*left, ("L", ((d - off_d).real, (d - off_d).imag)), *reversed(right)]


@_remembered
def _comb(shape: Shape, angle: float, length: float, gap: float, width: float) -> Outline:
    way = cmath.rect(1, math.radians(angle))
    side = way * 0.5j * width
    segments: list[Segment] = []
    for roots in stations(shape, gap):
        for at, root in enumerate(roots):
            tip = root + way * length * (0.4 + 0.6 * math.sin(math.pi * (at + 0.5) / len(roots)))
            a, b = root + side, root - side
            segments += ("M", (a.real, a.imag)), ("L", (tip.real, tip.imag)), ("L", (b.real, b.imag))
    return tuple(segments)


def _steps(curves: list[Curve], gap: float) -> Iterator[complex]:
    points = [curves[0][0]]
    for a, b, c, d in curves:
        points += [(1 - t) ** 2 * ((1 - t) * a + 3 * t * b) + t * t * (3 * (1 - t) * c + t * d) for t in _SAMPLES]
    total = sum(abs(end - start) for start, end in pairwise(points))
    step = total / max(1, round(total / gap))
    ahead = step / 2
    for start, end in pairwise(points):
        span = abs(end - start)
        while ahead < span:
            yield start + (end - start) * ahead / span
            ahead += step
        ahead -= span


_SAMPLES = (0.2, 0.4, 0.6, 0.8, 1.0)
