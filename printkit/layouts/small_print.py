"""Small print: a few of a designer's phrases in a row, such as a set's title, a card's number and its painter."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from printkit.geometry import Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import font_for, too_long
from printkit.layouts.prose.strips import Galley
from printkit.model.design import Credits, Phrase
from printkit.scene.lines import Line
from printkit.scene.nodes import group
from printkit.scene.spans import Span, plain
from printkit.scene.text import Align, Style, stack, wrap

_BETWEEN = " · "


def small_print(
    context: LayoutContext[Any],
    phrases: Sequence[Phrase],
    width: float,
    style: Style,
    most_lines: int,
    credits: Credits,
    align: Align = "left",
) -> Galley:
    """Each phrase has the font that can set it. If they do not fit, the finding is about the longest alone."""
    lines: list[Line] = []
    lengths: dict[Phrase, float] = {}
    for phrase in phrases:
        text = phrase.on_one_line(context.language)
        if font := font_for(context, text, style.font, phrase.place, credits):
            words = (Span(text, font=font),)
            lengths[phrase], own = style.width(words), wrap(words, width, style)
            if lines and len(own) == 1 and style.width(longer := _joined(lines[-1], own[0], style)) <= width:
                lines[-1] = longer
            else:
                lines += own
    if len(lines) > most_lines or any(style.width(words) > width for words in lines):
        context.findings.append(too_long(max(lengths, key=lengths.__getitem__), context.language))
        return Galley(group(()), style.height(1))
    return Galley(stack(lines, Rect(0, 0, width, 0), style, align), style.height(max(1, len(lines))))


def _joined(first: Line, second: Line, style: Style) -> Line:
    """Neighbours in one font become one run, so that a PDF viewer finds and copies them as one text."""
    runs = groupby((*first, Span(_BETWEEN, font=style.font), *second), lambda span: span.font)
    return tuple(Span(plain(tuple(spans)), font=font) for font, spans in runs)
