"""Puts a court figure together from its parts."""

from typing import NamedTuple

from printkit.art.woodcut.figures.arms import AKIMBO, GRIPPING, RAISED, Arm, Sleeve
from printkit.art.woodcut.figures.hair import Hair
from printkit.art.woodcut.figures.marks import NOTHING, Dyes, Mark, layers, put
from printkit.art.woodcut.figures.settings import MEADOW
from printkit.art.woodcut.palette import BLUE, GREEN, RED, YELLOW
from printkit.geometry import IDENTITY, Size, scale, shift
from printkit.scene.colour import Colour
from printkit.scene.nodes import Group, Node, group, place, shared

SIZE = Size(44, 72)
RADIUS = 39.5
_SIGN = 13.0
_CLOTHS = (RED, BLUE, GREEN, YELLOW)
_TALL = shift(22, 71.4) @ scale(1.1) @ shift(-22, -71.2)
"""A figure that holds nothing above its head grows to fill the card."""


class Head(NamedTuple):
    face: Mark
    hair: Hair
    hat: Mark = NOTHING
    beard: Mark = NOTHING
    tilt: float = 0
    looks_back: bool = False

    def on_neck(self, mark: Mark) -> Mark:
        """The head turns about the top of the neck."""
        return put(put(mark, 0.3, -4.4), 19.2, 24.4, self.tilt, 0.96, mirror=self.looks_back)


class CourtFigure(NamedTuple):
    """It names only what sets it apart from the usual figure."""

    dyes: Dyes
    head: Head
    body: Mark
    sleeves: Sleeve = "fitted"
    free_arm: Arm = GRIPPING
    attribute: Mark = NOTHING
    setting: Mark = MEADOW
    cape: Mark = NOTHING
    """Worn over the sleeves."""


class Rank(NamedTuple):
    courts: tuple[CourtFigure, ...]
    sign_arm: Arm
    narrowing: float = 0
    """How far the free arm's shoulder is drawn in."""


def drawn(rank: Rank, variant: int, sign: Node | None, pigment: float) -> Group:
    """Courts face right and left by turns. When all have had a suit, they come again turned round, in other colours."""
    lap, index = divmod(variant, len(rank.courts))
    court = rank.courts[index]
    main, second, third = (_redyed(colour, lap) for colour in (court.dyes.main, court.dyes.second, court.dyes.third))
    dyes = Dyes(main, second, third, court.dyes.hair, pigment)
    stature = IDENTITY if rank.sign_arm is RAISED else _TALL
    matrix = shift(SIZE.width, 0) @ scale(-1, 1) @ stature if (index + lap) % 2 else stature
    held = [place(sign, *matrix.apply(*rank.sign_arm.holds), by=_SIGN)] if sign else []
    return shared([group([_person(rank, court)(dyes)], matrix), *held, group([rank.sign_arm.hand(dyes)], matrix)])


def _redyed(colour: Colour, steps: int) -> Colour:
    return _CLOTHS[(_CLOTHS.index(colour) + steps) % len(_CLOTHS)]


def _person(rank: Rank, court: CourtFigure) -> Mark:
    head, arm = court.head, court.free_arm
    attribute = put(put(court.attribute, *arm.holds, arm.lean), rank.narrowing, 0)
    return layers(
        court.setting,
        head.on_neck(head.hair.back),
        rank.sign_arm.sleeve(court.sleeves),
        court.body,
        attribute if arm is AKIMBO else None,
        put(arm.sleeve(court.sleeves), rank.narrowing, 0),
        court.cape,
        head.on_neck(layers(head.face, head.beard, head.hair.front, head.hat)),
        None if arm is AKIMBO else attribute,
        put(arm.hand, rank.narrowing, 0),
    )
