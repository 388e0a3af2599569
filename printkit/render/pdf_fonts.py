"""Shaped text in a PDF.

reportlab picks glyphs by character, so it would lose the lining figures or file them under private code points. Here
the text names HarfBuzz's glyphs themselves, and a ToUnicode table keeps it searchable.
"""

import re
import zlib
from collections.abc import Callable, Sequence
from functools import cache

import uharfbuzz as hb

from printkit.render.notation import number
from printkit.render.pdf_file import PdfFile
from printkit.scene.fonts import Font, Glyph, GlyphRun, axes, cap_height, loaded

_SUBSET = (
    hb.SubsetFlags.RETAIN_GIDS
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    | hb.SubsetFlags.CFF_IDENTITY_CHARSET
    | hb.SubsetFlags.DOWNGRADE_CFF2
)
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def
/CMapType 2 def 1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_ENTRIES_A_BLOCK = 100  # the CMap format's limit


def show(glyphs: Sequence[Glyph], name_of: Callable[[Font], str]) -> str:
    """The operators that draw them at a font size of 1, once the first one's font is chosen."""
    font = glyphs[0].font
    operators, pen, rise = ["[<"], 0.0, 0.0
    for glyph, x, y, _, its_font in glyphs:
        if its_font != font:
            font = its_font
            operators.append(f">] TJ {name_of(font)} 1 Tf [<")
        if y != rise:
            operators.append(f">] TJ {number(y)} Ts [<")
            rise = y
        if abs(x - pen) > 1e-5:
            operators.append(f"> {(pen - x) * 1000:.1f} <")
        operators.append(f"{glyph:04x}")
        pen = x + _advance(font, glyph)
    return "".join(operators) + (">] TJ 0 Ts" if rise else ">] TJ")


@cache
def _advance(font: Font, glyph: int) -> float:
    shaper = loaded(font)
    return float(shaper.get_glyph_h_advance(glyph) / shaper.face.upem)


def is_postscript(font: Font) -> bool:
    """Whether its outlines are CFF, so that it is embedded as OpenType."""
    return "glyf" not in loaded(font).face.table_tags


class EmbeddedFont:
    """Collects the glyphs that one document uses, and embeds just those."""

    def __init__(self, font: Font, file: PdfFile) -> None:
        self._file, self._object = file, file.new_object()
        self.reference = self._object.reference
        """Pages can point to it at once, and `embed` fills it."""
        self._font = font
        self._shaper = loaded(font)
        self._characters: dict[int, str] = {}

    def note(self, run: GlyphRun) -> None:
        for glyph, _, _, characters, font in run.glyphs:
            if not self._characters.get(glyph) and font == self._font:
                self._characters[glyph] = characters

    def embed(self) -> None:
        glyphs = sorted(self._characters)
        advance, em = self._shaper.get_glyph_h_advance, self._shaper.face.upem
        widths = " ".join(f"{glyph} [{number(advance(glyph) * 1000 / em)}]" for glyph in glyphs)
        name = self._subset_name(glyphs)
        kind = "/CIDFontType0" if is_postscript(self._font) else "/CIDFontType2 /CIDToGIDMap /Identity"
        descendant = self._added(
            f"/Type /Font /Subtype {kind} /BaseFont /{name} /FontDescriptor {self._descriptor(name, glyphs)} "
            f"/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W [{widths}]"
        )
        self._object.fill(
            f"/Type /Font /Subtype /Type0 /BaseFont /{name} /Encoding /Identity-H /DescendantFonts [{descendant}] "
            f"/ToUnicode {self._added('', self._to_unicode().encode())}".encode()
        )

    def _added(self, entries: str, stream: bytes | None = None) -> str:
        """The reference to a new object."""
        if stream is not None:
            entries, stream = f"{entries} /Filter /FlateDecode", zlib.compress(stream)
        return self._file.new_object().fill(entries.encode(), stream).decode()

    def _subset_name(self, glyphs: list[int]) -> str:
        """Six capitals that differ with the glyphs, so that subsets do not clash when PDFs are merged."""
        digest = zlib.crc32(repr([*glyphs, *axes(self._font, self._shaper.face).values()]).encode())
        tag = "".join(chr(ord("A") + digest // 26**place % 26) for place in range(6))
        family = self._shaper.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        return f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', family)}"

    def _descriptor(self, name: str, glyphs: list[int]) -> str:
        face = self._shaper.face
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(hb.Set(glyphs))
        wanted.flags = _SUBSET
        wanted.drop_table_tag_set.update(hb.Set(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")))
        for axis, value in axes(self._font, face).items():
            wanted.pin_axis_location(face, axis, value)
        data = hb.subset(face, wanted).blob.data
        if is_postscript(self._font):
            program = f"/FontFile3 {self._added('/Subtype /OpenType', data)}"
        else:
            program = f"/FontFile2 {self._added(f'/Length1 {len(data)}', data)}"
        extents = self._shaper.get_font_extents("ltr")
        ascent, descent = (round(length * 1000 / face.upem) for length in (extents.ascender, extents.descender))
        return self._added(
            f"/Type /FontDescriptor /FontName /{name} /Flags 4 /FontBBox [-500 {descent} 1500 {ascent}] "
            f"/ItalicAngle 0 /Ascent {ascent} /Descent {descent} /CapHeight {round(cap_height(self._font) * 1000)} "
            f"/StemV 80 {program}"
        )

    def _to_unicode(self) -> str:
        entries = [
            f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in self._characters.items() if text
        ]
        blocks = [entries[start : start + _ENTRIES_A_BLOCK] for start in range(0, len(entries), _ENTRIES_A_BLOCK)]
        return _TO_UNICODE.format(
            "\n".join(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks)
        )
