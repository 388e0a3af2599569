"""What is drawn in an SVG file, as text.

Lettering is written as outlines with an `aria-label`, because cutting programs and cairosvg ignore embedded fonts.
"""

import re
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

from printkit.geometry import IDENTITY
from printkit.model.picture import PictureFile
from printkit.render.notation import AS_SVG, REMEMBERED, matrix_text, number, outline_text
from printkit.scene.fonts import Font
from printkit.scene.glyphs import glyph_outline
from printkit.scene.nodes import Group, Path, PlacedPicture, Text

BLANK = "\0"
"""Stands for the id of something that is defined once, until a file gives it one."""
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EM = 1000


class GlyphShape(NamedTuple):
    font: Font
    id: int

    @property
    def data(self) -> str:
        return _glyph_data(self)


class Clip(NamedTuple):
    data: str


Definition = Group | PictureFile | GlyphShape | Clip


class Markup(NamedTuple):
    """The same in every file: a text with a blank for each definition that it points to."""

    text: str
    needs: tuple[Definition, ...] = ()


def for_xml(text: str) -> str:
    """Without the characters that XML has no way to hold."""
    return _NOT_IN_XML.sub("", text)


def markup(group: Group) -> Markup:
    texts: list[str] = []
    needs: list[Definition] = []
    _add_group(group, texts, needs)
    return Markup("".join(texts), tuple(needs))


shared_markup = lru_cache(maxsize=2048)(markup)


def _add_group(group: Group, texts: list[str], needs: list[Definition]) -> None:
    attributes = "" if group.matrix == IDENTITY else f' transform="matrix({matrix_text(group.matrix)})"'
    if group.opacity < 1:
        attributes += f' opacity="{number(group.opacity)}"'
    if group.clip:
        attributes += f' clip-path="url(#{BLANK})"'
        needs.append(Clip(outline_text(group.clip, AS_SVG)))
    if attributes:
        texts.append(f"<g{attributes}>")
    for node in group.children:
        if isinstance(node, Path):
            texts.append(_path(node))
        elif isinstance(node, Text):
            text, glyphs = _text(node)
            texts.append(text)
            needs += glyphs
        elif isinstance(node, PlacedPicture):
            x, y, width, height = map(number, node.rect)
            texts.append(f'<use xlink:href="#{BLANK}" transform="matrix({width} 0 0 {height} {x} {y})"/>')
            needs.append(node.file)
        elif node.shared:
            texts.append(f'<use xlink:href="#{BLANK}"/>')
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
    return f'<path d="{outline_text(path.outline, AS_SVG)}" {paint}/>'


@lru_cache(maxsize=REMEMBERED)
def _text(text: Text) -> Markup:
    glyphs = [glyph for glyph in text.run.glyphs if not glyph.characters.isspace()]
    uses = "".join(
        f'<use xlink:href="#{BLANK}" x="{round(x * _EM)}"' + (f' y="{round(y * _EM)}"/>' if y else "/>")
        for _, x, y, _, _ in glyphs
    )
    unit = number(text.size / _EM, 7)
    placed = f"matrix({unit} 0 0 -{unit} {number(text.x)} {number(text.y)})"
    label = escape(for_xml(text.run.text))
    element = f'<g role="img" aria-label="{label}" fill="{text.colour}" transform="{placed}">{uses}</g>'
    return Markup(element, tuple([_glyph_shape(glyph.font, glyph.id) for glyph in glyphs]))


_glyph_shape = cache(GlyphShape)


@cache
def _glyph_data(glyph: GlyphShape) -> str:
    segments = glyph_outline(*glyph)
    return "".join(verb + " ".join(number(value * _EM, 1) for value in numbers) for verb, numbers in segments)
