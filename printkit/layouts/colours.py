"""A designer's colour, made legible: in colour, and from a printer that has only grey."""

from functools import cache, lru_cache

from printkit.layouts.theme import Theme
from printkit.model.design import NAMED_COLOURS
from printkit.scene.colour import BLACK, WHITE, Colour, channels, grey_level, mix

LEGIBLE = 4.5
"""The contrast that WCAG asks of small text."""
_PALE = 7.0
"""The contrast with black from which a ground takes black letters."""


def colour_of(chosen: str) -> Colour:
    """From a name or "#rrggbb"."""
    return NAMED_COLOURS.get(chosen, chosen)


@cache
def contrast(first: Colour, second: Colour) -> float:
    """WCAG's ratio, in colour or in grey, whichever is worse."""
    pairs = zip(_luminances(first), _luminances(second), strict=True)
    return min((max(pair) + 0.05) / (min(pair) + 0.05) for pair in pairs)


@cache
def deepened(colour: Colour, ground: Colour = WHITE) -> Colour:
    """Darkened just enough to be read on that pale ground."""
    shades = (mix(colour, BLACK, step / 50) for step in range(50))
    return next((shade for shade in shades if contrast(shade, ground) >= LEGIBLE), BLACK)


def ground_and_text(colour: Colour, theme: Theme) -> tuple[Colour, Colour]:
    """For lettering on an area of this colour. A middle tone, on which black and white are both dull, is darkened."""
    ground = theme.pale(colour, 0.25)
    return (ground, theme.ink) if contrast(ground, theme.ink) >= _PALE else (deepened(ground), WHITE)


def coloured(theme: Theme, chosen: str | None) -> Theme:
    """The theme with a designer's colour, if there is one, in its headings and ornaments."""
    if chosen is None:
        return theme
    colour = colour_of(chosen)
    return theme._replace(heading=deepened(colour), accent=deepened(colour), ornament=colour)


@lru_cache(maxsize=4096)
def _luminances(colour: Colour) -> tuple[float, float]:
    """As the eye sees it, and as a printer's driver makes grey of it, which is from the stored values."""
    red, green, blue = (level / 255 for level in channels(colour))
    seen = 0.2126 * _linear(red) + 0.7152 * _linear(green) + 0.0722 * _linear(blue)
    return seen, _linear(grey_level(colour) / 255)


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)
