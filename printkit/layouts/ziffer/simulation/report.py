"""The one page that `printkit simulate` writes."""

from collections.abc import Generator, Iterator, Sequence

from printkit.games.ziffer.model import PictureRow, Ziffer
from printkit.geometry import PT, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import font_for
from printkit.layouts.style import DEEP_GOLD, GOLD, INK, NAVY, SOFT_INK
from printkit.layouts.ziffer.simulation.answers import Answer, answers, conditions
from printkit.layouts.ziffer.simulation.axes import LABEL, rule
from printkit.layouts.ziffer.simulation.games import length_plot, seats_plot
from printkit.layouts.ziffer.simulation.waits import Row, shortened, waits_plot
from printkit.model.design import Credits, Phrase
from printkit.rules.simulation import Summary
from printkit.scene.fonts import BOLD, HEAVY, REGULAR, Font
from printkit.scene.nodes import Group, Node, group, place
from printkit.scene.text import Style, line, stack, wrap

_SMALLEST_PAGE = Size(210, 279.4)
"""What both A4 and Letter hold. Other papers get the same page, enlarged or reduced."""
_MARGIN = 16
_GUTTER = 10
_GAP = 6
_GAME_PLOTS = 38
_QUESTION = Style(BOLD, 12 * PT, NAVY)
_BODY = Style(REGULAR, 10 * PT, INK, leading=1.25)


def report(context: LayoutContext[Ziffer], summary: Summary) -> Group:
    """The summary's pictures are the rows of the brief's sets, in their order."""
    factor = min(context.paper.width / _SMALLEST_PAGE.width, context.paper.height / _SMALLEST_PAGE.height)
    area = Rect(0, 0, context.paper.width / factor, context.paper.height / factor).inset(_MARGIN)
    return place(group(_page(context, summary, area)), by=factor)


def _page(context: LayoutContext[Ziffer], summary: Summary, area: Rect) -> Iterator[Node]:
    words, said = context.words, answers(summary, context.words)
    y = yield from _heading(context, summary, area)
    y = yield from _side_by_side((said.length, said.seats), area, y)
    if outcome := summary.outcome:
        left, right = _columns(Rect(area.x, y + 4, area.width, _GAME_PLOTS), 2)
        yield from length_plot(outcome, left, words)
        if summary.players > 1:
            yield from seats_plot(outcome.seat_wins, right, words)
        y = left.bottom
    y = yield from _side_by_side((said.ties, said.locks), area, y + _GAP)
    y = yield from _side_by_side((said.pictures,), area, y + _GAP)
    note = wrap(words("simulation.note"), area.width, LABEL)
    yield stack(note, area, LABEL, level="bottom")
    plot = Rect(area.x, y + 3, area.width, area.bottom - LABEL.height(len(note)) - 4 - (y + 3))
    sources = [(row, pictures.credits) for pictures in context.design.content.sets for row in pictures.rows]
    rows = [Row(result, *_title(context, *source)) for result, source in zip(summary.pictures, sources, strict=True)]
    yield from waits_plot(rows, plot, words)


def _heading(context: LayoutContext[Ziffer], summary: Summary, area: Rect) -> Generator[Node, None, float]:
    """Returns where it ends."""
    yield line(
        context.words("simulation.heading").upper(), area.x, area.y + 2, Style(BOLD, 9 * PT, DEEP_GOLD, tracking=0.14)
    )
    imprints = [pictures.credits for pictures in context.design.content.sets]
    names = [_settable(context, credits.title, HEAVY, credits) for credits in imprints]
    font = names[0][1]
    title = " + ".join(name for name, own in names if name and own == font)
    if any(not name or own != font for name, own in names):
        title = f"{title} + …".removeprefix(" + ")
    style = Style(font, 24 * PT, NAVY)
    style = style.sized(max(13 * PT, style.within(title, area.width - 1).size))
    yield line(shortened(title, area.width, style), area.x, area.y + 11.5, style)
    facts = conditions(summary, context.words)
    yield line(facts, area.x, area.y + 17.5, _BODY._replace(colour=SOFT_INK).within(facts, area.width))
    yield rule((area.x, area.y + 21), (area.right, area.y + 21), GOLD, 0.5)
    return area.y + 21 + _GAP


def _side_by_side(row: Sequence[Answer], area: Rect, top: float) -> Generator[Node, None, float]:
    """Questions with their answers. Returns where the longest ends."""
    bottom = top
    for answer, box in zip(row, _columns(area._replace(y=top), len(row)), strict=True):
        lines = wrap(answer.text, box.width, _BODY)
        yield stack([answer.question], box, _QUESTION)
        yield stack(lines, box._replace(y=top + 5.6), _BODY)
        bottom = max(bottom, top + 5.6 + _BODY.height(len(lines)))
    return bottom


def _columns(area: Rect, count: int) -> list[Rect]:
    width = (area.width - (count - 1) * _GUTTER) / count
    return [Rect(area.x + index * (width + _GUTTER), area.y, width, area.height) for index in range(count)]


def _title(context: LayoutContext[Ziffer], row: PictureRow, credits: Credits) -> tuple[str, Font]:
    return _settable(context, row.title, REGULAR, credits) if row.title else ("", REGULAR)


def _settable(context: LayoutContext[Ziffer], phrase: Phrase, ours: Font, credits: Credits) -> tuple[str, Font]:
    """A designer's words and a font for them. Words that no font can set are left out, with a finding."""
    text = phrase(context.language)
    font = font_for(context, text, ours, phrase.place, credits)
    return (text, font) if font else ("", ours)
