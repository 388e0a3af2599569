"""What is painted around the numeral. Each public function in one of the `_THEMES` is a motif.

A new one is named in docs/painter.md too. A test holds the bundled cards to what is painted: after a change to their
motifs or to the washes, delete their files and run `printkit paint`. A point is a complex number of pixels, `x + yj`.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import getmembers, isfunction
from pkgutil import iter_modules

from printkit.art.watercolour.palettes import Palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.room import NumeralSpot
from printkit.art.watercolour.sheet import Sheet

Motif = Callable[[Sheet, Palette, Rng], NumeralSpot]
"""Paints a scene from back to front, and says where the numeral goes. The painter may mirror both."""

_HELPERS = ("forest", "props", "skies")
_THEMES = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__) if found.name not in _HELPERS]
_PUBLIC = (
    (name, function)
    for module in _THEMES
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
)
MOTIFS: dict[str, Motif] = dict(sorted(_PUBLIC))
