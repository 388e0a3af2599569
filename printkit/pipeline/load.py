"""The first two stages: read a design, and hold it against the rules."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.findings import Finding, Place, UsageError, error
from printkit.kinds import KINDS, kind_named
from printkit.model.design import Design
from printkit.reading.design import read_design
from printkit.words.system import system_language


def load(folder: Path, findings: list[Finding]) -> Design[Any] | None:
    design = read_design(folder, findings, KINDS, lambda kind: kind_named(kind).read)
    if design:
        findings.extend(kind_named(design.kind).check(design))
    return design


def load_together(folders: Sequence[Path], findings: list[Finding]) -> Design[Any] | None:
    """Several designs as one. Their findings name the folder as well as the file."""
    if len(folders) == 1:
        return load(folders[0], findings)
    designs = []
    for folder in folders:
        own: list[Finding] = []
        if design := load(folder, own):
            designs.append(design)
        findings += [replace(f, place=Place(f"{folder.name}/{f.place.file or ''}", f.place.row)) for f in own]
    if len(designs) < len(folders):
        return None
    combine = kind_named(designs[0].kind).combine
    for design in designs:
        if combine is None or kind_named(design.kind).combine is not combine:
            message = f"{design.name} is a {design.kind} design, which cannot be mixed with the others."
            raise UsageError(error("cannot-mix", message, "Name only Goldige Ziffer and expansions for it."))
    assert combine
    return combine(designs)


def language_for(design: Design[Any] | None, asked: str | None) -> str:
    return asked or (design and design.language) or system_language()
