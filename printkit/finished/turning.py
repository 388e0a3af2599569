"""How a sheet is turned over, and so which back lies behind which front."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from printkit.finished.looks import Slot, kinds
from printkit.finished.model import Untold
from printkit.finished.page import Word
from printkit.finished.sheets import CardSheet
from printkit.finished.sizes import SAME
from printkit.geometry import Point, Rect
from printkit.messages import Message


class Pair(NamedTuple):
    front: Slot
    back: Slot | None = None
    upright: bool = True
    """Whether the paper is turned over, or folded, about an upright line."""


Leaf = tuple[CardSheet, CardSheet | None]
"""A page of fronts, and that of their backs."""


def sides_of(leaves: Sequence[tuple[CardSheet, CardSheet]]) -> list[list[Slot]]:
    return [[face for leaf in leaves for face in leaf[side].filled] for side in (0, 1)]


class _Way(NamedTuple):
    upright: bool
    place: Callable[[Slot], Point]
    """Where a front's back has its middle."""


def ways_to_turn(leaves: Sequence[tuple[CardSheet, CardSheet]], upright: bool | None) -> list[_Way]:
    """Mirrored about the middle of the page, or of its grid. If the way is not known, also the other, and last none."""
    front, back = (Rect.enclosing(cell for leaf in leaves for cell in leaf[side].cells) for side in (0, 1))

    def way(upright: bool, of_page: bool) -> _Way:
        def place(face: Slot) -> Point:
            x, y = face.rect.centre
            if of_page:
                return (face.page.size.width - x, y) if upright else (x, face.page.size.height - y)
            x, y = x - front.x, y - front.y
            return (back.right - x, back.y + y) if upright else (back.x + x, back.bottom - y)

        return _Way(upright, place)

    hinges = (upright,) if upright is not None else (False, True) if _is_tumbled(leaves, front, back) else (True, False)
    mirrors = [way(each, of_page) for each in hinges for of_page in (True, False)]
    return [*mirrors, _Way(True, lambda face: face.rect.centre)][: None if upright is None else -1]


def _is_tumbled(leaves: Sequence[tuple[CardSheet, CardSheet]], front: Rect, back: Rect) -> bool:
    """Turned over from top to bottom: its words are then upside down, or its grid is mirrored that way alone."""
    pages = leaves[0][0].page, leaves[0][1].page
    on_cards = list(map(turn_of, sides_of(leaves)))
    blocks = zip(pages, (front, back), strict=True)
    beside = [_commonest(word for word in page.words if word.rect.overlap(block) < 0) for page, block in blocks]
    width, height = pages[0].size
    is_mirrored = abs(back.y + front.bottom - height) < SAME < abs(back.y - front.y)
    # Others may put the same line in the margin of each page, but ours is turned with the backs.
    has_turned = pages[1].is_ours or abs(back.x - front.x) < SAME < abs(back.x + front.right - width)
    return is_mirrored or [0, 180] in (on_cards, beside) or (has_turned and beside in ([90, 90], [270, 270]))


def face_at(point: Point, faces: Sequence[Slot]) -> Slot | None:
    near = (face for face in faces if math.dist(face.rect.centre, point) < 0.4 * min(face.rect.size))
    return next(near, None)


def misses_of(leaves: Sequence[tuple[CardSheet, CardSheet]], place: Callable[[Slot], Point]) -> int:
    return sum(not face_at(place(face), back.filled) for front, back in leaves for face in front.filled)


def behind(leaves: Sequence[Leaf], upright: bool | None, for_all: bool = False) -> list[Pair]:
    """Raises `Untold` if fronts are left without a back, and backs without a front.

    A page that is `for_all` and repeats one back gives it to each front, also where it has a gap.
    """
    both = [(front, back) for front, back in leaves if back and back.filled]
    way = min(ways_to_turn(both, upright), key=lambda way: misses_of(both, way.place)) if both else None
    pairs: list[Pair] = []
    for front, back in leaves:
        backs = back.filled if back else []
        found = [face_at(way.place(face), backs) if way else None for face in front.filled]
        if back and not all(found) and (len(backs) > sum(map(bool, found)) or (for_all and kinds(backs) == 1)):
            if kinds(backs) > 1:
                pages = {"front": front.page.number, "back": back.page.number}
                raise Untold("backs", Message("finished.backs-miss", name=front.page.source.name, **pages))
            found = [each or backs[0] for each in found]
        pairs += (Pair(face, other, not way or way.upright) for face, other in zip(front.filled, found, strict=True))
    return pairs


def turn_of(faces: Sequence[Slot]) -> int | None:
    """How most of their words are turned. None if they have none."""
    sample = faces[:: len(faces) // 30 + 1]
    return _commonest(word for face in sample for word in face.page.words if word.rect.overlap(face.rect) > 0)


def _commonest(words: Iterable[Word]) -> int | None:
    areas = dict.fromkeys((0, 90, 180, 270), 0.0)
    for word in words:
        areas[word.turn] += math.prod(word.rect.size)
    # A playing card has as much one way as the other.
    areas[0] *= 1.5
    return max(areas, key=areas.__getitem__) if any(areas.values()) else None
