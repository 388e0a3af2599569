"""What the press hands to the writers: pages, and a record of what lies where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from printkit.findings import Finding
from printkit.geometry import Rect, Size
from printkit.pieces import Arrangement, Piece
from printkit.scene.nodes import Group, Layer, Node, Role
from printkit.settings import Flip

Side = Literal["front", "back"]


class Placement(NamedTuple):
    piece: Piece
    side: Side
    rect: Rect
    """The cut outline's bounding box on the page."""
    rotation: int = 0


class Page(NamedTuple):
    size: Size
    scene: Group
    placements: tuple[Placement, ...] = ()
    bookmarks: tuple[str, ...] = ()
    trim: Rect | None = None
    bleed: Rect | None = None


class Document(NamedTuple):
    """One PDF."""

    name: str
    """The part's name, with `-fronts` or `-backs` where a stack is fed twice."""
    part: str
    arrangement: Arrangement
    pages: tuple[Page, ...]
    sheets: int
    """The fresh sheets of paper that it takes: none for the backs of a stack that is fed again."""
    duplex: Flip | None = None
    bleed: float = 0
    """The bleed between neighbours that the press settled on."""
    findings: tuple[Finding, ...] = ()


def as_piece(piece: Piece, side: Side, node: Node) -> Group:
    """The node, which shows this side of a piece. In an SVG sheet it becomes a group with the piece's name."""
    return Group((node,), role=Role("artwork", piece.id, side, piece.label))


def on_layer(layer: Layer, nodes: Iterable[Node]) -> Group:
    """The nodes, for that layer of an SVG sheet. What is put on no layer is artwork."""
    return Group(tuple(nodes), role=Role(layer))
