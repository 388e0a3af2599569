"""The attributes that cairosvg draws as a browser does, each with the values for which it does.

tests/pictures/test_svg.py holds every one of them against Chromium.
"""

import re

_NUMBER = r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?"
_LENGTH = rf"{_NUMBER}(px|pt|pc|mm|cm|in|%)?"
_TRANSFORMS = r"((matrix|translate|scale|rotate|skewX|skewY) ?\([-+\d.eE,\s]+\)[\s,]*)*"
_REFERENCE = r"""none|url\(["']?#[^)]*\)"""
_ANYTHING = r"(?s:.*)"

DRAWN_RIGHT = {
    name: re.compile(f"inherit|{values}")
    for names, values in {
        "x y width height cx cy r rx ry x1 y1 x2 y2 fx fy offset stroke-width stroke-dashoffset": _LENGTH,
        "opacity fill-opacity stroke-opacity stop-opacity stroke-miterlimit": _NUMBER,
        "d points viewBox href fill stroke stop-color color": _ANYTHING,
        "transform gradientTransform": _TRANSFORMS,
        "fill-rule clip-rule": "nonzero|evenodd",
        "stroke-linecap": "butt|round|square",
        "stroke-linejoin": "miter|round|bevel",
        "stroke-dasharray": rf"none|{_LENGTH}([\s,]+{_LENGTH})*",
        "display": "inline|block|inline-block|none",
        "visibility": "visible|hidden",
        "clip-path": _REFERENCE,
        "clipPathUnits": "userSpaceOnUse",
        "gradientUnits": "userSpaceOnUse|objectBoundingBox",
        "spreadMethod": "pad|reflect|repeat",
        "preserveAspectRatio": "none|x(Min|Mid|Max)Y(Min|Mid|Max)( meet| slice)?",
    }.items()
    for name in names.split()
}

_WITHOUT_EFFECT = {
    name: re.compile(values)
    for names, values in {
        "mask filter marker marker-start marker-mid marker-end vector-effect transform": "none",
        "mix-blend-mode": "normal",
        "color-interpolation": "auto|sRGB",
        "image-rendering": "auto|optimizeQuality",
        "background background-color": r"none|#fff|#ffffff|rgba\((255,255,255,.*|.*,0\.0000)\)",
    }.items()
    for name in names.split()
}
# Names, hints, and what only text, filters or blending would use, which are warned of themselves.
_IDLE = re.compile(
    r"\{.*|(data|aria|font|text|solid|flood|shape|inline)-.*|id|class|name|version|baseProfile|role|focusable|lang"
    r"|title|target|type|tabindex|cursor|pointer-events|zoomAndPan|content(Script|Style)Type|overflow|isolation"
    r"|enable-background|color-(rendering|scheme|interpolation-filters)|lighting-color|paint-order|font|line-height"
    r"|(letter|word)-spacing|white-space|writing-mode|direction|baseline-shift|(dominant|alignment)-baseline"
    r"|block-progression|unicode-bidi|vertical-align"
)


def is_known(name: str, value: str) -> bool:
    """Whether it is drawn right, or draws nothing in a browser either."""
    patterns = (table[name] for table in (DRAWN_RIGHT, _WITHOUT_EFFECT) if name in table)
    return any(pattern.fullmatch(value) for pattern in patterns) or bool(_IDLE.fullmatch(name))
