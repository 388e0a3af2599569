"""A finished PDF/X file, held against its standard. It reads the bytes, so it sees what a shop would."""

import math
import re
from collections.abc import Iterator

import numpy as np

from printkit.geometry import PT
from printkit.messages import Message
from printkit.render.pdf_objects import PdfObjects
from printkit.render.standards import THINNEST_LINE, Standard

_OPERATOR = re.compile(rb"(?<!\S)(q|Q|cm|w|k|K|rg|RG|Do)(?!\S)")
_LONGEST_OPERANDS = 160
_ROUNDING = 0.3
"""Of four inks, in percent."""
_INFORMATION = ("Title", "CreationDate", "ModDate", "Trapped", "GTS_PDFXVersion")
_XMP = ("GTS_PDFXVersion", "DocumentID", "VersionID", "RenditionClass", "MetadataDate", "dc:title", "Trapped")


def preflight(pdf: bytes, standard: Standard, ink_limit: int) -> list[Message]:
    """Each fault as a sentence."""
    found = PdfObjects(pdf)
    faults = [Message("render.preflight.lacks", what=what) for what in _lacking(pdf, found, standard)]
    forbidden = ["DeviceRGB", "ICCBased", "SMask", "Transparency", *["OpenType"] * (not standard.takes_opentype)]
    # A bookmark's title is a user's text, and may say anything.
    everything = b"".join(entries for entries in map(found.dictionary, found.references()) if b"/Title" not in entries)
    faults += [Message("render.preflight.holds", what=name) for name in forbidden if f"/{name}".encode() in everything]
    inks = _InkSurvey(found)
    for number, page in enumerate(found.pages(), 1):
        if not _is_boxed(page):
            faults.append(Message("render.preflight.boxes", page=number))
        thinnest = inks.thinnest_line(found.reference(page, "Contents"), page)
        if thinnest * PT < THINNEST_LINE:
            faults.append(Message("render.preflight.thin-line", page=number, points=thinnest))
    if inks.has_rgb:
        faults.append(Message("render.preflight.holds", what="RGB"))
    if inks.most > ink_limit + _ROUNDING:
        faults.append(Message("render.preflight.ink", found=round(inks.most), limit=ink_limit))
    return faults


def _lacking(pdf: bytes, found: PdfObjects, standard: Standard) -> Iterator[str]:
    dictionaries = [found.dictionary(reference) for reference in found.references()]
    information = found.dictionary(found.reference(found.trailer, "Info"))
    keys = _INFORMATION if standard.has_xmp else (*_INFORMATION, "GTS_PDFXConformance")
    yield from (key for key in keys if f"/{key} ".encode() not in information)
    if standard.has_xmp:
        xmp = found.inflated(found.reference(found.catalogue, "Metadata")) if b"/Metadata" in found.catalogue else b""
        yield from (f"XMP {key}" for key in _XMP if key.encode() not in xmp)
    has_intent = any(b"/GTS_PDFX " in entries and b"/DestOutputProfile" in entries for entries in dictionaries)
    fonts = sum(b"/Type /Font " in entries and b"/Type0" not in entries for entries in dictionaries)
    present = {
        "PDF {}.{}".format(*standard.pdf_version): pdf.startswith(b"%%PDF-%d.%d" % standard.pdf_version),
        "ID": b"/ID" in found.trailer,
        "OutputIntent": has_intent and b"/OutputIntents" in found.catalogue,
        "FontFile": fonts == sum(b"/FontFile" in entries for entries in dictionaries),
    }
    yield from (what for what, is_there in present.items() if not is_there)


def _is_boxed(page: bytes) -> bool:
    boxes = [re.search(rb"/%s\s*\[([^\]]*)\]" % name, page) for name in (b"MediaBox", b"BleedBox", b"TrimBox")]
    if not all(boxes):
        return False
    edges = np.array([box[1].split() for box in boxes if box], dtype=float)
    return bool((np.diff(edges, axis=0) * (1, 1, -1, -1) > -0.01).all())


class _InkSurvey:
    """Goes through content streams and pictures, each once."""

    def __init__(self, found: PdfObjects) -> None:
        self._found = found
        self._thinnest: dict[bytes, float] = {}
        self.most = 0.0
        """The most ink in one place, in percent."""
        self.has_rgb = False

    def thinnest_line(self, stream: bytes, holder: bytes) -> float:
        """In the stream's own units. `holder` is the dictionary with its resources."""
        if stream not in self._thinnest:
            is_picture = b"/Subtype /Image" in holder
            self._thinnest[stream] = self._picture(stream, holder) if is_picture else self._content(stream, holder)
        return self._thinnest[stream]

    def _content(self, stream: bytes, holder: bytes) -> float:
        data, scales, thinnest = self._found.inflated(stream), [1.0], math.inf
        for match in _OPERATOR.finditer(data):
            operands = data[max(0, match.start() - _LONGEST_OPERANDS) : match.start()].split()
            match match[1]:
                case b"q":
                    scales.append(scales[-1])
                case b"Q":
                    scales.pop()
                case b"cm":
                    a, b, c, d = map(float, operands[-6:-2])
                    scales[-1] *= min(math.hypot(a, b), math.hypot(c, d))
                case b"w":
                    thinnest = min(thinnest, float(operands[-1]) * scales[-1])
                case b"k" | b"K":
                    self.most = max(self.most, 100 * sum(map(float, operands[-4:])))
                case b"Do":
                    inner = self._found.reference(holder, operands[-1][1:].decode())
                    thinnest = min(thinnest, self.thinnest_line(inner, self._found.dictionary(inner)) * scales[-1])
                case _:
                    self.has_rgb = True
        return thinnest

    def _picture(self, stream: bytes, holder: bytes) -> float:
        if b"/DeviceCMYK" in holder:
            height = int(self._found.value(holder, "Height", rb"\d+"))
            differences = np.frombuffer(self._found.inflated(stream), np.uint8).reshape(height, -1)[:, 1:]
            inks = differences.cumsum(axis=0, dtype=np.uint8).reshape(-1, 4)
            self.most = max(self.most, int(inks.sum(axis=1, dtype=np.uint16).max()) * 100 / 255)
        return math.inf
