"""A copy of a picture file that tells nothing of its place, owner or camera.

Each format is written anew from the parts that are known to be needed, and no pixel changes.
"""

import io
from pathlib import Path

from printkit.messages import Message
from printkit.pictures.faults import BadPicture
from printkit.pictures.opening import open_page
from printkit.pictures.pages import kind_of
from printkit.pictures.private import chunks, heif, svg, tiff

_PIXELS = {
    "JPEG": chunks.jpeg,
    "PNG": chunks.png,
    "WEBP": chunks.webp,
    "GIF": chunks.gif,
    "BMP": chunks.bmp,
    "HEIF": heif.heif,
    "AVIF": heif.heif,
}


def without_private_data(data: bytes, name: str = "?") -> bytes:
    """The same for the same picture, and for its own result. `name` is what a `BadPicture` calls the file."""
    path = Path(name)
    try:
        match kind_of(data[:256]):
            case "svg":
                return svg.svg(data, name, without_private_data)
            case "pdf":
                from printkit.pictures.private.pdf import pdf  # only a PDF is worth the import of pikepdf

                return pdf(data)
            case "tiff":
                return tiff.tiff(data, path)
        old = open_page(path, io.BytesIO(data))
        copy = _PIXELS[old.image.format or ""](data, chunks.harmless_exif(old.exif))
        new = open_page(path, io.BytesIO(copy))
        if (new.upright, new.orientation, new.focal_length) != (old.upright, old.orientation, old.focal_length):
            raise ValueError("the copy reads differently")
        if getattr(old.image, "is_animated", False) and new.image.tobytes() != old.image.tobytes():
            raise ValueError("its first frame is not its main picture")
        return copy
    except (BadPicture, MemoryError):
        raise
    except Exception as fault:  # parsers fail in more ways than can be listed
        problem = Message("private.stays", name=name)
        raise BadPicture("unreadable-picture", problem, Message("private.save-afresh")) from fault
