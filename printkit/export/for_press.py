"""A scene as a printing press can hold it: no line too thin for a plate, and small text in black ink alone."""

import math
from collections.abc import Callable
from dataclasses import replace

from printkit.geometry import PT
from printkit.render.standards import THINNEST_LINE
from printkit.scene.colour import BLACK, channels, grey_level
from printkit.scene.nodes import Group, Node, Path, Text

_WIDE_ENOUGH = THINNEST_LINE * 1.04
"""With room for the rounding in the file."""
_INVISIBLE = THINNEST_LINE / 3
"""A finer line is left out. Widened, the hatching of a small picture of a card would close up."""
_SMALL, _TINY = 12 * PT, 9 * PT
_VIVID = 80
"""How far apart a vivid colour's highest and lowest channel are."""
_LIGHT = 150
"""The grey level from which text must be standing on a dark ground."""


class ForPress:
    """Keeps what it has redrawn, so that a shared group stays one."""

    def __init__(self, needs_outlines: Callable[[Text], bool]) -> None:
        self._needs_outlines = needs_outlines
        self._redrawn: dict[tuple[Group, float, bool], Group] = {}

    def __call__(self, group: Group, scale: float = 1, in_illustration: bool = False) -> Group:
        a, b, c, d, _, _ = group.matrix
        scale = float(f"{scale * min(math.hypot(a, b), math.hypot(c, d)):.4g}")
        key = group, scale, in_illustration or group.outlined
        if key not in self._redrawn:
            children = tuple(self._node(node, *key[1:]) for node in group.children)
            self._redrawn[key] = group if children == group.children else replace(group, children=children)
        return self._redrawn[key]

    def _node(self, node: Node, scale: float, in_illustration: bool) -> Node:
        if isinstance(node, Group):
            return self(node, scale, in_illustration)
        if isinstance(node, Path) and node.stroke and node.width * scale < _WIDE_ENOUGH:
            too_fine = node.width * scale < _INVISIBLE
            return replace(node, stroke=None) if too_fine else replace(node, width=_WIDE_ENOUGH / scale)
        if isinstance(node, Text):
            text = replace(node, colour=BLACK) if not in_illustration and _is_better_black(node, scale) else node
            return Group((text,), outlined=True) if self._needs_outlines(text) else text
        return node


def _is_better_black(text: Text, scale: float) -> bool:
    """A vivid colour, such as a red suit's, means something, and so is kept down to a smaller size."""
    levels = channels(text.colour)
    smallest_in_colour = _TINY if max(levels) - min(levels) > _VIVID else _SMALL
    return text.size * scale < smallest_in_colour and grey_level(text.colour) < _LIGHT
