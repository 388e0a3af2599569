"""What is painted around the numeral. A new motif is one function, and one line in the table below."""

from collections.abc import Callable

from printkit.paint.dice import Dice
from printkit.paint.motifs import country, garden, night, patterns, sea
from printkit.paint.palettes import Palette
from printkit.paint.sheet import Sheet
from printkit.paint.strokes import Spot

Motif = Callable[[Sheet, Palette, Dice], Spot]
"""Paints a scene from back to front, and says where the numeral goes. The painter may mirror both."""

MOTIFS: dict[str, Motif] = {
    "aurora": night.aurora,
    "balloons": country.balloons,
    "beach": sea.beach,
    "blossom": garden.blossom,
    "bubbles": patterns.bubbles,
    "bunting": patterns.bunting,
    "butterflies": garden.butterflies,
    "fern": garden.fern,
    "fireworks": night.fireworks,
    "fish": sea.fish,
    "hills": country.hills,
    "island": sea.island,
    "jellyfish": sea.jellyfish,
    "kites": country.kites,
    "lanterns": night.lanterns,
    "leaves": garden.leaves,
    "lighthouse": sea.lighthouse,
    "moon": night.moon,
    "mountains": country.mountains,
    "owl": night.owl,
    "petals": patterns.petals,
    "planets": night.planets,
    "pond": garden.pond,
    "poppies": garden.poppies,
    "rain": country.rain,
    "rainbow": patterns.rainbow,
    "rays": patterns.rays,
    "sails": sea.sails,
    "shell": patterns.shell,
    "snow": country.snow,
    "squares": patterns.squares,
    "sunflower": patterns.sunflower,
    "toadstools": garden.toadstools,
    "village": night.village,
    "waves": patterns.waves,
    "whale": sea.whale,
}
