"""Which faces on a PDF's sheets are backs, and behind which front each lies."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.finished.looks import ALIKE, Slot, affinity, kinds, likeness
from printkit.finished.model import Backs, Untold, spans
from printkit.finished.page import Word
from printkit.finished.sheets import CardSheet
from printkit.finished.sizes import ROUGHLY, SAME, are_alike
from printkit.geometry import Point, Rect
from printkit.messages import Message, all_of

_APART = 0.25
_OF_ONE_SET = 0.9
"""From this `likeness` on, two faces hardly differ but in their words."""


class Pair(NamedTuple):
    front: Slot
    back: Slot | None = None
    upright: bool = True
    """Whether the paper is turned over, or folded, about an upright line."""


class Paired(NamedTuple):
    pairs: list[Pair]
    how: Message


_Leaf = tuple[CardSheet, CardSheet | None]
"""A page of fronts, and that of their backs."""


def paired(sheets: Sequence[CardSheet], asked: Backs, upright: bool | None) -> Paired:
    """`upright` is how the file says that its sheets are turned over, if it asks for both sides."""
    full = [sheet for sheet in sheets if sheet.filled]
    if asked == "auto" and upright is not None:
        # The file's own sheets begin at odd pages, so the back of one that was left out goes with it.
        taken = {sheet.page.number for sheet in sheets}
        sheets = [sheet for sheet in sheets if sheet.page.number % 2 or sheet.page.number - 1 in taken]
    leaves = list(_leaves(sheets, asked != "auto"))
    turned = [(back, front) for front, back in leaves if back and back.filled]
    may_lead = asked == "auto" and upright is None and 2 * len(turned) >= len(full) - 1
    if may_lead and 2 * kinds(_sides(turned)[1]) < kinds(_sides(turned)[0]) and _is_duplex(turned):
        if 2 * len(turned) < len(full):
            raise _in_doubt([back for _, back in turned])
        return Paired(behind(turned, None), Message("finished.backs.duplex-first"))
    if asked in ("duplex", "tumble") or (asked == "auto" and (upright is not None or _is_duplex(leaves))):
        return Paired(behind(leaves, upright), Message("finished.backs.duplex"))
    if asked in ("auto", "fold") and (pairs := _folded(full, asked == "fold")):
        return Paired(pairs, Message("finished.backs.fold"))
    if asked == "fold" or (asked == "last" and len(full) < 2):
        raise Untold("backs", Message(f"finished.no-{asked}", name=full[0].page.source.name))
    if backs := full[-1:] if asked == "last" else _pages_of_backs(full) if asked == "auto" else []:
        numbers = spans(sheet.page.number for sheet in backs)
        how = Message("finished.backs.pages", count=len(backs), pages=all_of(numbers))
        return Paired(behind(list(_sections(full, backs)), None, for_all=True), how)
    return Paired([Pair(face) for sheet in full for face in sheet.filled], Message("finished.backs.none"))


def _leaves(sheets: Sequence[CardSheet], over_gaps: bool) -> Iterator[_Leaf]:
    """Each page of cards with the next, if that is blank or has cards of their size."""
    left = list(sheets)
    while left:
        if (front := left.pop(0)).filled:
            is_next = left and (over_gaps or left[0].page.number == front.page.number + 1)
            is_back = is_next and (left[0].is_blank or _match(front, left[0]))
            yield front, left.pop(0) if is_back else None


def _match(one: CardSheet, other: CardSheet) -> bool:
    return bool(other.filled) and are_alike(one.filled[0].rect.size, other.filled[0].rect.size, ROUGHLY)


def _sides(leaves: Sequence[tuple[CardSheet, CardSheet]]) -> list[list[Slot]]:
    return [[face for leaf in leaves for face in leaf[side].filled] for side in (0, 1)]


def _is_duplex(leaves: Sequence[_Leaf]) -> bool:
    """By marks on one side only, by gaps that mirror each other, or by the look of every other page."""
    both = [(front, back) for front, back in leaves if back and back.filled]
    if 3 * len(both) < 2 * len(leaves) or not both:
        return False
    fronts, backs = _sides(both)
    if all(front.evidence == "marks" != back.evidence for front, back in both):
        return True
    misses = [_misses(both, way.place) for way in _ways(both, None)]
    if misses[0] == 0 < misses[-1] and len(both) == len(leaves):
        return True
    if len(both) == 1:
        return _are_backs(backs, fronts) and len(backs) > 1
    # Every other page repeats one face, or has a layout of its own.
    if len(backs) > 2 and 2 * kinds(backs) <= min(len(backs), kinds(fronts)) and not _share(backs, fronts):
        return all(2 * kinds(back.filled) <= len(back.filled) + 1 for _, back in both)
    return _keep_apart(both) or _keep_apart([(back, front) for front, back in both])


def _keep_apart(leaves: Sequence[tuple[CardSheet, CardSheet]]) -> bool:
    """Each first page is much more like the one before it than like the other side of either."""
    return all(
        affinity(own.filled, before.filled) > max(affinity(own.filled, each.filled) for each in (other, last)) + _APART
        for (before, last), (own, other) in pairwise([leaves[-1], *leaves])
    )


def _share(faces: Sequence[Slot], others: Sequence[Slot]) -> bool:
    return kinds([*faces, *others]) < kinds(faces) + kinds(others)


def _are_backs(backs: Sequence[Slot], fronts: Sequence[Slot]) -> bool:
    """Few different ones, in a layout of their own."""
    are_few = 2 * kinds(backs) <= max(2, min(len(backs), kinds(fronts)))
    return are_few and likeness(backs, fronts) < ALIKE < affinity(backs, backs)


def _pages_of_backs(full: Sequence[CardSheet]) -> list[CardSheet]:
    """Those that repeat one face which is like no other. Raises `Untold` unless each follows its fronts."""
    plain = [sheet for sheet in full if kinds(sheet.filled) == 1 and len(sheet.filled) > 1]
    if all(len(sheet.faces) == 1 for sheet in full) and len(full) > 2:
        # With one card a page, any might be a back. It shows only where the others have one layout.
        faces = [sheet.filled[0] for sheet in full]
        plain = [full[-1]] if likeness(faces[:-1:2], faces[1:-1:2]) > ALIKE else []
    fronts = [face for sheet in full if sheet not in plain for face in sheet.filled]
    backs = [sheet for sheet in plain if fronts and likeness(sheet.filled, fronts) < ALIKE]
    sections = list(_sections(full, backs))
    if backs and ({back for _, back in sections} - {None} != set(backs) or sections[-1][1] is None):
        raise _in_doubt(backs)
    if not backs and _may_be_backs(full[-1], full[:-1]):
        raise _in_doubt(full[-1:])
    return backs


def _may_be_backs(last: CardSheet, others: Sequence[CardSheet]) -> bool:
    """The second of two pages that are not alike, or the only page that repeats a face, however like a front."""
    fronts = [face for sheet in others for face in sheet.filled]
    if not (others and _match(last, others[-1])):
        return False
    if len(others) == 1 and len(last.filled) == len(fronts) and likeness(last.filled, fronts) < ALIKE:
        return True
    is_varied = all(2 * kinds(sheet.filled) > len(sheet.filled) for sheet in others)
    is_full = len(last.filled) == max(len(sheet.filled) for sheet in others) > 2
    return is_varied and is_full and kinds(last.filled) == 1 and likeness(last.filled, fronts) < _OF_ONE_SET


def _in_doubt(sheets: Sequence[CardSheet]) -> Untold:
    name, pages = sheets[0].page.source.name, all_of(spans(sheet.page.number for sheet in sheets))
    return Untold("backs", Message("finished.maybe-backs", name=name, count=len(sheets), pages=pages))


def _sections(full: Sequence[CardSheet], backs: Sequence[CardSheet]) -> Iterator[_Leaf]:
    for at, sheet in enumerate(full):
        if sheet not in backs:
            yield sheet, next((later for later in full[at:] if later in backs and _match(sheet, later)), None)


class _Way(NamedTuple):
    upright: bool
    place: Callable[[Slot], Point]
    """Where a front's back has its middle."""


def _ways(leaves: Sequence[tuple[CardSheet, CardSheet]], upright: bool | None) -> list[_Way]:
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
    on_cards = list(map(turn_of, _sides(leaves)))
    blocks = zip(pages, (front, back), strict=True)
    beside = [_commonest(word for word in page.words if word.rect.overlap(block) < 0) for page, block in blocks]
    width, height = pages[0].size
    is_mirrored = abs(back.y + front.bottom - height) < SAME < abs(back.y - front.y)
    is_unmoved = abs(back.x - front.x) < SAME < abs(back.x + front.right - width)
    return is_mirrored or [0, 180] in (on_cards, beside) or (is_unmoved and beside in ([90, 90], [270, 270]))


def _at(point: Point, faces: Sequence[Slot]) -> Slot | None:
    near = (face for face in faces if math.dist(face.rect.centre, point) < 0.4 * min(face.rect.size))
    return next(near, None)


def _misses(leaves: Sequence[tuple[CardSheet, CardSheet]], place: Callable[[Slot], Point]) -> int:
    return sum(not _at(place(face), back.filled) for front, back in leaves for face in front.filled)


def behind(leaves: Sequence[_Leaf], upright: bool | None, for_all: bool = False) -> list[Pair]:
    """Raises `Untold` if fronts are left without a back, and backs without a front.

    A page that is `for_all` and repeats one back gives it to each front, also where it has a gap.
    """
    both = [(front, back) for front, back in leaves if back and back.filled]
    way = min(_ways(both, upright), key=lambda way: _misses(both, way.place)) if both else None
    pairs: list[Pair] = []
    for front, back in leaves:
        backs = back.filled if back else []
        found = [_at(way.place(face), backs) if way else None for face in front.filled]
        if back and not all(found) and (len(backs) > sum(map(bool, found)) or (for_all and kinds(backs) == 1)):
            if kinds(backs) > 1:
                pages = {"front": front.page.number, "back": back.page.number}
                raise Untold("backs", Message("finished.backs-miss", name=front.page.source.name, **pages))
            found = [each or backs[0] for each in found]
        pairs += (Pair(face, other, not way or way.upright) for face, other in zip(front.filled, found, strict=True))
    return pairs


def _folded(full: Sequence[CardSheet], is_asked: bool) -> list[Pair] | None:
    """Each sheet's halves mirror each other, and one of them holds backs. Or each front lies beside its own."""
    ways = [(upright, by_pairs) for by_pairs in (False, True) for upright in (True, False)]
    halved = [pairs for way in ways if (pairs := _halves(full, *way))]
    for pairs in halved:
        fronts, backs = [pair.front for pair in pairs], [pair.back for pair in pairs if pair.back]
        if len(backs) > 1 and _are_backs(backs, fronts) and kinds(backs) <= kinds(fronts):
            return pairs
        if len(backs) == len(fronts) > 1 and _are_backs(fronts, backs):
            return [Pair(back, pair.front, pair.upright) for pair, back in zip(pairs, backs, strict=True)]
        # No designer turns half of his cards upside down, but to fold them.
        if not pairs[0].upright and {turn_of(fronts), turn_of(backs)} == {0, 180}:
            return pairs
    marked = [pairs for pairs in halved if all(sheet.fold == pairs[0].upright for sheet in full)]
    return next(iter(marked or halved * is_asked), None)


def _halves(full: Sequence[CardSheet], upright: bool, by_pairs: bool) -> list[Pair] | None:
    axis, pairs = 0 if upright else 1, list[Pair]()
    for sheet in full:
        middle, left = Rect.enclosing(sheet.cells).centre[axis], sorted(sheet.filled, key=lambda face: face.rect[axis])
        found = []
        while left:
            front = left.pop(0)
            spot, length = list(front.rect.centre), front.rect.size[axis]
            spot[axis] = spot[axis] + length if by_pairs else 2 * middle - spot[axis]
            if spot[axis] < front.rect.centre[axis] + length / 2 or not _at((spot[0], spot[1]), sheet.faces):
                return None
            back = _at((spot[0], spot[1]), left)
            left = [face for face in left if face is not back]
            found.append(Pair(front, back, upright))
        pairs += sorted(found, key=lambda pair: sheet.cells.index(pair.front.rect))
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
