"""The plan of a build: the parts that were asked for on their sheets, and the manifest of the folder they go to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from printkit.findings import warning
from printkit.kinds.kind import Kind
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.pieces import Part
from printkit.pipeline import manifest
from printkit.pipeline.all_in_one import all_in_one, joint_part
from printkit.pipeline.ledger import after_build, due_cards
from printkit.pipeline.manifest import Ledger, Manifest, PartEntry, files_of, in_order, read_manifest
from printkit.pipeline.parts import main_grids, pieces_named
from printkit.pipeline.pressing import Edition, pressed
from printkit.pipeline.request import (
    ALL_IN_ONE,
    REPRINT,
    SINGLE_CARDS,
    START_HERE,
    Progress,
    Request,
    part_names,
)
from printkit.pipeline.stages import Files, Plan
from printkit.pipeline.write import rendered
from printkit.render.notation import Pictures
from printkit.sheets import Document


@dataclass(frozen=True, kw_only=True)
class SheetsPlan(Plan):
    edition: Edition
    documents: tuple[Document, ...]
    written: tuple[PartEntry, ...]
    """One for each document."""
    kept: tuple[PartEntry, ...]
    earlier: Manifest | None


def plan_sheets(request: Request, progress: Progress, context: LayoutContext[Any], folder: Path | None) -> SheetsPlan:
    progress(Message("build.step.laying-out"), 0.05)
    edition = Edition(context, request)
    kind = edition.kind
    earlier = read_manifest(folder) if folder else None
    before = earlier.parts if earlier else ()
    known = earlier or (read_manifest(request.printed_from) if request.printed_from else None)
    ledger = known.ledger if known else Ledger()
    if request.again is not None:
        ledger = replace(ledger, again=request.again)
    replaced = [part for part in before if _is_replaced(part, request, kind)]
    still_there = [part for part in before if folder and any((folder / name).exists() for name in part.files)]
    kept = [part for part in still_there if part not in replaced]
    names = [name for name in (*edition.kind.parts, SINGLE_CARDS) if request.asks_for(name, kind)]
    parts = {name: part for name in names if (part := edition.part(name))}
    if reprint := _reprint(edition, ledger):
        parts[REPRINT] = reprint
    documents: list[Document] = []
    written: list[PartEntry] = []
    for name, part in parts.items():
        documents += (sheets := pressed(name, part, context, request.settings))
        written += edition.entries(part, sheets)
    if request.asks_for(ALL_IN_ONE, kind) and edition.lead.pieces:
        parts[ALL_IN_ONE] = joint_part(edition, request.only)
        documents.append(all_in_one(edition))
        written += edition.entries(parts[ALL_IN_ONE], documents[-1:])
    if request.asks_for(START_HERE, kind) and edition.lead.pieces:
        guide = edition.start_here([*written, *kept])
        sheets = pressed(START_HERE, guide, context, request.settings)
        documents[:0], written[:0] = sheets, edition.entries(guide, sheets)
    listed = _manifest(edition, in_order([*written, *kept], kind), after_build(ledger, edition, written))
    return SheetsPlan(
        # The first part shows all of a designer's pictures and words, so it is checked whatever was asked for.
        pieces=[piece for part in (edition.lead, *parts.values()) for piece in part.pieces],
        files=partial(_files, edition, documents, written, listed, progress) if written else None,
        replaced=[manifest.FILE, *files_of(replaced)],
        edition=edition,
        documents=tuple(documents),
        written=tuple(written),
        kept=tuple(kept),
        earlier=earlier,
    )


def _is_replaced(part: PartEntry, request: Request, kind: Kind[Any]) -> bool:
    """Some sets may be of a kind with fewer parts than their design, whose other parts then stay."""
    anew = request.asks_for(part.of, kind) and (not request.sets or part.of in part_names(kind))
    is_gone = bool(part.title) and part.of not in kind.parts
    return anew or is_gone or part.of in request.without


def _reprint(edition: Edition, ledger: Ledger) -> Part | None:
    request = edition.request
    if request.pieces:
        return pieces_named(edition.context.design, request.pieces, edition.layouts)
    if not (request.changed and edition.main_pieces):
        return None
    grids = main_grids(edition.context.design, edition.layouts)
    if not (known := {name: part.pieces for name, part in grids.items() if name in ledger.printed}):
        message, hint = Message("build.no-earlier"), Message("build.no-earlier-hint")
        edition.context.findings.append(warning("nothing-to-compare", message, hint))
        return None
    looks = {name: {card.id: edition.digests.of_piece(card) for card in cards} for name, cards in known.items()}
    due = set(due_cards(looks, ledger))
    return Part("grid", tuple(card for card in edition.main_pieces if card.id in due)) if due else None


def _manifest(edition: Edition, parts: Sequence[PartEntry], ledger: Ledger) -> Manifest:
    design, words, title = edition.context.design, edition.context.words, edition.context.title
    needs = edition.kind.needs(design.content)
    facts = tuple(map(words.say, edition.kind.facts(design.content)))
    return Manifest(design.name, tuple(parts), design.kind, title, facts, words.say(needs) if needs else None, ledger)


def _files(
    edition: Edition,
    documents: Sequence[Document],
    entries: Sequence[PartEntry],
    listed: Manifest,
    progress: Progress,
    pictures: Pictures,
) -> Files:
    yield manifest.FILE, listed.to_bytes()
    context, total, done = edition.context, len(files_of(entries)), 0
    for document, entry in zip(documents, entries, strict=True):
        title = f"{context.title}: {context.words.part(document.part)}"
        step = Message("build.step.writing", name=document.name)
        progress(step, 0.25 + 0.75 * done / total)
        for file in rendered(document, entry, pictures, title, context.language, edition.request.dpi):
            done += 1
            progress(step, 0.25 + 0.75 * done / total)
            yield file
