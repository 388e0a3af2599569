"""EXIF, and the formats that are a plain row of chunks. Each takes the file, and the EXIF that it is to have."""

import io
import re
import struct
import zlib
from contextlib import suppress

from PIL import Image
from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import IFDRational

from printkit.model.picture import PAINTED

_CAPTION = PAINTED.encode()
_GEOMETRY = (Base.Orientation, Base.XResolution, Base.YResolution, Base.ResolutionUnit)
_OPTICS = (Base.FocalLength, Base.FocalLengthIn35mmFilm, Base.ColorSpace, Base.Gamma)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")
_JPEG_KEPT = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe", 0xFE: _CAPTION}
_PNG_KEPT = b"IHDR PLTE IDAT IEND tRNS bKGD sBIT pHYs gAMA cHRM sRGB iCCP cICP mDCV cLLI acTL fcTL fdAT"


def harmless_exif(exif: Image.Exif) -> Image.Exif:
    kept = Image.Exif()
    kept.update(_numbers(dict(exif.items()), _GEOMETRY))
    with suppress(SyntaxError, ValueError, TypeError, OSError, KeyError, struct.error):
        if optics := _numbers(exif.get_ifd(IFD.Exif), _OPTICS):
            kept[IFD.Exif] = optics
            # This is how a camera says Adobe RGB.
            if exif.get_ifd(IFD.Interop).get(Base.InteropIndex) == "R03":
                optics[IFD.Interop] = {Base.InteropIndex: "R03"}
    return kept


def _numbers(tags: dict[int, object], wanted: tuple[int, ...]) -> dict[int, object]:
    return {tag: value for tag in wanted if isinstance(value := tags.get(tag), int | IFDRational) and 0 < value < 2**16}


def jpeg(data: bytes, exif: Image.Exif | None = None) -> bytes:
    """Up to the end of its first picture. What follows is a film, a preview or a depth map."""
    jfif, parts, marker = b"", [], _JPEG_MARKER.search(data, 2)
    while marker and (code := marker[0][1]) >= 0xC0 and code not in (0xD8, 0xD9):
        at = marker.start()
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        body, marker = data[at + 4 : end], _JPEG_MARKER.search(data, end)
        if code == 0xDA:  # the pixels follow, up to the next marker
            parts.append(data[at : marker.start() if marker else None])
        elif code == 0xE0 and body.startswith(b"JFIF"):
            jfif = _segment(code, body[:12].ljust(14, b"\0"))  # without its thumbnail
        elif code < 0xE0 or (code in _JPEG_KEPT and body.startswith(_JPEG_KEPT[code])):
            parts.append(data[at:end])
    if not marker or marker[0] != b"\xff\xd9":
        raise ValueError("it breaks off")
    return b"".join([b"\xff\xd8", jfif, _segment(0xE1, exif.tobytes()) if exif else b"", *parts, b"\xff\xd9"])


def _segment(code: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, code, len(body) + 2) + body


def png(data: bytes, exif: Image.Exif) -> bytes:
    parts, at, name = [], 8, b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", data, at)
        if name in _PNG_KEPT.split():
            parts.append(data[at : at + length + 12])
        at += length + 12
    if exif:
        chunk = b"eXIf" + bare(exif)
        parts.insert(1, (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4))
    return b"".join([data[:8], *parts])


def webp(data: bytes, exif: Image.Exif) -> bytes:
    chunks, at = [], 12
    while at < 8 + int.from_bytes(data[4:8], "little"):
        name, length = struct.unpack_from("<4sI", data, at)
        body = data[at + 8 : at + 8 + length]
        if name == b"VP8X":  # two of its flags announce EXIF and XMP
            chunks.append((name, bytes([body[0] & ~0b1100 | 0b1000 * bool(exif)]) + body[1:]))
        elif name in (b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"):
            chunks.append((name, body))
        at += 8 + length + length % 2
    chunks += [(b"EXIF", bare(exif))] if exif else []
    whole = b"".join(struct.pack("<4sI", name, len(body)) + body + bytes(len(body) % 2) for name, body in chunks)
    return struct.pack("<4sI4s", b"RIFF", len(whole) + 4, b"WEBP") + whole


def gif(data: bytes, _: Image.Exif) -> bytes:
    """Its first frame, which Pillow writes again with the same palette."""
    image, file = Image.open(io.BytesIO(data), formats=["GIF"]), io.BytesIO()
    comment = image.info.get("comment", b"")
    image.save(file, "GIF", optimize=False, comment=comment if comment.startswith(_CAPTION) else b"")
    return file.getvalue()


def bmp(data: bytes, _: Image.Exif) -> bytes:
    """It ends after its pixels or its profile. In the place of a profile there may be the path to one."""
    start, header = struct.unpack_from("<II", data, 10)
    width, height, bits = struct.unpack_from("<HH2xH" if header == 12 else "<ii2xH", data, 18)
    packing, packed = struct.unpack_from("<II", data, 30) if header > 12 else (0, 0)
    end = start + (packed if packing in (1, 2) else (width * bits + 31) // 32 * 4 * abs(height))
    if header == 124 and data[70:74] == b"DEBM":
        end = max(end, 14 + sum(struct.unpack_from("<II", data, 126)))
    return b"BM" + len(data[:end]).to_bytes(4, "little") + data[6:end]


def bare(exif: Image.Exif) -> bytes:
    return exif.tobytes().removeprefix(b"Exif\0\0")
