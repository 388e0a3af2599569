"""One piece a page, at the piece's own size. These are for screens and copy shops, so no correction applies."""

from collections.abc import Sequence

from printkit.geometry import Rect, Size
from printkit.pieces import Face, Piece
from printkit.press.faces import each_face, laid
from printkit.press.job import PressJob
from printkit.press.legend import legend
from printkit.press.marks import around, crop_marks, guide
from printkit.press.paper import LEGEND, MARKS, frame
from printkit.press.sides import one_sided
from printkit.press.spots import PageSpot
from printkit.scene.nodes import group
from printkit.scene.shapes import rectangle
from printkit.settings import DEFAULT_BLEED
from printkit.sheets import Document, Page, Placement, Side, as_piece, on_layer


def pages(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    return one_sided(job, [_alone(piece, piece.front, "front", 0) for piece in pieces])


def singles(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    """Each front is followed by its back, and both are upright."""
    bleed = _bleed(job)
    with_backs = job.settings.layout != "fronts" and any(piece.back for piece in pieces)
    faces = []
    for piece in pieces:
        faces.append(_alone(piece, piece.front, "front", bleed))
        if with_backs:
            faces.append(_alone(piece, piece.back, "back", bleed))
    boxed = tuple(face._replace(trim=face.size.rect.inset(bleed), bleed=face.size.rect) for face in faces)
    return (Document(job.name, job.name, job.arrangement, boxed, len(pieces), "long" if with_backs else None, bleed),)


def poster(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    faces = list(each_face(pieces, job.settings))
    posters = [_poster(job, *face, (number, len(faces))) for number, face in enumerate(faces, 1)]
    return one_sided(job, posters, _bleed(job))


def _bleed(job: PressJob) -> float:
    return DEFAULT_BLEED if job.settings.bleed is None else job.settings.bleed


def _placements(piece: Piece, side: Side, cut: Rect) -> tuple[Placement, ...]:
    return () if piece.kind == "page" else (Placement(piece, side, cut),)


def _alone(piece: Piece, face: Face | None, side: Side, bleed: float) -> Page:
    cut = Rect(bleed, bleed, *piece.size)
    size = cut.inset(-bleed).size
    if not face:
        return Page(size, group([]))
    drawn, placements = laid(face, PageSpot(cut), rectangle(size.rect)), _placements(piece, side, cut)
    return Page(size, as_piece(piece, side, drawn) if placements else drawn, placements, piece.bookmarks)


def _poster(job: PressJob, piece: Piece, side: Side, face: Face, number: tuple[int, int]) -> Page:
    bleed, margin = _bleed(job), job.settings.margin
    block = piece.size.rect.inset(-bleed - MARKS).size
    area = Rect(margin, margin, block.width, block.height + LEGEND)
    framed = frame(area, block)
    cut = framed.block.inset(bleed + MARKS)
    marks = (
        guide(around(piece, PageSpot(cut)), face.ground) if piece.is_shaped else crop_marks([cut], bleed, framed.free)
    )
    scene = group(
        [
            as_piece(piece, side, laid(face, PageSpot(cut), rectangle(cut.inset(-bleed)))),
            on_layer("marks", [marks]),
            legend(
                job, framed.legend, number, side, job.words(f"press.advice.{'lines' if piece.is_shaped else 'cut'}")
            ),
        ]
    )
    size = Size(area.right + margin, area.bottom + margin)
    return Page(size, scene, _placements(piece, side, cut), trim=cut, bleed=cut.inset(-bleed))
