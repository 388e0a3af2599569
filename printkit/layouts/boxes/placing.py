"""Where a picture lies in its box, and what its edge tells about the bleed."""

from printkit.geometry import Rect
from printkit.layouts.boxes.outlines import aligned
from printkit.model.layout import FilledBox, Swatches, cropped
from printkit.model.picture import PictureFile, Swatch
from printkit.scene.nodes import PlacedPicture

_USUAL_BLEEDS = (0, 3.175, 3, 2)
_SAME_SHAPE, _LIKE_SHAPE = 0.004, 0.02
_PITCH = 1.1


def placed_in(
    rect: Rect, picture: PictureFile, filled: FilledBox, is_piece: bool, swatch: Swatches
) -> list[PlacedPicture]:
    """A painting fills its box, and what has transparency, such as an icon, is shown whole."""
    box, count = filled.box, filled.repeat
    if count:
        widths = _PITCH * (count - 1) + 1
        one = rect._replace(width=rect.width / widths).fit(picture.pixels)
        row = aligned(one._replace(width=one.width * widths), rect, box.align or "left", box.valign)
        xs = (row.x + _PITCH * one.width * step for step in range(count))
        return [PlacedPicture(picture, row._replace(x=x, width=one.width)) for x in xs]
    if is_piece and box.fit != "whole":
        # Its proportion tells whether it was made for this piece, and with what bleed.
        bleeds = (bleed for bleed in _USUAL_BLEEDS if cropped(picture, box.at.inset(-bleed)) < _SAME_SHAPE)
        if (bleed := next(bleeds, 0)) or cropped(picture, box.at) < _LIKE_SHAPE:
            room = rect.inset(-bleed * rect.width / box.at.width, -bleed * rect.height / box.at.height)
            return [PlacedPicture(picture, room.cover(picture.pixels))]
    whole = (
        box.fit == "whole"
        if box.fit in ("whole", "fill")
        else picture.transparent and (picture.vector or not swatch(picture).is_opaque)
    )
    spot = rect.fit(picture.pixels) if whole else rect.cover(picture.pixels)
    return [PlacedPicture(picture, spot if box.text else aligned(spot, rect, box.align, box.valign))]


def is_cut_out(swatch: Swatch) -> bool:
    """As a coin is, whose mirror images would be no bleed, but more coins."""
    by_the_corners = [point for edge in (0, 1) for along in (0.1, 0.9) for point in ((edge, along), (along, edge))]
    return all(swatch.at(*point)[1] < 0.5 for point in by_the_corners)
