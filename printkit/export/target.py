"""What each export is given, and the steps that they share."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from printkit.editing.naming import portable
from printkit.files.folder import folded
from printkit.findings import BuildError, UsageError, error, suggestion
from printkit.geometry import MM_PER_INCH, Size
from printkit.kinds import kind_of
from printkit.kinds.kind import Kind
from printkit.layouts.context import LayoutContext
from printkit.messages import Message, sentences
from printkit.pieces import CUT_OUT, Face, Part, Piece
from printkit.pipeline.parts import layouts_for, main_grids
from printkit.pipeline.request import Request
from printkit.pipeline.stages import Plan
from printkit.render.notation import Pictures
from printkit.scene.nodes import place
from printkit.settings import PAPERS, PRINT_PPI
from printkit.sheets import Document, Page

PIXEL = MM_PER_INCH / PRINT_PPI


@dataclass(frozen=True)
class Choices:
    """The options that only some targets have."""

    base_url: str | None = None
    standard: str = "x4"
    icc: Path | None = None
    frame: bool = False
    score: bool = False
    name: str | None = None
    """For the files, in place of the design's folder and the sets."""


@dataclass(frozen=True, kw_only=True)
class ExportPlan(Plan):
    advice: Message
    """What to do with the files."""
    parts: Collection[str] | None = None
    """The parts that it holds, where the target cannot make all."""


def joined(plans: Sequence[ExportPlan]) -> ExportPlan:
    return ExportPlan(
        pieces=[piece for plan in plans for piece in plan.pieces],
        files=lambda pictures: (file for plan in plans if plan.files for file in plan.files(pictures)),
        advice=sentences(*(plan.advice for plan in plans)),
        parts=[name for plan in plans for name in plan.parts or ()],
    )


@dataclass(frozen=True)
class Order:
    context: LayoutContext[Any]
    request: Request
    folder: Path
    choices: Choices

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.context.design)

    @property
    def name(self) -> str:
        """Unless one was chosen, the design's, with the sets that were asked for."""
        return self.choices.name or self.context.design.name + of_sets(self.request)

    def cards(self, **changes: Any) -> dict[str, Part]:
        """The main parts that fit a sheet, laid out anew with these changes to the context."""
        if not (cards := main_grids(self.context.design, layouts_for(replace(self.context, **changes)))):
            message = Message("export.no-cards", name=self.context.design.name)
            raise BuildError(error("no-cards", message, Message("export.no-cards-hint")))
        return cards

    def deck(self, names: Sequence[str], card: Size, safe: float) -> Part:
        """Those parts as upright cards of one size, and after them the parts that go with the cards."""
        names = [*names, *(name for name, spec in self.kind.parts.items() if spec.with_cards)]
        parts = (layouts_for(replace(self.context, card=card, resized=name, safe=safe))(name) for name in names)
        pieces = (piece for part in filter(None, parts) for piece in part.pieces)
        return Part("grid", tuple(piece if piece.size == card else centred(piece, card, 90) for piece in pieces))

    def parts(self, names: Sequence[str] = ()) -> dict[str, Part]:
        """The named parts, or else those of a full build."""
        layouts, specs = layouts_for(self.context), self.kind.parts
        wanted = names or [name for name, spec in specs.items() if not spec.optional]
        parts = {name: part for name in wanted if (part := layouts(name)) and part.pieces}
        for name in names:
            if name not in parts:
                others = tuple(other for other in specs if other != name)
                hint = sentences(suggestion(name, others), Message("build.parts-are", parts=others))
                raise UsageError(error("no-such-part", Message("build.no-part", part=name), hint))
        return parts

    def parts_to_cut(self, rooms: Mapping[str, Size]) -> dict[str, Part]:
        """What `--only` names, or else the cards. None is folded, since a machine takes flat sheets.

        `rooms` has what the machine can cut of each paper that it takes, so that a refusal names only one that helps.
        """
        if name := next(filter(self._is_too_large, self.request.only), None):
            fitting = (p for p, room in rooms.items() if not self._is_too_large(name, paper=PAPERS[p], room=room))
            paper = next(fitting, None)
            hint = Message("export.in-tiles-paper" if paper else "export.in-tiles-hint", part=name, paper=paper)
            message = Message("export.in-tiles", name=self.context.design.name, part=name)
            raise UsageError(error("no-such-part", message, hint))
        parts = self.parts(self.request.only) if self.request.only else self.cards()
        for name, part in parts.items():
            if part.arrangement not in CUT_OUT:
                message = Message("export.not-cut-out", name=self.context.design.name, part=name)
                raise UsageError(error("no-such-part", message, Message("export.not-cut-out-hint")))
        return {name: part._replace(folded=False) for name, part in parts.items()}

    def _is_too_large(self, name: str, **changes: Any) -> bool:
        """Its layout then tiles it or leaves its net out, with a warning that is about a build's sheets."""
        part = layouts_for(replace(self.context.trial(), **changes))(name)
        return bool(part and (part.arrangement == "tiles" or (part.arrangement == "nets" and not part.pieces)))


def centred(piece: Piece, size: Size, angle: int) -> Piece:
    """In the middle of another size, and turned. Its back turns the other way, as it would on paper."""
    front, back = _centred(piece.front, piece.size, size, angle), piece.back
    return replace(piece, size=size, front=front, back=back and _centred(back, piece.size, size, -angle))


@lru_cache(maxsize=1024)
def _centred(face: Face, own: Size, size: Size, angle: int) -> Face:
    """Equal faces stay one object."""
    return replace(
        face, scene=place(place(face.scene, -own.width / 2, -own.height / 2), *size.rect.centre, angle=angle)
    )


def of_sets(request: Request) -> str:
    """What `--set` adds to a name, so that one set's export does not replace another's."""
    names = sorted({"-".join(re.findall(r"\w+", folded(name))) for name in request.sets})
    return f"-{portable('+'.join(names))}" if names else ""


def stem(text: str) -> str:
    """Safe in a file name and in a URL."""
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:60]


def loose(pages: Iterable[Page]) -> Document:
    """Pages that each become a file."""
    pages = tuple(pages)
    return Document("export", "export", "singles", pages, len(pages))


def as_png(pages: Sequence[Page], pictures: Pictures, stencils: Sequence[Page] = ()) -> Iterator[bytes]:
    from printkit.render.pdf import pdf_bytes
    from printkit.render.png import png_pages

    masks = pdf_bytes(loose(stencils), pictures) if stencils else None
    pdf = pdf_bytes(loose(pages), pictures, tagged=False)
    return png_pages(pdf, (page.size for page in pages), PRINT_PPI, masks)


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes UTF-8 for its own code page


def _inert(cell: object) -> object:
    """A title must not be a formula, also where a spreadsheet splits the line at semicolons."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r'(^|;)(?=[ "]*[=+\-@])', r"\1'", " ".join(cell.split()))
