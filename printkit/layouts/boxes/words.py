"""A box's text with its row's cells in it, as spans. Each cell is read alone, so it cannot undo an emphasis."""

import re
from collections.abc import Iterator
from itertools import groupby

from printkit.model.layout import BRACES, TAB, Box, Filled, Template, Values, names_in
from printkit.scene.fonts import PICTOGRAPH
from printkit.scene.spans import Span, excerpt, plain, with_icons

# Stars count only in pairs round words, so that 2*3*4, (*) and a footnote's star are text.
# A pair ends before the next one opens, or each lone star would be followed to the end of the text.
_EMPHASIS = re.compile(
    r"(?<![\d*])(\*{2,3}|(?<![\w)}])\*)(?![\s*),/])((?:(?!(?<![\w*])\1[^\s*),/]).)+?)"
    r"(?:(?<![\s*])|(?<=[^\s*]\*)(?=\*\*)|(?<=[^\s*]\*\*))\1(?!\*)(?:(?<=\*\*)|(?!\w))",
    re.DOTALL,
)
_LINES, _ITEMS = re.compile("\n"), re.compile("(?:[,;]| +[-–—·•|/]) +(?![^{}]*})")
_SENTENCES = re.compile(r"(?<=[.!?]) +(?![^{}]*})")
_ROUND_A_TAB = re.compile(f"(?={TAB})|(?<={TAB})")
_WORD, _LONGEST_LABEL = re.compile(r"[^\W\d]{2,}"), 2
_DRESSED_CELL = re.compile(r"[(\[„“\"«»]\{([^{}\n]+)\}[)\]“”\"»«]|:?\{([^{}\n]+)\}:")
_SPACED_CELL = re.compile(r" \{([^{}\n]+)\}(?=[ .,!?])")
_NO_BREAK = re.compile(rf"(?<=\d) (?=\u2003|{PICTOGRAPH})| (?=[.,;:!?»](?:\s|$))")
"""Between a number and its icon, and before punctuation as the French type it."""


def spans_for(box: Box, text: Template, filled: Filled, language: str) -> tuple[Span, ...]:
    """An empty cell takes its brackets or its colon with it. So it does its line, sentence or item of a list."""
    values, icons = filled.values, dict(filled.icons)
    typed = tuple(_emphasised(Span(_undressed(text.phrase(language), values), box.bold, box.italic)))
    kept = _without_voids(typed, values, _LINES, _ROUND_A_TAB, _SENTENCES, _ITEMS)
    spans = _joined([each for span in kept for each in _with_cells(span, values, language)])
    return tuple(_tied([each for span in spans for each in with_icons(span, icons)]))


def _undressed(text: str, values: Values) -> str:
    """Without the brackets, quotation marks and colons of empty cells."""

    def bare_if_empty(cell: re.Match[str]) -> str:
        name = cell[1] or cell[2]
        return cell[0] if name in values else f"{{{name}}}"

    return _DRESSED_CELL.sub(bare_if_empty, text)


def _with_cells(span: Span, values: Values, language: str) -> Iterator[Span]:
    text = _SPACED_CELL.sub(lambda cell: cell[0] if cell[1] in values else "", span.text).replace(TAB, "\t")
    at = 0
    for braces in BRACES.finditer(text):
        doubled, name = braces.groups("")
        yield span._replace(text=text[at : braces.start()] + doubled[:1])
        if name in values:
            yield from _emphasised(span._replace(text=values[name](language)))
        at = braces.end()
    yield span._replace(text=text[at:])


def _without_voids(spans: tuple[Span, ...], values: Values, *partings: re.Pattern[str]) -> tuple[Span, ...]:
    """Without the parts whose cells are all empty: first as the coarsest parting cuts them, then within the others."""
    text = plain(spans)
    if not partings or all(name in values for name in names_in(text)):
        return spans
    parting, *finer = partings
    # A clause that lost its neighbour would say something else.
    if parting is _ITEMS and not _is_list(_ITEMS.split(text)):
        return spans
    kept: list[Span] = []
    for before, start, end in _parts(text, parting):
        if not _is_void(text[start:end], values):
            kept += excerpt(spans, before, start) if kept else ()
            kept += _without_voids(excerpt(spans, start, end), values, *finer)
    return tuple(kept)


def _parts(text: str, parting: re.Pattern[str]) -> Iterator[tuple[int, int, int]]:
    """For each: where the parting before it starts, and its own start and end."""
    before = start = 0
    for found in parting.finditer(text):
        yield before, start, found.start()
        before, start = found.span()
    yield before, start, len(text)


def _is_void(text: str, values: Values) -> bool:
    """It has cells, all of them empty, and no clause that stands without one."""
    clauses, names = (each for sentence in _SENTENCES.split(text) for each in _ITEMS.split(sentence)), names_in(text)
    is_bound = TAB in text or all(names_in(each) or not _words(each) for each in clauses)
    return bool(names) and values.keys().isdisjoint(names) and is_bound


def _is_list(items: list[str]) -> bool:
    return all(map(names_in, filter(_words, items[1:]))) and all(len(_words(item)) <= _LONGEST_LABEL for item in items)


def _words(text: str) -> list[str]:
    return _WORD.findall(BRACES.sub(" ", text))


def _emphasised(span: Span) -> Iterator[Span]:
    text = span.text
    while pair := _EMPHASIS.search(text):
        yield span._replace(text=text[: pair.start()])
        stars = len(pair[1])
        yield from _emphasised(Span(pair[2], span.bold or stars > 1, span.italic or stars != 2))
        text = text[pair.end() :]
    yield span._replace(text=text)


def _joined(spans: list[Span]) -> Iterator[Span]:
    """So that `:{Resource}:` is an icon."""
    for (bold, italic), alike in groupby((span for span in spans if span.text), lambda span: (span.bold, span.italic)):
        yield Span("".join(span.text for span in alike), bold, italic)


def _tied(spans: list[Span]) -> Iterator[Span]:
    text, at = _NO_BREAK.sub("\u00a0", plain(tuple(spans))), 0
    for span in spans:
        yield span._replace(text=text[at : (at := at + len(span.text))])
