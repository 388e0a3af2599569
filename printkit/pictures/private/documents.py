"""PDF and SVG, which have notes of their own, and may hold photos with theirs."""

import base64
import io
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from printkit.files.text import quoted
from printkit.messages import Message
from printkit.pictures.faults import BadPicture
from printkit.pictures.private.chunks import jpeg
from printkit.pictures.private.heif import boxed, boxes

_PAGE = "MediaBox CropBox Rotate Resources"
_STREAM = "Length Filter DecodeParms OC"
_PDF_KEPT = {
    "/Catalog": "Pages OCProperties OutputIntents",
    "/Pages": f"{_PAGE} Parent Kids Count",
    "/Page": f"{_PAGE} Parent Contents Group UserUnit Annots BleedBox TrimBox ArtBox",
    "/Annot": "Rect F AP AS OC C IC CA BM BS Border QuadPoints InkList L LE Vertices RD",
    "/Form": f"{_STREAM} BBox Matrix Resources Group",
    "/Image": f"{_STREAM} Width Height ColorSpace BitsPerComponent Intent Decode Interpolate"
    " ImageMask Mask SMask SMaskInData Matte",
}
_SVG, _XHTML = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xhtml}"
_XML, _XLINK = "{http://www.w3.org/XML/1998/namespace}", "{http://www.w3.org/1999/xlink}"
_EMBEDDED = re.compile(r"(data:(?!font/|application/(?:x-)?font)[^,;]*)([^,]*),(.*)", re.S)


def pdf(data: bytes) -> bytes:
    import pikepdf

    with pikepdf.open(io.BytesIO(data)) as document:
        _keep(document.trailer, "Root Size")
        for page in document.pages:
            for note in page.obj.get("/Annots", ()):
                _keep(note, _PDF_KEPT["/Annot"])
        for each in document.objects:
            if isinstance(each, pikepdf.Dictionary | pikepdf.Stream):
                kinds = {str(each.get("/Type")), str(each.get("/Subtype"))}
                for kind in kinds & _PDF_KEPT.keys():
                    _keep(each, _PDF_KEPT[kind])
                if "/Metadata" in kinds and isinstance(each, pikepdf.Stream):
                    each.write(b"")
                if "/Image" in kinds:
                    _clean_photo(each)
        # Only what can still be reached is written, and no earlier state of the file.
        file = io.BytesIO()
        document.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.disable)
    return file.getvalue()


def _keep(dictionary: Any, keys: str) -> None:
    for key in dictionary.keys() - {f"/{key}" for key in f"Type Subtype {keys}".split()}:
        del dictionary[key]


def _clean_photo(image: Any) -> None:
    *wrappers, last = image.Filter.wrap_in_array() if "/Filter" in image and image.Filter else [None]
    if last not in ("/DCTDecode", "/JPXDecode"):
        return
    options = list(image.DecodeParms.wrap_in_array()) if "/DecodeParms" in image else [None] * (len(wrappers) + 1)
    image.write(image.read_raw_bytes(), filter=wrappers, decode_parms=options[:-1] or None)
    data = image.read_bytes()
    if last == "/DCTDecode":
        data = jpeg(data)
    elif data.startswith(b"jP  ", 4):
        data = boxed(box for box in boxes(data) if box[0] in (b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jp2c"))
    image.write(data, filter=last, decode_parms=options[-1])


def svg(data: bytes, name: str, clean: Callable[[bytes, str], bytes]) -> bytes:
    """`clean` is for the pictures inside. The parser leaves out comments and the document type."""
    root = ElementTree.fromstring(data.lstrip(b" \t\r\n"))
    if root.tag.removeprefix(_SVG) != "svg":
        raise ValueError
    root.attrib.pop("content", None)  # draw.io's own file
    for element in root.iter():
        tag = element.tag = element.tag.removeprefix(_SVG)
        if tag in ("metadata", "title", "desc", "script") or (tag.startswith("{") and not tag.startswith(_XHTML)):
            # It stays as an empty element, since style sheets may count them.
            element.tag, element.text, element.attrib, element[:] = "metadata", None, {}, []
        for key, value in element.items():
            del element.attrib[key]
            if key in ("href", f"{_XLINK}href") and value and not value.strip().startswith("#"):
                if embedded := _EMBEDDED.fullmatch(value.strip()):
                    content = unquote_to_bytes(embedded[3])
                    content = base64.b64decode(content + b"==") if "base64" in embedded[2] else content
                    value = f"{embedded[1]};base64,{base64.b64encode(clean(content, name)).decode()}"
                elif tag in ("image", "use", "feImage", "tref"):
                    problem = Message("artwork.outside", name=name, target=quoted(value))
                    raise BadPicture("outside-artwork", problem, Message("artwork.embed"))
                else:
                    continue
            if not key.startswith("{") or key in (f"{_XLINK}href", f"{_XML}space", f"{_XML}lang"):
                element.set(key.replace(_XLINK, "xlink:"), value)
    root.attrib |= {"xmlns": _SVG.strip("{}"), "xmlns:xlink": _XLINK.strip("{}")}
    return ElementTree.tostring(root, "unicode").encode()
