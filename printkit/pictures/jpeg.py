"""Decodes a JPEG with simplejpeg, which passes on libjpeg's warnings. Pillow hides them, and so any damage."""

import math
import re
import threading
from typing import Any

from PIL import Image

from printkit.pictures.opening import Opened

DECODER_IS_LOADED = threading.Event()
"""Importing simplejpeg, with NumPy, takes as long as decoding three scans."""

_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_SCAN, _FIRST_NOTE, _ADOBE = 0xDA, 0xE0, 0xEE
_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_ALL_COEFFICIENTS = bytes((0, 63, 0))
_LOST_PIXELS = re.compile("premature end of data segment|bad (Huffman|arithmetic) code|instead of RST")
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes")
_BLANK_SECTOR = re.compile(rb"\0{512}[^\0\xff]")
_ZEROS_ARE_NOISE = re.compile(b"(\x10\0\2\1\3\3\2\4\3\5\5\4\4\0\0\1\x7d|\xff\xc4..\x10.{16})[^\0]", re.DOTALL)
"""The standard Huffman table, or another whose first code does not end a block. With the rest, bare paper is zeros."""


def checked_jpeg(picture: Opened, size: tuple[int, int]) -> Image.Image | None:
    """At least that large. Raises for a damaged file, and is None for one that is only odd, which Pillow may take."""
    try:
        from simplejpeg import decode_jpeg
    except ImportError:
        return None
    finally:
        DECODER_IS_LOADED.set()
    mode, (width, height) = picture.image.mode, size
    picture.file.seek(0)
    header, scans = _in_plain_form(picture.file.read(), "progressive" in picture.image.info)
    try:
        # Between a half and the whole, scaling takes longer than it saves.
        pixels = decode_jpeg(
            header + scans, mode.replace("L", "GRAY"), min_width=width, min_height=height, min_factor=2
        )
    except ValueError as complaint:
        if _means_damage(str(complaint), picture.image, header, bytes(scans)):
            raise
        return None
    # A JPEG holds its inks inverted.
    return Image.frombytes(mode, pixels.shape[1::-1], pixels.data, "raw", mode.replace("CMYK", "CMYK;I"))


def _in_plain_form(data: bytes, progressive: bool) -> tuple[bytes, memoryview]:
    """The header and the rest. libjpeg tells only its first warning, so the header must give it no cause for one."""
    header, end = b"\xff\xd8", 2
    while marker := _MARKER.search(data, end):
        end = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        code, segment = marker[0][1], data[marker.start() : end]
        if code == _SCAN:
            # Samsung's phones leave these three bytes blank.
            header += segment if progressive else segment[:-3] + _ALL_COEFFICIENTS
            break
        if code < _FIRST_NOTE or code == _ADOBE:
            header += segment
        elif segment.startswith(b"JFIF", 4):
            header += _JFIF
    return header, memoryview(data)[end:]


def _means_damage(complaint: str, image: Image.Image, header: bytes, scans: bytes) -> bool:
    """Many cameras and scanners leave bytes over. So does damage, but it leaves another trace as well."""
    if not (left_over := _LEFT_OVER.search(complaint)):
        return bool(_LOST_PIXELS.search(complaint))
    scans = scans.partition(b"\xff\xd9")[0]
    blank = _ZEROS_ARE_NOISE.search(header) and _BLANK_SECTOR.search(scans[: -int(left_over[1])])
    return bool(blank) or len(_RESTART.findall(scans)) < _restarts_needed(image, header)


def _restarts_needed(image: Any, header: bytes) -> int:
    interval = int.from_bytes(header.partition(b"\xff\xdd\0\4")[2][:2])
    across = math.ceil(image.width / 8 / max(channel[1] for channel in image.layer))
    down = math.ceil(image.height / 8 / max(channel[2] for channel in image.layer))
    return interval and (across * down - 1) // interval
