"""Short texts: a line, or a few lines that must fit a box."""

import re
from typing import Literal, NamedTuple

from printkit.geometry import PT, Rect
from printkit.scene.colour import BLACK, Colour
from printkit.scene.direction import running_as
from printkit.scene.fonts import REGULAR, Font, cap_height, figure_height, shape
from printkit.scene.nodes import Group, Text, group

Align = Literal["left", "centre", "right"]
Level = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0, "centre": 0.5, "right": 1, "top": 0, "middle": 0.5, "bottom": 1}
_DESCENT = 0.2

SMALLEST = 7 * PT


class Style(NamedTuple):
    font: Font = REGULAR
    size: float = 10 * PT
    colour: Colour = BLACK
    leading: float = 1.15
    """From one baseline to the next, in em."""
    tracking: float = 0

    def width(self, words: str) -> float:
        return shape(words, self.font, self.tracking).width * self.size

    @property
    def cap_height(self) -> float:
        return cap_height(self.font) * self.size

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def within(self, words: str, width: float) -> "Style":
        """This style, shrunk if need be until the words fit on one line."""
        return self.sized(self.size * width / max(self.width(words), width))

    def height(self, lines: int) -> float:
        """From the top of the first line's capitals to the foot of the last line's descenders."""
        return self.cap_height + ((lines - 1) * self.leading + _DESCENT) * self.size


def line(words: str, x: float, baseline: float, style: Style, align: Align = "left") -> Text:
    run = shape(words, style.font, style.tracking)
    return Text(run, x - run.width * style.size * _SHARE[align], baseline, style.size, style.colour)


def centred(words: str, x: float, y: float, style: Style) -> Text:
    """A line whose capitals and figures have their middle at x, y."""
    height = figure_height(style.font) * style.size if words.isdigit() else style.cap_height
    return line(words, x, y + height / 2, style, "centre")


def wrap(words: str, width: float, style: Style) -> list[str]:
    """Break at line breaks, spaces and after typed hyphens, never inside a word or a file name."""
    lines = []
    for paragraph in words.split("\n"):
        current = ""
        for word in re.split(r"(?<= )|(?<=[^\W\d]-)(?!\S*\.\w)|(?<=[\u3040-\u9fff])", paragraph):
            if current and style.width((current + word).rstrip(" ")) > width:
                lines.append(running_as(paragraph, current.rstrip(" ")))
                current = ""
            current += word
        lines.append(running_as(paragraph, current.rstrip(" ")))
    return lines


def stack(lines: list[str], box: Rect, style: Style, align: Align = "left", level: Level = "top") -> Group:
    x = box.x + box.width * _SHARE[align]
    # Centred text looks level when its descenders are left out of the count.
    spare = box.height - style.height(len(lines)) + (_DESCENT * style.size / 2 if level == "middle" else 0)
    first = box.y + spare * _SHARE[level] + style.cap_height
    return group(
        line(text, x, first + row * style.leading * style.size, style, align) for row, text in enumerate(lines)
    )


def fit(
    words: str, box: Rect, style: Style, align: Align = "left", level: Level = "top", smallest: float = SMALLEST
) -> Group | None:
    """Wrap, then shrink to no less than `smallest`. None if the words still do not fit."""
    while True:
        lines = wrap(words, box.width, style)
        if style.height(len(lines)) <= box.height and max(map(style.width, lines)) <= box.width:
            return stack(lines, box, style, align, level)
        if style.size <= smallest:
            return None
        style = style.sized(max(smallest, style.size * 0.95))
