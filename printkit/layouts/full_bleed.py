"""A designer's picture that runs over a piece's edges."""

from dataclasses import replace
from functools import lru_cache

from printkit.geometry import Rect, Size, scale, shift
from printkit.model.picture import PictureFile
from printkit.pieces import Face
from printkit.scene.nodes import Group, Node, PlacedPicture, group, shared
from printkit.scene.shapes import rectangle

_BLEED = 3.2
"""An eighth of an inch, the most that a print service asks for."""
_ENOUGH = 2.9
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


def on_its_rim(placed: PlacedPicture, piece: Rect, whole: Rect) -> list[Node]:
    """A finished card. Its lettering may be near its edge, so missing bleed continues the edge and is not mirrored."""
    if piece.inset(-_ENOUGH).size.fits(placed.rect.size):
        return carried_on(placed, whole)
    picture, rect = placed.file, placed.rect
    width = max(whole.width - rect.width, whole.height - rect.height) / 2
    pixels = picture.pixels.rect.inset(-width * picture.pixels.width / rect.width).size
    rim = replace(picture, rim=width / rect.width, pixels=pixels, is_pdf_page=False, transparent=False)
    return [PlacedPicture(rim, rect.inset(-width)), placed]


@lru_cache(maxsize=32)
def filled_face(picture: PictureFile, size: Size) -> Face:
    return Face(shared([filling(picture, size)]), plain_edge=False)
