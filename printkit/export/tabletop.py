"""Tabletop Simulator: sheets of faces, and a saved object with a deck for each kind of card, tiles and dice."""

import json
import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printkit.export.target import PIXEL, ExportPlan, Order, as_png, centred, loose, stem
from printkit.geometry import Size, scale
from printkit.messages import Message, sentences
from printkit.pieces import Face, Part, Piece, is_card_sized
from printkit.pipeline.counting import check_placed
from printkit.pipeline.stages import Files
from printkit.render.notation import Pictures
from printkit.scene.nodes import group, place
from printkit.sheets import Page, Placement

_COLUMNS, _ROWS = 10, 7
_FEWEST_ACROSS = 2
"""The game's own import takes no sheet of one row or one column."""
_LARGEST_SIDE = 4096
_ROUNDED_RECTANGLE, _CIRCLE = 0, 4
_SQUARE_TILE, _HEXAGONAL_TILE, _ROUND_TILE = 0, 1, 2
_MM_A_TILE = 58
_ROW, _GAP = 32, 1
"""How wide loose pieces may spread, and how far apart they lie, in the game's units."""
_ANY_SIZE = Size(math.inf, math.inf)
_DIE = "die"
_BLANK = Face(group(()))
_ON_LINUX = "~/.local/share/Tabletop Simulator/Saves/Saved Objects"
_SAVED_OBJECTS = {
    "win32": r"Documents\My Games\Tabletop Simulator\Saves\Saved Objects",
    "darwin": "~/Library/Tabletop Simulator/Saves/Saved Objects",
}


class _Cells(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]
    """In whole pixels, so that no card shows a sliver of its neighbour."""


def tabletop(order: Order) -> ExportPlan:
    main, name = order.cards(room=_ANY_SIZE), stem(order.name) or "cards"
    # The game reads a local path as it stands, so it must not be percent-encoded.
    base = order.choices.base_url or f"file:///{order.folder.resolve().as_posix().lstrip('/')}"
    table = _TableTop(name, base.rstrip("/"))
    title = order.context.design.credits.title(order.context.language)
    pieces: list[Piece] = []
    for part_name, part in (main | _beside_the_cards(order)).items():
        first, own = part.pieces[0], order.kind.parts[part_name].title
        if own and is_card_sized(first.size) and not first.hexagon:
            pages = [table.add_deck(own(order.context.words), part.pieces)]
        elif part_name in main and not own:
            pages = table.add_decks(title, part.pieces)
        else:
            pages = [table.add_loose(part.pieces)]
        check_placed(part_name, part, [loose(pages)], order.context)
        pieces += part.pieces
    hosting = order.choices.base_url and Message("export.advice.tts-hosted", address=order.choices.base_url)
    copying = Message("export.advice.tts", file=f"{name}.json", folder=_SAVED_OBJECTS.get(sys.platform, _ON_LINUX))
    local = Message("export.advice.tts-local-in-studio" if order.request.in_studio else "export.advice.tts-local")
    advice = sentences(copying, hosting or local)
    return ExportPlan(pieces=pieces, files=table.files, advice=advice)


def _beside_the_cards(order: Order) -> dict[str, Part]:
    """What lies on the table in play: flat pieces, and dice. Faults of the other parts are of no concern here."""
    parts = replace(order, context=order.context.trial()).parts()
    names = [
        name
        for name, part in parts.items()
        if name not in order.kind.main_parts
        and (part.arrangement == "grid" or all(piece.kind == _DIE for piece in part.pieces))
    ]
    return order.parts(names) if names else {}


class _TableTop:
    """The saved object and its pictures. What is added comes back as pages with placements, to be counted."""

    def __init__(self, name: str, base: str) -> None:
        self._name, self._base = name, base
        self._pictures: dict[str, Page] = {}
        self._objects: list[dict[str, Any]] = []
        self._tiles: dict[Face, str] = {}
        self._sheets = 0
        self._x, self._z, self._depth = 0.0, 4.0, 0.0

    def add_decks(self, title: str, pieces: Sequence[Piece]) -> list[Page]:
        decks: dict[tuple[str, Face | None], list[Piece]] = {}
        for piece in pieces:
            decks.setdefault((piece.kind, piece.back), []).append(piece)
        return [self.add_deck(title, cards) for cards in decks.values()]

    def add_loose(self, pieces: Sequence[Piece]) -> Page:
        """Each as a tile, or as the game's own die. Equal ones lie in a pile."""
        piles: dict[tuple[Face, Face | None], dict[str, float]] = {}
        for piece in map(_as_tile, pieces):
            thing = _object("Die_6" if piece.kind == _DIE else "Custom_Tile", piece.label, 0)
            pile = piles[piece.front, piece.back] = piles.get((piece.front, piece.back)) or self._free_spot(piece.size)
            thing["Transform"] |= pile | {"rotZ": 0}
            pile["posY"] += 1 if piece.kind == _DIE else 0.25
            if piece.kind != _DIE:
                # A tile of scale 1 is two units long, and a card about three.
                thing["Transform"] |= dict.fromkeys(("scaleX", "scaleZ"), round(piece.size.height / _MM_A_TILE, 2))
                shape = _ROUND_TILE if piece.round else _HEXAGONAL_TILE if piece.hexagon else _SQUARE_TILE
                thing["CustomImage"] = {
                    "ImageURL": self._tile(piece, piece.front),
                    "ImageSecondaryURL": self._tile(piece, piece.back) if piece.back else "",
                    "CustomTile": {"Type": shape, "Thickness": 0.1, "Stretch": True},
                }
            self._objects.append(thing)
        return _holding(pieces)

    def _free_spot(self, size: Size) -> dict[str, float]:
        width, depth = (2 * side / _MM_A_TILE + _GAP for side in size)
        if self._x + width > _ROW:
            self._x, self._z, self._depth = 0, self._z + self._depth, 0
        self._x, self._depth = self._x + width, max(self._depth, depth)
        return {"posX": round(self._x - width / 2 - _ROW / 2, 2), "posY": 1, "posZ": round(self._z + depth / 2, 2)}

    def files(self, pictures: Pictures) -> Files:
        yield from zip(self._pictures, as_png(list(self._pictures.values()), pictures), strict=True)
        saved = {"SaveName": "", "GameMode": "", "ObjectStates": self._objects}
        yield f"{self._name}.json", json.dumps(saved, indent=1).encode()

    def add_deck(self, title: str, cards: Sequence[Piece]) -> Page:
        first, number = cards[0], len(self._objects) + 1
        prefix = f"{self._name}-{number}-{stem(first.kind)}"
        faces = list(dict.fromkeys((card.front, card.back) for card in cards))
        one_back = all(card.back is first.back for card in cards)
        slots: dict[tuple[Face, Face | None], tuple[int, dict[str, Any]]] = {}
        for start in range(0, len(faces), _COLUMNS * _ROWS):
            batch, key = faces[start : start + _COLUMNS * _ROWS], self._sheets + 1
            grid, self._sheets = _grid(len(batch), first.size), key
            fronts = self._address(f"{prefix}-faces-{key}.png", _sheet([front for front, _ in batch], first.size, grid))
            if one_back:
                backs = self._address(f"{prefix}-back.png", _single(first.back or _BLANK, first.size))
            else:
                own = _sheet([back or _BLANK for _, back in batch], first.size, grid)
                backs = self._address(f"{prefix}-backs-{key}.png", own)
            sheet = _custom_deck(fronts, backs, grid, first.round) | {"UniqueBack": not one_back}
            slots |= {face: (100 * key + index, {str(key): sheet}) for index, face in enumerate(batch)}
        stacked = [_card(card, *slots[card.front, card.back], number) for card in cards]
        self._objects.append(_deck(title, stacked, number))
        return _holding(cards)

    def _tile(self, piece: Piece, face: Face) -> str:
        if face not in self._tiles:
            file = f"{self._name}-tile-{len(self._tiles) + 1}-{stem(piece.kind)}.png"
            self._tiles[face] = self._address(file, _single(face, piece.size))
        return self._tiles[face]

    def _address(self, file: str, picture: Page) -> str:
        self._pictures[file] = picture
        return f"{self._base}/{file}"


def _as_tile(piece: Piece) -> Piece:
    """The game's hexagon has its corners at the left and right of a square picture."""
    across = min(max(piece.size), min(piece.size) * 2 / math.sqrt(3))
    angle = 90 * (piece.size.height >= piece.size.width)
    return centred(piece, Size(across, across), angle) if piece.hexagon else piece


def _holding(pieces: Sequence[Piece]) -> Page:
    fronts = [Placement(piece, "front", piece.size.rect) for piece in pieces]
    backs = [Placement(piece, "back", piece.size.rect) for piece in pieces if piece.back]
    return Page(pieces[0].size, group(()), (*fronts, *backs))


def _single(face: Face, size: Size) -> Page:
    return _sheet([face], size, _fitted(1, 1, size))


def _fitted(columns: int, rows: int, card: Size) -> _Cells:
    per_mm = min(1 / PIXEL, _LARGEST_SIDE // columns / card.width, _LARGEST_SIDE // rows / card.height)
    return _Cells(columns, rows, (round(card.width * per_mm), round(card.height * per_mm)))


def _grid(count: int, card: Size) -> _Cells:
    """The sharpest cards, and then the fewest empty slots."""
    shapes = ((columns, max(_FEWEST_ACROSS, -(-count // columns))) for columns in range(_FEWEST_ACROSS, _COLUMNS + 1))
    grids = (_fitted(columns, rows, card) for columns, rows in shapes if rows <= _ROWS)
    return max(grids, key=lambda grid: (grid.cell, -grid.columns * grid.rows))


def _sheet(faces: Sequence[Face], card: Size, grid: _Cells) -> Page:
    width, height = (side * PIXEL for side in grid.cell)
    fit = scale(width / card.width, height / card.height)
    cells = (
        place(group([face.with_bleed(card)], fit), index % grid.columns * width, index // grid.columns * height)
        for index, face in enumerate(faces)
    )
    return Page(Size(grid.columns * width, grid.rows * height), group(cells))


def _custom_deck(faces: str, back: str, grid: _Cells, round: bool) -> dict[str, Any]:
    return {
        "FaceURL": faces,
        "BackURL": back,
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        "BackIsHidden": True,  # or the sheet's last slot would be taken for the face of a hidden card
        "Type": _CIRCLE if round else _ROUNDED_RECTANGLE,
    }


def _object(kind: str, nickname: str, position: int) -> dict[str, Any]:
    face_down = {"posX": 3.5 * position, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {
        "Name": kind,
        # The game reads [b] or [ff0000] in a name as markup. A word joiner keeps it text.
        "Nickname": nickname.replace("[", "[\u2060"),
        "Transform": face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
    }


def _card(piece: Piece, card_id: int, sheet: dict[str, Any], position: int) -> dict[str, Any]:
    return _object("Card", piece.label, position) | {"CardID": card_id, "CustomDeck": sheet, "Hands": True}


def _deck(title: str, cards: list[dict[str, Any]], position: int) -> dict[str, Any]:
    if len(cards) == 1:
        return cards[0]
    return _object("Deck", title, position) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
