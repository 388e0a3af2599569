"""The finished sheets, counted, so that a fault in a layout or the press cannot lose a card silently."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from printkit.findings import Finding, error, has_errors
from printkit.kinds import kind_of
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.pieces import CUT_OUT, Part
from printkit.sheets import Document

_HINT = Message("build.our-fault")
_CODES = ("misplaced", "miscounted")


def check_placed(name: str, part: Part, documents: Sequence[Document], context: LayoutContext[Any]) -> None:
    """Notes what the press found, and what is wrong when the pieces on its pages are counted."""
    kind = kind_of(context.design)
    required = kind.must_place(context.design.content)
    if strays := required.keys() - kind.parts.keys():
        raise LookupError(f"must_place of the kind {context.design.kind} names parts that it lacks: {sorted(strays)}")
    context.findings.extend(finding for document in documents for finding in document.findings)
    placed = [placement for document in documents for page in document.pages for placement in page.placements]
    if part.arrangement in CUT_OUT:
        wanted = Counter((piece.id, "front") for piece in part.pieces)
        wanted.update(
            (piece.id, "back") for piece in part.pieces if piece.back and (part.folded or not context.backless)
        )
        found: Counter[tuple[str, str]] = Counter((placement.piece.id, placement.side) for placement in placed)
        for piece, side in dict.fromkeys([*wanted, *found]):
            if not found[piece, side] == wanted[piece, side] == 1:
                message = Message(f"build.misplaced.{side}", piece=piece, part=name, times=found[piece, side])
                context.findings.append(error("misplaced", message, _HINT))
    if name in required and part.arrangement in CUT_OUT:
        needed = Counter(required[name])
        counted = Counter(p.piece.counts_as for p in placed if p.side == "front" and p.piece.counts_as)
        for key in dict.fromkeys([*needed, *counted]):
            if counted[key] != needed[key]:
                message = Message("build.miscounted", part=name, found=counted[key], key=key, needed=needed[key])
                context.findings.append(error("miscounted", message, _HINT))


def without_explained_counts(findings: list[Finding]) -> list[Finding]:
    """A row that could not be read has no card, and its own finding says so better than a miscount would."""
    others = [finding for finding in findings if finding.code not in _CODES]
    return others if has_errors(finding for finding in others if not finding.by_rules) else findings
