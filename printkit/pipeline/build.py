"""`build` and `check`: one design from its folder to its sheets, or only as far as the findings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.findings import in_reading_order
from printkit.messages import Message
from printkit.pipeline.load import load_whole
from printkit.pipeline.manifest import Manifest
from printkit.pipeline.request import START_HERE, Progress, Request, no_progress
from printkit.pipeline.result import Changes, DesignResult, about
from printkit.pipeline.stages import Run, run

if TYPE_CHECKING:
    from printkit.pipeline.sheets_plan import SheetsPlan


def check(folder: Path, request: Request) -> DesignResult:
    return _result(folder, request, run([folder], request, partial(_plan, request, no_progress)))


def build(
    folders: Sequence[Path], request: Request, progress: Progress = no_progress, cover: bool = False
) -> DesignResult:
    """Several folders are built as one design."""
    progress(Message("build.step.reading"), 0)
    done = run(folders, request, partial(_plan, request, progress), "")
    result, plan = _result(folders[0], request, done), done.plan
    if not (done.folder and plan):
        return result
    result = result._replace(folder=done.folder, written=plan.written)
    if plan.earlier:
        from printkit.pipeline.stale import stale_parts

        # A kept part may be of other sets than this build.
        whole = load_whole(folders, request.together).design if request.sets and plan.kept else None
        whole = whole or plan.edition.context.design
        findings = in_reading_order([*result.findings, *stale_parts(plan.edition, whole, plan.kept, plan.written)])
        result = result._replace(findings=findings, changes=_changes(plan, plan.earlier))
    if cover and done.pictures:
        from printkit.layouts.showcase import showcase
        from printkit.render.svg import svg_bytes

        result = result._replace(cover=svg_bytes(*showcase(plan.edition.lead), done.pictures))
    return result


def _plan(*given: Any) -> SheetsPlan:
    from printkit.pipeline.sheets_plan import plan_sheets

    return plan_sheets(*given)


def _changes(plan: SheetsPlan, earlier: Manifest) -> Changes | None:
    from printkit.pipeline.changes import changes

    request, kind, before = plan.edition.request, plan.edition.kind, [part.of for part in earlier.parts]
    # After a build of a few parts, the others are not new to the design.
    not_new = () if request.changed else (*before, *request.only) if START_HERE in before else kind.parts
    return changes(earlier.ledger, plan.written, kind.lead, request.changed, not_new)


def _result(folder: Path, request: Request, done: Run[SheetsPlan]) -> DesignResult:
    design = done.design
    described = about(design, request.language) if design else None
    return DesignResult(design.name if design else folder.name, described, done.findings, done.wrong_usage)
