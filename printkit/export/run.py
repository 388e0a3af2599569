"""The targets, and an export from the designs' folders to its own, checked and published as a build is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.export.cricut import cricut, suits_cricut
from printkit.export.cutter import cutter
from printkit.export.services import picture_service
from printkit.export.shops import SHOPS, Shop
from printkit.export.silhouette import silhouette, suits_silhouette
from printkit.export.tabletop import tabletop
from printkit.export.target import Choices, ExportPlan, Order, of_sets
from printkit.findings import BuildError, Finding, UsageError
from printkit.geometry import Size
from printkit.kinds import kind_of, kind_options
from printkit.kinds.kind import at
from printkit.layouts.context import LayoutContext
from printkit.messages import Message, all_of, sentences
from printkit.pieces import Piece
from printkit.pipeline.request import Request
from printkit.pipeline.stages import Files, run

_RECORD = ".printkit-files"
"""Names the files that the last export wrote, which are the only ones that the next may replace."""


class Target(NamedTuple):
    plan: Callable[[Order], ExportPlan]
    takes: frozenset[str]
    """The options that mean something to it, beside `--out`, `--lang`, `--ink-saver`, `--size` and `--set`."""
    singly: bool = False
    """It gives one file for each design, and makes no game of several."""
    suits: Callable[[Piece | None, Size], bool] = lambda card, paper: card is not None
    """Whether it can work without further options, for a design with this card and on this paper."""


def _pdfx(shop: Shop | None, order: Order) -> ExportPlan:
    """Imported late, since only these targets need numpy and colour management."""
    from printkit.export.pdfx import any_shop, preset

    return preset(shop, shop.pdfx, order) if shop and shop.pdfx else any_shop(order)


def _for_shop(shop: Shop) -> Target:
    plan, takes = (_pdfx, {"icc"}) if shop.pdfx else (picture_service, set())
    return Target(partial(plan, shop), frozenset(takes), suits=lambda card, _: bool(card and shop.has_shape(card)))


def _always(card: Piece | None, paper: Size) -> bool:
    return True


_PARTS = frozenset({"only", "paper", "card-thickness", "sleeves", *(name for name, _, _ in kind_options())})
_PRINTED = _PARTS | {"layout", "flip", "stack", "bleed", "back-offset", "printer", "frame", "score"}

TARGETS = {
    "pdfx": Target(partial(_pdfx, None), _PARTS | {"standard", "icc", "bleed", "margin"}, suits=_always),
    **{name: _for_shop(shop) for name, shop in SHOPS.items()},
    "tts": Target(tabletop, frozenset({"base-url"})),
    "cutter": Target(cutter, _PRINTED | {"margin", "cut-lines"}),
    "silhouette": Target(silhouette, _PRINTED, suits=suits_silhouette),
    "cricut": Target(cricut, _PARTS | {"layout"}, suits=suits_cricut),
    "design": Target(at("printkit.export.design:design_zip"), frozenset(), singly=True, suits=_always),
}


class Exported(NamedTuple):
    folder: Path
    files: list[str]
    advice: Message
    findings: tuple[Finding, ...]


def about(target: str) -> Message:
    """One line on what the target is for."""
    return Message(f"export.about.{target}")


def export(target: str, sources: Sequence[Path], request: Request, choices: Choices | None = None) -> Exported:
    """Several designs are exported as one game."""

    def lay_out(context: LayoutContext[Any], folder: Path | None) -> ExportPlan:
        assert folder
        plan = TARGETS[target].plan(Order(context, request, folder, choices or Choices()))
        files, held = plan.files, None if request.only else plan.parts
        if left := [name for name in kind_of(context.design).main_parts if held and name not in held]:
            note = Message("export.left-out", count=len(left), parts=all_of(left))
            plan = replace(plan, advice=sentences(plan.advice, note))
        return replace(
            plan, files=files and (lambda pictures: _with_record(files(pictures))), replaced=_earlier(folder)
        )

    done = run(sources, request, lay_out, f"{of_sets(request)}-{target}")
    if not (done.folder and done.plan):
        raise (UsageError if done.wrong_usage else BuildError)(*done.findings)
    return Exported(done.folder, [name for name in done.files if name != _RECORD], done.plan.advice, done.findings)


def _with_record(files: Files) -> Files:
    names = []
    for name, data in files:
        names.append(name)
        yield name, data
    yield _RECORD, "\n".join(names).encode()


def _earlier(folder: Path) -> list[str]:
    record = folder / _RECORD
    return [_RECORD, *record.read_text(encoding="utf-8", errors="replace").splitlines()] if record.is_file() else []
