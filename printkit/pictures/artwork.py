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
from printkit.pictures.svg.doubts import doubts
from printkit.pictures.svg.mending import mend
from printkit.pictures.svg.styles import resolve_styles, tag_of

LARGEST = 50 * MEGABYTE
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_CAIRO = threading.Lock()


def artwork_size(path: Path) -> Size:
    """In CSS pixels. Only the proportion matters."""
    return _size(_parsed(path), path)


def misdrawn(path: Path) -> tuple[str, ...]:
    """What the artwork shows that cairosvg is not known to draw right."""
    root = _prepared(path)
    size, view = _size(root, path), _view(root)
    fits = view is None or math.isclose(size.width * view.height, size.height * view.width, rel_tol=0.005)
    return doubts(root, view_fits=fits)


def rasterised(path: Path, width: int, height: int) -> Image.Image:
    root = _prepared(path)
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


def _prepared(path: Path) -> ElementTree.Element:
    root = _parsed(path)
    # The size stays the one that `artwork_size` gave, whatever a style says.
    size = {name: root.get(name, "") for name in ("width", "height")}
    resolve_styles(root)
    for name, length in size.items():
        root.set(name, length if _length(length) else "100%")
    mend(root)
    return root


def _parsed(path: Path) -> ElementTree.Element:
    if path.stat().st_size > LARGEST:
        problem = Message("artwork.too-large", name=path.name, most=LARGEST // MEGABYTE)
        raise BadPicture("too-large", problem, Message("artwork.export"))
    # This parser fills in a file's own entities, which Illustrator writes, and fails on those from outside.
    root = ElementTree.fromstring(path.read_bytes().lstrip(b" \t\r\n"))
    if tag_of(root) != "svg":
        raise BadPicture("unreadable-picture", Message("artwork.web-page", name=path.name))
    for element in root.iter():
        if tag_of(element) in ("image", "use", "feImage", "tref"):
            for key, target in element.items():
                if key.endswith("href") and target and not target.strip().startswith(("#", "data:")):
                    problem = Message("artwork.outside", name=path.name, target=quoted(target))
                    raise BadPicture("outside-artwork", problem, Message("artwork.embed"))
    return root


def _size(root: ElementTree.Element, path: Path) -> Size:
    lengths = [_length(root.get(side, "")) for side in ("width", "height")]
    if not all(lengths) and (view := _view(root)):
        lengths = list(view)
    if not all(0 < length < math.inf for length in lengths):
        raise BadPicture("unreadable-picture", Message("artwork.no-size", name=path.name), Message("artwork.give-size"))
    return Size(*lengths)


def _view(root: ElementTree.Element) -> Size | None:
    box = root.get("viewBox", "").replace(",", " ").split()
    return Size(float(box[2]), float(box[3])) if len(box) == 4 else None


def _length(text: str) -> float:
    length = re.fullmatch(r"\s*(\d*\.?\d+(?:e[-+]?\d+)?)\s*([a-z]*)\s*", text.lower())
    return float(length[1]) * _PIXELS_PER_UNIT.get(length[2], 0) if length else 0
