"""A PDF file, with only what draws its pages."""

import io
import warnings
from typing import Any

import pikepdf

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

# Of a form, only the look of its fields is meant to stay.
warnings.filterwarnings("ignore", ".* not reachable from /AcroForm")


def pdf(data: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(data)) as document:
        _keep(document.trailer, "Root Size")
        for page in document.pages:
            page.externalize_inline_images()  # so that they are cleaned with the others
            for note in page.obj.get("/Annots", ()):
                _keep(note, _PDF_KEPT["/Annot"])
        for each in document.objects:
            if isinstance(each, pikepdf.Dictionary | pikepdf.Stream):
                kinds = {str(each.get("/Type")), str(each.get("/Subtype"))}
                for kind in kinds & _PDF_KEPT.keys():
                    _keep(each, _PDF_KEPT[kind])
                if "/OCG" in kinds:
                    each.Name = ""
                    _keep(each.get("/Usage", {}), "Print View")
                if "/Metadata" in kinds and isinstance(each, pikepdf.Stream):
                    each.write(b"")
                if "/Image" in kinds:
                    _clean_photo(each)
        # Only what can still be reached is written, and no earlier state of the file.
        file = io.BytesIO()
        unpacked, untouched = pikepdf.ObjectStreamMode.disable, pikepdf.StreamDecodeLevel.none
        document.save(
            file,
            deterministic_id=True,
            object_stream_mode=unpacked,
            compress_streams=False,
            stream_decode_level=untouched,
        )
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
