"""A painting as the bytes of a picture file."""

import io
from typing import Any

from PIL import Image

from printkit.games.ziffer.paint.painting import Subject, paint
from printkit.model.picture import PAINTED, caption_for

_PPI = (400, 400)
_OPTIONS: dict[str | None, dict[str, Any]] = {
    # Full colour resolution, since the slivers of paper between two strokes are only a few pixels wide.
    "JPEG": {"quality": 88, "subsampling": "4:4:4", "optimize": True, "dpi": _PPI},
    "PNG": {"dpi": _PPI},
    "TIFF": {"compression": "tiff_lzw", "dpi": _PPI},
    "WEBP": {"quality": 92},
    "AVIF": {"quality": 85},
    "GIF": {},
    "BMP": {"dpi": _PPI},
}


def can_write(suffix: str) -> bool:
    return Image.registered_extensions().get(suffix.lower()) in _OPTIONS


def painted_file(subject: Subject, suffix: str) -> bytes:
    name, file = Image.registered_extensions()[suffix.lower()], io.BytesIO()
    # Where the format keeps a comment, `check` can notice that a price has changed since.
    comment = PAINTED + caption_for(subject.numeral, subject.price)
    paint(subject).save(file, name, comment=comment, **_OPTIONS[name])
    return file.getvalue()
