"""A box's text with its row's cells in it, as spans. Each cell is read alone, so it cannot undo an emphasis."""

import re
from collections.abc import Iterator
from itertools import groupby

from printkit.model.layout import BRACES, Box, Filled, Template, sign_pattern
from printkit.model.picture import PictureFile
from printkit.scene.spans import Span, picture_span

# Stars count only in pairs round words, so that 2*3*4 and a footnote's star are text.
_EMPHASIS = re.compile(r"(?<![\d*])(\*{2,3}|(?<!\w)\*)(?![\s*])(.+?)(?<![\s*])\1(?![\d*])", re.DOTALL)


def spans_for(box: Box, text: Template, filled: Filled, language: str) -> tuple[Span, ...]:
    """A line of the layout's whose cells are all empty is left out, also with words or icons of its own."""
    lines = [line for line in text.phrase(language).split("\n") if not _is_void(line, filled)]
    icons = dict(filled.icons)
    spans = []
    for own in _emphasised(Span("\n".join(lines).strip(), box.bold, box.italic)):
        parts = BRACES.split(own.text)
        for before, brace, name in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
            spans.append(own._replace(text=before + (brace or "")[:1]))
            if name in filled.values:
                spans += _emphasised(own._replace(text=filled.values[name](language)))
    return tuple(each for span in _joined(spans) for each in with_icons(span, icons))


def _is_void(line: str, filled: Filled) -> bool:
    names = [name for _, name in BRACES.findall(line) if name]
    return bool(names) and not any(name in filled.values for name in names)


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


def with_icons(span: Span, icons: dict[str, PictureFile]) -> Iterator[Span]:
    pieces = re.split(f"({sign_pattern(icons)})\ufe0f?", span.text) if icons else [span.text]
    for index, piece in enumerate(pieces):
        if piece:
            yield picture_span(icons[piece]) if index % 2 else span._replace(text=piece)
