"""From a design that has been read to its output folder."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.files.publish import recover, staged
from printkit.findings import BuildError, Finding, UsageError, error, has_errors
from printkit.layouts.showcase import showcase
from printkit.model.design import Design
from printkit.pictures.loader import BrokenPicture, PictureLoader
from printkit.pipeline import manifest
from printkit.pipeline.manifest import Entry
from printkit.pipeline.outcome import Outcome
from printkit.pipeline.prepare import Prepared, prepare
from printkit.pipeline.request import Progress, Request, part_names
from printkit.pipeline.write import rendered


def produce(
    outcome: Outcome,
    design: Design[Any],
    sources: Sequence[Path],
    request: Request,
    loader: PictureLoader,
    findings: list[Finding],
    progress: Progress,
    with_cover: bool,
) -> Outcome:
    is_proof = request.force and any(finding.by_rules for finding in findings)
    if is_proof:
        findings[:] = [replace(finding, level="warning") if finding.by_rules else finding for finding in findings]
    folder = request.out / (f"{design.name}-proof" if is_proof else design.name)
    _keep_apart(folder, sources)
    recover(folder)
    earlier = manifest.earlier(folder)
    kept = [part for part in earlier if not request.asks_for(part["of"]) and _still_there(part, folder)]
    progress("laying out", 0.05)
    prepared = prepare(design, request, loader, findings, kept)
    if has_errors(findings) or not prepared.entries:
        findings += loader.findings()
        return outcome
    entries = manifest.in_order([*prepared.entries, *kept], part_names(design.kind))
    replaced = manifest.files(part for part in earlier if request.asks_for(part["of"]))
    with staged(folder, [manifest.FILE, *replaced]) as stage:
        (stage / manifest.FILE).write_bytes(manifest.to_bytes(design.name, entries))
        # Writing begins while the pictures are still being decoded, and stops at the first that is broken.
        with suppress(BrokenPicture):
            _write(stage, prepared, loader, request.dpi, progress)
        findings += loader.findings()
        if has_errors(findings):
            raise BuildError
    findings += manifest.disagreements(kept, prepared.entries[0])
    cover = _cover(prepared, loader) if with_cover else b""
    return replace(outcome, folder=folder, written=prepared.entries, entries=tuple(entries), cover=cover)


def _cover(prepared: Prepared, loader: PictureLoader) -> bytes:
    """The picture of the design on the index page."""
    from printkit.render.svg import svg_bytes

    return svg_bytes(*showcase(prepared.lead), loader.jpeg)


def _still_there(part: Entry, folder: Path) -> bool:
    return any((folder / name).exists() for name in manifest.files([part]))


def _keep_apart(folder: Path, sources: Sequence[Path]) -> None:
    for source in sources:
        if source.resolve().is_relative_to(folder.resolve()):
            message = f"The output would go into {folder}, where the design itself is."
            raise UsageError(error("output-in-design", message, "Choose another --out."))


def _write(stage: Path, prepared: Prepared, loader: PictureLoader, dpi: int, progress: Progress) -> None:
    total, done = len(manifest.files(prepared.entries)), 0
    words = prepared.context.words
    for document, entry in zip(prepared.documents, prepared.entries, strict=True):
        title = f"{prepared.context.title}: {words.part(document.part)}"
        progress(f"writing {document.name}", 0.25 + 0.75 * done / total)
        for name, data in rendered(document, entry, loader.jpeg, title, words.language, dpi):
            progress(f"writing {document.name}", 0.25 + 0.75 * done / total)
            (stage / name).parent.mkdir(exist_ok=True)
            (stage / name).write_bytes(data)
            done += 1
