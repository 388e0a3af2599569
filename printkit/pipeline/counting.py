"""The finished sheets, counted, so that a fault in a layout or the press cannot lose a card silently."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from printkit.findings import Finding, error, has_errors
from printkit.kinds import kind_of
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.pieces import CUT_OUT, Part
from printkit.sheets import Document, Placement

_HINT = Message("build.our-fault")
_CODES = ("misplaced", "miscounted")


def check_placed(
    name: str, part: Part, documents: Sequence[Document], context: LayoutContext[Any], joined: Sequence[str] = ()
) -> None:
    """Notes what the press found, and what is wrong when the pieces are counted. The `joined` parts are among them."""
    kind = kind_of(context.design)
    required = kind.must_place(context.design.content)
    if strays := required.keys() - kind.parts.keys():
        raise LookupError(f"must_place of the kind {context.design.kind} names parts that it lacks: {sorted(strays)}")
    context.findings.extend(finding for document in documents for finding in document.findings)
    placed = [placement for document in documents for page in document.pages for placement in page.placements]
    if part.arrangement in (*CUT_OUT, "tiles"):
        wanted = Counter((piece.id, "front") for piece in part.pieces)
        wanted.update(
            (piece.id, "back") for piece in part.pieces if piece.back and (part.folded or not context.backless)
        )
        found = Counter(_whole_faces(part, placed))
        for piece, side in dict.fromkeys([*wanted, *found]):
            if not found[piece, side] == wanted[piece, side] == 1:
                message = Message(f"build.misplaced.{side}", piece=piece, part=name, times=found[piece, side])
                context.findings.append(error("misplaced", message, _HINT))
    if name in required and part.arrangement in (*CUT_OUT, "tiles"):
        needed = Counter({key: count for each in (name, *joined) for key, count in required.get(each, {}).items()})
        counted = Counter(p.piece.counts_as for p in placed if p.side == "front" and p.piece.counts_as)
        for key in dict.fromkeys([*needed, *counted]):
            if counted[key] != needed[key]:
                message = Message("build.miscounted", part=name, found=counted[key], key=key, needed=needed[key])
                context.findings.append(error("miscounted", message, _HINT))


def _whole_faces(part: Part, placed: Sequence[Placement]) -> Iterator[tuple[str, str]]:
    """The id and the side of each. Tiles count as the piece that they add up to."""
    areas = {piece.id: math.prod(piece.size) for piece in part.pieces}
    shown = defaultdict[tuple[str, str], float](float)
    for each in placed:
        if whole := each.piece.details.get("of"):
            shown[whole, each.side] += math.prod(map(float, str(each.piece.details["shows_mm"]).split()[2:]))
        else:
            yield each.piece.id, each.side
    yield from (face for face, area in shown.items() if math.isclose(area, areas[face[0]], rel_tol=1e-4))


def without_explained_counts(findings: list[Finding]) -> list[Finding]:
    """A row that could not be read has no card, and its own finding says so better than a miscount would."""
    others = [finding for finding in findings if finding.code not in _CODES]
    return others if has_errors(finding for finding in others if not finding.by_rules) else findings
