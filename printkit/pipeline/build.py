"""One design from its folder to its output, or only as far as the checks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.findings import Finding, Refusal, UsageRefusal, error, has_errors
from printkit.kinds import kind_named
from printkit.model.design import Design
from printkit.pipeline import manifest
from printkit.pipeline.cover import cover_of
from printkit.pipeline.load import language_for, load, load_together
from printkit.pipeline.manifest import Entry
from printkit.pipeline.parts import part_names
from printkit.pipeline.prepare import Prepared, in_reading_order, prepare
from printkit.pipeline.publish import recover, staged
from printkit.pipeline.request import Request
from printkit.pipeline.write import rendered
from printkit.reading.darkroom import BrokenPicture, Darkroom

Progress = Callable[[str, float], None]
"""Hears what is being done, and the share of the work that lies behind."""


@dataclass(frozen=True)
class About:
    """A design in plain values, which can pass from one process to another."""

    kind: str
    title: str
    language: str
    composition: dict[str, int]
    listing: dict[str, object]
    parts: list[str]

    @classmethod
    def of(cls, design: Design[Any], asked_language: str | None) -> "About":
        kind, language = kind_named(design.kind), language_for(design, asked_language)
        composition, listing = kind.composition(design.content), kind.listing(design.content, language)
        title = design.imprint.title(language)
        return cls(design.kind, title, language, dict(composition), dict(listing), part_names(design))


@dataclass(frozen=True)
class Outcome:
    name: str
    findings: tuple[Finding, ...] = ()
    about: About | None = None
    """None if the design could not be read."""
    wrong_usage: bool = False
    folder: Path | None = None
    """Where the output is, if any was written."""
    written: tuple[Entry, ...] = ()
    entries: tuple[Entry, ...] = ()
    """All parts in the folder, kept ones too."""
    cover: bytes = b""

    @property
    def status(self) -> int:
        return 2 if self.wrong_usage else 1 if has_errors(self.findings) else 0


def check(folder: Path, request: Request) -> Outcome:
    findings: list[Finding] = []
    design = load(folder, findings)
    outcome = Outcome(folder.name, about=About.of(design, request.language) if design else None)
    try:
        if design:
            with Darkroom() as darkroom:
                prepare(design, request, darkroom, findings)
                findings += darkroom.findings()
    except Refusal as refusal:
        return _refused(outcome, findings, refusal)
    return replace(outcome, findings=in_reading_order(findings))


def build(
    folders: Sequence[Path], request: Request, progress: Progress = lambda step, done: None, cover: bool = False
) -> Outcome:
    """Several folders are built together, as one game."""
    findings: list[Finding] = []
    outcome = Outcome(folders[0].name)
    try:
        progress("reading", 0)
        if design := load_together(folders, findings):
            outcome = Outcome(design.name, about=About.of(design, request.language))
            outcome = _build(outcome, design, folders, request, findings, progress, cover)
    except Refusal as refusal:
        return _refused(outcome, findings, refusal)
    return replace(outcome, findings=in_reading_order(findings))


def _refused(outcome: Outcome, findings: list[Finding], refusal: Refusal) -> Outcome:
    everything = in_reading_order([*findings, *refusal.findings])
    return replace(outcome, findings=everything, wrong_usage=isinstance(refusal, UsageRefusal))


def _build(
    outcome: Outcome,
    design: Design[Any],
    sources: Sequence[Path],
    request: Request,
    findings: list[Finding],
    progress: Progress,
    cover: bool,
) -> Outcome:
    is_proof = request.force and any(finding.by_rules for finding in findings)
    if request.force:
        findings[:] = [replace(finding, level="warning") if finding.by_rules else finding for finding in findings]
    folder = request.out / (f"{design.name}-proof" if is_proof else design.name)
    _keep_apart(folder, sources)
    recover(folder)
    earlier = manifest.earlier(folder)
    kept = [part for part in earlier if not request.asks_for(part["of"]) and _still_there(part, folder)]
    with Darkroom() as darkroom:
        progress("laying out", 0.05)
        prepared = prepare(design, request, darkroom, findings, kept)
        if has_errors(findings) or not prepared.entries:
            findings += darkroom.findings()
            return outcome
        entries = manifest.in_order([*prepared.entries, *kept], part_names(design))
        replaced = manifest.files(part for part in earlier if request.asks_for(part["of"]))
        with staged(folder, [manifest.FILE, *replaced]) as stage:
            # Writing begins while the pictures are still being decoded, and stops at the first that is broken.
            (stage / manifest.FILE).write_bytes(manifest.to_bytes(design.name, entries))
            with suppress(BrokenPicture):
                _write(stage, prepared, darkroom, request.dpi, progress)
            findings += darkroom.findings()
            if has_errors(findings):
                raise Refusal
        findings += manifest.disagreements(kept, prepared.entries[0])
        picture = cover_of(prepared, darkroom.jpeg) if cover else b""
    return replace(outcome, folder=folder, written=prepared.entries, entries=tuple(entries), cover=picture)


def _still_there(part: Entry, folder: Path) -> bool:
    return any((folder / name).exists() for name in manifest.files([part]))


def _keep_apart(folder: Path, sources: Sequence[Path]) -> None:
    for source in sources:
        if source.resolve().is_relative_to(folder.resolve()):
            message = f"The output would go into {folder}, where the design itself is."
            raise UsageRefusal(error("output-in-design", message, "Choose another --out."))


def _write(stage: Path, prepared: Prepared, darkroom: Darkroom, dpi: int, progress: Progress) -> None:
    total, done = len(manifest.files(prepared.entries)), 0
    words = prepared.brief.words
    for document, entry in zip(prepared.documents, prepared.entries, strict=True):
        title = f"{prepared.title}: {words.part(document.part)}"
        progress(f"writing {document.name}", 0.25 + 0.75 * done / total)
        for name, data in rendered(document, entry, darkroom.jpeg, title, words.language, dpi):
            progress(f"writing {document.name}", 0.25 + 0.75 * done / total)
            (stage / name).parent.mkdir(exist_ok=True)
            (stage / name).write_bytes(data)
            done += 1
