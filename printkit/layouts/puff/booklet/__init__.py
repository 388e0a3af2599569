"""The rule booklet of Puff."""

from functools import lru_cache

from printkit.games.puff.model import Puff
from printkit.layouts.context import LayoutContext
from printkit.layouts.prose.binding import Binding
from printkit.layouts.puff.booklet.cover import cover, frame
from printkit.layouts.puff.booklet.pages import Pages
from printkit.layouts.puff.ornaments import inks
from printkit.layouts.theme import STANDARD, Theme
from printkit.pieces import Piece


def booklet_theme(context: LayoutContext[Puff]) -> Theme:
    ink = inks(STANDARD)
    return context.theme._replace(heading=ink.night, accent=ink.red)


@lru_cache(maxsize=2)
def booklet_pages(context: LayoutContext[Puff]) -> tuple[Piece, ...]:
    """In reading order, from the cover to the summary on the back."""
    binding = Binding(context, "Puff", booklet_theme(context))
    pages = Pages(context, binding.typography)
    return binding.bound(frame(context, binding.inked), cover(context, pages.boards, pages.say), pages.in_order())
