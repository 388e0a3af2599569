"""The faces of a pack's cards."""

from collections.abc import Iterator
from functools import lru_cache

from printkit.geometry import PT, Rect, Size, scale, shift
from printkit.layouts.brief import Brief
from printkit.layouts.deck import ornaments, pips, tree
from printkit.layouts.deck.dyes import dye, suit_dye
from printkit.layouts.deck.frame import INDEX, frame_for
from printkit.layouts.deck.pictures import held_sign, if_it_fits, picture_in, pip_sign, portrait
from printkit.layouts.lettering import font_for, lettered
from printkit.layouts.woodcut.palette import INK, PAPER, RED, YELLOW, thinned
from printkit.layouts.woodcut.signs.brush import numeral
from printkit.model.deck import Court, Deck, Extra, Pip, Suit
from printkit.model.design import Phrase
from printkit.pieces import Face
from printkit.scene.colour import WHITE, Colour
from printkit.scene.fonts import BOLD, HEAVY
from printkit.scene.nodes import Group, Node, Path, group, place, shared
from printkit.scene.shapes import circle, polar, polygon
from printkit.scene.text import Style, line

_LETTER_HEIGHT = 4.7
_FACING_LEFT = ("hare", "parrot")


class Faces:
    """Draws each different face once. All is drawn about the middle of the card."""

    def __init__(self, brief: Brief[Deck]) -> None:
        self.frame = frame_for(brief)
        self._brief = brief
        self._deck = brief.design.content
        self._drawn: dict[tuple[Suit | None, Pip | Court | Extra], Face] = {}

    def of(self, suit: Suit | None, rank: Pip | Court | Extra) -> Face:
        if (suit, rank) not in self._drawn:
            colour = suit_dye(suit) if suit else dye(self._deck.colour)
            index = self._index(suit, rank, colour)
            nodes = [
                *self.frame.border(colour, self._brief.ink_saver, self._deck.chinese_numerals),
                *(self._pips(suit, rank, colour) if suit and isinstance(rank, Pip) else self._picture(suit, rank)),
                *(Group((index,), corner @ scale(self.frame.unit)) for corner in self.frame.corners),
            ]
            self._drawn[suit, rank] = Face(shared([group(nodes, shift(*self.frame.size.rect.centre))]))
        return self._drawn[suit, rank]

    def _index(self, suit: Suit | None, rank: Pip | Court | Extra, colour: Colour) -> Group:
        """The rank over the sign, so that both show in a tight fan."""
        top, ink_saver = -INDEX.height / 2, self._brief.ink_saver
        sign = pip_sign(suit.sign, ink_saver, small=True) if suit else _star(ink_saver)
        if rank.index is None:
            return group([place(sign, 0, 0 if self.frame.round else top + INDEX.width / 2, by=INDEX.width)])
        words = rank.index(self._brief.language)
        nodes: list[Node] = [place(sign, 0, INDEX.height / 2 - INDEX.width / 2, by=INDEX.width)]
        if font := font_for(self._brief, words, HEAVY, rank.index.place):
            style = Style(font, 1, colour)
            style = style.sized(_LETTER_HEIGHT / style.cap_height)
            # Two figures are set narrow before they are set small.
            style = style.within(words, INDEX.width / 0.72)
            squeeze = scale(min(1, INDEX.width / (style.width(words) or 1)), 1)
            nodes.append(group([line(words, 0, top + _LETTER_HEIGHT + 0.1, style, "centre")], squeeze))
        return group(nodes)

    def _pips(self, suit: Suit, pip: Pip, colour: Colour) -> Iterator[Node]:
        frame, ink_saver, chinese = self.frame, self._brief.ink_saver, self._deck.chinese_numerals
        sign, ours = pip_sign(suit.sign, ink_saver), isinstance(suit.sign, str)
        habit = tree.HABITS.get(suit.sign) if isinstance(suit.sign, str) else None
        field = frame.wide if frame.narrow or chinese else frame.tall
        if chinese:
            yield from self._numerals(pip.number)
        if pip.number == 1:
            yield from self._ace(suit, sign, colour)
        elif habit and pip.number <= tree.MOST and not (frame.round or frame.narrow):
            yield tree.tree(pip.number, sign, habit, field.size, ink_saver)
        else:
            if frame.round:
                spots = pips.in_disc(pip.number, frame.radius, field.width - 4 * frame.unit, 0.58 if ours else 0.71)
            else:
                largest = field.width * (0.86 if frame.narrow else 0.56 if pip.number < 4 else 0.44)
                spots = pips.in_box(pip.number, field.inset(0, 1).size, largest, frame.narrow)
            yield from self._fillers(spots, field)
            for x, y in spots.centres:
                yield place(sign, x, y, by=spots.side, mirror=suit.sign in _FACING_LEFT and x < -0.01)

    def _fillers(self, spots: pips.Pips, field: Rect) -> Iterator[Node]:
        """Clouds drift between the rows of a Chinese card, and tendrils fill a disc that has just one row."""
        levels, ink_saver = sorted({round(y, 3) for _, y in spots.centres}), self._brief.ink_saver
        if self.frame.round and len(levels) == 1:
            end = place(ornaments.flourish(ink_saver), 0, -spots.side * 0.6, by=self.frame.radius / 30)
            yield from (end, place(end, angle=180))
        if self._deck.chinese_numerals:
            half = spots.side / 2
            edges = zip(
                [field.y, *(y + half for y in levels)], [*(y - half for y in levels), field.bottom], strict=True
            )
            for row, (top, bottom) in enumerate(edges):
                if (by := min((bottom - top) / 9.5, field.width / 26)) > 0.5:
                    yield place(ornaments.cloud(ink_saver), 0, (top + bottom) / 2, by=by, mirror=row % 2 == 1)

    def _numerals(self, number: int) -> Iterator[Node]:
        frame = self.frame
        side = min(frame.index.height, frame.tall.width - frame.unit)
        end = place(Path(numeral(number), INK), 0, frame.inner.y + frame.index.height / 2, by=side / 20)
        yield from (end, place(end, angle=180))

    def _ace(self, suit: Suit, sign: Node, colour: Colour) -> Iterator[Node]:
        """The sign in a glory. Tendrils rise from it, and a banderole names the suit, where the card has room."""
        frame, ink_saver, ours = self.frame, self._brief.ink_saver, isinstance(suit.sign, str)
        flourish = ornaments.flourish(ink_saver)
        if frame.narrow:
            yield from self._lone(sign)
            return
        tall = frame.wide if self._deck.chinese_numerals else frame.tall
        by = tall.width / 44 if frame.round else min(frame.wide.width / 43, tall.height / 72)
        middle, foot = (-2.6 * by, 18 * by) if frame.round else (-0.5 * by, 27.5 * by)
        if not frame.round:
            yield place(flourish, 0, middle - 21.6 * by, by=by * 0.95)
        yield place(ornaments.glory(colour, thinned(PAPER, ink_saver) if ours else WHITE, ink_saver), 0, middle, by=by)
        yield place(sign, 0, middle, by=by * (21 if ours else 18.4))
        by *= 0.66 if frame.round else 0.86
        yield place(ornaments.banderole(colour, ink_saver), 0, foot, by=by)
        box = (shift(0, foot) @ scale(by)).bounds(ornaments.BANDEROLE)
        yield self._caption(suit.name, box, 5.4 * by)

    def _lone(self, sign: Node) -> Iterator[Node]:
        """The one pip of a narrow card, between clouds or tendrils."""
        field, ink_saver = self.frame.wide, self._brief.ink_saver
        side = min(field.width, field.height) * 0.96
        spare, by = (field.height - side) / 2, field.width / 34
        if self._deck.chinese_numerals:
            for row in range(min(3, int(spare / (13 * by)))):
                size, y = by * (1.55 - 0.35 * row), side / 2 + by * (9 + 13 * row - row**2)
                for way in (-1, 1):
                    yield place(
                        ornaments.cloud(ink_saver), way * row * (-1) ** row * 2.6 * by, way * y, by=size, mirror=way < 0
                    )
        elif spare > 17 * by:
            end = place(ornaments.flourish(ink_saver), 0, -side / 2 - 3 * by, by=by)
            yield from (end, place(end, angle=180))
        yield place(sign, by=side)

    def _picture(self, suit: Suit | None, rank: Pip | Court | Extra) -> Iterator[Node]:
        assert not isinstance(rank, Pip)
        frame, brief = self.frame, self._brief
        if isinstance(rank.figure, str):
            variant = self._deck.suits.index(suit) if suit else 0
            yield portrait(brief, frame, rank.figure, variant, suit and held_sign(suit.sign, brief.ink_saver))
            if frame.narrow and not suit:
                head = Rect(frame.tall.x, frame.inner.y, frame.tall.width, frame.index.height)
                end = if_it_fits(brief, rank.name, head, Style(BOLD, 8.5 * PT * frame.unit, INK, leading=1))
                yield from (end, place(end, angle=180))
            return
        # A designer's picture holds no sign, so the sign goes above it and the name below.
        head, foot = 11 * frame.unit * bool(suit), 7.5 * frame.unit
        room = frame.room_for(Size(1, 1.35)) if frame.round else frame.wide if frame.narrow else frame.tall
        if self._deck.chinese_numerals:
            room = frame.wide
        box = Rect(room.x, room.y + head, room.width, room.height - head - foot).inset(0.3)
        yield picture_in(rank.figure, box)
        if suit:
            yield place(pip_sign(suit.sign, brief.ink_saver), 0, room.y + head * 0.45, by=head * 0.9)
        yield self._caption(rank.name, Rect(room.x, room.bottom - foot + 0.5, room.width, foot - 0.5), 4.2 * frame.unit)

    def _caption(self, name: Phrase, box: Rect, size: float) -> Node:
        return lettered(self._brief, name, box, Style(BOLD, max(size, 7 * PT), INK, leading=1), "centre")


@lru_cache(maxsize=2)
def _star(ink_saver: bool) -> Group:
    """What a card outside the suits has for a sign, in a square of side 1."""
    points = polygon(polar(0, 0, 0.22 if step % 2 else 0.48, 22.5 * step) for step in range(16))
    heart = Path(circle(0, 0, 0.11), thinned(RED, ink_saver), INK, 0.025)
    return shared([Path(points, thinned(YELLOW, ink_saver), INK, 0.04), heart])
