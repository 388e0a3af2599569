"""How large a painting can be on its card. It is asked before the layout, so that decoding can begin."""

from collections.abc import Iterator

from printkit.games.ziffer.model import Ziffer
from printkit.geometry import Size
from printkit.golden import CARD
from printkit.model.picture import PictureFile

_TURNS_FROM = 1.05
"""A scan of a square painting is never quite square, and should not turn its card for that."""
_EDGES = 6.0
_FOOTER = 0.48
"""With the edges above and below, as a share of the card's width. The layout never takes less."""


def turns_its_card(picture: PictureFile) -> bool:
    return picture.pixels.width > picture.pixels.height * _TURNS_FROM


def upright_paintings(content: Ziffer, card: Size | None) -> Iterator[tuple[PictureFile, Size]]:
    """Each at the largest size that it may be given. That of a wide one, or in a layout, is not known yet."""
    width, height = card or CARD
    room = Size(width - _EDGES, height - _FOOTER * min(width, height * CARD.width / CARD.height)).rect
    for pictures in content.sets:
        for row in pictures.rows:
            if row.picture and not (row.front or turns_its_card(row.picture)):
                yield row.picture, room.fit(row.picture.pixels).size
