"""A designer's picture that runs over a piece's edges."""

from functools import lru_cache

from printkit.geometry import Size
from printkit.model.picture import PictureFile
from printkit.pieces import Face
from printkit.scene.nodes import Group, PlacedPicture, group, shared
from printkit.scene.shapes import rectangle

_BLEED = 3.2
"""An eighth of an inch, the most that a print service asks for."""


def filling(picture: PictureFile, size: Size) -> Group:
    """The picture over this size and its bleed, without what then sticks out."""
    whole = size.rect.inset(-_BLEED)
    return group([PlacedPicture(picture, whole.cover(picture.pixels))], clip=rectangle(whole))


@lru_cache(maxsize=32)
def filled_face(picture: PictureFile, size: Size) -> Face:
    return Face(shared([filling(picture, size)]), plain_edge=False)
