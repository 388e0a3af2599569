"""An export from the design's folder to its own folder, checked and published as a build is."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from printkit.export.cutter import cutter
from printkit.export.services import GAME_CRAFTER, MAKE_PLAYING_CARDS
from printkit.export.tabletop import tabletop
from printkit.export.target import Order, Plan
from printkit.files.publish import staged
from printkit.findings import BuildError, Finding, has_errors, in_reading_order
from printkit.pictures.loader import PictureLoader
from printkit.pipeline.load import load
from printkit.pipeline.parts import context_for
from printkit.pipeline.prepare import order_pictures
from printkit.pipeline.request import Request

TARGETS: dict[str, Callable[[Order], Plan]] = {
    "gamecrafter": GAME_CRAFTER,
    "makeplayingcards": MAKE_PLAYING_CARDS,
    "tts": tabletop,
    "cutter": cutter,
}
_RECORD = ".printkit-files"
"""Names the files that the last export wrote, which are the only ones that the next may replace."""


class Exported(NamedTuple):
    folder: Path
    files: list[str]
    advice: str
    findings: tuple[Finding, ...]


def export(target: str, source: Path, request: Request, base_url: str | None = None) -> Exported:
    findings: list[Finding] = []
    design = load(source, findings)
    if design is None or has_errors(findings):
        raise BuildError(*in_reading_order(findings))
    order = Order(context_for(design, request), request, request.out / f"{design.name}-{target}", base_url)
    plan = TARGETS[target](order)
    written = []
    with PictureLoader() as loader:
        findings += order_pictures(plan.pieces, loader, request.ppi)
        for writer in ("pdf", "png"):  # they load while the pictures are decoded
            import_module(f"printkit.render.{writer}")
        findings += [*order.context.findings, *plan.findings, *loader.findings()]
        if has_errors(findings):
            raise BuildError(*in_reading_order(findings))
        with staged(order.folder, _earlier(order.folder)) as stage:
            for name, data in plan.files(loader.jpeg):
                (stage / name).write_bytes(data)
                written.append(name)
            (stage / _RECORD).write_text("\n".join(written), encoding="utf-8")
    return Exported(order.folder, written, plan.advice, in_reading_order(findings))


def _earlier(folder: Path) -> list[str]:
    record = folder / _RECORD
    return [_RECORD, *record.read_text(encoding="utf-8", errors="replace").splitlines()] if record.is_file() else []
