"""A set's colour, taken from its paintings."""

import colorsys
import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from printkit.model.design import NAMED_COLOURS

if TYPE_CHECKING:
    from PIL.Image import Image

Hues = tuple[float, ...]
"""How much of a painting has each hue, round the colour circle from red."""

_HUES = 24
_LUMINANCES = (0.15, 0.09, 0.05)
"""White type on the palest, and the palest as type on white, still has a contrast of 5 to 1."""
_SATURATIONS = (0.62, 0.38)
_APART = 0.15
"""The distance in Oklab at which two colours are told apart across a table."""
_BARE_PAPER = 0.22
"""Paper that has yellowed reaches this saturation, and is no colour of the painting."""


def hues_of(thumbnail: "Image") -> Hues:
    amounts = [0.0] * _HUES
    pixels = thumbnail.reduce(2).convert("HSV").tobytes()
    for hue, saturation, value in zip(*([byte / 255 for byte in pixels[at::3]] for at in range(3)), strict=True):
        # Pale washes count a little, so that a painting with nothing else has a hue too.
        amounts[round(hue * _HUES) % _HUES] += (max(saturation - _BARE_PAPER, 0) + saturation**2 / 20) * value
    total = max(sum(amounts), 1)
    return tuple(amount / total for amount in amounts)


def colour_for(paintings: Sequence[Hues], taken: Iterable[str]) -> str:
    """The hue that the paintings have most of, among the colours that stand well apart from those of other sets."""
    amounts = [sum(hues[at] for hues in paintings if hues) for at in range(_HUES)]
    others = [_oklab(NAMED_COLOURS.get(colour, colour)) for colour in taken]
    distances = {c: min((math.dist(_oklab(c), other) for other in others), default=_APART) for c in _candidates()}
    enough = min(_APART, 0.85 * max(distances.values()))

    def share(colour: str) -> float:
        hue = _candidates()[colour]
        return sum(amounts[(hue + step) % _HUES] / (1 + step * step) for step in range(-2, 3))

    return max((colour for colour in _candidates() if distances[colour] >= enough), key=share)


@cache
def _candidates() -> dict[str, int]:
    """Each colour with its hue, the livelier ones first."""
    shades = [(saturation, luminance) for saturation in _SATURATIONS for luminance in _LUMINANCES]
    return {_shade(hue / _HUES, *shade): hue for shade in shades for hue in range(_HUES)}


def _shade(hue: float, saturation: float, luminance: float) -> str:
    darker, lighter = 0.0, 1.0
    for _ in range(10):
        middle = (darker + lighter) / 2
        red, green, blue = map(_linear, colorsys.hls_to_rgb(hue, middle, saturation))
        too_light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > luminance
        darker, lighter = (darker, middle) if too_light else (middle, lighter)
    return "#" + bytes(round(255 * channel) for channel in colorsys.hls_to_rgb(hue, darker, saturation)).hex()


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


@cache
def _oklab(colour: str) -> tuple[float, float, float]:
    red, green, blue = (_linear(channel / 255) for channel in bytes.fromhex(colour[1:]))
    long = math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    middle = math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = math.cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    return (
        0.2105 * long + 0.7936 * middle - 0.0041 * short,
        1.9780 * long - 2.4286 * middle + 0.4506 * short,
        0.0259 * long + 0.7828 * middle - 0.8087 * short,
    )
