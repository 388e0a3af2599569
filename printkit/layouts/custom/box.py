"""A custom game's tuck box and its case. They need no artwork: its colour and a few of its cards will do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from printkit.games.custom.model import CustomGame
from printkit.geometry import Rect, Size
from printkit.layouts.box_net import NOTCH, BoxSize
from printkit.layouts.case import booklet_size, case, case_size, folded, packed_cards
from printkit.layouts.context import LayoutContext
from printkit.layouts.custom.pieces import pieces_of, size_of
from printkit.layouts.lettering import height_for, if_it_fits, lettered
from printkit.layouts.miniature import front_of
from printkit.layouts.showcase import spaced
from printkit.layouts.tuck_box import box_colours, tuck_box
from printkit.model.design import Credits, Phrase
from printkit.pieces import Face, Part, Piece, is_card_sized
from printkit.scene.colour import WHITE
from printkit.scene.fonts import BOLD, HEAVY, ITALIC, MEDIUM, Font
from printkit.scene.nodes import Group, Node, Path, PlacedPicture, place, shared
from printkit.scene.shapes import rectangle
from printkit.scene.text import SMALLEST, Style

_MOUNTED = 1.2
"""The thickness of a token or a board, on its cardboard."""
_SHEETS_OF_RULES = 5
_LONGEST_TITLE = 80
_IN_A_FAN = 3


def box(context: LayoutContext[CustomGame]) -> Part | None:
    size, count = _boxed(context)
    panels = Panels(context)
    return tuck_box(context, size, count, cache(panels.panel), panels.colours.ground) if count else None


def box_face(context: LayoutContext[CustomGame], panel: str) -> tuple[Face, Size]:
    """To look at while the game is made. One without cards shows what its case would."""
    (size, count), panels = _boxed(context), Panels(context)
    size = size if count else Size(*booklet_size(context.paper, 1)[:2])
    return Face(panels.panel(panel, size), panels.colours.ground), size


def custom_case(context: LayoutContext[CustomGame]) -> Part:
    """As large as half a sheet, to which boards and rules are folded. Smaller pieces lie in it in piles."""
    game, (card, count), rules = context.design.content, _boxed(context), booklet_size(context.paper, _SHEETS_OF_RULES)
    flats, solids = [rules], packed_cards(context, card, count) if count else []
    for part in (part for part in game.parts.values() if not (count and game.is_like_the_cards(part))):
        size, floor = size_of(context, part), Size(*rules[:2])
        thickness = context.card_thickness if is_card_sized(size) else _MOUNTED
        if size.fits_either_way(floor):
            piles = int(part.count * thickness / min(size)) + 1
            solids += [BoxSize(*size, -(-part.count // piles) * thickness)] * piles
        else:
            flats.append(folded(BoxSize(*size, part.count * thickness), floor))
    panels = Panels(context)
    return case(context, case_size(flats, solids), panels.panel, panels.colours.ground)


def _boxed(context: LayoutContext[CustomGame]) -> tuple[Size, int]:
    """The cards' size, upright, and how many there are in all parts. That is 0 if no part is cards."""
    game, size = context.design.content, size_of(context, context.design.content.cards)
    count = sum(part.count for part in game.parts.values() if game.is_like_the_cards(part))
    return Size(*sorted(size)), count if game.cards.may_be_cards or is_card_sized(size) else 0


def credits_of(context: LayoutContext[CustomGame]) -> Credits:
    """With the game's typeface for headings and its icons. A title that is more of a paragraph is cut short."""
    game, credits, title = context.design.content, context.design.credits, context.title
    short = Phrase(f"{title[:_LONGEST_TITLE].rstrip()}…", place=credits.title.place)
    shown = short if len(title) > _LONGEST_TITLE else credits.title
    return credits._replace(title=shown, font=game.heading_font, rules_icons=game.rules_icons)


class Panels:
    """What is printed on each side, in proportion to its size."""

    def __init__(self, context: LayoutContext[CustomGame]) -> None:
        self._context, self._game, self._credits = context, context.design.content, credits_of(context)
        self.colours = box_colours(self._game.colour, context.theme)

    def panel(self, name: str, size: Size) -> Group:
        """As `tuck_box` asks for it."""
        if name == "side":
            return place(self.panel("top", size.turned), size.width, 0, angle=90)
        if name in ("top", "bottom"):
            style = Style(HEAVY, min(size.width / 9, size.height * 0.6), self.colours.title, leading=1)
            room = size.rect.inset(4, max(1.2, size.height * 0.2))
            return shared([if_it_fits(self._context, self._credits.title, room, style, credits=self._credits)])
        unit = min(size.width / 60, size.height / 85)
        return shared((self._front if name == "front" else self._back)(size.rect.inset(4.5 * unit), unit))

    def _style(self, font: Font, size: float) -> Style:
        return Style(font, max(SMALLEST, size), self.colours.text, leading=1.12)

    def _front(self, frame: Rect, unit: float) -> Iterator[Node]:
        context, credits, cover = self._context, self._credits, self._game.cover
        yield Path(rectangle(frame.inset(-2.2 * unit), 1.6 * unit), stroke=self.colours.line, width=0.3 * unit)
        style = Style(HEAVY, 10 * unit, self.colours.title, leading=0.96)
        title = frame._replace(height=height_for(context, credits.title, frame.width, style, 2, credits) + 6 * unit)
        yield if_it_fits(context, credits.title, title.inset(0, unit), style, credits=credits)
        facts = list(map(context.words.say, self._game.facts))
        lines = "\n".join([" · ".join(facts[:-1]), *facts[-1:]]).strip()
        foot = Rect(frame.x, frame.bottom - 9 * unit, frame.width, 9 * unit)
        yield if_it_fits(context, Phrase(lines), foot, self._style(BOLD, 3.2 * unit))
        stage = Rect(frame.x, title.bottom, frame.width, (foot.y if facts else frame.bottom) - title.bottom)
        if cover:
            art = stage.inset(2 * unit).fit(cover.pixels)
            yield from (Path(rectangle(art.inset(-unit), unit), WHITE), PlacedPicture(cover, art))
        else:
            yield from _fan(self._samples(0), stage)

    def _back(self, frame: Rect, unit: float) -> Iterator[Node]:
        """Set from the foot upwards. The words take the room that they need, and more cards what is left."""
        context, credits, y = self._context, self._context.design.credits, frame.bottom
        makers = ((phrase, ITALIC, 2.8) for phrase in (credits.credit, credits.artist))
        for phrase, font, size in ((credits.imprint, MEDIUM, 2.2), *makers, (self._game.blurb, MEDIUM, 3.3)):
            if phrase:
                style = self._style(font, size * unit)
                height = min(height_for(context, phrase, frame.width, style, 99), max(0, y - NOTCH - 1))
                yield lettered(context, phrase, Rect(frame.x, y - height, frame.width, height), style, "centre")
                y -= height + 2.5 * unit
        if y - NOTCH > 18 * unit:
            yield from _fan(self._samples(1), Rect(frame.x, NOTCH + 1, frame.width, y - NOTCH - 1))

    def _samples(self, side: int) -> list[Piece]:
        """From all through the cards, and others for the back if there are enough."""
        part = self._game.cards
        cards = spaced([replace(card, copies=1) for card in part.cards if card.copies], 2 * _IN_A_FAN)
        chosen = cards[side::2] if len(cards) == 2 * _IN_A_FAN else spaced(cards, _IN_A_FAN)
        return list(pieces_of(self._context.trial(), part, tuple(chosen)))


def _fan(pieces: list[Piece], stage: Rect) -> Iterator[Node]:
    """The first is in front. None is enlarged, which would ask for sharper pictures than the cards do."""
    sides = ((0,), (1, -1), (0, 1, -1))[len(pieces) - 1]
    for piece, side in reversed(list(zip(pieces, sides, strict=False))):
        width, height = piece.size
        by = min(1, stage.width * (0.46 if side else 0.6) / width, stage.height * (0.72 if side else 0.9) / height)
        x, y = stage.centre[0] + side * by * width * 0.5, stage.centre[1] + abs(side) * by * height * 0.03
        yield place(place(front_of(piece), -width / 2, -height / 2), x, y, by=by, angle=side * 11)
