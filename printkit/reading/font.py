"""A designer's own font: found, and checked to be one."""

import struct
from pathlib import Path

from printkit.files.folder import Files
from printkit.files.text import MEGABYTE, read_bytes
from printkit.findings import Finding, Place, error, warning
from printkit.messages import Message

_LARGEST = 100 * MEGABYTE
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO")
_NEEDED = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
_OUTLINES = {b"glyf", b"CFF ", b"CFF2"}
_COLOURS = {b"CBDT", b"sbix", b"COLR", b"SVG "}


def read_font(name: str, files: Files, findings: list[Finding], place: Place) -> Path | None:
    path = files.find(name, place, (".ttf", ".otf"))
    data = read_bytes(path, _LARGEST, Place(files.name_of(path)), findings) if path else None
    if path is None or data is None:
        return None
    tables, file = _whole_tables(data), files.name_of(path)
    if tables >= _NEEDED and tables & _OUTLINES:
        if tables & _COLOURS:
            message = Message("font.partly-coloured", file=file)
            findings.append(warning("colour-font", message, Message("font.colour-hint"), place))
        return path
    if tables & _COLOURS:
        message, hint = Message("font.bitmaps", file=file), Message("font.colour-hint")
    else:
        message, hint = Message("font.not-a-font", file=file), Message("font.not-a-font-hint")
    findings.append(error("bad-font", message, hint, place))
    return None


def _whole_tables(data: bytes) -> set[bytes]:
    """The names of a font's tables, or none if the file is cut short or no font."""
    end = 12 + 16 * int.from_bytes(data[4:6])
    if not data.startswith(_SIGNATURES) or end > len(data):
        return set()
    records = list(struct.iter_unpack(">4sIII", data[12:end]))
    whole = all(offset + length <= len(data) for _, _, offset, length in records)
    return {tag for tag, *_ in records} if whole else set()
