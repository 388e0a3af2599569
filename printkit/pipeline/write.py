"""A document as the files that its manifest entry names."""

from collections.abc import Iterator

from printkit.pipeline.manifest import PartEntry
from printkit.render.notation import Pictures
from printkit.sheets import Document


def rendered(
    document: Document, entry: PartEntry, pictures: Pictures, title: str, language: str, dpi: int
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. A writer is imported only if its format is wanted."""
    pages = entry.pages
    if entry.pdf or pages[0].png:
        from printkit.render.pdf import pdf_bytes

        pdf = pdf_bytes(document, pictures, title=title, language=language)
        if entry.pdf:
            yield entry.pdf, pdf
    if pages[0].png:
        from printkit.render.png import png_pages

        files = png_pages(pdf, (page.size for page in document.pages), dpi)
        yield from zip(filter(None, (page.png for page in pages)), files, strict=True)
    if pages[0].svg:
        from printkit.render.svg import svg_bytes

        for page, listed in zip(document.pages, pages, strict=True):
            assert listed.svg
            yield listed.svg, svg_bytes(page.scene, page.size, pictures, title, language)
