"""A handle to a picture file. The pixels stay on disk until the picture loader is asked for them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from printkit.findings import NOWHERE, Place
from printkit.geometry import Point, Size

PAINTED = "Painted by printkit: "

Light = Literal["even", "white", "as-is"]
LIGHTS: tuple[Light, ...] = get_args(Light)

Corners = tuple[Point, Point, Point, Point]
"""Where a painting lies in its file: in percent of the upright picture, clockwise from the painting's top left."""
WHOLE_CORNERS: Corners = ((0, 0), (100, 0), (100, 100), (0, 100))
MOST_OUTSIDE = 20
"""By how many percent a corner may lie outside the picture, where the photo's frame has cut it off."""

Doubt = Literal["unclear-edge", "no-sheet", "cut-off", "rim", "more", "no-paper", "wash", "shadow", "blank"]
"""Why a picture's framing or light is a guess."""
DOUBTS: tuple[Doubt, ...] = get_args(Doubt)


class Look(NamedTuple):
    """One way to print a painting."""

    corners: Corners | None
    light: Light


def corners_cell(corners: Corners) -> str:
    """As the table holds them."""
    return " ".join(f"{round(number, 2) + 0:g}" for corner in corners for number in corner)


def turned(corners: Corners, quarters: int = 1) -> Corners:
    """The corners that print the same painting turned clockwise."""
    first, second, third, fourth = (corners[(index - quarters) % 4] for index in range(4))
    return first, second, third, fourth


def caption_for(numeral: int, price: object) -> str:
    return f"the numeral {numeral} in strokes for the price {price}"


@dataclass(frozen=True)
class PictureFile:
    path: Path
    name: str
    """Its path below the design's folder, with forward slashes."""
    pixels: Size
    """Upright, and after straightening."""
    vector: bool = False
    caption: str | None = None
    """What the painter noted in the file, if this is one of its pictures."""
    place: Place = field(default=NOWHERE, compare=False)
    """Where the design names it."""
    corners: Corners | None = None
    light: Light | None = None
    page: int = 1
    edge_settled: bool = False
    """The design says what becomes of a scanner's black edge, so none is remarked on."""
    transparent: bool = False
    """The ground shows through where the file has no paint, and then it is lossless too. Otherwise it lies on white."""
    lossless: bool = False
    """For icons, lettering and finished cards, whose sharp edges a JPEG would smudge."""
    bleed: float | None = None
    """How far it reaches past the cut of a piece that it fills, in mm. None if it was not made to measure."""
    finished: bool = False
    """It was made as a whole side of a card. It keeps its own pixels, and its rounded corners are filled."""
    rim: float = 0
    """If not 0, it stands for the bleed that is made from its edge, which is this share of its width."""
    is_pdf_page: bool = False
    """Artwork that a PDF takes in as it is, so that only other files need its pixels."""
    font: Path | None = None
    """The design's font, for the text in artwork."""
    tint: str | None = None
    """What its main colour is printed in."""
    doubt: str | None = field(default=None, compare=False, repr=False)
    """One of `DOUBTS`, or a person's own words. It changes nothing that is printed, and so no digest and no cache."""
    loose: bool = field(default=False, compare=False, repr=False)
    """It is on no card, so its sheet is searched for unless the design gives its corners or its light."""

    @property
    def look(self) -> Look:
        return Look(self.corners, self.light or "as-is")
