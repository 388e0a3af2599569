"""Puts a court figure together from its parts."""

from typing import NamedTuple

from printkit.geometry import IDENTITY, Matrix, Size, scale, shift
from printkit.layouts.woodcut.figures.arms import AKIMBO, Arm, Sleeve
from printkit.layouts.woodcut.figures.hair import Hair
from printkit.layouts.woodcut.figures.marks import NOTHING, Dyes, Mark, layers, put
from printkit.scene.nodes import Group, Node, group, place

SIZE = Size(44, 72)
SIGN = 13.0
TALL = shift(22, 71.4) @ scale(1.1) @ shift(-22, -71.2)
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
        return put(put(mark, 0.3, -4.4), 19.2, 24, self.tilt, mirror=self.looks_back)


class Court(NamedTuple):
    dyes: Dyes
    head: Head
    body: Mark
    sleeves: Sleeve
    free_arm: Arm
    attribute: Mark
    setting: Mark
    cape: Mark = NOTHING
    """Worn over the sleeves."""


class Rank(NamedTuple):
    courts: tuple[Court, ...]
    sign_arm: Arm
    stature: Matrix = IDENTITY
    narrowing: float = 0
    """How far each shoulder is drawn in."""


def drawn(rank: Rank, court: Court, sign: Node | None, mirror: bool) -> Group:
    """The sign lies above the sleeve and below the hand, and is never mirrored."""
    matrix = shift(SIZE.width, 0) @ scale(-1, 1) @ rank.stature if mirror else rank.stature
    x, y = rank.sign_arm.holds
    hand = put(rank.sign_arm.cuffed_hand(), -rank.narrowing, 0)
    held = [place(sign, *matrix.apply(x - rank.narrowing, y), by=SIGN)] if sign else []
    return Group((group([_person(rank, court)(court.dyes)], matrix), *held, group([hand(court.dyes)], matrix)), shared=True)


def _person(rank: Rank, court: Court) -> Mark:
    head, arm = court.head, court.free_arm
    attribute = put(put(court.attribute, *arm.holds, arm.lean), rank.narrowing, 0)
    return layers(
        court.setting,
        head.on_neck(head.hair.back),
        put(rank.sign_arm.sleeve(court.sleeves), -rank.narrowing, 0),
        court.body,
        attribute if arm is AKIMBO else None,
        put(arm.sleeve(court.sleeves), rank.narrowing, 0),
        court.cape,
        head.on_neck(layers(head.face, head.beard, head.hair.front, head.hat)),
        None if arm is AKIMBO else attribute,
        put(arm.cuffed_hand(), rank.narrowing, 0),
    )
