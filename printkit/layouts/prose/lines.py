"""Breaking a paragraph into lines, all at once, so that its edge is as even as it can be."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from printkit.geometry import Rect
from printkit.layouts.prose.hyphens import syllable_breaks
from printkit.layouts.prose.spans import Rich, Span, spans_of
from printkit.scene.fonts import GlyphRun, shape
from printkit.scene.nodes import Node, Path, PlacedPicture, Text
from printkit.scene.shapes import rectangle
from printkit.scene.text import Style

Justify = Literal["left", "centre", "right", "both"]

# A word runs to a space, a typed hyphen or a slash between letters, or an ideograph.
_WORD = re.compile(r"(.*?(?:(?<=[^\W\d]{2})[-/](?=[^\W\d]{2})|[\u3040-\u9fff]|(?=[ \n])|\Z))( *\n| *)")
_LETTERS = re.compile(r"[^\W\d_]+")
_LONGEST_HYPHENATED = 80
# Costs are the square of the em that a line falls short by.
_HYPHEN_COST = 10.0
_LADDER_COST = 20.0
_RUNT_COST = 16.0
_EVEN_ENOUGH = 3.0


class _Chunk(NamedTuple):
    """What lies between two places where a line may break."""

    start: int
    end: int
    width: float
    space: float = 0
    hyphen: float = 0
    """The width of the hyphen that a break after it needs."""
    forced: bool = False


def set_lines(text: Rich, width: float, style: Style, language: str, align: Justify = "left") -> list[tuple[Node, ...]]:
    """The runs of each line, with their baseline at 0. A line break in the text is kept."""
    source = _Source(spans_of(text), style)
    lines = _best_lines(list(source.chunks(width, None)), width, style.size)
    tolerated = style.size * (_EVEN_ENOUGH if align == "left" else 1)
    if align in ("left", "both") and any(
        not line[-1].forced and (not line[-1].space or width - _length(line) > tolerated) for line in lines
    ):
        lines = _best_lines(list(source.chunks(width, language)), width, style.size)
    return [source.runs(line, width, align) for line in lines]


def natural_widths(text: Rich, style: Style) -> tuple[float, float]:
    """The width of the longest word, and of the whole text on one line."""
    chunks = list(_Source(spans_of(text), style).chunks(float("inf"), None))
    return (max(chunk.width for chunk in chunks), _length(chunks)) if chunks else (0, 0)


class _Source:
    """A paragraph's characters, each with the span that it belongs to."""

    def __init__(self, spans: tuple[Span, ...], style: Style) -> None:
        self._spans = spans
        self._typed = "".join(span.text for span in spans)
        # A space that does not break is set as a plain one, so that a search finds the words.
        self._text = self._typed.replace("\u00a0", " ")
        self._owners = [index for index, span in enumerate(spans) for _ in span.text]
        self._styles = [span.styled(style) for span in spans]

    def chunks(self, width: float, language: str | None) -> Iterator[_Chunk]:
        """Words, or with a language their syllables. None is wider than `width`."""
        for match in _WORD.finditer(self._typed):
            if not match[0]:
                continue
            start, end = match.span(1)
            forced = match[2].endswith("\n") or match.end() == len(self._text)
            cuts = [start, *(self._syllables(start, end, language) if language else ()), end]
            for left, right in pairwise(cuts):
                if right < end:
                    hyphen = self._styles[self._owners[right - 1]].width("-")
                    chunk = _Chunk(left, right, self._width(left, right), hyphen=hyphen)
                else:
                    space = 0 if forced else self._width(*match.span(2))
                    chunk = _Chunk(left, right, self._width(left, right), space, forced=forced)
                yield from self._chopped(chunk, width) if chunk.width + chunk.hyphen > width else (chunk,)

    def runs(self, line: list[_Chunk], width: float, align: Justify) -> tuple[Node, ...]:
        pieces = list(self._pieces(line[0].start, line[-1].end))
        if line[-1].hyphen:
            pieces[-1] = pieces[-1][0] + "-", pieces[-1][1]
        spare = width - sum(self._styles[owner].width(text) for text, owner in pieces)
        spaces = sum(text.count(" ") for text, _ in pieces)
        # Kerning across a joint can leave a line a hair too long, which its spaces take up.
        widen = spare / spaces if spaces and (spare < 0 or (align == "both" and not line[-1].forced)) else 0
        x = max(spare, 0) * {"centre": 0.5, "right": 1}.get(align, 0)
        runs: list[Node] = []
        for text, owner in pieces:
            span, style = self._spans[owner], self._styles[owner]
            run = shape(text, style.font, style.tracking, widen / style.size) if widen else _shaped(text, style)
            em, length = style.size, run.width * style.size
            if span.picture:
                runs.append(PlacedPicture(span.picture, Rect(x, -0.9 * em, length, 1.15 * em).fit(span.picture.pixels)))
            else:
                runs.append(Text(run, x, -0.38 * em * span.raised, em, style.colour))
            if span.struck:
                runs.append(Path(rectangle(Rect(x, -0.29 * em, length, 0.07 * em)), style.colour))
            x += length
        return tuple(runs)

    def _pieces(self, start: int, end: int) -> Iterator[tuple[str, int]]:
        for owner, members in groupby(self._owners[start:end]):
            count = len(list(members))
            yield self._text[start : start + count], owner
            start += count

    def _width(self, start: int, end: int) -> float:
        if start < end and self._owners[start] == self._owners[end - 1]:
            return self._styles[self._owners[start]].width(self._text[start:end])
        return sum(self._styles[owner].width(text) for text, owner in self._pieces(start, end))

    def _syllables(self, start: int, end: int, language: str) -> Iterator[int]:
        for word in _LETTERS.finditer(self._text, start, end):
            if not self._spans[self._owners[word.start()]].verbatim and len(word[0]) <= _LONGEST_HYPHENATED:
                yield from (word.start() + at for at in syllable_breaks(word[0], language))

    def _chopped(self, chunk: _Chunk, width: float) -> Iterator[_Chunk]:
        """The last resort for what is wider than a line: short pieces, which break without a hyphen."""
        start, length = chunk.start, 0.0
        for at in range(chunk.start, chunk.end):
            character = self._width(at, at + 1)
            if at > start and length + character > width / 4 and not unicodedata.combining(self._text[at]):
                yield _Chunk(start, at, max(length, self._width(start, at)))
                start, length = at, 0
            length += character
        yield chunk._replace(start=start, width=length)


def _shaped(text: str, style: Style) -> GlyphRun:
    """Called just as `Style.width` calls it, so that the measured run is found in the cache."""
    return shape(text, style.font, style.tracking)


def _length(line: list[_Chunk]) -> float:
    return sum(chunk.width + chunk.space for chunk in line) - line[-1].space + line[-1].hyphen


def _best_lines(chunks: list[_Chunk], width: float, em: float) -> list[list[_Chunk]]:
    """The cheapest breaks, found as Knuth and Plass do: the best way to each break builds on the earlier ones."""
    best = [(0.0, 0)]
    for end, last in enumerate(chunks, 1):
        length = last.hyphen - last.space
        choices: list[tuple[float, int]] = []
        for start in range(end - 1, -1, -1):
            length += chunks[start].width + chunks[start].space
            if choices and (length > width + 1e-6 or chunks[start].forced):
                break
            after_hyphen = start > 0 and chunks[start - 1].hyphen > 0
            if last.forced:
                cost = _RUNT_COST * (length < min(4 * em, width / 5)) + _LADDER_COST * (
                    after_hyphen and length < min(8 * em, width / 3)
                )
            else:
                cost = ((width - length) / em) ** 2 + (_HYPHEN_COST + _LADDER_COST * after_hyphen) * (not last.space)
            choices.append((best[start][0] + cost + 1, start))
        best.append(min(choices))
    lines, end = [], len(chunks)
    while end:
        lines.append(chunks[best[end][1] : end])
        end = best[end][1]
    return lines[::-1]
