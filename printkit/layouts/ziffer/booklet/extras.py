"""The pages on the golden ratio, and the summary."""

from printkit import golden
from printkit.layouts.prose.blocks import Beside, Items, Panel
from printkit.layouts.prose.strips import Block
from printkit.layouts.prose.table import TextTable
from printkit.layouts.ziffer.booklet import figures, options
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.booklet.play import sums
from printkit.layouts.ziffer.marks import card_size
from printkit.rules.ziffer import Card, Option
from printkit.scene.spans import Span


def golden_ratio(kit: BookletKit) -> list[Block]:
    say, whole = kit.say, round(golden.X**2 + golden.X)
    card = say.paragraph(
        "golden.card" if card_size(kit.context) == golden.CARD else "golden.other_card",
        "golden.joker" if kit.has_jokers else None,
        card=str(golden.CARD).replace(" ", "\u00a0"),
    )
    return [
        say.heading("golden.title"),
        say.paragraph("golden.intro", whole=whole, x=kit.context.words.number(golden.X, 3)),
        say.paragraph("golden.cut"),
        figures.powers(kit),
        say.paragraph("golden.sums", whole=whole, deck=golden.DECK_SIZE),
        Beside(
            figures.cards_in_a_row(kit, [kit.number(Card.JOKER) if kit.has_jokers else kit.back], 0.42),
            [card, *([say.paragraph("golden.paintings")] if True in kit.painted else [])],
        ),
        *([] if kit.by_author else [Panel([say.paragraph("golden.reading")])]),
    ]


def summary(kit: BookletKit) -> list[Block]:
    say, always = kit.say, kit.rules.options
    actions = [
        say.text(
            "summary.buy_market" if kit.has_market else "summary.buy", "summary.buy_effect" if kit.effects else None
        ),
        say.text("summary.draw"),
        say.text("summary.discard_runs_out" if kit.rules.pile_can_run_out else "summary.discard"),
        *([say.text("summary.trade")] if Option.TRADING in always else []),
    ]
    rows = [((Span(options.title(kit, option), bold=True),), say.text(f"summary.{option}")) for option in Option]
    return [
        say.heading("summary.title"),
        say.paragraph(
            "summary.deal_fewer" if kit.rules.hand_size is None else "summary.deal",
            f"summary.{'market' if kit.has_market else 'pile'}_{'hidden' if Option.HIDDEN_PILE in always else 'open'}",
        ),
        Panel([say.heading("summary.turn_roll" if kit.always_rolls else "summary.turn", 2), Items(actions)]),
        say.paragraph("summary.paying", "summary.joker" if kit.has_jokers else None),
        sums(kit, 0.2),
        say.paragraph("summary.end_ranking" if Option.RANKING in always else "summary.end"),
        TextTable(rows, (say.text("summary.options"), ""), (1, 2.4 if always else 3)),
    ]
