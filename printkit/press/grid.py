"""Pieces of one size in rows, with their bleed and marks, and with backs behind or beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.geometry import Rect, Size
from printkit.pieces import Piece
from printkit.press import marks
from printkit.press.faces import laid
from printkit.press.job import PressJob
from printkit.press.legend import legend
from printkit.press.sides import one_sided, page, two_sided
from printkit.press.slots import GridPlan, plan
from printkit.press.spots import Hinge
from printkit.press.spread import spread
from printkit.scene.nodes import Group, Node, Path, group, shared
from printkit.scene.shapes import rectangle, transformed
from printkit.sheets import Document, Page, Placement, Side, as_piece, on_layer

_BLEED_FOR_TICKS = marks.CLEAR + 0.4


def grid(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    sheets = [sheet for alike in _by_shape(pieces) for sheet in _sheets(job, alike)]
    numbered = [(sheet, (number, len(sheets))) for number, sheet in enumerate(sheets, 1)]
    fronts = [_front(job, sheet, number) for sheet, number in numbered]
    bleed = min(sheet.plan.bleed.between for sheet in sheets)
    if job.settings.layout in ("fold", "fronts") or not any(piece.back for piece in pieces):
        return one_sided(job, fronts, bleed)
    return two_sided(job, fronts, [_back(job, sheet, number) for sheet, number in numbered], bleed)


@dataclass(frozen=True)
class _GridSheet:
    """The pieces that share one sheet."""

    plan: GridPlan
    pieces: Sequence[Piece]
    crop_marks: Group

    @cached_property
    def areas(self) -> list[Rect]:
        """Each piece with its bleed, which stops half way to a neighbour."""
        between, outer = self.plan.bleed
        cuts = [slot.rect for slot in self.plan.slots[: len(self.pieces)]]
        if between == outer:
            return [cut.inset(-outer) for cut in cuts]
        columns = sum(slot.rect.y == cuts[0].y for slot in self.plan.slots)
        areas = []
        for index, cut in enumerate(cuts):
            column, after = index % columns, len(cuts) - 1 - index
            neighbours = column > 0, index >= columns, column < columns - 1 and after > 0, after >= columns
            left, top, right, bottom = (between if neighbour else outer for neighbour in neighbours)
            areas.append(Rect(cut.x - left, cut.y - top, cut.width + left + right, cut.height + top + bottom))
        return areas

    def side(self, hinge: Hinge | None) -> tuple[list[Node], list[Placement]]:
        """The fronts, or the backs as they lie beyond a hinge."""
        grounds: list[Node] = []
        faces: list[Node] = []
        placements = []
        side: Side = "back" if hinge else "front"
        for piece, slot, area in zip(self.pieces, self.plan.slots, self.areas, strict=False):
            face, spot = (piece.back, hinge.behind(slot)) if hinge else (piece.front, slot)
            if face:
                bled = marks.around(piece, spot, self.plan.bleed.outer) if piece.is_shaped else None
                drawn = laid(face, spot, bled or rectangle(hinge.mirror(area) if hinge else area))
                faces.append(as_piece(piece, side, drawn))
                placements.append(Placement(piece, side, *spot))
                if not piece.is_shaped:
                    # Or a viewer shows a pale line where two grounds meet.
                    grounds.append(Path(rectangle(spot.rect.inset(-min(self.plan.bleed) - 0.2)), face.ground))
        return (grounds if self.plan.bleed.between == 0 else []) + faces, placements

    def guides(self, cut_lines: bool) -> Iterator[Node]:
        yield self.crop_marks
        for piece, slot in zip(self.pieces, self.plan.slots, strict=False):
            ground = piece.front.ground
            if piece.outline:
                yield marks.guide(transformed(piece.outline, slot.matrix), ground)
            elif piece.is_shaped:
                yield from marks.guide_on(piece.front, marks.around(piece, slot))
            else:
                if cut_lines:
                    yield from marks.guide_on(piece.front, rectangle(slot.rect.inset(-marks.CLEAR)))
                if min(self.plan.bleed) >= _BLEED_FOR_TICKS:
                    yield marks.corner_ticks(slot.rect, self.plan.bleed.between, ground)


def _by_shape(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A part may hold pieces of several shapes. Each shape gets sheets of its own."""
    alike: dict[tuple[Size, bool, bool], list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.size, piece.round, piece.hexagon), []).append(piece)
    return list(alike.values())


def _sheets(job: PressJob, pieces: Sequence[Piece]) -> list[_GridSheet]:
    chosen = plan(pieces, job.settings)
    if not chosen:
        raise job.too_large(pieces[0], lambda settings: plan(pieces, settings) is not None)
    cuts = [slot.rect for slot in chosen.slots]
    pieces = spread(pieces, len(cuts))
    crop_marks = shared([] if pieces[0].is_shaped else [marks.crop_marks(cuts, chosen.bleed.outer, chosen.frame.free)])
    return [
        _GridSheet(chosen, pieces[start : start + len(cuts)], crop_marks) for start in range(0, len(pieces), len(cuts))
    ]


def _front(job: PressJob, sheet: _GridSheet, number: tuple[int, int]) -> Page:
    nodes, placements = sheet.side(None)
    nodes.append(on_layer("marks", sheet.guides(job.settings.cut_lines)))
    fold, frame = sheet.plan.fold, sheet.plan.frame
    if fold:
        backs, behind = sheet.side(fold)
        half = Rect.around([(0, 0), fold.across(job.settings.paper.rect)[1]])
        nodes = [group(nodes, clip=rectangle(half)), group(backs, clip=rectangle(fold.mirror(half)))]
        nodes.append(on_layer("marks", [marks.fold_line(fold.across(frame.free))]))
        placements += behind
    steps = [*(["fold"] if fold else []), _way_to_cut(sheet.pieces[0], job.settings.cut_lines)]
    advice = " ".join(job.words(f"press.advice.{step}") for step in steps)
    nodes.append(legend(job, frame.legend, number, "front", advice))
    return page(job.settings, "front", nodes, placements)


def _way_to_cut(piece: Piece, cut_lines: bool) -> str:
    return "outline" if piece.outline else "rings" if piece.round else "lines" if cut_lines or piece.hexagon else "cut"


def _back(job: PressJob, sheet: _GridSheet, number: tuple[int, int]) -> Page:
    hinge = Hinge.of(job.settings.paper, job.settings.flip)
    nodes, placements = sheet.side(hinge)
    nodes.append(legend(job, hinge.behind(sheet.plan.frame.legend), number, "back", job.words("press.advice.back")))
    return page(job.settings, "back", nodes, placements)
