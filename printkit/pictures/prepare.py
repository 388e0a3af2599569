"""One picture file into what is printed: a JPEG for a painting, and a PNG for what must lose nothing."""

import io
import math
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageFilter, ImageStat
from PIL.ImageFile import ImageFile

from printkit.files.digest import file_digest
from printkit.findings import NOWHERE
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.pictures.cache import cached
from printkit.pictures.card_edge import rim, square_to_its_edge
from printkit.pictures.colour import is_srgb
from printkit.pictures.decode import on_white
from printkit.pictures.flaws import Flaw, flaw_of
from printkit.pictures.opening import opened
from printkit.pictures.pages import as_jpeg, load_page, load_painting, page_header
from printkit.pictures.straighten import FAR_SIDE, whiten_outside

_RIM_SIDE = 375
"""In pixels: 150 ppi on a poker card."""
_CARD_BYTES = 110_000
_CARD_PIXELS = 579 * 745
"""A picture of 49 × 63 mm at 300 ppi. A larger one may take more bytes in proportion."""


class PreparedPicture(NamedTuple):
    data: bytes
    """A JPEG or a PNG, in sRGB and with no metadata."""
    flaw: Flaw | None = None


def prepare_picture(picture: PictureFile, scale: float) -> PreparedPicture:
    """At `scale` times the picture's pixels, or a little more."""

    def packed() -> bytes:
        data, flaw = _prepared(picture, scale)
        return f"{flaw or ''}\n".encode() + data

    font = picture.font and file_digest(picture.font)
    settings = replace(picture, path=Path(), name="", place=NOWHERE, font=None), font, scale, bool(picture.place.row)
    flaw, _, data = cached(picture.path, settings, packed).partition(b"\n")
    return PreparedPicture(data, cast(Flaw, flaw.decode()) or None)


def _prepared(picture: PictureFile, scale: float) -> PreparedPicture:
    if picture.rim:
        return PreparedPicture(_rim(picture))
    if picture.finished:
        return PreparedPicture(_finished(picture, scale))
    image = framed_image(picture, scale)
    image = _tinted(image.convert("RGBA"), picture.tint) if picture.tint else image
    if picture.transparent and image.has_transparency_data and image.getchannel("A").getextrema() != (255, 255):
        # It shows no paper, and so has no light and no edge.
        return PreparedPicture(_as_png(_without_fringe(image)))
    image = on_paper(image, picture)
    # The whole picture's corners say that it is meant as it is.
    meant = picture.corners == WHOLE_CORNERS or picture.caption is not None or picture.vector
    trimmed, framed = picture.edge_settled, picture.corners is not None
    flaw = None if meant else flaw_of(image, trimmed=trimmed, framed=framed, in_a_row=bool(picture.place.row))
    return PreparedPicture(_as_png(image) if picture.lossless else _small_enough(image, _needed(picture, scale)), flaw)


def _finished(picture: PictureFile, scale: float) -> bytes:
    """The file itself if nothing about it must change, since a JPEG loses each time that it is saved."""
    from printkit.pictures.private import without_private_data

    image = framed_image(picture, scale)
    if (filled := square_to_its_edge(image)) is not image:
        return _as_png(on_white(filled))
    with opened(picture.path, picture.page) as file:
        stored = cast(ImageFile, file.image)
        is_plain = stored.mode == "RGB" and not stored.has_transparency_data and is_srgb(stored.info)
        # Its tile tells the depth of a PNG, and a JPEG with no JFIF header may be in another colour space.
        is_usual = "jfif" in stored.info or (stored.format == "PNG" and stored.tile[0].args == "RGB")
        if is_plain and is_usual and stored.size == image.size and file.orientation == 1:
            return without_private_data(picture.path.read_bytes())
    return _as_png(on_white(image)) if stored.format != "JPEG" else as_jpeg(image, 95, "4:4:4")


def _rim(picture: PictureFile) -> bytes:
    side = min(page_header(picture.path, picture.page).size)
    card = on_white(square_to_its_edge(load_page(picture.path, picture.page, 2 * _RIM_SIDE / side, picture.font)))
    card = card.reduce(max(1, round(min(card.size) / _RIM_SIDE)))
    return as_jpeg(rim(card, round(picture.rim * card.width), 0), 90, "4:4:4")


def _needed(picture: PictureFile, scale: float) -> tuple[int, int]:
    return math.ceil(picture.pixels.width * scale), math.ceil(picture.pixels.height * scale)


def framed_image(picture: PictureFile, scale: float) -> Image.Image:
    corners = picture.corners
    if picture.is_pdf_page:
        from printkit.pictures.pdf import pdf_page

        return pdf_page(picture.path, picture.page, *_needed(picture, scale))
    if corners is None or corners == WHOLE_CORNERS:
        return load_page(picture.path, picture.page, scale, picture.font)
    wanted = _needed(picture, scale if picture.vector else min(1, scale))
    return load_painting(picture, scale * FAR_SIDE, corners, wanted)


def on_paper(image: Image.Image, picture: PictureFile) -> Image.Image:
    """In the picture's light, and white where the photo has nothing."""
    image = on_white(image)
    if picture.light in ("even", "white"):
        from printkit.pictures.light import evenly_lit

        image = evenly_lit(image, white=picture.light == "white")
    return whiten_outside(image, picture.corners or WHOLE_CORNERS)


def _tinted(image: Image.Image, colour: str) -> Image.Image:
    """What differs from its main colour, such as the white eyes of a black skull, lets the ground show."""
    grey, alpha, tinted = image.convert("L"), image.getchannel("A"), Image.new("RGB", image.size, colour)
    main = ImageStat.Stat(grey, alpha.point(lambda level: level > 32)).median[0]
    kept = grey.point(lambda level: 255 - 255 * abs(level - main) // max(main, 255 - main))
    tinted.putalpha(ImageChops.multiply(alpha, kept))
    return tinted


def _without_fringe(image: Image.Image) -> Image.Image:
    """Unseen pixels take their neighbours' colour, since a PDF viewer mixes it into the edge when it scales."""
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    spread.putalpha(0)
    return Image.composite(image, spread, image.getchannel("A").point(lambda level: 255 * bool(level)))


def _as_png(image: Image.Image) -> bytes:
    image.info, file = {}, io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _small_enough(image: Image.Image, needed: tuple[int, int]) -> bytes:
    """The finer the pixels are on paper, the less one of them shows."""
    finer = image.width > 1.15 * needed[0]
    jpeg = as_jpeg(image, 85, "4:2:0") if finer else as_jpeg(image, 92, "4:4:4")
    allowed = _CARD_BYTES * max(1, needed[0] * needed[1] / _CARD_PIXELS)
    if len(jpeg) > allowed and finer:
        image = image.resize(needed, Image.Resampling.BICUBIC)
    # It is grain that makes a file this large, and grain hides what a lower quality loses.
    for quality in (88, 82):
        if len(jpeg) > allowed:
            jpeg = as_jpeg(image, quality, "4:2:0")
    return jpeg
