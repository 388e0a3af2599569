"""Several designs in one run, spread over the cores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.cores import parallel_map
from printkit.findings import Finding, UsageError, error, nearest, warning
from printkit.pipeline.build import build
from printkit.pipeline.outcome import Outcome
from printkit.pipeline.request import Progress, Request
from printkit.reading.design import design_name


class Batch(NamedTuple):
    outcomes: list[Outcome]
    findings: list[Finding]
    index_page: Path | None = None


def build_all(folders: Sequence[Path], request: Request, together: bool, progress: Progress) -> Batch:
    if together or len(folders) == 1:
        outcomes = [build(folders, request, progress)]
    else:
        _refuse_namesakes(folders)
        outcomes = []
        progress(folders[0].name, 0)
        for outcome in parallel_map(partial(_build_with_cover, request), folders):
            outcomes.append(outcome)
            progress(outcome.name, len(outcomes) / len(folders))
    findings = list(_idle_options(outcomes, request))
    if not any(outcome.folder for outcome in outcomes):
        return Batch(outcomes, findings)
    from printkit.pipeline import index

    if len(outcomes) == 1:
        return Batch(outcomes, findings + index.dead_links(request.out))
    in_the_way = index.write_index(request.out, outcomes)
    return Batch(outcomes, findings + in_the_way, None if in_the_way else request.out / index.FILE)


def _build_with_cover(request: Request, folder: Path) -> Outcome:
    return build([folder], request, cover=True)


def _refuse_namesakes(folders: Sequence[Path]) -> None:
    for name, count in Counter(design_name(folder).casefold() for folder in folders).items():
        if count > 1:
            message = f"{count} of these designs are called {name}, and would share one output folder."
            raise UsageError(error("same-name", message, "Rename a folder, or build each with its own --out."))


def _idle_options(outcomes: Sequence[Outcome], request: Request) -> Iterator[Finding]:
    """What was asked for, and meant nothing to any of the designs."""
    if any(outcome.status for outcome in outcomes):
        return
    offered = list(dict.fromkeys(name for outcome in outcomes if outcome.about for name in outcome.about.parts))
    written = {part["of"] for outcome in outcomes for part in outcome.written}
    for part in request.only:
        if part not in written:
            others = [name for name in offered if name != part]
            guess = None if part in offered else nearest(part, others)
            hint = (f"Did you mean {guess}? " if guess else "") + f"The parts are: {', '.join(others)}."
            finding = ("no-such-part", f"There is nothing to print for the part “{part}”.", hint)
            if not written:
                raise UsageError(*(f for outcome in outcomes for f in outcome.findings), error(*finding))
            yield warning(*finding)
    has_cards = any(part["settings"]["size"] for outcome in outcomes for part in outcome.written)
    idle = {
        ("--size", "cards"): request.settings.card and not has_cards,
        ("--stone", "stones"): request.settings.stone and "stones" not in offered,
    }
    for option, pieces in filter(idle.get, idle):
        yield warning("idle-option", f"{option} has no effect, as there are no {pieces} here.", "Leave it out.")
