"""A scene as SVG. svgwrite is no longer developed, so this is the only module that knows it.

It makes the document, and the scene goes into that as ready markup: an element object for each glyph and path took
longer than all the rest of a build. Text is written as outlines with an `aria-label`, because cutting programs and
cairosvg ignore embedded fonts.
"""

import base64
import re
from functools import cache, lru_cache, partialmethod
from html import escape
from typing import NamedTuple

from svgwrite import Drawing

from printkit.geometry import IDENTITY, Size
from printkit.model.picture import PictureFile
from printkit.render.notation import REMEMBERED, Pictures, matrix_text, number, outline_text, templates
from printkit.scene.fonts import Font, loaded
from printkit.scene.nodes import Group, Node, Path, Picture, Text

_SPELLING = templates("M@", "L@", "C@ @ @", "Z")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EM = 1000
_ID = "\0"
"""Stands for the id of something that is defined once, until a file gives it one."""


class _Glyph(NamedTuple):
    font: Font
    id: int


class _Clip(NamedTuple):
    data: str


_Definition = Group | PictureFile | _Glyph | _Clip


class _Markup(NamedTuple):
    """The same in every file: a text with a blank for each definition that it points to."""

    text: str
    needs: tuple[_Definition, ...] = ()


def svg_bytes(scene: Node, size: Size, pictures: Pictures, title: str = "") -> bytes:
    width, height = number(size.width), number(size.height)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["stroke-miterlimit"] = 10  # as in a PDF
    if title:
        drawing.set_desc(title=_NOT_IN_XML.sub("", title))
    file = _File(pictures)
    body = file.filled(_markup(Group((scene,))))
    whole = drawing.tostring().replace("<defs />", f"<defs>{''.join(file.definitions)}</defs>{body}", 1)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{whole}\n'.encode()


class _File:
    def __init__(self, pictures: Pictures) -> None:
        self.definitions: list[str] = []
        self._pictures = pictures
        self._ids: dict[_Definition, str] = {}

    def filled(self, markup: _Markup) -> str:
        pieces = [""] * (2 * len(markup.needs) + 1)
        pieces[::2] = markup.text.split(_ID)
        pieces[1::2] = [self._ids.get(need) or self._define(need) for need in markup.needs]
        return "".join(pieces)

    def _define(self, thing: _Definition) -> str:
        id = self._ids[thing] = f"d{len(self._ids)}"
        if isinstance(thing, Group):
            element = f'<g id="{id}">{self.filled(_shared_markup(thing))}</g>'
        elif isinstance(thing, _Glyph):
            element = f'<path id="{id}" d="{_glyph_path(*thing)}"/>'
        elif isinstance(thing, _Clip):
            element = f'<clipPath id="{id}"><path d="{thing.data}"/></clipPath>'
        else:
            data = "data:image/jpeg;base64," + base64.b64encode(self._pictures(thing)).decode()
            element = f'<image id="{id}" width="1" height="1" preserveAspectRatio="none" xlink:href="{data}"/>'
        self.definitions.append(element)
        return id


def _markup(group: Group) -> _Markup:
    texts: list[str] = []
    needs: list[_Definition] = []
    _add_group(group, texts, needs)
    return _Markup("".join(texts), tuple(needs))


_shared_markup = lru_cache(maxsize=2048)(_markup)


def _add_group(group: Group, texts: list[str], needs: list[_Definition]) -> None:
    attributes = "" if group.matrix == IDENTITY else f' transform="matrix({matrix_text(group.matrix)})"'
    if group.clip:
        attributes += f' clip-path="url(#{_ID})"'
        needs.append(_Clip(outline_text(group.clip, _SPELLING)))
    if attributes:
        texts.append(f"<g{attributes}>")
    for node in group.children:
        if isinstance(node, Path):
            texts.append(_path(node))
        elif isinstance(node, Text):
            text, glyphs = _text(node)
            texts.append(text)
            needs += glyphs
        elif isinstance(node, Picture):
            x, y, width, height = map(number, node.rect)
            texts.append(f'<use xlink:href="#{_ID}" transform="matrix({width} 0 0 {height} {x} {y})"/>')
            needs.append(node.file)
        elif node.shared:
            texts.append(f'<use xlink:href="#{_ID}"/>')
            needs.append(node)
        else:
            _add_group(node, texts, needs)
    if attributes:
        texts.append("</g>")


@lru_cache(maxsize=REMEMBERED)
def _path(path: Path) -> str:
    paint = f'fill="{path.fill or "none"}"'
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{number(path.width, 4)}"'
        if path.rounded:
            paint += ' stroke-linecap="round" stroke-linejoin="round"'
        if path.dash:
            paint += f' stroke-dasharray="{" ".join(map(number, path.dash))}"'
    return f'<path d="{outline_text(path.outline, _SPELLING)}" {paint}/>'


@lru_cache(maxsize=REMEMBERED)
def _text(text: Text) -> _Markup:
    font = text.run.font
    glyphs = [glyph for glyph in text.run.glyphs if not glyph.characters.isspace()]
    uses = "".join(
        f'<use xlink:href="#{_ID}" x="{round(x * _EM)}"' + (f' y="{round(y * _EM)}"/>' if y else "/>")
        for _, x, y, _ in glyphs
    )
    unit = number(text.size / _EM, 7)
    placed = f"matrix({unit} 0 0 -{unit} {number(text.x)} {number(text.y)})"
    label = escape(_NOT_IN_XML.sub("", text.run.text))
    element = f'<g role="img" aria-label="{label}" fill="{text.colour}" transform="{placed}">{uses}</g>'
    return _Markup(element, tuple(_Glyph(font, glyph.id) for glyph in glyphs))


@cache
def _glyph_path(font: Font, glyph: int) -> str:
    shaper = loaded(font)
    pen = _GlyphPen(_EM / shaper.face.upem)
    shaper.draw_glyph_with_pen(glyph, pen)
    return "".join(pen.commands)


class _GlyphPen:
    """The pen protocol that HarfBuzz draws to."""

    def __init__(self, factor: float) -> None:
        self._factor = factor
        self.commands: list[str] = []

    def _add(self, verb: str, *points: tuple[float, float]) -> None:
        self.commands.append(verb + " ".join(number(value * self._factor, 1) for point in points for value in point))

    moveTo = partialmethod(_add, "M")
    lineTo = partialmethod(_add, "L")
    qCurveTo = partialmethod(_add, "Q")
    curveTo = partialmethod(_add, "C")
    closePath = partialmethod(_add, "Z")
