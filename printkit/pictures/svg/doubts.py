"""Whatever a drawing shows that cairosvg is not known to draw right. What is hidden or unused does not count."""

import base64
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from PIL import Image

from printkit.pictures.svg.known import is_known
from printkit.pictures.svg.mending import LINE_STYLES, SHAPES, stroke_comes_first
from printkit.pictures.svg.styles import UNREAD, tag_of

_GRADIENTS = ("linearGradient", "radialGradient")
_ONLY_WHEN_USED = ("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", *_GRADIENTS)
_NEVER_DRAWN = ("title", "desc", "metadata", "style", "script", "view", "color-profile", "font")
_DEFAULTS = {
    "fill": "#000",
    "stroke": "none",
    "paint-order": "normal",
    "visibility": "visible",
    "clip-rule": "nonzero",
    **dict(zip(LINE_STYLES, ("butt", "miter", "none"), strict=True)),
}

_Inherited = dict[str, str]


def doubts(root: Element, *, view_fits: bool) -> tuple[str, ...]:
    """Of a drawing that has been resolved and mended. Most are names of elements or attributes.

    cairosvg takes percentages of the whole picture, which is right only if the `viewBox` has its proportions.
    """
    return tuple(dict.fromkeys(_Drawing(root, view_fits).shown(root, _DEFAULTS)))


def _attributes(element: Element) -> Iterator[str]:
    yield from (name for name, value in element.items() if not is_known(name, value))
    if unread := element.get(UNREAD):
        yield unread


def _inherited(element: Element, outer: _Inherited) -> _Inherited:
    return {name: value if (own := element.get(name, "inherit")) == "inherit" else own for name, value in outer.items()}


class _Drawing:
    def __init__(self, root: Element, view_fits: bool) -> None:
        self._root, self._view_fits = root, view_fits
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
        self._seen: set[tuple[object, ...]] = set()

    def shown(self, element: Element, outer: _Inherited) -> Iterator[str]:
        tag, style = tag_of(element), _inherited(element, outer)
        hidden = element.get("display") == "none" or "requiredExtensions" in element.attrib
        visit = (element, *style.values())
        if hidden or tag.startswith("{") or tag in (*_ONLY_WHEN_USED, *_NEVER_DRAWN) or visit in self._seen:
            return
        self._seen.add(visit)
        if tag not in (*SHAPES, "g", "switch", "use", "image") and element is not self._root:
            if tag not in ("text", "flowRoot") or "".join(element.itertext()).strip():
                yield tag
            return
        yield from _attributes(element)
        yield from self._clip(element, style)
        if element is self._root and element.get("transform", "none") != "none":
            yield "transform"
        yield from (name for name in LINE_STYLES if outer[name] != style[name] == _DEFAULTS[name])
        if element is not self._root and not self._view_fits and any(v.endswith("%") for v in element.attrib.values()):
            yield "%"
        if tag in SHAPES:
            yield from self._shape(element, style)
        elif tag == "image":
            yield from _picture(element, style)
        elif tag == "use" and (used := self._target(element.get("href"))) is not None:
            yield from self._symbol(used, element, style) if tag_of(used) == "symbol" else self.shown(used, style)
        children = [child for child in element if "requiredExtensions" not in child.attrib]
        for child in children[:1] if tag == "switch" else children:
            yield from self.shown(child, style)

    def _target(self, reference: str | None) -> Element | None:
        found = re.search(r"""#([^"')]+)""", reference or "")
        return self._by_id.get(found[1]) if found else None

    def _symbol(self, symbol: Element, use: Element, outer: _Inherited) -> Iterator[str]:
        if not ("viewBox" in symbol.attrib and {"width", "height"} <= use.attrib.keys()):
            yield "symbol"
        yield from _attributes(symbol)
        for child in symbol:
            yield from self.shown(child, _inherited(symbol, outer))

    def _shape(self, shape: Element, style: _Inherited) -> Iterator[str]:
        if stroke_comes_first(style["paint-order"]) and "none" not in (style["fill"], style["stroke"]):
            yield "paint-order"
        for paint in (style["fill"], style["stroke"]):
            if paint.startswith("url(") and (server := self._target(paint)) is not None:
                yield from self._gradient(server, shape) if tag_of(server) in _GRADIENTS else [tag_of(server)]

    def _gradient(self, gradient: Element, shape: Element) -> Iterator[str]:
        chain = [gradient]
        while (template := self._target(chain[-1].get("href"))) is not None and template not in chain:
            chain.append(template)
        for element in (each for link in chain for each in link.iter()):
            yield from _attributes(element)
        given = {name: value for link in reversed(chain) for name, value in link.items()}
        # cairosvg measures a curve by its handles.
        by_the_shape = given.get("gradientUnits") != "userSpaceOnUse"
        if by_the_shape and re.search("[CcSsQqTt]", shape.get("d", "")):
            yield "gradient"

    def _clip(self, element: Element, style: _Inherited) -> Iterator[str]:
        """Only one shape, without holes by the even-odd rule, clips right."""
        if (clip := self._target(element.get("clip-path"))) is None:
            return
        parts = [child for child in clip if tag_of(child) not in _NEVER_DRAWN]
        moved = tag_of(element) == "use" and any(element.get(name, "0") != "0" for name in "xy")
        if len(parts) != 1 or moved:
            yield "clip-path"
            return
        if tag_of(parts[0]) == "use" and (used := self._target(parts[0].get("href"))) is not None:
            parts.append(used)
        for part in (clip, *parts):
            style = _inherited(part, style)
            yield from _attributes(part)
            if part.get("clip-path", "none") != "none" or part.get("display") == "none":
                yield "clip-path"
        holes = style["clip-rule"] == "evenodd" and len(re.findall("[Mm]", parts[-1].get("d", ""))) > 1
        if holes or tag_of(parts[-1]) not in SHAPES:
            yield "clip-path"


def _picture(image: Element, style: _Inherited) -> Iterator[str]:
    """cairosvg takes any picture's colours for sRGB."""
    if style["visibility"] != "visible":
        yield "visibility"
    try:
        with Image.open(io.BytesIO(base64.b64decode(image.get("href", "").partition(";base64,")[2]))) as picture:
            profile = (picture.info.get("icc_profile") or b"sRGB").replace(b"\0", b"")
            plain = picture.mode != "CMYK" and b"sRGB" in profile
    except (OSError, ValueError):
        plain = False
    if not (plain and {"width", "height"} <= image.attrib.keys()):
        yield "image"
