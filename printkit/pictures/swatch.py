"""Makes a picture's swatch, once for as long as its file stays the same."""

import io
from functools import lru_cache

from printkit.files.digest import file_digest
from printkit.findings import BuildError
from printkit.model.picture import PictureFile
from printkit.model.swatch import SWATCH_SIDE, Swatch
from printkit.pictures.faults import reported


def swatch(picture: PictureFile) -> Swatch:
    """Grey for a faulty file, which the picture loader reports."""
    try:
        with reported(picture.path):
            return _swatch(picture, file_digest(picture.path))
    except BuildError:
        return Swatch(b"\x80\x80\x80\xff" * SWATCH_SIDE**2)


@lru_cache(maxsize=1024)
def _swatch(picture: PictureFile, _content: str) -> Swatch:
    from PIL import Image

    from printkit.pictures.prepare import prepare_picture

    image = Image.open(io.BytesIO(prepare_picture(picture, SWATCH_SIDE / max(picture.pixels)).data))
    return Swatch(image.convert("RGBA").resize((SWATCH_SIDE, SWATCH_SIDE), Image.Resampling.BOX).tobytes())
