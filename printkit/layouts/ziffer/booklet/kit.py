"""What the pages are made from: the words with their numbers, and pictures of the design's own cards."""

from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice

from printkit import golden
from printkit.games.ziffer.model import PictureCard, Ziffer
from printkit.geometry import Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.miniature import miniature
from printkit.layouts.prose import Typography
from printkit.layouts.prose.booklet_text import BookletText
from printkit.layouts.ziffer.backs import number_back, seed_wheel
from printkit.layouts.ziffer.booklet.examples import PRICES
from printkit.layouts.ziffer.marks import card_size, card_unit, numeral_seal, price_row
from printkit.layouts.ziffer.number_card import number_face
from printkit.layouts.ziffer.picture_card import picture_face
from printkit.layouts.ziffer.value_table import value_tables
from printkit.pieces import Face
from printkit.rules import ziffer as rules
from printkit.rules.ziffer import SET_SIZE, Card, Picture, Price
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Group, Node, group, place, shared
from printkit.scene.text import Style, centred

_OTHER_NAME = "XX+X=1"


class Kit:
    """The texts and cards for the pages. Each card is drawn about its middle, as large as fits the golden card."""

    def __init__(self, context: LayoutContext[Ziffer], typography: Typography) -> None:
        self.context, self.typography, self.theme = context, typography, context.theme
        self._edge = tint(self.theme.soft_ink, 0.6)
        self.say = _booklet_text(context)
        self.players: list[str] = context.words.entry("ziffer_rules.players")
        # What is wrong with a card is said once, where the cards are laid out.
        self._quiet = context.trial()
        self._size = card_size(context)
        self.card = golden.CARD.rect.fit(self._size).size
        self._for_sale = [card for card in context.design.content.cards if card.price.payable]
        self._numbers = {card: self._small(number_face(context, card), self._size) for card in Card}
        self.back = self._small(number_back(context), self._size)
        self._faces: dict[Picture, Group] = {}

    def number(self, card: Card) -> Group:
        return self._numbers[card]

    @cached_property
    def pictures(self) -> list[Picture]:
        """A set for the examples. Stand-ins fill up a design that has too few."""
        own = [_known(index, card) for index, card in enumerate(self._for_sale[:SET_SIZE])]
        prices = islice(cycle(PRICES), SET_SIZE - len(own))
        return [*own, *(Picture(numeral, price) for numeral, price in enumerate(prices, len(own) + 1))]

    def costing(self, price: Price) -> Picture:
        """The design's first picture at that price, or else a stand-in."""
        found = (_known(index, card) for index, card in enumerate(self._for_sale) if card.price == price)
        return next(found, Picture(price.size, price))

    def picture(self, picture: Picture) -> Group:
        if picture not in self._faces:
            if picture.name:
                face = self._small(picture_face(self._quiet, self._for_sale[int(picture.name)]), self._size)
            else:
                face = self._small(self._stand_in(picture), self.card)
            self._faces[picture] = face
        return self._faces[picture]

    @cached_property
    def value_table(self) -> tuple[Group, Size]:
        """The table of the first set's first pictures, with its origin at the top left corner."""
        design = self.context.design
        sets = tuple(replace(pictures, rows=pictures.rows[:SET_SIZE]) for pictures in design.content.sets[:1])
        first = replace(design, content=replace(design.content, sets=sets))
        part = value_tables(replace(self._quiet, design=first, room=Size(1000, 1000)))
        if part is None:
            blank = Size(186, 124)
            return miniature(Face(group(())), blank), blank
        return shared([miniature(part.pieces[0].front, part.pieces[0].size, edge=self._edge)]), part.pieces[0].size

    def _small(self, face: Face, size: Size) -> Group:
        corner = (-self.card.width / 2, -self.card.height / 2)
        return shared([place(miniature(face, size, edge=self._edge), *corner, by=self.card.width / size.width)])

    def _stand_in(self, picture: Picture) -> Face:
        """A card with seeds in place of a painting, for a price that no picture of the design has."""
        width, height = self.card
        nodes: list[Node] = [
            place(seed_wheel(self.context.theme), width / 2, height * 0.35, by=card_unit(self.card)),
            place(numeral_seal(picture.numeral, 10, self.context.theme), 9, height - 19),
            centred(str(picture.price), width / 2 + 5, height - 19, Style(BOLD, 6, self.theme.ink)),
            price_row(picture.price, Rect(4, height - 12, width - 8, 8)),
        ]
        return Face(group(nodes))


def _known(index: int, card: PictureCard) -> Picture:
    return Picture(card.numeral, card.price, str(index))


def _booklet_text(context: LayoutContext[Ziffer]) -> BookletText:
    words = context.words
    say = BookletText(words, context.theme, "ziffer_rules", {})
    hand, small_hand = rules.HAND_SIZES[rules.MIN_PLAYERS], rules.HAND_SIZES[rules.MAX_PLAYERS]
    facts = {
        "name": words("ziffer.name"),
        "other_name": _OTHER_NAME,
        "formula": words("ziffer.formula").replace(" ", "\u00a0"),
        "min_players": rules.MIN_PLAYERS,
        "max_players": rules.MAX_PLAYERS,
        "age": rules.MIN_AGE,
        "hand": hand,
        "small_hand": small_hand,
        "many": say.listed([players for players, cards in rules.HAND_SIZES.items() if cards == small_hand], "or"),
        "limit": rules.HAND_LIMIT,
        "max_draw": rules.MAX_DRAW,
        "discard": rules.DISCARD_COUNT,
        "lucky": say.listed(rules.LUCKY_CARDS, "or"),
        "lucky_roll": say.listed(rules.LUCKY_ROLLS, "or"),
        "skip": rules.SKIP_ROLL,
        "golden": say.listed(rules.GOLDEN_COUNTS, "or"),
        "order": "-".join(rules.VALUES),
        "set_size": SET_SIZE,
        **dict(zip(("low", "high"), rules.GOLDEN_COUNTS, strict=True)),
        **{card.name.lower(): card for card in rules.VALUES},
        **dict(zip(("first_player", "second_player"), words.entry("ziffer_rules.players"), strict=True)),
    }
    return replace(say, facts=facts)
