"""A set's colour, taken from its paintings."""

import colorsys
import math
from collections.abc import Iterable
from functools import cache
from itertools import product

from PIL.Image import Image

from printkit.model.design import NAMED_COLOURS

_HUES = 24
_LUMINANCES = (0.16, 0.07)
"""White type on the paler, and the paler as type on white, still has a contrast of 5 to 1."""
_MOST_CHROMA = 0.145
"""Beside a watercolour, more is garish."""
_OCHRE = 40 / 360
_MUDDY = range(4, 6)
"""The hues of yellow, which turn to mud when they are dark enough to read. Ochre stands for them."""
_APART = 0.11
"""The distance at which two colours are told apart across a table."""
_BARE_PAPER = 0.22
"""Paper that has yellowed reaches this saturation, and is no colour of the painting."""


def _hues(thumbnail: Image) -> tuple[float, ...]:
    """How much of a painting has each hue, round the colour circle from red."""
    amounts = [0.0] * _HUES
    pixels = thumbnail.reduce(2).convert("HSV").tobytes()
    for hue, saturation, value in zip(*([byte / 255 for byte in pixels[at::3]] for at in range(3)), strict=True):
        # Pale washes count a little, so that a painting with nothing else has a hue too.
        at = round(hue * _HUES) % _HUES
        amounts[_MUDDY.start - 1 if at == _MUDDY.start else at] += (
            max(saturation - _BARE_PAPER, 0) + saturation**2 / 20
        ) * value
    total = max(sum(amounts), 1)
    return tuple(amount / total for amount in amounts)


def colour_for(thumbnails: Iterable[Image | None], taken: Iterable[str]) -> str:
    """The hue that the paintings have most of, among the colours that stand well apart from those of other sets."""
    paintings = [_hues(thumbnail) for thumbnail in thumbnails if thumbnail]
    amounts = [sum(hues[at] for hues in paintings) for at in range(_HUES)]
    others = [_oklab(NAMED_COLOURS.get(colour, colour)) for colour in taken]
    distances = {c: min((_distance(_oklab(c), other) for other in others), default=_APART) for c in _candidates()}
    enough = min(_APART, 0.85 * max(distances.values()))

    def share(colour: str) -> float:
        hue = _candidates()[colour]
        return sum(amounts[(hue + step) % _HUES] / (1 + step * step) for step in range(-2, 3))

    return max((colour for colour in _candidates() if distances[colour] >= enough), key=share)


@cache
def _candidates() -> dict[str, int]:
    """Each colour with its hue, the paler ones first."""
    colours = {}
    for luminance, at in product(_LUMINANCES, range(_HUES)):
        if at not in _MUDDY:
            hue = _OCHRE if at + 1 == _MUDDY.start else at / _HUES
            shades = (_shade(hue, tenths / 10, luminance) for tenths in range(9, 0, -1))
            colours[next(shade for shade in shades if math.hypot(*_oklab(shade)[1:]) <= _MOST_CHROMA)] = at
    return colours


def _distance(first: tuple[float, float, float], second: tuple[float, float, float]) -> float:
    """In Oklab. Lightness counts half, since a card shows its colour mostly as a pale tint."""
    return math.hypot((first[0] - second[0]) / 2, math.dist(first[1:], second[1:]))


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
