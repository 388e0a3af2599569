"""A scene as the operators of a PDF's content stream."""

import zlib
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.geometry import IDENTITY, Matrix
from printkit.model.picture import PictureFile
from printkit.render.notation import AS_PDF, REMEMBERED, matrix_text, number, outline_text
from printkit.render.pdf_colours import ColourSpace
from printkit.render.pdf_fonts import show
from printkit.render.standards import SPOT_COLOURS
from printkit.scene.colour import BLACK
from printkit.scene.fonts import EMBOLDENING, SLANT, Font, GlyphRun
from printkit.scene.glyphs import glyph_outline
from printkit.scene.nodes import Group, Path, PlacedPicture, Text


class FormObject(NamedTuple):
    group: Group
    outlined: bool = False
    """Whether it lies in a group whose lettering is outlined."""


class Content(NamedTuple):
    """What a stream shows. It names objects and fonts by their index here, so it is the same in every document."""

    objects: tuple[FormObject | PictureFile, ...]
    fonts: tuple[Font, ...]
    runs: tuple[GlyphRun, ...]
    spots: tuple[str, ...]

    @property
    def opacities(self) -> list[str]:
        """Those of its translucent forms. Each has a graphics state that is named after it."""
        groups = (thing.group for thing in self.objects if isinstance(thing, FormObject))
        return sorted({number(group.opacity) for group in groups if group.opacity < 1})


def content(form: FormObject, colours: ColourSpace) -> tuple[str, Content]:
    stream = _Stream(colours)
    stream.group(*form)
    drawn = Content(tuple(stream.objects), tuple(stream.fonts), tuple(stream.runs), tuple(stream.spots))
    return "\n".join(stream.operators), drawn


@lru_cache(maxsize=2048)
def form_content(form: FormObject, colours: ColourSpace) -> tuple[bytes, Content]:
    """Deflated, and kept: a card's face is in the sheets, and again in each other file that shows it."""
    operators, drawn = content(form, colours)
    # The fastest level but one. The default takes three times as long to save a tenth.
    return zlib.compress(operators.encode("ascii"), 2), drawn


class _Stream:
    def __init__(self, colours: ColourSpace) -> None:
        self._colours = colours
        self.operators: list[str] = []
        self.objects: dict[FormObject | PictureFile, int] = {}
        self.fonts: dict[Font, int] = {}
        self.runs: list[GlyphRun] = []
        self.spots: dict[str, None] = {}

    def group(self, group: Group, outlined: bool) -> None:
        outlined = outlined or group.outlined
        opening = "" if group.matrix == IDENTITY else f" {matrix_text(group.matrix)} cm"
        if group.clip:
            opening += f" {outline_text(group.clip, AS_PDF)}W n"
        if opening:
            self.operators.append("q" + opening)
        for node in group.children:
            if isinstance(node, Path) and node.stroke in SPOT_COLOURS:
                self.spots[node.stroke] = None
                self.operators.append(f"q /Overprint gs {_path(node, self._colours)} Q")
            elif isinstance(node, Path):
                self.operators.append(_path(node, self._colours))
            elif isinstance(node, Text):
                letters = _outlines(node, self._colours) if outlined else self._text(node)
                overprints = self._colours.overprints and node.colour == BLACK
                self.operators.append(f"q /Overprint gs {letters} Q" if overprints else letters)
            elif isinstance(node, PlacedPicture):
                x, y, width, height = node.rect
                upright = matrix_text(Matrix(width, 0, 0, -height, x, y + height))
                self.operators.append(f"q {upright} cm {self._do(node.file)} Q")
            elif node.shared or node.opacity < 1:
                form = self._do(FormObject(node, (outlined or node.outlined) and _has_text(node)))
                self.operators.append(f"q /A{number(node.opacity)} gs {form} Q" if node.opacity < 1 else form)
            else:
                self.group(node, outlined)
        if opening:
            self.operators.append("Q")

    def _do(self, thing: FormObject | PictureFile) -> str:
        return f"/X{self.objects.setdefault(thing, len(self.objects))} Do"

    def _text(self, text: Text) -> str:
        self.runs.append(text.run)
        colour, parts = self._colours.operator(text.colour), []
        for (slanted, emboldened), alike in groupby(text.run.glyphs, attrgetter("font.slanted", "font.emboldened")):
            glyphs = tuple(alike)
            font, matrix = self._font_name(glyphs[0].font), _text_matrix(text, SLANT * slanted)
            part = f"BT {colour}{font} 1 Tf {matrix} Tm {show(glyphs, self._font_name)} ET"
            stroke = emboldened and f"{colour.upper()}{number(EMBOLDENING * text.size, 4)} w 1 j [] 0 d 2 Tr"
            parts.append(f"q {stroke} {part} Q" if stroke else part)
        return " ".join(parts)

    def _font_name(self, font: Font) -> str:
        return f"/F{self.fonts.setdefault(font, len(self.fonts))}"


@lru_cache(maxsize=REMEMBERED)
def _has_text(group: Group) -> bool:
    """A group without any is one form, wherever it lies."""
    return any(isinstance(node, Text) or (isinstance(node, Group) and _has_text(node)) for node in group.children)


@lru_cache(maxsize=REMEMBERED)
def _path(path: Path, colours: ColourSpace) -> str:
    if not path.outline or not (path.fill or path.stroke):
        return ""
    state = colours.operator(path.fill) if path.fill else ""
    if path.stroke:
        ends = "1 J 1 j" if path.rounded else "0 J 0 j"
        dash = " ".join(map(number, path.dash))
        ink = f"/{path.stroke} CS 1 SCN " if path.stroke in SPOT_COLOURS else colours.operator(path.stroke).upper()
        state += f"{ink}{number(path.width, 4)} w {ends} [{dash}] 0 d "
    return state + outline_text(path.outline, AS_PDF) + ("f" if not path.stroke else "B" if path.fill else "S")


def _text_matrix(text: Text, slant: float = 0) -> str:
    size = number(text.size, 4)
    return f"{size} 0 {number(slant * text.size, 4)} -{size} {number(text.x)} {number(text.y)}"


def _outlines(text: Text, colours: ColourSpace) -> str:
    glyphs = (
        f"q 1 0 0 1 {number(glyph.x)} {number(glyph.y)} cm {outline}f Q "
        for glyph in text.run.glyphs
        if (outline := _glyph(glyph.font, glyph.id))
    )
    return f"q {colours.operator(text.colour)}{_text_matrix(text)} cm {''.join(glyphs)}Q"


@cache
def _glyph(font: Font, glyph: int) -> str:
    return outline_text(glyph_outline(font, glyph), AS_PDF)
