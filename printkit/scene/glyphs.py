"""The outlines of glyphs, as HarfBuzz draws them."""

from functools import cache, partialmethod

from printkit.geometry import Point
from printkit.interrupts import uninterrupted
from printkit.scene.fonts import Font, loaded
from printkit.scene.nodes import Outline, Segment


@cache
def glyph_outline(font: Font, glyph: int) -> Outline:
    """In em, with y upwards."""
    shaper, pen = loaded(font), _GlyphPen()
    # HarfBuzz drops any exception from a pen and draws on, and that of Ctrl-C could strike before the pen's own `try`.
    with uninterrupted():
        shaper.draw_glyph_with_pen(glyph, pen)
    if pen.fault:
        raise pen.fault
    em = shaper.face.upem
    return tuple((verb, tuple(value / em for value in numbers)) for verb, numbers in pen.segments)


class _GlyphPen:
    """The pen protocol that HarfBuzz draws to. It keeps an exception for its caller to raise."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.fault: BaseException | None = None

    def _add(self, verb: str, *points: Point) -> None:
        try:
            self.segments.append(_segment(verb, points, self.segments))
        except BaseException as fault:
            self.fault = self.fault or fault

    moveTo = partialmethod(_add, "M")
    lineTo = partialmethod(_add, "L")
    qCurveTo = partialmethod(_add, "Q")
    curveTo = partialmethod(_add, "C")
    closePath = partialmethod(_add, "Z")


def _segment(verb: str, points: tuple[Point, ...], before: list[Segment]) -> Segment:
    if verb == "Q":
        (x, y), end = points
        ends = before[-1][1][-2:], end
        verb, points = "C", (*(((end_x + 2 * x) / 3, (end_y + 2 * y) / 3) for end_x, end_y in ends), end)
    return verb, tuple(value for point in points for value in point)
