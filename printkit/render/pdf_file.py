"""A PDF file, kept by reportlab. This is the only module that knows it, and that reaches past its documented calls.

Pages, their contents and boxes, bookmarks and viewer settings go the public way. There is none to embed glyphs by
their number, to tag colours or to write PDF/X, and public forms are compressed anew for each file, which costs 6 % of
a build. So fonts, forms and pictures are added as ready objects, and the finished file is read back to see that
reportlab has kept them.
"""

import io
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import reportlab
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printkit.findings import BuildError, error
from printkit.geometry import PT, Rect, Size
from printkit.messages import Message
from printkit.render.pdf_objects import PdfObjects
from printkit.settings import Flip
from printkit.sheets import Page

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class ReadyObject(pdfdoc.PDFObject):
    """An object in PDF's own syntax. Others can point to it before it is filled."""

    def __init__(self) -> None:
        self.reference = self.dictionary = b""
        self.stream: bytes | None = None

    def fill(self, entries: bytes, stream: bytes | None = None) -> bytes:
        """Gives the reference. `entries` are the keys and values of its dictionary."""
        length = b"" if stream is None else b" /Length %d" % len(stream)
        self.dictionary, self.stream = b"<< %s%s >>" % (entries, length), stream
        return self.reference

    def format(self, document: object) -> bytes:
        return self.dictionary if self.stream is None else b"%s\nstream\n%s\nendstream" % (self.dictionary, self.stream)

    def digest(self, signature: object) -> None:
        """reportlab asks this of the document's information."""


class _NoFont:
    """Stands in as the canvas's first font, which would otherwise be a Helvetica that is not embedded."""

    fontName = name = "printkit-none"
    _dynamicFont, _multiByte = True, False

    @property
    def face(self) -> "_NoFont":
        return self


class PdfFile:
    def __init__(self, title: str, language: str, version: tuple[int, int] = (1, 7)) -> None:
        rl_config.useA85 = 0  # it makes each stream a fifth larger
        self._objects: list[ReadyObject] = []
        self._pages: list[tuple[bytes, bytes]] = []
        self._catalogue: Mapping[str, bytes] = {}
        font: Any = _NoFont.fontName  # the type stubs take this name for a number
        with _internals():
            pdfmetrics.registerFont(_NoFont())
            canvas: Any = Canvas(
                io.BytesIO(), invariant=True, pageCompression=1, pdfVersion=version, initialFontName=font, lang=language
            )
            self._canvas, self._document = canvas, canvas._doc
        self._canvas.setTitle(title)
        self._canvas.setCreator("printkit")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def ask_for_true_size(self, duplex: Flip | None) -> None:
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", _DUPLEX[duplex])

    def new_object(self) -> ReadyObject:
        made = ReadyObject()
        with _internals():
            made.reference = self._document.Reference(made).format(self._document)
        self._objects.append(made)
        return made

    def add_page(self, page: Page, operators: str, resources: bytes) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.size.width / PT, page.size.height / PT))
        canvas.setTrimBox(page.trim and _box(page.trim, page.size))
        canvas.setBleedBox(page.bleed and _box(page.bleed, page.size))
        for index, heading in enumerate(page.bookmarks):
            key = f"{canvas.getPageNumber()}-{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(heading, key)
        canvas.addLiteral(operators)
        canvas.showPage()
        with _internals():
            self._document.Pages.pages[-1].Resources = resources
        self._pages.append((operators.encode("ascii"), resources))

    def describe(self, information: bytes, catalogue: Mapping[str, bytes]) -> None:
        """Replace the document's information, and point to more objects from its catalogue."""
        self._catalogue = catalogue
        with _internals():
            self._document.info = self.new_object()
            self._document.info.fill(information)
            root = self._document.Catalog
            root.__NoDefault__ = [*root.__NoDefault__, *catalogue]
            root.__Refs__ = [key for key in root.__Refs__ if key not in catalogue]
            for key, value in catalogue.items():
                setattr(root, key, value)

    def checksum(self) -> int:
        """Of all that has been added so far."""
        total = 0
        for data in (*(made.stream or made.dictionary for made in self._objects), *(page[0] for page in self._pages)):
            total = zlib.crc32(data, total)
        return total

    def finish(self) -> bytes:
        """Raises `BuildError` rather than give a file that lacks something."""
        with _internals():
            self._document.updateSignature(str(self.checksum()))
            pdf = bytes(self._canvas.getpdfdata())
            if not self._is_whole(PdfObjects(pdf)):
                raise ValueError("the file lacks something that was added to it")
        return pdf

    def _is_whole(self, found: PdfObjects) -> bool:
        pages = found.pages()
        return (
            len(pages) == len(self._pages)
            and all(
                resources in page and operators in found.inflated(found.reference(page, "Contents"))
                for page, (operators, resources) in zip(pages, self._pages, strict=True)
            )
            and all(
                made.dictionary and found.holds(made.reference, made.dictionary, made.stream) for made in self._objects
            )
            and all(value in found.catalogue for value in self._catalogue.values())
        )


@contextmanager
def _internals() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, zlib.error) as fault:
        message = Message("render.reportlab.message", version=reportlab.Version)
        raise BuildError(error("library-changed", message, Message("render.reportlab.hint"))) from fault


def _box(rect: Rect, page: Size) -> tuple[float, ...]:
    return tuple(edge / PT for edge in (rect.x, page.height - rect.bottom, rect.right, page.height - rect.y))
