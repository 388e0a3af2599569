"""A scene as SVG. svgwrite is no longer developed, so this is the only module that knows it.

It builds what a person sees in Inkscape: the document, its layers, a named group for each piece, and the definitions.
What is drawn inside those is ready markup, since an element object for each glyph and path took longer than all the
rest of a build.
"""

import base64
import re
from collections.abc import Iterator
from typing import Any, get_args
from xml.etree.ElementTree import tostring

from svgwrite import Drawing

from printkit.geometry import Size
from printkit.render.notation import Pictures, is_png, number
from printkit.render.svg_markup import BLANK, Clip, Definition, GlyphShape, Markup, for_xml, markup, shared_markup
from printkit.scene.nodes import Group, Layer, Node, Role
from printkit.words import Words

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_IMAGE = b'<image height="1" id="%s" preserveAspectRatio="none" width="1" xlink:href="data:image/%s;base64,%s" />'
_UNNAMED = Role("artwork")


def svg_bytes(scene: Node, size: Size, pictures: Pictures, title: str = "", language: str = "en") -> bytes:
    """A scene whose groups have roles, as a sheet's do, gets layers. Their names are in the language."""
    width, height = number(size.width), number(size.height)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["stroke-miterlimit"] = 10  # as in a PDF
    if title:
        drawing.set_desc(title=for_xml(title))
    file = _SvgFile(drawing, pictures)
    parts = list(_by_role(scene))
    if any(role is not _UNNAMED for role, _ in parts):
        file.add_layers(parts, Words(language))
    else:
        file.draw(drawing, Group((scene,)))
    return file.to_bytes()


def _by_role(node: Node) -> Iterator[tuple[Role, Group]]:
    """The scene taken apart at the groups that have a role. Each part keeps the transforms and clips around it."""
    if not isinstance(node, Group) or node.shared or node.role or node.opacity < 1:
        yield (node.role if isinstance(node, Group) else None) or _UNNAMED, Group((node,))
        return
    parts = [part for child in node.children for part in _by_role(child)]
    if all(role is _UNNAMED for role, _ in parts):
        yield _UNNAMED, node
    else:
        yield from ((role, Group((part,), node.matrix, node.clip)) for role, part in parts)


class _SvgFile:
    def __init__(self, drawing: Any, pictures: Pictures) -> None:
        self._drawing, self._pictures = drawing, pictures
        self._ids: dict[Definition, str] = {}
        self._slots: list[bytes] = []

    def add_layers(self, parts: list[tuple[Role, Group]], words: Words) -> None:
        self._drawing["xmlns:inkscape"] = _INKSCAPE
        pieces = 0
        for name in get_args(Layer):
            layer = self._drawing.add(self._drawing.g(id=name))
            layer.update({"inkscape:groupmode": "layer", "inkscape:label": words(f"render.layers.{name}")})
            for role, group in parts:
                if role.layer == name and role.piece:
                    pieces += 1
                    self._add_piece(layer, f"piece-{pieces}", role, group)
                elif role.layer == name:
                    self.draw(layer, group)

    def draw(self, container: Any, group: Group) -> None:
        self._fill(container, markup(group))

    def to_bytes(self) -> bytes:
        document = f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(self._drawing.get_xml(), "unicode")}\n'
        # Users' texts cannot pass for a slot, since "<" is escaped in them.
        pieces = re.split(rb'<g class="slot-(\d+)" />', document.encode())
        if len(pieces) != 2 * len(self._slots) + 1:
            raise RuntimeError("svgwrite has left out a part of the drawing")
        pieces[1::2] = [self._slots[int(index)] for index in pieces[1::2]]
        return b"".join(pieces)

    def _add_piece(self, layer: Any, id: str, role: Role, group: Group) -> None:
        element = layer.add(self._drawing.g(id=id))
        label = f"{role.piece}: {role.label}" if role.label else str(role.piece)
        element.update({"data-piece": role.piece, "data-side": role.side, "inkscape:label": for_xml(label)})
        self.draw(element, group)

    def _fill(self, container: Any, drawn: Markup) -> None:
        pieces = [""] * (2 * len(drawn.needs) + 1)
        pieces[::2] = drawn.text.split(BLANK)
        pieces[1::2] = [self._ids.get(need) or self._define(need) for need in drawn.needs]
        self._add_ready(container, "".join(pieces).encode())

    def _add_ready(self, container: Any, ready: bytes) -> None:
        """An empty group keeps its place until the document is text."""
        container.add(self._drawing.g(class_=f"slot-{len(self._slots)}"))
        self._slots.append(ready)

    def _define(self, thing: Definition) -> str:
        drawing = self._drawing
        id = self._ids[thing] = f"d{len(self._ids)}"
        if isinstance(thing, Group):
            self._fill(drawing.defs.add(drawing.g(id=id)), shared_markup(thing))
        elif isinstance(thing, GlyphShape):
            # A sheet has hundreds of these, and nobody edits them one by one.
            self._add_ready(drawing.defs, f'<path id="{id}" d="{thing.data}"/>'.encode())
        elif isinstance(thing, Clip):
            drawing.defs.add(drawing.clipPath(id=id)).add(drawing.path(thing.data))
        else:
            data = self._pictures(thing)
            kind = b"png" if is_png(data) else b"jpeg"
            self._add_ready(drawing.defs, _IMAGE % (id.encode(), kind, base64.b64encode(data)))
        return id
