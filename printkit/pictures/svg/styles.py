"""Style sheets and `style` attributes, resolved into plain attributes as a browser would resolve them."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from printkit.pictures.svg.colours import plain_paint

PAINTS = ("fill", "stroke", "stop-color", "color", "background", "background-color")
UNREAD = "data-printkit-unread"
"""The attribute that names what we could not read of an element's styling."""
_SVG = "{http://www.w3.org/2000/svg}"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
# The first two matter only to text and to animations, which are warned of where they are used.
_IDLE_RULES = ("font-face", "keyframes", "charset", "namespace")

_Declaration = tuple[str, str, bool]
"""A property, its value, and whether it is important."""


def tag_of(element: Element) -> str:
    """With its namespace, unless that is SVG's."""
    return element.tag.removeprefix(_SVG)


def resolve_styles(root: Element) -> None:
    """Afterwards there is no style sheet, and so nothing that one could import."""
    matcher, whole = cssselect2.Matcher(), True
    sheets = [element for element in root.iter() if tag_of(element) == "style"]
    for sheet in sheets:
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            whole &= _add_rule(matcher, rule) and sheet.get("media", "all") == "all"
        sheet.text = None
    # All are matched before any is changed, since a selector may ask for an attribute.
    wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if sheets else ()
    matches = {each.etree_element: matcher.match(each) for each in wrapped}
    for element in root.iter():
        from_sheets = [declaration for *_, declarations in matches.get(element, ()) for declaration in declarations]
        _restyle(element, from_sheets)
    if not whole:
        root.set(UNREAD, "style-sheet")


def _add_rule(matcher: Any, rule: Any) -> bool:
    """Whether it was understood."""
    if rule.type != "qualified-rule":
        return rule.type == "at-rule" and rule.lower_at_keyword in _IDLE_RULES
    try:
        selectors = cssselect2.compile_selector_list(rule.prelude)
    except cssselect2.SelectorError:
        return False
    for selector in selectors:
        if selector.pseudo_element is None:
            matcher.add_selector(selector, list(_declarations(rule.content)))
    return not any(token.type == "{} block" for token in rule.content)


def _declarations(source: Any) -> Iterator[_Declaration]:
    for each in tinycss2.parse_declaration_list(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and not each.name.startswith("-"):
            value = tinycss2.serialize(token for token in each.value if token.type != "comment")
            yield each.lower_name, value, each.important


def _restyle(element: Element, from_sheets: list[_Declaration]) -> None:
    inline = _declarations(element.attrib.pop("style", ""))
    if _XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib.pop(_XLINK_HREF))
    own = [(name, value, False) for name, value in element.items()]
    element.attrib.clear()
    unread = set()
    for name, value, _ in sorted([*own, *from_sheets, *inline], key=lambda declaration: declaration[2]):
        if name not in PAINTS:
            element.set(name, _fraction(value.strip()) if name.endswith("opacity") else value.strip())
        elif paint := plain_paint(value):
            element.set(name, paint)
            unread.discard(name)
        elif value.strip():
            # The colour before it stays, as in a browser that does not know this one.
            unread.add(name)
    if unread:
        element.set(UNREAD, "colour")


def _fraction(opacity: str) -> str:
    number = tinycss2.parse_one_component_value(opacity)
    return str(number.value / 100) if number.type == "percentage" else opacity
