"""Pigments, and the named boxes of them that give a set of pictures its mood."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple


@dataclass(frozen=True)
class Pigment:
    """How much red, green and blue light a wash absorbs. `*` thins or thickens it, and `+` mixes two."""

    red: float
    green: float
    blue: float

    def __mul__(self, strength: float) -> "Pigment":
        return Pigment(self.red * strength, self.green * strength, self.blue * strength)

    def __add__(self, other: "Pigment") -> "Pigment":
        return Pigment(self.red + other.red, self.green + other.green, self.blue + other.blue)


WATER = Pigment(0, 0, 0)


class Palette(NamedTuple):
    """Motifs ask for a pigment by its part in the picture, so every motif works with every palette."""

    sky: Pigment
    sea: Pigment
    leaf: Pigment
    pine: Pigment
    sun: Pigment
    amber: Pigment
    red: Pigment
    rose: Pigment
    violet: Pigment
    earth: Pigment
    night: Pigment
    skies: tuple[tuple[Pigment, ...], ...]
    """Graded washes, each from the top of the sky down to the horizon."""

    @property
    def brights(self) -> tuple[Pigment, ...]:
        return (self.sun, self.red, self.sea, self.rose, self.amber, self.violet)

    @property
    def dark(self) -> Pigment:
        return self.night * 0.75 + self.earth * 0.5


# sky, sea, leaf, pine, sun, amber, red, rose, violet, earth, night; then the skies.
_PALETTES = {
    "summer": (
        "7DBCE6 45A9C4 A3C94F 3F8F63 FBD646 F5A23C E8553F F291AC 9C85CC A9744A 2F4486",
        ("8EC6EC CFE9F3 FFF3C4", "A5D8E6 E9F5E4 FFE6A6", "B3CDF0 FBE3E0 FFE9B0", "FFDF8E FFF2C8 D7EEEA"),
    ),
    "lagoon": (
        "74C6DE 25AEB8 8FD0A0 1F8A88 FAD97A F7A878 F0695A F7A5A5 7F93D2 BC9468 17508A",
        ("6FC3E2 C4ECEE FFF6DC", "8FD9DA E2F6EC FFE2C2", "9CC8EE DDF0F6 FFD9CC", "BDE7E4 FFF1D2 FFC9A8"),
    ),
    "dusk": (
        "8F9BDA 5C86B8 9DAE72 3D6672 FBD070 F29A52 CF4F5A E58CB0 8A62B4 8F5E56 2E2C6E",
        ("7D78C4 DDA4CC FFD9A0", "6F86C8 C5B0E0 FFCDB4", "A880C4 F5B0B4 FFE2A0", "8E9AD8 F0D0E0 FFC48E"),
    ),
    "autumn": (
        "9DBBC4 5E9C9E BDB246 66793F F6C648 EB8A2E C9482C E39A80 96688C 94603A 3E3F5C",
        ("F3C47C FBE6B8 FFF4DA", "A9C6C8 F1E8CC FAD096", "E8B096 FADFB8 FFF0C0", "C4C4B4 F6E6C4 F5BE8C"),
    ),
    "blossom": (
        "A9CDF0 7CC8CC BADB7E 62A884 FCE380 FAB98A EE7488 F7AACB B79BDE B08A78 55549C",
        ("F8C4DA FDE8EC FFF8DC", "BCD8F6 EEE4F6 FDDDE4", "C4ECE0 F4FAE4 FDE2D8", "D8C8F0 FBE4F0 FFF0CC"),
    ),
    "frost": (
        "9CC2E4 62A4C4 9CC4B0 3C7480 F6E3A0 EDB88C C8566C DDA8C8 8E90CE 857680 253C70",
        ("8FB2DE D2E4F4 FAF0EA", "A8B0E0 E0E0F4 FCE4E0", "9CCCD8 DCF0F0 FBF6E0", "B4C0D4 E6EAF2 F6DCE4"),
    ),
}
PALETTES = tuple(_PALETTES)


def pigments(colours: str) -> tuple[Pigment, ...]:
    """Those that show as these hex colours on white paper."""
    levels = map(bytes.fromhex, colours.split())
    return tuple(Pigment(*(-log(max(level, 8) / 255) for level in colour)) for colour in levels)


def palette(name: str) -> Palette:
    colours, skies = _PALETTES[name]
    sky, sea, leaf, pine, sun, amber, red, rose, violet, earth, night = pigments(colours)
    return Palette(sky, sea, leaf, pine, sun, amber, red, rose, violet, earth, night, tuple(map(pigments, skies)))
