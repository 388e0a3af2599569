"""The rule booklet of Goldige Ziffer."""

from functools import lru_cache

from printkit.geometry import PT
from printkit.layouts.brief import Brief
from printkit.layouts.prose import Theme
from printkit.layouts.prose.binding import Binding
from printkit.layouts.ziffer.booklet import extras, play
from printkit.layouts.ziffer.booklet.cover import cover
from printkit.layouts.ziffer.booklet.kit import Kit
from printkit.model.ziffer import Ziffer
from printkit.pieces import Piece

_TYPE_SIZE = 11.6 * PT
"""A little larger than usual, for those who are learning to read."""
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
    usual = Theme(brief.language)
    binding = Binding(brief, brief.words("ziffer.name"), usual._replace(body=usual.body.sized(_TYPE_SIZE)))
    kit = Kit(brief, binding.theme)
    return binding.bound(cover(kit, binding), [page(kit) for page in _PAGES])
