"""How something is to be printed. Lengths are parsed once, at the command line, and are mm from there on."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from printkit.geometry import Point, Size
from printkit.golden import CARD

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
CARD_SIZES = {
    "golden": CARD,
    "poker": Size(63.5, 88.9),
    "bridge": Size(57, 89),
    "skat": Size(59, 91),
    "euro": Size(59, 92),
    "mini-euro": Size(44, 68),
    "tarot": Size(70, 120),
}
SLEEVE_SIZES = {
    "mini-euro": Size(46, 71),
    "bridge": Size(59, 92),
    "euro": Size(62, 94),
    "poker": Size(66, 91),
    "tarot": Size(73, 122),
}
"""The outer sizes that shops keep, from the narrowest, by the cards that they are sold for."""
PRINT_PPI = 300
DEFAULT_BLEED = 2.0
MOST_BLEED = 20
LINE_BLEED = 1.5
"""A piece with a ring or a cutting line round it cannot share a cut, and needs this much bleed for the line."""
SAFE = 3.0
"""How far text keeps from a cut."""
DEFAULT_MARGIN = 6.35
CARD_THICKNESS = 0.33
FOLDED_CARD_THICKNESS = 0.5
"""Two layers of 200 g/m², and the glue between them."""

Layout = Literal["duplex", "manual", "fold", "fronts"]
Flip = Literal["long", "short"]
Stack = Literal["face-down", "face-up"]


class Correction(NamedTuple):
    """What is done to each page so that a printer's errors cancel out. All is about the middle of the page."""

    back_offset: Point = (0, 0)
    """Right and down, as seen on the back page."""
    back_rotation: float = 0
    """Degrees clockwise, as seen on the back page."""
    front_scale: Point = (1, 1)
    back_scale: Point = (1, 1)


class Settings(NamedTuple):
    paper: Size = PAPERS["a4"]
    """Upright."""
    margin: float = DEFAULT_MARGIN
    bleed: float | None = None
    """None leaves it to the press: the default, or none between neighbours where that saves a sheet."""
    layout: Layout = "duplex"
    flip: Flip = "long"
    stack: Stack = "face-down"
    """How the printer puts out sheets, which decides the order of the backs when a stack is fed twice."""
    correction: Correction = Correction()
    card: Size | None = None
    """None is the design's own card size."""
    ink_saver: bool = False
    cut_lines: bool = False
    card_thickness: float | None = None
    """None is the usual one for the layout."""
    sleeves: Size | None = None
    options: Mapping[str, float] = {}
    """Those of the kinds' own options that were given."""

    @property
    def paper_name(self) -> str:
        """As `--paper` takes it."""
        names = {size: name for name, size in PAPERS.items()}
        return names.get(self.paper, f"{self.paper.width:g}x{self.paper.height:g}")
