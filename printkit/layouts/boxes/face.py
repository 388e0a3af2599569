"""From a filled layout to a face. It opens no file itself, and depends on nothing but its arguments."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.findings import Finding
from printkit.geometry import PT, Matrix, Rect, Size, scale, shift
from printkit.layouts.boxes.checks import READABLE, Lettering, faint_icons, flaws, inks_of, is_faint, spots_along
from printkit.layouts.boxes.grounds import Coat, Grounds
from printkit.layouts.boxes.outlines import Area, with_bleed
from printkit.layouts.boxes.placing import is_cut_out, placed_in
from printkit.layouts.boxes.text import set_text
from printkit.layouts.colours import contrast, deepened
from printkit.layouts.full_bleed import carried_on, on_its_rim
from printkit.layouts.theme import STANDARD, Theme
from printkit.model.layout import SMALLEST_TYPE, Box, Filled, FilledBox, Shape, proportion, type_size
from printkit.model.picture import PictureFile
from printkit.pieces import Face
from printkit.reading.layout_sizes import rect_on, safe_on, turning
from printkit.scene.colour import BLACK, WHITE, Colour, grey_level, mix
from printkit.scene.glyphs import glyph_outline
from printkit.scene.nodes import Node, Path, Text, group, shared
from printkit.scene.shapes import joined, transformed
from printkit.settings import SAFE

_PADDING = 1.5
_SNUG = 0.4
"""In em: the least padding of a box that closes round its text."""
_PLAIN_EDGE = 1.5
"""How near the cut a box may come before neighbours can no longer share one."""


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
    ground: Colour | None
    """None for what has no one colour, such as a picture."""
    outline: Colour | None


Shown = Callable[[Showing], tuple[list[Node], Rect]]
"""Draws what a box's `show` names, and says how much of the room that took."""


def face_of(filled: Filled, setting: Setting, shown: Shown | None = None) -> tuple[Face, list[Finding]]:
    drawing = _Drawing(filled, setting, shown)
    scene = shared([drawing.box(box) for box in filled.boxes])
    inner = drawing.piece.inset(_PLAIN_EDGE)
    corners = (coat.matrix.apply(*corner) for coat in drawing.grounds.coats for corner in coat.area.rect.corners)
    found = flaws(drawing.texts, drawing.grounds, drawing.piece, drawing.safe, filled.place)
    return Face(scene, drawing.ground, all(map(inner.holds, corners))), [*drawing.findings, *found]


class _Frame(NamedTuple):
    """Where a box lies, before `matrix` turns it."""

    area: Area
    bled: Area
    """The area, carried past the edges of the piece that it touches."""
    matrix: Matrix
    border_width: float


class _Drawing:
    def __init__(self, filled: Filled, setting: Setting, shown: Shown | None) -> None:
        self._filled, self._setting, self._shown = filled, setting, shown
        self._factor = proportion(filled.size, setting.size)
        self.piece = Area(setting.size.rect, setting.shape)
        self.safe = safe_on(setting.size, setting.safe)
        # Where ink is saved, a white icon still needs a ground to show on.
        pale = (each.transparent and filled.swatch(each).is_pale for each in filled.pictures)
        self._strength = 0.55 if not setting.theme.solid and any(pale) else 0.2
        self.ground = setting.theme.pale(filled.ground or WHITE, self._strength)
        self.grounds = Grounds(self.ground, filled.swatch)
        self.texts: list[Lettering] = []
        self.findings: list[Finding] = []

    def box(self, filled: FilledBox) -> Node:
        """Its fill, picture, border and text, each on top of the last."""
        box, picture = filled.box, filled.picture(self._setting.language)
        frame, room = self._frame(filled)
        fill, border, opacity = self._paints(filled, frame)
        nodes: list[Node] = []
        if fill:
            nodes.append(Path(frame.bled.outline, fill))
            self.grounds.coats.append(Coat(frame.bled, frame.matrix, fill, opacity))
        if picture:
            nodes.append(self._picture(filled, picture, frame))
        if border and frame.border_width:
            nodes.append(_border(frame, border))
            self.grounds.coats.append(Coat(frame.bled, frame.matrix, None))
        if box.show and self._shown:
            nodes += self._show(filled, self._shown, room, frame.matrix)
        elif box.text:
            nodes += self._text(filled, room, frame.matrix)
        return group(nodes, frame.matrix, opacity=opacity)

    def _frame(self, filled: FilledBox) -> tuple[_Frame, Rect]:
        """And the room for its text."""
        box = filled.box
        area = Area(rect_on(box, self._setting.size, self.safe), box.shape, box.radius * self._factor)
        matrix, width = turning(box, area.rect), box.border_width * self._factor if filled.border else 0
        room = self._room(filled, area, width, matrix) if box.text or box.show else area.rect
        if box.fit == "text":
            area = self._around_text(box, area, room)
        return _Frame(area, with_bleed(area, matrix, self.piece), matrix, width), room

    def _paints(self, filled: FilledBox, frame: _Frame) -> tuple[Colour | None, Colour | None, float]:
        """Fill, border and opacity. Old printers and presses need no transparency for a tint that can be mixed."""
        box, border = filled.box, filled.border
        fill = filled.fill and self._setting.theme.pale(filled.fill, self._strength)
        is_tint = box.opacity < 1 and not (filled.pictures or box.text or box.show)
        if is_tint and (under := self.grounds.flat_under(frame.matrix.bounds(frame.bled.rect), bare=True)):
            return fill and mix(under, fill, box.opacity), border and mix(under, border, box.opacity), 1
        return fill, border, box.opacity

    def _picture(self, filled: FilledBox, picture: PictureFile, frame: _Frame) -> Node:
        """One that fills a box at the piece's edge is mirrored into the bleed."""
        box, swatch, (area, bled, matrix, border_width) = filled.box, self._filled.swatch, frame
        if box.padding and not box.text:
            room = inner = seen = clip = area.inset(border_width + box.padding * self._factor)
        else:
            room, inner, seen, clip = area, area.inset(border_width), bled, bled.inset(border_width / 2)
        is_piece = math.dist(room.rect, self.piece.rect) < 0.3
        rect = self.piece.bounds if is_piece else room.bounds
        placed = placed_in(rect, inner, picture, filled, is_piece, swatch)
        fills = not filled.repeat and rect.inset(0.1).size.fits(placed[0].rect.size)
        self.grounds.coats += (Coat(seen if fills else Area(each.rect), matrix, each, box.opacity) for each in placed)
        if picture.bleed is not None:
            return group(on_its_rim(placed[0], rect, bled.rect), clip=clip.outline)
        is_mirrored = fills and seen == bled != area and not (picture.transparent and is_cut_out(swatch(picture)))
        return group(carried_on(placed[0], bled.rect) if is_mirrored else placed, clip=clip.outline)

    def _set(self, box: Box, room: Rect) -> tuple[list[Node], list[Finding]]:
        row, points = self._filled if box.icons else replace(self._filled, icons=()), type_size(box.size, self._factor)
        return set_text(box, box.text, row, room, points, self._setting.language) if box.text else ([], [])

    def _around_text(self, box: Box, area: Area, room: Rect) -> Area:
        """No larger than its text and its padding."""
        if not (inks := inks_of(self._set(box, room)[0])):
            return area
        # The ink has no descenders, and a pill's round ends need room beside it.
        ink, em = Rect.enclosing(inks), type_size(box.size, self._factor) * PT
        down = max((area.rect.width - room.width) / 2, _SNUG * em if box.padding is None else 0)
        return area._replace(rect=ink.inset(-down - min(area.radius, em) / 4, -down))

    def _room(self, filled: FilledBox, area: Area, border: float, matrix: Matrix) -> Rect:
        """A padding grows to keep text safe from the cut, and gives way in a band that has shrunk below one line."""
        box = filled.box
        is_panel = (filled.fill or filled.border) and box.shape == "rectangle"
        usual = min(_PADDING, min(box.at.size) / 10) if is_panel else 0
        padding = usual if box.padding is None else box.padding
        room = Area(area.inset(border).inscribed).inset(padding * self._factor).rect
        if room.height < SMALLEST_TYPE * PT:
            room = room._replace(y=area.inscribed.y, height=area.inscribed.height)
        meant = turning(box, box.at).bounds(Area(Area(box.at, box.shape).inscribed).inset(padding).rect)
        was_safe = all(map(Area(box.meant_for.rect).inset(safe_on(box.meant_for) - 0.01).holds, meant.corners))
        safe = matrix.inverse.bounds(self.piece.rect.inset(self.safe))
        return room.intersection(safe) if was_safe and not box.turn % 90 else room

    def _show(self, filled: FilledBox, shown: Shown, room: Rect, matrix: Matrix) -> list[Node]:
        box, points = filled.box, type_size(filled.box.size, self._factor)
        ground = filled.outline or self.grounds.flat_under(matrix.bounds(room.inset(min(room.size) / 4)))
        nodes, ink = shown(Showing(box, room, points, self._ink(filled, [ground or WHITE]), ground, filled.outline))
        self.texts.append(Lettering(box, [ink], matrix, False, len(self.grounds.coats)))
        return nodes

    def _text(self, filled: FilledBox, room: Rect, matrix: Matrix) -> list[Node]:
        box = filled.box
        nodes, findings = self._set(box, room)
        self.findings += findings
        if not (inks := inks_of(nodes)):
            return []
        flat = filled.outline or self.grounds.flat_under(matrix.bounds(room))
        under = [flat] if flat else self.grounds.at(spots_along(inks, matrix))
        colour, rim = self._ink(filled, under), filled.outline
        is_ours = not (filled.colour and self._setting.theme.solid)
        if is_ours and any(contrast(colour, ground) < READABLE for ground in under):
            # The ground is dark here and light there, so that no colour would do alone.
            under = [rim := _legible([colour])]
        if not findings:  # what a text runs into that is too long is no further fault
            self.findings += faint_icons(box, nodes, matrix, self.grounds, self._filled)
            self.texts.append(Lettering(box, inks, matrix, is_faint(colour, under), len(self.grounds.coats)))
            self.grounds.coats.append(Coat(Area(Rect.enclosing(inks)), matrix, None))
        rims = [_rim(node, rim) for node in nodes if isinstance(node, Text)] if rim else []
        return [*rims, *(replace(node, colour=colour) if isinstance(node, Text) else node for node in nodes)]

    def _ink(self, filled: FilledBox, under: Sequence[Colour]) -> Colour:
        """The layout's, unless saving ink has made its ground too pale for it."""
        if filled.colour and not self._setting.theme.solid and is_faint(filled.colour, under):
            return deepened(filled.colour, min(under, key=grey_level)) if _legible(under) == BLACK else WHITE
        return filled.colour or _legible(under)


def _border(frame: _Frame, colour: Colour) -> Path:
    # Mirrored, the inner outline runs the other way round, and so is a hole.
    mirror = shift(2 * frame.area.rect.centre[0], 0) @ scale(-1, 1)
    return Path(frame.bled.outline + transformed(frame.area.inset(frame.border_width).outline, mirror), colour)


def _legible(grounds: Sequence[Colour]) -> Colour:
    """Black or white. The worst spots weigh the most."""
    return min((BLACK, WHITE), key=lambda ink: sum(1 / contrast(ink, ground) for ground in grounds))


def _rim(text: Text, colour: Colour) -> Path:
    em = shift(text.x, text.y) @ scale(text.size, -text.size)
    letters = (transformed(glyph_outline(each.font, each.id), em @ shift(each.x, each.y)) for each in text.run.glyphs)
    return Path(joined(letters), colour, colour, 0.16 * text.size)
