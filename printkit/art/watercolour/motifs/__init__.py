"""What is painted around the numeral. Each public function in one of the `_THEMES` is a motif."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from printkit.art.watercolour.motifs import (
    country,
    creatures,
    garden,
    night,
    orchard,
    patterns,
    places,
    sea,
    shore,
    thicket,
    woodland,
)
from printkit.art.watercolour.palettes import Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
from printkit.art.watercolour.sheet import Sheet

Motif = Callable[[Sheet, Palette, Rng], NumeralSpot]
"""Paints a scene from back to front, and says where the numeral goes. The painter may mirror both."""

_THEMES = (country, creatures, garden, night, orchard, patterns, places, sea, shore, thicket, woodland)
_PUBLIC = (
    (name, function)
    for module in _THEMES
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
)
MOTIFS: dict[str, Motif] = dict(sorted(_PUBLIC))
