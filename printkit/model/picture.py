"""A handle to a picture file. The pixels stay on disk until the picture loader is asked for them."""

from dataclasses import dataclass, field
from pathlib import Path

from printkit.findings import NOWHERE, Place
from printkit.geometry import Rect, Size

PAINTED = "Painted by printkit: "


def caption_for(numeral: int, price: object) -> str:
    return f"the numeral {numeral} in strokes for the price {price}"


@dataclass(frozen=True)
class PictureFile:
    path: Path
    name: str
    """Its path below the design's folder, with forward slashes."""
    pixels: Size
    """Upright, and after trimming."""
    crop: Rect | None = None
    """The part to keep, as fractions of the upright picture."""
    whiten: bool = False
    vector: bool = False
    caption: str | None = None
    """What the painter noted in the file, if this is one of its pictures."""
    place: Place = field(default=NOWHERE, compare=False)
    """Where the design names it."""
