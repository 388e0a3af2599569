"""What all faces of a pack share: where the indices go, the border, and the room that is left."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from printkit import golden
from printkit.findings import UsageError, error, warning
from printkit.games.deck.model import SMALLEST_CARD, SMALLEST_DISC, USUAL_DISC, Deck
from printkit.geometry import Matrix, Rect, Size, shift, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.ornaments import ROD, bent_rod, fret, rod
from printkit.layouts.theme import Theme
from printkit.messages import Message
from printkit.scene.colour import Colour
from printkit.scene.nodes import Node, place

INDEX = Size(5.6, 11.6)
"""On the golden card."""
_NARROW = 0.5


@dataclass(frozen=True)
class CardFrame:
    """The origin is the middle of the card."""

    size: Size
    round: bool
    safe: float
    plain: bool = False
    """Without a border and ornaments."""

    @property
    def narrow(self) -> bool:
        return self.size.width < self.size.height * _NARROW or self.size.width < 40

    @property
    def unit(self) -> float:
        """What a millimetre of an index or a border becomes. A small card must keep them legible."""
        if self.round:
            return max(0.8, self.size.width / USUAL_DISC)
        across = 33 if self.narrow else golden.CARD.width
        return max(0.8, min(self.size.width / across, self.size.height / golden.CARD.height))

    @property
    def inner(self) -> Rect:
        margin = max(self.safe + 0.1, 3.1 * self.unit)
        return Rect.centred(0, 0, *self.size).inset(margin)

    @property
    def index(self) -> Size:
        return Size(INDEX.width * self.unit, INDEX.height * self.unit)

    @property
    def corners(self) -> list[Matrix]:
        """To the middle of each index: all four corners, for either hand, or the left and right of a round card."""
        width, height = self.index
        if self.round:
            x = math.sqrt(self.inner.right**2 - (height / 2) ** 2) - width / 2
            return [shift(-x, 0), shift(x, 0)]
        x, y = self.inner.right - width / 2, self.inner.y + height / 2
        return [turn(angle) @ shift(side * x, y) for angle in (0, 180) for side in (-1, 1)]

    @property
    def radius(self) -> float:
        """Of the field of a round card."""
        return self.inner.right - (ROD + 1.1) * self.unit

    @property
    def tall(self) -> Rect:
        """The field between the left and the right indices."""
        if self.round:
            return Rect.centred(0, 0, 2 * self.corners[1].e - self.index.width - self.unit, 2 * self.radius)
        return self.inner.inset(self.index.width + 0.5 * self.unit, (ROD + 2.2) * self.unit)

    @property
    def wide(self) -> Rect:
        """The field between the upper and the lower indices."""
        if self.narrow:
            return self.inner.inset(0, self.index.height + 6 * self.unit)
        return self.inner.inset((ROD + 1.6) * self.unit, self.index.height + 0.5 * self.unit)

    def field(self, chinese: bool) -> Rect:
        """Where pips go. Chinese numerals take both its ends."""
        if self.narrow:
            return self.wide
        return Rect.centred(0, 0, self.tall.width, self.wide.height) if chinese else self.tall

    def room_for(self, shape: Size) -> Rect:
        """The largest box of this proportion that keeps clear of the indices and the border."""
        if self.round:
            by = min(2 * self.radius / math.hypot(*shape), self.tall.width / shape.width)
            return Rect.centred(0, 0, shape.width * by, shape.height * by)
        fields = [self.wide] if self.narrow else [self.tall, self.wide]
        return max((field.fit(shape) for field in fields), key=lambda box: box.width)

    def border(self, colour: Colour, theme: Theme, chinese: bool) -> Iterator[Node]:
        """Rods from index to index. Chinese numerals take the place of those at the ends."""
        if self.plain:
            return
        unit, inner = self.unit, self.inner
        if self.round:
            radius = inner.right / unit - ROD * 0.75
            gap = math.degrees(math.asin((INDEX.height / 2 + 2.4) / radius))
            bow = bent_rod(radius, gap, 180 - gap, colour, theme.pigment)
            yield from (place(bow, by=unit, angle=angle) for angle in (0, 180))
            return
        for side in (-1, 1):
            if self.narrow:
                length = inner.width / unit
                band = fret(length, colour, theme) if chinese else rod(length, colour, theme.pigment)
                yield place(band, 0, side * (self.wide.bottom + 3.2 * unit), by=unit)
                continue
            upright = rod((inner.height - 2 * self.index.height) / unit - 3, colour, theme.pigment)
            yield place(upright, side * (inner.right - ROD * 0.75 * unit), 0, by=unit, angle=90)
            if not chinese:
                level = rod(self.tall.width / unit - 1.5, colour, theme.pigment)
                yield place(level, 0, side * (inner.bottom - ROD * 0.75 * unit), by=unit)


def frame_for(context: LayoutContext[Deck]) -> CardFrame:
    deck = context.design.content
    size = context.card or deck.size
    least = Size(SMALLEST_DISC, SMALLEST_DISC) if deck.round else SMALLEST_CARD
    if not least.fits(size):
        message = Message("layout.disc-too-small" if deck.round else "layout.deck-card-too-small", size=size)
        raise UsageError(error("card-too-small", message, Message("layout.card-too-small-hint", least=least)))
    if deck.round and size.width != size.height:
        message = Message("layout.round-size", size=size, diameter=float(size.width))
        note = warning("size-of-round-cards", message, Message("layout.round-size-hint"))
        context.findings.extend([note] * (note not in context.findings))
        size = Size(size.width, size.width)
    return CardFrame(size, deck.round, context.safe, deck.plain)
