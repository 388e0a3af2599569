"""What the pages are made from: the words with their numbers, and pictures of the design's own cards."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import cycle, islice

from printkit import golden
from printkit.games.ziffer.advice import LARGE_TABLE, Advice, advice_for
from printkit.games.ziffer.model import Ziffer
from printkit.geometry import Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.miniature import miniature
from printkit.layouts.prose.booklet_text import BookletText
from printkit.layouts.prose.strips import Typography
from printkit.layouts.ziffer.backs import number_back, picture_back, seed_wheel
from printkit.layouts.ziffer.booklet import examples
from printkit.layouts.ziffer.marks import card_size, card_unit, numeral_seal, price_row
from printkit.layouts.ziffer.number_card import number_face
from printkit.layouts.ziffer.picture_card import picture_face
from printkit.layouts.ziffer.value_table import value_tables
from printkit.pieces import Face
from printkit.rules.ziffer import (
    MAX_PLAYERS,
    MIN_AGE,
    MIN_PLAYERS,
    SET_SIZE,
    VALUES,
    Card,
    Effect,
    Picture,
    Price,
    can_be_paid,
)
from printkit.rules.ziffer.options import DIE_OPTIONS
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Group, Node, group, place, shared
from printkit.scene.text import Style, centred

_OTHER_NAME = "XX+X=1"


class BookletKit:
    """The rules, texts and cards for the pages. Each card is drawn about its middle, and fits the golden card."""

    def __init__(self, context: LayoutContext[Ziffer], typography: Typography, content: Ziffer) -> None:
        """`content` is the part of the design that the pages explain and show."""
        context, cards = replace(context, design=replace(context.design, content=content)), content.cards
        self.context, self.typography, self.theme = context, typography, context.theme
        self.rules = rules = content.rules
        self.by_author = content.edition == "author"
        self.has_jokers = rules.numbers[Card.JOKER] > 0
        self.has_market = rules.market > 1
        self.always_rolls = not rules.options.isdisjoint(DIE_OPTIONS)
        self.effects = sorted({card.effect for card in cards if card.effect})
        self.painted = {card.picture.caption is not None for card in cards}
        """Holds True if printkit painted any of the pictures, and False if anyone else did."""
        self.players: list[str] = context.words.entry("ziffer_rules.players")
        self.say = BookletText(context.words, typography.theme, "ziffer_rules", {}, marks_rulings=not self.by_author)
        self.say = replace(self.say, facts=self._facts())
        self._edge = tint(self.theme.soft_ink, 0.6)
        # What is wrong with a card is said once, where the cards are laid out.
        self._quiet = context.trial()
        self._size = card_size(context)
        self.card = golden.CARD.rect.fit(self._size).size
        self._for_sale = [card for card in cards if can_be_paid(card.price, rules)]
        self.prices = examples.prices([card.price for card in self._for_sale[:SET_SIZE]], rules)
        # Each is drawn once, so that it is written once.
        self.number, self.picture = cache(self._number), cache(self._picture)

    @cached_property
    def advice(self) -> Advice | None:
        return advice_for(self.context.design.content.main_box)

    def held(self, count: int) -> str:
        """Such as “3 cards”."""
        return self.context.words("ziffer_rules.held.some" if count else "ziffer_rules.held.none", count=count)

    @cached_property
    def back(self) -> Group:
        return self._small(number_back(self.context), self._size)

    @cached_property
    def picture_back(self) -> Group:
        sets = self.context.design.content.sets
        return self._small(picture_back(self.context, sets[0]), self._size) if sets else self.back

    def _number(self, card: Card) -> Group:
        return self._small(number_face(self.context, card), self._size)

    @cached_property
    def pictures(self) -> list[Picture]:
        """A set for the examples. Stand-ins fill up a design that has too few."""
        own = self._known[:SET_SIZE]
        prices = islice(cycle(self.prices), SET_SIZE - len(own))
        return [*own, *(Picture(numeral, price) for numeral, price in enumerate(prices, len(own) + 1))]

    def costing(self, price: Price) -> Picture:
        """The design's first picture at that price, or else a stand-in."""
        return next((picture for picture in self._known if picture.price == price), Picture(price.size, price))

    def with_effect(self, effect: Effect) -> Picture:
        """The design's first picture that has it, or else its first picture as if it had."""
        first = self.pictures[0]
        found = (picture for picture in self._known if picture.effect == effect)
        return next(found, Picture(first.numeral, first.price, effect=effect))

    def _picture(self, picture: Picture) -> Group:
        if picture.name:
            return self._small(picture_face(self._quiet, self._for_sale[int(picture.name)]), self._size)
        return self._small(self._stand_in(picture), self.card)

    @cached_property
    def value_table(self) -> tuple[Group, Size]:
        """The table of the first set's first pictures, with its origin at the top left corner."""
        design = self.context.design
        sets = tuple(replace(pictures, rows=pictures.rows[:SET_SIZE]) for pictures in design.content.sets[:1])
        first = replace(design, content=design.content._replace(sets=sets))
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

    @cached_property
    def _known(self) -> list[Picture]:
        """A picture's `name` is the index of its card."""
        sets = {id(pictures): str(index) for index, pictures in enumerate(self.context.design.content.sets)}
        return [
            Picture(card.numeral, card.price, str(index), card.effect, sets[id(card.set)])
            for index, card in enumerate(self._for_sale)
        ]

    def _facts(self) -> dict[str, object]:
        rules, words, listed = self.rules, self.context.words, self.say.listed
        hand, small_hand = rules.hand_sizes[MIN_PLAYERS], rules.hand_sizes[MAX_PLAYERS]
        counts = {"hand": hand, "small_hand": small_hand, "limit": rules.hand_limit, "discard": rules.discard}
        return {
            "name": words("ziffer.name"),
            "other_name": _OTHER_NAME,
            "formula": words("ziffer.formula").replace(" ", "\u00a0"),
            "min_players": MIN_PLAYERS,
            "max_players": MAX_PLAYERS,
            "large_table": LARGE_TABLE,
            "age": MIN_AGE,
            **counts,
            **{f"{name}_cards": self.held(count) for name, count in counts.items()},
            "many": listed([players for players, cards in rules.hand_sizes.items() if cards == small_hand], "or"),
            "market": rules.market,
            "max_draw": rules.max_draw,
            "lucky": listed(rules.lucky_cards, "or"),
            "lucky_roll": listed(rules.lucky_rolls, "or"),
            "skip": rules.skip_roll,
            "golden": listed(rules.golden_counts, "or"),
            "order": "-".join(VALUES),
            "set_size": SET_SIZE,
            **dict(zip(("low", "high"), rules.golden_counts, strict=True)),
            **{card.name.lower(): card for card in VALUES},
            **dict(zip(("first_player", "second_player", "third_player"), self.players, strict=True)),
        }
