"""What the layouts hand to the press: pieces, gathered into parts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printkit.findings import NOWHERE, Place
from printkit.geometry import Rect, Size
from printkit.scene.colour import WHITE, Colour
from printkit.scene.nodes import Group, Outline, Path, group, place
from printkit.scene.shapes import circle, hexagon, rectangle

CORNER = 3.0
"""The radius of a card's corners, for cutting machines and in pictures of cards."""
_SMALLEST_CARD, _LARGEST_CARD = Size(35, 50), Size(110, 155)


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a piece, with the origin at the top left corner of the cut's bounding box.

    The press lays the ground under it and carries it into the bleed. The scene may reach past the cut too, and is
    clipped there. Equal faces should be one object with a shared scene, so that they are written once.
    """

    scene: Group
    ground: Colour = WHITE
    plain_edge: bool = True
    """Nothing but the ground comes near the cut, so that neighbours could share one."""

    def with_bleed(self, size: Size, bleed: float = 0) -> Group:
        """On its ground, with the origin at the corner of the bleed."""
        edge = rectangle(size.rect.inset(-bleed))
        return place(group([Path(edge, self.ground), self.scene], clip=edge), bleed, bleed)


@dataclass(frozen=True, eq=False)
class Piece:
    id: str
    kind: str
    label: str
    size: Size
    front: Face
    back: Face | None = None
    round: bool = False
    outline: Outline | None = None
    """The cut, where it is neither a rectangle, a circle nor a hexagon."""
    folds: Outline = ()
    """The creases of a net, for a machine that scores them."""
    counts_as: str | None = None
    """Its key in the design's composition, under which it is counted on the finished sheets."""
    details: Mapping[str, str | None] = field(default_factory=dict)
    """More keys for the manifest, such as a card's suit and rank."""
    keep_whole: tuple[Rect, ...] = ()
    """Zones that no seam between tiles may cross."""
    hinge: float | None = None
    """How far from its left edge a board is folded."""
    traits: tuple[str, ...] = ()
    """What its back must not give away, such as suit and rank. The press spreads each evenly over the sheets."""
    bookmarks: tuple[str, ...] = ()
    """The headings that begin on this piece, if it is a page."""
    other_labels: tuple[str, ...] = ()
    """Its label in the design's other languages, by which it can be asked for too."""
    place: Place = NOWHERE
    """The row of the design that it comes from, so that a finding can be shown beside it."""
    hexagon: bool = False

    @property
    def is_shaped(self) -> bool:
        """No straight cut through a sheet can free it."""
        return self.round or self.hexagon

    @property
    def cut(self) -> Outline:
        return self.outline or cut_of(self.size, self.round, self.hexagon)


def cut_of(size: Size, is_round: bool, is_hexagon: bool) -> Outline:
    if is_round:
        return circle(*size.rect.centre, size.width / 2)
    return hexagon(size.rect) if is_hexagon else rectangle(size.rect, CORNER)


def is_card_sized(size: Size) -> bool:
    """What is smaller is a token, and what is larger a board."""
    return _SMALLEST_CARD.fits_either_way(size) and size.fits_either_way(_LARGEST_CARD)


def distinct(pieces: Sequence[Piece]) -> list[tuple[Piece, int]]:
    """The first of each run of equal cards, and how many there are."""
    counts = Counter((piece.front, piece.back) for piece in pieces)
    first = {(piece.front, piece.back): piece for piece in reversed(pieces)}
    return [(first[faces], count) for faces, count in counts.items()]


Arrangement = Literal["grid", "nets", "tiles", "poster", "pages", "booklet", "singles"]
"""How a part's pieces go onto paper.

grid     pieces of one size in rows, with bleed, crop marks and perhaps backs
nets     one-sided pieces of any size, which draw their own cutting and folding lines
tiles    one large piece over several sheets
poster   one large piece on a page of its own size
pages    each piece is a whole page, in reading order
booklet  the same pages, imposed to fold and staple
singles  one face a page, with trim and bleed boxes, for a copy shop
"""


CUT_OUT: tuple[Arrangement, ...] = ("grid", "nets")
"""The arrangements whose pieces lie whole on a sheet, so that each can be counted, reprinted or cut by a machine."""


class Part(NamedTuple):
    """What becomes one PDF, because it wants its own paper and printer settings."""

    arrangement: Arrangement
    pieces: tuple[Piece, ...]
    folded: bool = False
    """Its backs lie beside its fronts whatever the layout, so that the pieces come out twice as thick."""
