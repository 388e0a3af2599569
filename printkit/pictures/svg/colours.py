"""Any CSS colour in a form that cairosvg reads. It would print the others black."""

import re
from functools import lru_cache

import tinycss2

_KEYWORDS = {"none": "none", "inherit": "inherit", "currentcolor": "currentColor"}
_SHORT_OR_LONG_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")
_FOR_A_PRESS = re.compile(r"(?<=\S)\s+(icc-color|icc-named-color|device-cmyk)\(.*\)$")
_SERVER = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\)(.*)""", re.I | re.S)


@lru_cache(maxsize=4096)
def plain_paint(value: str) -> str | None:
    """A colour, or a reference to a gradient with perhaps a colour after it. None if we cannot read it."""
    if not (server := _SERVER.fullmatch(value.strip())):
        return _plain_colour(value)
    return f"url({server[1].strip()}) {_plain_colour(server[2]) or ''}".strip()


def _plain_colour(value: str) -> str | None:
    value = _FOR_A_PRESS.sub("", value.strip().lower())
    if not value or value in _KEYWORDS:
        return _KEYWORDS.get(value)
    if _SHORT_OR_LONG_HEX.fullmatch(value):
        return value
    token = tinycss2.parse_one_component_value(value)
    if token.type == "function" and token.name == "light-dark" and "," in token.arguments:
        return _plain_colour(tinycss2.serialize(token.arguments[: token.arguments.index(",")]))
    from coloraide import Color

    try:
        given = Color(value)
    except ValueError:
        return None
    if given.space() == "rec2020":  # coloraide and Chromium make different colours of it
        return None
    colour = given.convert("srgb").clip()
    red, green, blue = (round(255 * level) for level in colour.coords(nans=False))
    return f"rgba({red},{green},{blue},{colour.alpha(nans=False):.4f})"
