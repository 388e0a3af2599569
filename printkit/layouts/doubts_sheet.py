"""Pages that show each doubtful photo beside its card, with the reason and what settles it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.geometry import PT, Rect, Size
from printkit.layouts.miniature import front_of
from printkit.layouts.theme import STANDARD
from printkit.messages import Message
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.pieces import Piece
from printkit.scene.fonts import BOLD, ITALIC
from printkit.scene.nodes import Group, Node, Path, PlacedPicture, group, leaves, place
from printkit.scene.shapes import polygon, rectangle
from printkit.scene.text import Style, line, stack, wrap
from printkit.words import Words

_MARGIN, _HEAD, _GAP, _PICTURES = 15, 20, 8, 84
_ON_A_PAGE = 2
_HEADING, _TEXT = Style(BOLD, 13 * PT, STANDARD.heading), Style(size=11 * PT)
_SMALL = Style(ITALIC, 9.5 * PT, STANDARD.soft_ink)


class Doubted(NamedTuple):
    picture: PictureFile
    photo: PictureFile
    """The whole of it, unchanged."""
    card: Piece | None
    reason: str
    hint: str


def doubt_pages(doubted: Sequence[Doubted], title: str, paper: Size, words: Words) -> Iterator[Group]:
    room = paper.rect.inset(_MARGIN)
    height = (room.height - _HEAD) / _ON_A_PAGE
    head: list[Node] = [
        line(_HEADING.shortened(title, room.width), room.x, room.y + 4, _HEADING),
        _text(words("doubts.sheet.lead"), room._replace(y=room.y + 7), _SMALL),
    ]
    for first in range(0, len(doubted), _ON_A_PAGE):
        boxes = (Rect(room.x, room.y + _HEAD + number * height, room.width, height) for number in range(_ON_A_PAGE))
        entries = zip(doubted[first : first + _ON_A_PAGE], boxes, strict=False)
        yield group([*head, *(node for entry, box in entries for node in _entry(entry, box, words))])


def _entry(entry: Doubted, box: Rect, words: Words) -> Iterator[Node]:
    picture, (file, row, key, _) = entry.picture, entry.picture.place
    where = str(picture.place.as_text(words)) if row else ", ".join(filter(None, (file, key)))
    name = (
        words.say(Message("new.report.page", file=picture.name, page=picture.page))
        if picture.page > 1
        else picture.name
    )
    yield Path(rectangle(box._replace(y=box.y - 3, height=0.3)), STANDARD.ornament)
    yield line(_HEADING.shortened(f"{where}: {name}", box.width), box.x, box.y + 4, _HEADING)
    yield _text(entry.reason, box._replace(y=box.y + 7), _TEXT)
    left = Rect(box.x, box.y + 16, (box.width - _GAP) / 2, _PICTURES)
    right = left._replace(x=left.right + _GAP)
    photo = left.fit(entry.photo.pixels)
    corners = (
        (photo.x + photo.width * x / 100, photo.y + photo.height * y / 100) for x, y in picture.corners or WHOLE_CORNERS
    )
    yield PlacedPicture(entry.photo, photo)
    yield group([Path(polygon(corners), stroke=STANDARD.red, width=0.7)], clip=rectangle(left.inset(-1)))
    yield _card(entry.card, picture, right) if entry.card else PlacedPicture(picture, right.fit(picture.pixels))
    for side, caption in ((left, "photo"), (right, "printed")):
        yield line(words(f"doubts.sheet.{caption}"), side.centre[0], side.bottom + 4.5, _SMALL, "centre")
    yield _text(entry.hint, box._replace(y=left.bottom + 8), _TEXT)


def _card(card: Piece, picture: PictureFile, box: Rect) -> Group:
    """As it is held, which is with its painting upright."""
    drawn = leaves(card.front.scene)
    is_turned = any(
        isinstance(node, PlacedPicture) and node.file == picture and abs(at.b) > abs(at.a) for node, at in drawn
    )
    size = card.size.turned if is_turned else card.size
    spot = box.fit(size)
    x, y, angle = (spot.x, spot.bottom, -90) if is_turned else (spot.x, spot.y, 0)
    return place(front_of(card), x, y, by=spot.width / size.width, angle=angle)


def _text(text: str, box: Rect, style: Style) -> Group:
    return stack(wrap(text.replace("`", ""), box.width, style), box, style)
