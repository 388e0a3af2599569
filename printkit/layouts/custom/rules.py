"""A custom game's `rules.md`: a leaflet, or a booklet if it is long."""

from functools import lru_cache

from printkit.games.custom.model import CustomGame
from printkit.geometry import PT, Size
from printkit.layouts.colours import coloured
from printkit.layouts.context import LayoutContext
from printkit.layouts.custom.box import Panels, credits_of
from printkit.layouts.leaflet import Leaflet, leaflet_part
from printkit.layouts.prose.binding import COVER, HEIGHT, PAGES_A_SHEET, WIDTH, Binding
from printkit.layouts.prose.blocks import Figure
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.markdown import markdown_blocks
from printkit.layouts.prose.strips import Galley
from printkit.layouts.small_print import small_print
from printkit.pieces import Part
from printkit.scene.fonts import MEDIUM
from printkit.scene.nodes import Path, group
from printkit.scene.shapes import rectangle
from printkit.scene.text import Style

_LONGEST_LEAFLET = 2
_ROOM = Size(WIDTH, HEIGHT)


def leaflet(context: LayoutContext[CustomGame]) -> Part | None:
    return _rules(context)[0]


def rules(context: LayoutContext[CustomGame]) -> Part | None:
    return _rules(context)[1]


def rules_booklet(context: LayoutContext[CustomGame]) -> Part | None:
    return (pages := rules(context)) and Part("booklet", pages.pieces)


@lru_cache(maxsize=2)
def _rules(context: LayoutContext[CustomGame]) -> tuple[Part | None, Part | None]:
    """The leaflet, or else the booklet's pages."""
    credits, theme, trial = credits_of(context), coloured(context.theme, context.design.content.colour), context.trial()
    part = leaflet_part(trial, [Leaflet(credits, theme, heading="rules")] if credits.rules else [])
    if part is None or len(part.pieces) <= _LONGEST_LEAFLET:
        context.findings.extend(trial.findings)
        return part, None
    style = Style(MEDIUM, 8.5 * PT, theme.soft_ink)
    binding, panels = Binding(context, style.shortened(context.title, WIDTH * 0.7), theme), Panels(context)
    blocks = markdown_blocks(context, credits, binding.typography, _ROOM)
    if credits.imprint:
        imprint = small_print(context, [credits.imprint], WIDTH, style, 12, context.design.credits)
        blocks.append(Figure(imprint.scene, Size(WIDTH, imprint.height)))
    pages = flow(blocks, _ROOM, binding.typography)
    # The press would keep the last page for the back, and put the empty ones before it.
    pages += [Galley(group(()), 0)] * (-(1 + len(pages)) % PAGES_A_SHEET)
    ground = Path(rectangle(binding.inked, 3), panels.colours.ground)
    return None, Part("pages", binding.bound(ground, panels.panel("front", COVER), pages))
