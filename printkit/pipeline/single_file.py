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
        before = path.read_bytes() if path.is_file() else b""
        if path.is_symlink() or (path.exists() and not (_OURS in before and before.count(b"%%EOF") == 1)):
            raise BuildError(in_the_way(path))
    write_whole(path, pdf_bytes(document, no_pictures, title=title, language=language))
