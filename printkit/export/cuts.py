"""The lines that a cutting machine follows on one sheet, and the files that hold them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.export.target import Choices
from printkit.geometry import Size, shift, turn
from printkit.render.dxf import dxf_bytes
from printkit.render.notation import no_pictures
from printkit.scene.colour import BLACK, Colour
from printkit.scene.nodes import Outline, Path, group
from printkit.scene.shapes import rectangle, transformed
from printkit.settings import Correction
from printkit.sheets import Document, Page


class Tool(NamedTuple):
    """Cutting programs tell what to do with a line by its colour or its layer."""

    layer: str
    colour: Colour
    dxf_colour: int


CUT, SCORE, FRAME = Tool("cut", BLACK, 7), Tool("score", "#0000ff", 5), Tool("frame", "#00ff00", 3)


class SheetCuts(NamedTuple):
    name: str
    size: Size
    lines: tuple[tuple[Tool, Outline], ...]
    """In the page's own coordinates, since some cutting programs ignore transforms."""

    def svg(self) -> bytes:
        from printkit.render.svg import svg_bytes

        paths = (Path(outline, stroke=tool.colour, width=0.1) for tool, outline in self.lines)
        return svg_bytes(group(paths), self.size, no_pictures)

    def dxf(self) -> bytes:
        return dxf_bytes([(tool.layer, tool.dxf_colour, outline) for tool, outline in self.lines], self.size)


def cuts_of(document: Document, choices: Choices, correction: Correction) -> Iterator[SheetCuts]:
    fronts = (page for page in document.pages if any(placement.side == "front" for placement in page.placements))
    for number, page in enumerate(fronts, 1):
        yield SheetCuts(f"{document.part}-sheet-{number:02}", page.size, tuple(_lines(page, choices, correction)))


def _lines(page: Page, choices: Choices, correction: Correction) -> Iterable[tuple[Tool, Outline]]:
    """Scores come first, since a piece that is cut out no longer lies still."""
    scores, cuts = [], []
    (middle_x, middle_y), (across, down) = page.size.rect.centre, correction.front_scale
    for placement in page.placements:
        if placement.side == "front":
            piece, (x, y) = placement.piece, placement.rect.centre
            # A printer's correction moves and scales the piece in the file, so that on paper it is as it was meant.
            on_paper = shift(middle_x + (x - middle_x) / across, middle_y + (y - middle_y) / down)
            matrix = on_paper @ turn(placement.rotation) @ shift(-piece.size.width / 2, -piece.size.height / 2)
            cuts.append((CUT, transformed(piece.cut, matrix)))
            if choices.score and piece.folds:
                scores.append((SCORE, transformed(piece.folds, matrix)))
    return [*[(FRAME, rectangle(page.size.rect))] * choices.frame, *scores, *cuts]
