"""The pages to write on: the ranking's score sheet and the solo player's tally strip, above the credits."""

import math

from printkit.geometry import PT, Rect
from printkit.layouts.lettering import font_for
from printkit.layouts.prose.binding import WIDTH
from printkit.layouts.prose.blocks import Figure, Panel, Paragraph
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet.examples import PRICES
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.sets import makers
from printkit.model.design import Credits, Phrase
from printkit.rules.ziffer import MAX_PLAYERS
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD, MEDIUM, REGULAR
from printkit.scene.nodes import Node, Path, group
from printkit.scene.shapes import joined, polyline, rectangle
from printkit.scene.spans import Span
from printkit.scene.text import Style, centred, line

AUTHOR = "Martin Orack"
_ROWS = (("name", ""), ("numerals", "+"), ("purchases", "+"), ("tactics", "+"), ("hand", "−"), ("total", "="))
_STRIP_COLUMNS, _STRIP_ROWS = 20, 4
_BEYOND_TARGET = 1.3
"""The strip is at least this much longer than the target, since every second game misses it."""


def score_sheet(kit: BookletKit) -> list[Block]:
    say = kit.say
    return [say.heading("sheet.title"), say.paragraph("sheet.intro"), _grid(kit), *_solo(kit), credit(kit)]


def spare_score_sheet(kit: BookletKit) -> list[Block]:
    """For the pages that a folded booklet has left over."""
    return [kit.say.heading("sheet.title"), *[_grid(kit)] * 3]


def _grid(kit: BookletKit) -> Figure:
    left, row_height = 44.0, 8.0
    frame, step = Rect(0, 0, WIDTH, row_height * len(_ROWS)), (WIDTH - left) / MAX_PLAYERS
    nodes: list[Node] = []
    for row, (name, sign) in enumerate(_ROWS):
        box, outer = Rect(0, row * row_height, WIDTH, row_height), row in (0, len(_ROWS) - 1)
        style, label = kit.typography.body._replace(font=BOLD if outer else REGULAR), kit.say.label(f"sheet.{name}")
        nodes += [Path(rectangle(box), kit.theme.panel)] if outer and kit.theme.panel else []
        nodes.append(line(label, 1.6, box.y + 5.3, style.sized(3.4).within(label, left - 6)))
        nodes.append(line(sign, left - 1.2, box.y + 5.3, style._replace(colour=kit.theme.accent), "right"))
    return _ruled(kit, nodes, frame, len(_ROWS), [left + column * step for column in range(MAX_PLAYERS)])


def _solo(kit: BookletKit) -> list[Block]:
    target = kit.advice.solo_turns if kit.advice else 0
    boxes, side = _STRIP_COLUMNS * _STRIP_ROWS, WIDTH / _STRIP_COLUMNS
    each = max(1, math.ceil(target * _BEYOND_TARGET / boxes))
    target += -target % each  # the number in its box
    nodes: list[Node] = []
    for index in range(boxes):
        box = Rect(index % _STRIP_COLUMNS * side, index // _STRIP_COLUMNS * side, side, side)
        style, number = Style(MEDIUM, 7.5 * PT, kit.theme.soft_ink), str((index + 1) * each)
        if target == (index + 1) * each:
            style = Style(BOLD, 9 * PT, kit.theme.ink)
            nodes.append(Path(rectangle(box), tint(kit.theme.ornament, 0.7)))
        nodes.append(centred(number, *box.centre, style.within(number, side - 1)))
    lefts = [column * side for column in range(1, _STRIP_COLUMNS)]
    return [
        kit.say.heading("solo.title", 2),
        kit.say.paragraph("solo.count", "solo.target" if target else "solo.no_target", count=each, turns=target),
        _ruled(kit, nodes, Rect(0, 0, WIDTH, side * _STRIP_ROWS), _STRIP_ROWS, lefts),
    ]


def _ruled(kit: BookletKit, nodes: list[Node], frame: Rect, rows: int, lefts: list[float]) -> Figure:
    """The nodes under a frame with even rows, and with a line down at each of `lefts`."""
    across = (polyline([(0, y), (frame.width, y)]) for y in (row * frame.height / rows for row in range(1, rows)))
    down = (polyline([(x, 0), (x, frame.height)]) for x in lefts)
    lines = Path(joined((*across, *down)), stroke=kit.theme.hairline, width=0.25)
    outline = rectangle(frame.inset(0.15), 2)
    border = Path(outline, stroke=kit.theme.soft_ink, width=0.3)
    return Figure(group([group([*nodes, lines], clip=outline), border]), frame.size)


def credit(kit: BookletKit) -> Panel:
    """Pictures and prices are called not the author's only where printkit painted them all, and nobody names him."""
    say, sets = kit.say, kit.context.design.content.sets
    names = _in_their_fonts(kit, [(phrase, each.credits) for each in sets for phrase in makers(kit.context, each)])
    not_his = kit.painted == {True} and not any(AUTHOR in span.text for span in names)
    edition = ["credit.author"] if kit.by_author else ["credit.unofficial", "credit.not_his" if not_his else None]
    text = say.text("credit.game", *edition, prices=say.listed(PRICES))
    style = kit.typography.body._replace(size=kit.typography.em * 0.88, leading=1.2)
    pictures = [Paragraph((*say.text("credit.pictures"), *names), style=style)] if names else []
    own = kit.context.design.credits
    imprint = [Paragraph(_in_their_fonts(kit, [(own.imprint, own)]), style=style)] if own.imprint else []
    return Panel([say.heading("credit.title", 3), Paragraph(text, style=style), *pictures, *imprint])


def _in_their_fonts(kit: BookletKit, phrases: list[tuple[Phrase, Credits]]) -> tuple[Span, ...]:
    """In a row, and each once."""
    context, spans = kit.context, list[Span]()
    named = {phrase.on_one_line(context.language): (phrase.place, credits) for phrase, credits in phrases}
    for words, (place, credits) in named.items():
        if font := font_for(context, words, REGULAR, place, credits):
            spans += [Span(" · "), Span(words, font=font, verbatim=True)]
    return tuple(spans[1:])
