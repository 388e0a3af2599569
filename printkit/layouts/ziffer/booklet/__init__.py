"""The rule booklet of Goldige Ziffer."""

from functools import lru_cache

from printkit.layouts.brief import Brief
from printkit.layouts.prose import Theme
from printkit.layouts.prose.binding import Binding
from printkit.layouts.ziffer.booklet import extras, play
from printkit.layouts.ziffer.booklet.cover import cover, frame
from printkit.layouts.ziffer.booklet.kit import Kit
from printkit.model.ziffer import Ziffer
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
def booklet_pages(brief: Brief[Ziffer]) -> tuple[Piece, ...]:
    """In reading order, from the cover to the summary on the back."""
    binding = Binding(brief, brief.words("ziffer.name"), Theme(brief.language))
    kit = Kit(brief, binding.theme)
    return binding.bound(frame(kit, binding.inked), cover(kit, binding.cover_scale), [page(kit) for page in _PAGES])


def rules(brief: Brief[Ziffer]) -> Part:
    return Part("pages", booklet_pages(brief))


def rules_booklet(brief: Brief[Ziffer]) -> Part:
    return Part("booklet", booklet_pages(brief))
