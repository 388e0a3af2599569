"""The face of a picture card whose set has a layout, and the things that its boxes `show`."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from printkit.findings import error, warning
from printkit.games.ziffer.model import PAINTING, DraftCard, PictureCard
from printkit.geometry import PT, Rect, Size
from printkit.layouts.boxes.checks import READABLE, inks_of
from printkit.layouts.boxes.face import Setting, Showing, face_of
from printkit.layouts.boxes.outlines import aligned
from printkit.layouts.boxes.text import named
from printkit.layouts.colours import contrast
from printkit.layouts.context import LayoutContext
from printkit.layouts.small_print import small_print
from printkit.layouts.ziffer.art_size import turns_its_card
from printkit.layouts.ziffer.effects import effect_sentence, effect_sign
from printkit.layouts.ziffer.marks import card_size, empty_canvas, mounted_emblem, numeral_seal, on_its_side, price_row
from printkit.layouts.ziffer.sets import origin
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.layout import SMALLEST_TYPE, Filled, FilledBox, cropped
from printkit.pieces import Face
from printkit.reading.layout_sizes import rect_on, turning
from printkit.scene.colour import BLACK, WHITE
from printkit.scene.fonts import BOLD, MEDIUM
from printkit.scene.nodes import Node, Path, leaves, place
from printkit.scene.shapes import circle, rectangle
from printkit.scene.text import Align, Style
from printkit.settings import SAFE

_MOST_CUT_OFF = 0.3
"""Of a painting that fills its box. A sheet of 3:4 still fills a tarot card, and a square one no card."""
_LEAST_CARD = 3.8
"""The height of a little card whose figure is about as large as the smallest type."""
_SLIMMEST, _WIDEST, _GAP = 0.55, 0.78, 0.08
"""What a little card takes of a row, with its gap, as a share of its height."""
_PALE = 13
"""The contrast with black from which a ground needs no white rim round a sign."""
_RIM, _PLATE = 0.5, 0.9

_Card = PictureCard | DraftCard


def layout_face(context: LayoutContext[Any], card: _Card, front: Filled) -> Face:
    """A wide painting turns its card if each box says where it stands then."""
    has = {"price": card.price, "numeral": card.numeral, "effect": card.effect, "emblem": card.set.emblem}
    boxes, size = [each for each in front.boxes if has.get(each.box.show or "", True) is not None], card_size(context)
    wide = [each._replace(box=replace(each.box, **each.box.wide._asdict())) for each in boxes if each.box.wide]
    if turned := card.picture and turns_its_card(card.picture) and len(wide) == len(boxes):
        boxes, size, front = wide, size.turned, replace(front, size=front.size.turned)
    said = {each.message for each in context.findings}  # a flaw of the layout, with the first row that shows it
    for needed in ("price", "effect"):
        message, hint = Message(f"ziffer.layout.no-{needed}"), Message("ziffer.layout.show-hint", what=needed)
        if has[needed] is not None and message not in said and not _is_seen(needed, boxes, size):
            context.findings.append(error("not-shown", message, hint, front.place._replace(key=needed)))
    front = replace(front, boxes=tuple(_with_painting(context, card, each, size) for each in boxes))
    setting = Setting(size, "rectangle", context.language, context.theme, context.safe)
    face, findings = face_of(front, setting, partial(_shown, context, card, front))
    context.findings.extend(each for each in findings if each.level == "error" or each.message not in said)
    return replace(face, scene=on_its_side(face.scene, size.turned)) if turned else face


def _is_seen(what: str, boxes: list[FilledBox], size: Size) -> bool:
    """It lies on the card, and no later box hides it."""
    seen: list[Rect] = []
    for each in (each for each in boxes if each.box.opacity >= 0.5):
        rect = turning(each.box, rect := rect_on(each.box, size, SAFE)).bounds(rect)
        is_picture = each.box.show == PAINTING or any(not file.transparent for _, file in each.pictures)
        if is_picture or (each.fill and each.box.fit != "text"):
            seen = [other for other in seen if other.overlap(rect) < 1]
        if each.box.show == what and rect.inset(_RIM).size.fits(rect.intersection(size.rect).size):
            seen.append(rect)
    return bool(seen)


def _with_painting(context: LayoutContext[Any], card: _Card, filled: FilledBox, size: Size) -> FilledBox:
    """One that would lose much is shown whole, unless the layout insists, and its box then closes round it."""
    if (box := filled.box).show != PAINTING or not card.picture:
        return filled
    rect = rect_on(box, size, context.safe)
    whole, lost = rect.fit(card.picture.pixels), cropped(card.picture, rect)
    if box.fit == "fill" and lost > _MOST_CUT_OFF:
        message = Message("ziffer.layout.cropped", name=card.picture.name, box=named(box), percent=round(100 * lost))
        hint = Message("ziffer.layout.cropped-hint")
        context.findings.append(warning("cropped-picture", message, hint, card.picture.place))
    fit = box.fit or ("whole" if lost > _MOST_CUT_OFF else "fill")
    if fit == "whole" and box.shape == "rectangle" and not (box.turn or box.text or filled.fill):
        box = replace(box, at=aligned(whole, rect, box.align, box.valign), meant_for=size, safe=context.safe)
    return filled._replace(box=replace(box, show=None, fit=fit), pictures=(("", card.picture),))


def _shown(context: LayoutContext[Any], card: _Card, front: Filled, at: Showing) -> tuple[list[Node], Rect]:
    box, room = at.box, at.room
    is_pale = at.ground is not None and contrast(at.ground, BLACK) >= _PALE
    if box.show == PAINTING:
        return [empty_canvas(room, context.theme)], Rect.centred(*room.centre, 0, 0)
    if box.show == "emblem" and card.set.emblem:
        rect = aligned(room.fit(card.set.emblem.pixels), room, box.align, box.valign)
        return [mounted_emblem(card.set.emblem, rect)], rect
    if box.show == "numeral" and card.numeral is not None:
        rect = aligned(room.fit(Size(1, 1)), room, box.align, box.valign)
        rim: list[Node] = [] if is_pale else [Path(circle(*rect.centre, rect.width / 2 + _RIM / 2), WHITE)]
        return [*rim, place(numeral_seal(card.numeral, rect.width, context.theme), *rect.centre)], rect
    if drawn := _price(card, at, is_pale) if box.show == "price" else _words(context, card, at, is_pale):
        return drawn
    message = Message(f"ziffer.layout.small.{box.show}", box=named(box), size=room.size)
    where = front.place._replace(key=None if box.show == "small-print" else box.show)
    context.findings.append(error("box-too-small", message, Message("ziffer.layout.small.hint"), where))
    return [], Rect.centred(*room.centre, 0, 0)


def _price(card: _Card, at: Showing, is_pale: bool) -> tuple[list[Node], Rect] | None:
    """In the rows that make its little cards largest. Up to five are all of one size."""
    assert card.price is not None
    room, count = at.room, max(1, len(card.price.cards))
    most = max(count, 5)
    grids = ((across, math.ceil(most / across)) for across in range(1, most + 1))
    height, per_row = max((min(room.height / down, room.width / across / _SLIMMEST), across) for across, down in grids)
    rows = math.ceil(count / per_row)
    per_row = math.ceil(count / rows)
    rect = Rect(0, 0, min(room.width, (per_row * _WIDEST - _GAP) * height), height * rows)
    rect = aligned(rect, room, at.box.align or "left", at.box.valign)
    rim: list[Node] = [] if is_pale else [Path(rectangle(rect.inset(-_RIM), height * 0.12 + _RIM), WHITE)]
    return ([*rim, price_row(card.price, rect, per_row)], rect) if height >= _LEAST_CARD else None


def _words(context: LayoutContext[Any], card: _Card, at: Showing, is_pale: bool) -> tuple[list[Node], Rect] | None:
    """The effect or the small print, as large as it fits, and on a plate where it could not be read without."""
    box, room, effect = at.box, at.room, card.effect if at.box.show == "effect" else None
    phrases = [Phrase(context.words.say(effect_sentence(effect)), place=box.place)] if effect else origin(card)
    credits = card.set.credits._replace(font=box.font.regular or card.set.credits.font)
    side = min(room.height, max(6, 2.5 * at.points * PT)) if effect else 0
    align: Align = "centre" if box.align == "centre" else "right" if box.align == "right" else "left"
    for half_points in (*range(round(2 * at.points), 2 * SMALLEST_TYPE, -1), 2 * SMALLEST_TYPE):
        style, trial = Style(BOLD if box.bold else MEDIUM, half_points / 2 * PT, at.ink, 1.02), context.trial()
        words = small_print(trial, phrases, room.width - 1.2 * side, style, 99, credits, align)
        if words.height <= room.height and all(each.code == "missing-glyph" for each in trial.findings):
            break
    else:
        return None
    context.findings.extend(trial.findings)
    ink = Rect.enclosing(inks_of(node for node, _ in leaves(words.scene)) or [Rect(0, 0, 0, 0)])
    rect = aligned(Rect(0, 0, 1.2 * side + ink.width, max(side, words.height)), room, align, box.valign)
    plate = at.outline
    if at.ground is None or contrast(at.ink, at.ground) < READABLE:
        plate = max(WHITE, BLACK, key=partial(contrast, at.ink))
    nodes: list[Node] = [Path(rectangle(rect.inset(-_PLATE, -_PLATE * 0.7), 1.3), plate)] if plate else []
    if effect:
        sign = rect._replace(width=side).fit(Size(1, 1))
        nodes += [] if is_pale else [Path(rectangle(sign.inset(-_RIM / 2), 1.2), WHITE)]
        nodes.append(place(effect_sign(effect, side), *sign.centre))
    return [*nodes, place(words.scene, rect.right - ink.right, rect.centre[1] - words.height / 2)], rect
