"""A text of any length in a box: broken evenly, and shrunk until it fits."""

from collections.abc import Iterator, Sequence

from printkit.geometry import PT, Rect
from printkit.scene.lines import Line
from printkit.scene.nodes import Node
from printkit.scene.spans import Span, plain
from printkit.scene.text import SHARE, Style, breaker, runs

_STEP = 0.5 * PT
_FEW_WORDS = 6
"""So short a text is a title, which is made smaller before it is hyphenated."""


def paragraph(
    spans: tuple[Span, ...], room: Rect, style: Style, language: str, align: str, valign: str, smallest: float
) -> list[Node] | None:
    """None if it does not fit even at the smallest size."""
    hyphenated = align in ("left", "justify") and len(plain(spans).split()) > _FEW_WORDS
    sizes = [style.size - _STEP * step for step in range(int((style.size - smallest) / _STEP - 1e-6) + 1)]
    for size, parted in [*((size, hyphenated) for size in (*sizes, smallest)), (smallest, True)]:
        sized = style.sized(size)
        words = breaker(spans, sized)
        if parted or words.natural_widths()[0] <= room.width:
            lines = words.even_lines(room.width, size, language if parted else None)
            if sized.height(len(lines)) <= room.height + 1e-6:
                return list(_set(lines, room, sized, align, valign))
    return None


def _set(lines: Sequence[Line], room: Rect, style: Style, align: str, valign: str) -> Iterator[Node]:
    spare = room.height - style.height(len(lines)) + 0.1 * style.size * (valign == "middle") * 2
    first = room.y + spare * SHARE[valign] + style.cap_height
    for row, line in enumerate(lines):
        x = room.x + (room.width - style.width(line)) * SHARE.get(align, 0)
        yield from runs(line, x, first + row * style.leading * style.size, style)
