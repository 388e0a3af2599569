"""A picture as a file of its own, which holds what is printed of it and nothing else."""

import base64
import io
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from PIL import Image

from printkit.geometry import Size, scale
from printkit.model.picture import PAINTED, WHOLE_CORNERS, Light, PictureFile
from printkit.pictures.faults import reported
from printkit.pictures.pages import kind_of, page_count
from printkit.pictures.prepare import framed_image, on_paper
from printkit.pictures.private import without_private_data
from printkit.pictures.straighten import within_page

_ARTWORK_SIDE = 2400
"""The pixels along artwork that is cut, which has none of its own."""


class Alone(NamedTuple):
    name: str
    """That of the file it came from, without folders, and with the ending of its new format."""
    data: bytes
    light: Light | None
    """What it still needs."""


def alone(picture: PictureFile, same_format: bool = False) -> Alone:
    """With `same_format`, it can keep its name. Raises a BuildError."""
    name, light, corners = PurePosixPath(picture.name), picture.light, picture.corners or WHOLE_CORNERS
    with reported(picture.path, picture.name, picture.place):
        data = picture.path.read_bytes()
        # A PDF may hold more than its page shows.
        if corners == WHOLE_CORNERS and kind_of(data[:256]) != "pdf" and page_count(picture.path) == 1:
            return Alone(name.name, without_private_data(data), light)
        image = framed_image(picture, _ARTWORK_SIDE / max(picture.pixels) if picture.vector else 1)
        if not within_page(corners) and not picture.transparent:
            # Later on, the white that fills a missing corner would be taken for well-lit paper.
            image, light = on_paper(image, picture), "as-is"
        suffix, data = _encoded(image, picture, kind_of(data[:256]) if same_format else "")
    return Alone(name.stem + suffix, data, light)


def pages_alone(pictures: Iterable[PictureFile]) -> bytes:
    """A PDF in which each keeps its number, as pixels: a page may hold more than it shows. The others are blank."""
    import pikepdf

    from printkit.pictures.forms import add_page, drawn, image_in, saved

    pdf, used = pikepdf.new(), {picture.page: picture for picture in pictures}
    for picture in map(used.get, range(1, max(used) + 1)):
        if picture is None:
            pdf.add_blank_page()
            continue
        with reported(picture.path, picture.name, picture.place):
            image = image_in(pdf, framed_image(picture, 1), 98)
        points = Size(*(side * 72 / 600 for side in picture.pixels))
        add_page(pdf, points, drawn("Page", scale(*points)), {"Page": image})
    return saved(pdf)


def _encoded(image: Image.Image, picture: PictureFile, kind: str) -> tuple[str, bytes]:
    """A PNG or a transparent picture becomes a PNG, artwork a PNG within an SVG file, and all else a fine JPEG."""
    image.info, file = {}, io.BytesIO()
    if kind == "tiff":
        image.save(file, kind, resolution=600, compression="tiff_adobe_deflate")
        return picture.path.suffix, file.getvalue()
    if image.mode == "RGB" and picture.path.suffix.lower() not in (".png", ".svg"):
        image.save(file, "JPEG", quality=95, subsampling="4:4:4", comment=picture.caption and PAINTED + picture.caption)
        return ".jpg", file.getvalue()
    image.save(file, "PNG")
    if not picture.vector:
        return ".png", file.getvalue()
    # Only as artwork does it let a card's ground show through.
    size, png = f'width="{image.width}" height="{image.height}"', base64.b64encode(file.getvalue()).decode()
    inside = f'<image {size} href="data:image/png;base64,{png}"/>'
    return ".svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>'.encode()
