"""The stages in order: read, check, lay out, load the pictures, render and publish.

`build`, `check`, the exports and the studio all run them here, and differ only in the plan that they lay out.
What draws is imported only once the pictures are being decoded, here and on the way here from `build`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from printkit.files.publish import explained, locked, real, staged
from printkit.findings import BuildError, Finding, UsageError, error, has_errors, in_reading_order
from printkit.kinds import kind_named
from printkit.messages import Message
from printkit.model.design import Design
from printkit.pictures.loader import BrokenPicture, PictureLoader
from printkit.pipeline.load import load
from printkit.pipeline.request import Request

if TYPE_CHECKING:
    from printkit.layouts.context import LayoutContext
    from printkit.pieces import Piece
    from printkit.render.notation import Pictures

Files = Iterator[tuple[str, bytes]]
"""Each file's path below the output folder, and its bytes."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A design that is laid out, and waits for its pictures."""

    pieces: Sequence[Piece]
    """Their pictures are loaded, and their texts held against the fonts."""
    files: Callable[[Pictures], Files] | None = None
    replaced: Collection[str] = ()
    """The files that an earlier run left in the output folder, and that this one may remove."""


AnyPlan = TypeVar("AnyPlan", bound=Plan)


class Run(NamedTuple, Generic[AnyPlan]):
    """How far the stages came. What an error kept them from making is None."""

    findings: tuple[Finding, ...] = ()
    design: Design[Any] | None = None
    plan: AnyPlan | None = None
    pictures: Pictures | None = None
    folder: Path | None = None
    """Where the files are, if they were published."""
    files: tuple[str, ...] = ()
    wrong_usage: bool = False


def run(
    sources: Sequence[Path],
    request: Request,
    lay_out: Callable[[LayoutContext[Any], Path | None], AnyPlan],
    suffix: str | None = None,
) -> Run[AnyPlan]:
    """Several sources are combined. With a suffix, the plan's files go to `request.out / (design's name + suffix)`.

    `lay_out` is told that folder, which nobody else writes to meanwhile. It notes faults in its context.
    """
    so_far: Run[AnyPlan] = Run()
    findings: list[Finding] = []
    try:
        design, read = load(sources, request.sets, request.together)
        is_proof = request.force and any(finding.by_rules for finding in read)
        findings += [replace(f, level="warning") if is_proof and f.by_rules else f for f in read]
        if design is None:
            raise BuildError
        so_far = so_far._replace(design=design)
        folder = None if suffix is None else request.out / f"{design.name}{suffix}{'-proof' * is_proof}"
        with PictureLoader() as loader, ExitStack() as held:
            for picture, size in kind_named(design.kind).prefetch(design.content, request.settings.card):
                loader.begin(picture, size, request.ppi)
            loader.give_head_start()
            from printkit.pipeline.needs import pictures_needed
            from printkit.pipeline.parts import context_for

            if folder:
                _keep_apart(folder, sources)
                held.enter_context(locked(folder))
            plan = lay_out(replace(context_for(design, request), findings=findings), folder)
            # Each picture is ordered once, at its largest size, and is not yet ready.
            needs = pictures_needed(plan.pieces)
            findings += needs.findings()
            for picture, size in needs.pictures.items():
                loader.order(picture, size, request.ppi)
            so_far = so_far._replace(plan=plan, pictures=loader.data)
            if folder and plan.files and not has_errors(findings):
                written = _publish(plan.files, plan.replaced, folder, loader)
                so_far = so_far._replace(folder=folder, files=written)
            findings += loader.findings()
    except BuildError as failure:
        findings += failure.findings
        so_far = so_far._replace(wrong_usage=isinstance(failure, UsageError))
    from printkit.pipeline.counting import without_explained_counts

    return so_far._replace(findings=in_reading_order(without_explained_counts(findings)))


def _keep_apart(folder: Path, sources: Sequence[Path]) -> None:
    with explained(folder):
        if any(real(source).is_relative_to(real(folder)) for source in sources):
            message = Message("output.in-design", folder=folder)
            raise UsageError(error("output-in-design", message, Message("output.choose-another")))


def _publish(
    files: Callable[[Pictures], Files], replaced: Collection[str], folder: Path, loader: PictureLoader
) -> tuple[str, ...]:
    written = []
    with staged(folder, replaced) as stage:
        # Writing begins while the pictures are still being decoded, and stops at the first that is broken.
        with suppress(BrokenPicture):
            for name, data in files(loader.data):
                (stage / name).parent.mkdir(exist_ok=True)
                (stage / name).write_bytes(data)
                written.append(name)
        if has_errors(about_pictures := loader.findings()):
            raise BuildError(*about_pictures)
    return tuple(written)
