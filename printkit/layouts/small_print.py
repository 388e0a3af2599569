"""Small print: a few of a designer's phrases in a row, such as a set's title, a card's number and its painter."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import font_for, too_long
from printkit.model.design import Credits, Phrase
from printkit.scene.nodes import Group, Node, group
from printkit.scene.text import Style, line, wrap

_BETWEEN = " · "


class SmallPrint(NamedTuple):
    """As it was set, with the origin at the top left corner."""

    scene: Group
    height: float


class _Words(NamedTuple):
    text: str
    style: Style

    @property
    def width(self) -> float:
        return self.style.width(self.text)


def small_print(
    context: LayoutContext[Any],
    phrases: Sequence[Phrase],
    width: float,
    style: Style,
    most_lines: int,
    credits: Credits,
) -> SmallPrint:
    """Each phrase has the font that can set it. If they do not fit, the finding is about the longest alone."""
    lines: list[list[_Words]] = []
    lengths: dict[Phrase, float] = {}
    between = _Words(_BETWEEN, style)
    for phrase in phrases:
        text = phrase.on_one_line(context.language)
        if font := font_for(context, text, style.font, phrase.place, credits):
            own = style._replace(font=font)
            lengths[phrase] = own.width(text)
            first, *more = (_Words(part, own) for part in wrap(text, width, own))
            if lines and not more and _width([*lines[-1], between, first]) <= width:
                lines[-1] += [between, first]
            else:
                lines += [[words] for words in (first, *more)]
    if len(lines) > most_lines or any(_width(words) > width for words in lines):
        context.findings.append(too_long(max(lengths, key=lengths.__getitem__), context.language))
        return SmallPrint(group(()), style.height(1))
    nodes: list[Node] = []
    for row, words_in_line in enumerate(lines):
        x, baseline = 0.0, style.cap_height + row * style.leading * style.size
        for words in _joined(words_in_line):
            nodes.append(line(words.text, x, baseline, words.style))
            x += words.width
    return SmallPrint(group(nodes), style.height(max(1, len(lines))))


def _width(words: Sequence[_Words]) -> float:
    return sum(run.width for run in _joined(words))


def _joined(words: Sequence[_Words]) -> Iterator[_Words]:
    """Neighbours in one font become one run, so that a PDF viewer finds and copies them as one text."""
    run, *others = words
    for following in others:
        if following.style == run.style:
            run = run._replace(text=run.text + following.text)
        else:
            yield run
            run = following
    yield run
