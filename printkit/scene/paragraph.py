"""Paragraphs of any length in a box: broken evenly, and shrunk until all their ink lies in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, zip_longest
from typing import NamedTuple

from printkit.geometry import PT, Rect
from printkit.scene.direction import MARKS, direction
from printkit.scene.fonts import ink
from printkit.scene.lines import Breaker, Line
from printkit.scene.nodes import Node, PlacedPicture, Text
from printkit.scene.spans import excerpt, plain
from printkit.scene.text import SHARE, Style, aligned, breaker

# Blank lines before it, a number or dash that hangs, and its words.
_PARAGRAPH = re.compile(r"(\s*\n *\n)?[ \n]*((?:\d{1,2}[.)]|[-–•*]) )? *([^ \n](?:.*[^ \n])?)", re.ASCII)
_TAB = re.compile(" *\t[ \t]*")
_STEP = 0.5 * PT
_FEW_WORDS = 6
"""So short a text is a title, which is made smaller before it is hyphenated."""
# These are in em.
_GAP = 0.5
_ACCENTS_AND_DESCENDERS = 0.21
_MOST_STRETCH = 1.0
_MOST_SQUEEZE = 0.04


class _Paragraph(NamedTuple):
    gap: float
    bullet: Line
    words: Breaker
    backwards: bool
    tail: Breaker | None
    """What follows a tab, and is flush right."""


class _Row(NamedTuple):
    """Lengths are in em, and `y` is from the first baseline."""

    spans: Line
    indent: float
    y: float
    share: float = 0
    """Of the room that it has to spare, so much lies on its left."""
    stretch: float = 0


def paragraphs(
    spans: Line, room: Rect, style: Style, language: str, align: str, valign: str, smallest: float
) -> list[Node] | None:
    """None if they do not fit even at the smallest size."""
    flush, em = align in ("left", "justify"), style.sized(1)
    parts = list(_paragraphs(spans, em, flush))
    lengths = [part.words.natural_widths()[1] for part in parts]
    sizes = [style.size - _STEP * step for step in range(int((style.size - smallest) / _STEP - 1e-6) + 1)]
    is_running = flush and len(plain(spans).split()) > _FEW_WORDS
    for hyphens, size in product([language] if is_running else [None, language], [*sizes, smallest]):
        width = room.width / size
        # Breaking is in vain if even brimful lines are too many.
        if (sum(max(1, length / (width + 1)) for length in lengths) - 1) * style.leading * size <= room.height:
            rows = list(_rows(parts, width, em, hyphens, align))
            if (nodes := _set(rows, room, style.sized(size), valign) if rows else []) is not None:
                return nodes
    return None


def _paragraphs(spans: Line, em: Style, hanging: bool) -> Iterator[_Paragraph]:
    for found in _PARAGRAPH.finditer(plain(spans)):
        backwards = direction(found[3]) == "R"
        bullet = excerpt(spans, *found.span(2)) if hanging and not backwards else ()
        start, tab = found.start(2 if found[2] and not bullet else 3), _TAB.search(found.string, *found.span(3))
        words = excerpt(spans, start, tab.start() if tab else found.end())
        rest = excerpt(spans, tab.end(), found.end()) if tab else ()
        tail = breaker(tuple(span._replace(text=span.text.replace("\t", " ")) for span in rest), em) if tab else None
        yield _Paragraph(_GAP * bool(found[1] and found.start()), bullet, breaker(words, em), backwards, tail)


def _rows(parts: Sequence[_Paragraph], width: float, em: Style, language: str | None, align: str) -> Iterator[_Row]:
    y, hang, justified = 0.0, max((em.width(part.bullet) for part in parts), default=0), align == "justify"
    for gap, bullet, words, backwards, tail in parts:
        y, indent = y + gap, hang * bool(bullet)
        if bullet:
            yield _Row(bullet, 0, y)
        if tail:
            for left, right in _side_by_side(words, tail, width - indent - _GAP, language):
                yield from (_Row(left, indent, y), _Row(right, indent + em.width(left) + _GAP * bool(right), y, 1))
                y += em.leading
            continue
        # What only frays an edge tears holes into a justified line, so it counts double there.
        lines = words.even_lines(
            width - indent, 0.5 if justified else 1, language, chop=False, balanced=align == "centre"
        )
        for count, line in enumerate(lines, 1):
            if backwards:
                line = tuple(span._replace(text=MARKS["R"] + span.text) for span in reversed(line))
            yield _Row(line, indent, y, SHARE.get(align, 0), _MOST_STRETCH * (justified and count < len(lines)))
            y += em.leading


def _side_by_side(label: Breaker, value: Breaker, width: float, language: str | None) -> Iterable[tuple[Line, Line]]:
    """If they are too long for one line, the longer one wraps."""
    share = min(value.natural_widths()[1], max(width / 2, width - label.natural_widths()[1]))
    labels = label.even_lines(width - share, 1, language, chop=False)
    return zip_longest(labels, value.even_lines(share, 1, language, chop=False), fillvalue=())


def _set(rows: Sequence[_Row], room: Rect, style: Style, valign: str) -> list[Node] | None:
    """Where the capitals put it, so that all cards have the same baselines. Only in a tight box does the ink decide."""
    size, depth = style.size, rows[-1].y * style.size

    def lines(chosen: Iterable[_Row], x: float, top: float) -> Iterator[Node]:
        for spans, indent, y, share, stretch in chosen:
            baseline = Rect(x + indent * size, top + y * size, room.width - indent * size, 0)
            yield from aligned(spans, baseline, style, share, stretch * size)

    for spans, indent, *_ in rows:
        if style.width(spans) + (indent - _MOST_SQUEEZE * plain(spans).count(" ")) * size > room.width + 1e-6:
            return None
    inked = _ink(lines((row for row in rows if row.y in (0, rows[-1].y)), room.x, 0))
    if inked.height > room.height + 1e-6:
        return None
    inner = room.inset(_ACCENTS_AND_DESCENDERS * size)
    x, top = room.x, inner.y + (inner.height - depth - style.cap_height) * SHARE[valign] + style.cap_height
    words = plain(rows[0].spans)
    if len(rows) == 1 and valign == "middle" and (words.isdigit() or (len(words) == 1 and not words.isalpha())):
        x, top = x + (room.centre[0] - inked.centre[0]) * (rows[0].share == 0.5), room.centre[1] - inked.centre[1]
    return list(lines(rows, x, min(max(top, room.y - inked.y), room.bottom - inked.bottom)))


def _ink(nodes: Iterable[Node]) -> Rect:
    corners: list[tuple[float, float]] = []
    for node in nodes:
        if isinstance(node, PlacedPicture):
            corners += node.rect.corners
        elif isinstance(node, Text) and (ems := ink(node.run)):
            corners += ((node.x + x * node.size, node.y + y * node.size) for x, y in ems.corners)
    return Rect.around(corners or [(0, 0)])
