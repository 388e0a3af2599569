"""The court figures of the historic packs, and the pictures on the cards outside the suits."""

from functools import lru_cache
from typing import NamedTuple

from printkit.geometry import Rect, Size
from printkit.layouts.woodcut.figures import courts, men, women
from printkit.scene.nodes import Group, Node

_RANKS = {
    "king": men.KING,
    "queen": women.QUEEN,
    "ober": men.OBER,
    "unter": men.UNTER,
    "ober-maid": women.OBER_MAID,
    "unter-maid": women.UNTER_MAID,
    "maid": women.MAID,
}
FIGURES = (*_RANKS, "death", "title", "old-thousand", "red-flower", "white-flower")


class Figure(NamedTuple):
    scene: Group
    size: Size
    radius: float
    text_box: Rect | None = None


@lru_cache(maxsize=256)
def figure(name: str, variant: int, sign: Node | None, ink_saver: bool = False) -> Figure:
    rank = _RANKS.get(name, men.KING)
    court = rank.courts[variant % 6]
    court = court._replace(dyes=court.dyes._replace(ink_saver=ink_saver))
    box = Rect(10, 30, 24, 12) if name == "title" else None
    return Figure(courts.drawn(rank, court, sign, variant % 2 == 1), courts.SIZE, 40, box)
