"""The leaflet: a design's own rules on whole pages, for any kind of design."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.findings import UsageError, error
from printkit.geometry import PT, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import lettered
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.markdown import markdown_blocks
from printkit.layouts.prose.strips import Block, Typography
from printkit.layouts.small_print import small_print
from printkit.layouts.theme import Theme
from printkit.messages import Message
from printkit.model.design import Credits
from printkit.pieces import Face, Part, Piece
from printkit.scene.fonts import BOLD, HEAVY, MEDIUM
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import polyline
from printkit.scene.text import Style, line

_WIDEST = 140.0
"""Longer lines are hard to read."""
_HEAD = 22.0
_FOOT = 8.0
_IMPRINT_LINES = 6
_SMALLEST = Size(60, 90)


@dataclass(frozen=True)
class Leaflet:
    credits: Credits
    """They give its title, its font, its imprint and the designer's text."""
    theme: Theme
    game: str = ""
    """The game that it belongs to, for the foot of each page."""
    blocks: Sequence[Block] = ()
    """The layout's own text, which comes before the designer's."""
    tailpiece: Callable[[], tuple[Group, Size]] | None = None
    """A drawing for the last page, if the text leaves room for it."""
    heading: str = "leaflet"
    """The part whose name stands over the title."""


def plain_leaflet(context: LayoutContext[Any], theme: Theme | None = None) -> Part | None:
    """The design's `rules.md`, if it has one."""
    credits = context.design.credits
    return leaflet_part(context, [Leaflet(credits, theme or context.theme)] if credits.rules else [])


def leaflet_part(context: LayoutContext[Any], leaflets: Sequence[Leaflet]) -> Part | None:
    """Each begins on a new page. None if there is nothing to print."""
    pieces: list[Piece] = []
    for leaflet in leaflets:
        credits = leaflet.credits
        title, source = credits.title.on_one_line(context.language), (credits.rules or credits.title).place
        for index, (face, headings) in enumerate(_pages(context, leaflet)):
            bookmarks = tuple(dict.fromkeys(headings if index else (title, *headings)))
            id = f"leaflet-{len(pieces) + 1:02}"
            pieces.append(Piece(id, "page", title, context.paper, face, bookmarks=bookmarks, place=source))
    return Part("pages", tuple(pieces)) if pieces else None


def _pages(context: LayoutContext[Any], leaflet: Leaflet) -> Iterator[tuple[Face, tuple[str, ...]]]:
    frame, typography = _frame(context), Typography(context.language, leaflet.theme)
    credits, style = leaflet.credits, Style(MEDIUM, 7.5 * PT, leaflet.theme.soft_ink)
    imprint = credits.imprint and small_print(context, [credits.imprint], frame.width, style, _IMPRINT_LINES, credits)
    under = [place(imprint.scene, frame.x, frame.bottom - imprint.height)] if imprint else []
    frame = frame._replace(height=frame.height - (imprint.height + 1 if imprint else 0))
    room = Size(frame.width, frame.height - _HEAD - _FOOT)
    columns = flow([*leaflet.blocks, *markdown_blocks(context, credits, typography, room)], room, typography)
    head = group(_head(context, leaflet, frame))
    for number, body in enumerate(columns, 1):
        foot = _foot(leaflet, frame, f"{number} / {len(columns)}" if len(columns) > 1 else "")
        nodes = [head, place(body.scene, frame.x, frame.y + _HEAD), *foot, *under]
        top = frame.y + _HEAD + body.height
        space = Rect(frame.x, top, frame.width, frame.bottom - _FOOT - top)
        if number == len(columns) and leaflet.tailpiece and space.height > space.width * 0.6:
            drawing, size = leaflet.tailpiece()
            box = space.inset(0, 4).fit(size)
            nodes.append(place(drawing, box.x, min(box.y, space.y + 20), by=box.width / size.width))
        yield Face(group(nodes)), body.bookmarks


def _frame(context: LayoutContext[Any]) -> Rect:
    frame = context.paper.rect.inset(max(context.margin + 1, min(context.paper) / 14))
    if not _SMALLEST.fits(frame.size):
        message = Message("layout.leaflet-too-small", room=frame.size)
        raise UsageError(error("paper-too-small", message, Message("layout.only-cards-hint")))
    return frame.inset(max(0, frame.width - _WIDEST) / 2, 0)


def _head(context: LayoutContext[Any], leaflet: Leaflet, frame: Rect) -> Iterator[Node]:
    credits, theme = leaflet.credits, leaflet.theme
    title = Rect(frame.x, frame.y + 4, frame.width, 12.5)
    under = title.bottom + 1
    kind = context.words.part(leaflet.heading).upper()
    yield line(kind, frame.x, frame.y + 3, Style(BOLD, 10 * PT, theme.accent, tracking=0.18))
    yield lettered(context, credits.title, title, Style(HEAVY, 28 * PT, theme.heading, leading=1), credits=credits)
    yield Path(polyline([(frame.x, under), (frame.right, under)]), stroke=theme.ornament, width=0.5)


def _foot(leaflet: Leaflet, frame: Rect, count: str) -> Iterator[Node]:
    style, y = Style(MEDIUM, 9 * PT, leaflet.theme.soft_ink), frame.bottom - 1
    yield Path(polyline([(frame.x, y - 4), (frame.right, y - 4)]), stroke=leaflet.theme.hairline)
    if leaflet.game:
        yield line(leaflet.game, frame.x, y, style)
    if count:
        yield line(count, frame.right, y, style, "right")
