"""A build beside the one before it: which cards and parts differ, and so must be printed again."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.pieces import CUT_OUT, Piece
from printkit.pipeline.manifest import Manifest, PartEntry, PieceDigests
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import EXTRAS, START_HERE
from printkit.pipeline.result import Changes


def changed_cards(edition: Edition, earlier: Manifest | None) -> list[Piece] | None:
    """New ones too. None if there is no earlier build of the cards to compare them with."""
    spare = list(_built(earlier).get(edition.kind.lead, {}).values()) if earlier else []
    if not (edition.cards and spare):
        return None
    changed = []
    # By their look and not their id: a card that was printed is as good under another, and one more of the same is new.
    for piece in edition.cards.pieces:
        if (digest := edition.digests.of_piece(piece)) in spare:
            spare.remove(digest)
        else:
            changed.append(piece)
    return changed


def changes(edition: Edition, earlier: Manifest, written: Sequence[PartEntry]) -> Changes | None:
    """None if nothing that was written can be compared."""
    built, before = _built(earlier), {part.of: part for part in earlier.parts}
    game = [part for part in _of_the_game(written) if not part.alternative_to]
    compared = [part for part in game if part.of in built]
    if not compared:
        return None
    cards = changed_cards(edition, earlier) if any(part.of == edition.kind.lead for part in compared) else None
    others = [part for part in compared if cards is None or part.of != edition.kind.lead]
    changed = [part for part in others if _differs(part, before.get(part.of), built[part.of])]
    # After a build of a few parts, the others are not new to the design.
    added = [p.of for p in game if START_HERE in before and p.of not in {*built, *before, *edition.request.only}]
    pages = [some for part in changed for some in _some_pages(part, _unknown(part, built[part.of]))]
    if cards and not edition.request.changed:
        ids = {piece.id for piece in cards}
        pages += (some for part in compared if part.of == edition.kind.lead for some in _some_pages(part, ids))
    return Changes(
        tuple((piece.id, piece.label) for piece in cards or ()),
        tuple(dict.fromkeys(part.of for part in changed)),
        tuple(dict.fromkeys(added)),
        tuple(pages),
    )


def left_out(earlier: Manifest, written: Sequence[PartEntry], kept: Sequence[PartEntry], by_set: bool) -> PieceDigests:
    """What a build of some sets takes out of the folder. It was built all the same, and the next build must know."""
    staying = {part.of for part in kept}
    pieces = {name: digests for name, digests in earlier.left_out.items() if name in staying}
    now = _placed(written)
    for name, digests in _built(earlier).items():
        if by_set and name not in staying:
            pieces[name] = {key: digest for key, digest in digests.items() if key not in now.get(name, ())}
    return {name: digests for name, digests in pieces.items() if digests}


def _of_the_game(parts: Iterable[PartEntry]) -> list[PartEntry]:
    return [part for part in parts if part.of not in (START_HERE, *EXTRAS)]


def _placed(parts: Iterable[PartEntry]) -> dict[str, dict[str, str]]:
    placed: dict[str, dict[str, str]] = {}
    for part in _of_the_game(parts):
        for piece in part.pieces:
            if piece.digest:
                # A page's id is its number, which another set's page may take.
                key = piece.id if part.arrangement in CUT_OUT else piece.digest
                placed.setdefault(part.of, {})[key] = piece.digest
    return placed


def _built(earlier: Manifest) -> PieceDigests:
    """The pieces in the folder, and those that builds of some sets have taken out of it."""
    placed = _placed(earlier.parts)
    return {name: {**earlier.left_out.get(name, {}), **placed.get(name, {})} for name in (*earlier.left_out, *placed)}


def _differs(part: PartEntry, before: PartEntry | None, built: dict[str, str]) -> bool:
    """Loose pieces need not be printed again because there are fewer of them, and a booklet must."""
    if before and before.settings.sets == part.settings.sets and part.arrangement not in CUT_OUT:
        return part.digest != before.digest
    return bool(_unknown(part, built))


def _unknown(part: PartEntry, built: dict[str, str]) -> set[str]:
    known = set(built.values())
    return {piece.id for piece in part.pieces if piece.digest not in known}


def _some_pages(part: PartEntry, ids: set[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Its PDF and the pages that hold these pieces, unless all do."""
    pages = tuple(number for number, page in enumerate(part.pages, 1) if any(p.id in ids for p in page.pieces))
    if part.pdf and part.arrangement in CUT_OUT and 0 < len(pages) < len(part.pages):
        yield part.pdf, pages
