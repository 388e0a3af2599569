"""How a page is shared out between the margin, the pieces and the legend."""

from typing import NamedTuple

from printkit.geometry import Rect, Size
from printkit.press.spots import PageSpot
from printkit.settings import Settings

MARKS = 2.0
"""Kept free for crop marks, all round the bleed."""
LEAST_BLEED = 1.0
"""What the outermost bleed may shrink to, where that saves paper."""
LEGEND = 5.0
"""The least depth of the strip for the label and the ruler."""
_ROOMY_LEGEND = 7.5
_LEGEND_GAP = 3.0
_LEGEND_LENGTH = 186.0
_SHORTEST_LEGEND = 60.0


class Frame(NamedTuple):
    """The areas of one page."""

    block: Rect
    """Where the pieces go."""
    free: Rect
    """How far marks may reach."""
    legend: PageSpot


def printable(settings: Settings) -> Rect:
    """What stays inside the margin after the page has been enlarged for a printer that shrinks it."""
    inside = settings.paper.rect.inset(settings.margin)
    across, down = (max(1, factor) for factor in settings.correction.front_scale)
    return Rect.centred(*inside.centre, inside.width / across, inside.height / down)


def spaces(settings: Settings) -> list[Size]:
    """The largest blocks: one with the legend below it, and one with the legend beside it."""
    width, height = printable(settings).size
    below = [Size(width, height - LEGEND)] if width >= _SHORTEST_LEGEND else []
    return below + ([Size(width - LEGEND, height)] if height >= _SHORTEST_LEGEND else [])


def room(settings: Settings) -> Size:
    """The largest upright one-sided piece that fits a sheet in any arrangement, be it a table, a net or a tile."""
    width, height = printable(settings).inset(MARKS + LEAST_BLEED).size
    return Size(max(width, 0), max(height - LEGEND, 0))


def frame(area: Rect, block: Size) -> Frame:
    """The block as near the middle as it can be, and the legend on the side that has more room."""
    beside, below = area.width - block.width, area.height - block.height
    has_room_below = below >= min(beside, 2 * _ROOMY_LEGEND) and area.width >= _SHORTEST_LEGEND
    if has_room_below or area.height < _SHORTEST_LEGEND:
        return _legend_below(area, block)
    turned = _legend_below(_transposed(area), block.turned)
    return Frame(_transposed(turned.block), _transposed(turned.free), PageSpot(_transposed(turned.legend.rect), 270))


def _legend_below(area: Rect, size: Size) -> Frame:
    spare = (area.height - size.height) / 2
    depth = min(max(spare, LEGEND), _ROOMY_LEGEND)
    block = Rect(area.centre[0] - size.width / 2, area.y + min(spare, 2 * spare - depth), *size)
    top = min(block.bottom + _LEGEND_GAP, area.bottom - depth)
    length = min(area.width, max(size.width - 2 * MARKS, _LEGEND_LENGTH))
    legend = Rect(area.centre[0] - length / 2, top, length, depth)
    return Frame(block, area._replace(height=top - area.y), PageSpot(legend))


def _transposed(rect: Rect) -> Rect:
    return Rect(rect.y, rect.x, rect.height, rect.width)
