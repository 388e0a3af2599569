"""One file of a finished build, as the person at the printer needs to know it."""

from typing import NamedTuple

from printkit.geometry import Size
from printkit.settings import Flip, Layout, Stack

STOCKS = ("paper", "light-card", "card")
"""From the thinnest."""
_USUAL_STOCK = {"grid": "card", "nets": "light-card", "tiles": "light-card"}
_MINUTES = {"grid": (2, 0.4), "nets": (1, 12), "tiles": (8, 0), "booklet": (3, 0)}
"""A guess at printing, cutting and gluing: for each sheet, and for each piece."""
_MINUTES_TO_FOLD = 4


class PrintJob(NamedTuple):
    name: str
    part: str
    file: str
    arrangement: str
    page: Size
    pages: int
    test_page: int
    """A front that is part-filled or has two kinds of back, and so shows if the sheet is turned the wrong way."""
    sheets: int
    duplex: Flip | None
    folded: bool
    """Fronts and backs lie on one face of the sheet."""
    layout: Layout
    flip: Flip
    stack: Stack
    stock: str | None = None
    """The paper that the kind asks for, where it is not the usual one for the arrangement."""
    alternative_to: str | None = None
    """The part that is printed by default in its place, as tiles are for a poster."""
    pieces: int = 0
    piece_size: Size | None = None
    """Of the first piece, or of the whole that the tiles make up."""
    round: bool = False
    hexagon: bool = False
    backs: bool = False
    cut_lines: bool = False
    ink_saver: bool = False
    within: range | None = None
    """Its pages, where it is no file but a section of `all-in-one`."""

    @property
    def paper(self) -> str:
        """One of `STOCKS`. A folded sheet ends up twice as thick, so it may be thinner."""
        return self.stock or ("light-card" if self.folded else _USUAL_STOCK.get(self.arrangement, "paper"))

    @property
    def minutes(self) -> float:
        sheet, piece = _MINUTES.get(self.arrangement, (1, 0))
        return self.sheets * (sheet + _MINUTES_TO_FOLD * self.folded) + self.pieces * piece * (
            1 + (self.round or self.hexagon)
        )

    @property
    def fed_twice(self) -> bool:
        return self.name != self.part

    @property
    def backs_reversed(self) -> bool:
        return self.stack == "face-up"
