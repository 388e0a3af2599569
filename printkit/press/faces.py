"""One face of a piece, drawn on a page."""

from printkit.pieces import Face
from printkit.press.spots import PageSpot
from printkit.scene.nodes import Group, Outline, Path, group


def laid(face: Face, spot: PageSpot, area: Outline) -> Group:
    """The face on its ground, which fills `area` on the page. Nothing of the face shows outside it."""
    return group([Path(area, face.ground), group([face.scene], spot.matrix)], clip=area)
