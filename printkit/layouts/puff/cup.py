"""The dice cup: six walls that widen towards a doubled rim, a bottom, and a loose floor that hides the tabs."""

import math
from collections.abc import Iterator

from printkit import golden
from printkit.art.woodcut.palette import INK
from printkit.art.woodcut.pen import line
from printkit.findings import warning
from printkit.games.puff.model import Puff
from printkit.geometry import Matrix, Point, Rect, shift, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.nets import Leaf, Net, bounds, edges, flap, instructions, net_piece, tab
from printkit.layouts.puff.ornaments import PuffInks, inks, moon, rosette, sawtooth, star, sun, vine
from printkit.messages import Message
from printkit.pieces import Part, Piece
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import circle, polar, polygon, rectangle

WALLS = 6
FOOT = 31.0
"""A wall's width at the bottom. Two dice lie side by side there, with room to roll."""
MOUTH = 38.0
HEIGHT = FOOT / golden.X**2
"""Along a wall."""
OUTSIDE = (MOUTH * math.sqrt(3), 2 * MOUTH, HEIGHT)
"""Across the mouth from wall to wall and from corner to corner, and the height."""
_CUFF = 11.0
_TAB = 9.0
_FLOOR_PLAY = 1.0

_WALL = ((-MOUTH / 2, -HEIGHT), (MOUTH / 2, -HEIGHT), (FOOT / 2, 0.0), (-FOOT / 2, 0.0))
_APEX = (0, HEIGHT * FOOT / (MOUTH - FOOT))
_SPREAD = 2 * math.degrees(math.atan2(FOOT / 2, _APEX[1]))
_APOTHEM = FOOT / 2 / math.tan(math.pi / WALLS)


def cup(context: LayoutContext[Puff]) -> Part:
    steps = list(context.words.entry("puff.cup.steps"))
    if bounds(cup_net(range(WALLS))).size.fits_either_way(context.room):
        return Part("nets", (_piece(context, "cup", range(WALLS), steps),))
    steps.insert(1, context.words("puff.cup.halves"))
    halves = {"cup-a": range(WALLS // 2), "cup-b": range(WALLS // 2, WALLS)}
    if not all(bounds(cup_net(walls)).size.fits_either_way(context.room) for walls in halves.values()):
        message, hint = Message("layout.cup-too-large"), Message("layout.cup-too-large-hint")
        context.findings.append(warning("cup-too-large", message, hint))
        return Part("nets", ())
    return Part("nets", tuple(_piece(context, id, walls, steps) for id, walls in halves.items()))


def _piece(context: LayoutContext[Puff], id: str, walls: range, steps: list[str]) -> Piece:
    ink, net = inks(context.theme), cup_net(walls)
    art: list[Node] = [group([_wall_art(wall, ink)], _onto(wall, walls)) for wall in walls]
    hexagons = {leaf.name: Rect.around(leaf.corners) for leaf in net if leaf.name in ("bottom", "floor")}
    art += [place(_medallion(ink), *rect.centre) for rect in hexagons.values()]
    if "bottom" in hexagons:
        whole, left, top = bounds(net), hexagons["bottom"].right + 5, _TAB + 9
        right = hexagons["floor"].x - 5 if "floor" in hexagons else whole.right
        art.append(instructions(steps, [Rect(left, top, right - left, whole.bottom - top)], context))
    return net_piece(id, "cup", context.words.part("cup"), net, art, ink.red, context)


def cup_net(walls: range) -> Net:
    """These walls side by side in a fan, with the bottom on the cup's first wall and the floor below its last."""
    leaves: list[Leaf] = []
    for wall in walls:
        corners = tuple(_onto(wall, walls).apply(*corner) for corner in _WALL)
        rim, right, foot, _ = edges(corners)
        leaves += [Leaf(f"wall {wall}", corners), tab("cuff", rim, _CUFF, 2, glued=False)]
        leaves.append(tab("tab", foot, _TAB, _TAB * 1.1) if wall else flap("bottom", foot, _bottom()))
        if wall == WALLS - 1:
            leaves.append(_floor(_onto(wall, walls) @ shift(-FOOT / 3, 0)))
        if wall == walls[-1]:
            leaves.append(tab("seam", right, _TAB, 5))
    return tuple(leaves)


def _onto(wall: int, walls: range) -> Matrix:
    return turn((wall - (walls[0] + walls[-1]) / 2) * _SPREAD, _APEX)


def _bottom() -> Iterator[Point]:
    corner: Point = (0, 0)
    for side in range(1, WALLS - 1):
        corner = polar(*corner, FOOT, 180 - side * 360 / WALLS)
        yield corner


def _floor(below: Matrix) -> Leaf:
    radius = (FOOT - _FLOOR_PLAY) / 2 / math.sin(math.pi / WALLS)
    corners = (polar(0, _TAB + 4 + _APOTHEM, radius, side * 360 / WALLS) for side in range(WALLS))
    return Leaf("floor", tuple(below.apply(*corner) for corner in corners))


def _medallion(ink: PuffInks) -> Group:
    stars = (place(star(ink.yellow), *polar(0, 0, 17, 30 * step), by=0.8) for step in range(12))
    disc = Path(circle(0, 0, 22), ink.night, INK, 0.5)
    return group([disc, line(circle(0, 0, 12.4), 0.5, ink.paper), *stars, place(rosette(ink.paper, ink.red), by=2.5)])


def _wall_art(wall: int, ink: PuffInks) -> Group:
    """Day and night take turns, with the sun or moon at the golden cut, above a vine."""
    night, border = wall % 2, 4.5
    width = MOUTH + 0.4
    sky = Rect(-width / 2, -HEIGHT + 2 + border, width, HEIGHT - 27 - border)
    y = -HEIGHT * golden.X
    # Two waves are as long as the wall is wide at their height, so that the vine runs on round the cup.
    wave = (FOOT + (MOUTH - FOOT) * -(sky.bottom + 9) / HEIGHT) / 2
    nodes: list[Node] = [
        Path(rectangle(sky), ink.night if night else ink.straw),
        place(moon(ink) if night else sun(ink), 0, y, by=0.88 if night else 0.95),
        Path(rectangle(Rect(-width / 2, sky.bottom, width, 18)), ink.paper, INK, 0.45),
        place(vine(ink, 6), -3 * wave, sky.bottom + 9, by=wave / 19),
        place(sawtooth(MOUTH, border, ink.red, ink.yellow), MOUTH / 2, sky.y, angle=180),
        place(sawtooth(FOOT + 0.6, border, ink.red, ink.yellow), -FOOT / 2 - 0.3, sky.bottom + 18),
    ]
    for across, down in ((-11.5, -19), (11.5, -19), (-10.5, 19.5), (10.5, 19.5)):
        nodes.append(place(star(ink.yellow if night else ink.red), across, y + down, by=0.7))
    ribs = Path(polygon(_WALL), stroke=ink.red, width=1.8)
    return group([*nodes, ribs], clip=polygon(_WALL))
