"""The face of a picture card: the painting, shown whole, with its numeral, title, text, effect, price and set."""

from collections.abc import Iterator
from typing import Any

from printkit.findings import error, warning
from printkit.games.ziffer.model import DraftCard, PictureCard
from printkit.geometry import IDENTITY, PT, Rect, Size
from printkit.layouts.colours import colour_of, deepened, ground_and_text
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import height_for, lettered
from printkit.layouts.prose.strips import Galley
from printkit.layouts.small_print import small_print
from printkit.layouts.ziffer.art_size import turns_its_card
from printkit.layouts.ziffer.card_plan import PAD, CardPlan, Heights, Planner
from printkit.layouts.ziffer.effects import effect_sentence, effect_sign
from printkit.layouts.ziffer.marks import (
    MOST_LITTLE_CARDS,
    card_size,
    card_unit,
    empty_canvas,
    mounted_emblem,
    numeral_seal,
    on_its_side,
    price_row,
)
from printkit.layouts.ziffer.sets import origin
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.pieces import Face
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD, ITALIC, MEDIUM
from printkit.scene.lines import Line
from printkit.scene.nodes import Node, Path, PlacedPicture, group, place
from printkit.scene.shapes import rectangle
from printkit.scene.text import SMALLEST, Style, centred, line, stack, wrap

_CANVAS = Size(7, 9)
_LEAST_ART = 0.25
"""Of the card's length. Words that leave the painting less are refused."""
_SMALL_ART = 0.4
"""Of the card's length. A text that leaves the painting less gets a warning."""
_WORTH_A_CHANGE = 1.15
"""The seal leaves its place, or a wide painting stands on an upright card, only if the painting gains this much."""
_LABEL_TINT = 0.15


def picture_face(context: LayoutContext[Any], card: PictureCard | DraftCard) -> Face:
    """By the best plan that holds the words. A wide painting turns its card, unless it is larger on an upright one."""
    if filled := card.set.rows[card.position - 1].front:
        from printkit.layouts.ziffer.layout_card import layout_face

        return layout_face(context, card, filled)
    upright = _Front(context, card, turned=False)
    fronts = [_Front(context, card, turned=True)] if card.picture and turns_its_card(card.picture) else []
    choices = [(rank, front, plan) for front in (*fronts, upright) for rank, plan in front.plans()]
    choices.sort(key=lambda choice: -choice[0])
    for _, front, plan in choices:
        face = front.face(trial := context.trial(), plan)
        if not trial.findings:
            front.warn_if_small(plan)
            return face
    if not choices:
        return upright.crowded_face()
    _, front, plan = choices[-1]
    return front.face(context, plan)


def lies_turned(face: Face) -> bool:
    """Whether a picture card must be given a quarter turn to the left to be looked at."""
    return face.scene.matrix != IDENTITY


class _Front:
    """One card's front, upright as one looks at its painting."""

    def __init__(self, context: LayoutContext[Any], card: PictureCard | DraftCard, turned: bool) -> None:
        self._turned, size = turned, card_size(context).turned if turned else card_size(context)
        self._context, self._card, self._credits = context, card, card.set.credits
        self._unit = unit = card_unit(card_size(context))
        self._proportion = card.picture.pixels if card.picture else _CANVAS
        self._colour = card.set.colour and colour_of(card.set.colour)
        frame = size.rect.inset(max(context.safe + 0.3, 3.5 * unit))
        emblem, price = card.set.emblem.pixels if card.set.emblem else None, card.price.size if card.price else 0
        self._planner = Planner(frame, unit, min(price, MOST_LITTLE_CARDS), emblem, PAD if self._colour else 0)

        theme, small = context.theme, max(SMALLEST, 7.5 * PT * unit)
        title = deepened(self._colour, tint(self._colour, _LABEL_TINT)) if self._colour else theme.ink
        source = ground_and_text(self._colour, theme)[1] if self._colour else theme.soft_ink
        self._title = Style(BOLD, 12.5 * PT * unit, title, leading=1.04)
        self._text = Style(ITALIC, small, theme.ink, leading=1.06)
        self._effect = self._text._replace(font=MEDIUM)
        self._source = Style(BOLD if self._colour else MEDIUM, max(SMALLEST, SMALLEST * unit), source, leading=1.08)
        self._sign = max(7.4 * unit, 6)

    def plans(self) -> list[tuple[float, CardPlan]]:
        """Those that leave the painting enough, each with its width there, less a discount if the plan is unusual."""
        planner, whole = self._planner, self._heights(self._planner.frame.width)
        usual = planner.with_footer(whole)
        if self._turned:
            columns = (planner.with_column(width, self._heights(width)) for width in planner.column_widths())
            weighted = [(_WORTH_A_CHANGE, plan) for plan in (*columns, usual)]
        else:
            weighted = [(1, usual), (1 / _WORTH_A_CHANGE, planner.with_margin(whole))]
        return [(weight * self._art(plan).width, plan) for weight, plan in weighted if self._has_room(plan)]

    def face(self, context: LayoutContext[Any], plan: CardPlan) -> Face:
        scene = group(self._draw(context, plan))
        return Face(on_its_side(scene, card_size(context)) if self._turned else scene)

    def crowded_face(self) -> Face:
        """Without the text and the effect, which leave the painting too little and are reported."""
        card, size = self._card, card_size(self._context)
        hint = Message("ziffer.card.crowded-by-text" if card.text else "ziffer.card.crowded-hint")
        where = (card.text or card.title or card.set.title).place
        message = Message("ziffer.card.crowded", title=self._name(), size=size)
        self._context.findings.append(error("text-too-long", message, hint, where))
        bare = self._heights(self._planner.frame.width)._replace(text=0, effect=0)
        return self.face(self._context.trial(), self._planner.with_footer(bare))

    def warn_if_small(self, plan: CardPlan) -> None:
        art = self._art(plan).size
        if (text := self._card.text) and max(art) < max(self._planner.frame.size) * _SMALL_ART:
            message = Message("ziffer.card.small", title=self._name(), size=Size(*map(round, art)))
            hint = Message("ziffer.card.crowded-by-text")
            self._context.findings.append(warning("small-painting", message, hint, text.place))

    def _art(self, plan: CardPlan) -> Rect:
        return plan.art.fit(self._proportion)

    def _has_room(self, plan: CardPlan) -> bool:
        least = max(self._planner.frame.size) * _LEAST_ART
        return (
            plan.title.height >= self._title.height(1) and min(plan.art.size) > 0 and max(self._art(plan).size) >= least
        )

    def _name(self) -> str:
        return (self._card.title or self._card.set.title).on_one_line(self._context.language)

    def _heights(self, width: float) -> Heights:
        card, trial = self._card, self._context.trial()

        def height(phrase: Phrase | None, style: Style, most_lines: int) -> float:
            return height_for(trial, phrase, width, style, most_lines, self._credits) if phrase else 0

        sentence = self._sentence(width)
        effect = max(self._sign, self._effect.height(len(sentence))) if sentence else 0
        title = max(height(card.title, self._title, 2), self._title.height(1))
        return Heights(title, height(card.text, self._text, 99), effect, self._small_print(trial, width).height)

    def _sentence(self, width: float) -> list[Line]:
        if not self._card.effect:
            return []
        words = self._context.words.say(effect_sentence(self._card.effect))
        return wrap(words, width - self._sign - 1.4 * self._unit, self._effect)

    def _small_print(self, context: LayoutContext[Any], width: float) -> Galley:
        return small_print(context, origin(self._card), width, self._source, 4, self._credits)

    def _draw(self, context: LayoutContext[Any], plan: CardPlan) -> Iterator[Node]:
        card, theme = self._card, context.theme
        yield PlacedPicture(card.picture, self._art(plan)) if card.picture else empty_canvas(self._art(plan), theme)
        yield from self._label(plan)
        if card.numeral is not None:
            yield place(numeral_seal(card.numeral, plan.seal.width, theme), *plan.seal.centre)
        if card.set.emblem:
            yield mounted_emblem(card.set.emblem, plan.emblem)
        if card.title:
            yield lettered(context, card.title, plan.title, self._title, credits=self._credits)
        if card.text and plan.text.height:
            yield lettered(context, card.text, plan.text, self._text, level="top", credits=self._credits)
        if card.effect and (box := plan.effect).height:
            yield place(effect_sign(card.effect, self._sign), box.x + self._sign / 2, box.centre[1])
            beside = box._replace(x=box.x + self._sign + 1.4 * self._unit)
            yield stack(self._sentence(box.width), beside, self._effect, level="middle")
        if card.price is not None:
            figures = Style(BOLD, 10 * PT * self._unit, theme.ink).within(str(card.price), plan.figures.width)
            yield price_row(card.price, plan.price, plan.per_row)
            yield line(
                str(card.price), plan.figures.right, centred("0", *plan.figures.centre, figures).y, figures, "right"
            )
        yield place(self._small_print(context, plan.source.width).scene, plan.source.x, plan.source.y)

    def _label(self, plan: CardPlan) -> Iterator[Node]:
        """The set's colour, pale behind the words and strong at their foot. It keeps off the cut, which may drift."""
        if not self._colour:
            return
        theme, label = self._context.theme, plan.label.inset(-PAD)
        outline, top = rectangle(label, 1.8), plan.source.y - PAD
        band = rectangle(Rect(label.x, top, label.width, label.bottom - top))
        if pale := theme.fill(tint(self._colour, _LABEL_TINT)):
            yield Path(outline, pale)
        yield group([Path(band, ground_and_text(self._colour, theme)[0])], clip=outline)
        yield Path(outline, stroke=deepened(self._colour), width=0.25 if theme.solid else 0.5)
