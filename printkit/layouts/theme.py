"""The colours of a design's pieces, and how much ink they may take.

Only colours that mean something are fixed elsewhere: the four values, the effects' signs, the suits, Puff's stones and
the artwork's. So are the greys of glue tabs and of a sheet's labels.
"""

from typing import NamedTuple

from printkit.scene.colour import WHITE, Colour, tint
from printkit.scene.nodes import Outline, Path


class Theme(NamedTuple):
    """Layouts take their colours from here, and lay them on through its methods, so that they save ink unasked."""

    ink: Colour = "#000000"
    """Pure black and neutral grey, which a press prints in one ink."""
    soft_ink: Colour = "#666666"
    hairline: Colour = "#cfc9bc"
    heading: Colour = "#23386b"
    accent: Colour = "#a86a00"
    """For small headings and numbers. It can be read as text on white."""
    ornament: Colour = "#e8a317"
    """For rules and flowers. It is too pale for text."""
    cream: Colour = "#fbf5e6"
    sand: Colour = "#efe2c0"
    red: Colour = "#c42d4c"
    blue: Colour = "#2660b0"
    green: Colour = "#1b8563"
    pigment: float = 1.0
    """The strength of a woodcut's flat colours."""
    solid: bool = True
    """Whether areas are filled. If not, grounds stay bare and ornaments are line art."""

    @property
    def panel(self) -> Colour | None:
        """The fill behind a boxed text."""
        return self.fill(self.cream)

    def fill(self, colour: Colour) -> Colour | None:
        """For an area that has an outline, and can do without its colour."""
        return colour if self.solid else None

    def ground(self, colour: Colour) -> Colour:
        """For an area that must hide what lies under it, and can be white."""
        return colour if self.solid else WHITE

    def pale(self, colour: Colour, strength: float) -> Colour:
        """For an area that needs its colour, but can do with this strength of it."""
        return colour if self.solid else tint(colour, strength)

    def shape(self, outline: Outline, colour: Colour, width: float, line: Colour | None = None) -> Path:
        """Filled with the colour, or else outlined at this width, in the same colour unless `line` is given."""
        return Path(outline, colour) if self.solid else Path(outline, stroke=line or colour, width=width)


STANDARD = Theme()
INK_SAVER = Theme(pigment=0.45, solid=False)
