"""The files that were brought, and what each holds: one card's picture, or sheets."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.editing.naming import distinct, in_natural_order
from printkit.files.folder import names_a_picture
from printkit.finished.model import Brought, refuse_too_many
from printkit.finished.order import ORDER
from printkit.finished.sizes import at_resolution, is_likely, is_paper
from printkit.geometry import Size
from printkit.pictures.faults import reported
from printkit.pictures.opening import opened
from printkit.pictures.pages import kind_of_file, page_count, page_header

_OURS = {"manifest.json", ".printkit-files", "design.toml"}
"""By these, a folder is known for an earlier run's output or a design."""
_CSS_PPI = 96
_SCANNERS = (300, 150, 200, 400, 600)


class CardPicture(NamedTuple):
    source: Brought
    pixels: Size
    ppi: float | None
    """None also for 72 or 96, which programs write where nobody has said what it is."""
    pages: int = 1

    @property
    def paper(self) -> Size | None:
        """Its size, if it is a whole sheet."""
        sizes = (at_resolution(self.pixels, ppi) for ppi in ([self.ppi] if self.ppi else _SCANNERS))
        return next((size for size in sizes if is_paper(size, 3 if self.ppi else 1)), None)


def sources_in(paths: Sequence[Path]) -> list[Brought]:
    """In the order in which they were named, and within a folder in that of their names."""
    found: dict[Path, Brought] = {}
    for path in paths:
        # Of several folders, one may be called `backs`.
        base = path.resolve().parent if paths[1:] or not path.is_dir() else path.resolve()
        for file in _below(path.resolve()) if path.is_dir() else [base / path.resolve().name]:
            found[file] = Brought(file, file.relative_to(base).as_posix())
            refuse_too_many(len(found) // 2)  # each may have a back
    names = distinct((source.name for source in found.values()), files=True)
    return [Brought(path, name) for path, name in zip(found, names, strict=True)]


def _below(folder: Path) -> Iterator[Path]:
    for directory, folders, names in os.walk(folder):
        if _OURS & set(names) and Path(directory) != folder:
            folders.clear()
            continue
        folders[:] = sorted((name for name in folders if not name.startswith((".", "__"))), key=in_natural_order)
        for name in sorted(names, key=in_natural_order):
            if (names_a_picture(name) or name.endswith(ORDER)) and not name.startswith((".", "~$")):
                yield Path(directory, name)


def picture_of(source: Brought) -> CardPicture | None:
    """None for a PDF. Raises a BuildError for what is neither."""
    with reported(source.path, source.name):
        if (kind := kind_of_file(source.path)) == "pdf":
            return None
        if kind == "svg":
            size = page_header(source.path).size
            return CardPicture(source, size, _CSS_PPI if is_likely(at_resolution(size, _CSS_PPI)) else None)
        with opened(source.path) as file:
            ppi = min(map(float, file.image.info.get("dpi", (0,))))
            pages = page_count(source.path) if kind == "tiff" else 1
            return CardPicture(source, file.upright, ppi if ppi > _CSS_PPI + 1 else None, pages)
