"""A designer's own font: found, and checked to be one."""

import struct
from pathlib import Path

from printkit.files.folder import Files
from printkit.files.text import MEGABYTE, read_bytes
from printkit.findings import DESIGN_FILE, Finding, Place, error

_LARGEST = 100 * MEGABYTE
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO")
_NEEDED = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
_OUTLINES = {b"glyf", b"CFF ", b"CFF2"}


def read_font(name: str, files: Files, findings: list[Finding]) -> Path | None:
    path = files.find(name, DESIGN_FILE, (".ttf", ".otf"))
    data = read_bytes(path, _LARGEST, Place(files.name_of(path)), findings) if path else None
    if path is None or data is None:
        return None
    tables = _whole_tables(data)
    if tables >= _NEEDED and tables & _OUTLINES:
        return path
    message = f"`font` names {files.name_of(path)}, which is not a whole TrueType or OpenType font."
    hint = "Use a .ttf or .otf file. Web fonts (.woff) and collections (.ttc) cannot be embedded."
    findings.append(error("bad-font", message, hint, DESIGN_FILE))
    return None


def _whole_tables(data: bytes) -> set[bytes]:
    """The names of a font's tables, or none if the file is cut short or no font."""
    end = 12 + 16 * int.from_bytes(data[4:6])
    if not data.startswith(_SIGNATURES) or end > len(data):
        return set()
    records = list(struct.iter_unpack(">4sIII", data[12:end]))
    whole = all(offset + length <= len(data) for _, _, offset, length in records)
    return {tag for tag, *_ in records} if whole else set()
