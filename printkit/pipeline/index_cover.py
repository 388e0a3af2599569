"""A game's picture for `index.html`, cut from its sheets. It is for one that was built when there was no such page."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from printkit.findings import BuildError
from printkit.geometry import Size
from printkit.layouts.miniature import miniature
from printkit.layouts.showcase import fanned, spaced
from printkit.model.picture import PictureFile
from printkit.pictures.faults import reported
from printkit.pictures.pages import as_jpeg, glance
from printkit.pieces import Face, cut_of
from printkit.pipeline.manifest import PartEntry, PieceEntry
from printkit.render.svg import svg_bytes
from printkit.scene.nodes import Node, PlacedPicture, group

_PAGE_PIXELS = 1200


def cover_from_sheets(folder: Path, part: PartEntry) -> bytes | None:
    """None if the part has only SVG sheets, or none that can be read."""
    fronts = {
        piece.digest or piece.id: (number, piece)
        for number, page in enumerate(part.pages, 1)
        for piece in page.pieces
        if piece.side == "front"
    }
    chosen = spaced(sorted(fronts.values(), key=lambda found: found[1].id)) if part.arrangement == "grid" else []
    shown: Sequence[tuple[int, PieceEntry | None]] = chosen if chosen else [(1, None)]
    jpegs: dict[PictureFile, bytes] = {}
    faces: list[tuple[Node, Size]] = []
    try:
        sheets = {number: _sheet(folder, part, number) for number in {number for number, _ in shown}}
    except BuildError:
        return None
    for number, piece in shown:
        sheet, by = sheets[number], part.pages[number - 1].size_mm.width / sheets[number].width
        image = _cut(sheet, piece, by) if piece else sheet
        size = Size(image.width * by, image.height * by)
        file = PictureFile(folder, str(len(faces)), size)
        jpegs[file] = as_jpeg(image, 85, "4:2:0")
        cut = cut_of(size, piece.round, piece.hexagon) if piece else None
        faces.append((miniature(Face(group([PlacedPicture(file, size.rect)])), size, cut), size))
    return svg_bytes(*fanned(faces), jpegs.__getitem__)


def _sheet(folder: Path, part: PartEntry, number: int) -> Image.Image:
    if not (name := part.pdf or part.pages[number - 1].png):
        raise BuildError
    with reported(folder / name):
        return glance(folder / name, number if part.pdf else 1, _PAGE_PIXELS)


def _cut(sheet: Image.Image, piece: PieceEntry, mm_per_pixel: float) -> Image.Image:
    x, y, width, height = (length / mm_per_pixel for length in piece.rect_mm)
    return sheet.crop((round(x), round(y), round(x + width), round(y + height))).rotate(piece.rotation, expand=True)
