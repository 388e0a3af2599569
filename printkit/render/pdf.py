"""A document as a PDF: its pages, and once each the forms, pictures and fonts that they show."""

from printkit.geometry import PT, Matrix
from printkit.model.picture import PictureFile
from printkit.render.notation import Pictures
from printkit.render.pdf_colours import SRGB, ColourSpace
from printkit.render.pdf_content import Content, FormObject, content, form_content
from printkit.render.pdf_file import PdfFile, ReadyObject
from printkit.render.pdf_fonts import EmbeddedFont
from printkit.render.standards import SPOT_COLOURS
from printkit.scene.fonts import Font
from printkit.scene.nodes import Group
from printkit.sheets import Document

# A form is clipped to its box. Ours are clipped where they are placed, so the box only has to be large enough.
_FORM = b"/Type /XObject /Subtype /Form /BBox [-5000 -5000 5000 5000] /Filter /FlateDecode /Resources "
_OVERPRINT = "/Overprint << /Type /ExtGState /OP true /op true /OPM 1 >> "
_OPACITY = "/A{0} << /Type /ExtGState /ca {0} /CA {0} >> "
_AS_A_WHOLE = b" /Group << /S /Transparency /I true >>"
_SPOT = "/{name} [/Separation /{name} /DeviceCMYK << /FunctionType 2 /Domain [0 1] /C0 [0 0 0 0] /C1 [{inks}] /N 1 >>] "
_AROUND_A_PAGE = b"/Type /XObject /Subtype /Form /BBox [0 0 1 1]"
_ON_PAPER = b"1 g .001 .001 .998 .998 re f 0 g 0 G 1 w 0 J 0 j [] 0 d /Page Do"
"""A form inherits colours and lines, where a page begins afresh."""
_IMAGE = b"/Type /XObject /Subtype /Image /BitsPerComponent 8 "


def pdf_bytes(
    document: Document, pictures: Pictures, *, title: str = "", language: str = "en", tagged: bool = True
) -> bytes:
    """pdfium takes twice as long for one that is `tagged`, since it converts its pictures from sRGB to sRGB."""
    file = PdfFile(title, language)
    file.ask_for_true_size(document.duplex)
    if not (awaited := add_pages(file, document, pictures, SRGB, tagged)):
        return file.finish()
    from printkit.pictures.forms import with_pages

    return with_pages(file.finish(), awaited)


def add_pages(
    file: PdfFile, document: Document, pictures: Pictures, colours: ColourSpace, tagged: bool = True
) -> dict[int, PictureFile]:
    """Gives the pages of other PDFs that it awaits, by object number. A press gets their pixels, in its own inks."""
    resources = _Resources(file, colours, tagged)
    for page in document.pages:
        to_points = Matrix(1 / PT, 0, 0, -1 / PT, 0, page.size.height / PT)
        operators, drawn = content(FormObject(Group((page.scene,), to_points)), colours)
        file.add_page(page, operators, resources.of(drawn))
    return resources.embed(pictures)


class _Resources:
    def __init__(self, file: PdfFile, colours: ColourSpace, tagged: bool) -> None:
        self._file, self._colours = file, colours
        self._forms: dict[FormObject, bytes] = {}
        self._images: dict[PictureFile, ReadyObject] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._rgb = b""
        if tagged and (profile := colours.rgb_profile):
            stream = file.new_object().fill(b"/N 3 /Alternate /DeviceRGB /Filter /FlateDecode", profile)
            self._rgb = b" /ColorSpace " + file.new_object().fill(b"/DefaultRGB [/ICCBased %s]" % stream)

    def of(self, drawn: Content) -> bytes:
        """The dictionary that gives meaning to the names in a content stream."""
        objects = [
            self._form(thing) if isinstance(thing, FormObject) else self._image(thing) for thing in drawn.objects
        ]
        for font in drawn.fonts:
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, self._file)
            for run in drawn.runs:
                self._fonts[font].note(run)
        fonts = [self._fonts[font].reference for font in drawn.fonts]
        spots = "".join(_SPOT.format(name=name, inks=SPOT_COLOURS[name]) for name in drawn.spots)
        colours = f" /ColorSpace << {spots}>>".encode() if spots else self._rgb
        states = _OVERPRINT * bool(self._colours.overprints or spots) + "".join(map(_OPACITY.format, drawn.opacities))
        if states:
            colours = f" /ExtGState << {states}>>".encode() + colours
        return b"<< /XObject << %s >> /Font << %s >>%s >>" % (_named(b"X", objects), _named(b"F", fonts), colours)

    def embed(self, pictures: Pictures) -> dict[int, PictureFile]:
        """The pictures come last, so that all else is done while they are still being decoded."""
        for font in self._fonts.values():
            font.embed()
        awaited = {}
        for file, image in self._images.items():
            if file.is_pdf_page and self._colours is SRGB:
                awaited[int(image.fill(_AROUND_A_PAGE, _ON_PAPER).split()[0])] = file
                continue
            entries, data, opacity = self._colours.picture(pictures(file))
            if opacity:
                entries += b" /SMask " + self._file.new_object().fill(_IMAGE + opacity.entries, opacity.data)
            image.fill(_IMAGE + entries, data)
        return awaited

    def _form(self, form: FormObject) -> bytes:
        if form not in self._forms:
            deflated, drawn = form_content(form, self._colours)
            entries = _FORM + self.of(drawn) + _AS_A_WHOLE * (form.group.opacity < 1)
            self._forms[form] = self._file.new_object().fill(entries, deflated)
        return self._forms[form]

    def _image(self, file: PictureFile) -> bytes:
        if file not in self._images:
            self._images[file] = self._file.new_object()
        return self._images[file].reference


def _named(prefix: bytes, references: list[bytes]) -> bytes:
    return b" ".join(b"/%s%d %s" % (prefix, index, reference) for index, reference in enumerate(references))
