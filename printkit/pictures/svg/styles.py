"""Style sheets and colours as plain attributes. resvg knows only simple selectors, and only the older colours."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from printkit.messages import Message
from printkit.pictures.svg.limits import undrawable

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color")
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font", "marker")
"""resvg reads properties that begin like this from `style`, and some of them from nowhere else."""
_IDLE_RULE = re.compile(r"@(font-face|keyframes|charset|namespace|media\s*\(prefers-color-scheme:\s*dark\)\s*\{)")
_FOR_A_PRESS = re.compile(r"(?<=\S)\s+(icc-color|icc-named-color|device-cmyk)\(.*")


def resolve_styles(root: Element) -> None:
    """Afterwards there is no style sheet, and no attribute of an editor's own."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            if rule.type == "error" or _IDLE_RULE.match(rule.serialize()):
                continue
            if rule.type == "at-rule" or "{" in tinycss2.serialize(rule.content) or sheet.get("media", "all") != "all":
                raise undrawable(Message("artwork.feature.style-sheet"))
            for selector in cssselect2.compile_selector_list(rule.prelude):
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, list(_declarations(rule.content)))
        sheet.text = None
    # All are matched before any is changed, since a selector may ask for an attribute.
    wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    for element, matches in [(each.etree_element, matcher.match(each)) for each in wrapped]:
        inline = _declarations(element.attrib.pop("style", ""))
        styles = [*(each for *_, declarations in matches for each in declarations), *inline]
        _restyle(element, [(name, value) for name, value, _ in sorted(styles, key=lambda style: style[2])])


def _declarations(source: Any) -> Iterator[tuple[str, str, bool]]:
    """Each property, its value, and whether it is important."""
    for each in tinycss2.parse_declaration_list(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration":
            value = tinycss2.serialize(token for token in each.value if token.type != "comment")
            yield each.lower_name, value, each.important


def _restyle(element: Element, styles: list[tuple[str, str]]) -> None:
    own = [(name.removeprefix("{http://www.w3.org/1999/xlink}"), value) for name, value in element.items()]
    element.attrib.clear()
    for name, value in (*own, *styles):
        value = _plain_paint(value.strip()) if name in _PAINTS else value.strip()
        if value and re.fullmatch(r"[a-zA-Z][\w-]*|\{http://www.w3.org/XML/1998/namespace\}space", name):
            element.set(name, re.sub(r"(?<=\d)(px|deg)", "", value) if name == "transform" else value)
    element.set("style", ";".join(f"{name}:{value}" for name, value in styles if name.startswith(_ONLY_AS_STYLE)))


@lru_cache(maxsize=4096)
def _plain_paint(value: str) -> str:
    """A colour in sRGB, perhaps after the gradient that it stands in for. Empty for a word that is no colour."""
    if server := re.fullmatch(r"(url\(.*?\))\s*(.*)", value):
        return f"{server[1]} {_plain_paint(server[2])}".strip()
    value = _FOR_A_PRESS.sub("", value.lower()).replace("currentcolor", "currentColor")
    # coloraide and Chromium make different colours of rec2020.
    if re.match(r"#|none|inherit|currentColor|context-|initial|color\(rec2020", value):
        return value
    if light := re.match(r"light-dark\(([^,(]*(\(.*?\))?)\s*,", value):
        return _plain_paint(light[1].strip())
    from coloraide import Color

    match = Color.match(value, fullmatch=True)
    return match.color.convert("srgb").clip().to_string(hex=True) if match else value if "(" in value else ""
