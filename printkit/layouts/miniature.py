"""A face as it looks once it is cut out, for pictures of cards in booklets and on boxes."""

from printkit.geometry import Size
from printkit.layouts.theme import STANDARD
from printkit.pieces import CORNER, Face, Piece
from printkit.scene.colour import Colour
from printkit.scene.nodes import Group, Outline, Path, group, illustration
from printkit.scene.shapes import rectangle


def miniature(face: Face, size: Size, cut: Outline | None = None, edge: Colour = STANDARD.hairline) -> Group:
    """At full size, with its origin at the top left corner. `place` scales and turns it."""
    cut = cut or rectangle(size.rect, CORNER)
    return illustration(
        [Path(cut, fill=face.ground), group([face.scene], clip=cut), Path(cut, stroke=edge, width=0.45)]
    )


def front_of(piece: Piece) -> Group:
    return miniature(piece.front, piece.size, piece.cut)
