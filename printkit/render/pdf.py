"""A document as a PDF, through reportlab."""

import io
from functools import cache
from pathlib import Path as FilePath
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry import IDENTITY, PT, Matrix, Rect, Size
from printkit.model.picture import PictureFile
from printkit.render.notation import Pictures, matrix_text, number, outline_text, templates
from printkit.render.pdf_fonts import EmbeddedFont
from printkit.scene.colour import Colour, channels
from printkit.scene.fonts import Font
from printkit.scene.nodes import Group, Node, Path, Picture, Text
from printkit.sheets import Document, Page

_SPELLING = templates("@ m ", "@ l ", "@ @ @ c ", "h ")
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_FORM_REACH = 5000
"""A form is clipped to its box. Ours are clipped where they are placed, so the box only has to be large enough."""


def write_pdf(
    document: Document, target: FilePath | BinaryIO, pictures: Pictures, *, title: str = "", language: str = "en"
) -> None:
    rl_config.useA85 = 0  # it makes each JPEG a fifth larger, and thirty times slower to embed
    pdfmetrics.registerFont(_NoFont())
    font: Any = _NoFont.fontName  # the type stubs take this name for a number
    canvas = Canvas(io.BytesIO(), invariant=True, pdfVersion=(1, 7), initialFontName=font, lang=language)
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])
    writer = _Writer(canvas, pictures)
    for page in document.pages:
        writer.page(page)
    data = writer.finish()
    if isinstance(target, FilePath):
        target.write_bytes(data)
    else:
        target.write(data)


def pdf_bytes(document: Document, pictures: Pictures, *, title: str = "", language: str = "en") -> bytes:
    target = io.BytesIO()
    write_pdf(document, target, pictures, title=title, language=language)
    return target.getvalue()


class _NoFont:
    """Stands in as the canvas's first font, which would otherwise be a Helvetica that is not embedded."""

    fontName = name = "printkit-none"
    _dynamicFont, _multiByte = True, False

    @property
    def face(self) -> "_NoFont":
        return self


class _Jpeg:
    """reportlab embeds what has `jpeg_fh` without decoding it, and knows it again by its `str`."""

    def __init__(self, name: str, data: bytes) -> None:
        readJPEGInfo(io.BytesIO(data))  # raises, where the canvas would quietly embed a test pattern
        self._name, self._data = name, data

    def jpeg_fh(self) -> BinaryIO:
        return io.BytesIO(self._data)

    def __str__(self) -> str:
        return self._name


class _Writer:
    def __init__(self, canvas: Canvas, pictures: Pictures) -> None:
        self._canvas: Any = canvas
        self._emit = canvas.addLiteral
        self._pictures = pictures
        self._forms: dict[Group, str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._jpegs: dict[PictureFile, _Jpeg] = {}

    def page(self, page: Page) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.size.width / PT, page.size.height / PT))
        canvas.setTrimBox(page.trim and _box(page.trim, page.size))
        canvas.setBleedBox(page.bleed and _box(page.bleed, page.size))
        for index, heading in enumerate(page.bookmarks):
            key = f"{canvas.getPageNumber()}-{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(heading, key)
        self._draw(Group((page.scene,), Matrix(1 / PT, 0, 0, -1 / PT, 0, page.size.height / PT)))
        canvas.showPage()

    def finish(self) -> bytes:
        for font in self._fonts.values():
            font.embed(self._canvas._doc)
        return bytes(self._canvas.getpdfdata())

    def _draw(self, node: Node) -> None:
        if isinstance(node, Path):
            self._path(node)
        elif isinstance(node, Text):
            self._text(node)
        elif isinstance(node, Picture):
            self._picture(node)
        elif node.shared:
            self._form(node)
        else:
            self._group(node)

    def _group(self, group: Group) -> None:
        opening = "" if group.matrix == IDENTITY else f" {matrix_text(group.matrix)} cm"
        if group.clip:
            opening += f" {outline_text(group.clip, _SPELLING)}W n"
        if opening:
            self._emit("q" + opening)
        for child in group.children:
            self._draw(child)
        if opening:
            self._emit("Q")

    def _form(self, group: Group) -> None:
        if group not in self._forms:
            self._forms[group] = f"G{len(self._forms)}"
            self._canvas.beginForm(self._forms[group], -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._group(group)
            self._canvas.endForm()
        self._canvas.doForm(self._forms[group])

    def _path(self, path: Path) -> None:
        if not path.outline or not (path.fill or path.stroke):
            return
        state = _colour(path.fill, stroke=False) if path.fill else ""
        if path.stroke:
            ends = "1 J 1 j" if path.rounded else "0 J 0 j"
            dash = " ".join(map(number, path.dash))
            state += f"{_colour(path.stroke, stroke=True)}{number(path.width, 4)} w {ends} [{dash}] 0 d "
        self._emit(
            state + outline_text(path.outline, _SPELLING) + ("f" if not path.stroke else "B" if path.fill else "S")
        )

    def _text(self, text: Text) -> None:
        if not text.run.glyphs:
            return
        if text.run.font not in self._fonts:
            self._fonts[text.run.font] = EmbeddedFont(text.run.font, f"F{len(self._fonts)}")
        font = self._fonts[text.run.font]
        size, colour = number(text.size, 4), _colour(text.colour, stroke=False)
        where = f"{size} 0 0 -{size} {number(text.x)} {number(text.y)} Tm"
        self._emit(f"BT {colour}/{font.name} 1 Tf {where} {font.show(text.run)} ET")

    def _picture(self, picture: Picture) -> None:
        if picture.file not in self._jpegs:
            self._jpegs[picture.file] = _Jpeg(f"picture {len(self._jpegs)}", self._pictures(picture.file))
        rect = picture.rect
        self._emit(f"q {matrix_text(Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom))} cm")
        self._canvas.drawImage(self._jpegs[picture.file], 0, 0, 1, 1)
        self._emit("Q")


@cache
def _colour(colour: Colour, stroke: bool) -> str:
    """Greys are written as greys, so that a printer makes marks and black text with black ink alone."""
    levels = [number(level / 255) for level in channels(colour)]
    operands, operator = (levels[0], "g") if len(set(levels)) == 1 else (" ".join(levels), "rg")
    return f"{operands} {operator.upper() if stroke else operator} "


def _box(rect: Rect, page: Size) -> tuple[float, ...]:
    return tuple(edge / PT for edge in (rect.x, page.height - rect.bottom, rect.right, page.height - rect.y))
