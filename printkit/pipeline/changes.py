"""The files of a build beside what has been printed: which cards and parts differ, and so must be printed again."""

from collections.abc import Collection, Iterator, Sequence

from printkit.kinds import KINDS, kind_named
from printkit.pieces import CUT_OUT
from printkit.pipeline.ledger import due_cards
from printkit.pipeline.manifest import Ledger, Manifest, PartEntry, of_the_game, placed
from printkit.pipeline.result import Changes


def changes(
    ledger: Ledger, parts: Sequence[PartEntry], lead: str, reprinted: bool, not_new: Collection[str] = ()
) -> Changes | None:
    """None if none of the parts can be compared. Cards that are `reprinted` need not be looked for on their pages."""
    printed, game = ledger.printed, [part for part in of_the_game(parts) if not part.alternative_to]
    compared = [part for part in game if part.of in printed and part.digest]
    if not compared:
        return None
    cards = [part for part in compared if (part.of == lead or part.title) and part.arrangement == "grid"]
    labels = {piece.id: piece.label or piece.id for part in cards for piece in part.pieces}
    due = due_cards(placed(cards), ledger)
    changed = [(part, ids) for part in compared if part not in cards and (ids := _unknown(part, printed[part.of]))]
    to_find = [*changed, *((part, due) for part in cards if not reprinted)]
    return Changes(
        tuple((id, labels[id]) for id in due),
        tuple(dict.fromkeys(part.of for part, _ in changed)),
        tuple(dict.fromkeys(part.of for part in game if part.of not in (*printed, *not_new))),
        tuple(some for part, ids in to_find for some in _some_pages(part, ids)),
    )


def waiting_in(manifest: Manifest) -> Changes:
    """What its folder holds that has not been marked as printed."""
    lead = kind_named(manifest.kind).lead if manifest.kind and manifest.kind in KINDS else ""
    return changes(manifest.ledger, manifest.parts, lead, reprinted=True) or Changes((), ())


def _unknown(part: PartEntry, printed: dict[str, str]) -> list[str]:
    known = set(printed.values())
    pieces = {} if part.digest in known else placed([part])[part.of]
    return [id for id, digest in pieces.items() if digest not in known]


def _some_pages(part: PartEntry, ids: list[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Its PDF and the pages that hold these pieces, unless all do."""
    pages = tuple(number for number, page in enumerate(part.pages, 1) if any(p.id in ids for p in page.pieces))
    if part.pdf and part.arrangement in CUT_OUT and 0 < len(pages) < len(part.pages):
        yield part.pdf, pages
