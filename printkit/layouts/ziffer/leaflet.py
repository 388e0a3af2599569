"""The leaflet: the rules that a set of pictures brings in its `rules.md`."""

from collections.abc import Iterator
from typing import Any

from printkit.findings import UsageError, error
from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.geometry import PT, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import lettered
from printkit.layouts.miniature import miniature
from printkit.layouts.prose import Column, Typography, flow
from printkit.layouts.prose.markdown import markdown_blocks
from printkit.layouts.showcase import fanned, spaced
from printkit.layouts.ziffer.marks import card_size
from printkit.layouts.ziffer.picture_card import picture_face
from printkit.messages import Message
from printkit.model.design import Credits, Phrase
from printkit.pieces import Face, Part, Piece
from printkit.scene.fonts import BOLD, HEAVY, MEDIUM
from printkit.scene.nodes import Node, Path, group, place
from printkit.scene.shapes import polyline
from printkit.scene.text import Style, line

_WIDEST = 140.0
"""Longer lines are hard to read."""
_HEAD = 24.0
_FOOT = 10.0
_SMALLEST = Size(60, 90)


def leaflet(context: LayoutContext[Ziffer]) -> Part | None:
    """Each set's rules begin on a new page. None if no set has any."""
    pieces: list[Piece] = []
    for pictures in context.design.content.sets:
        if rules := pictures.credits.rules:
            title = pictures.credits.title.on_one_line(context.language)
            for index, (face, headings) in enumerate(_pages(context, pictures, rules)):
                bookmarks = tuple(dict.fromkeys(headings if index else (title, *headings)))
                id = f"leaflet-{len(pieces) + 1:02}"
                pieces.append(Piece(id, "page", title, context.paper, face, bookmarks=bookmarks, place=rules.place))
    return Part("pages", tuple(pieces)) if pieces else None


def _pages(
    context: LayoutContext[Ziffer], pictures: PictureSet, rules: Phrase
) -> Iterator[tuple[Face, tuple[str, ...]]]:
    frame, credits = _frame(context), pictures.credits
    typography = Typography(context.language, context.theme, 12 * PT, 1.32)
    room = Size(frame.width, frame.height - _HEAD - _FOOT)
    columns: list[Column] = flow(markdown_blocks(context, rules, credits, typography, room.width), room, typography)
    head = group(_head(context, credits, frame))
    for number, body in enumerate(columns, 1):
        foot = _foot(context, frame, f"{number} / {len(columns)}" if len(columns) > 1 else "")
        nodes = [head, place(body.scene, frame.x, frame.y + _HEAD), *foot]
        if number == len(columns):
            top = frame.y + _HEAD + body.height
            nodes += _tailpiece(context, pictures, Rect(frame.x, top, frame.width, frame.bottom - _FOOT - top))
        yield Face(group(nodes)), body.bookmarks


def _tailpiece(context: LayoutContext[Ziffer], pictures: PictureSet, space: Rect) -> Iterator[Node]:
    """Some of the set's cards, where the rules leave room for them."""
    own = tuple(card for card in context.design.content.cards if card.set is pictures)
    if own and space.height > space.width * 0.6:
        size = card_size(context)
        fan, fan_size = fanned([(miniature(picture_face(context, card), size), size) for card in spaced(own)])
        box = space.inset(0, 4).fit(fan_size)
        yield place(fan, box.x, min(box.y, space.y + 20), by=box.width / fan_size.width)


def _frame(context: LayoutContext[Any]) -> Rect:
    frame = context.paper.rect.inset(max(context.margin + 1, min(context.paper) / 12))
    if not _SMALLEST.fits(frame.size):
        message = Message("layout.leaflet-too-small", room=frame.size)
        raise UsageError(error("paper-too-small", message, Message("layout.only-cards-hint")))
    return frame.inset(max(0, frame.width - _WIDEST) / 2, 0)


def _head(context: LayoutContext[Any], credits: Credits, frame: Rect) -> Iterator[Node]:
    kind = context.words.part("leaflet").upper()
    title = Rect(frame.x, frame.y + 4, frame.width, 12.5)
    yield line(kind, frame.x, frame.y + 3, Style(BOLD, 10 * PT, context.theme.accent, tracking=0.18))
    yield lettered(
        context, credits.title, title, Style(HEAVY, 28 * PT, context.theme.heading, leading=1), credits=credits
    )
    yield Path(
        polyline([(frame.x, title.bottom + 1), (frame.right, title.bottom + 1)]),
        stroke=context.theme.ornament,
        width=0.5,
    )


def _foot(context: LayoutContext[Any], frame: Rect, count: str) -> Iterator[Node]:
    style, y = Style(MEDIUM, 9 * PT, context.theme.soft_ink), frame.bottom - 1
    yield Path(polyline([(frame.x, y - 4), (frame.right, y - 4)]), stroke=context.theme.hairline)
    yield line(context.words("ziffer.name"), frame.x, y, style)
    if count:
        yield line(count, frame.right, y, style, "right")
