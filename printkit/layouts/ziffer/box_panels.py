"""What is printed on each side of a box."""

from collections.abc import Iterator, Sequence

from printkit.games.ziffer.advice import advice_for
from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.geometry import Rect, Size
from printkit.layouts.box_net import NOTCH
from printkit.layouts.colours import colour_of
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import height_for, if_it_fits, lettered
from printkit.layouts.showcase import spaced
from printkit.layouts.sleeves import SLEEVE_THICKNESS, sleeves_for
from printkit.layouts.tuck_box import BoxColours, box_colours, box_size
from printkit.layouts.ziffer.backs import FLOWER_RADIUS, seed_wheel, sunflower
from printkit.layouts.ziffer.inserts import Inserts
from printkit.layouts.ziffer.marks import card_size, little_card, mounted_emblem
from printkit.layouts.ziffer.sets import makers
from printkit.model.design import Phrase
from printkit.model.picture import PictureFile
from printkit.rules.ziffer import MAX_PLAYERS, MIN_AGE, MIN_PLAYERS, VALUES
from printkit.scene.colour import WHITE, mix, tint
from printkit.scene.fonts import BOLD, HEAVY, ITALIC, MEDIUM, Font
from printkit.scene.nodes import Group, Node, Path, PlacedPicture, group, place
from printkit.scene.shapes import circle, rectangle
from printkit.scene.text import SMALLEST, Style, centred, fit

_LARGEST_PAINTING = Size(49, 63)
"""As on a card, so that the box asks for no sharper scan than the cards do."""
_IN_A_GALLERY = 6
_LARGEST_EMBLEM = 22.0
_EDGE = 4.0
_LEAST_PLAY = 0.6
"""Inserts count towards a box's stack only if they would leave less than this of its play."""


class BoxPanels:
    """The sides of a box for these sets. It has the face of its only set, or of the set that came with the game."""

    def __init__(self, context: LayoutContext[Ziffer], sets: tuple[PictureSet, ...], with_numbers: bool) -> None:
        content = context.design.content
        self._context, self._theme, self._sets = context, context.theme, sets
        self._is_game = with_numbers and content.numbers is not None
        self._numbers, self._cards = content.number_count * with_numbers, content.cards_of(sets)
        self._face = sets[0] if sets and (self._is_game or len(sets) == 1) else None
        own = self._face and not self._is_game
        self._credits = sets[0].credits if own else context.design.credits
        self._emblem = self._face and self._face.emblem
        self.colours = self._colours()

    @property
    def card_count(self) -> int:
        """What its box is made for. A few inserts lie in the play that any box has, so an earlier one stays right."""
        context, own = self._context, self._numbers + len(self._cards)
        whole = own + sum(len(Inserts(context.trial(), pictures).cards()) for pictures in self._sets)
        depth = box_size(context, card_size(context), own).depth
        thickness = context.card_thickness + (SLEEVE_THICKNESS if sleeves_for(context, card_size(context)) else 0)
        return own if whole * thickness + _LEAST_PLAY <= depth else whole

    def panel(self, name: str, size: Size) -> Node:
        """As `tuck_box` asks for it."""
        if name == "side":
            return place(group(self._spine(size.turned)), size.width, 0, angle=90)
        draw = {"front": self._front, "back": self._back, "top": self._spine, "bottom": self._bottom}[name]
        return group(draw(size))

    def _colours(self) -> BoxColours:
        """With no colour given, a game is night blue and an expansion cream."""
        theme = self._theme
        if self._face and self._face.colour:
            return box_colours(colour_of(self._face.colour), theme)
        if self._is_game and theme.solid:
            return BoxColours(
                theme.heading, tint(theme.ornament, 0.72), theme.cream, mix(theme.heading, theme.ornament, 0.8)
            )
        ground = theme.ground(theme.cream)
        return BoxColours(ground, theme.heading, theme.ink, mix(ground, theme.ornament, 0.8))

    def _style(self, font: Font, size: float) -> Style:
        return Style(font, max(SMALLEST, size), self.colours.text, leading=1.12)

    def _one_line(self, text: str, frame: Rect, y: float, style: Style) -> Node:
        return centred(text, frame.centre[0], y, style.within(text, frame.width))

    def _front(self, size: Size) -> Iterator[Node]:
        context, words, frame, unit = self._context, self._context.words, size.rect.inset(_EDGE), _unit(size)
        yield Path(rectangle(size.rect.inset(2), 1.6), stroke=self.colours.line, width=0.3)
        style = Style(HEAVY, 10.4 * unit, self.colours.title, leading=0.94)
        needed = height_for(context, self._credits.title, frame.width - 2, style, 2, self._credits)
        title = Rect(frame.x, frame.y + 1.5 * unit, frame.width, min(needed + 4 * unit, 19 * unit)).inset(1, 0)
        yield lettered(context, self._credits.title, title, style, "centre", credits=self._credits)
        facts = self._facts()
        foot = frame.bottom - (1.8 + 3.9 * (len(facts) - 1)) * unit
        stage = Rect(frame.x, title.bottom + 1.5 * unit, frame.width, foot - title.bottom - 14 * unit)
        if stage.width > 2 * _LARGEST_PAINTING.width and len(self._cards) >= _IN_A_GALLERY:
            yield from self._gallery(stage.inset(2, 1))
        elif self._face and self._face.cover:
            yield place(self._mounted(self._face.cover, stage.inset(1.6).size, stage), *stage.centre)
        else:
            yield from self._fan(stage)
        if self._is_game:
            yield _values(frame.centre[0], foot - 7.2 * unit, 6.6 * unit)
        else:
            yield self._one_line(words("ziffer.box.expansion"), frame, foot - 4.6 * unit, self._style(BOLD, 3.7 * unit))
        for row, fact in enumerate(facts):
            yield self._one_line(fact, frame, foot + row * 3.9 * unit, self._style(MEDIUM, 3.4 * unit))

    def _facts(self) -> list[str]:
        """Who can play, and for a whole game how long it takes with what is in its main box."""
        words, content = self._context.words, self._context.design.content
        facts = [words("ziffer.box.players", least=MIN_PLAYERS, most=MAX_PLAYERS, age=MIN_AGE)]
        if self._is_game and (advice := advice_for(content.main_box)):
            facts.append(words("ziffer.box.minutes", least=advice.minutes[0], most=advice.minutes[1]))
        return facts

    def _to_show(self, fewest: int) -> list[PictureFile]:
        """The designer's own pictures, if there are enough. Those from `printkit paint` have a caption."""
        pictures = [card.picture for card in self._cards]
        own = [picture for picture in pictures if not picture.caption]
        return own if len(own) >= fewest else pictures

    def _fan(self, stage: Rect) -> Iterator[Node]:
        """Three paintings from all through the game, with the middle one in front."""
        (x, y), pictures = stage.centre, self._to_show(3)
        for share, side in ((0.15, -1), (0.55, 1), (0.75, 0)) if pictures else ():
            most = Size(stage.width * (0.45 if side else 0.64), stage.height * (0.7 if side else 0.9))
            mounted = self._mounted(pictures[int(share * len(pictures))], most, stage)
            yield place(mounted, x + side * stage.width * 0.205, y + abs(side) * 1.2, angle=side * 11)

    def _gallery(self, wall: Rect) -> Iterator[Node]:
        """Two rows of paintings, for a front so large that one or three would be lost on it. The cover hangs on top."""
        pictures = spaced(self._to_show(_IN_A_GALLERY), _IN_A_GALLERY)
        if cover := self._face and self._face.cover:
            others = [picture for picture in pictures if picture != cover]
            pictures = [others[0], cover, *others[1:]] if others else pictures
        columns = _IN_A_GALLERY // 2
        cell = Rect(wall.x, wall.y, wall.width / columns, wall.height / 2)
        for index, picture in enumerate(pictures[:_IN_A_GALLERY]):
            row, column = divmod(index, columns)
            x, y = cell.centre[0] + column * cell.width, cell.centre[1] + row * cell.height
            yield place(self._mounted(picture, cell.inset(3.2).size, cell.inset(-12)), x, y)

    def _mounted(self, picture: PictureFile, most: Size, stage: Rect) -> Group:
        """In a white mount, about the origin."""
        art = Rect.centred(0, 0, *map(min, most, _LARGEST_PAINTING)).fit(picture.pixels)
        mount = rectangle(art.inset(-stage.width * 0.022), 1.4)
        return group([Path(mount, WHITE, self._theme.hairline, 0.25), PlacedPicture(picture, art)])

    def _back(self, size: Size) -> Iterator[Node]:
        """Set from the foot upwards. The blurb takes the room that it needs, and the emblem what is left."""
        context, words, frame, unit = self._context, self._context.words, size.rect.inset(_EDGE), _unit(size)
        small, y = self._style(MEDIUM, 2.6 * unit), frame.bottom
        content = context.design.content
        editions = {pictures.edition for pictures in self._sets} or {content.edition}
        origin = words("ziffer.box.by-author" if editions == {"author"} else "ziffer.box.unofficial")
        mixes = (
            content.rules_of(pictures) == (pictures.booklet_rules if content.has_conflicts else content.rules)
            for pictures in self._sets
        )
        sort = "expansion" if all(mixes) else "rules"
        usual = Phrase(words("ziffer.box.game-blurb" if self._is_game else f"ziffer.box.{sort}-blurb"))
        imprints = {each(context.language): each for pictures in self._sets if (each := pictures.credits.imprint)}
        paragraphs = [
            *((imprint, self._style(MEDIUM, 2.2 * unit), 0.8) for imprint in imprints.values()),
            (Phrase(origin), small, 0.8),
            *((phrase, self._style(ITALIC, 2.9 * unit), 1.3) for phrase in reversed(self._makers(frame.width, small))),
            (Phrase(self._contents()), self._style(BOLD, 3 * unit)._replace(colour=self.colours.title), 2.4),
            ((self._face and self._face.blurb) or usual, self._style(MEDIUM, 3.3 * unit), 2.6),
        ]
        for phrase, style, below in paragraphs:
            y -= below * unit
            height = min(height_for(context, phrase, frame.width, style, 99, self._credits), y - NOTCH - 1)
            box = Rect(frame.x, y - height, frame.width, height)
            set_in = context.trial() if phrase is usual else context
            yield lettered(set_in, phrase, box, style, "centre", credits=self._credits)
            y = box.y
        radius = min(frame.width / 2, (y - NOTCH) / 2 - 2.5 * unit)
        if radius > 4:
            yield place(self._ornament(radius, self._is_game), frame.centre[0], (NOTCH + y) / 2 - 0.5)

    def _ornament(self, radius: float, in_bloom: bool) -> Node:
        """The set's emblem, or else the game's flower, about the origin."""
        if self._emblem:
            side = min(2 * radius, _LARGEST_EMBLEM)
            return mounted_emblem(self._emblem, Rect.centred(0, 0, side, side).fit(self._emblem.pixels))
        flower = place((sunflower if in_bloom else seed_wheel)(self._theme), by=radius / FLOWER_RADIUS)
        if self._face and self._face.colour:
            return group([Path(circle(0, 0, radius), self._theme.ground(self._theme.cream)), place(flower, by=0.93)])
        return flower

    def _makers(self, width: float, style: Style) -> list[Phrase]:
        """Several sets are named with their painters, or else counted."""
        context = self._context
        if len(self._sets) < 2:
            # A game's box has the game's title, so the set in it is named here.
            named_set = [pictures.title for pictures in self._sets if pictures.id and self._is_game]
            return [*named_set, *(phrase for pictures in self._sets for phrase in makers(context, pictures))]
        by_maker: dict[str, list[str]] = {}
        for pictures in self._sets:
            phrases = makers(context, pictures)
            artists = [phrase for phrase in phrases if phrase is not pictures.credits.credit]
            by_maker.setdefault(self._listed(artists or phrases), []).append(self._listed([pictures.title]))
        entries = (", ".join(titles) + (f" ({maker})" if maker else "") for maker, titles in by_maker.items())
        named = Phrase("\u00a0· ".join(entries))
        fits = if_it_fits(context.trial(), named, Rect(0, 0, width, style.height(4)), style._replace(font=ITALIC))
        return [named if fits.children else Phrase(context.words("ziffer.box.sets", count=len(self._sets)))]

    def _listed(self, phrases: Sequence[Phrase]) -> str:
        return ", ".join(phrase.on_one_line(self._context.language) for phrase in phrases)

    def _contents(self) -> str:
        counts = {"numbers": self._numbers, "pictures": len(self._cards)}
        texts = (self._context.words(f"ziffer.box.{key}", count=count) for key, count in counts.items() if count)
        return "\u00a0· ".join(text.replace(" ", "\u00a0") for text in texts)

    def _spine(self, size: Size) -> Iterator[Node]:
        """The title on a lying panel, between two emblems or flowers if it is long enough."""
        radius = min(size.height * 0.3, 7)
        margin = 2 * radius + _EDGE + 2 if size.width > 75 else _EDGE
        style = Style(HEAVY, min(8.5, size.height * 0.6), self.colours.title, leading=1)
        name = size.rect.inset(margin, max(1.2, size.height * 0.28))
        yield if_it_fits(self._context.trial(), self._credits.title, name, style)
        if margin > _EDGE:
            ornament = self._ornament(radius, in_bloom=True)
            yield from (place(ornament, x, size.height / 2) for x in (_EDGE + radius, size.width - _EDGE - radius))

    def _bottom(self, size: Size) -> Iterator[Node]:
        style = Style(BOLD, min(5, size.height * 0.5), self.colours.title, tracking=0.03)
        yield fit(self._context.words("ziffer.formula"), size.rect.inset(1), style, "centre", "middle") or group(())


def _unit(size: Size) -> float:
    return min(size.width / 57.5, size.height / 91.5)


def _values(x: float, y: float, height: float) -> Group:
    """A little card of each value, in a row about x, y."""
    width, step = height * 0.72, height * 0.92
    edge = Path(rectangle(Rect(0, 0, width, height), height * 0.12), stroke=WHITE, width=0.3)
    left = x - (step * (len(VALUES) - 1) + width) / 2
    cards = (group([little_card(card, width, height), edge]) for card in VALUES)
    return group(place(card, left + index * step, y - height / 2) for index, card in enumerate(cards))
