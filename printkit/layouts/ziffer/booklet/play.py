"""The pages that teach the game."""

from dataclasses import replace

from printkit.layouts.prose import Beside, Block, Columns, Heading, Panel
from printkit.layouts.ziffer.booklet import examples, figures
from printkit.layouts.ziffer.booklet.kit import Kit
from printkit.rules.ziffer import SUMS, VALUES, Price, score


def contents(kit: Kit) -> list[Block]:
    say, content = kit.say, kit.context.design.content
    pictures = sum(len(pictures.rows) for pictures in content.sets)
    return [
        say.heading("contents.title"),
        say.paragraph("contents.aim"),
        say.heading("contents.numbers", 2, count=content.number_count),
        say.paragraph("contents.numbers_text"),
        figures.number_cards(kit),
        Beside(
            figures.picture_cards(kit),
            [say.heading("contents.pictures", 2, count=pictures), say.paragraph("contents.pictures_text")],
        ),
        Beside(figures.table_and_die(kit), [say.heading("contents.tables", 2), say.paragraph("contents.tables_text")]),
        say.note("contents.rulings", kit.typography.em * 0.9),
    ]


def setup(kit: Kit) -> list[Block]:
    say = kit.say
    return [
        say.heading("setup.title"),
        say.items("setup.steps", 1),
        figures.table_laid(kit),
        Panel([say.paragraph("setup.start")]),
    ]


def turn(kit: Kit) -> list[Block]:
    say = kit.say
    draws = [
        [figures.drawing(kit, top, say.text(f"turn.{name}", first=top[0], second=top[1]))]
        for name, top in examples.DRAWS.items()
    ]
    return [
        say.heading("turn.title"),
        say.paragraph("turn.intro"),
        say.heading("turn.draw", 2),
        say.paragraph("turn.draw_text"),
        Columns(draws),
        say.paragraph("turn.limit"),
        say.heading("turn.discard", 2),
        say.paragraph("turn.discard_text"),
        figures.discarding(kit),
    ]


def prices(kit: Kit) -> list[Block]:
    say = kit.say
    blocks: list[Block] = [say.heading("prices.title"), say.paragraph("prices.intro")]
    for price in examples.PRICES:
        means = say.text("prices.means", price=price, cards=_in_words(kit, price))
        blocks += [Heading(means, 3), figures.price(kit, price)]
    return [*blocks, Panel([say.paragraph("prices.tip")])]


def _in_words(kit: Kit, price: Price) -> str:
    words = kit.context.words.entry("ziffer_rules.counts")
    asked = [(card, count) for card, count in zip(VALUES, price.counts, strict=True) if count]
    return kit.say.listed([kit.say.label(f"cards.{card}", count=n, word=words[n]) for card, n in asked])


def pairs(kit: Kit, by: float) -> Columns:
    return Columns([[figures.equation(kit, pair, whole, by)] for whole, pair in SUMS.items()])


def buying(kit: Kit) -> list[Block]:
    say, bought = kit.say, examples.purchase()
    wrong = [figures.temptation(kit, *case) for case in examples.TEMPTATIONS]
    return [
        say.heading("buying.title"),
        say.paragraph("buying.intro"),
        say.paragraph("buying.pairs"),
        pairs(kit, 0.27),
        say.heading("buying.wrong", 2),
        say.paragraph("buying.wrong_text"),
        Columns([[figure] for figure in wrong], [figure.size.width for figure in wrong]),
        say.heading("buying.example", 2),
        say.paragraph("buying.example_text", price=bought.price),
        figures.purchase(kit, bought),
    ]


def end(kit: Kit) -> list[Block]:
    say = kit.say
    players, winners = examples.tied_game(kit.pictures)
    first, second = (
        figures.collection(kit, name, player.pictures, score(player).numerals, seat in winners)
        for seat, (name, player) in enumerate(zip(kit.players, players, strict=True))
    )
    outcome = "end.won" if len(winners) == 1 else "end.shared"
    return [
        say.heading("end.title"),
        say.paragraph("end.text"),
        first,
        replace(second, caption=say.text(outcome, count=len(players[0].pictures), winner=kit.players[winners[0]])),
        say.paragraph("end.solo"),
        say.heading("end.mixing", 2),
        say.paragraph("end.mixing_text"),
    ]
