"""A document without transparency, for a press: what is transparent becomes one picture with what lies under it."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from printkit.geometry import Rect, scale, shift
from printkit.model.picture import PictureFile
from printkit.render.notation import Pictures, is_png
from printkit.render.pdf import pdf_bytes
from printkit.render.png import png_pages
from printkit.scene.crop import bounds, cropped
from printkit.scene.nodes import Group, Node, PlacedPicture, group
from printkit.sheets import Document, Page

_PPI = 600
"""Twice that of a picture, since lines and letters may lie under it."""


def flattened(document: Document, pictures: Pictures) -> tuple[Document, Pictures]:
    """With the pictures that it then shows."""
    made: dict[bytes, PictureFile] = {}

    @cache
    def has_transparency(node: Node) -> bool:
        if isinstance(node, Group):
            return node.opacity < 1 or any(map(has_transparency, node.children))
        return isinstance(node, PlacedPicture) and node.file.transparent and is_png(pictures(node.file))

    def merged(node: Node, rect: Rect, under: list[Node], by: float) -> PlacedPicture:
        x, y, width, height = rect
        window = Rect(0, 0, width * by, height * by)
        page = Page(window.size, cropped(group([*under, node], scale(by) @ shift(-x, -y)), [window]))
        (png,) = png_pages(pdf_bytes(document._replace(pages=(page,)), pictures), [page.size], _PPI)
        return PlacedPicture(made.setdefault(png, PictureFile(Path(), f"/{len(made)}", window.size)), rect)

    def flat(whole: Group, under: list[Node], by: float) -> Group:
        """`under` is all that was drawn before it, and `by` is the size on paper of a unit outside it."""
        under, by = [group(under, whole.matrix.inverse)], by * whole.matrix.magnification
        children: list[Node] = []
        for node in whole.children:
            if not has_transparency(node):
                children.append(node)
            elif isinstance(node, Group) and node.opacity == 1:
                children.append(flat(node, under, by))
            elif rect := bounds(node):
                children.append(merged(node, rect, under, by))
            under.append(node)
        return replace(whole, children=tuple(children))

    pages = tuple(page._replace(scene=flat(group([page.scene]), [], 1)) for page in document.pages)
    files = {file: png for png, file in made.items()}
    return document._replace(pages=pages), lambda file: files.get(file) or pictures(file)
