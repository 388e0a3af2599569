"""The suit signs. Each is drawn in a square of 20 about the origin, which is near its size on a card in mm."""

from functools import cache

from printkit.art.woodcut.signs import german, money, nature
from printkit.art.woodcut.signs.block import SIDE, Woodblock
from printkit.scene.nodes import Group, group, place, shared

_GERMAN = (german.acorn, german.leaf, german.heart, german.bell, german.shield)
_NATURE = (nature.rose, nature.hare, nature.parrot, nature.carnation, nature.columbine)
DRAWINGS = {draw.__name__: draw for draw in (*_GERMAN, *_NATURE, money.coin, money.string, money.myriad)}


@cache
def sign(name: str, pigment: float = 1, small: bool = False) -> Group:
    """Filling a square of side 1 about the origin. A `small` one, for an index, has a bolder line and no hatching."""
    block = Woodblock(pigment, small)
    DRAWINGS[name](block)
    return shared([place(group(block.nodes), by=1 / SIDE)])
