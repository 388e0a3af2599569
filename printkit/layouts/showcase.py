"""A few of a design's pieces, laid on the table to show what it is."""

from printkit.geometry import Size
from printkit.layouts.miniature import front_of
from printkit.pieces import Part
from printkit.scene.nodes import Group, group, place

_SIZE = Size(178, 110)
_IN_A_FAN = 5


def showcase(part: Part) -> tuple[Group, Size]:
    """A fan of the part's different faces, or the one that it has."""
    faces = list({piece.front: piece for piece in part.pieces}.values())
    count = min(_IN_A_FAN, len(faces))
    if count == 1:
        box = _SIZE.rect.inset(5).fit(faces[0].size)
        return group([place(front_of(faces[0]), box.x, box.y, by=box.width / faces[0].size.width)]), _SIZE
    nodes = []
    for index in range(count):
        piece = faces[round(index * (len(faces) - 1) / (count - 1))]
        width, height = piece.size
        step = index - (count - 1) / 2
        centred = place(front_of(piece), -width / 2, -height / 2)
        x, y = _SIZE.width / 2 + step * 25, _SIZE.height / 2 - 3 + step**2 * 1.9
        nodes.append(place(centred, x, y, by=min(84 / height, 64 / width), angle=step * 8))
    return group(nodes), _SIZE
