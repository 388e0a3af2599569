"""A painting as the bytes of a picture file."""

import io
from typing import Any

from PIL import Image

from printkit.games.ziffer.paint.painting import Subject, paint
from printkit.model.picture import PAINTED, caption_for

_PPI = (400, 400)
# Full colour resolution, since the slivers of paper between two strokes are only a few pixels wide.
_JPEG = ("JPEG", {"quality": 88, "subsampling": "4:4:4", "optimize": True, "dpi": _PPI})
_TIFF = ("TIFF", {"compression": "tiff_lzw", "dpi": _PPI})
_FORMATS: dict[str, tuple[str, dict[str, Any]]] = {
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".jpe": _JPEG,
    ".jfif": _JPEG,
    ".png": ("PNG", {"dpi": _PPI}),
    ".tif": _TIFF,
    ".tiff": _TIFF,
    ".webp": ("WEBP", {"quality": 92}),
    ".avif": ("AVIF", {"quality": 85}),
    ".gif": ("GIF", {}),
    ".bmp": ("BMP", {"dpi": _PPI}),
}


def can_write(suffix: str) -> bool:
    """Some builds of Pillow lack a format or two."""
    return suffix.lower() in _FORMATS and suffix.lower() in Image.registered_extensions()


def painted_file(subject: Subject, suffix: str) -> bytes:
    name, options = _FORMATS[suffix.lower()]
    file = io.BytesIO()
    # Where the format keeps a comment, `check` can notice that a price has changed since.
    comment = PAINTED + caption_for(subject.numeral, subject.price)
    paint(subject).save(file, name, comment=comment, **options)
    return file.getvalue()
