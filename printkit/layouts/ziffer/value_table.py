"""The value tables: each picture's price, large enough to read from across a table."""

from collections.abc import Iterator, Sequence

from printkit.findings import UsageError, error
from printkit.games.ziffer.model import PictureCard, Ziffer
from printkit.geometry import PT, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import height_for, lettered
from printkit.layouts.ziffer.marks import HUES, little_card, numeral_seal
from printkit.messages import Message
from printkit.model.design import Credits, Phrase
from printkit.pieces import Face, Part, Piece
from printkit.rules.ziffer import SET_SIZE, SUMS, VALUES, Card
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD, HEAVY, MEDIUM
from printkit.scene.nodes import Node, Path, Picture, group, place, shared
from printkit.scene.shapes import polyline, rectangle
from printkit.scene.text import Style, centred, line

_HALF_SHEET = Size(186, 124)
_WHOLE_SHEET = Size(186, 254)
_MOST_ON_ONE = 30
_SMALLEST_SCALE = 0.55
_EDGE = 4.5
_GUTTER = 5.0
_TOP = 12.0
_HEADS = 10.0
_COUNT_WIDTH = 8.4


def value_tables(context: LayoutContext[Ziffer]) -> Part | None:
    cards = context.design.content.cards
    if not cards:
        return None
    # Two small tables share a sheet, so a fourth costs no paper.
    size, copies = (_HALF_SHEET, 4) if len(cards) <= SET_SIZE else (_WHOLE_SHEET, 3)
    tens = -(-len(cards) // SET_SIZE)
    tables = -(-len(cards) // _MOST_ON_ONE)
    each = -(-tens // tables) * SET_SIZE
    factor = _scale(size, context.room)
    printed = Size(size.width * factor, size.height * factor)
    pieces: list[Piece] = []
    for start in range(0, len(cards), each):
        title = context.words("ziffer.table.title") + (f" {start // each + 1}" if tables > 1 else "")
        rows = -(-min(each, max(len(cards), SET_SIZE)) // 2)
        face = Face(shared([place(group(_table(context, cards[start : start + each], title, size, rows)), by=factor)]))
        for _ in range(copies):
            pieces.append(Piece(f"value-table-{len(pieces) + 1:02}", "value-table", title, printed, face))
    return Part("grid", tuple(pieces))


def _scale(size: Size, room: Size) -> float:
    factor = min(1, max(min(space.width / size.width, space.height / size.height) for space in (room, room.turned)))
    if factor < _SMALLEST_SCALE:
        message = Message("layout.table-too-small", room=room)
        raise UsageError(error("paper-too-small", message, Message("layout.only-cards-hint")))
    return factor


def _table(
    context: LayoutContext[Ziffer], cards: Sequence[PictureCard], title: str, size: Size, rows: int
) -> Iterator[Node]:
    frame = size.rect.inset(_EDGE)
    heading = Style(HEAVY, 19 * PT, context.theme.heading)
    yield line(title, frame.x, frame.y + 6.2, heading)
    yield from _reminders(context, frame.right, frame.y + 4)
    all_credits = list({id(card.set): card.set.credits for card in cards}.values())
    foot = frame.bottom
    for credits in reversed(all_credits):
        credit = _credit(context, credits)
        style = Style(MEDIUM, 7.5 * PT, context.theme.soft_ink)
        height = height_for(context, credit, frame.width, style, 2, credits)
        yield lettered(
            context, credit, Rect(frame.x, foot - height, frame.width, height), style, "left", "top", credits
        )
        foot -= height + 0.9
    width = (frame.width - _GUTTER) / 2
    top = frame.y + _TOP + _HEADS - 1.5
    height = (foot - 0.6 - top) / rows
    for column in range(2):
        box = Rect(frame.x + column * (width + _GUTTER), top, width, height * rows)
        listed = cards[column * rows : (column + 1) * rows]
        if listed:
            yield from _heads(context, box._replace(height=height * len(listed)))
        for row, card in enumerate(listed):
            yield from _row(context, card, Rect(box.x, top + row * height, width, height))


def _credit(context: LayoutContext[Ziffer], credits: Credits) -> Phrase:
    phrases = [phrase for phrase in (credits.title, credits.artist, credits.credit) if phrase]
    return Phrase(" · ".join(phrase.on_one_line(context.language) for phrase in phrases), place=phrases[-1].place)


def _reminders(context: LayoutContext[Ziffer], right: float, y: float) -> Iterator[Node]:
    """10 = 6 + 4, 6 = 4 + 2 and the joker, set from the right."""
    width, height = 5.6, 8.0
    items: list[Card | str] = []
    for whole, (larger, smaller) in SUMS.items():
        items += [whole, "=", larger, "+", smaller, "      "]
    items += [Card.JOKER, "=", context.words("ziffer.table.joker")]
    x = right
    for item in reversed(items):
        if isinstance(item, Card):
            x -= width
            yield place(little_card(item, width, height), x, y - height / 2)
        else:
            style = (
                Style(BOLD, 14 * PT, context.theme.ink) if len(item) == 1 else Style(MEDIUM, 11 * PT, context.theme.ink)
            )
            x -= style.width(item)
            yield line(item, x, y + 1.2, style)
        x -= 0.9


def _count_x(box: Rect, index: int) -> float:
    return box.right - (len(VALUES) - index - 0.5) * _COUNT_WIDTH


def _seal_x(box: Rect) -> float:
    return box.right - len(VALUES) * _COUNT_WIDTH - 6


def _heads(context: LayoutContext[Ziffer], box: Rect) -> Iterator[Node]:
    label = Style(BOLD, 8.5 * PT, context.theme.accent)
    yield line(context.words("ziffer.table.picture"), box.x, box.y - 1.8, label)
    yield line(context.words("ziffer.table.numeral"), _seal_x(box) - 0.4, box.y - 1.8, label, "centre")
    width = _COUNT_WIDTH - 0.9
    for index, card in enumerate(VALUES):
        x = _count_x(box, index) - width / 2
        if context.theme.solid:
            yield Path(rectangle(Rect(x, box.y - 3, width, box.height + 3), 1.1), tint(HUES[card].fill, 0.12))
        yield place(little_card(card, width, _HEADS - 0.6), x, box.y - _HEADS + 0.6)


def _row(context: LayoutContext[Ziffer], card: PictureCard, box: Rect) -> Iterator[Node]:
    middle = box.centre[1]
    thumbnail = Rect(box.x, box.y + 0.6, min(14.5, box.height * 0.8), box.height - 1.2)
    yield Path(polyline([(box.x, box.y), (box.right, box.y)]), stroke=context.theme.hairline, width=0.2)
    yield Picture(card.picture, thumbnail.fit(card.picture.pixels))
    left = thumbnail.right + 1.6
    title = Rect(left, thumbnail.y, _seal_x(box) - 5.8 - left, thumbnail.height)
    yield lettered(
        context, card.title, title, Style(BOLD, 13 * PT, context.theme.ink, leading=1.04), credits=card.set.credits
    )
    yield place(numeral_seal(card.numeral, 9.6, context.theme), _seal_x(box), middle)
    for index, (value, count) in enumerate(zip(VALUES, card.price.counts, strict=True)):
        style = (
            Style(HEAVY, 30 * PT, HUES[value].text)
            if count
            else Style(MEDIUM, 20 * PT, tint(context.theme.soft_ink, 0.6))
        )
        yield centred(str(count), _count_x(box, index), middle, style.within(str(count), _COUNT_WIDTH - 1.6))
