"""The colours that a design may name. Each is dark enough for an index."""

from printkit.art.woodcut.palette import INK
from printkit.games.deck.model import Suit
from printkit.scene.colour import BLACK, Colour, channels, mix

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
    chosen = NAMED.get(colour, colour)
    lightness = sum(level * share for level, share in zip(channels(chosen), (0.3, 0.59, 0.11), strict=True))
    return mix(BLACK, chosen, _PALEST / lightness) if lightness > _PALEST else chosen


def suit_dye(suit: Suit) -> Colour:
    return dye(suit.colour or (_OF_SIGNS[suit.sign] if isinstance(suit.sign, str) else "black"))
