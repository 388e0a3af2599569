"""Pictures of whole sheets or with several pages, such as scans, as the pages of a PDF."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path, PurePosixPath

import pikepdf

from printkit.finished.files import CardPicture
from printkit.finished.model import Brought, GivenGrid
from printkit.finished.sizes import measured
from printkit.geometry import PT, Size, scale
from printkit.pictures.decode import on_white
from printkit.pictures.faults import reported
from printkit.pictures.forms import add_page, drawn, image_in, saved
from printkit.pictures.pages import load_page


def as_pdfs(
    sheets: Sequence[CardPicture], backs: Collection[Brought], grid: GivenGrid | None, folder: Path
) -> Iterator[Brought]:
    """One of those whose names say that they are backs, and one of the others."""
    for are_backs in (False, True):
        if not (own := [each for each in sheets if (each.source in backs) == are_backs]):
            continue
        pdf = pikepdf.new()
        for sheet, page in ((each, number) for each in own for number in range(1, each.pages + 1)):
            with reported(sheet.source.path, sheet.source.name):
                quality = 95 if sheet.source.path.suffix.lower() in (".jpg", ".jpeg") else None
                image = image_in(pdf, on_white(load_page(sheet.source.path, page, 1)), quality)
            points = Size(*(side / PT for side in sheet.paper or _by_its_cards(sheet, grid or GivenGrid(1, 1))))
            # The pages of a TIFF file may differ in size, but hardly in their resolution.
            points = Size(*(int(image[side]) * points.width / sheet.pixels.width for side in ("/Width", "/Height")))
            add_page(pdf, points, drawn("Sheet", scale(*points)), {"Sheet": image})
        path = folder / f"sheets-{len(list(folder.iterdir()))}.pdf"
        path.write_bytes(saved(pdf))
        yield Brought(path, "backs" if are_backs else PurePosixPath(own[0].source.name).name + " …" * bool(own[1:]))


def _by_its_cards(sheet: CardPicture, grid: GivenGrid) -> Size:
    """One without margins, as a virtual table takes it."""
    card, bleed, _ = measured(Size(sheet.pixels.width / grid.columns, sheet.pixels.height / grid.rows), sheet.ppi, None)
    width = (grid.card.width if grid.card else card.width + 2 * bleed) * grid.columns
    return Size(width, width * sheet.pixels.height / sheet.pixels.width)
