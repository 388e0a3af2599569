"""The sheet that measures a printer. Against a window, four lines on its back cross eight scales on its front.

The lines make a frame. A scale is a row of rings that slants across it, so that a quarter of a millimetre becomes one
whole ring. The origin is the middle of the sheet, and all is the same on every paper.
"""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.geometry import PT, Point, Rect, Size
from printkit.layouts.theme import STANDARD
from printkit.scene.colour import BLACK
from printkit.scene.fonts import BOLD, MEDIUM, REGULAR
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import circle, joined, polyline, rectangle
from printkit.scene.text import Style, centred, line, stack, wrap
from printkit.settings import Flip, Stack
from printkit.words import Words

EXTENT = Size(194, 264)
FRAME = Rect.centred(0, 0, 160, 230)
RINGS = range(1, 58)
MIDDLE_RING = 29
STEP = 0.25
"""How much further across the frame each ring lies."""
MEASURED = Size(180, 250)
"""The lengths of the two lines that are measured with a ruler."""
WINDOWS: dict[Flip, Point] = {"long": (0, -88), "short": (0, 88)}
"""Where the back's spot shows on the front."""

_PITCH = 1.55
_RING_RADIUS = 0.6
_COLUMN = Rect(-60, -74, 120, 146)
_BODY = Style(REGULAR, 11.5 * PT, STANDARD.ink, leading=1.22)
_SMALL = Style(MEDIUM, 8.5 * PT, STANDARD.soft_ink)


class Ruler(NamedTuple):
    letter: str
    x: float
    y: float
    upright: bool
    """It lies along an upright side of the frame, and so measures to the left and right."""

    def ring(self, number: float, aside: float = 0) -> Point:
        """Rings step inwards towards the corners, where the scales would otherwise reach the margin."""
        inwards = -1 if self.x * self.y > 0 else 1
        along, across = (number - MIDDLE_RING) * _PITCH, (number - MIDDLE_RING) * STEP * inwards + aside
        return (self.x + across, self.y + along) if self.upright else (self.x + along, self.y + across)


SCALES = (
    Ruler("A", -46.5, FRAME.y, False),
    Ruler("B", 46.5, FRAME.y, False),
    Ruler("C", FRAME.right, -56, True),
    Ruler("D", FRAME.right, 56, True),
    Ruler("E", 46.5, FRAME.bottom, False),
    Ruler("F", -46.5, FRAME.bottom, False),
    Ruler("G", FRAME.x, 56, True),
    Ruler("H", FRAME.x, -56, True),
)


def front(words: Words, manual: bool) -> Group:
    scales = (node for scale in SCALES for node in _scale(scale))
    return group([*scales, *_windows(), *_measures(words), *_instructions(words, manual)])


def spare_front(words: Words) -> Group:
    """The second sheet of a stack that is fed twice. It is there only to show the order."""
    return stack(wrap(words("calibration.spare"), 110, _BODY), Rect.centred(0, 0, 110, 40), _BODY, "centre", "middle")


def back(words: Words, order: Stack | None) -> Group:
    """Almost bare, since all of it shows through. The frame is the same whichever edge the sheet turned on."""
    # The corners are open, so that no line runs across a scale that is not its own.
    sides = [polyline([(x, FRAME.y + 12), (x, FRAME.bottom - 12)]) for x in (FRAME.x, FRAME.right)]
    sides += [polyline([(FRAME.x - 14, y), (FRAME.right + 14, y)]) for y in (FRAME.y, FRAME.bottom)]
    nodes: list[Node] = [
        Path(joined(sides), stroke=BLACK, width=0.3, rounded=False),
        Path(circle(*WINDOWS["long"], 3), BLACK),
        centred(words("calibration.back"), 0, 37, _SMALL),
    ]
    if order:
        nodes.append(centred(f"stack: {order}", 0, 43, Style(BOLD, 14 * PT, STANDARD.soft_ink)))
    return group(nodes)


def _scale(scale: Ruler) -> Iterator[Node]:
    yield Path(joined(circle(*scale.ring(number), _RING_RADIUS) for number in RINGS), stroke=BLACK, width=0.13)
    for number in RINGS:
        aside = (2.5 if scale.upright else 2) * (1 if number % 2 else -1)
        yield centred(str(number), *scale.ring(number, aside), Style(MEDIUM, 6.5 * PT))
    inwards = -1 if (scale.x if scale.upright else scale.y) > 0 else 1
    yield centred(scale.letter, *scale.ring(MIDDLE_RING, 10 * inwards), Style(BOLD, 18 * PT, STANDARD.heading))


def _windows() -> Iterator[Node]:
    for flip, (x, y) in WINDOWS.items():
        yield Path(circle(x, y, 10), stroke=STANDARD.heading, width=0.3)
        yield line(flip, x + 12.5, y + 1.4, Style(BOLD, 14 * PT, STANDARD.heading))


def _measures(words: Words) -> Iterator[Node]:
    for name, length, where, angle in (
        ("width", MEASURED.width, (0, EXTENT.height / 2 - 2), 0),
        ("height", MEASURED.height, (EXTENT.width / 2 - 2, 0), 270),
    ):
        ends = (polyline([(x, -1.8), (x, 1.8)]) for x in (-length / 2, length / 2))
        rule = Path(polyline([(-length / 2, 0), (length / 2, 0)]) + joined(ends), stroke=BLACK, rounded=False)
        caption = line(words(f"calibration.{name}", length=f"{length:g}"), 0, -1.2, _SMALL, "centre")
        yield place(group([rule, caption]), *where, angle=angle)


def _instructions(words: Words, manual: bool) -> Iterator[Node]:
    x, y, width, _ = _COLUMN
    yield centred(words("calibration.title"), 0, y + 4, Style(BOLD, 22 * PT, STANDARD.heading))
    y += 13
    steps = ["hold", "rings", "flip", *(["stack"] if manual else []), "measure", "type"]
    for number, step in enumerate(steps, 1):
        lines = wrap(words(f"calibration.steps.{step}", middle=MIDDLE_RING), width - 6, _BODY)
        yield line(str(number), x, y + _BODY.cap_height, _BODY._replace(font=BOLD, colour=STANDARD.accent))
        yield stack(lines, Rect(x + 6, y, width - 6, 0), _BODY)
        y += _BODY.height(len(lines)) + 3.2
        if step == "rings":
            yield place(_example(words), x + 6, y + 7)
            y += 18
    command = f"printkit calibrate --name {words('calibration.name')}" + (" --layout manual" if manual else "")
    yield line(command, x + 6, y + 2, _BODY._replace(font=BOLD, colour=STANDARD.heading))
    yield from _boxes([scale.letter for scale in SCALES], _COLUMN.bottom - 24)
    yield from _boxes(["flip", *(["stack"] if manual else []), "width", "height"], _COLUMN.bottom - 10)


def _example(words: Words) -> Group:
    """Seven rings, enlarged, with the line through the fourth."""
    times, reading = 3.2, 17
    nodes: list[Node] = [Path(polyline([(0, 0), (38, 0)]), stroke="#999999", width=0.3 * times, rounded=False)]
    for step in range(-3, 4):
        x, y = 19 + step * _PITCH * times, step * STEP * times
        style = _SMALL if step else Style(BOLD, 10 * PT, STANDARD.heading)
        nodes.append(Path(circle(x, y, _RING_RADIUS * times), stroke=BLACK, width=0.3))
        nodes.append(centred(str(reading + step), x, y + (-4.2 if step % 2 else 4.4), style))
    caption = wrap(words("calibration.example", reading=reading), 68, _SMALL)
    return group([*nodes, stack(caption, Rect(44, -6, 68, 12), _SMALL, level="middle")])


def _boxes(names: list[str], y: float) -> Iterator[Node]:
    """To note the readings in, under the names that the command asks for."""
    pitch = (_COLUMN.width + 2) / len(names)
    for index, name in enumerate(names):
        box = Rect(_COLUMN.x + index * pitch, y, pitch - 2, 11)
        yield Path(rectangle(box, 1.5), stroke=STANDARD.hairline, width=0.35)
        yield line(name, box.x + 1.3, box.y + 3.3, _SMALL._replace(font=BOLD, colour=STANDARD.heading))
