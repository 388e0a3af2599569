"""The faces of a pack's cards: a border, the indices, and pips or a picture between them."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.art.woodcut.palette import INK, RED, YELLOW, thinned
from printkit.games.deck.model import Court, Deck, Extra, Pip, Suit
from printkit.geometry import PT, Rect, scale, shift
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.dyes import dye, suit_dye
from printkit.layouts.deck.frame import INDEX, frame_for
from printkit.layouts.deck.number_cards import NumberCards
from printkit.layouts.deck.paintings import CourtPainting
from printkit.layouts.deck.pictures import held_sign, pip_sign, portrait
from printkit.layouts.lettering import font_for, if_it_fits
from printkit.model.design import Phrase
from printkit.pieces import Face
from printkit.scene.colour import Colour
from printkit.scene.fonts import BOLD, HEAVY, overhang, shape
from printkit.scene.nodes import Group, Node, Path, group, place, shared
from printkit.scene.shapes import circle, star_outline
from printkit.scene.text import SMALLEST, Style, line

Rank = Pip | Court | Extra

_LETTER_HEIGHT = 4.7
_NARROWEST_LETTERS = 0.72


class Faces:
    """Draws each different face once. All is drawn about the middle of the card."""

    def __init__(self, context: LayoutContext[Deck]) -> None:
        self.frame = frame_for(context)
        self._context = context
        self._deck = context.design.content
        self.of = cache(self._face)

    def _face(self, suit: Suit | None, rank: Rank) -> Face:
        frame, colour = self.frame, suit_dye(suit) if suit else dye(self._deck.colour)
        index = self._index(suit, rank.index, colour)
        nodes = [
            *frame.border(colour, self._context.theme, self._deck.chinese_numerals),
            *self._field(suit, rank, colour),
            *(Group((index,), corner @ scale(frame.unit)) for corner in frame.corners),
        ]
        return Face(shared([group(nodes, shift(*frame.size.rect.centre))]))

    def _index(self, suit: Suit | None, index: Phrase | None, colour: Colour) -> Group:
        """The rank over the sign, so that both show in a tight fan."""
        top, pigment = -INDEX.height / 2, self._context.theme.pigment
        star = Path(star_outline(5, 0.5, 0.2, -90), colour) if self.frame.plain else _star(pigment)
        sign = pip_sign(suit.sign, pigment, small=True) if suit else star
        if index is None:
            return group([place(sign, 0, 0 if self.frame.round else top + INDEX.width / 2, by=INDEX.width)])
        words = index(self._context.language)
        nodes: list[Node] = [place(sign, 0, INDEX.height / 2 - INDEX.width / 2, by=INDEX.width)]
        if font := font_for(self._context, words, HEAVY, index.place):
            accented = any(map(unicodedata.combining, unicodedata.normalize("NFD", words)))
            style = Style(font, 1, colour)
            style = style.sized(_LETTER_HEIGHT * (0.75 if accented else 1) / style.cap_height)
            # Two figures are set narrow before they are set small.
            style = style.within(words, INDEX.width / _NARROWEST_LETTERS)
            inked = style.width(words) + 2 * overhang(shape(words, font)) * style.size
            squeeze = scale(INDEX.width / max(inked, INDEX.width), 1)
            nodes.append(group([line(words, 0, top + _LETTER_HEIGHT + 0.1, style, "centre")], squeeze))
            if words in ("6", "9"):  # or one reads as the other upside down
                nodes.append(Path(circle(style.width(words) / 2 + 0.4, top + _LETTER_HEIGHT - 0.3, 0.45), colour))
        return group(nodes)

    def _field(self, suit: Suit | None, rank: Rank, colour: Colour) -> Iterator[Node]:
        if isinstance(rank, Pip):
            assert suit
            return NumberCards(self._context, self.frame, suit).drawn(rank.number)
        if isinstance(rank.figure, str):
            return self._our_figure(suit, rank.name, rank.figure)
        return CourtPainting(self._context, self.frame, rank.figure, rank.name).drawn(suit, colour)

    def _our_figure(self, suit: Suit | None, name: Phrase, figure: str) -> Iterator[Node]:
        frame, context = self.frame, self._context
        variant = self._deck.suits.index(suit) if suit else 0
        yield portrait(context, frame, figure, variant, held_sign(suit.sign, context.theme.pigment) if suit else None)
        if frame.narrow and not suit:
            head = Rect(frame.tall.x, frame.inner.y, frame.tall.width, frame.index.height).inset(0.6, 0)
            end = if_it_fits(context, name, head, Style(BOLD, max(SMALLEST, 8.5 * PT * frame.unit), INK, leading=1))
            yield from (end, place(end, angle=180))


@lru_cache(maxsize=2)
def _star(pigment: float) -> Group:
    """What a card outside the suits has for a sign, in a square of side 1."""
    points = star_outline(8, 0.46, 0.22)
    heart = Path(circle(0, 0, 0.11), thinned(RED, pigment), INK, 0.025)
    return shared([Path(points, thinned(YELLOW, pigment), INK, 0.04), heart])
