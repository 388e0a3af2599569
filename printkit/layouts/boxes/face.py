"""From a filled layout to a face. It reads no file, and depends on nothing but its arguments."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.findings import Finding
from printkit.geometry import Matrix, Rect, Size, scale, shift
from printkit.layouts.boxes.checks import READABLE, Lettering, flaws, ink_of
from printkit.layouts.boxes.grounds import Coat, Grounds
from printkit.layouts.boxes.outlines import Area, aligned, rect_on, turning, with_bleed
from printkit.layouts.boxes.text import set_text
from printkit.layouts.colours import contrast, deepened
from printkit.layouts.full_bleed import carried_on
from printkit.layouts.theme import STANDARD, Theme
from printkit.model.layout import Box, Filled, FilledBox, Shape, proportion, type_size
from printkit.model.picture import PictureFile
from printkit.pieces import SAFE, Face
from printkit.scene.colour import BLACK, WHITE, Colour, grey_level, mix
from printkit.scene.glyphs import glyph_outline
from printkit.scene.nodes import Node, Path, PlacedPicture, Text, group, shared
from printkit.scene.shapes import joined, transformed
from printkit.scene.text import SHARE

_PADDING = 1.5
_PLAIN_EDGE = 1.5
"""How near the cut a box may come before neighbours can no longer share one."""
_SAVED_INK = 0.2


class Setting(NamedTuple):
    """The piece that a layout is drawn on, and how it is printed."""

    size: Size
    shape: Shape = "rectangle"
    language: str = "en"
    theme: Theme = STANDARD
    safe: float = SAFE


class Showing(NamedTuple):
    """A box that has `show`, and what it would give a text."""

    box: Box
    room: Rect
    points: float
    ink: Colour
    grounds: Sequence[Colour | None]
    """Under its middle and near its corners. None is a picture."""
    outline: Colour | None


Shown = Callable[[Showing], tuple[list[Node], Rect]]
"""Draws what a box's `show` names, and says how much of the room that took."""


def face_of(filled: Filled, setting: Setting, shown: Shown | None = None) -> tuple[Face, list[Finding]]:
    drawing = _Drawing(filled, setting, shown)
    scene = shared([drawing.box(box) for box in filled.boxes])
    inner = drawing.piece.inset(_PLAIN_EDGE)
    corners = (coat.matrix.apply(*corner) for coat in drawing.grounds.coats for corner in coat.area.rect.corners)
    findings = [*drawing.findings, *flaws(drawing.texts, drawing.piece, drawing.safe, filled.place)]
    return Face(scene, drawing.ground, all(map(inner.holds, corners))), findings


class _Drawing:
    def __init__(self, filled: Filled, setting: Setting, shown: Shown | None) -> None:
        self._filled, self._setting, self._shown = filled, setting, shown
        self._factor = proportion(filled.size, setting.size)
        self.piece = Area(setting.size.rect, setting.shape)
        self.safe = _safe(setting.size, setting.safe)
        self.ground = setting.theme.pale(filled.ground or WHITE, _SAVED_INK)
        self.grounds = Grounds(self.ground)
        self.texts: list[Lettering] = []
        self.findings: list[Finding] = []

    def box(self, filled: FilledBox) -> Node:
        box, picture = filled.box, filled.picture(self._setting.language)
        area = Area(rect_on(box, self._setting.size), box.shape, box.radius * self._factor)
        matrix, opacity, border = turning(box, area.rect), box.opacity, filled.border
        width = box.border_width * self._factor if border else 0
        room = self._room(filled, area.inset(width), matrix) if box.text or box.show else area.rect
        if box.fit == "text":
            area = self._around_text(box, area, room)
        fill = filled.fill and self._setting.theme.pale(filled.fill, _SAVED_INK)
        bled = with_bleed(area, matrix, self.piece)
        is_tint = opacity < 1 and not (picture or box.text or box.show)
        # Old printers and presses need no transparency for a tint that can be mixed.
        if is_tint and (under := self.grounds.flat_under(matrix.bounds(bled.rect))):
            fill, border, opacity = fill and mix(under, fill, opacity), border and mix(under, border, opacity), 1
        nodes: list[Node] = []
        if fill:
            nodes.append(Path(bled.outline, fill))
            self.grounds.coats.append(Coat(bled, matrix, fill, opacity))
        if picture:
            placed = list(_placed(picture, filled, area.rect))
            fills = not filled.repeat and area.rect.inset(0.1).size.fits(placed[0].rect.size)
            nodes.append(
                group(carried_on(placed[0], bled.rect) if fills else placed, clip=bled.inset(width / 2).outline)
            )
            spots = [bled] if fills else [Area(each.rect) for each in placed]
            self.grounds.coats += (Coat(spot, matrix, each, opacity) for spot, each in zip(spots, placed, strict=True))
        if border and width:
            # Mirrored, the inner outline runs the other way round, and so is a hole.
            hole = transformed(area.inset(width).outline, shift(2 * area.rect.centre[0], 0) @ scale(-1, 1))
            nodes.append(Path(bled.outline + hole, border))
            self.grounds.coats.append(Coat(bled, matrix, None))
        if box.text or box.show:
            nodes += self._text(filled, room, matrix)
        return group(nodes, matrix, opacity=opacity)

    def _around_text(self, box: Box, area: Area, room: Rect) -> Area:
        """No larger than its text and its padding."""
        points = type_size(box.size, self._factor)
        nodes = set_text(box, box.text, self._filled, room, points, self._setting.language)[0] if box.text else []
        if not (corners := [corner for ink in map(ink_of, nodes) if ink for corner in ink.corners]):
            return area
        return area._replace(rect=Rect.around(corners).inset((room.width - area.rect.width) / 2))

    def _room(self, filled: FilledBox, area: Area, matrix: Matrix) -> Rect:
        """Text that was meant to be safe from the cut stays so on a smaller card, and for a shop that asks more."""
        box = filled.box
        is_panel = (filled.fill or filled.border) and box.shape == "rectangle"
        usual = min(_PADDING, min(box.at.size) / 10) if is_panel else 0
        padding = usual if box.padding is None else box.padding
        room = Area(area.inscribed).inset(padding * self._factor).rect
        meant = turning(box, box.at).bounds(Area(Area(box.at, box.shape).inscribed).inset(padding).rect)
        was_safe = all(map(Area(box.meant_for.rect).inset(_safe(box.meant_for, SAFE) - 0.01).holds, meant.corners))
        if was_safe and not box.turn % 90:
            safe = matrix.inverse.bounds(self.piece.rect.inset(self.safe))
            width, height = min(room.width, safe.width), min(room.height, safe.height)
            x, y = min(max(room.x, safe.x), safe.right - width), min(max(room.y, safe.y), safe.bottom - height)
            return Rect(x, y, width, height)
        return room

    def _text(self, filled: FilledBox, room: Rect, matrix: Matrix) -> Iterator[Node]:
        box, setting, points = filled.box, self._setting, type_size(filled.box.size, self._factor)
        if box.show and self._shown:
            spots = room.centre, *room.inset(min(room.size) / 4).corners
            under = [filled.outline] if filled.outline else [self.grounds.at(matrix.apply(*spot)) for spot in spots]
            colour = self._ink(filled, under)
            nodes, ink = self._shown(Showing(box, room, points, colour, under, filled.outline))
            self.texts.append(Lettering(box, [ink], matrix, colour, []))
            yield from nodes
        elif box.text:
            nodes, findings = set_text(box, box.text, self._filled, room, points, setting.language)
            self.findings += findings
            inks = list(filter(None, map(ink_of, nodes)))
            under = [filled.outline] if filled.outline else [self.grounds.at(matrix.apply(*ink.centre)) for ink in inks]
            colour = self._ink(filled, under)
            seen = [ground for ground in under if ground and box.opacity >= 0.5]
            self.texts.append(Lettering(box, inks, matrix, colour, seen))
            self.grounds.coats += (Coat(Area(ink), matrix, None) for ink in inks)
            if filled.outline:
                yield from (_rim(node, filled.outline) for node in nodes if isinstance(node, Text))
            yield from (replace(node, colour=colour) if isinstance(node, Text) else node for node in nodes)

    def _ink(self, filled: FilledBox, under: Sequence[Colour | None]) -> Colour:
        """Black or white, whichever is the better to read, unless the layout says which."""
        grounds = list(filter(None, under)) or [WHITE]
        if filled.colour is None:
            return max((BLACK, WHITE), key=lambda ink: min(contrast(ink, ground) for ground in grounds))
        ground = min(grounds, key=grey_level)
        # Saving ink has made the grounds pale.
        if not self._setting.theme.solid and any(under) and contrast(filled.colour, ground) < READABLE:
            return deepened(filled.colour, ground)
        return filled.colour


def _safe(size: Size, usual: float) -> float:
    """A small token would have no room left."""
    return min(usual, min(size) / 10)


def _placed(picture: PictureFile, filled: FilledBox, rect: Rect) -> Iterator[PlacedPicture]:
    """A painting fills its box, and what has transparency, such as an icon, is shown whole."""
    box, count = filled.box, filled.repeat
    if count:
        one = rect._replace(width=rect.width / (1.1 * count - 0.1)).fit(picture.pixels)
        x = rect.x + (rect.width - one.width * (1.1 * count - 0.1)) * SHARE.get(box.align or "left", 0)
        yield from (PlacedPicture(picture, one._replace(x=x + 1.1 * one.width * step)) for step in range(count))
    elif box.fit == "whole" or (box.fit is None and picture.transparent):
        whole = rect.fit(picture.pixels)
        yield PlacedPicture(picture, aligned(whole, rect, box.align, box.valign) if not box.text else whole)
    else:
        cover = rect.inset(-(picture.bleed or 0)).cover(picture.pixels)
        yield PlacedPicture(picture, aligned(cover, rect, box.align, box.valign) if not box.text else cover)


def _rim(text: Text, colour: Colour) -> Path:
    em = shift(text.x, text.y) @ scale(text.size, -text.size)
    letters = (transformed(glyph_outline(each.font, each.id), em @ shift(each.x, each.y)) for each in text.run.glyphs)
    return Path(joined(letters), colour, colour, 0.16 * text.size)
