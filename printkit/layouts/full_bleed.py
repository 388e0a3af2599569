"""A designer's picture that runs over a piece's edges."""

from functools import lru_cache

from printkit.geometry import Rect, Size, scale, shift
from printkit.model.picture import PictureFile
from printkit.pieces import Face
from printkit.scene.nodes import Group, Node, PlacedPicture, group, shared
from printkit.scene.shapes import rectangle

_BLEED = 3.2
"""An eighth of an inch, the most that a print service asks for."""
_OVERLAP = 0.05
"""Or a viewer shows a hairline between two pictures."""


def filling(picture: PictureFile, size: Size) -> Group:
    """The picture over this size and its bleed, without what then sticks out."""
    whole = size.rect.inset(-_BLEED)
    rect = (whole if picture.bleed is None else size.rect.inset(-picture.bleed)).cover(picture.pixels)
    return group(carried_on(PlacedPicture(picture, rect), whole), clip=rectangle(whole))


def carried_on(placed: PlacedPicture, whole: Rect) -> list[Node]:
    """The picture, mirrored where it falls short of the whole, since enlarging it would move the cut."""
    seam, short = placed.rect.inset(_OVERLAP), whole.inset(_OVERLAP * 1.5)
    sides = ((seam.x, seam.x > short.x), (seam.right, seam.right < short.right))
    ends = ((seam.y, seam.y > short.y), (seam.bottom, seam.bottom < short.bottom))
    across = [shift(2 * x, 0) @ scale(-1, 1) for x, lacks in sides if lacks]
    down = [shift(0, 2 * y) @ scale(1, -1) for y, lacks in ends if lacks]
    mirrors = [*(one @ other for one in across for other in down), *across, *down]
    return [*(group([placed], mirror) for mirror in mirrors), placed]


@lru_cache(maxsize=32)
def filled_face(picture: PictureFile, size: Size) -> Face:
    return Face(shared([filling(picture, size)]), plain_edge=False)
