"""Makes the handle to a picture from its file's header and the cells of its row."""

from pathlib import Path

from printkit.findings import Place
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.picture import MOST_OUTSIDE, Corners, Light, PictureFile
from printkit.pictures.faults import BadPicture, reported
from printkit.pictures.pages import page_header
from printkit.pictures.perspective import area, in_pixels, true_size, turns
from printkit.pictures.trim import WHOLE, inside_edge

_LEAST_SHARE = 0.0004
"""Of the picture. Corners written as fractions of 1 enclose less."""
_MOST_OBLONG = 20


def picture_file(
    path: Path,
    name: str,
    place: Place,
    *,
    trim: bool | None = None,
    whiten: bool = False,
    corners: Corners | None = None,
    light: Light | None = None,
    page: int = 1,
) -> PictureFile:
    """Raises a BuildError. `corners` take the place of `trim`, and `light` that of `whiten`."""
    with reported(path, name, place):
        size, vector, caption, focal_length = page_header(path, page)
        crop = None
        if corners:
            size = _straightened_size(name, corners, size, focal_length)
        elif trim is not None and not vector:
            # With `trim` set either way the picture has a crop, and so no black edge is remarked on.
            crop = inside_edge(path, page) if trim else WHOLE
            size = Size(size.width * crop.width, size.height * crop.height)
    if not vector:
        size = Size(max(1, round(size.width)), max(1, round(size.height)))
    whiten = whiten and light is None and not vector
    return PictureFile(path, name, size, crop, whiten, vector, caption, place, corners, light, page)


def _straightened_size(name: str, corners: Corners, page: Size, focal_length: int | None) -> Size:
    def fault(problem: Message) -> BadPicture:
        return BadPicture("bad-corners", problem, Message("pictures.corners.how"), "corners")

    for number in (number for corner in corners for number in corner):
        if not -MOST_OUTSIDE <= number <= 100 + MOST_OUTSIDE:
            raise fault(Message("pictures.corners.outside", name=name, number=float(number)))
    bends = turns(corners)
    if all(bend < 0 for bend in bends):
        raise fault(Message("pictures.corners.anticlockwise", name=name))
    if any(bend < 0 for bend in bends):
        raise fault(Message("pictures.corners.crossed", name=name))
    shown = [(min(100, max(0, x)), min(100, max(0, y))) for x, y in corners]
    if all(bends) and area(shown) >= _LEAST_SHARE * 100**2:
        size = true_size(in_pixels(corners, page), page, focal_length)
        if max(size) <= _MOST_OBLONG * min(size) or max(page) > _MOST_OBLONG * min(page):
            return size
    raise fault(Message("pictures.corners.thin", name=name))
