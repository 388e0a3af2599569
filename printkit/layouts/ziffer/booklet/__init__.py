"""The rule booklet of Goldige Ziffer."""

from functools import lru_cache

from printkit.games.ziffer.model import Ziffer
from printkit.layouts.context import LayoutContext
from printkit.layouts.prose.binding import PAGES_A_SHEET, Binding
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet import extras, options, play
from printkit.layouts.ziffer.booklet.cover import cover, frame
from printkit.layouts.ziffer.booklet.effects import effect_sections, effects_intro
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.booklet.own import own_pages
from printkit.layouts.ziffer.booklet.score_sheet import score_sheet, spare_score_sheet
from printkit.pieces import Part, Piece

_BEFORE_EFFECTS = (play.contents, play.setup, play.turn, play.prices, play.buying)
_AFTER_EFFECTS = (play.end, options.options, options.more_options, extras.golden_ratio, score_sheet)


@lru_cache(maxsize=2)
def booklet_pages(context: LayoutContext[Ziffer]) -> tuple[Piece, ...]:
    """In reading order, from the cover to the back. They tell of what is in the main box, as its lid does."""
    whole = context.design.content
    content = whole.main_box._replace(rules=whole.rules, edition=whole.edition)
    binding = Binding(context, context.words("ziffer.name"), context.theme)
    kit = BookletKit(context, binding.typography, content)
    pages = own_pages(kit, content.booklet) if content.booklet else _our_pages(kit, binding)
    return binding.bound(frame(kit, binding.inked), cover(kit, binding.cover_scale), pages)


def _our_pages(kit: BookletKit, binding: Binding) -> list[list[Block]]:
    pages = [*(page(kit) for page in _BEFORE_EFFECTS), *_effects(kit, binding), *(page(kit) for page in _AFTER_EFFECTS)]
    spare = -(len(pages) + 2) % PAGES_A_SHEET  # with the front and the back
    return [*pages, *(spare_score_sheet(kit) for _ in range(spare)), extras.summary(kit)]


def _effects(kit: BookletKit, binding: Binding) -> list[list[Block]]:
    head: list[Block] = [kit.say.heading("effects.title"), effects_intro(kit, kit.effects)]
    return binding.paged(head, effect_sections(kit, kit.effects), [kit.say.heading("effects.more")])


def rules(context: LayoutContext[Ziffer]) -> Part:
    return Part("pages", booklet_pages(context))


def rules_booklet(context: LayoutContext[Ziffer]) -> Part:
    return Part("booklet", booklet_pages(context))
