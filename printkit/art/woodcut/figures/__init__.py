"""The court figures of the historic packs, and the pictures on the cards outside the suits."""

import math
from functools import lru_cache
from typing import NamedTuple

from printkit.art.woodcut.figures import courts, death, emblem, honours, men, women
from printkit.art.woodcut.figures.marks import Dyes
from printkit.geometry import Rect, Size
from printkit.scene.nodes import Group, Node, shared


class Woodcut(NamedTuple):
    scene: Group
    """Its origin is at the top left."""
    size: Size
    radius: float
    """Of the circle about its centre that holds it all."""
    text_box: Rect | None = None
    """Left free for a title."""


_RANKS = {
    "king": men.KING,
    "queen": women.QUEEN,
    "ober": men.OBER,
    "unter": men.UNTER,
    "ober-maid": women.OBER_MAID,
    "unter-maid": women.UNTER_MAID,
    "maid": women.MAID,
}
_ROUNDELS = {"death": (death.DEATH, death.SIZE, None), "title": (emblem.TITLE, emblem.SIZE, emblem.TEXT_BOX)}
_HONOURS = {
    "old-thousand": honours.OLD_THOUSAND,
    "red-flower": honours.RED_FLOWER,
    "white-flower": honours.WHITE_FLOWER,
}
FIGURES = (*_RANKS, *_ROUNDELS, *_HONOURS)


@lru_cache(maxsize=256)
def figure(name: str, variant: int, sign: Node | None, pigment: float = 1) -> Woodcut:
    """One of `FIGURES`. Only courts have variants and hold the `sign`, which fills a square of 1 about the origin."""
    if name in _RANKS:
        return Woodcut(courts.drawn(_RANKS[name], variant, sign, pigment), courts.SIZE, courts.RADIUS)
    dyes = Dyes(pigment=pigment)
    if name in _ROUNDELS:
        picture, size, text_box = _ROUNDELS[name]
        return Woodcut(shared([picture(dyes)]), size, size.width / 2, text_box)
    return Woodcut(shared([_HONOURS[name](dyes)]), honours.SIZE, math.hypot(*honours.SIZE) / 2)
