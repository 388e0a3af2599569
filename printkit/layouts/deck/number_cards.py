"""What stands in the field of a card with pips, about the middle of the card."""

from collections.abc import Iterator

from printkit.art.woodcut.palette import INK, PAPER, thinned
from printkit.art.woodcut.signs.brush import numeral
from printkit.art.woodcut.signs.money import STRING_LENGTH, STRING_SLANT
from printkit.games.deck.model import Deck, Suit
from printkit.geometry import Rect, scale, shift
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck import ornaments, pips, tree
from printkit.layouts.deck.dyes import suit_dye
from printkit.layouts.deck.frame import CardFrame
from printkit.layouts.deck.pictures import pip_sign
from printkit.layouts.lettering import if_it_fits
from printkit.scene.colour import WHITE
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Node, Path, group, place
from printkit.scene.text import SMALLEST, Style

_FACING_LEFT = ("hare", "parrot")


class NumberCards:
    """Of one suit."""

    def __init__(self, context: LayoutContext[Deck], frame: CardFrame, suit: Suit) -> None:
        self._context, self._frame, self._suit = context, frame, suit
        self._pigment, self._chinese = context.theme.pigment, context.design.content.chinese_numerals
        self._sign = pip_sign(suit.sign, context.theme.pigment)
        self._ours = suit.sign if isinstance(suit.sign, str) else ""
        self._field = frame.field(self._chinese)

    def drawn(self, number: int) -> Iterator[Node]:
        frame = self._frame
        if self._chinese:
            side = min(frame.index.height, frame.tall.width - frame.unit)
            yield from _at_both_ends(place(Path(numeral(number), INK), 0, frame.corners[0].f, by=side / 20))
        if frame.plain:
            yield from self._plain_ace() if number == 1 else self._signs(self._spots(number))
        elif number == 1:
            yield from self._lone() if frame.narrow else self._ace()
        elif self._ours in tree.HABITS and number <= tree.MOST and not (frame.round or frame.narrow):
            yield tree.tree(number, self._sign, tree.HABITS[self._ours], self._field.size, self._pigment)
        elif self._ours == "string" and frame.narrow and 4 < number <= 10:
            yield from self._hanging(self._spots(number))
        else:
            spots = self._spots(number)
            yield from self._fillers(spots)
            yield from self._signs(spots)

    def _signs(self, spots: pips.Pips) -> Iterator[Node]:
        for x, y in spots.centres:
            yield place(self._sign, x, y, by=spots.side, mirror=self._ours in _FACING_LEFT and x < -0.01)

    def _spots(self, number: int) -> pips.Pips:
        frame, field = self._frame, self._field
        if frame.round:
            return pips.in_disc(number, frame.radius, field.width - 4 * frame.unit, 0.65 if self._ours else 0.71)
        largest = field.width * (0.86 if frame.narrow else 0.54 if number < 4 else 0.42)
        return pips.in_box(number, field.inset(0 if frame.narrow else frame.unit, 1).size, largest, frame.narrow)

    def _fillers(self, spots: pips.Pips) -> Iterator[Node]:
        """Clouds drift between the rows of a Chinese card, and tendrils fill a disc that has just one row."""
        field, levels, half = self._field, spots.levels, spots.side / 2
        if self._frame.round and len(levels) == 1:
            flourish = ornaments.flourish(self._pigment)
            yield from _at_both_ends(place(flourish, 0, -spots.side * 0.6, by=self._frame.radius / 30))
        if self._chinese:
            tops, bottoms = [field.y, *(y + half for y in levels)], [*(y - half for y in levels), field.bottom]
            for row, (top, bottom) in enumerate(zip(tops, bottoms, strict=True)):
                if (by := min((bottom - top) / 9.5, field.width / 30)) > 0.5:
                    yield place(ornaments.cloud(self._pigment), 0, (top + bottom) / 2, by=by, mirror=row % 2 == 1)

    def _hanging(self, spots: pips.Pips) -> Iterator[Node]:
        """Strings of cash side by side hang nearly straight, which lets them be much longer than their squares."""
        levels = spots.levels
        pitch = self._field.height / len(levels)
        by = min(pitch * 0.9 / STRING_LENGTH, spots.side * 1.6)
        for x, y in spots.centres:
            level = self._field.y + pitch * (levels.index(y) + 0.5)
            yield place(self._sign, x * 0.92, level, by=by, angle=14 - STRING_SLANT)

    def _ace(self) -> Iterator[Node]:
        """The sign in a glory, with tendrils above it, and the suit's name on a banderole if that has room for it."""
        frame, pigment, colour = self._frame, self._pigment, suit_dye(self._suit)
        by = frame.tall.width / 44 if frame.round else min(frame.wide.width / 43, self._field.height / 72)
        middle, foot, band = (-2.6 * by, 17.2 * by, 0.66 * by) if frame.round else (-0.5 * by, 27 * by, 0.84 * by)
        box = (shift(0, foot) @ scale(band)).bounds(ornaments.BANDEROLE)
        style = Style(BOLD, max(5.4 * band, SMALLEST), INK, leading=1)
        name = if_it_fits(self._context, self._suit.name, box, style)
        if not frame.round:
            tendrils = place(ornaments.flourish(pigment), 0, middle - 21.4 * by, by=by * 0.95)
            yield from [tendrils] if name.children else _at_both_ends(tendrils)
        heart = thinned(PAPER, pigment) if self._ours else WHITE
        yield place(ornaments.glory(colour, heart, pigment), 0, middle, by=by)
        yield place(self._sign, 0, middle, by=by * (20.5 if self._ours else 18.4))
        if name.children:
            yield from (place(ornaments.banderole(colour, pigment), 0, foot, by=band), name)

    def _plain_ace(self) -> Iterator[Node]:
        """The sign alone and large, over the suit's name if there is room for it."""
        frame, field = self._frame, self._field
        side = min(field.width * (0.66 if frame.round else 0.92), field.height * 0.6)
        under = Rect(-side / 2, side / 2 + frame.unit, side, min(7 * frame.unit, field.bottom - side / 2 - frame.unit))
        style = Style(BOLD, max(SMALLEST, 4.6 * frame.unit), suit_dye(self._suit), leading=1)
        lift = -2.5 * frame.unit
        name = if_it_fits(self._context, self._suit.name, under, style)
        yield place(group([place(self._sign, by=side), name]), 0, lift if name.children else 0)

    def _lone(self) -> Iterator[Node]:
        """The one pip of a narrow card, between clouds or tendrils."""
        side = min(self._field.size) * 0.96
        spare, by = (self._field.height - side) / 2, self._field.width / 34
        if self._chinese:
            for row in range(min(3, int(spare / (13 * by)))):
                x, y = row * (-1) ** row * 2.6 * by, side / 2 + by * (9 + 13 * row - row**2)
                for way in (-1, 1):
                    cloud = ornaments.cloud(self._pigment)
                    yield place(cloud, way * x, way * y, by=by * (1.55 - 0.35 * row), mirror=way < 0)
        elif spare > 17 * by:
            yield from _at_both_ends(place(ornaments.flourish(self._pigment), 0, -side / 2 - 3 * by, by=by))
        yield place(self._sign, by=side)


def _at_both_ends(node: Node) -> tuple[Node, Node]:
    return node, place(node, angle=180)
