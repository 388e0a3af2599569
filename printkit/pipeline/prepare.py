"""A run up to the point of writing: lay out, press, count, and develop the pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.findings import Finding, has_errors
from printkit.kinds import kind_named
from printkit.layouts.context import LayoutContext
from printkit.model.design import Design
from printkit.pictures.loader import PictureLoader
from printkit.pieces import Part, Piece
from printkit.pipeline import manifest
from printkit.pipeline.counting import check_placed
from printkit.pipeline.manifest import Entry
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.parts import Layouts, cards_of, context_for, layouts_for, requested_parts
from printkit.pipeline.request import START_HERE, Request, part_names
from printkit.press import impose
from printkit.sheets import Document


@dataclass(frozen=True)
class Prepared:
    context: LayoutContext[Any]
    lead: Part
    """The kind's first part, which stands for the design in pictures of it."""
    documents: tuple[Document, ...]
    entries: tuple[Entry, ...]
    """What the manifest will say of each document."""


def prepare(
    design: Design[Any], request: Request, loader: PictureLoader, findings: list[Finding], kept: Sequence[Entry] = ()
) -> Prepared:
    """The picture loader is still at work when this returns. Its findings are the caller's to collect."""
    context = context_for(design, request)
    layouts = layouts_for(context)
    parts = requested_parts(design, request, layouts)
    # The first part shows all of a designer's pictures and words, so it is checked whatever was asked for.
    lead = layouts(kind_named(design.kind).lead) or Part("grid", ())
    pieces = [piece for part in (lead, *parts.values()) for piece in part.pieces]
    findings += [*context.findings, *order_pictures(pieces, loader, request.ppi)]
    documents = _pressed(parts, context, request, findings)
    entries = _entries(documents, context, request, layouts)
    if request.asks_for(START_HERE) and lead.pieces:
        from printkit.layouts.start_here import start_here

        jobs = manifest.print_jobs(manifest.in_order([*entries, *kept], part_names(design.kind)))
        page = start_here(context, jobs or manifest.print_jobs(_whole_set(context, request, layouts)), lead)
        first = _pressed({START_HERE: page}, context, request, findings)
        documents, entries = [*first, *documents], [*_entries(first, context, request, layouts), *entries]
        findings += context.findings
    return Prepared(context, lead, tuple(documents), tuple(entries))


def order_pictures(pieces: Iterable[Piece], loader: PictureLoader, ppi: int) -> list[Finding]:
    """Order each picture once, at its largest size. The same look at the scenes finds any missing glyph."""
    needs = pictures_needed(pieces)
    for picture, size in needs.pictures.items():
        loader.order(picture, size, ppi)
    return list(needs.findings())


def _pressed(
    parts: dict[str, Part], context: LayoutContext[Any], request: Request, findings: list[Finding]
) -> list[Document]:
    kind = kind_named(context.design.kind)
    required = kind.must_place(context.design.content)
    if strays := required.keys() - kind.parts.keys():
        raise LookupError(f"must_place of the kind {context.design.kind} names parts that it lacks: {sorted(strays)}")
    # A row that could not be read has no card, and its own finding says so better than a miscount would.
    countable = not has_errors(finding for finding in findings if not finding.by_rules)
    documents: list[Document] = []
    for name, part in parts.items():
        pressed = impose(name, part, request.settings, context.title, context.words)
        findings += [finding for document in pressed for finding in document.findings]
        if countable:
            findings += check_placed(name, part, pressed, required.get(name), request.settings.layout != "fronts")
        documents += pressed
    return documents


def _entries(
    documents: Iterable[Document], context: LayoutContext[Any], request: Request, layouts: Layouts
) -> list[Entry]:
    cards = cards_of(context.design, layouts)
    card = cards.pieces[0].size if cards else None
    return [manifest.entry(document, request, context.language, card) for document in documents]


def _whole_set(context: LayoutContext[Any], request: Request, layouts: Layouts) -> list[Entry]:
    """What a full build would write, for a `start-here` that is built by itself."""
    whole = Request(request.settings)
    documents = _pressed(requested_parts(context.design, whole, layouts), context, whole, [])
    return _entries(documents, context, whole, layouts)
