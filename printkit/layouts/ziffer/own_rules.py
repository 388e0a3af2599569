"""What a set's leaflet and inserts explain: where it differs from the booklet, its effects, and its own words."""

from collections.abc import Iterator

from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.layouts.context import LayoutContext
from printkit.layouts.prose.blocks import Columns, Items, Together
from printkit.layouts.prose.strips import Block, Typography
from printkit.layouts.ziffer.booklet import options
from printkit.layouts.ziffer.booklet.effects import effect_sections, effects_intro
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.booklet.market import market_rule
from printkit.rules.ziffer import Option, Rules
from printkit.scene.spans import Span

_WITHOUT_RULINGS = {Option.HIDDEN_PILE, Option.SKIP_ON_ONE}


def explanation(
    context: LayoutContext[Ziffer], pictures: PictureSet, typography: Typography, figures: bool
) -> list[Block]:
    """What stands before the set's own words. Without a heading, those would seem to belong to its last section."""
    content, own = context.design.content, pictures.own_words.rules
    kit = BookletKit(context, typography, content.with_only(pictures))
    blocks = list(_ours(kit, pictures, content.numbers is not None and pictures is content.main_box.sets[0], figures))
    lacks_heading = own and not own(context.language).lstrip().startswith("#")
    return [*blocks, kit.say.heading("own.more")] if blocks and lacks_heading else blocks


def _ours(kit: BookletKit, pictures: PictureSet, in_main_box: bool, figures: bool) -> Iterator[Block]:
    say, booklet = kit.say, pictures.booklet_rules
    # In one game with others, their rules hold for this set too.
    if booklet not in (pictures.rules, kit.rules):
        yield from _changes(kit, booklet, in_main_box, figures)
    if kit.effects and not in_main_box:
        yield Together([say.heading("effects.title"), effects_intro(kit, kit.effects)])
        yield from effect_sections(kit, kit.effects)
    for effect in () if pictures.credits.rules else pictures.optional_effects.values():
        yield from (say.heading("own.optional"), say.paragraph("own.optional_text"))
        yield effects_intro(kit, [effect])
        yield from effect_sections(kit, [effect])


def _changes(kit: BookletKit, booklet: Rules, in_main_box: bool, figures: bool) -> Iterator[Block]:
    say, rules, added = kit.say, kit.rules, kit.rules.options - booklet.options
    items, runs_out = list(_differences(kit, booklet)), rules.pile_can_run_out and not booklet.pile_can_run_out
    has_market = rules.market not in (1, booklet.market)
    marked = (runs_out or added - _WITHOUT_RULINGS) and not kit.by_author
    yield say.heading("own.title")
    yield say.paragraph(
        None if in_main_box else "own.mixing",
        "own.intro",
        "own.apart" if items or has_market else None,
        "own.rulings" if marked else None,
    )
    yield Items([*items, *[say.text("turn.runs_out")] * runs_out])
    yield from market_rule(kit, rules.market) if has_market else ()
    for option in Option:
        if option in added:
            yield Together([block for block in options.explained(kit, option) if figures or type(block) is not Columns])
        if option is Option.TACTICS and Option.RANKING in added and figures:
            yield options.ranking_example(kit, option in added)


def _differences(kit: BookletKit, booklet: Rules) -> Iterator[tuple[Span, ...]]:
    """Those that one sentence tells."""
    say, rules = kit.say, kit.rules
    for card, count in rules.numbers.items():
        if count < booklet.numbers[card]:
            yield say.text("own.fewer", count=count, all=booklet.numbers[card], card=card.value.capitalize())
    if rules.hand_size != booklet.hand_size:
        yield say.text("own.deal" if rules.hand_size else "own.deal_fewer")
    if rules.hand_limit != booklet.hand_limit:
        yield say.text("own.limit")
    if rules.hand_limit < booklet.hand_limit:
        yield say.text("own.too_dear")
    if rules.discard != booklet.discard:
        yield say.text("own.discard")
    if rules.market == 1 != booklet.market:
        yield say.text("own.no_market")
    for option in Option:
        if option in booklet.options - rules.options:
            yield say.text("own.without", title=options.title(kit, option))
