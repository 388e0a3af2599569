"""One design from its folder to its output, or only as far as the checks.

The stages after reading are imported late, so that they load while the first pictures are being decoded.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from printkit.findings import BuildError, Finding
from printkit.kinds import kind_named
from printkit.model.design import Design
from printkit.pictures.loader import PictureLoader
from printkit.pipeline.load import load_together
from printkit.pipeline.outcome import Outcome, about
from printkit.pipeline.request import Progress, Request

_Stages = Callable[[Outcome, Design[Any], PictureLoader, list[Finding]], Outcome]


def check(folder: Path, request: Request) -> Outcome:
    def lay_out(outcome: Outcome, design: Design[Any], loader: PictureLoader, findings: list[Finding]) -> Outcome:
        from printkit.pipeline.prepare import prepare

        prepare(design, request, loader, findings)
        findings += loader.findings()
        return outcome

    return _run([folder], request, lay_out)


def build(
    folders: Sequence[Path], request: Request, progress: Progress = lambda step, done: None, cover: bool = False
) -> Outcome:
    """Several folders are built together, as one game."""

    def write(outcome: Outcome, design: Design[Any], loader: PictureLoader, findings: list[Finding]) -> Outcome:
        from printkit.pipeline.produce import produce

        return produce(outcome, design, folders, request, loader, findings, progress, cover)

    progress("reading", 0)
    return _run(folders, request, write)


def _run(folders: Sequence[Path], request: Request, later_stages: _Stages) -> Outcome:
    findings: list[Finding] = []
    outcome = Outcome(folders[0].name)
    try:
        if design := load_together(folders, findings):
            outcome = Outcome(design.name, about(design, request.language))
            with PictureLoader() as loader:
                for picture, size in kind_named(design.kind).prefetch(design.content, request.settings.card):
                    loader.begin(picture, size, request.ppi)
                outcome = later_stages(outcome, design, loader, findings)
    except BuildError as failure:
        return outcome.ended(findings, failure)
    return outcome.ended(findings)
