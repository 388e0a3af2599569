"""The pages after the game itself: options, the golden ratio, the score sheet and the summary."""

from printkit import golden
from printkit.geometry import Rect
from printkit.layouts.lettering import font_for
from printkit.layouts.prose import Beside, Block, Columns, Figure, Panel, Paragraph, Span, TextTable
from printkit.layouts.prose.binding import WIDTH
from printkit.layouts.ziffer.booklet import examples, figures
from printkit.layouts.ziffer.booklet.kit import Kit
from printkit.layouts.ziffer.booklet.play import pairs
from printkit.layouts.ziffer.marks import card_size
from printkit.rules.ziffer import MAX_PLAYERS, Card, Option, score
from printkit.scene.fonts import BOLD, REGULAR
from printkit.scene.nodes import Node, Path, group
from printkit.scene.shapes import joined, polyline, rectangle
from printkit.scene.text import line

_SHEET_ROWS = (("name", ""), ("numerals", "+"), ("purchases", "+"), ("tactics", "+"), ("hand", "−"), ("total", "="))


def _option(kit: Kit, option: Option) -> list[Block]:
    return [kit.say.heading(f"options.{option}.title", 2), kit.say.paragraph(f"options.{option}.text")]


def options(kit: Kit) -> list[Block]:
    say, player = kit.say, examples.ranked_player(kit.pictures)
    result = score(player, (Option.RANKING, Option.TACTICS))
    numerals = " + ".join(str(picture.numeral) for picture in player.pictures)
    values = {**result._asdict(), "total": str(result.total).replace("-", "−"), "pictures": len(player.pictures)}
    example = say.paragraph("options.example.text", sum=numerals, **values)
    return [
        say.heading("options.title"),
        say.paragraph("options.intro", count=len(Option)),
        *_option(kit, Option.HIDDEN_PILE),
        *_option(kit, Option.RANKING),
        say.items("options.ranking.items"),
        *_option(kit, Option.TACTICS),
        Panel([figures.ranked(kit, player), example]),
    ]


def more_options(kit: Kit) -> list[Block]:
    say, top = kit.say, examples.DRAWS["plain"][:2]
    rolls = [
        [figures.drawing(kit, top, say.text(f"options.luck-die.{name}", roll=roll, first=top[0]), roll)]
        for name, roll in examples.ROLLS.items()
    ]
    return [
        say.heading("options.more"),
        *_option(kit, Option.LUCK_DIE),
        Columns(rolls),
        *_option(kit, Option.SKIP_ON_ONE),
        *_option(kit, Option.TRADING),
        say.items("options.trading.items"),
    ]


def golden_ratio(kit: Kit) -> list[Block]:
    say, whole = kit.say, round(golden.X**2 + golden.X)
    card = "golden.card" if card_size(kit.context) == golden.CARD else "golden.other_card"
    return [
        say.heading("golden.title"),
        say.paragraph("golden.intro", whole=whole, x=kit.context.words.number(golden.X, 3)),
        say.paragraph("golden.cut"),
        figures.powers(kit),
        say.paragraph("golden.sums", whole=whole, deck=golden.DECK_SIZE),
        Beside(
            figures.cards_in_a_row(kit, [kit.number(Card.JOKER)], 0.42),
            [say.paragraph(card, card=str(golden.CARD).replace(" ", "\u00a0")), say.paragraph("golden.paintings")],
        ),
        Panel([say.paragraph("golden.reading")]),
    ]


def score_sheet(kit: Kit) -> list[Block]:
    say, grid = kit.say, _grid(kit)
    credit: list[Block] = [say.heading("credit.title", 3), say.paragraph("credit.text"), *_painter(kit)]
    return [say.heading("sheet.title"), say.paragraph("sheet.intro"), grid, grid, Panel(credit)]


def _grid(kit: Kit) -> Figure:
    left, row_height = 41.0, 8.4
    frame, step = Rect(0, 0, WIDTH, row_height * len(_SHEET_ROWS)), (WIDTH - left) / MAX_PLAYERS
    nodes: list[Node] = []
    for row, (name, sign) in enumerate(_SHEET_ROWS):
        box, outer = Rect(0, row * row_height, WIDTH, row_height), row in (0, len(_SHEET_ROWS) - 1)
        style, label = kit.typography.body._replace(font=BOLD if outer else REGULAR), kit.say.label(f"sheet.{name}")
        nodes += [Path(rectangle(box), kit.theme.panel)] if outer and kit.theme.panel else []
        nodes.append(line(label, 1.6, box.y + 5.6, style.sized(3.4).within(label, left - 6)))
        nodes.append(line(sign, left - 1.2, box.y + 5.6, style._replace(colour=kit.theme.accent), "right"))
    across = (polyline([(0, row * row_height), (WIDTH, row * row_height)]) for row in range(1, len(_SHEET_ROWS)))
    down = (polyline([(left + i * step, 0), (left + i * step, frame.height)]) for i in range(MAX_PLAYERS))
    nodes.append(Path(joined((*across, *down)), stroke=kit.theme.hairline, width=0.25))
    outline = rectangle(frame.inset(0.15), 2)
    return Figure(group([group(nodes, clip=outline), Path(outline, stroke=kit.theme.soft_ink, width=0.3)]), frame.size)


def _painter(kit: Kit) -> list[Block]:
    credits, spans = kit.context.design.credits, list[Span]()
    for phrase in filter(None, (credits.artist, credits.credit)):
        words = phrase.on_one_line(kit.context.language)
        if font := font_for(kit.context, words, REGULAR, phrase.place):
            spans += [Span(" · "), Span(words, font=font, verbatim=True)]
    return [Paragraph((*kit.say.text("credit.pictures"), *spans[1:]))] if spans else []


def summary(kit: Kit) -> list[Block]:
    say = kit.say

    options = [
        ((Span(say.label(f"options.{option}.title"), bold=True),), say.text(f"summary.{option}")) for option in Option
    ]
    return [
        say.heading("summary.title"),
        say.paragraph("summary.setup_text"),
        Panel([say.heading("summary.turn", 2), say.items("summary.actions")]),
        say.paragraph("summary.paying_text"),
        pairs(kit, 0.2),
        say.paragraph("summary.end_text"),
        TextTable(options, (say.text("summary.options"), ""), (1, 3)),
    ]
