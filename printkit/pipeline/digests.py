"""Digests of how pieces look, by which a later build tells what has changed. They do not depend on the sheet."""

import pathlib
from array import array
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import assert_never

from xxhash import xxh3_64_hexdigest

from printkit.files.digest import file_digest
from printkit.model.picture import PictureFile
from printkit.pieces import Face, Part, Piece
from printkit.scene.nodes import Group, Node, Outline, Path, PlacedPicture, Text


class Digests:
    """Remembers what it has seen, since pieces share most of their scenes."""

    def __init__(self, of_content: Callable[[pathlib.Path], str] = file_digest) -> None:
        self._of_content = of_content
        self._seen: dict[Group | Piece, str] = {}

    def of_part(self, part: Part) -> str:
        return _digest(part.arrangement, *map(self.of_piece, part.pieces))

    def of_piece(self, piece: Piece) -> str:
        if piece not in self._seen:
            faces = (self.of_face(face) for face in (piece.front, piece.back) if face)
            self._seen[piece] = _digest(_outline(piece.cut), *faces)
        return self._seen[piece]

    def of_face(self, face: Face) -> str:
        return face.ground + self._of_group(face.scene)

    def _of_group(self, group: Group) -> str:
        if group not in self._seen:
            frame = array("d", group.matrix).tobytes() + _outline(group.clip or ())
            if group.opacity < 1:  # stored digests of opaque groups have no such part
                frame += array("d", [group.opacity]).tobytes()
            self._seen[group] = _digest(frame, *map(self._of_node, group.children))
        return self._seen[group]

    def _of_node(self, node: Node) -> str | bytes:
        if isinstance(node, Path):
            return _outline(node.outline) + f"{node.fill}{node.stroke}{node.width}{node.dash}{node.rounded}".encode()
        if isinstance(node, Group):
            return self._of_group(node)
        if isinstance(node, Text):
            source, _, slanted, emboldened = node.run.font
            font = source if isinstance(source, str) else self._of_content(source) + "/" * slanted + "*" * emboldened
            return f"{font} {node.x} {node.y} {node.size} {node.colour} {node.run.width} {node.run.text}"
        if isinstance(node, PlacedPicture):
            return f"{self._of_file(node.file)}{tuple(node.rect)}"
        assert_never(node)

    def _of_file(self, picture: PictureFile) -> str:
        """Files count by content, since one that is renamed prints the same."""
        # Stored manifests hold digests of a list in this very form. Another would call all printed cards changed.
        framing = [picture.corners, picture.light, picture.page]
        settings = [picture.pixels, None, False, picture.vector, picture.caption, *framing]
        with suppress(OSError):  # the picture loader reports a file that cannot be read
            settings += map(self._of_content, filter(None, (picture.path, picture.font)))
        return repr(settings) + (picture.tint or "")


def _outline(outline: Outline) -> bytes:
    if not outline:
        return b""
    operators, points = zip(*outline, strict=True)
    return "".join(operators).encode() + array("d", list(chain.from_iterable(points))).tobytes()


def _digest(*items: str | bytes) -> str:
    joined = b"\0".join(item.encode(errors="replace") if isinstance(item, str) else item for item in items)
    return xxh3_64_hexdigest(joined)
