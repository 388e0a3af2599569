"""The extra rules: those to agree on, and those that a design has switched on."""

from printkit.layouts.prose.blocks import Columns, Heading, Items, Panel
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet import examples, figures, market
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.rules.ziffer import Option, score
from printkit.rules.ziffer.scoring import counted_numerals


def options(kit: BookletKit) -> list[Block]:
    """A ranking that is always played is explained at the end of the game, and trading takes its room."""
    say, always = kit.say, kit.rules.options
    blocks: list[Block] = [
        say.heading("options.title"),
        say.paragraph("options.intro", "options.intro_always" if always - {Option.RANKING} else None),
        *explained(kit, Option.HIDDEN_PILE),
    ]
    if Option.RANKING in always:
        return [*blocks, *explained(kit, Option.TACTICS), *explained(kit, Option.TRADING)]
    return [*blocks, *explained(kit, Option.RANKING), *explained(kit, Option.TACTICS), ranking_example(kit, True)]


def more_options(kit: BookletKit) -> list[Block]:
    last = market.variant(kit) if Option.RANKING in kit.rules.options else explained(kit, Option.TRADING)
    return [
        kit.say.heading("options.more"),
        *explained(kit, Option.LUCK_DIE),
        *explained(kit, Option.SKIP_ON_ONE),
        *last,
    ]


def title(kit: BookletKit, option: Option) -> str:
    name = kit.say.label(f"options.{option}.title")
    return kit.say.label("options.always", title=name) if option in kit.rules.options else name


def explained(kit: BookletKit, option: Option) -> list[Block]:
    say, top = kit.say, examples.DRAWS["plain"][:2]
    blocks: list[Block] = [Heading(title(kit, option), 2), say.paragraph(f"options.{option}.text")]
    if option in (Option.RANKING, Option.TRADING):
        blocks.append(Items(say.texts(f"options.{option}.items")))
    if option is Option.LUCK_DIE and examples.can_show_drawing(top, kit.rules):
        rolls = [
            [figures.drawing(kit, top, say.text(f"options.luck-die.{name}", roll=roll, first=top[0]), roll)]
            for name, roll in examples.ROLLS.items()
        ]
        blocks.append(Columns(rolls))
    return blocks


def ranking_example(kit: BookletKit, with_tactics: bool) -> Panel:
    player = examples.ranked_player(kit.pictures, kit.rules)
    result = score(player, [Option.TACTICS if with_tactics else Option.RANKING], kit.rules)
    numerals = counted_numerals(player.pictures)
    text = kit.say.paragraph(
        "options.example.numerals",
        "options.example.collected" if sum(numerals) > sum(each.numeral for each in player.pictures) else None,
        "options.example.purchases",
        "options.example.tactics" if with_tactics else None,
        "options.example.total",
        sum=" + ".join(map(str, numerals)),
        total=str(result.total).replace("-", "−"),
        pictures=len(player.pictures),
        **result._asdict(),
    )
    return Panel([figures.ranked(kit, player), text])
