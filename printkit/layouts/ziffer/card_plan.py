"""Where things go on a picture card. The words take the room that they need, and the painting takes the rest."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.geometry import Rect, Size

PAD = 1.2
"""How far a set's label reaches past the words on it."""
_IN_A_ROW = 10
_IN_A_COLUMN = 5
_COLUMN_WIDTHS = (21.5, 24, 27, 31, 36, 44, 52)


class Heights(NamedTuple):
    """What the words need at one width. 0 for what the card does not have."""

    title: float
    text: float
    effect: float
    source: float


class CardPlan(NamedTuple):
    """On the card as one holds it to look at the painting."""

    art: Rect
    label: Rect
    """All but the painting."""
    seal: Rect
    emblem: Rect
    title: Rect
    text: Rect
    effect: Rect
    price: Rect
    per_row: int | None
    figures: Rect
    source: Rect


class Planner(NamedTuple):
    frame: Rect
    """The card inside its safe margin."""
    unit: float
    price: int
    """How many little cards."""
    emblem: Size | None
    """Its proportion."""
    pad: float
    """`PAD` where the set has a colour, and else 0."""

    def column_widths(self) -> Iterator[float]:
        return (width * self.unit for width in _COLUMN_WIDTHS)

    def with_footer(self, heights: Heights) -> CardPlan:
        """The painting above, and all else under it."""
        frame, unit = self.frame, self.unit
        source = self._source_box(frame, heights)
        rows = math.ceil(self.price / _IN_A_ROW) or 1
        tall = (6.4 if rows == 1 else 5 * rows) * unit
        price = Rect(frame.x, source.y - 1.5 * unit - self.pad * 0.7 - tall, frame.width - 12.5 * unit, tall)
        figures = Rect(frame.right - 11.5 * unit, price.y, 11.5 * unit, price.height)
        text, effect = self._notes(frame, price.y, heights)
        across = max(9.4 * unit, 8)
        seal = Rect(frame.x - 0.2, text.y - across - 1.1 * unit, across, across)
        emblem = self._emblem(frame.right, seal.centre[1], 8.6 * unit)
        left, right = seal.right + 1.8 * unit, emblem.x - unit * bool(self.emblem)
        title = Rect(left, seal.y, right - left, across)
        label = Rect(frame.x, seal.y, frame.width, frame.bottom - seal.y)
        art = frame._replace(height=seal.y - 1.3 * unit - self.pad * 0.8 - frame.y)
        per_row = math.ceil(self.price / rows)
        return CardPlan(art, label, seal, emblem, title, text, effect, price, per_row, figures, source)

    def with_margin(self, heights: Heights) -> CardPlan:
        """For a card that is full of words: the seal and the emblem stand beside the painting."""
        frame, unit, plan = self.frame, self.unit, self.with_footer(heights)
        title = Rect(frame.x, plan.text.y - heights.title - 0.9 * unit, frame.width, heights.title)
        seal = plan.seal._replace(y=frame.y)
        left = seal.right + unit
        art = Rect(left, frame.y, frame.right - left, title.y - unit - self.pad - frame.y)
        below = Rect(frame.x, seal.bottom + unit, seal.width - 0.4, min(seal.width, art.bottom - seal.bottom - unit))
        label = Rect(frame.x, title.y, frame.width, frame.bottom - title.y)
        emblem = below.fit(self.emblem) if self.emblem else plan.emblem
        return plan._replace(art=art, label=label, seal=seal, emblem=emblem, title=title)

    def with_column(self, width: float, heights: Heights) -> CardPlan:
        """A wide painting on the left, and all else beside it."""
        frame, unit = self.frame, self.unit
        column = Rect(frame.right - width, frame.y, width, frame.height)
        source = self._source_box(column, heights)
        rows = 1 if self.price <= _IN_A_COLUMN else max(2, math.ceil(self.price / 7))
        tall = (5.9 if rows <= 2 else 4.6) * rows * unit
        price = Rect(column.x, source.y - 1.8 * unit - self.pad * 0.5 - tall, width, tall)
        text, effect = self._notes(column, price.y, heights)
        seal = Rect(column.x - 0.2, frame.y, 9.4 * unit, 9.4 * unit)
        figures = Rect(frame.right - 10.8 * unit, seal.y, 10.8 * unit, seal.height)
        # The emblem stands between the seal and the figures if there is room, and else under them.
        emblem = self._emblem(figures.x - unit, seal.centre[1], 8.6 * unit)
        if self.emblem and emblem.x < seal.right + unit:
            emblem = self._emblem(frame.right, seal.bottom + 3.3 * unit, 7 * unit)
        top = max(seal.bottom, emblem.bottom) + 1.2 * unit
        title = Rect(column.x, top, width, text.y - top - 1.2 * unit)
        art = frame._replace(width=frame.width - width - 2 * unit - self.pad * 0.5)
        per_row = max(_IN_A_COLUMN, math.ceil(self.price / rows))
        return CardPlan(art, column, seal, emblem, title, text, effect, price, per_row, figures, source)

    def _source_box(self, box: Rect, heights: Heights) -> Rect:
        return Rect(box.x, box.bottom - heights.source, box.width, heights.source)

    def _notes(self, box: Rect, foot: float, heights: Heights) -> tuple[Rect, Rect]:
        """The text over the effect, ending at `foot`."""
        gap = 1.2 * self.unit
        effect = Rect(box.x, foot - heights.effect - gap * bool(heights.effect), box.width, heights.effect)
        return Rect(box.x, effect.y - heights.text - gap * bool(heights.text), box.width, heights.text), effect

    def _emblem(self, right: float, y: float, height: float) -> Rect:
        """A signature may be wider than a sign."""
        width, height = Rect(0, 0, height * 1.6, height).fit(self.emblem).size if self.emblem else (0, 0)
        return Rect(right - width, y - height / 2, width, height)
