"""The board's two wings: the places for stones on the left, and the title and the ways to play on the right."""

from collections.abc import Iterator
from itertools import product

from printkit import golden
from printkit.art.woodcut.palette import INK
from printkit.art.woodcut.pen import hatching, stencil
from printkit.games.puff.model import Puff
from printkit.geometry import Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import lettered
from printkit.layouts.puff.ornaments import PuffInks, moon, panel, star, sun
from printkit.layouts.puff.plan import GAP, KEY, PLAYERS, Player, board_point, on_top, place_rect
from printkit.layouts.puff.signs import dark_number, light_number
from printkit.layouts.puff.stones import stone
from printkit.layouts.theme import Theme
from printkit.rules.puff import OUT, POINTS, WAITING, Variant
from printkit.scene.colour import WHITE, Colour, mix
from printkit.scene.fonts import BOLD, HEAVY, ITALIC, MEDIUM
from printkit.scene.nodes import Group, Node, Outline, Path, group, place
from printkit.scene.shapes import arc, joined, polygon, polyline, rectangle
from printkit.scene.text import Style, centred, stack
from printkit.words import Words

_HEADING = 6.4
_MAP_HEIGHT = 56.0
_MAPS = {
    Variant.LONG: KEY._replace(height=_MAP_HEIGHT),
    Variant.CONTRARY: KEY._replace(y=KEY.bottom - _MAP_HEIGHT, height=_MAP_HEIGHT),
}
_TITLE = KEY.inset(0, _MAP_HEIGHT + GAP)
# The title ends just above the board's middle, where two rows of sheets meet.
_NAME = Rect(KEY.x + 6, _TITLE.centre[1] - 12.6, KEY.width - 12, 12.5)
_RIBBON = Rect(_NAME.x - 2, _NAME.y - 2.4, _NAME.width + 4, 21)
_PLACES = tuple(product(PLAYERS, (False, True)))

LETTERED = (
    _NAME,
    *(rect.inset(2, 1) for rect in _MAPS.values()),
    *(place_rect(*which)._replace(height=14).inset(2, 1) for which in _PLACES),
)
"""Where a seam would cut through words."""


def wings(context: LayoutContext[Puff], ink: PuffInks) -> Iterator[Node]:
    for player, upper in _PLACES:
        yield from _place(player, upper, context.words, ink)
    for variant, rect in _MAPS.items():
        yield from _way_to_play(variant, rect, context, ink)
    yield from _title(context, ink)


def _heading(text: str, rect: Rect, ground: Colour, dark: bool) -> Group:
    strip = rect._replace(height=_HEADING)
    style = Style(HEAVY, 4.3, WHITE if dark else INK, tracking=0.03).within(text.upper(), rect.width - 5)
    return group([panel(strip, ground), centred(text.upper(), *strip.centre, style)])


def _place(player: Player, upper: bool, words: Words, ink: PuffInks) -> Iterator[Node]:
    rect, white = place_rect(player, upper), player == "white"
    uses = {
        variant: "start" if board_point(player, WAITING, variant) == (OUT if upper else WAITING) else "finish"
        for variant in Variant
    }
    name, use = words(f"puff.{player}"), uses[Variant.LONG]
    if len(set(uses.values())) == 1:
        name, notes = f"{name} · {words(f'puff.board.{use}')}", [words(f"puff.board.{use}-note")]
    else:
        notes = [f"{words(f'puff.variant.{variant}')}: {words(f'puff.board.{use}')}" for variant, use in uses.items()]
    style = Style(MEDIUM if white else BOLD, 3.4, INK, leading=1.02).within(max(notes, key=len), rect.width - 5)
    yield panel(rect, ink.paper if white else ink.dusk)
    yield _heading(name, rect, ink.yellow if white else ink.night, dark=not white and ink.paper != WHITE)
    yield stack(notes, Rect(rect.x, rect.y + _HEADING + 0.6, rect.width, 7.6), style, "centre", "middle")
    x, y = rect.centre[0], rect.bottom - 19.3
    yield place((sun if white else moon)(ink), x, y, by=1.06 if white else 1)
    for across, down in product((-21.5, 21.5), (-13, 13)):
        yield place(star(ink.red if white else ink.yellow), x + across, y + down, by=0.75)


def _way_to_play(variant: Variant, rect: Rect, context: LayoutContext[Puff], ink: PuffInks) -> Iterator[Node]:
    """The board in small, with each player's way drawn on it."""
    words = context.words
    yield panel(rect, ink.paper)
    yield _heading(words(f"puff.variant.{variant}"), rect, ink.red, dark=context.theme.solid)
    small = Rect(rect.x + 12, rect.y + _HEADING + 6.6, rect.width - 15, (rect.width - 15) * golden.X + 1.5)
    yield from _small_board(small, ink)
    for lane, player in enumerate(PLAYERS):
        backwards = on_top(board_point(player, 1, variant))
        yield from _route(player, small.inset(3.4 + 5.6 * lane), rect.x + 5.6, backwards, context.theme)
    x = small.x + 2.6
    yield place(light_number(1, 1, ink), x, small.bottom + 2.9, by=0.62)
    yield place(light_number(POINTS, -1, ink), x, small.y - 2.9, by=0.62)
    if variant is Variant.CONTRARY:
        yield place(dark_number(1, 1), x + 7, small.y - 2.9, by=0.9)
        yield place(dark_number(POINTS, -1), x + 7, small.bottom + 2.9, by=0.9)
    lines = words(f"puff.board.{variant}").split("\n")
    style = Style(MEDIUM, 3.6, INK).within(max(lines, key=len), rect.width - 5)
    yield stack(lines, Rect(rect.x, rect.bottom - 11.4, rect.width, 10.4), style, "centre", "middle")


def _small_board(rect: Rect, ink: PuffInks) -> Iterator[Node]:
    step = rect.width / (POINTS // 2)
    points = joined(
        polygon([(x, base), (x + step / 2, base + reach), (x + step, base)])
        for x in (rect.x + column * step for column in range(POINTS // 2))
        for base, reach in ((rect.y, rect.height * 0.42), (rect.bottom, -rect.height * 0.42))
    )
    yield Path(rectangle(rect), ink.straw)
    yield Path(points, mix(ink.straw, ink.red, 0.35))
    yield Path(rectangle(rect) + polyline([(rect.centre[0], rect.y), (rect.centre[0], rect.bottom)]), None, INK, 0.25)


def _route(player: Player, lane: Rect, left: float, backwards: bool, theme: Theme) -> Iterator[Node]:
    """From a stone, in along one row, round, and out along the other to an arrow's head."""
    start, end = (lane.y, lane.bottom) if backwards else (lane.bottom, lane.y)
    radius, turn = lane.height / 2, -90 if backwards else 90
    bend = arc(lane.right - radius, lane.centre[1], radius, turn, -turn)
    way: Outline = (("M", (left, start)), ("L", bend[0][1]), *bend[1:], ("L", (left + 1, end)))
    colour = WHITE if player == "white" else INK
    yield Path(way, stroke=INK, width=1.6)
    yield place(stencil("M-2.6 0L2.2-2.2L1.5 0L2.2 2.2Z", colour, 0.55), left, end)
    yield Path(way, stroke=colour, width=1)
    yield place(stone(player, theme), left, start, by=0.3)


def _title(context: LayoutContext[Puff], ink: PuffInks) -> Iterator[Node]:
    """Day and night, parted by a ribbon."""
    x, y = _TITLE.centre
    day = _TITLE._replace(height=_TITLE.height / 2)
    night = day._replace(y=y)
    yield from (panel(day, ink.dusk), hatching(rectangle(day), 0, 1.1, 0.13, ink.night), panel(night, ink.night))
    yield place(sun(ink), x, day.y + 17.2, by=1)
    yield from _night(context, Rect(night.x, _RIBBON.bottom, night.width, night.bottom - _RIBBON.bottom), ink)
    tail = stencil("M0-7H7L4.6 1L7 9H0", ink.red)
    yield from (place(tail, _RIBBON.right - 4, y - 1), place(tail, _RIBBON.x + 4, y - 1, mirror=True))
    yield panel(_RIBBON, ink.paper)
    yield lettered(
        context, context.design.credits.title, _NAME, Style(HEAVY, 14.5, INK, leading=1, tracking=0.03), "centre"
    )
    yield centred(context.words("puff.subtitle"), x, _RIBBON.bottom - 3.4, Style(ITALIC, 4.2, INK, tracking=0.08))


def _night(context: LayoutContext[Puff], sky: Rect, ink: PuffInks) -> Iterator[Node]:
    """The moon makes way for the artist and the credit, if the design names them."""
    credits = context.design.credits
    for phrase in filter(None, (credits.credit, credits.artist)):
        label = Rect(sky.x, sky.bottom - 9, sky.width, 9)
        yield panel(label, ink.paper)
        yield lettered(context, phrase, label.inset(2, 1), Style(ITALIC, 3.4, INK), "centre")
        sky = sky._replace(height=sky.height - label.height)
    x, y = sky.centre
    yield place(moon(ink), x, y, by=sky.height / 42)
    for (across, down, by), side in product(((22, 0.35, 0.8), (21, 0, 0.5), (22.5, -0.27, 0.65)), (-1, 1)):
        yield place(star(ink.yellow), x + side * across, y + down * sky.height, by=by)
