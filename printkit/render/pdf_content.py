"""A scene as the operators of a PDF's content stream."""

import zlib
from functools import cache, lru_cache
from typing import NamedTuple

from printkit.geometry import IDENTITY, Matrix
from printkit.model.picture import PictureFile
from printkit.render.notation import REMEMBERED, matrix_text, number, outline_text, templates
from printkit.render.pdf_fonts import show
from printkit.scene.colour import Colour, channels
from printkit.scene.fonts import Font, Run
from printkit.scene.nodes import Group, Node, Path, Picture, Text

_SPELLING = templates("@ m ", "@ l ", "@ @ @ c ", "h ")


class Content(NamedTuple):
    """It names its objects and fonts by their index here, so it is the same in every document."""

    deflated: bytes
    objects: tuple[Group | PictureFile, ...]
    fonts: tuple[Font, ...]
    runs: tuple[Run, ...]


def content(group: Group) -> Content:
    stream = _Stream()
    stream.group(group)
    # The fastest level but one. The default takes three times as long to save a tenth.
    deflated = zlib.compress("\n".join(stream.operators).encode("ascii"), 2)
    return Content(deflated, tuple(stream.objects), tuple(stream.fonts), tuple(stream.runs))


shared_content = lru_cache(maxsize=2048)(content)
"""A card's face is in the sheets, and again on the box, in the booklet and on `start-here`."""


class _Stream:
    def __init__(self) -> None:
        self.operators: list[str] = []
        self.objects: dict[Group | PictureFile, int] = {}
        self.fonts: dict[Font, int] = {}
        self.runs: list[Run] = []

    def group(self, group: Group) -> None:
        opening = "" if group.matrix == IDENTITY else f" {matrix_text(group.matrix)} cm"
        if group.clip:
            opening += f" {outline_text(group.clip, _SPELLING)}W n"
        if opening:
            self.operators.append("q" + opening)
        for child in group.children:
            self._draw(child)
        if opening:
            self.operators.append("Q")

    def _draw(self, node: Node) -> None:
        if isinstance(node, Path):
            self.operators.append(_path(node))
        elif isinstance(node, Text):
            self._text(node)
        elif isinstance(node, Picture):
            x, y, width, height = node.rect
            upright = matrix_text(Matrix(width, 0, 0, -height, x, y + height))
            self.operators.append(f"q {upright} cm {self._do(node.file)} Q")
        elif node.shared:
            self.operators.append(self._do(node))
        else:
            self.group(node)

    def _do(self, thing: Group | PictureFile) -> str:
        return f"/X{self.objects.setdefault(thing, len(self.objects))} Do"

    def _text(self, text: Text) -> None:
        if text.run.glyphs:
            self.runs.append(text.run)
            font = self._font_name(text.run.glyphs[0].font)
            size, colour = number(text.size, 4), _colour(text.colour, stroke=False)
            where = f"{size} 0 0 -{size} {number(text.x)} {number(text.y)} Tm"
            self.operators.append(f"BT {colour}{font} 1 Tf {where} {show(text.run, self._font_name)} ET")

    def _font_name(self, font: Font) -> str:
        return f"/F{self.fonts.setdefault(font, len(self.fonts))}"


@lru_cache(maxsize=REMEMBERED)
def _path(path: Path) -> str:
    if not path.outline or not (path.fill or path.stroke):
        return ""
    state = _colour(path.fill, stroke=False) if path.fill else ""
    if path.stroke:
        ends = "1 J 1 j" if path.rounded else "0 J 0 j"
        dash = " ".join(map(number, path.dash))
        state += f"{_colour(path.stroke, stroke=True)}{number(path.width, 4)} w {ends} [{dash}] 0 d "
    return state + outline_text(path.outline, _SPELLING) + ("f" if not path.stroke else "B" if path.fill else "S")


@cache
def _colour(colour: Colour, stroke: bool) -> str:
    """Greys are written as greys, so that a printer makes marks and black text with black ink alone."""
    levels = [number(level / 255) for level in channels(colour)]
    operands, operator = (levels[0], "g") if len(set(levels)) == 1 else (" ".join(levels), "rg")
    return f"{operands} {operator.upper() if stroke else operator} "
