"""What the scenes need from outside: pictures at some size, and glyphs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.findings import Finding, error
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.picture import PictureFile
from printkit.pieces import Piece
from printkit.scene.nodes import Group, PlacedPicture, Text


class Needs(NamedTuple):
    pictures: dict[PictureFile, Size]
    """Each picture with the largest size that it is printed at."""
    unprintable: dict[str, str]
    """Texts, with the characters that their font lacks."""

    def findings(self) -> Iterator[Finding]:
        for text, characters in self.unprintable.items():
            message = Message("build.no-glyph", characters=characters, code=f"U+{ord(characters[0]):04X}", text=text)
            yield error("missing-glyph", message, Message("build.no-glyph-hint"))


def pictures_needed(pieces: Iterable[Piece]) -> Needs:
    needs = Needs({}, {})
    seen: dict[Group, float] = {}

    def visit(group: Group, outer: float) -> None:
        factor = outer * group.matrix.magnification
        if seen.get(group, 0) >= factor:
            return
        seen[group] = factor
        for node in group.children:
            if isinstance(node, Group):
                visit(node, factor)
            elif isinstance(node, PlacedPicture):
                size = Size(node.rect.width * factor, node.rect.height * factor)
                needs.pictures[node.file] = max(size, needs.pictures.get(node.file, size))
            elif isinstance(node, Text) and node.run.missing:
                needs.unprintable[node.run.text] = node.run.missing

    for piece in pieces:
        for face in filter(None, (piece.front, piece.back)):
            visit(face.scene, 1)
    return needs
