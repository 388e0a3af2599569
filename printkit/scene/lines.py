"""Where a text breaks into lines. `text.py` sets them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from printkit.scene.direction import running_as
from printkit.scene.fonts import EMOJI_SEQUENCE, PICTOGRAPH
from printkit.scene.hyphens import syllable_breaks
from printkit.scene.spans import Span, excerpt, plain

Line = tuple[Span, ...]

# A word runs to a space, an ideograph, or a slash or a typed hyphen between letters, but for a hyphen in a file's name.
_WORD = re.compile(r"(.*?(?:(?<=[^\W\d]{2})(?:/|-(?!\S*\.\w))(?=[^\W\d]{2})|[\u3040-\u9fff]|(?=[ \n])|\Z))( *\n| *)")
_SIGN = f"{EMOJI_SEQUENCE}|."
_UP_TO_AN_ICON_OR_DASH = f"(?:{_SIGN})(?:(?!{EMOJI_SEQUENCE}|{PICTOGRAPH}|\u2003|(?<=[–—])).)*"
_LETTERS = re.compile(r"[^\W\d_]+")
_LONGEST_HYPHENATED = 80
_EVEN_ENOUGH = 3.0
"""In em: how far a line may fall short before words are hyphenated."""
# Costs are the square of the em that a line falls short by.
_HYPHEN_COST = 10.0
_LADDER_COST = 20.0
_RUNT_COST = 16.0


class _Chunk(NamedTuple):
    """What lies between two places where a line may break."""

    start: int
    end: int
    width: float
    space: float = 0
    hyphen: float = 0
    """The width of the hyphen that a break after it needs."""
    forced: bool = False


class Breaker:
    """A text's characters, each with the span that it belongs to. A line break among them is kept."""

    def __init__(self, spans: Line, measures: Sequence[Callable[[str], float]]) -> None:
        """Each span has a measure, which gives the width of a piece of it."""
        self._spans, self._measures = spans, measures
        self._text = plain(spans)
        self._words = [word for word in _WORD.finditer(self._text) if word[0]]
        self._owners = [index for index, span in enumerate(spans) for _ in span.text]
        self._chunked: dict[str | None, list[_Chunk]] = {}

    def full_lines(self, width: float) -> Iterator[Line]:
        """Each takes as many words as it can. A word is never parted, so a long one sticks out."""
        start = end = 0
        for word in self._words:
            if end > start and self._width(start, word.end(1)) > width:
                yield self._line(start, end)
                start = word.start()
            end = word.end(1)
            if self._ends_a_line(word):
                yield self._line(start, end)
                start = word.end()

    def even_lines(
        self, width: float, em: float, language: str | None, *, chop: bool = True, balanced: bool = False
    ) -> list[Line]:
        """Broken all at once, for the evenest edge. With a language, words are hyphenated if it is still ragged.

        Without `chop`, what is wider than a line sticks out, unless it has icons, emoji or dashes to break at.
        """
        signs = _SIGN if chop else _UP_TO_AN_ICON_OR_DASH
        for hyphens in (None, language):
            chunks = (self._chopped(each, width, signs) for each in self._chunks(hyphens))
            lines = _best_lines(list(chain.from_iterable(chunks)), width, em, balanced)
            if not language or not any(_is_uneven(line, width, em) for line in lines):
                break
        return [self._line(line[0].start, line[-1].end, "-" * bool(line[-1].hyphen)) for line in lines]

    def natural_widths(self) -> tuple[float, float]:
        """The width of the longest word, and of the whole text on one line."""
        chunks = self._chunks(None)
        return (max(chunk.width for chunk in chunks), _length(chunks)) if chunks else (0, 0)

    def _ends_a_line(self, word: re.Match[str]) -> bool:
        return word[2].endswith("\n") or word.end() == len(self._text)

    def _chunks(self, language: str | None) -> list[_Chunk]:
        if language not in self._chunked:
            self._chunked[language] = list(self._measured(language))
        return self._chunked[language]

    def _measured(self, language: str | None) -> Iterator[_Chunk]:
        """Words, or with a language their syllables."""
        for word in self._words:
            (start, end), forced = word.span(1), self._ends_a_line(word)
            cuts = [start, *(self._syllables(start, end, language) if language else ()), end]
            for left, right in pairwise(cuts):
                if right < end:
                    hyphen = self._measures[self._owners[right - 1]]("-")
                    yield _Chunk(left, right, self._width(left, right), hyphen=hyphen)
                else:
                    space = 0 if forced else self._width(*word.span(2))
                    yield _Chunk(left, right, self._width(left, right), space, forced=forced)

    def _line(self, start: int, end: int, hyphen: str = "") -> Line:
        *others, last = excerpt(self._spans, start, end) or [Span("")]
        paragraph = self._text[self._text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
        # Spans are set from the left, so only a line that has just one can run as a whole the other way.
        return *others, last._replace(text=(last.text if others else running_as(paragraph, last.text)) + hyphen)

    def _pieces(self, start: int, end: int) -> Iterator[tuple[str, int]]:
        for owner, members in groupby(self._owners[start:end]):
            count = len(list(members))
            yield self._text[start : start + count], owner
            start += count

    def _width(self, start: int, end: int) -> float:
        if start < end and self._owners[start] == self._owners[end - 1]:
            return self._measures[self._owners[start]](self._text[start:end])
        return sum(self._measures[owner](text) for text, owner in self._pieces(start, end))

    def _syllables(self, start: int, end: int, language: str) -> Iterator[int]:
        for word in _LETTERS.finditer(self._text, start, end):
            if not self._spans[self._owners[word.start()]].verbatim and len(word[0]) <= _LONGEST_HYPHENATED:
                yield from (word.start() + at for at in syllable_breaks(word[0], language))

    def _chopped(self, chunk: _Chunk, width: float, signs: str) -> Iterator[_Chunk]:
        """The last resort for what is wider than a line: short pieces, which break without a hyphen."""
        if chunk.width + chunk.hyphen <= width:
            yield chunk
            return
        start, length = chunk.start, 0.0
        for sign in re.compile(signs).finditer(self._text, chunk.start, chunk.end):
            at, character = sign.start(), self._width(*sign.span())
            if at > start and length + character > width / 4 and not unicodedata.combining(self._text[at]):
                yield _Chunk(start, at, max(length, self._width(start, at)))
                start, length = at, 0
            length += character
        yield chunk._replace(start=start, width=length)


def _length(line: list[_Chunk]) -> float:
    return sum(chunk.width + chunk.space for chunk in line) - line[-1].space + line[-1].hyphen


def _is_uneven(line: list[_Chunk], width: float, em: float) -> bool:
    spare, last = width - _length(line), line[-1]
    return spare < -1e-6 or (not last.forced and (not last.space or spare > em * _EVEN_ENOUGH))


def _best_lines(chunks: list[_Chunk], width: float, em: float, balanced: bool) -> list[list[_Chunk]]:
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
            if last.forced and not balanced:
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
