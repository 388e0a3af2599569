"""Tabletop Simulator: sheets of faces, and a saved object with one deck for each kind of card."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.export.target import PIXEL, Files, Order, Plan, as_png, stem
from printkit.geometry import Size, scale
from printkit.pieces import Face, Piece
from printkit.render.notation import Pictures
from printkit.scene.nodes import group, place
from printkit.sheets import Page

_COLUMNS, _ROWS = 10, 7
_FEWEST_ACROSS = 2
"""The game's own import takes no sheet of one row or one column."""
_LARGEST_SIDE = 4096
_ROUNDED_RECTANGLE, _CIRCLE = 0, 4


class _Grid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]
    """In whole pixels, so that no card shows a sliver of its neighbour."""


def tabletop(order: Order) -> Plan:
    pieces = order.cards().pieces
    name = stem(order.context.design.name) or "cards"
    advice = f"Copy {name}.json into Tabletop Simulator's Saves/Saved Objects folder. "
    if order.base_url:
        advice += f"Upload the PNG files to {order.base_url}."
    else:
        advice += "Other players cannot see pictures on your disk: host them, and export again with --base-url."
    return Plan(pieces, lambda pictures: _files(order, name, pieces, pictures), advice)


def _files(order: Order, name: str, pieces: Sequence[Piece], pictures: Pictures) -> Files:
    base = (order.base_url or order.folder.resolve().as_uri()).rstrip("/")
    decks: dict[tuple[str, Face | None], list[Piece]] = {}
    for piece in pieces:
        decks.setdefault((piece.kind, piece.back), []).append(piece)
    pages: dict[str, Page] = {}
    objects = []
    key = 0
    for number, ((kind, back), cards) in enumerate(decks.items(), 1):
        size, prefix = cards[0].size, f"{name}-{number}-{stem(kind)}"
        pages[f"{prefix}-back.png"] = _sheet([back or Face(group(()))], size, _fitted(1, 1, size))
        faces = list(dict.fromkeys(card.front for card in cards))
        slots: dict[Face, tuple[int, dict[str, Any]]] = {}
        for start in range(0, len(faces), _COLUMNS * _ROWS):
            batch, key = faces[start : start + _COLUMNS * _ROWS], key + 1
            grid, file = _grid(len(batch), size), f"{prefix}-faces-{key}.png"
            pages[file] = _sheet(batch, size, grid)
            sheet = _custom_deck(f"{base}/{file}", f"{base}/{prefix}-back.png", grid, cards[0].round)
            slots |= {face: (100 * key + index, {str(key): sheet}) for index, face in enumerate(batch)}
        title = order.context.design.credits.title(order.context.language)
        objects.append(_deck(title, [_card(card, *slots[card.front], number) for card in cards], number))
    yield from zip(pages, as_png(list(pages.values()), pictures), strict=True)
    yield f"{name}.json", json.dumps({"SaveName": "", "GameMode": "", "ObjectStates": objects}, indent=1).encode()


def _fitted(columns: int, rows: int, card: Size) -> _Grid:
    per_mm = min(1 / PIXEL, _LARGEST_SIDE // columns / card.width, _LARGEST_SIDE // rows / card.height)
    return _Grid(columns, rows, (round(card.width * per_mm), round(card.height * per_mm)))


def _grid(count: int, card: Size) -> _Grid:
    """The sharpest cards, and then the fewest empty slots."""
    shapes = ((columns, max(_FEWEST_ACROSS, -(-count // columns))) for columns in range(_FEWEST_ACROSS, _COLUMNS + 1))
    grids = (_fitted(columns, rows, card) for columns, rows in shapes if rows <= _ROWS)
    return max(grids, key=lambda grid: (grid.cell, -grid.columns * grid.rows))


def _sheet(faces: Sequence[Face], card: Size, grid: _Grid) -> Page:
    width, height = (side * PIXEL for side in grid.cell)
    fit = scale(width / card.width, height / card.height)
    cells = (
        place(group([face.with_bleed(card)], fit), index % grid.columns * width, index // grid.columns * height)
        for index, face in enumerate(faces)
    )
    return Page(Size(grid.columns * width, grid.rows * height), group(cells))


def _custom_deck(faces: str, back: str, grid: _Grid, round: bool) -> dict[str, Any]:
    return {
        "FaceURL": faces,
        "BackURL": back,
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        "BackIsHidden": True,  # or the sheet's last slot would be taken for the face of a hidden card
        "UniqueBack": False,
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
