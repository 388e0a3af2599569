"""A PDF that stands by itself in the output folder, such as a report or the calibration sheet."""

from pathlib import Path

from printkit.files.publish import explained, in_the_way, write_whole
from printkit.findings import BuildError
from printkit.render.notation import no_pictures
from printkit.sheets import Document

_OURS = b"/Creator (printkit"


def write_pdf(path: Path, document: Document, title: str, language: str) -> None:
    """It replaces only a PDF that printkit wrote, and that nobody has added notes to since."""
    from printkit.render.pdf import pdf_bytes

    with explained(path):
        if path.is_symlink() or (path.exists() and not (path.is_file() and _is_ours(path.read_bytes()))):
            raise BuildError(in_the_way(path))
    write_whole(path, pdf_bytes(document, no_pictures, title=title, language=language))


def _is_ours(data: bytes) -> bool:
    return _OURS in data and data.count(b"%%EOF") == 1
