"""What each export is given, and the steps that they share."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.findings import Finding, Refusal, error
from printkit.geometry import MM_PER_INCH, Size
from printkit.layouts.brief import Brief
from printkit.pieces import Face, Part, Piece
from printkit.pipeline.parts import layouts_for
from printkit.pipeline.request import CARDS, PRINT_PPI, Request
from printkit.render.notation import Pictures
from printkit.scene.nodes import Group, group, place
from printkit.scene.nodes import Path as Shape
from printkit.scene.shapes import rectangle
from printkit.sheets import Document, Page

Files = Iterator[tuple[str, bytes]]
PIXEL = MM_PER_INCH / PRINT_PPI


@dataclass(frozen=True)
class Order:
    brief: Brief[Any]
    request: Request
    folder: Path
    base_url: str | None

    def cards(self, **changes: Any) -> Part:
        """Laid out anew, with these changes to the brief."""
        cards = layouts_for(replace(self.brief, **changes))(CARDS)
        if cards is None:
            hint = "Print it with `printkit build`. For a cutter, name a part: --only stones."
            raise Refusal(error("no-cards", f"{self.brief.design.name} has no cards to export.", hint))
        return cards


@dataclass(frozen=True)
class Plan:
    """An export that is laid out, and waits for its pictures."""

    pieces: Sequence[Piece]
    files: Callable[[Pictures], Files]
    advice: str
    findings: Sequence[Finding] = ()


def distinct(pieces: Sequence[Piece]) -> list[tuple[Piece, int]]:
    """The first of each run of equal cards, and how many there are."""
    counts = Counter((piece.front, piece.back) for piece in pieces)
    first = {(piece.front, piece.back): piece for piece in reversed(pieces)}
    return [(first[faces], count) for faces, count in counts.items()]


def stem(text: str) -> str:
    """Safe in a file name and in a URL."""
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:60]


def grounded(face: Face, size: Size, bleed: float = 0) -> Group:
    """The face on its ground, with the origin at the corner of the bleed."""
    edge = rectangle(size.rect.inset(-bleed))
    return place(group([Shape(edge, face.ground), face.scene], clip=edge), bleed, bleed)


def as_png(pages: Sequence[Page], pictures: Pictures) -> Iterator[bytes]:
    from printkit.render.pdf import pdf_bytes
    from printkit.render.png import encoded, pixels_for, png_bytes, rasterise

    pdf = pdf_bytes(Document("export", "export", "singles", tuple(pages), len(pages)), pictures)
    images = rasterise(pdf, [pixels_for(page.size, PRINT_PPI) for page in pages])
    return encoded(images, lambda image: png_bytes(image, PRINT_PPI))
