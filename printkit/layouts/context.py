"""The input of every layout: the design, the language, the paper and the theme."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self

from printkit.findings import Finding
from printkit.geometry import Size
from printkit.layouts.theme import STANDARD, Theme
from printkit.model.design import Content, Design
from printkit.settings import CARD_THICKNESS, SAFE
from printkit.words import Words


@dataclass(frozen=True, eq=False)
class LayoutContext(Generic[Content]):
    design: Design[Content]
    words: Words
    paper: Size
    """A whole page, upright."""
    margin: float
    """How far a page's ink keeps from the paper's edge."""
    room: Size
    """The largest one-sided piece that fits a sheet, upright. A piece may also lie in it turned."""
    card: Size | None = None
    """The card size that was asked for, if any."""
    options: Mapping[str, float] = field(default_factory=dict)
    """Those of the kind's own options that were given."""
    theme: Theme = STANDARD
    safe: float = SAFE
    """How far a card's text keeps from the cut. A print service may ask for more."""
    card_thickness: float = CARD_THICKNESS
    sleeves: Size | None = None
    """The outer size of the sleeves that were asked for, if any."""
    backless: bool = False
    """The cards are printed without backs, for sleeves."""
    folding: bool = False
    """Backs lie beside their fronts."""
    net_rooms: tuple[Size, ...] = ()
    """The largest nets that fit a sheet. They need no crop marks, and so may be a little larger than `room`."""
    die_bleed: float | None = None
    """A shop's die cuts the nets. They then have this bleed, and no lines or words for whoever cuts by hand."""
    resized: str | None = None
    """A part that takes the size of `card`, though it is not one of the cards."""
    findings: list[Finding] = field(default_factory=list)
    """Where a layout notes what it could not set, such as a title that is too long."""

    @property
    def language(self) -> str:
        return self.words.language

    @property
    def title(self) -> str:
        """The design's, on one line."""
        return self.design.credits.title.on_one_line(self.language)

    def fits_a_sheet(self, net: Size) -> bool:
        return any(net.fits_either_way(room) for room in (self.room, *self.net_rooms))

    def trial(self) -> Self:
        """A copy with findings of its own, for trying whether something fits."""
        return replace(self, findings=[])
