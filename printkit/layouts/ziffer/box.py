"""The box of a game, of an expansion, or of several sets together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.games.ziffer.model import PictureCard, Ziffer
from printkit.geometry import Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import height_for, if_it_fits, lettered
from printkit.layouts.theme import Theme
from printkit.layouts.tuck_box import NOTCH, tuck_box
from printkit.layouts.ziffer.backs import FLOWER_RADIUS, seed_wheel, sunflower
from printkit.layouts.ziffer.marks import card_size, little_card
from printkit.model.design import Phrase
from printkit.pieces import Part
from printkit.rules.ziffer import MAX_PLAYERS, MIN_AGE, MIN_PLAYERS, VALUES
from printkit.scene.colour import WHITE, Colour, mix, tint
from printkit.scene.fonts import BOLD, HEAVY, ITALIC, MEDIUM, Font
from printkit.scene.nodes import Group, Node, Path, Picture, group, place
from printkit.scene.shapes import rectangle
from printkit.scene.text import SMALLEST, Style, centred, fit

_LARGEST_PAINTING = Size(49, 63)
"""As on a card, so that the box asks for no sharper scan than the cards do."""
_EDGE = 4.0


class _Colours(NamedTuple):
    ground: Colour
    title: Colour
    text: Colour


def box(context: LayoutContext[Ziffer]) -> Part:
    """A game's box is night blue and an expansion's cream, so that they are told apart on a shelf."""
    content, theme = context.design.content, context.theme
    if content.numbers is None or not theme.solid:
        colours = _Colours(theme.ground(theme.cream), theme.heading, theme.ink)
    else:
        colours = _Colours(theme.heading, tint(theme.ornament, 0.72), theme.cream)
    count = content.number_count + len(content.cards)
    return tuck_box(context, card_size(context), count, _Panels(context, colours).panel, colours.ground)


@dataclass(frozen=True)
class _Panels:
    context: LayoutContext[Ziffer]
    colours: _Colours

    def panel(self, name: str, size: Size) -> Node:
        if name == "side":
            return place(group(self._spine(size.turned)), size.width, 0, angle=90)
        draw = {"front": self._front, "back": self._back, "top": self._spine, "bottom": self._bottom}[name]
        return group(draw(size))

    @property
    def _is_game(self) -> bool:
        return self.context.design.content.numbers is not None

    def _style(self, font: Font, size: float) -> Style:
        return Style(font, max(SMALLEST, size), self.colours.text, leading=1.12)

    def _line(self, text: str, frame: Rect, y: float, style: Style) -> Node:
        return centred(text, frame.centre[0], y, style.within(text, frame.width))

    def _front(self, size: Size) -> Iterator[Node]:
        context, frame, unit = self.context, size.rect.inset(_EDGE), _unit(size)
        yield Path(
            rectangle(size.rect.inset(2), 1.6), stroke=mix(self.colours.ground, context.theme.ornament, 0.8), width=0.3
        )
        title = Rect(frame.x, frame.y + 1.5 * unit, frame.width, 19 * unit).inset(1, 0)
        style = Style(HEAVY, 10.4 * unit, self.colours.title, leading=0.94)
        yield lettered(context, context.design.credits.title, title, style, "centre")
        stage = Rect(frame.x, title.bottom + 1.5 * unit, frame.width, frame.bottom - title.bottom - 16.5 * unit)
        yield from _fan(context.design.content.cards, stage, context.theme)
        y = frame.bottom - 9 * unit
        if self._is_game:
            yield _values(frame.centre[0], y, 6.6 * unit)
        else:
            yield self._line(
                context.words("nets.ziffer.expansion"), frame, y + 2.6 * unit, self._style(BOLD, 3.7 * unit)
            )
        players = context.words("nets.ziffer.players", least=MIN_PLAYERS, most=MAX_PLAYERS, age=MIN_AGE)
        yield self._line(players, frame, frame.bottom - 1.8 * unit, self._style(MEDIUM, 3.4 * unit))

    def _back(self, size: Size) -> Iterator[Node]:
        """Set from the foot upwards. The flower takes what is left."""
        context, words, frame, unit = self.context, self.context.words, size.rect.inset(_EDGE), _unit(size)
        small = self._style(MEDIUM, 2.6 * unit)
        blurb = words(f"nets.ziffer.{'game' if self._is_game else 'expansion'}-blurb")
        y = frame.bottom
        paragraphs = [
            (Phrase(words("nets.ziffer.after")), small, 0.8),
            *((phrase, self._style(ITALIC, 2.9 * unit), 1.3) for phrase in self._credits(frame.width, small)),
            (Phrase(self._contents()), self._style(BOLD, 3 * unit)._replace(colour=self.colours.title), 2.4),
            (Phrase(blurb), self._style(MEDIUM, 3.3 * unit), 2.6),
        ]
        for phrase, style, below in paragraphs:
            height = height_for(context, phrase, frame.width, style, 6)
            y -= height + below * unit
            if y >= NOTCH + 1:
                yield lettered(context, phrase, Rect(frame.x, y, frame.width, height), style, "centre")
        radius = min(frame.width / 2, (y - NOTCH) / 2 - 2.5 * unit)
        if radius > 4:
            flower = (sunflower if self._is_game else seed_wheel)(context.theme)
            yield place(flower, frame.centre[0], (NOTCH + y) / 2 - 0.5, by=radius / FLOWER_RADIUS)

    def _credits(self, width: float, style: Style) -> list[Phrase]:
        """From the last line to the first. Several sets are named with their painters, or else counted."""
        context = self.context
        all_credits = [pictures.credits for pictures in context.design.content.sets]
        if len(all_credits) == 1:
            return [phrase for phrase in (all_credits[0].credit, all_credits[0].artist) if phrase]
        by_maker: dict[str, list[str]] = {}
        for credits in all_credits:
            maker = credits.artist or credits.credit
            by_maker.setdefault(maker(context.language) if maker else "", []).append(credits.title(context.language))
        entries = (", ".join(titles) + (f" ({maker})" if maker else "") for maker, titles in by_maker.items())
        named = Phrase("\u00a0· ".join(" ".join(entry.split()) for entry in entries))
        fits = if_it_fits(
            context.trial(), named, Rect(0, 0, width, style.height(4)), style._replace(font=ITALIC)
        ).children
        return [named if fits else Phrase(context.words("nets.ziffer.sets", count=len(all_credits)))]

    def _contents(self) -> str:
        content = self.context.design.content
        counts = {"numbers": content.number_count, "pictures": len(content.cards)}
        texts = (self.context.words(f"nets.ziffer.{key}", count=count) for key, count in counts.items() if count)
        return "\u00a0· ".join(text.replace(" ", "\u00a0") for text in texts)

    def _spine(self, size: Size) -> Iterator[Node]:
        """The title on a lying panel, between two flowers if it is long enough."""
        radius = min(size.height * 0.3, 7)
        margin = 2 * radius + _EDGE + 2 if size.width > 75 else _EDGE
        style = Style(HEAVY, min(8.5, size.height * 0.6), self.colours.title, leading=1)
        name = size.rect.inset(margin, max(1.2, size.height * 0.28))
        yield if_it_fits(self.context.trial(), self.context.design.credits.title, name, style)
        if margin > _EDGE:
            for x in (_EDGE + radius, size.width - _EDGE - radius):
                yield place(sunflower(self.context.theme), x, size.height / 2, by=radius / FLOWER_RADIUS)

    def _bottom(self, size: Size) -> Iterator[Node]:
        colour = self.colours.title if self.colours.ground == self.context.theme.heading else self.context.theme.accent
        style = Style(BOLD, min(5, size.height * 0.5), colour, tracking=0.03)
        yield fit(self.context.words("ziffer.formula"), size.rect.inset(1), style, "centre", "middle") or group(())


def _unit(size: Size) -> float:
    return min(size.width / 57.5, size.height / 91.5)


def _values(x: float, y: float, height: float) -> Group:
    """A little card of each value, in a row about x, y."""
    width, step = height * 0.72, height * 0.92
    edge = Path(rectangle(Rect(0, 0, width, height), height * 0.12), stroke=WHITE, width=0.3)
    left = x - (step * (len(VALUES) - 1) + width) / 2
    cards = (group([little_card(card, width, height), edge]) for card in VALUES)
    return group(place(card, left + index * step, y - height / 2) for index, card in enumerate(cards))


def _fan(cards: Sequence[PictureCard], stage: Rect, theme: Theme) -> Iterator[Node]:
    """Three paintings in white mounts, from all through the game, with the middle one in front."""
    if not cards:
        return
    x, y = stage.centre
    for share, side in ((0.15, -1), (0.55, 1), (0.75, 0)):
        card = cards[int(share * len(cards))]
        most = Size(stage.width * (0.45 if side else 0.64), stage.height * (0.7 if side else 0.9))
        most = Size(*map(min, most, _LARGEST_PAINTING))
        art = Rect.centred(0, 0, *most).fit(card.picture.pixels)
        mount = art.inset(-stage.width * 0.022)
        nodes: list[Node] = [Path(rectangle(mount, 1.4), WHITE, theme.hairline, 0.25), Picture(card.picture, art)]
        yield place(group(nodes), x + side * stage.width * 0.205, y + abs(side) * 1.2, angle=side * 11)
