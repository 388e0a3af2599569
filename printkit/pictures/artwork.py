"""A designer's SVG artwork, which may load nothing from outside itself."""

import io
import math
import re
import threading
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from printkit.files.text import MEGABYTE, quoted
from printkit.geometry import Size
from printkit.messages import Message
from printkit.pictures.faults import BadPicture

LARGEST = 50 * MEGABYTE
_SVG = "{http://www.w3.org/2000/svg}"
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_BEYOND_CAIROSVG = {
    "mask": r"\bmask\s*[:=]\s*\W?url",
    "filter": r"\bfilter\s*[:=]\s*(?!\s|none)",
    "blend": r"mix-blend-mode\s*[:=]\s*(?!\s|normal)",
    "hsl": r"\bhsla?\(",
    "hex-opacity": r"(fill|stroke|color)\s*[:=]\s*#([0-9a-f]{4}){1,2}\b",
}
_CAIRO = threading.Lock()


def artwork_size(path: Path) -> Size:
    """In CSS pixels. Only the proportion matters."""
    return _size(_parsed(path), path)


def misdrawn(path: Path) -> tuple[str, ...]:
    """What the artwork uses that cairosvg draws wrongly, and without a word: keys below `artwork.feature`."""
    styling = []
    for element in _parsed(path).iter():
        styling += [f"{key}={value}" for key, value in element.items() if not key.endswith("href") and key != "d"]
        if element.tag.removeprefix(_SVG) == "style":
            styling.append(element.text or "")
    text = ";".join(styling).lower()
    return tuple(what for what, pattern in _BEYOND_CAIROSVG.items() if re.search(pattern, text))


def rasterised(path: Path, width: int, height: int) -> Image.Image:
    root = _parsed(path)
    size = _size(root, path)
    root.attrib.setdefault("viewBox", f"0 0 {size.width} {size.height}")
    root.attrib.update(width=str(width), height=str(height))
    with _CAIRO:
        try:
            import cairosvg
        except (OSError, ImportError) as fault:
            raise BadPicture(
                "no-cairo", Message("artwork.no-cairo", name=path.name), Message("artwork.install-cairo")
            ) from fault
        # Without `unsafe`, cairosvg fetches nothing but data: addresses, whatever slipped past `_parsed`.
        png = cairosvg.svg2png(ElementTree.tostring(root), background_color="white", unsafe=False)
    return Image.open(io.BytesIO(png)).convert("RGB")


def _parsed(path: Path) -> ElementTree.Element:
    if path.stat().st_size > LARGEST:
        problem = Message("artwork.too-large", name=path.name, most=LARGEST // MEGABYTE)
        raise BadPicture("too-large", problem, Message("artwork.export"))
    # This parser fills in a file's own entities, which Illustrator writes, and fails on those from outside.
    root = ElementTree.fromstring(path.read_bytes().lstrip(b" \t\r\n"))
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise BadPicture("unreadable-picture", Message("artwork.web-page", name=path.name))
    for element in root.iter():
        if element.tag.removeprefix(_SVG) in ("image", "use", "feImage", "tref"):
            for key, target in element.items():
                if key.endswith("href") and target and not target.strip().startswith(("#", "data:")):
                    problem = Message("artwork.outside", name=path.name, target=quoted(target))
                    raise BadPicture("outside-artwork", problem, Message("artwork.embed"))
    return root


def _size(root: ElementTree.Element, path: Path) -> Size:
    lengths = [_length(root.get(side, "")) for side in ("width", "height")]
    box = root.get("viewBox", "").replace(",", " ").split()
    if not all(lengths) and len(box) == 4:
        lengths = [float(side) for side in box[2:]]
    if not all(0 < length < math.inf for length in lengths):
        raise BadPicture("unreadable-picture", Message("artwork.no-size", name=path.name), Message("artwork.give-size"))
    return Size(*lengths)


def _length(text: str) -> float:
    length = re.fullmatch(r"\s*(\d*\.?\d+(?:e[-+]?\d+)?)\s*([a-z]*)\s*", text.lower())
    return float(length[1]) * _PIXELS_PER_UNIT.get(length[2], 0) if length else 0
