"""One page that shows a deck and says, in each language, what it is and what had to be decided."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.woodcut.palette import INK
from printkit.findings import DESIGN_FILE, error
from printkit.games.deck.model import Deck, DeckCard, Pip
from printkit.geometry import PT, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.cards import cards
from printkit.layouts.deck.dyes import dye
from printkit.layouts.deck.ornaments import rod
from printkit.layouts.deck.pictures import pip_sign
from printkit.layouts.deck.summary import contents, credit, headline
from printkit.layouts.lettering import font_for
from printkit.layouts.miniature import front_of, miniature
from printkit.layouts.prose.blocks import Columns, Figure, Heading, Items, Paragraph
from printkit.layouts.prose.strips import Block, Galley, Strip, Typography, column, strips_of
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.pieces import Face, Part, Piece
from printkit.scene.fonts import BOLD, HEAVY, ITALIC, REGULAR, Font
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import polyline
from printkit.scene.spans import Span
from printkit.scene.text import Style
from printkit.words import Words, languages

_WIDTH = 176.0
_TYPE_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)
_SHOWN = 6
_SUITS_IN_A_ROW = 7


def about(context: LayoutContext[Deck]) -> Part:
    """In the largest type that keeps it to one page."""
    room = context.paper.rect.inset(max(context.margin + 0.5, min(context.paper) / 14))
    sheet = _AboutPage(context)
    height = _WIDTH * max(room.height / room.width, 1.3)
    for points in _TYPE_SIZES:
        if (page := sheet.set_in(points * PT)).height <= height:
            break
    else:
        message = Message("layout.about-too-long")
        context.findings.append(error("text-too-long", message, Message("layout.about-too-long-hint"), DESIGN_FILE))
    fitted = room.fit(Size(_WIDTH, page.height))
    scene = group([place(page.scene, fitted.x, room.y, by=fitted.width / _WIDTH)])
    return Part("pages", (Piece("about", "page", context.words.part("about"), context.paper, Face(scene)),))


class _InLanguage:
    """Blocks that are hyphenated in a language of their own."""

    def __init__(self, language: str, blocks: list[Block]) -> None:
        self._language, self._blocks = language, blocks

    def strips(self, width: float, typography: Typography) -> list[Strip]:
        return strips_of(self._blocks, width, typography._replace(language=self._language))


class _AboutPage:
    def __init__(self, context: LayoutContext[Deck]) -> None:
        self._context, self._deck = context, context.design.content
        self._colour = dye(self._deck.colour)
        # A deck that was written in one language gets no second column of the same words.
        texts = [context.design.credits.title, self._deck.about, *(suit.name for suit in self._deck.suits)]
        others = [
            language
            for language in languages()
            if any(text and text(language) != text(context.language) for text in texts)
        ]
        self._languages = [context.language, *others[:1]]
        self._hand = Figure(*_hand(context))

    def set_in(self, size: float) -> Galley:
        context = self._context
        theme = context.theme._replace(heading=self._colour, accent=self._colour)
        typography = Typography(context.language, theme, size, 1.25)
        wound = place(rod(_WIDTH / 1.3, self._colour, context.theme.pigment), _WIDTH / 2, 1, by=1.3)
        line = Path(polyline([(0, 1), (_WIDTH, 1)]), None, self._colour, 0.3)
        rule = Figure(line if self._deck.plain else wound, Size(_WIDTH, 2))
        texts = Columns(
            [[_InLanguage(language, list(self._text(Words(language), size)))] for language in self._languages]
        )
        return column([*self._titles(), self._hand, *self._suits(size), rule, texts], _WIDTH, typography)

    def _own(self, text: str, ours: Font = REGULAR, phrase: Phrase | None = None) -> tuple[Span, ...]:
        """A designer's words, as typed."""
        font = font_for(self._context, text, ours, phrase.place if phrase else DESIGN_FILE)
        return (Span(text, font=font, verbatim=phrase is None),) if font else ()

    def _titles(self) -> Iterator[Block]:
        titles = dict.fromkeys(map(self._context.design.credits.title, self._languages))
        styles = Style(HEAVY, 30 * PT, self._colour, leading=1), Style(ITALIC, 16 * PT, INK, leading=1)
        for title, style in zip(titles, styles, strict=False):
            yield Paragraph(self._own(title, style.font), "centre", style)

    def _suits(self, size: float) -> Iterator[Block]:
        suits, style = self._deck.suits, Style(REGULAR, size * 0.92, self._context.theme.ink, leading=1.1)
        rows = -(-len(suits) // _SUITS_IN_A_ROW)
        each, side = -(-len(suits) // rows), 13 if rows == 1 else 9
        for start in range(0, len(suits), each):
            cells: list[list[Block]] = []
            for suit in suits[start : start + each]:
                sign = place(pip_sign(suit.sign, self._context.theme.pigment), side / 2, side / 2, by=side)
                names = "\n".join(dict.fromkeys(map(suit.name, self._languages)))
                cells.append([_Signed(sign, side, Paragraph(self._own(names), "centre", style))])
            yield Columns(cells)

    def _text(self, words: Words, size: float) -> Iterator[Block]:
        deck, language = self._deck, words.language
        yield Heading(headline(deck, words), 2)
        if deck.about:
            yield from (Paragraph(text) for text in self._paragraphs(deck.about, language))
        for heading, listed in contents(deck, words):
            yield Paragraph((*self._own(f"{heading}: ", BOLD), *self._own(listed)))
        if deck.decisions:
            yield Heading(words("deck.about.decisions"), 2)
            yield Items(self._paragraphs(deck.decisions, language))
        if made_by := credit(self._context.design.credits, language):
            yield Paragraph(
                self._own(made_by, ITALIC), style=Style(ITALIC, size * 0.92, self._context.theme.ink, leading=1.25)
            )

    def _paragraphs(self, phrase: Phrase, language: str) -> list[tuple[Span, ...]]:
        """An empty line parts them, so that the file's lines may be as short as its writer likes."""
        parts = re.split(r"\n\s*\n", phrase(language))
        return [self._own(" ".join(part.split()), phrase=phrase) for part in parts]


class _Signed(NamedTuple):
    """A suit's sign, with its names close under it."""

    sign: Node
    side: float
    names: Paragraph

    def strips(self, width: float, typography: Typography) -> list[Strip]:
        sign = Strip((place(self.sign, (width - self.side) / 2),), self.side + 1.2)
        return [sign, *self.names.strips(width, typography)]


def _hand(context: LayoutContext[Deck]) -> tuple[Group, Size]:
    """The back, and cards of as many suits and kinds as a fan has room for."""
    chosen = _varied_cards(context)
    first = chosen[0]
    assert first.back
    shown = [miniature(first.back, first.size, first.cut), *map(front_of, chosen)]
    width, height = first.size
    by = min(58 / height, (40 if first.round else 36) / width) * (1.2 if width < height / 2 else 1)
    pitch = min((_WIDTH - width * by - 10) / (len(shown) - 1), width * by + 4)
    nodes = []
    for position, card in enumerate(shown):
        step = position - (len(shown) - 1) / 2
        drop = position % 2 * 16 if first.round else step**2 * 0.75
        x, y = _WIDTH / 2 + step * pitch, height * by / 2 + 1 + drop
        nodes.append(place(place(card, -width / 2, -height / 2), x, y, by=by, angle=0 if first.round else step * 3.4))
    return group(nodes), Size(_WIDTH, height * by + (17 if first.round else 10))


def _varied_cards(context: LayoutContext[Deck]) -> list[Piece]:
    """Each next card is of the least seen suit and rank: two pips first, and then the highest pictures."""
    deck = context.design.content
    pool = list(zip(deck.cards, cards(context).pieces, strict=True))[: deck.count // deck.copies]
    chosen: list[tuple[DeckCard, Piece]] = []

    def dullness(entry: tuple[DeckCard, Piece]) -> tuple[int, int, float]:
        card = entry[0]
        wants_pip = len(chosen) < 2 or sum(not isinstance(other.rank, Pip) for other, _ in chosen) >= 4
        seen = sum((other.suit == card.suit) + 3 * (other.rank.key == card.rank.key) for other, _ in chosen)
        number = card.rank.number if isinstance(card.rank, Pip) else 0
        height = card.suit.ranks.index(card.rank) if card.suit else 0
        return wants_pip != bool(number), seen, abs(number - (7 if chosen else 1)) if number else -height

    while pool and len(chosen) < _SHOWN:
        chosen.append(min(pool, key=dullness))
        pool.remove(chosen[-1])
    return [piece for _, piece in chosen]
