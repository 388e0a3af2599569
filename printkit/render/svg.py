"""A scene as SVG. svgwrite is no longer developed, so this is the only module that knows it.

Text is written as outlines with an `aria-label`, because cutting programs and cairosvg ignore embedded fonts.
"""

import base64
import re
from functools import cache, partialmethod
from typing import Any

from svgwrite import Drawing
from svgwrite.base import BaseElement

from printkit.geometry import IDENTITY, Size
from printkit.render.notation import Pictures, matrix_text, number, outline_text, templates
from printkit.scene.fonts import Font, loaded
from printkit.scene.nodes import Group, Node, Path, Picture, Text

_SPELLING = templates("M@", "L@", "C@ @ @", "Z")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EM = 1000


def svg_bytes(scene: Node, size: Size, pictures: Pictures, title: str = "") -> bytes:
    width, height = number(size.width), number(size.height)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["stroke-miterlimit"] = 10  # as in a PDF
    if title:
        drawing.set_desc(title=_NOT_IN_XML.sub("", title))
    drawing.add(_Writer(drawing, pictures).element(scene))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _Element(BaseElement):  # type: ignore[misc]
    """An element whose attributes are text already. svgwrite's own classes take five times as long to make."""

    def __init__(self, name: str, attributes: dict[str, str], children: list[Any] | None = None) -> None:
        self.elementname, self.attribs, self.elements = name, attributes, children or []

    debug = False

    def value_to_string(self, value: str) -> str:
        return value


class _Writer:
    def __init__(self, drawing: Any, pictures: Pictures) -> None:
        self._definitions = drawing.defs.elements
        self._pictures = pictures
        self._ids: dict[object, str] = {}

    def element(self, node: Node) -> _Element:
        if isinstance(node, Path):
            return _path(node)
        if isinstance(node, Text):
            return self._text(node)
        if isinstance(node, Picture):
            return self._picture(node)
        if not node.shared:
            return self._group(node)
        return _Element("use", {"xlink:href": self._ids.get(node) or self._define(node, self._group(node))})

    def _define(self, key: object, element: _Element) -> str:
        element.attribs["id"] = f"d{len(self._definitions)}"
        self._definitions.append(element)
        self._ids[key] = "#" + element.attribs["id"]
        return self._ids[key]

    def _group(self, group: Group) -> _Element:
        attributes = {} if group.matrix == IDENTITY else {"transform": f"matrix({matrix_text(group.matrix)})"}
        if group.clip:
            clip = self._ids.get(group.clip) or self._define(
                group.clip, _Element("clipPath", {}, [_Element("path", {"d": outline_text(group.clip, _SPELLING)})])
            )
            attributes["clip-path"] = f"url({clip})"
        return _Element("g", attributes, [self.element(child) for child in group.children])

    def _text(self, text: Text) -> _Element:
        font, uses = text.run.font, []
        for glyph, x, y, _ in text.run.glyphs:
            key = (font.source, glyph)
            if key not in self._ids:
                if not _glyph_path(font, glyph):
                    continue
                self._define(key, _Element("path", {"d": _glyph_path(font, glyph)}))
            attributes = {"xlink:href": self._ids[key], "x": str(round(x * _EM))}
            if y:
                attributes["y"] = str(round(y * _EM))
            uses.append(_Element("use", attributes))
        unit = number(text.size / _EM, 7)
        placed = f"matrix({unit} 0 0 -{unit} {number(text.x)} {number(text.y)})"
        label = _NOT_IN_XML.sub("", text.run.text)
        return _Element("g", {"role": "img", "aria-label": label, "fill": text.colour, "transform": placed}, uses)

    def _picture(self, picture: Picture) -> _Element:
        if picture.file not in self._ids:
            data = "data:image/jpeg;base64," + base64.b64encode(self._pictures(picture.file)).decode()
            square = {"width": "1", "height": "1", "preserveAspectRatio": "none", "xlink:href": data}
            self._define(picture.file, _Element("image", square))
        x, y, width, height = map(number, picture.rect)
        return _Element(
            "use", {"xlink:href": self._ids[picture.file], "transform": f"matrix({width} 0 0 {height} {x} {y})"}
        )


def _path(path: Path) -> _Element:
    attributes = {"d": outline_text(path.outline, _SPELLING), "fill": path.fill or "none"}
    if path.stroke:
        attributes |= {"stroke": path.stroke, "stroke-width": number(path.width, 4)}
        if path.rounded:
            attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
        if path.dash:
            attributes["stroke-dasharray"] = " ".join(map(number, path.dash))
    return _Element("path", attributes)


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
