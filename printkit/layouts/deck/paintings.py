"""A designer's picture on a court or an extra: whole, filling the frame, or double-headed."""

import math
from collections.abc import Iterator

from printkit.art.woodcut.palette import INK
from printkit.games.deck.model import Deck, Suit
from printkit.geometry import Point, Rect, Size, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.frame import CardFrame
from printkit.layouts.deck.pictures import picture_in, pip_sign
from printkit.layouts.lettering import font_for, height_for, lettered
from printkit.model.design import Phrase
from printkit.model.picture import PictureFile
from printkit.scene.colour import WHITE, Colour
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Node, Outline, Path, PlacedPicture, Segment, group, place
from printkit.scene.shapes import CLOSE, arc, quarter, rectangle, transformed
from printkit.scene.text import SMALLEST, Style

_LINE = 0.3
_CORNER = 1.6
_RIM = 0.045
"""This share of a picture goes under the frame at each side, or a rim of bare paper would show as a sliver."""


class CourtPainting:
    """One picture with its name, about the middle of the card."""

    def __init__(self, context: LayoutContext[Deck], frame: CardFrame, file: PictureFile, name: Phrase) -> None:
        self._context, self._frame, self._file, self._name = context, frame, file, name
        self._style = Style(BOLD, max(SMALLEST, 3.5 * frame.unit), INK, leading=1)

    def drawn(self, suit: Suit | None, colour: Colour) -> Iterator[Node]:
        fit = self._context.design.content.court_fit
        if fit == "whole":
            return self._whole(suit)
        # As in any pack, a card outside the suits has one head.
        return self._double(colour) if fit == "double" and suit else self._filling(colour)

    def _whole(self, suit: Suit | None) -> Iterator[Node]:
        """A designer's picture holds no sign, so the sign goes above it and the name below."""
        frame, context = self._frame, self._context
        room = frame.room_for(Size(1, 1.35)) if frame.round else frame.field(context.design.content.chinese_numerals)
        head, foot = room.height * 0.14 * bool(suit), max(5.5, 7 * frame.unit)
        yield picture_in(self._file, Rect(room.x, room.y + head, room.width, room.height - head - foot).inset(0.5))
        if suit:
            yield place(pip_sign(suit.sign, context.theme.pigment), 0, room.y + head * 0.45, by=head * 0.9)
        caption = Rect(room.x, room.bottom - foot, room.width, foot)
        yield lettered(context, self._name, caption, Style(BOLD, 4.2 * frame.unit, INK, leading=1), "centre")

    def _filling(self, colour: Colour) -> Iterator[Node]:
        frame, unit = self._frame, self._frame.unit
        bounds, edge = _window(frame)
        yield group([self._covering(bounds, above=1 / 3)], clip=edge)
        yield Path(edge, None, colour, _LINE * unit)
        widest = bounds.width * 0.6 if frame.round else (bounds if frame.narrow else frame.tall).width - 3 * unit
        width, height = self._label_size(widest)
        foot = math.sqrt(bounds.right**2 - (width / 2) ** 2) if frame.round else bounds.bottom
        label = Rect(-width / 2, foot - 1.5 * unit - height, width, height)
        yield Path(rectangle(label, unit), WHITE, colour, _LINE * unit)
        yield self._named(label)

    def _double(self, colour: Colour) -> Iterator[Node]:
        """The top of the picture at both ends. A band with the name covers the seam."""
        frame = self._frame
        bounds, edge = _window(frame)
        across = frame.tall.width - frame.unit if frame.round else bounds.width
        width, height = self._label_size(across)
        beside = width <= across / 2
        label = (
            Rect(-across / 2, -height / 2, across / 2, height) if beside else Rect(-width / 2, -height, width, height)
        )
        half = Rect(bounds.x, bounds.y, bounds.width, label.y - bounds.y)
        top = group([self._covering(half, above=0)], clip=rectangle(half))
        band = Rect.centred(0, 0, bounds.width + 2, -2 * label.y)
        yield group([top, place(top, angle=180), Path(rectangle(band), None, colour, _LINE * frame.unit)], clip=edge)
        yield Path(edge, None, colour, _LINE * frame.unit)
        name = self._named(label)
        yield from (name, place(name, angle=180))

    def _covering(self, box: Rect, above: float) -> PlacedPicture:
        """`above` is the share of the spare height that is lost at the top, where the head is."""
        rect = box.cover(self._file.pixels)
        rect = rect._replace(y=box.y - (rect.height - box.height) * above)
        return PlacedPicture(self._file, rect.inset(-rect.width * _RIM, -rect.height * _RIM))

    def _label_size(self, widest: float) -> Size:
        context, name, style, unit = self._context, self._name, self._style, self._frame.unit
        words = name(context.language)
        font = font_for(context.trial(), words, style.font, name.place) or style.font
        needed = max(map(style._replace(font=font).width, words.splitlines()))
        width = min(widest, needed + 4 * unit)
        # One long word shrinks, and gains nothing from a second line.
        lines = min(2, len(words.split()))
        return Size(width, height_for(context, name, width - 2 * unit, style, lines) + 1.4 * unit)

    def _named(self, label: Rect) -> Node:
        unit = self._frame.unit
        return lettered(self._context, self._name, label.inset(unit, 0.4 * unit), self._style, "centre")


def _window(frame: CardFrame) -> tuple[Rect, Outline]:
    """All of the card that the indices and the border leave free: its bounds, and its edge."""
    unit, inner, index = frame.unit, frame.inner, frame.index
    radius, line = _CORNER * unit, _LINE * unit / 2
    beside = frame.tall.right - 0.5 * unit
    if frame.round:
        reach, y = inner.right - line if frame.plain else frame.radius, index.height / 2 + 1.2 * unit
        angle = math.degrees(math.asin(y / reach))
        x = math.sqrt(reach**2 - y**2)
        notch = _bends([(-x, y), (-beside, y), (-beside, -y), (-x, -y)], min(radius, x - beside))
        half = (*arc(0, 0, reach, angle, 180 - angle), *notch, ("L", (-x, -y)))
        return Rect.centred(0, 0, 2 * reach, 2 * reach), (*half, *transformed(half, turn(180))[1:], CLOSE)
    below = inner.bottom - index.height - 1.2 * unit
    if frame.narrow:
        bounds = Rect.centred(0, 0, inner.width - 2 * line, 2 * below if frame.plain else frame.wide.height)
        return bounds, rectangle(bounds, radius)
    bounds = inner.inset(line) if frame.plain else Rect.centred(0, 0, frame.wide.width, frame.tall.height + 1.2 * unit)
    step = [(bounds.right, below), (beside, below), (beside, bounds.bottom)]
    lower = [*step, *((-x, y) for x, y in reversed(step))]
    corners = [*lower, *((-x, -y) for x, y in lower)]
    bends = _bends([corners[-1], *corners, corners[0]], radius)
    return bounds, (("M", (bounds.right, 0)), *bends, CLOSE)


def _bends(points: list[Point], radius: float) -> Iterator[Segment]:
    """A line along level and upright stretches, rounded at each point but the first and the last."""

    def towards(start: Point, end: Point) -> Point:
        share = radius / math.dist(start, end)
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        start, end = towards(corner, before), towards(corner, after)
        yield "L", start
        yield quarter(start, (start[0] + end[0] - corner[0], start[1] + end[1] - corner[1]), end)
