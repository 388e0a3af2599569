"""Pips that grow on a little tree, in pairs and with an odd one at the top, as on German cards."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import BROWN, GREEN, INK, RED, YELLOW, thinned
from printkit.art.woodcut.signs.block import both, moved
from printkit.geometry import Size, scale, shift, turn
from printkit.layouts.deck.ornaments import TENDRIL, flourish, vine
from printkit.scene.colour import mix
from printkit.scene.nodes import Group, Node, Outline, Path, group, place, shared
from printkit.scene.shapes import circle, joined

MOST = 10
WIDTH = 37.0
"""The tree is drawn this wide, and then scaled."""
_SIDES = {2: 18.5, 3: 17.5, 4: 16.5, 5: 16, 6: 15, 7: 14.2, 8: 14, 9: 13, 10: 13}
_MOUND = 6.5
_BARK = mix(BROWN, YELLOW, 0.25)


class Habit(NamedTuple):
    hangs: bool
    lean: float
    """Degrees outwards."""


HABITS = {
    "acorn": Habit(False, 30),
    "leaf": Habit(False, 34),
    "heart": Habit(False, 16),
    "rose": Habit(False, 36),
    "carnation": Habit(False, 28),
    "bell": Habit(True, -8),
    "shield": Habit(True, 0),
    "columbine": Habit(True, -12),
}


def tree(count: int, sign: Node, habit: Habit, box: Size, pigment: float) -> Group:
    """About the origin."""
    by = min(box.width / WIDTH, box.height / 62)
    height = box.height / by
    pairs, rows = count // 2, (count + 1) // 2
    top, room = -height / 2 + (2 if habit.hangs else 0), height - _MOUND - (2 if habit.hangs else 0)
    pitch = min(room / rows, 27)
    side = min(_SIDES[count], pitch * (0.88 if habit.hangs else 0.95))
    levels = [top + (room - pitch * rows) / 2 + pitch * (row + 0.5) for row in range(rows)]
    x = min(WIDTH / 2 - side * 0.5 + (1.8 if count < 4 else -0.9 if count > 5 else 0), side * 0.5 + 4.2)
    twigs = joined(_twig(x, y, side, habit) for y in levels[-pairs:])
    crowned = count % 2 == 1
    summit = levels[0] if crowned else levels[0] - side * (0.7 if count == 2 else 0.25 if habit.hangs else 0.1)
    nodes: list[Node] = [
        *_tendrils(levels, pairs, side, pitch, height, habit.hangs, pigment),
        Path(both(twigs), None, INK, 0.85),
        *_trunk(summit, height / 2 - 2.5, count == 2 or not (crowned or habit.hangs), pigment),
        Path(both(twigs), None, thinned(_BARK, pigment), 0.42),
        place(_mound(pigment), 0, height / 2),
    ]
    if count == 2:
        nodes.insert(0, place(flourish(pigment), 0, summit - 1.5))
    nodes += [place(sign, hand * x, y, by=side, angle=hand * habit.lean) for y in levels[-pairs:] for hand in (-1, 1)]
    if crowned:
        nodes.append(place(sign, 0, levels[0], by=side))
    return place(group(nodes), by=by)


def _twig(x: float, y: float, side: float, habit: Habit) -> Outline:
    """From the trunk to the stalk, or over to the top, of the pip on the right."""
    way = shift(x, y) @ turn(habit.lean) @ scale(side)
    if habit.hangs:
        points = (0.6, y - side * 0.62), way.apply(-0.05, -0.72), way.apply(0, -0.42)
        return ("M", (0, y - side * 0.05)), ("C", tuple(value for point in points for value in point))
    end = way.apply(0, 0.4)
    foot = end[1] + side * 0.42
    return ("M", (0, foot)), ("C", (0.6, foot - side * 0.26, *way.apply(-0.02, 0.66), *end))


def _trunk(top: float, foot: float, berry: bool, pigment: float) -> Iterator[Node]:
    wood = (
        f"M-3.2 {foot:.2f}Q-1 {foot - 1:.2f} -.9 {foot - 6:.2f}L-.4 {top:.2f}H.4L.9 {foot - 6:.2f}"
        f"Q1 {foot - 1:.2f} 3.2 {foot:.2f}"
    )
    yield Path(pen.outline(wood), thinned(_BARK, pigment), INK, 0.26)
    yield pen.shading(f"M.45 {top + 3:.2f}L.95 {foot - 3:.2f}", 170, 0.85, 0.8, 0.24)
    if berry:
        yield Path(circle(0, top, 0.95), thinned(RED, pigment), INK, 0.22)


def _tendrils(
    levels: list[float], pairs: int, side: float, pitch: float, height: float, hangs: bool, pigment: float
) -> Iterator[Node]:
    """They fill what room the pips leave: at the foot, between the pairs, and beside an odd one."""
    curls = []
    foot = height / 2 - _MOUND + 2
    if (spare := foot - levels[-1] - side * 0.62) > 5:
        curls.append((foot, min(1.45, spare / 8.5)))
    if (spare := pitch - side * 1.12) > 4:
        curls += [(y - side * 0.6, min(1.2, spare / 7.8)) for y in levels[1:][-(pairs - 1) :] if pairs > 1]
    shapes = [moved(TENDRIL, shift(0, y) @ scale(by)) for y, by in curls]
    tips = [(7.2 * by, y - 5.2 * by) for y, by in curls]
    if len(levels) > pairs and (pairs < 3 or not hangs):
        way = shift(0, levels[0] + side * 0.62) @ scale(side / 14)
        shapes.append(moved("M0 1C3-2 7 .5 11-1.5C16.5-4.5 15-11 11.6-10C9.4-9.2 10-6.2 12-6.6", way))
        tips.append(way.apply(12, -6.6))
    if shapes:
        yield vine(both(joined(shapes)), pigment)
        yield Path(both(joined(circle(x, y, 0.6) for x, y in tips)), thinned(RED, pigment), INK, 0.16)


@lru_cache(maxsize=2)
def _mound(pigment: float) -> Group:
    """A tuft of meadow that lies on the origin."""
    turf = "M-16-1C-11-3.2-6-4.4 0-4.4S11-3.2 16-1Q0 1-16-1Z"
    tufts = joined(
        moved("M0 0Q-.2-1.2-1.1-2.1M0 0L.1-2.7M0 0Q.4-1.1 1.3-1.8", shift(x, -4.2 + x * x / 85) @ turn(x))
        for x in (-12.5, -7.5, 7.5, 12.5)
    )
    return shared(
        [
            pen.stencil(turf, thinned(mix(GREEN, YELLOW, 0.4), pigment)),
            pen.shading("M-13-.8Q0 .8 13-.8", -60, 1.7),
            pen.line(tufts, 0.3),
        ]
    )
