"""From drawn sides to documents: the printer's correction, and the order in which pages are fed."""

from collections.abc import Iterable, Sequence

from printkit.findings import Finding, warning
from printkit.geometry import IDENTITY, Matrix, Size, scale, shift, turn
from printkit.messages import Message
from printkit.press.job import PressJob
from printkit.scene.nodes import Node, group
from printkit.settings import Correction, Settings
from printkit.sheets import Document, Page, Placement, Side


def correcting(correction: Correction, side: Side, paper: Size) -> Matrix:
    """From where something belongs on the paper to where it must be in the file."""
    if correction == Correction():
        return IDENTITY
    x, y = paper.rect.centre
    if side == "front":
        return shift(x, y) @ scale(*correction.front_scale) @ shift(-x, -y)
    about_middle = shift(*correction.back_offset) @ scale(*correction.back_scale) @ turn(correction.back_rotation)
    return shift(x, y) @ about_middle @ shift(-x, -y)


def page(settings: Settings, side: Side, nodes: Iterable[Node], placements: Iterable[Placement] = ()) -> Page:
    """One side of a sheet, corrected for the printer."""
    matrix = correcting(settings.correction, side, settings.paper)
    if matrix is not IDENTITY:
        placements = (placement._replace(rect=matrix.bounds(placement.rect)) for placement in placements)
    return Page(settings.paper, group(nodes, matrix), tuple(placements))


def one_sided(
    job: PressJob, fronts: Sequence[Page], bleed: float = 0, findings: Sequence[Finding] = ()
) -> tuple[Document, ...]:
    return (Document(job.name, job.name, job.arrangement, tuple(fronts), len(fronts), None, bleed, tuple(findings)),)


def two_sided(job: PressJob, fronts: Sequence[Page], backs: Sequence[Page], bleed: float = 0) -> tuple[Document, ...]:
    """One document for a printer that turns the sheets itself, and otherwise one for each pass."""
    settings = job.settings
    (document,) = one_sided(job, fronts, bleed, _backs_in_the_margin(job, backs))
    if settings.layout == "duplex":
        pages = tuple(side for sheet in zip(fronts, backs, strict=True) for side in sheet)
        return (document._replace(pages=pages, duplex=settings.flip),)
    # A tray feeds from the top. With the printed sides up, that is the first sheet of a stack that came out face down,
    # and the last of one that came out face up.
    in_order = tuple(backs if settings.stack == "face-down" else reversed(backs))
    return (
        document._replace(name=f"{job.name}-fronts", findings=()),
        document._replace(name=f"{job.name}-backs", pages=in_order, sheets=0),
    )


def _backs_in_the_margin(job: PressJob, backs: Sequence[Page]) -> list[Finding]:
    inside = job.settings.paper.rect.inset(job.settings.margin)
    cuts = [placement.rect for back in backs for placement in back.placements]
    reach = max(
        (max(inside.x - cut.x, inside.y - cut.y, cut.right - inside.right, cut.bottom - inside.bottom) for cut in cuts),
        default=0,
    )
    if reach < 0.05:
        return []
    message = Message("press.back-in-margin.message", part=job.name, reach=round(reach, 1))
    return [warning("back-in-margin", message, Message("press.back-in-margin.hint"))]
