"""One face of a piece, drawn on a page."""

from collections.abc import Iterable, Iterator

from printkit.pieces import Face, Piece
from printkit.press.spots import PageSpot
from printkit.scene.nodes import Group, Outline, Path, group
from printkit.settings import Settings
from printkit.sheets import Side


def laid(face: Face, spot: PageSpot, area: Outline) -> Group:
    """The face on its ground, which fills `area` on the page. Nothing of the face shows outside it."""
    return group([Path(area, face.ground), group([face.scene], spot.matrix)], clip=area)


def each_face(pieces: Iterable[Piece], settings: Settings) -> Iterator[tuple[Piece, Side, Face]]:
    """For what is too large to be printed on both sides. Its back is made as its front is, and glued to it."""
    for piece in pieces:
        yield piece, "front", piece.front
        if piece.back and settings.layout != "fronts":
            yield piece, "back", piece.back
