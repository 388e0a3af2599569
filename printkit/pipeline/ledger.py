"""What counts as printed. A build for the changed cards leaves it alone, so that a reprint lasts until it is marked."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from printkit.pipeline.manifest import Ledger, PartEntry, PieceDigests, of_the_game, placed
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import REPRINT


def due_cards(parts: PieceDigests, ledger: Ledger) -> list[str]:
    """The ids of those to print, of parts that have been printed before."""
    cards, printed = _joined(parts, parts), _joined(ledger.printed, parts)
    # By their look and not their id: a card that was printed is as good under another, and one more of the same is new.
    spare = (Counter(printed.values()) & Counter(cards.values())) - Counter(ledger.again)
    due = []
    for id, digest in cards.items():
        spare[digest] -= 1
        if spare[digest] < 0:
            due.append(id)
    return due


def after_build(before: Ledger, edition: Edition, written: list[PartEntry]) -> Ledger:
    request, kind, main = edition.request, edition.kind, edition.kind.main_parts
    now, reprint = placed(of_the_game(written)), placed(written).get(REPRINT, {})
    asked = [name for name in edition.kind.parts if request.asks_for(name, kind)]
    # The sets that were left out, and the parts that were not asked for, stay as they were.
    some_sets = request.sets or any(finding.code == "set-waits" for finding in edition.context.findings)
    built = {name: pieces for name, pieces in before.printed.items() if some_sets or name not in asked}
    built |= {name: built.get(name, {}) | pieces for name, pieces in now.items()}
    waiting = {name: pieces for name, pieces in before.once_printed.items() if name not in (*asked, *request.without)}
    if request.changed and before.printed.keys() & main:
        waiting |= {name: built[name] for name in now if built[name] != before.printed.get(name)}
        return replace(before, once_printed=waiting)
    for name in (name for name in main if request.pieces and name in built):
        # They take the place of the changed cards in the reprint, which must therefore not be marked with them.
        cards = {piece.id for piece in part.pieces} if (part := edition.part(name)) else ()
        waiting[name] = built[name] | {id: digest for id, digest in reprint.items() if id in cards}
    return Ledger(built, waiting, _still_wanted(before.again, _joined(now, main), built))


def _joined(parts: PieceDigests, names: Iterable[str]) -> dict[str, str]:
    return {id: digest for name in names for id, digest in parts.get(name, {}).items()}


def after_printing(ledger: Ledger, parts: Iterable[PartEntry]) -> Ledger:
    printed = ledger.printed | ledger.once_printed
    return Ledger(printed, {}, _still_wanted(ledger.again, placed(parts).get(REPRINT, {}), printed))


def _still_wanted(
    again: Iterable[str], done: Mapping[str, str], printed: Mapping[str, Mapping[str, str]]
) -> tuple[str, ...]:
    """A wish ends when it is met, or when its card has been printed with another look."""
    looks = {digest for pieces in printed.values() for digest in pieces.values()}
    return tuple(digest for digest in (Counter(again) - Counter(done.values())).elements() if digest in looks)
