"""The suit signs. Each is drawn in a square of 20 about the origin, which is near its size on a card in mm."""

from collections.abc import Callable
from functools import cache

from printkit.art.woodcut.signs import german, money, nature
from printkit.art.woodcut.signs.block import SIDE, Woodblock
from printkit.scene.nodes import Group, group, place, shared

DRAWINGS: dict[str, Callable[[Woodblock], None]] = {
    "acorn": german.acorn,
    "leaf": german.leaf,
    "heart": german.heart,
    "bell": german.bell,
    "shield": german.shield,
    "rose": nature.rose,
    "hare": nature.hare,
    "parrot": nature.parrot,
    "carnation": nature.carnation,
    "columbine": nature.columbine,
    "coin": money.coin,
    "string": money.string,
    "myriad": money.myriad,
}


@cache
def sign(name: str, pigment: float = 1, small: bool = False) -> Group:
    """Filling a square of side 1 about the origin. A `small` one, for an index, has a bolder line and no hatching."""
    block = Woodblock(pigment, small)
    DRAWINGS[name](block)
    return shared([place(group(block.nodes), by=1 / SIDE)])
