"""What would spoil a face although it can be set: text by the cut, on a like colour, or under something else."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from printkit.findings import Finding, Place, error, warning
from printkit.geometry import Matrix, Point, Rect
from printkit.layouts.boxes.grounds import Grounds
from printkit.layouts.boxes.outlines import Area
from printkit.layouts.boxes.text import named
from printkit.layouts.colours import contrast
from printkit.messages import Message
from printkit.model.layout import BRACES, Box, Filled
from printkit.model.swatch import only_colour
from printkit.scene.colour import Colour
from printkit.scene.fonts import cap_height
from printkit.scene.nodes import Node, PlacedPicture, Text

READABLE = 2.5
"""The contrast below which text is hard to read. WCAG's 4.5 would warn of colours that published cards use."""
_VISIBLE = 1.6
_SPOTS = ((0.1, 0.5), (0.3, 0.1), (0.5, 0.9), (0.7, 0.3), (0.9, 0.7))
"""Where the ground of each run is looked at, in shares of its width and height."""
_LEEWAY = 0.25


class Lettering(NamedTuple):
    """A box's text on its face."""

    box: Box
    inks: list[Rect]
    """Of its runs and icons, before they are turned."""
    matrix: Matrix
    is_faint: bool
    coat: int
    """How many lie under it."""


def inks_of(nodes: Iterable[Node]) -> list[Rect]:
    """Of the runs and icons, from the baseline to the top of the capitals."""
    inks = []
    for node in nodes:
        if isinstance(node, Text) and node.run.text.strip():
            height = cap_height(node.run.font) * node.size
            inks.append(Rect(node.x, node.y - height, node.run.width * node.size, height))
        elif isinstance(node, PlacedPicture):
            inks.append(node.rect.inset(node.rect.height / 6))
    return inks


def spots_along(inks: Sequence[Rect], matrix: Matrix) -> list[Point]:
    return [matrix.apply(ink.x + ink.width * x, ink.y + ink.height * y) for ink in inks for x, y in _SPOTS]


def is_faint(colour: Colour, grounds: Sequence[Colour]) -> bool:
    """Whether much of any one run cannot be read. The grounds are those at its spots, or one for all."""
    faint = {ground for ground in set(grounds) if contrast(colour, ground) < READABLE}
    runs = (grounds[start : start + len(_SPOTS)] for start in range(0, len(grounds), len(_SPOTS)))
    return any(sum(ground in faint for ground in run) > len(run) / 2 for run in runs)


def faint_icons(box: Box, nodes: list[Node], matrix: Matrix, grounds: Grounds, filled: Filled) -> Iterator[Finding]:
    """They keep their colour, since a black and a white one may mean different things."""
    for icon in (node for node in nodes if isinstance(node, PlacedPicture) and box.opacity >= 0.5):
        colour = only_colour(filled.swatch(icon.file))
        if colour and contrast(colour, grounds.at([matrix.apply(*icon.rect.centre)])[0]) < _VISIBLE:
            message = Message("boxes.faint-icon", name=icon.file.name, box=named(box))
            yield warning("unreadable-text", message, Message("boxes.faint-icon-hint"), filled.place)


def flaws(texts: Sequence[Lettering], grounds: Grounds, piece: Area, safe: float, place: Place) -> Iterator[Finding]:
    """A translucent text is a watermark, which may be faint, cut, and under others."""
    texts, inside = [text for text in texts if text.box.opacity >= 0.5], piece.inset(safe - _LEEWAY)
    for box, inks, matrix, faint, under in texts:
        corners = [matrix.apply(*corner) for ink in inks for corner in ink.corners]
        if not all(map(inside.holds, corners)):
            whole = box.show or all(map(piece.inset(-_LEEWAY).holds, corners))
            level, flaw = (warning, "near-cut") if whole else (error, "cut-off")
            message = Message(f"boxes.{flaw}", box=named(box), safe=float(safe))
            yield level(f"text-{flaw}", message, Message("boxes.near-cut-hint"), place)
        if grounds.hides(spots_along(inks, matrix), under):
            yield warning("text-hidden", Message("boxes.hidden", box=named(box)), Message("boxes.hidden-hint"), place)
        elif faint:
            yield warning("unreadable-text", Message("boxes.faint", box=named(box)), Message("boxes.faint-hint"), place)
    for one, other in combinations(texts, 2):
        if _overlap(one, other):
            message = Message("boxes.overlap", one=named(one.box), other=named(other.box))
            yield warning("text-overlap", message, Message("boxes.overlap-hint"), place)
        elif _is_one_list(one.box, other.box) and not (_is_level(one, other) and _is_level(other, one)):
            message = Message("boxes.out-of-step", one=named(one.box), other=named(other.box))
            yield warning("lines-out-of-step", message, Message("boxes.out-of-step-hint"), place)


def _is_one_list(one: Box, other: Box) -> bool:
    """Side by side, with as many lines each. Two lists whose lines have their own labels need not be level."""
    texts = [box.text.phrase.default for box in (one, other) if box.text and not box.turn]
    is_beside = any(left.at.y < right.at.centre[1] < left.at.bottom for left, right in ((one, other), (other, one)))
    have_labels = all(BRACES.search(text) and any(map(str.isalpha, BRACES.sub("", text))) for text in texts)
    return is_beside and len(texts) == 2 and texts[0].count("\n") == texts[1].count("\n") >= 2 and not have_labels


def _is_level(one: Lettering, other: Lettering) -> bool:
    return all(any(abs(ink.centre[1] - each.centre[1]) < each.height * 0.7 for each in other.inks) for ink in one.inks)


def _overlap(one: Lettering, other: Lettering) -> bool:
    into = one.matrix.inverse @ other.matrix
    pairs = product(one.inks, [into.bounds(ink) for ink in other.inks])
    return any(first.overlap(second) > _LEEWAY for first, second in pairs)
