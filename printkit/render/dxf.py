"""Outlines as DXF in its oldest and plainest form (R12), which cutting programs read: polylines, in mm."""

import math
from collections.abc import Iterator, Sequence

from printkit.geometry import Point, Size
from printkit.render.notation import number
from printkit.scene.nodes import Outline

_TOLERANCE = 0.01
"""How far a polyline may leave its curve."""
_MILLIMETRES = 4

_Pair = tuple[int, object]


def dxf_bytes(lines: Sequence[tuple[str, int, Outline]], page: Size) -> bytes:
    """Each outline with its layer and its colour's number. The origin is the page's bottom left corner."""
    layers = {layer: colour for layer, colour, _ in lines}
    pairs: list[_Pair] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, _MILLIMETRES)]
    for name, (x, y) in (("$LIMMIN", (0, 0)), ("$LIMMAX", page), ("$EXTMIN", (0, 0)), ("$EXTMAX", page)):
        pairs += [(9, name), (10, x), (20, y)]
    pairs += [(0, "ENDSEC"), (0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer, colour in layers.items():
        pairs += [(0, "LAYER"), (2, layer), (70, 0), (62, colour), (6, "CONTINUOUS")]
    pairs += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, colour, outline in lines:
        for points, closed in _polylines(outline):
            pairs += [(0, "POLYLINE"), (8, layer), (62, colour), (66, 1), (10, 0), (20, 0), (30, 0), (70, int(closed))]
            for x, y in points:
                pairs += [(0, "VERTEX"), (8, layer), (10, number(x)), (20, number(page.height - y))]
            pairs += [(0, "SEQEND"), (8, layer)]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in pairs).encode("ascii")


def _polylines(outline: Outline) -> list[tuple[list[Point], bool]]:
    """Each one's points, and whether it is closed."""
    found: list[tuple[list[Point], bool]] = []
    for verb, numbers in outline:
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "M":
            found.append((given, False))
            continue
        points = found[-1][0]
        if verb == "Z":
            found[-1] = points[:-1] if math.dist(points[0], points[-1]) < _TOLERANCE else points, True
        else:
            points += list(_along(points[-1], *given)) if verb == "C" else given
    return found


def _along(*curve: Point) -> Iterator[Point]:
    """The points of a Bézier curve after its first. Their number follows from how sharply it bends."""
    a, b, c, d = (complex(*point) for point in curve)
    bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = max(1, math.ceil(math.sqrt(0.75 * bend / _TOLERANCE)))
    for t in (step / steps for step in range(1, steps + 1)):
        point = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        yield point.real, point.imag
