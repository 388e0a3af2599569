"""The finished sheets, counted, so that a fault in a layout or the press cannot lose a card silently."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from printkit.findings import Finding, error
from printkit.pieces import CUT_OUT, Part
from printkit.sheets import Document

_HINT = "This is a fault in printkit, not in your design. Please report it with the command that you ran."


def check_placed(
    name: str, part: Part, documents: Sequence[Document], required: Mapping[str, int] | None, with_backs: bool
) -> Iterator[Finding]:
    placed = [placement for document in documents for page in document.pages for placement in page.placements]
    if part.arrangement in CUT_OUT:
        wanted = Counter((piece.id, "front") for piece in part.pieces)
        wanted.update((piece.id, "back") for piece in part.pieces if piece.back and with_backs)
        found: Counter[tuple[str, str]] = Counter((placement.piece.id, placement.side) for placement in placed)
        for piece, side in dict.fromkeys([*wanted, *found]):
            if not found[piece, side] == wanted[piece, side] == 1:
                message = f"The {side} of {piece} is on the sheets of “{name}” {found[piece, side]} times."
                yield error("misplaced", message, _HINT)
    if required is not None:
        counted = Counter(p.piece.counts_as for p in placed if p.side == "front" and p.piece.counts_as)
        for key in dict.fromkeys([*required, *counted]):
            if counted[key] != required.get(key, 0):
                message = f"The sheets of “{name}” hold {counted[key]} of “{key}”, and need {required.get(key, 0)}."
                yield error("miscounted", message, _HINT)
