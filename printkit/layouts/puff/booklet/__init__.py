"""The rule booklet of Puff."""

from functools import lru_cache

from printkit.layouts.brief import Brief
from printkit.layouts.prose import Theme
from printkit.layouts.prose.binding import Binding
from printkit.layouts.puff.booklet.cover import cover, frame
from printkit.layouts.puff.booklet.pages import Pages
from printkit.layouts.puff.ornaments import inks
from printkit.layouts.woodcut.palette import INK
from printkit.model.puff import Puff
from printkit.pieces import Piece


@lru_cache(maxsize=2)
def booklet_pages(brief: Brief[Puff]) -> tuple[Piece, ...]:
    """In reading order, from the cover to the summary on the back."""
    ink, usual = inks(ink_saver=False), Theme(brief.language)
    theme = usual._replace(body=usual.body._replace(colour=INK), heading=ink.night, accent=ink.red)
    binding = Binding(brief, "Puff", theme)
    pages = Pages(brief, binding.theme)
    return binding.bound(frame(brief, binding.inked), cover(brief, pages.boards, pages.author), pages.in_order())
