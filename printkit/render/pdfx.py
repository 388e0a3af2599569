"""A document as PDF/X: the same pages in CMYK, and what the standard wants said about them."""

import os
import uuid
import zlib
from datetime import UTC, datetime
from html import escape

from printkit.render.cmyk import Separation
from printkit.render.flatten import flattened
from printkit.render.notation import Pictures
from printkit.render.pdf import add_pages
from printkit.render.pdf_file import PdfFile
from printkit.render.standards import Standard
from printkit.render.svg_markup import for_xml
from printkit.sheets import Document

_NEW_YEAR_2000 = 946684800
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:format>application/pdf</dc:format>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>printkit</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<pdf:Producer>printkit</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{id}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdfxid:GTS_PDFXVersion>{standard}</pdfxid:GTS_PDFXVersion>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


def pdfx_bytes(
    document: Document, pictures: Pictures, standard: Standard, inks: Separation, *, title: str, language: str
) -> bytes:
    """Each page must have its trim and bleed boxes."""
    title, date = " ".join(for_xml(title).split()), _date()
    file = PdfFile(title, language, standard.pdf_version)
    add_pages(file, *flattened(document, pictures), inks)
    profile = file.new_object().fill(b"/N 4 /Filter /FlateDecode", zlib.compress(inks.profile, 2))
    intent = (
        f"/Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) /OutputCondition {_string(inks.name)} "
        f"/Info {_string(inks.name)} /DestOutputProfile {profile.decode()}"
    )
    catalogue = {"OutputIntents": b"[%s]" % file.new_object().fill(intent.encode())}
    stamp = f"(D:{date:%Y%m%d%H%M%S}+00'00')"
    information = (
        f"/Title {_string(title)} /Creator (printkit) /Producer (printkit) /CreationDate {stamp} /ModDate {stamp} "
        f"/Trapped /False /GTS_PDFXVersion ({standard.name})"
    )
    if standard.has_xmp:
        id = uuid.uuid5(uuid.NAMESPACE_OID, f"{title} {file.checksum()}")
        xmp = _XMP.format(title=escape(title), date=date.isoformat(), id=id, standard=standard.name)
        catalogue["Metadata"] = file.new_object().fill(b"/Type /Metadata /Subtype /XML", xmp.encode())
    else:
        information += f" /GTS_PDFXConformance ({standard.name})"
    file.describe(information.encode(), catalogue)
    return file.finish()


def _date() -> datetime:
    """Never the clock's, so that the same design gives the same bytes."""
    given = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    return datetime.fromtimestamp(int(given) if given.isdecimal() and len(given) < 12 else _NEW_YEAR_2000, UTC)


def _string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"
