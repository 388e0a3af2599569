"""The colours of a deck's suits and back, each dark enough for an index."""

from printkit.games.deck.model import Suit
from printkit.layouts.colours import colour_of
from printkit.scene.colour import BLACK, Colour, grey_level, mix

_PALEST = 150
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
    """A colour that is too pale to be read on white is deepened."""
    chosen = colour_of(colour)
    lightness = grey_level(chosen)
    return mix(BLACK, chosen, _PALEST / lightness) if lightness > _PALEST else chosen


def suit_dye(suit: Suit) -> Colour:
    return dye(suit.colour or (_OF_SIGNS[suit.sign] if isinstance(suit.sign, str) else "black"))
