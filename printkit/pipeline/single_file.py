"""A PDF that stands by itself in the output folder, such as a report or the calibration sheet."""

from pathlib import Path

from printkit.files.publish import explained, in_the_way, write_whole
from printkit.findings import BuildError
from printkit.render.notation import Pictures, no_pictures
from printkit.sheets import Document

_OURS = b"/Creator (printkit"


def write_pdf(path: Path, document: Document, title: str, language: str, pictures: Pictures = no_pictures) -> None:
    """It replaces only a PDF that is ours."""
    from printkit.render.pdf import pdf_bytes

    with explained(path):
        if path.is_symlink() or (path.exists() and not is_ours(path)):
            raise BuildError(in_the_way(path))
    write_whole(path, pdf_bytes(document, pictures, title=title, language=language))


def is_ours(path: Path) -> bool:
    """Whether it is a PDF that printkit wrote, and that nobody has added notes to since."""
    data = path.read_bytes() if path.is_file() and not path.is_symlink() else b""
    return _OURS in data and data.count(b"%%EOF") == 1
