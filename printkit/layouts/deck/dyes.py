"""The colours that a design may name. Each is dark enough for an index."""

from printkit.layouts.woodcut.palette import INK
from printkit.model.deck import Suit
from printkit.scene.colour import Colour

NAMED = {
    "red": "#bd3522",
    "green": "#3d7238",
    "blue": "#2f5f94",
    "brown": "#7a4a22",
    "ochre": "#a56a00",
    "plum": "#8e3566",
    "teal": "#1d7276",
    "black": INK,
}
_OF_SIGNS = {
    "acorn": "brown",
    "leaf": "green",
    "heart": "red",
    "bell": "ochre",
    "shield": "blue",
    "rose": "plum",
    "hare": "brown",
    "parrot": "green",
    "carnation": "red",
    "columbine": "blue",
    "coin": "ochre",
    "string": "green",
    "myriad": "red",
}


def dye(colour: str) -> Colour:
    return NAMED.get(colour, colour)


def suit_dye(suit: Suit) -> Colour:
    return dye(suit.colour or (_OF_SIGNS[suit.sign] if isinstance(suit.sign, str) else "black"))
