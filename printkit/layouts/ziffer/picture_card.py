"""The face of a picture card: the painting, shown whole, with its numeral, title, price and set."""

from typing import Any, NamedTuple

from printkit.games.ziffer.model import PictureCard
from printkit.geometry import PT, Rect, Size, shift, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import height_for, lettered
from printkit.layouts.ziffer.art_size import turns_its_card
from printkit.layouts.ziffer.marks import card_size, card_unit, numeral_seal, price_row
from printkit.model.design import Phrase
from printkit.pieces import Face
from printkit.scene.fonts import BOLD, MEDIUM
from printkit.scene.nodes import Group, Picture, place
from printkit.scene.text import SMALLEST, Style, centred, line

_COLUMN_PRICE = 5
_COLUMN_WIDTHS = (21.5, 24, 27, 31, 36)
"""The column beside a wide painting is the narrowest that holds its longest word."""


class _Plan(NamedTuple):
    """Where things go, on the card as one holds it to look at the painting."""

    art: Rect
    seal: Rect
    title: Rect
    price: Rect
    per_row: int | None
    figures: Rect
    source: Rect


def picture_face(context: LayoutContext[Any], card: PictureCard) -> Face:
    size = card_size(context)
    if not turns_its_card(card.picture):
        return Face(_draw(context, card, _with_footer(context, card, size)))
    plans = [_with_column(context, card, size.turned, width) for width in _COLUMN_WIDTHS]
    plans.append(_with_footer(context, card, size.turned))
    plans.sort(key=lambda plan: -plan.art.fit(card.picture.pixels).width)
    scene = _draw(context, card, next((plan for plan in plans if _holds_its_words(context, card, plan)), plans[-1]))
    return Face(Group((scene,), shift(size.width, 0) @ turn(90)))


def _holds_its_words(context: LayoutContext[Any], card: PictureCard, plan: _Plan) -> bool:
    trial = context.trial()
    _draw(trial, card, plan)
    return not trial.findings


def _frame(context: LayoutContext[Any], size: Size) -> tuple[Rect, float]:
    unit = card_unit(card_size(context))
    return size.rect.inset(max(context.safe + 0.3, 3.5 * unit)), unit


def _source(context: LayoutContext[Any], card: PictureCard) -> Phrase:
    """The set, the card's place in it and the painter, so that mixed sets can be sorted again."""
    credits = card.set.credits
    parts = [credits.title(context.language), f"{card.position}/{len(card.set.rows)}"]
    if credits.artist:
        parts.append(credits.artist(context.language))
    return Phrase("\u00a0· ".join(" ".join(part.split()) for part in parts), place=credits.title.place)


def _source_style(context: LayoutContext[Any], unit: float) -> Style:
    return Style(MEDIUM, max(SMALLEST, SMALLEST * unit), context.theme.soft_ink, leading=1.08)


def _with_footer(context: LayoutContext[Any], card: PictureCard, size: Size) -> _Plan:
    frame, unit = _frame(context, size)
    height = height_for(context, _source(context, card), frame.width, _source_style(context, unit), 3, card.set.credits)
    source = Rect(frame.x, frame.bottom - height, frame.width, height)
    price = Rect(frame.x, source.y - 7.9 * unit, frame.width - 12.5 * unit, 6.4 * unit)
    figures = Rect(frame.right - 11.5 * unit, price.y, 11.5 * unit, price.height)
    across = max(9.4 * unit, 8)
    seal = Rect(frame.x - 0.2, price.y - across - 1.1 * unit, across, across)
    title = Rect(seal.right + 1.8 * unit, seal.y, frame.right - seal.right - 1.8 * unit, across)
    art = Rect(frame.x, frame.y, frame.width, seal.y - 1.3 * unit - frame.y)
    return _Plan(art, seal, title, price, None, figures, source)


def _with_column(context: LayoutContext[Any], card: PictureCard, size: Size, column: float) -> _Plan:
    frame, unit = _frame(context, size)
    width = column * unit
    x = frame.right - width
    height = height_for(context, _source(context, card), width, _source_style(context, unit), 4, card.set.credits)
    source = Rect(x, frame.bottom - height, width, height)
    rows = 1 if card.price.size <= _COLUMN_PRICE else 2
    price = Rect(x, source.y - (1.8 + 5.9 * rows) * unit, width, 5.9 * rows * unit)
    seal = Rect(x - 0.2, frame.y, 9.4 * unit, 9.4 * unit)
    figures = Rect(frame.right - 10.8 * unit, seal.y, 10.8 * unit, seal.height)
    title = Rect(x, seal.bottom + 1.2 * unit, width, price.y - seal.bottom - 2.4 * unit)
    art = Rect(frame.x, frame.y, frame.width - width - 2 * unit, frame.height)
    return _Plan(art, seal, title, price, max(_COLUMN_PRICE, -(-card.price.size // 2)), figures, source)


def _draw(context: LayoutContext[Any], card: PictureCard, plan: _Plan) -> Group:
    unit, credits = card_unit(card_size(context)), card.set.credits
    figures = Style(BOLD, 10 * PT * unit, context.theme.ink).within(str(card.price), plan.figures.width)
    baseline = centred("0", *plan.figures.centre, figures).y
    nodes = (
        Picture(card.picture, plan.art.fit(card.picture.pixels)),
        place(numeral_seal(card.numeral, plan.seal.width, context.theme), *plan.seal.centre),
        lettered(
            context,
            card.title,
            plan.title,
            Style(BOLD, 12.5 * PT * unit, context.theme.ink, leading=1.04),
            credits=credits,
        ),
        price_row(card.price, plan.price, plan.per_row),
        line(str(card.price), plan.figures.right, baseline, figures, "right"),
        lettered(
            context, _source(context, card), plan.source, _source_style(context, unit), level="top", credits=credits
        ),
    )
    return Group(nodes)
