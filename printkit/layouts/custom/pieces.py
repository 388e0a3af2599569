"""The pieces of a custom game's own parts."""

from collections.abc import Iterator
from functools import cache

from printkit.findings import Finding, gathered
from printkit.games.custom.model import CustomGame, GamePart, PartRow
from printkit.geometry import Size
from printkit.layouts.boxes.face import Setting, face_of
from printkit.layouts.context import LayoutContext
from printkit.model.layout import Filled
from printkit.pieces import Arrangement, Face, Part, Piece
from printkit.scene.nodes import shared

_BLANK = Face(shared([]))
_SPARE = 2.0
"""A ring or a back needs more bleed than the room on a sheet allows for."""


def size_of(context: LayoutContext[CustomGame], part: GamePart) -> Size:
    """A part that lies on its side keeps doing so at another size."""
    if context.card is None or not (part.name == context.resized or context.design.content.is_like_the_cards(part)):
        return part.size
    if part.shape == "round":
        return Size(min(context.card), min(context.card))
    return Size(*sorted(context.card, reverse=part.size.width > part.size.height))


def own_part(name: str, context: LayoutContext[CustomGame]) -> Part:
    part = context.design.content.parts[name]
    short, long = sorted(side + _SPARE for side in size_of(context, part))
    beside_its_back = context.folding and any(card.back for card in part.cards)
    needed = Size(2 * short + _SPARE if beside_its_back else short, long)
    arrangement: Arrangement = "grid" if needed.fits_either_way(context.room) else "tiles"
    return Part(arrangement, tuple(pieces_of(context, part, part.cards)))


def poster(name: str, context: LayoutContext[CustomGame]) -> Part | None:
    tiled = own_part(name, context.trial())
    return Part("poster", tiled.pieces) if tiled.arrangement == "tiles" else None


def pieces_of(context: LayoutContext[CustomGame], part: GamePart, cards: tuple[PartRow, ...]) -> Iterator[Piece]:
    size, language = size_of(context, part), context.language
    setting = Setting(size, part.shape, language, context.theme, context.safe)
    found: list[Finding] = []

    @cache
    def face(filled: Filled) -> Face:
        drawn, findings = face_of(filled, setting)
        found.extend(findings)
        return drawn

    for card in cards:
        front, back = face(card.front) if card.front else _BLANK, face(card.back) if card.back else None
        for copy in range(1, card.copies + 1):
            yield Piece(
                f"{card.id}-{copy}",
                "card",
                card.name.on_one_line(language) if card.name else "" if part.table else part.called(context.words),
                size,
                front,
                back,
                round=part.shape == "round",
                hexagon=part.shape == "hexagon",
                counts_as=card.id,
                other_labels=card.name.texts if card.name else (),
                place=card.row.place,
            )
    context.findings.extend(gathered(found))
