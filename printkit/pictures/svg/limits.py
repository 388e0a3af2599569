"""What resvg would draw wrongly or leave out without a word. Here it is an error."""

import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from printkit.files.text import quoted
from printkit.messages import Message
from printkit.pictures.faults import BadPicture

FAMILY = "Alegreya Sans"
_OUR_FONTS = (files("fontpkg_alegreya_sans") / "files", files("printkit") / "scene" / "symbols")
_NAME = "SVG"
"""Until `reported` puts in the file's."""
_UNKNOWN_ELEMENTS = ("foreignObject", "meshgradient", "hatch", "solidColor", "solidcolor")
_UNKNOWN_STYLES = re.compile(
    r"""(vector-effect|transform-box|text-transform|scale|translate):(?!none|view-box) | pathLength: | d:path
    | (fill|stroke|\S*color|background|clip-path|mask):(?!url)[\w-]*\( | background:url | (fill|stroke):initial
    | filter:.*(/|(hwb|lab|lch|color)\()  # a shadow in a newer colour
    | (transform|rotate):.*(\d[a-df-z%]|[et][XYZ]\(|3d)  # a unit, or an axis
    | [\w-]+:(.*\b(var|calc)\(|[\d.]+(rem|vw|vh)$)""",
    re.VERBOSE,
)


def undrawable(feature: Message) -> BadPicture:
    problem = Message("artwork.undrawable", name=_NAME, feature=feature)
    return BadPicture("undrawable-artwork", problem, Message("artwork.export"))


def font_files(font: Path | None) -> list[str]:
    """Ours, and the design's. They are in order, since resvg takes a missing letter from the first that has it."""
    ours = [file for folder in _OUR_FONTS for file in folder.iterdir() if file.name.endswith(".ttf")]
    ours.sort(key=lambda file: ("Emoji" in file.name, file.name))
    return [*([str(font)] if font else []), *map(str, ours)]


def check_drawable(root: Element, font: Path | None) -> None:
    """Its styles must have been resolved."""
    for element, family in _shown(root, FAMILY):
        if element.tag in _UNKNOWN_ELEMENTS:
            raise undrawable(quoted(element.tag))
        for style in map(":".join, element.items()):
            if _UNKNOWN_STYLES.match(style) or (element is root and style.startswith("transform:")):
                raise undrawable(quoted(style))
        if element.tag == "flowRoot" and "".join(element.itertext()).strip():
            raise _unlettered(Message("artwork.flowed", name=_NAME))
        if element.tag in ("text", "tspan", "textPath"):
            _check_letters("".join(filter(None, (element.text, *(child.tail for child in element)))), family, font)


def _shown(element: Element, family: str) -> Iterator[tuple[Element, str]]:
    """All that is not hidden, each with its `font-family`."""
    if element.get("display") != "none" and not element.tag.startswith("{"):
        shorthand = re.sub(r"^.*?\d(px|pt|r?em|%)(\s*/\s*\S+)?\s", "", element.get("font", family))
        family = element.get("font-family", shorthand).replace("inherit", family)
        yield element, family
        for child in element:
            if (element.tag, child.tag) != ("switch", "foreignObject"):
                yield from _shown(child, family)


def _check_letters(text: str, family: str, font: Path | None) -> None:
    if not (letters := "".join(text.split())):
        return
    faces = [hb.Face(hb.Blob.from_file_path(file)) for file in font_files(font)]
    known = {face.get_name(16) or face.get_name(1) for face in faces}  # the family of all weights, or of four
    if not {name.strip(" '\"") for name in family.split(",")} & {*known, "sans-serif"}:
        raise _unlettered(Message("artwork.no-font", name=_NAME, font=quoted(family)))
    if lacking := [letter for letter in letters if not any(ord(letter) in face.unicodes for face in faces)]:
        raise _unlettered(Message("artwork.no-glyph", name=_NAME, character=quoted(lacking[0])))


def _unlettered(problem: Message) -> BadPicture:
    return BadPicture("undrawable-artwork", problem, Message("artwork.text-to-paths"))
