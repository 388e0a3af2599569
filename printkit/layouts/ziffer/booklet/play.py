"""The pages that teach the game."""

from printkit.layouts.prose.blocks import Beside, Columns, Heading, Items, Panel
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet import examples, figures, market, options
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.rules.ziffer import VALUES, Option, Price


def contents(kit: BookletKit) -> list[Block]:
    say, content = kit.say, kit.context.design.content
    pictures = sum(len(pictures.rows) for pictures in content.sets)
    aim = "contents.most_points" if Option.RANKING in kit.rules.options else "contents.most_pictures"
    die = "contents.die_always" if kit.always_rolls else "contents.die_optional"
    return [
        say.heading("contents.title"),
        say.paragraph("contents.aim", aim),
        *say.section("contents.numbers", count=content.number_count),
        figures.number_cards(kit),
        Beside(figures.picture_cards(kit), say.section("contents.pictures", count=pictures)),
        Beside(figures.table_and_die(kit), say.section("contents.tables", die)),
        *([] if kit.by_author else [say.note("contents.rulings", size=kit.typography.em * 0.9)]),
    ]


def setup(kit: BookletKit) -> list[Block]:
    say, rules = kit.say, kit.rules
    steps = [
        say.text("setup.tables"),
        say.text("setup.market" if kit.has_market else "setup.pictures"),
        say.text("setup.deal", "setup.deal_fewer" if rules.hand_size is None else None, "setup.secret"),
        say.text("setup.pile", "setup.pile_hidden" if Option.HIDDEN_PILE in rules.options else "setup.pile_open"),
    ]
    return [
        say.heading("setup.title"),
        Items.numbered(steps),
        figures.table_laid(kit),
        Panel([say.paragraph("setup.start")]),
    ]


def turn(kit: BookletKit) -> list[Block]:
    say, rules = kit.say, kit.rules
    captions = {"plain": "plain_joker"} if kit.has_jokers else {}
    draws = [
        [figures.drawing(kit, top, say.text(f"turn.{captions.get(name, name)}", first=top[0], second=top[1]))]
        for name, top in examples.DRAWS.items()
        if examples.can_show_drawing(top, rules)
    ]
    discarded = examples.discarding(rules)
    return [
        say.heading("turn.title"),
        say.paragraph(
            "turn.intro_trading" if Option.TRADING in rules.options else "turn.intro",
            "turn.roll" if kit.always_rolls else None,
        ),
        *say.section("turn.draw"),
        *([Columns(draws)] if draws else []),
        say.paragraph("turn.limit"),
        *say.section("turn.discard", "turn.runs_out" if rules.pile_can_run_out else "turn.only_full"),
        *([figures.discarding(kit, *discarded)] if discarded else []),
    ]


def prices(kit: BookletKit) -> list[Block]:
    say = kit.say
    blocks: list[Block] = [say.heading("prices.title"), say.paragraph("prices.intro")]
    for price in kit.prices:
        means = say.text("prices.means", price=price, cards=_in_words(kit, price))
        blocks += [Heading(means, 3), figures.price(kit, price)]
    return [*blocks, Panel([say.paragraph("prices.tip")])]


def _in_words(kit: BookletKit, price: Price) -> str:
    words = dict(enumerate(kit.context.words.entry("ziffer_rules.counts")))
    asked = [(card, count) for card, count in zip(VALUES, price.counts, strict=True) if count]
    return kit.say.listed([kit.say.label(f"cards.{card}", count=n, word=words.get(n, n)) for card, n in asked])


def sums(kit: BookletKit, by: float) -> Columns:
    return Columns([[figures.equation(kit, parts, whole, by)] for whole, parts in kit.rules.sums.items()])


def buying(kit: BookletKit) -> list[Block]:
    say = kit.say
    wrong = [figures.temptation(kit, *case) for case in examples.TEMPTATIONS]
    steps = ("buying.market", "buying.intro", "market.refill") if kit.has_market else ("buying.top", "buying.intro")
    blocks: list[Block] = [
        say.heading("buying.title"),
        say.paragraph(*steps, "buying.effect" if kit.effects else "buying.over"),
        say.paragraph("buying.sums", "buying.joker" if kit.has_jokers else None),
        sums(kit, 0.23),
        *say.section("buying.wrong"),
        Columns([[figure] for figure in wrong], [figure.size.width for figure in wrong]),
    ]
    if bought := examples.payment(kit.rules):
        blocks += [*say.section("buying.example", price=bought.price), figures.payment(kit, bought)]
    return blocks


def end(kit: BookletKit) -> list[Block]:
    """The ranking leaves no room for the variant, which then follows the extra rules."""
    say, advice, ranked = kit.say, kit.advice, Option.RANKING in kit.rules.options
    over = "market.end" if kit.has_market else "end.over"
    blocks = [say.heading("end.title"), *(_ranking(kit, over) if ranked else _counting(kit, over))]
    if advice and advice.ranking_at_large_table:
        more = "end.large_expansion" if advice.expansion_at_large_table else None
        blocks += [say.heading("end.large", 2), say.paragraph("end.large_ranking", more)]
    return [*blocks, *say.section("end.mixing"), *([] if ranked else market.variant(kit))]


def _ranking(kit: BookletKit, over: str) -> list[Block]:
    say, tactics = kit.say, Option.TACTICS in kit.rules.options
    items = [*say.texts("options.ranking.items"), *([say.text("options.tactics.text")] if tactics else [])]
    return [say.paragraph(over, "end.ranking"), Items(items), options.ranking_example(kit, tactics)]


def _counting(kit: BookletKit, over: str) -> list[Block]:
    say = kit.say
    players, winners = examples.tied_game(kit.pictures, kit.rules)
    outcome = "end.won" if len(winners) == 1 else "end.shared"
    caption = say.text(outcome, count=len(players[0].pictures), winner=kit.players[winners[0]])
    return [say.paragraph(over, "end.text"), figures.collections(kit, players, winners, caption)]
