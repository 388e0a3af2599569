"""Everyday things that cairosvg gets wrong, said in another way that it gets right."""

import re
from xml.etree.ElementTree import Element

from printkit.pictures.svg.styles import tag_of

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
LINE_STYLES = ("stroke-linecap", "stroke-linejoin", "stroke-dasharray")
"""cairosvg cannot set these back to their defaults inside a group that has them."""
_CONTAINERS = ("svg", "g", "switch")


def mend(root: Element) -> None:
    """Its styles must have been resolved."""
    clipping = {each for clip in root.iter() if tag_of(clip) == "clipPath" for each in clip.iter()}
    # cairosvg hands it down to the pictures inside.
    fit = root.get("preserveAspectRatio")
    ids = {element.get("id") for element in root.iter()}
    for element in list(root.iter()):
        tag = tag_of(element)
        _choose_paints(element, ids)
        if tag == "a":
            element.tag, tag = "g", "g"
            element.attrib.pop("href", None)
        if tag in _CONTAINERS:
            _hand_down(element)
        if tag == "image" and fit:
            element.attrib.setdefault("preserveAspectRatio", "xMidYMid meet")
        if tag == "rect":
            _round_corners(element)
        if tag in (*SHAPES, "use", "image") and element not in clipping:
            drawn = _fade_as_a_whole(element)
            if tag in SHAPES and stroke_comes_first(drawn.get("paint-order", "")):
                _stroke_then_fill(drawn)


def stroke_comes_first(paint_order: str) -> bool:
    order = [*paint_order.split(), "fill", "stroke"]
    return order.index("stroke") < order.index("fill")


def _choose_paints(element: Element, ids: set[str | None]) -> None:
    """Of a gradient and the colour that stands in for it, only one stays."""
    for name in ("fill", "stroke"):
        if both := re.fullmatch(r"(url\(#(.*?)\)) (.+)", element.get(name, "")):
            element.set(name, both[1] if both[2] in ids else both[3])


def _hand_down(container: Element) -> None:
    for name in (*LINE_STYLES, "paint-order"):
        if value := container.attrib.pop(name, None):
            for child in container:
                if tag_of(child) not in ("defs", "symbol") and child.get(name, "inherit") == "inherit":
                    child.set(name, value)


def _fade_as_a_whole(element: Element) -> Element:
    """Only in a group does a stroke hide the fill under it, and only there does a copy or a picture fade or vanish."""
    plain = element.get("opacity", "1") == "1" and element.get("display") != "none"
    return element if plain else _wrapped(element)


def _stroke_then_fill(shape: Element) -> None:
    shape.set("paint-order", "normal")
    outline = _wrapped(shape)
    shape.append(Element(outline.tag, outline.attrib, stroke="none"))
    outline.set("fill", "none")


def _wrapped(element: Element) -> Element:
    """Makes the element a group that holds its former self, and gives that."""
    inner = Element(element.tag, element.attrib)
    inner.extend(element)
    outer = {name: inner.attrib.pop(name) for name in element.attrib if name in ("id", "opacity", "display")}
    element.tag, element.attrib, element[:] = "g", outer, [inner]
    return inner


def _round_corners(rect: Element) -> None:
    """cairosvg's own are lopsided."""
    try:
        x, y, width, height = (float(rect.get(name, 0)) for name in ("x", "y", "width", "height"))
        across = min(float(rect.get("rx", rect.get("ry", 0))), width / 2)
        down = min(float(rect.get("ry", rect.get("rx", 0))), height / 2)
    except ValueError:
        return
    if across > 0 and down > 0:
        for name in ("x", "y", "width", "height", "rx", "ry"):
            rect.attrib.pop(name, None)
        bend, right, bottom = f"A{across} {down} 0 0 1", x + width, y + height
        rect.tag = "path"
        rect.attrib["d"] = (
            f"M{x + across} {y}H{right - across}{bend} {right} {y + down}"
            f"V{bottom - down}{bend} {right - across} {bottom}"
            f"H{x + across}{bend} {x} {bottom - down}"
            f"V{y + down}{bend} {x + across} {y}Z"
        )
