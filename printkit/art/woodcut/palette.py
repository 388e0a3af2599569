"""The printer's ink, and the few flat colours that a card maker brushed through stencils."""

from printkit.scene.colour import WHITE, Colour, tint

INK = "#2a1d17"
PAPER = "#fbf3df"
RED = "#cf4229"
YELLOW = "#eeb93f"
GREEN = "#5e9150"
BLUE = "#4f80ab"
BROWN = "#a66f3f"
FLESH = "#f8dcbb"
ROSE = "#eea48c"
GREY = "#c9c8c0"


def thinned(colour: Colour, pigment: float) -> Colour:
    """The colour at this strength of pigment. Below 1 the paper stays bare, but the line stays dark."""
    if pigment == 1 or colour == INK:
        return colour
    return WHITE if colour == PAPER else tint(colour, pigment)
