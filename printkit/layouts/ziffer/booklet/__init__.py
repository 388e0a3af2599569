"""The rule booklet of Goldige Ziffer."""

from functools import lru_cache

from printkit.games.ziffer.model import Ziffer
from printkit.layouts.context import LayoutContext
from printkit.layouts.prose.binding import Binding
from printkit.layouts.ziffer.booklet import extras, play
from printkit.layouts.ziffer.booklet.cover import cover, frame
from printkit.layouts.ziffer.booklet.kit import Kit
from printkit.pieces import Part, Piece

_PAGES = (
    play.contents,
    play.setup,
    play.turn,
    play.prices,
    play.buying,
    play.end,
    extras.options,
    extras.more_options,
    extras.golden_ratio,
    extras.score_sheet,
    extras.summary,
)


@lru_cache(maxsize=2)
def booklet_pages(context: LayoutContext[Ziffer]) -> tuple[Piece, ...]:
    """In reading order, from the cover to the summary on the back."""
    binding = Binding(context, context.words("ziffer.name"), context.theme)
    kit = Kit(context, binding.typography)
    return binding.bound(frame(kit, binding.inked), cover(kit, binding.cover_scale), [page(kit) for page in _PAGES])


def rules(context: LayoutContext[Ziffer]) -> Part:
    return Part("pages", booklet_pages(context))


def rules_booklet(context: LayoutContext[Ziffer]) -> Part:
    return Part("booklet", booklet_pages(context))
