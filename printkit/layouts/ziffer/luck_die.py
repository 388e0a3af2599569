"""The luck die: an ordinary die whose lucky faces bloom in their cards' colours, and whose 1 wears a ring."""

from functools import partial

from printkit.games.ziffer.model import Ziffer
from printkit.geometry import Rect
from printkit.layouts.context import LayoutContext
from printkit.layouts.die import SIDE, die_piece, pips
from printkit.layouts.theme import Theme
from printkit.layouts.ziffer.marks import HUES, petal
from printkit.pieces import Part
from printkit.rules.ziffer import LUCKY_ROLLS, SKIP_ROLL, Card
from printkit.scene.colour import WHITE, tint
from printkit.scene.nodes import Group, Node, Path, group
from printkit.scene.shapes import circle, joined, rectangle

_PETALS = 8


def luck_die(context: LayoutContext[Ziffer]) -> Part:
    face, ground = partial(_face, context.theme), context.theme.ground(context.theme.cream)
    return Part("nets", (die_piece(context, "luck-die", context.words("nets.ziffer.die"), face, ground),))


def _face(theme: Theme, number: int) -> Group:
    spots = pips(number, SIDE)
    if number not in LUCKY_ROLLS:
        ring = Path(circle(*spots[0], 4), stroke=theme.heading, width=0.3)
        return group(
            [Path(joined(circle(x, y, 1.8) for x, y in spots), theme.heading), *([ring] * (number == SKIP_ROLL))]
        )
    hue = HUES[Card(str(number))].fill
    petals = joined(petal(x, y, 0.6, 2.45, step * 360 / _PETALS, 24) for x, y in spots for step in range(_PETALS))
    nodes: list[Node] = [
        Path(rectangle(Rect(0, 0, SIDE, SIDE).inset(1.2), 2.6), theme.fill(hue), hue, 0.5),
        Path(petals, tint(theme.ornament, 0.55) if theme.solid else hue),
        Path(joined(circle(x, y, 0.9) for x, y in spots), WHITE),
    ]
    return group(nodes)
