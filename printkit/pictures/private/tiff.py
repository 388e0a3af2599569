"""A TIFF file, written anew from its pages' pixels and the tags that say how to read them."""

import io
import itertools
from pathlib import Path

from PIL.ExifTags import Base
from PIL.TiffImagePlugin import STRIPBYTECOUNTS, STRIPOFFSETS, TILEBYTECOUNTS, TILEOFFSETS, ImageFileDirectory_v2

from printkit.pictures.opening import open_page
from printkit.pictures.private.chunks import harmless_exif, jpeg
from printkit.pictures.tiff import tiff_directories

_LAYOUT = (256, 257, 258, 266, 274, 277, 278, 282, 283, 284, 296, 322, 323, 338, 339)
_COMPRESSION = (259, 292, 293, 317, 347)
_COLOUR = (262, 301, 318, 319, 320, 332, 529, 530, 531, 532, 34675)
_OLD_JPEG, _JPEG = 6, 7


def tiff(data: bytes, path: Path) -> bytes:
    head = b"II*\0\0\0\0\0" if data.startswith(b"II") else b"MM\0*\0\0\0\0"
    file, link = bytearray(head), 4
    for number, (_, old) in enumerate(tiff_directories(path, io.BytesIO(data)), 1):
        new = ImageFileDirectory_v2(head)
        new.update(harmless_exif(open_page(path, io.BytesIO(data), number).exif))
        for tag in old.keys() & {*_LAYOUT, *_COMPRESSION, *_COLOUR}:
            new.tagtype[tag], new[tag] = old.tagtype[tag], old[tag]
        offsets, counts = (STRIPOFFSETS, STRIPBYTECOUNTS) if STRIPOFFSETS in old else (TILEOFFSETS, TILEBYTECOUNTS)
        pieces = [data[at : at + count] for at, count in zip(old[offsets], old[counts], strict=True)]
        if tuple(map(len, pieces)) != old[counts] or old.get(Base.Compression) == _OLD_JPEG:
            raise ValueError("it is cut short, or its pixels need more than their strips")
        pieces = list(map(jpeg, pieces)) if old.get(Base.Compression) == _JPEG else pieces
        # Pillow counts the offsets of strips from the end of the directory, and those of tiles from the file's start.
        tiled = offsets == TILEOFFSETS
        new.tagtype[offsets] = new.tagtype[counts] = 4
        new[counts] = tuple(map(len, pieces))
        new[offsets] = tuple(itertools.accumulate(new[counts][:-1], initial=len(file) if tiled else 0))
        file += b"".join(pieces) if tiled else b""
        file += bytes(len(file) % 2)
        file[link : link + 4] = len(file).to_bytes(4, "little" if new.prefix == b"II" else "big")
        link = len(file) + 2 + 12 * len(new)
        file += new.tobytes(len(file)) + (b"" if tiled else b"".join(pieces))
    return bytes(file)
