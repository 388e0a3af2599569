"""A document without transparency, for a press: each transparent picture becomes one with what lies under it."""

from dataclasses import replace
from functools import cache

from printkit.geometry import Rect, scale, shift
from printkit.model.picture import PictureFile
from printkit.render.notation import Pictures, is_png
from printkit.render.pdf import pdf_bytes
from printkit.render.png import png_pages
from printkit.scene.crop import cropped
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
            return any(map(has_transparency, node.children))
        return isinstance(node, PlacedPicture) and node.file.transparent and is_png(pictures(node.file))

    def merged(picture: PlacedPicture, under: list[Node], by: float) -> PlacedPicture:
        x, y, width, height = picture.rect
        window = Rect(0, 0, width * by, height * by)
        page = Page(window.size, cropped(group([*under, picture], scale(by) @ shift(-x, -y)), [window]))
        (png,) = png_pages(pdf_bytes(replace(document, pages=(page,)), pictures), [page.size], _PPI)
        return replace(picture, file=made.setdefault(png, replace(picture.file, name=f"/{len(made)}")))

    def flat(whole: Group, under: list[Node], by: float) -> Group:
        """`under` is all that was drawn before it, and `by` is the size on paper of a unit outside it."""
        under, by = [group(under, whole.matrix.inverse)], by * whole.matrix.magnification
        children: list[Node] = []
        for node in whole.children:
            if isinstance(node, PlacedPicture) and has_transparency(node):
                children.append(merged(node, under, by))
            else:
                children.append(flat(node, under, by) if isinstance(node, Group) and has_transparency(node) else node)
            under.append(node)
        return replace(whole, children=tuple(children))

    pages = tuple(replace(page, scene=flat(page.scene, [], 1)) for page in document.pages)
    files = {file: png for png, file in made.items()}
    return replace(document, pages=pages), lambda file: files.get(file) or pictures(file)
