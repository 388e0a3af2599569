"""Writes pixels as a JPEG with no metadata."""

import io

from PIL import Image, JpegImagePlugin


class _JpegFile(io.BytesIO):
    name = "picture.jpg"
    """Given a name, Pillow loads just the one plugin and not five."""


def as_jpeg(image: Image.Image, quality: int, subsampling: str) -> bytes:
    # Pillow would carry a comment over from the file.
    image.info = {}
    file = _JpegFile()
    image.save(file, JpegImagePlugin.JpegImageFile.format, quality=quality, subsampling=subsampling)
    return file.getvalue()
