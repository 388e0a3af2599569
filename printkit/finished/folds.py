"""Sheets that are folded, so that each back lies beside or below its front."""

from collections.abc import Sequence

from printkit.finished.looks import are_backs, kinds
from printkit.finished.sheets import CardSheet
from printkit.finished.turning import Pair, face_at, turn_of
from printkit.geometry import Rect


def across_a_fold(full: Sequence[CardSheet], is_asked: bool) -> list[Pair] | None:
    """Each sheet's halves mirror each other, and one of them holds backs. Or each front lies beside its own."""
    ways = [(upright, by_pairs) for by_pairs in (False, True) for upright in (True, False)]
    halved = [pairs for way in ways if (pairs := _halves(full, *way))]
    for pairs in halved:
        fronts, backs = [pair.front for pair in pairs], [pair.back for pair in pairs if pair.back]
        if len(backs) > 1 and are_backs(backs, fronts) and kinds(backs) <= kinds(fronts):
            return pairs
        if len(backs) == len(fronts) > 1 and are_backs(fronts, backs):
            return [Pair(back, pair.front, pair.upright) for pair, back in zip(pairs, backs, strict=True)]
        # Half the cards are upside down only so that they can be folded.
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
            if spot[axis] < front.rect.centre[axis] + length / 2 or not face_at((spot[0], spot[1]), sheet.faces):
                return None
            back = face_at((spot[0], spot[1]), left)
            left = [face for face in left if face is not back]
            found.append(Pair(front, back, upright))
        pairs += sorted(found, key=lambda pair: sheet.cells.index(pair.front.rect))
    return pairs
