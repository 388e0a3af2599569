"""Which faces on a PDF's sheets are backs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.finished.folds import across_a_fold
from printkit.finished.looks import ALIKE, Slot, affinity, are_backs, kinds, likeness
from printkit.finished.model import Backs, Untold, spans
from printkit.finished.sheets import CardSheet
from printkit.finished.sizes import ROUGHLY, are_alike
from printkit.finished.turning import Leaf, Pair, behind, misses_of, sides_of, ways_to_turn
from printkit.messages import Message, all_of

_APART = 0.25
_OF_ONE_SET = 0.9
"""From this `likeness` on, two faces hardly differ but in their words."""


class Paired(NamedTuple):
    pairs: list[Pair]
    how: Message


def paired(sheets: Sequence[CardSheet], asked: Backs, upright: bool | None) -> Paired:
    """`upright` is how the file says that its sheets are turned over, if it asks for both sides."""
    full = [sheet for sheet in sheets if sheet.filled]
    if asked == "auto" and upright is not None:
        # The file's own sheets begin at odd pages, so the back of one that was left out goes with it.
        taken = {sheet.page.number for sheet in sheets}
        kept = [sheet for sheet in sheets if sheet.page.number % 2 or sheet.page.number - 1 in taken]
        sheets = kept if any(sheet.filled for sheet in kept) else sheets
    leaves = list(_leaves(sheets, asked != "auto"))
    turned = [(back, front) for front, back in leaves if back and back.filled]
    may_lead = asked == "auto" and upright is None and 2 * len(turned) >= len(full) - 1
    if may_lead and 2 * kinds(sides_of(turned)[1]) < kinds(sides_of(turned)[0]) and _is_duplex(turned):
        if 2 * len(turned) < len(full):
            raise _in_doubt([back for _, back in turned])
        return Paired(behind(turned, None), Message("finished.backs.duplex-first"))
    if asked in ("duplex", "tumble") or (asked == "auto" and (upright is not None or _is_duplex(leaves))):
        return Paired(behind(leaves, upright), Message("finished.backs.duplex"))
    if asked in ("auto", "fold") and (pairs := across_a_fold(full, asked == "fold")):
        return Paired(pairs, Message("finished.backs.fold"))
    if asked == "fold" or (asked == "last" and len(full) < 2):
        raise Untold("backs", Message(f"finished.no-{asked}", name=full[0].page.source.name))
    if backs := full[-1:] if asked == "last" else _pages_of_backs(full) if asked == "auto" else []:
        numbers = spans(sheet.page.number for sheet in backs)
        how = Message("finished.backs.pages", count=len(backs), pages=all_of(numbers))
        return Paired(behind(list(_sections(full, backs)), None, for_all=True), how)
    return Paired([Pair(face) for sheet in full for face in sheet.filled], Message("finished.backs.none"))


def _leaves(sheets: Sequence[CardSheet], over_gaps: bool) -> Iterator[Leaf]:
    """Each page of cards with the next, if that is blank or has cards of their size."""
    left = list(sheets)
    while left:
        if (front := left.pop(0)).filled:
            is_next = left and (over_gaps or left[0].page.number == front.page.number + 1)
            is_back = is_next and (left[0].is_blank or _match(front, left[0]))
            yield front, left.pop(0) if is_back else None


def _match(one: CardSheet, other: CardSheet) -> bool:
    return bool(other.filled) and are_alike(one.filled[0].rect.size, other.filled[0].rect.size, ROUGHLY)


def _is_duplex(leaves: Sequence[Leaf]) -> bool:
    """By marks on one side only, by gaps that mirror each other, or by the look of every other page."""
    both = [(front, back) for front, back in leaves if back and back.filled]
    if 3 * len(both) < 2 * len(leaves) or not both:
        return False
    fronts, backs = sides_of(both)
    if all(front.evidence == "marks" != back.evidence for front, back in both):
        return True
    misses = [misses_of(both, way.place) for way in ways_to_turn(both, None)]
    if misses[0] == 0 < misses[-1] and len(both) == len(leaves):
        return True
    if len(both) == 1:
        return are_backs(backs, fronts) and len(backs) > 1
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


def _sections(full: Sequence[CardSheet], backs: Sequence[CardSheet]) -> Iterator[Leaf]:
    for at, sheet in enumerate(full):
        if sheet not in backs:
            yield sheet, next((later for later in full[at:] if later in backs and _match(sheet, later)), None)
