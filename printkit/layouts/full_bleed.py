"""A designer's picture that runs over a piece's edges."""

from functools import lru_cache

from printkit.geometry import Size, scale, shift
from printkit.model.picture import PictureFile
from printkit.pieces import Face
from printkit.scene.nodes import Group, PlacedPicture, group, shared
from printkit.scene.shapes import rectangle

_BLEED = 3.2
"""An eighth of an inch, the most that a print service asks for."""
_OVERLAP = 0.05
"""Or a viewer shows a hairline between two pictures."""


def filling(picture: PictureFile, size: Size) -> Group:
    """The picture over this size and its bleed, without what then sticks out."""
    whole = size.rect.inset(-_BLEED)
    rect = (whole if picture.bleed is None else size.rect.inset(-picture.bleed)).cover(picture.pixels)
    # What its own bleed lacks is mirrored, since enlarging the picture would move the cut.
    seam = rect.inset(_OVERLAP)
    across = [shift(2 * x, 0) @ scale(-1, 1) for x in (seam.x, seam.right) if rect.width < whole.width - _OVERLAP]
    down = [shift(0, 2 * y) @ scale(1, -1) for y in (seam.y, seam.bottom) if rect.height < whole.height - _OVERLAP]
    placed = PlacedPicture(picture, rect)
    mirrors = [*(one @ other for one in across for other in down), *across, *down]
    return group([*(group([placed], mirror) for mirror in mirrors), placed], clip=rectangle(whole))


@lru_cache(maxsize=32)
def filled_face(picture: PictureFile, size: Size) -> Face:
    return Face(shared([filling(picture, size)]), plain_edge=False)
