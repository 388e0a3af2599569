"""Where a picture lies in its box, and what its edge tells about the bleed."""

from functools import cache
from itertools import groupby

from printkit.geometry import Point, Rect
from printkit.layouts.boxes.outlines import Area, aligned
from printkit.model.layout import FilledBox, Swatches, bleed_of
from printkit.model.picture import PictureFile
from printkit.model.swatch import SWATCH_SIDE, Swatch
from printkit.scene.nodes import PlacedPicture

_MOST_CUT_OFF = 1.5
"""What a finished card may lose on a side, at a size of another proportion. Lettering keeps further from the cut."""
_PITCH = 1.1


def placed_in(
    rect: Rect, within: Area, picture: PictureFile, filled: FilledBox, is_piece: bool, swatch: Swatches
) -> list[PlacedPicture]:
    """A painting fills its box, and what has transparency, such as an icon, is shown whole."""
    box, count = filled.box, filled.repeat
    whole = box.fit == "whole" or (box.fit != "fill" and _has_holes(picture, swatch))
    if count:
        widths = _PITCH * (count - 1) + 1
        one = rect._replace(width=rect.width / widths).fit(picture.pixels)
        row = aligned(one._replace(width=one.width * widths), rect, box.align or "left", box.valign)
        xs = (row.x + _PITCH * one.width * step for step in range(count))
        return _uncut(picture, [row._replace(x=x, width=one.width) for x in xs], within, swatch)
    is_side = is_piece and box.fit != "whole" and not (whole and box.shape != "rectangle")
    if is_side and (bleed := bleed_of(picture, box.at)) is not None:
        cut = rect.cover(box.at.size)
        if picture.bleed is not None and not cut.inset(_MOST_CUT_OFF).size.fits(rect.size):
            cut = rect.fit(box.at.size)
        return [PlacedPicture(picture, cut.inset(-bleed * cut.width / box.at.width).cover(picture.pixels))]
    spot = rect.fit(picture.pixels) if whole else rect.cover(picture.pixels)
    spot = spot if box.text else aligned(spot, rect, box.align, box.valign)
    return _uncut(picture, [spot], within, swatch) if whole else [PlacedPicture(picture, spot)]


def _has_holes(picture: PictureFile, swatch: Swatches) -> bool:
    return picture.transparent and (picture.vector or not swatch(picture).is_opaque)


def _uncut(picture: PictureFile, spots: list[Rect], area: Area, swatch: Swatches) -> list[PlacedPicture]:
    """Shrunk towards the middle of a round or hexagonal box, until all its paint lies inside."""
    if area.shape != "rectangle":
        rim, (x, y) = _rim(swatch(picture)), area.rect.centre
        points = ((at.x + at.width * u, at.y + at.height * v) for at in (spots[0], spots[-1]) for u, v in rim)
        by = 1 / max([1, *map(area.reach, points)])
        spots = [Rect(x + (at.x - x) * by, y + (at.y - y) * by, at.width * by, at.height * by) for at in spots]
    return [PlacedPicture(picture, spot) for spot in spots]


@cache
def _rim(swatch: Swatch) -> list[Point]:
    """Where its paint ends, in shares of its width and height. A pixel that is half covered counts to its middle."""
    painted = [(*divmod(at, SWATCH_SIDE), alpha / 255) for at, alpha in enumerate(swatch.rgba[3::4]) if alpha > 8]
    rows = (list(row) for _, row in groupby(painted, lambda pixel: pixel[0]))
    ends = (end for row in rows for end in (row[0], row[-1]))

    def share(at: int, alpha: float) -> float:
        return (at + (alpha if 2 * at >= SWATCH_SIDE else 1 - alpha)) / SWATCH_SIDE

    return [(share(x, alpha), share(y, alpha)) for y, x, alpha in ends]


def is_cut_out(swatch: Swatch) -> bool:
    """As a coin is, whose mirror images would be no bleed, but more coins."""
    by_the_corners = [point for edge in (0, 1) for along in (0.1, 0.9) for point in ((edge, along), (along, edge))]
    return all(swatch.at(*point)[1] < 0.5 for point in by_the_corners)
