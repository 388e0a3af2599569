"""sRGB colours, written as "#rrggbb"."""

Colour = str

WHITE = "#ffffff"
BLACK = "#000000"


def channels(colour: Colour) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def grey_level(colour: Colour) -> float:
    """From 0 to 255, as a printer's driver makes grey of the colour."""
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def tint(colour: Colour, strength: float) -> Colour:
    """The colour thinned on white paper: 1 is the colour itself."""
    return mix(WHITE, colour, strength)
