"""The pages of a TIFF file, also those whose channels Pillow has no mode for, such as CMYK with transparency."""

import io
import struct
from pathlib import Path
from typing import IO

from PIL import Image, ImagePalette
from PIL import TiffImagePlugin as tags
from PIL.TiffImagePlugin import ImageFileDirectory_v2, TiffImageFile

from printkit.pictures.faults import check_page, check_page_count, check_pixels, unsupported

_SUBFILE_TYPE, _THUMBNAIL_OR_MASK = 254, 0b101
_OLD_JPEG, _RAW_VERSION = 513, 50706
_MODES = {1: "L", 2: "RGB", 5: "CMYK"}
_LOSSLESS = (1, 5, 8, 32773, 32946, 34925, 50000)
_PREMULTIPLIED, _STRAIGHT = 1, 2


def tiff_page(path: Path, file: IO[bytes], page: int) -> Image.Image:
    pages = tiff_directories(path, file)
    check_page(path, page, len(pages))
    frame, directory = pages[page - 1]
    file.seek(0)
    try:
        image = TiffImageFile(file)
        image.seek(frame)
    except (SyntaxError, KeyError, ValueError):
        return _from_samples(path, file, directory)
    # A colour map runs to 65535, but some scanners write one that runs to 255. libtiff tells them apart in this way.
    if image.palette and max(colours := directory[tags.COLORMAP]) < 256:
        image.palette = ImagePalette.raw("RGB;L", bytes(colours))
    return image


def tiff_directories(path: Path, file: IO[bytes]) -> list[tuple[int, ImageFileDirectory_v2]]:
    """Each with its number among all the file's pictures, which may also be thumbnails and masks."""
    file.seek(0)
    head = file.read(8)
    head += file.read(8) if b"+" in head[2:4] else b""
    directories: dict[int, ImageFileDirectory_v2] = {}
    offset = ImageFileDirectory_v2(head).next
    while offset and offset not in directories:
        directory = ImageFileDirectory_v2(head)
        file.seek(offset)
        directory.load(file)
        if not any(tag in directory for tag in (tags.STRIPOFFSETS, tags.TILEOFFSETS, _OLD_JPEG)):
            raise EOFError
        if _RAW_VERSION in directory:
            raise unsupported(path, "DNG")
        directories[offset], offset = directory, directory.next
        check_page_count(path, len(directories))
    frames = list(enumerate(directories.values()))
    return [frame for frame in frames if not frame[1].get(_SUBFILE_TYPE, 0) & _THUMBNAIL_OR_MASK] or frames[:1]


def _from_samples(path: Path, file: IO[bytes], page: ImageFileDirectory_v2) -> Image.Image:
    """Pillow unpacks the page as plain bytes, and the channels are sorted out here."""
    import numpy as np

    width, height = page[tags.IMAGEWIDTH], page[tags.IMAGELENGTH]
    check_pixels(path, width, height)
    mode, count = _MODES.get(page.get(tags.PHOTOMETRIC_INTERPRETATION, -1), ""), page.get(tags.SAMPLESPERPIXEL, 1)
    bits, predictor = set(page.get(tags.BITSPERSAMPLE, (1,))), page.get(tags.PREDICTOR, 1)
    plain = page.get(tags.PLANAR_CONFIGURATION, 1) == 1 and set(page.get(tags.SAMPLEFORMAT, (1,))) == {1}
    plain = plain and tags.STRIPOFFSETS in page and page.get(tags.COMPRESSION, 1) in _LOSSLESS and predictor in (1, 2)
    if tags.PHOTOMETRIC_INTERPRETATION not in page or tags.BITSPERSAMPLE not in page:
        raise EOFError
    if not (plain and mode and len(mode) <= count <= 8 and bits in ({8}, {16})):
        raise unsupported(path, "TIFF")
    order, depth = "<" if page.prefix == b"II" else ">", max(bits) // 8
    unpacked = TiffImageFile(_as_grey_bytes(file, page, width * count * depth, order)).tobytes()
    samples = np.frombuffer(unpacked, f"{order}u{depth}").reshape(height, width, count)
    if predictor == 2:
        samples = samples.cumsum(axis=1, dtype=f"u{depth}")
    planes = [Image.fromarray((samples[..., index] >> 8 * (depth - 1)).astype(np.uint8)) for index in range(count)]
    image = Image.merge(mode, planes[: len(mode)])
    transparency = (*page.get(tags.EXTRASAMPLES, ()), None)[0]
    # Ink that is multiplied by its opacity lies on white already.
    if transparency == _STRAIGHT or (transparency == _PREMULTIPLIED and mode != "CMYK"):
        white = Image.new(mode, image.size, (0, 0, 0, 0) if mode == "CMYK" else "white")
        image = Image.composite(image, white, planes[len(mode)])
    image.info["icc_profile"] = page.get(tags.ICCPROFILE)
    image.info["resolution"] = page.get(tags.X_RESOLUTION, 1), page.get(tags.Y_RESOLUTION, 1)
    image.getexif()[0x0112] = page.get(0x0112, 1)
    return image


def _as_grey_bytes(file: IO[bytes], page: ImageFileDirectory_v2, row_bytes: int, order: str) -> IO[bytes]:
    """The file with a new directory, which calls each byte of the page's strips a grey pixel."""
    height = page[tags.IMAGELENGTH]
    entries = {
        tags.IMAGEWIDTH: (row_bytes,),
        tags.IMAGELENGTH: (height,),
        tags.BITSPERSAMPLE: (8,),
        tags.COMPRESSION: (page.get(tags.COMPRESSION, 1),),
        tags.PHOTOMETRIC_INTERPRETATION: (1,),
        tags.STRIPOFFSETS: page[tags.STRIPOFFSETS],
        tags.ROWSPERSTRIP: (page.get(tags.ROWSPERSTRIP, height),),
        tags.STRIPBYTECOUNTS: page[tags.STRIPBYTECOUNTS],
    }
    file.seek(0)
    data = bytearray(file.read())
    directory = struct.pack(f"{order}H", len(entries))
    for tag, values in entries.items():
        directory += struct.pack(f"{order}HHII", tag, 4, len(values), values[0] if len(values) == 1 else len(data))
        data += struct.pack(f"{order}{len(values)}I", *values)
    data[2:8] = struct.pack(f"{order}HI", 42, len(data))
    return io.BytesIO(data + directory + bytes(4))
