"""A document as a PDF. reportlab keeps the pages, bookmarks, pictures and the file's structure."""

import io
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFImageXObject, PDFStream
from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry import PT, Matrix, Rect, Size
from printkit.model.picture import PictureFile
from printkit.render.notation import Pictures
from printkit.render.pdf_content import Content, content, shared_content
from printkit.render.pdf_fonts import EmbeddedFont
from printkit.scene.fonts import Font
from printkit.scene.nodes import Group
from printkit.sheets import Document, Page

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_DEFLATED = {"Filter": b"/FlateDecode"}
# A form is clipped to its box. Ours are clipped where they are placed, so the box only has to be large enough.
_FORM = {"Type": b"/XObject", "Subtype": b"/Form", "BBox": b"[-5000 -5000 5000 5000]", **_DEFLATED}


def pdf_bytes(document: Document, pictures: Pictures, *, title: str = "", language: str = "en") -> bytes:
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
    writer = _Writer(canvas)
    for page in document.pages:
        writer.page(page)
    return writer.finish(pictures)


class _NoFont:
    """Stands in as the canvas's first font, which would otherwise be a Helvetica that is not embedded."""

    fontName = name = "printkit-none"
    _dynamicFont, _multiByte = True, False

    @property
    def face(self) -> "_NoFont":
        return self


class _Jpeg:
    """reportlab embeds what has `jpeg_fh` without decoding it."""

    def __init__(self, data: bytes) -> None:
        readJPEGInfo(io.BytesIO(data))  # raises, where the image object would quietly become a test pattern
        self._data = data

    def jpeg_fh(self) -> BinaryIO:
        return io.BytesIO(self._data)


class _Writer:
    def __init__(self, canvas: Any) -> None:
        self._canvas, self._document = canvas, canvas._doc
        self._forms: dict[Group, bytes] = {}
        self._images: dict[PictureFile, tuple[PDFImageXObject, bytes]] = {}
        self._fonts: dict[Font, tuple[EmbeddedFont, bytes]] = {}

    def page(self, page: Page) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.size.width / PT, page.size.height / PT))
        canvas.setTrimBox(page.trim and _box(page.trim, page.size))
        canvas.setBleedBox(page.bleed and _box(page.bleed, page.size))
        for index, heading in enumerate(page.bookmarks):
            key = f"{canvas.getPageNumber()}-{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(heading, key)
        canvas.showPage()
        drawn = content(Group((page.scene,), Matrix(1 / PT, 0, 0, -1 / PT, 0, page.size.height / PT)))
        blank = self._document.Pages.pages[-1]
        blank.Contents = PDFStream(PDFDictionary(dict(_DEFLATED)), drawn.deflated)
        blank.Resources = self._resources(drawn)

    def finish(self, pictures: Pictures) -> bytes:
        """The pictures come last, so that all else is done while they are still being decoded."""
        for font, _ in self._fonts.values():
            font.embed(self._document)
        for file, (image, _) in self._images.items():
            image.loadImageFromSRC(_Jpeg(pictures(file)))
        return bytes(self._canvas.getpdfdata())

    def _resources(self, drawn: Content) -> bytes:
        objects = [self._form(thing) if isinstance(thing, Group) else self._image(thing) for thing in drawn.objects]
        for font in drawn.fonts:
            if font not in self._fonts:
                embedded = EmbeddedFont(font)
                self._fonts[font] = embedded, self._reference(embedded.dictionary)
            for run in drawn.runs:
                self._fonts[font][0].note(run)
        fonts = [self._fonts[font][1] for font in drawn.fonts]
        return b"<< /XObject << %s >> /Font << %s >> >>" % (_named(b"X", objects), _named(b"F", fonts))

    def _form(self, group: Group) -> bytes:
        if group not in self._forms:
            drawn = shared_content(group)
            about = PDFDictionary({**_FORM, "Resources": self._resources(drawn)})
            self._forms[group] = self._reference(PDFStream(about, drawn.deflated))
        return self._forms[group]

    def _image(self, file: PictureFile) -> bytes:
        if file not in self._images:
            image = PDFImageXObject(f"picture-{len(self._images)}")
            self._images[file] = image, self._reference(image)
        return self._images[file][1]

    def _reference(self, thing: object) -> bytes:
        return bytes(self._document.Reference(thing).format(self._document))


def _named(prefix: bytes, references: list[bytes]) -> bytes:
    return b" ".join(b"/%s%d %s" % (prefix, index, reference) for index, reference in enumerate(references))


def _box(rect: Rect, page: Size) -> tuple[float, ...]:
    return tuple(edge / PT for edge in (rect.x, page.height - rect.bottom, rect.right, page.height - rect.y))
