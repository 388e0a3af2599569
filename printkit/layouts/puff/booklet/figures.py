"""The booklet's drawings, made of the real board and stones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from printkit.art.woodcut.palette import INK
from printkit.games.puff.model import Puff
from printkit.geometry import Point, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.die import die_face
from printkit.layouts.prose.blocks import Figure
from printkit.layouts.prose.signs import arrow, badge, verdict
from printkit.layouts.puff import plan
from printkit.layouts.puff.board import board_scene
from printkit.layouts.puff.booklet.examples import Example, Step
from printkit.layouts.puff.ornaments import inks
from printkit.layouts.puff.plan import PLAYERS, STONE, Player, stone_centre
from printkit.layouts.puff.signs import dark_number, light_number
from printkit.layouts.puff.stones import stone
from printkit.layouts.theme import STANDARD
from printkit.rules.puff import OUT, POINTS, WAITING, Position, Variant
from printkit.scene.colour import WHITE, tint
from printkit.scene.crop import cropped
from printkit.scene.nodes import Group, Node, Outline, Path, Text, group, illustration, place, shared
from printkit.scene.shapes import arc, circle, joined, polygon, rectangle
from printkit.scene.spans import Rich

_STRONG = inks(STANDARD)
_ROW = plan.place_rect("white", upper=True).bottom + 0.4
"""As much of the board as holds White's place, and the foot of the points beside it."""


class Boards:
    def __init__(self, context: LayoutContext[Puff]) -> None:
        self._whole = board_scene(context)
        done: dict[Node, Node] = {}
        self._faded = group(_faded(node, 0.3, done) for node in self._whole.children)
        self._pale = cache(self._paled)

    def _paled(self, shown: Rect) -> Group:
        """Stones and arrows stand out against a faded board, on which only the numbers keep their strength."""
        bands = (plan.FIELDS[0]._replace(y=plan.number_rect(end).y, height=plan.BAND) for end in (1, POINTS))
        strips = (band._replace(x=field.x) for band in bands for field in plan.FIELDS)
        numbers = [strip for strip in strips if strip.overlap(shown) > 0]
        strong = group([cropped(self._whole, numbers)], clip=joined(map(rectangle, numbers)))
        return shared([cropped(self._faded, [shown]), strong])

    def position(self, position: Position, variant: Variant, width: float) -> Figure:
        return _window([self._whole, *_stones(position, variant)], plan.SIZE.rect, width)

    def ways(self, variant: Variant, width: float, caption: Rich = "") -> Figure:
        """Each player's way from Start to Finish."""
        routes = [_route(player, variant) for player in PLAYERS]
        shown = Rect(0, 0, plan.FIELDS[1].right + 0.4, plan.SIZE.height)
        return _window([self._pale(shown), *routes], shown, width, caption)

    def example(self, example: Example, width: float) -> Figure:
        """One row of the board before the throw, with an arrow for each move."""
        moves = [*example.steps, *filter(None, [example.refused])]
        height = plan.SIZE.height / 2 if any(step.hit for step in moves) else _ROW
        top = 0 if plan.on_top(moves[0].source) else plan.SIZE.height - height
        shown = Rect(0, top, plan.FIELDS[1].right + 0.4, height)
        stones = cropped(group(_stones(example.before, Variant.LONG)), [shown])
        return _window([self._pale(shown), stones, *_moves(example)], shown, width)


def _stones(position: Position, variant: Variant) -> Iterator[Node]:
    """In full colour even to save ink, since pale ones of this size could not be told apart."""
    for player, side in zip(PLAYERS, position, strict=True):
        for point, count in enumerate(side):
            for nth in range(count):
                yield place(stone(player), *stone_centre(player, point, nth, variant))


def dice(throw: tuple[int, int], side: float = 7.4) -> Figure:
    faces = (place(die_face(number, side, ink=INK), 0.2 + i * side * 1.17, 0.2) for i, number in enumerate(throw))
    return Figure(group(faces), Size(side * 2.17 + 0.4, side + 0.4))


def _faded(node: Node, strength: float, done: dict[Node, Node]) -> Node:
    """`done` keeps what is shared in the board shared in its copy."""
    if node not in done:
        if isinstance(node, Group):
            children = tuple(_faded(child, strength, done) for child in node.children)
            done[node] = Group(children, node.matrix, node.clip, node.shared)
        elif isinstance(node, Path):
            fill, stroke = (colour and tint(colour, strength) for colour in (node.fill, node.stroke))
            done[node] = Path(node.outline, fill, stroke, node.width, node.dash, node.rounded)
        else:
            done[node] = replace(node, colour=tint(INK, 0.8)) if isinstance(node, Text) else node
    return done[node]


def _window(nodes: list[Node], shown: Rect, width: float, caption: Rich = "") -> Figure:
    by, frame = width / shown.width, rectangle(shown)
    view = illustration(
        [group(nodes, clip=frame), Path(rectangle(shown.inset(0.12 / by)), stroke=INK, width=0.25 / by)]
    )
    return Figure(place(view, -shown.x * by, -shown.y * by, by=by), Size(width, shown.height * by), caption)


def _moves(example: Example) -> Iterator[Node]:
    counts, arrows = list(example.before.mover), []
    if refused := example.refused:
        blockers = example.before.opponent[refused.target] if refused.target < OUT else 0
        start, end = _spot(refused.source, 0, 0.5), _spot(refused.target, min(blockers, 1), 0)
        arrows.append(_arrow(start, end, refused, allowed=False))
    for lane, step in enumerate(example.steps):
        counts[step.source] -= 1
        start, end = _spot(step.source, counts[step.source], lane), _spot(step.target, counts[step.target], lane)
        counts[step.target] += 1
        if step.target < OUT:
            yield Path(circle(*end, STONE / 2), None if step.hit else WHITE, INK, 0.6, dash=(1.6, 1.6))
        if step.hit:
            home = plan.place_rect("black", upper=False)
            yield arrow((end[0], end[1] - STONE / 2), (home.right - 4, home.centre[1]), INK, -22, 1.3, dashed=True)
        arrows.append(_arrow(start, end, step, allowed=True))
    yield from arrows


def _spot(point: int, nth: int, lane: float) -> Point:
    """Where a stone lies on a point. At a place, each arrow has a lane of its own on the near edge."""
    if point in (WAITING, OUT):
        rect = plan.place_rect("white", upper=point == OUT)
        along = STONE * (1 + lane * 0.7)
        return rect.right - 4, rect.y + along if point == OUT else rect.bottom - along
    return stone_centre("white", point, nth, Variant.LONG)


def _arrow(start: Point, end: Point, step: Step, allowed: bool) -> Group:
    """It bows towards the middle of the board, and carries its number or a cross."""
    inwards = 1 if plan.on_top(step.source) else -1
    lift = inwards * STONE * 0.36
    (x0, y0), (x1, y1) = (start[0], start[1] + lift), (end[0], end[1] + lift)
    reach = max(inwards * (y - plan.SIZE.height * (inwards < 0)) for y in (y0, y1))
    bow = min(abs(x1 - x0) * 0.2, max(5, _ROW - 8 - reach))
    colour = _STRONG.night if allowed else _STRONG.red
    x, y = (x0 + x1) / 2, (y0 + y1) / 2 + inwards * bow
    sign = badge(str(step.number), x, y, colour, 5.4) if allowed else verdict(False, x, y, colour, 5.4)
    return group([arrow((x0, y0), (x1, y1), colour, bow, 1.5, dashed=not allowed), sign])


def _route(player: Player, variant: Variant) -> Group:
    first, last = (plan.place_rect(player, plan.board_point(player, end, variant) == OUT) for end in (WAITING, OUT))
    (x, start), (_, end) = first.centre, last.centre
    radius, turn = abs(end - start) / 2, 90 if start > end else -90
    outer = plan.SIZE.height / 2 - plan.place_rect("white", upper=True).centre[1]
    middle = plan.number_rect(POINTS // 2).centre[0] - outer
    bend = arc(middle, (start + end) / 2, radius, turn, -turn)
    way: Outline = (("M", (x, start)), ("L", bend[0][1]), *bend[1:], ("L", (x + 12, end)))
    colour, rim = (WHITE, INK) if player == "white" else (INK, WHITE)
    head = Path(polygon([(x - 8, end), (x + 14, end - 11), (x + 14, end + 11)]), colour, rim, 1.3)
    nodes = [Path(way, stroke=rim, width=9), head, Path(way, stroke=colour, width=6.4)]
    posts = (
        place(_signpost(player, variant, point, way), plan.number_rect(2).x + 4, y)
        for point, way, y in ((1, 1, start), (POINTS, -1, end))
    )
    return group([*nodes, *posts, place(stone(player), x, start + 4, by=1.9)])


def _signpost(player: Player, variant: Variant, point: int, way: int) -> Group:
    """The sign that the player follows at that point, as the board shows it."""
    if plan.board_point(player, point, variant) == point:
        return place(light_number(point, way, _STRONG), by=3.2)
    return place(dark_number(point, way), by=5.4)
