"""Reads and draws the artwork, which may load nothing from outside itself."""

import base64
import io
import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

import resvg_py
from PIL import Image

from printkit.files.text import MEGABYTE
from printkit.geometry import Size
from printkit.messages import Message
from printkit.pictures.decode import decode
from printkit.pictures.faults import BadPicture
from printkit.pictures.opening import open_page
from printkit.pictures.svg.addresses import LOADING, data_at, refuse_if_outside
from printkit.pictures.svg.limits import FAMILY, check_drawable, font_files, undrawable
from printkit.pictures.svg.styles import resolve_styles

LARGEST = 50 * MEGABYTE
_PATTERN_PIXELS = 4_000_000
_SVG = "http://www.w3.org/2000/svg"
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def artwork_size(path: Path) -> Size:
    """In CSS pixels. Only the proportion matters."""
    return _size(_parsed(path), path)


def rasterised(path: Path, width: int, height: int, font: Path | None = None) -> Image.Image:
    """As RGBA. Its text may be in our typeface or in the design's `font`."""
    root = _parsed(path)
    size = _size(root, path)
    resolve_styles(root)
    _keep_inside(root, path)
    check_drawable(root, font)
    root.attrib.setdefault("viewBox", f"0 0 {size.width} {size.height}")
    # resvg rounds a pattern's tile to whole pixels, which leaves seams unless the pixels are very fine.
    finer = 1 if root.find(".//pattern") is None else min(8, 1 + math.isqrt(_PATTERN_PIXELS // (width * height)))
    root.attrib.update(xmlns=_SVG, width=str(width * finer), height=str(height * finer))
    png = resvg_py.svg_to_bytes(
        tostring(root, "unicode"),
        background=root.get("background"),
        dpi=96,
        languages=["en"],
        skip_system_fonts=True,
        font_files=font_files(font),
        font_family=FAMILY,
        sans_serif_family=FAMILY,
    )
    return Image.open(io.BytesIO(png)).reduce(finer)


def _parsed(path: Path) -> Element:
    """SVG's own elements lose their namespace."""
    if path.stat().st_size > LARGEST:
        problem = Message("artwork.too-large", name=path.name, most=LARGEST // MEGABYTE)
        raise BadPicture("too-large", problem, Message("artwork.export"))
    # This parser fills in a file's own entities, which Illustrator writes, and fails on those from outside.
    root = fromstring(path.read_bytes().lstrip(b" \t\r\n"))
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    if root.tag != "svg":
        raise BadPicture("unreadable-picture", Message("artwork.web-page", name=path.name))
    return root


def _keep_inside(root: Element, path: Path) -> None:
    """resvg would take any address that it cannot follow for the name of a file."""
    ids = {f"#{element.get('id')}" for element in root.iter()}
    for element in root.iter():
        if element.tag in LOADING and (target := element.attrib.pop("href", "")):
            refuse_if_outside(target, path.name)
            if target.startswith("data:"):
                element.set("href", _embedded(target, path))
            elif target in ids and element.tag != "image":
                element.set("href", target)


def _embedded(address: str, path: Path) -> str:
    """Decoded like any picture of ours, since resvg knows no colour profile, and leaves out what it cannot read."""
    kind, data = data_at(address)
    if "svg" in kind:
        raise undrawable(Message("artwork.feature.nested"))
    decode(open_page(path, io.BytesIO(data)), 1).save(png := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


def _size(root: Element, path: Path) -> Size:
    lengths = [_length(root.get(side, "")) for side in ("width", "height")]
    if not all(lengths) and len(box := root.get("viewBox", "").replace(",", " ").split()) == 4:
        lengths = [float(side) for side in box[2:]]
    if not all(0 < length < math.inf for length in lengths):
        raise BadPicture("unreadable-picture", Message("artwork.no-size", name=path.name), Message("artwork.give-size"))
    return Size(*lengths)


def _length(text: str) -> float:
    length = re.fullmatch(r"\s*(\d*\.?\d+(?:e[-+]?\d+)?)\s*([a-z]*)\s*", text.lower())
    return float(length[1]) * _PIXELS_PER_UNIT.get(length[2], 0) if length else 0
