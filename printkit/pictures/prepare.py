"""One picture file into the JPEG that is printed."""

import json
import math
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from printkit.findings import NOWHERE
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.pictures.cache import cached
from printkit.pictures.flaws import Flaw, flaw_of
from printkit.pictures.pages import as_jpeg, load_page, load_painting, page_header
from printkit.pictures.straighten import FAR_SIDE, whiten_outside

_CARD_BYTES = 110_000
_CARD_PIXELS = 579 * 745
"""A picture of 49 × 63 mm at 300 ppi. A larger one may take more bytes in proportion."""


class PreparedPicture(NamedTuple):
    jpeg: bytes
    flaw: Flaw | None = None
    misdrawn: tuple[str, ...] = ()
    """What SVG artwork uses that did not come out right."""

    def packed(self) -> bytes:
        return json.dumps([self.flaw, self.misdrawn]).encode() + b"\n" + self.jpeg

    @classmethod
    def unpacked(cls, data: bytes) -> "PreparedPicture":
        notes, _, jpeg = data.partition(b"\n")
        flaw, misdrawn = json.loads(notes)
        return cls(jpeg, flaw, tuple(misdrawn))


def prepare_picture(picture: PictureFile, scale: float) -> PreparedPicture:
    """At `scale` times the picture's pixels, or a little more."""
    if picture.vector:
        # Never from the cache: how it looks depends on the machine's fonts and its Cairo, which no key can hold.
        return _from_artwork(picture, scale)
    settings = replace(picture, path=Path(), name="", place=NOWHERE), scale
    return PreparedPicture.unpacked(cached(picture.path, settings, lambda: _from_pixels(picture, scale).packed()))


def _from_artwork(picture: PictureFile, scale: float) -> PreparedPicture:
    from printkit.pictures.artwork import misdrawn

    return PreparedPicture(as_jpeg(_framed_and_lit(picture, scale), 94, "4:4:4"), None, misdrawn(picture.path))


def _from_pixels(picture: PictureFile, scale: float) -> PreparedPicture:
    image = _framed_and_lit(picture, scale)
    # The whole picture's corners say that it is meant as it is.
    meant = picture.corners == WHOLE_CORNERS or picture.caption is not None
    from_camera = page_header(picture.path, picture.page).focal_length is not None
    trimmed, framed = picture.edge_settled, picture.corners is not None
    flaw = None if meant else flaw_of(image, trimmed=trimmed, framed=framed, from_camera=from_camera)
    return PreparedPicture(_small_enough(image, _needed(picture, scale)), flaw)


def _needed(picture: PictureFile, scale: float) -> tuple[int, int]:
    return math.ceil(picture.pixels.width * scale), math.ceil(picture.pixels.height * scale)


def _framed_and_lit(picture: PictureFile, scale: float) -> Image.Image:
    corners = picture.corners
    if corners is None or corners == WHOLE_CORNERS:
        return _lit(load_page(picture.path, picture.page, scale), picture)
    wanted = _needed(picture, scale if picture.vector else min(1, scale))
    painting = load_painting(picture.path, picture.page, scale * FAR_SIDE, corners, wanted)
    return whiten_outside(_lit(painting, picture), corners)


def _lit(image: Image.Image, picture: PictureFile) -> Image.Image:
    if picture.light in ("even", "white"):
        from printkit.pictures.light import evenly_lit

        return evenly_lit(image, white=picture.light == "white")
    return image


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
