"""Strips are what blocks are set into: the slices of a column between which a page may end."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from printkit.geometry import PT, shift
from printkit.layouts.theme import Theme
from printkit.scene.fonts import REGULAR
from printkit.scene.nodes import Group, Node, group
from printkit.scene.text import Style

_MOST_STRETCH = 2.0


class Typography(NamedTuple):
    """How running text is set."""

    language: str
    """Decides the hyphenation."""
    theme: Theme
    em: float = 11 * PT
    """The size of the body type."""
    leading: float = 1.27

    @property
    def body(self) -> Style:
        return Style(REGULAR, self.em, self.theme.ink, leading=self.leading)


class Strip(NamedTuple):
    """Its nodes have their origin at its top left corner."""

    nodes: Sequence[Node]
    height: float
    above: float = 0
    below: float = 0
    """The space that it wants. Between two strips, the larger wish counts."""
    keep: bool = False
    """It must be on the same page as the next strip."""
    bookmark: str | None = None
    head: "Strip | None" = None
    """What goes over it if it begins a page, such as its table's head."""


class Block(Protocol):
    def strips(self, width: float, typography: Typography) -> list[Strip]: ...


class Galley(NamedTuple):
    """Blocks as they were set, with the origin at the top left corner."""

    scene: Group
    height: float
    bookmarks: tuple[str, ...] = ()


def column(blocks: Iterable[Block], width: float, typography: Typography) -> Galley:
    """The blocks one under another, as high as they need."""
    return stacked(strips_of(blocks, width, typography))


def strips_of(blocks: Iterable[Block], width: float, typography: Typography) -> list[Strip]:
    return [strip for block in blocks for strip in block.strips(width, typography)]


def gap(upper: Strip, lower: Strip) -> float:
    """What follows a heading closes up to it."""
    return max(upper.below, lower.above / 2 if upper.bookmark else lower.above)


def stacked(strips: Sequence[Strip], spare: float = 0) -> Galley:
    """`spare` height is shared out among the gaps, most of it to the wide ones. None grows beyond reason."""
    gaps = [gap(*pair) for pair in pairwise(strips)]
    weights = [0 if upper.keep else space**2 for upper, space in zip(strips, gaps, strict=False)]
    share = spare / sum(weights) if any(weights) else 0
    nodes, y = [], 0.0
    for strip, space, weight in zip(strips, [0, *gaps], [0, *weights], strict=False):
        y += space + min(weight * share, space * _MOST_STRETCH)
        nodes.append(group(strip.nodes, shift(0, y)))
        y += strip.height
    return Galley(group(nodes), y, tuple(strip.bookmark for strip in strips if strip.bookmark))


def spaced(strips: list[Strip], above: float, below: float) -> list[Strip]:
    """With that space over the first strip and under the last."""
    if strips:
        strips = [strips[0]._replace(above=above), *strips[1:]]
        strips[-1] = strips[-1]._replace(below=below)
    return strips


def indented(strip: Strip, by: float) -> Strip:
    return strip._replace(nodes=(group(strip.nodes, shift(by, 0)),), head=strip.head and indented(strip.head, by))
