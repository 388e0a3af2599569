"""Print services: one PNG for each face at poker size, and a list of what to order."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from printkit.export.target import PIXEL, Files, Order, Plan, as_png, stem
from printkit.findings import BuildError, error
from printkit.geometry import Size
from printkit.pieces import SAFE, Face, Piece, distinct
from printkit.render.notation import Pictures
from printkit.sheets import Page

_LIST = "order.csv"
_NARROWEST = 0.5
"""A card that is slimmer than this would be another card at poker size."""


@dataclass(frozen=True)
class Service:
    """Sizes are in pixels at 300 dpi."""

    name: str
    image: Size
    cut: Size
    safe: Size

    def __call__(self, order: Order) -> Plan:
        self._refuse_other_shapes(order)
        card = Size(self.cut.width * PIXEL, self.cut.height * PIXEL)
        inset = max(cut - safe for cut, safe in zip(self.cut, self.safe, strict=True)) / 2 * PIXEL
        pieces = order.cards(card=card, safe=max(SAFE, inset)).pieces
        advice = f"Upload them to {self.name} as poker cards. {_LIST} says how many of each, and with which back."
        return Plan(pieces, lambda pictures: self._files(pieces, card, pictures), advice)

    def _refuse_other_shapes(self, order: Order) -> None:
        for piece in order.cards(findings=[]).pieces[:1]:
            if piece.round or piece.size.width < piece.size.height * _NARROWEST:
                shape = "round" if piece.round else f"narrow ({piece.size})"
                message = f"These cards are {shape}, and the poker deck of {self.name} has no such shape."
                hint = (
                    "Take `printkit build --only cards-single` to a copy shop, or use `export tts` or `export cutter`."
                )
                raise BuildError(error("no-such-shape", message, hint))

    def _files(self, pieces: Sequence[Piece], card: Size, pictures: Pictures) -> Files:
        names: dict[Face, str] = {}
        rows: list[tuple[object, ...]] = [("face", "quantity", "back", "label")]
        for piece, count in distinct(pieces):
            name = stem(piece.id if count == 1 else f"{piece.kind}-{piece.label}")
            front = names.setdefault(piece.front, f"face-{len(rows):03}-{name}.png")
            back = piece.back and names.setdefault(piece.back, self._back_name(piece, names.values()))
            rows.append((front, count, back, piece.label))
        bleed = (self.image.width - self.cut.width) / 2 * PIXEL
        size = Size(self.image.width * PIXEL, self.image.height * PIXEL)
        pages = [Page(size, face.with_bleed(card, bleed)) for face in names]
        yield from zip(names.values(), as_png(pages, pictures), strict=True)
        yield _LIST, _table(rows)

    @staticmethod
    def _back_name(piece: Piece, taken: Iterable[str]) -> str:
        return f"back-{sum(name.startswith('back-') for name in taken) + 1}-{stem(piece.kind)}.png"


def _table(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes UTF-8 for its own code page


def _inert(cell: object) -> object:
    """A title must not be a formula, also where a spreadsheet splits the line at semicolons."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r'(^|;)(?=[ "]*[=+\-@])', r"\1'", " ".join(cell.split()))


GAME_CRAFTER = Service("The Game Crafter", Size(825, 1125), Size(750, 1050), Size(675, 975))
MAKE_PLAYING_CARDS = Service("MakePlayingCards", Size(816, 1110), Size(744, 1038), Size(684, 981))
