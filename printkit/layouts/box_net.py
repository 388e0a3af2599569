"""The net of a box with a lid that tucks in: in one piece, or in as many as the paper makes necessary."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.geometry import Point, Rect, Size
from printkit.layouts.nets import Leaf, Net, edges, flap, tab
from printkit.scene.shapes import polar
from printkit.settings import CARD_THICKNESS

PLAY = 2.5
"""How much wider and taller than its cards a box is."""
NOTCH = 7.0
"""How far the thumb notch reaches down the back."""
NOTCH_WIDTH = 20.0
_SLACK = 2.0
_THINNEST = 7.0

Split = tuple[tuple[str, ...], ...]
"""The panels of each piece."""
WHOLE: Split = (("back", "bottom", "left", "front", "top", "right"),)
HALVES: Split = (("front", "top", "right"), ("back", "bottom", "left"))
LOOSE_SIDES: Split = (("front", "top"), ("back", "bottom"), ("left",), ("right",))
LOOSE_PANELS: Split = (("front",), ("back",), ("left",), ("right",), ("top",), ("bottom",))


class BoxSize(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, count: int, thickness: float = CARD_THICKNESS) -> "BoxSize":
        return cls(card.width + PLAY, card.height + PLAY, max(_THINNEST, count * thickness + _SLACK))

    @property
    def panels(self) -> dict[str, Rect]:
        """Where each outer face lies in the net."""
        width, height, depth = self
        return {
            "back": Rect(0, 0, width, height),
            "left": Rect(width, 0, depth, height),
            "front": Rect(width + depth, 0, width, height),
            "right": Rect(2 * width + depth, 0, depth, height),
            "top": Rect(width + depth, -depth, width, depth),
            "bottom": Rect(0, height, width, depth),
        }


class Flaps(NamedTuple):
    """How far the flaps that tuck in reach, and how far the tabs that are glued."""

    tuck: float = 14.0
    tab: float = 11.0


def split_net(box: BoxSize, split: Split, flaps: Flaps) -> tuple[Net, ...]:
    """All pieces have the whole net's coordinates. Where two are parted, the smaller panel has a tab."""
    return tuple(tuple(leaf for name in piece for leaf in _panel(box, name, piece, flaps)) for piece in split)


def _panel(box: BoxSize, name: str, piece: tuple[str, ...], flaps: Flaps) -> Iterator[Leaf]:
    """One panel, with the flaps that hang on it."""
    corners = box.panels[name].corners
    upper, right, lower, left = edges(corners)
    yield Leaf(name, (corners[0], *notch(box.width), *corners[1:]) if name == "back" else corners)
    match name:
        case "front":
            yield tab("floor tab", lower, min(flaps.tab, box.depth - 1), 2)
        case "top":
            yield flap("tuck", upper, _tuck(box, flaps.tuck))
            if "front" not in piece:
                yield tab("lid tab", lower, flaps.tab, 3)
        case "bottom" if "back" not in piece:
            yield tab("bottom tab", upper, flaps.tab, 3)
        case "left" | "right":
            reach, seam = min(flaps.tuck, box.width / 2 - 1), min(flaps.tab, box.width / 3)
            dust = _dust_flap(box.depth, reach)
            if name == "right":
                dust = [(box.depth - along, away) for along, away in reversed(dust)]
            yield flap(f"{name} dust flap", upper, dust)
            yield tab(f"{name} foot", lower, min(reach, box.depth), min(2.5, box.depth / 5), glued=False)
            if name == "right" or "front" not in piece:
                yield tab(f"{name} seam", right, seam, 3)
            if ("front" if name == "right" else "back") not in piece:
                yield tab(f"{name} second seam", left, seam, 3)


def notch(width: float) -> list[Point]:
    """The edge of the thumb notch in a back of this width."""
    half = min(NOTCH_WIDTH / 2, width / 4)
    depth = min(NOTCH, half * 0.7)
    radius = (half**2 + depth**2) / (2 * depth)
    sweep = math.degrees(math.asin(half / radius))
    return [polar(width / 2, depth - radius, radius, 90 + sweep * step / 12) for step in range(12, -13, -1)]


def _tuck(box: BoxSize, reach: float) -> list[Point]:
    """Its straight shoulders rub on the sides and hold the lid shut. The round corners find the way in."""
    radius = min(9, box.width / 3, reach * 0.65)
    corner = [polar(0.5 + radius, reach - radius, radius, 180 - step * 7.5) for step in range(13)]
    return [*corner, *((box.width - along, away) for along, away in reversed(corner))]


def _dust_flap(width: float, reach: float) -> list[Point]:
    """It leaves a slot for the tuck at its start, and leans away from the lid's hinge at its end."""
    lean = min(3, width / 5)
    return [(0.7, 0.7), (0.7, 3), (0.7 + lean, 3 + lean), (0.7 + lean * 1.3, reach), (width - lean, reach)]
