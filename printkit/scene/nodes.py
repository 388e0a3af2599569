"""What a scene is made of. A colour is always opaque: only a picture or a whole group lets the ground show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.geometry import IDENTITY, Matrix, Rect, scale, shift, turn
from printkit.model.picture import PictureFile
from printkit.scene.colour import Colour
from printkit.scene.fonts import GlyphRun

Segment = tuple[str, tuple[float, ...]]
"""("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ())."""
Outline = tuple[Segment, ...]
"""Outlines add up with `+`. They fill by the non-zero rule, so a hole must run the other way round."""

Layer = Literal["artwork", "marks", "labels"]


class Role(NamedTuple):
    """What a group is on its sheet, for somebody who edits the sheet. It changes nothing that is drawn."""

    layer: Layer
    piece: str | None = None
    """The id of the piece that the group shows."""
    side: str = "front"
    label: str = ""


# Nodes compare by identity, which lets a writer see at once that it has met a shared group before.
@dataclass(frozen=True, slots=True, eq=False)
class Path:
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    rounded: bool = True
    """Round caps and joins, or else flat caps and mitres."""


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """A shaped run, whose baseline starts at x, y."""

    run: GlyphRun
    x: float
    y: float
    size: float
    colour: Colour


@dataclass(frozen=True, slots=True, eq=False)
class PlacedPicture:
    file: PictureFile
    rect: Rect


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    """In the children's coordinates."""
    shared: bool = False
    """Written once to a file, however often this very object is placed."""
    role: Role | None = None
    outlined: bool = False
    """Its lettering is drawn as shapes, which a search, a copy or a screen reader passes over."""
    opacity: float = 1
    """From 0 to 1, of the group as a whole: its parts hide each other as they do in an opaque one."""


Node = Path | Text | PlacedPicture | Group


def group(
    nodes: Iterable[Node], matrix: Matrix = IDENTITY, clip: Outline | None = None, *, opacity: float = 1
) -> Group:
    return Group(tuple(nodes), matrix, clip, opacity=opacity)


def shared(nodes: Iterable[Node]) -> Group:
    return Group(tuple(nodes), shared=True)


def illustration(nodes: Iterable[Node]) -> Group:
    """A small picture of something that has lettering, which is not meant to be read as a part of the text."""
    return Group(tuple(nodes), outlined=True)


def place(node: Node, x: float = 0, y: float = 0, *, by: float = 1, angle: float = 0, mirror: bool = False) -> Group:
    """The node with its origin at x, y: mirrored left to right, scaled `by` and turned about that origin."""
    matrix = shift(x, y) @ turn(angle) if angle else shift(x, y)
    return Group((node,), matrix @ scale(-by if mirror else by, by) if mirror or by != 1 else matrix)


def leaves(node: Node, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | Text | PlacedPicture, Matrix]]:
    """All that is drawn, each with the matrix that takes it to the scene's own coordinates."""
    if isinstance(node, Group):
        inner = matrix if node.matrix is IDENTITY else matrix @ node.matrix
        for child in node.children:
            yield from leaves(child, inner)
    else:
        yield node, matrix
