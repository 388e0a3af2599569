"""What is painted around the numeral. A new motif is one function, and one line in the table below."""

from collections.abc import Callable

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

MOTIFS: dict[str, Motif] = {
    "acorns": thicket.acorns,
    "aurora": night.aurora,
    "badger": woodland.badger,
    "balloons": country.balloons,
    "beach": shore.beach,
    "bear": woodland.bear,
    "bees": creatures.bees,
    "blossom": orchard.blossom,
    "brambles": thicket.brambles,
    "bubbles": patterns.bubbles,
    "bunting": patterns.bunting,
    "butterflies": creatures.butterflies,
    "castle": places.castle,
    "cat": creatures.cat,
    "dandelions": garden.dandelions,
    "desert": places.desert,
    "fern": garden.fern,
    "fireworks": night.fireworks,
    "fish": sea.fish,
    "fox": woodland.fox,
    "frog": thicket.frog,
    "fruit": orchard.fruit,
    "hedgehog": creatures.hedgehog,
    "hills": country.hills,
    "island": shore.island,
    "jellyfish": sea.jellyfish,
    "kites": country.kites,
    "lanterns": night.lanterns,
    "leaves": orchard.leaves,
    "lighthouse": shore.lighthouse,
    "moon": night.moon,
    "mountains": country.mountains,
    "owl": night.owl,
    "penguins": creatures.penguins,
    "petals": patterns.petals,
    "planets": night.planets,
    "pond": garden.pond,
    "poppies": garden.poppies,
    "rabbits": woodland.rabbits,
    "rain": country.rain,
    "rainbow": patterns.rainbow,
    "rays": patterns.rays,
    "sails": sea.sails,
    "shell": patterns.shell,
    "snail": creatures.snail,
    "snow": country.snow,
    "squares": patterns.squares,
    "squirrel": woodland.squirrel,
    "stag": woodland.stag,
    "sunflower": patterns.sunflower,
    "toadstools": garden.toadstools,
    "train": places.train,
    "village": night.village,
    "waves": patterns.waves,
    "whale": sea.whale,
    "windmill": places.windmill,
    "woodpecker": thicket.woodpecker,
}
