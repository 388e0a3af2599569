"""What each export is given, and the steps that they share."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.findings import BuildError, Finding, error
from printkit.geometry import MM_PER_INCH
from printkit.layouts.context import LayoutContext
from printkit.pieces import Part, Piece
from printkit.pipeline.parts import cards_of, layouts_for
from printkit.pipeline.request import Request
from printkit.render.notation import Pictures
from printkit.settings import PRINT_PPI
from printkit.sheets import Document, Page

Files = Iterator[tuple[str, bytes]]
PIXEL = MM_PER_INCH / PRINT_PPI


@dataclass(frozen=True)
class Order:
    context: LayoutContext[Any]
    request: Request
    folder: Path
    base_url: str | None

    def cards(self, **changes: Any) -> Part:
        """Laid out anew, with these changes to the brief."""
        cards = cards_of(self.context.design, layouts_for(replace(self.context, **changes)))
        if cards is None:
            hint = "Print it with `printkit build`. For a cutter, name the parts to cut with --only."
            raise BuildError(error("no-cards", f"{self.context.design.name} has no cards to export.", hint))
        return cards


@dataclass(frozen=True)
class Plan:
    """An export that is laid out, and waits for its pictures."""

    pieces: Sequence[Piece]
    files: Callable[[Pictures], Files]
    advice: str
    findings: Sequence[Finding] = ()


def stem(text: str) -> str:
    """Safe in a file name and in a URL."""
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:60]


def as_png(pages: Sequence[Page], pictures: Pictures) -> Iterator[bytes]:
    from printkit.render.pdf import pdf_bytes
    from printkit.render.png import png_pages

    pdf = pdf_bytes(Document("export", "export", "singles", tuple(pages), len(pages)), pictures)
    return png_pages(pdf, (page.size for page in pages), PRINT_PPI)
