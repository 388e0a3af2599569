"""An export from the design's folder to its own folder, checked and published as a build is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from printkit.export.cutter import cutter
from printkit.export.services import GAME_CRAFTER, MAKE_PLAYING_CARDS
from printkit.export.tabletop import tabletop
from printkit.export.target import Order, Plan
from printkit.findings import BuildError, Finding, UsageError
from printkit.layouts.context import LayoutContext
from printkit.pipeline import stages
from printkit.pipeline.request import Request
from printkit.pipeline.stages import run

TARGETS: dict[str, Callable[[Order], Plan]] = {
    "gamecrafter": GAME_CRAFTER,
    "makeplayingcards": MAKE_PLAYING_CARDS,
    "tts": tabletop,
    "cutter": cutter,
}
_RECORD = ".printkit-files"
"""Names the files that the last export wrote, which are the only ones that the next may replace."""


@dataclass(frozen=True, kw_only=True)
class ExportPlan(stages.Plan):
    advice: str


class Exported(NamedTuple):
    folder: Path
    files: list[str]
    advice: str
    findings: tuple[Finding, ...]


def export(target: str, sources: Sequence[Path], request: Request, base_url: str | None = None) -> Exported:
    """Several designs are exported as one game."""

    def lay_out(context: LayoutContext[Any], folder: Path | None) -> ExportPlan:
        assert folder
        plan = TARGETS[target](Order(context, request, folder, base_url))
        for writer in ("pdf", "png"):  # they load while the pictures are decoded
            import_module(f"printkit.render.{writer}")
        return ExportPlan(
            pieces=plan.pieces,
            findings=plan.findings,
            files=lambda pictures: _with_record(plan.files(pictures)),
            replaced=_earlier(folder),
            advice=plan.advice,
        )

    done = run(sources, request, lay_out, f"-{target}")
    if not (done.folder and done.plan):
        raise (UsageError if done.wrong_usage else BuildError)(*done.findings)
    return Exported(done.folder, [name for name in done.files if name != _RECORD], done.plan.advice, done.findings)


def _with_record(files: stages.Files) -> stages.Files:
    names = []
    for name, data in files:
        names.append(name)
        yield name, data
    yield _RECORD, "\n".join(names).encode()


def _earlier(folder: Path) -> list[str]:
    record = folder / _RECORD
    return [_RECORD, *record.read_text(encoding="utf-8", errors="replace").splitlines()] if record.is_file() else []
