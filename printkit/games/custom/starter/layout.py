"""The boxes of a new layout: those of the bundled `text`, moved to make room for a picture and values. In mm."""

import re
import tomllib
from collections.abc import Iterator
from math import ceil
from statistics import median
from typing import Any, NamedTuple

from printkit.games.custom.roles import column_for
from printkit.games.custom.starter.columns import Plan
from printkit.games.custom.starter.pictures import FOLDER
from printkit.geometry import Rect, Size
from printkit.reading.filling import in_braces
from printkit.reading.layout_file import BUNDLED

Box = dict[str, Any]
"""Its keys."""

_LIKE = {box["name"]: box for box in tomllib.loads((BUNDLED / "text.toml").read_text("utf-8"))["box"]}
_EDGE, _HEAD, _FOOT, _TILE, _GAP = 3, 12.1, 5.6, 10, 1.2
_LETTER = 1.25
"""Its width in the smallest type."""
_LONG_TEXT = 140


class Shares(NamedTuple):
    """How a card is divided."""

    card: Size
    tiles: bool
    """If not, the values are lines of the text."""
    picture: float
    """Of the room that it shares with the text. Where there is none, the tiles may have it."""


def boxes_for(plan: Plan, shares: Shares, missing: list[str], white: list[str]) -> Iterator[Box]:
    """The lists have the cells that name a picture which is not there, or is all white."""
    roles, card = {role: in_braces(column) for role, column in plan.roles.items()}, shares.card.rect.inset(_EDGE)
    values, lines = (list(plan.values), plan.texts) if shares.tiles else ([], [*plan.values, *plan.texts])
    kind = None if plan.roles.get("type") in plan.values + plan.texts else roles.get("type")
    name, kind = (roles["name"], kind) if "name" in roles else (kind, None)
    said = [roles.get("text", ""), *(f"**{literal(each)}:** {in_braces(each)}" for each in lines)]
    text = "\n".join([*said, f"\n*{roles['flavour']}*" if "flavour" in roles else ""]).strip()
    # Where a column is headed "colour", the braces mean that column.
    is_hidden = "colour" not in roles and any(each.casefold() == "colour" for each in plan.cells)
    colour = roles.get("type", "blue") if is_hidden else "{colour}"
    yield _like("panel", card, fill=colour)
    yield _like("frame", card, border=colour)
    if name:
        numbers = [each for each in values if len(literal(each)) < 9 and max(map(len, plan.cells[each])) < 5]
        corner = column_for("cost", numbers) or (numbers[0] if numbers and len(values) == 1 else None)
        yield _like("head", card._replace(height=_HEAD), fill=colour, border=colour)
        at = Rect(card.x + 3, card.y + 1, card.width - (17 if corner else 6), _HEAD - 2)
        yield _like("name", at, text=name, align="left" if corner else "centre")
        if corner:
            values.remove(corner)
            yield from _tile(plan, corner, Rect(card.right - 12.8, card.y + 1.3, 11.5, _TILE))
    top, bottom = card.y + _HEAD * bool(name), card.bottom - _FOOT * bool(kind)
    room = Rect(card.x, top, card.width, bottom - top).inset(1.5)
    if values:
        is_roomy = "picture" not in roles and plan.says_little
        tiles = list(_grid(plan, values, room, room.height * (shares.picture if text else 1) * is_roomy))
        yield from (box for column, at in zip(values, tiles, strict=True) for box in _tile(plan, column, at))
        room = room._replace(height=tiles[0].y - _GAP - room.y)
    if "picture" in roles:
        at = room._replace(height=room.height * (shares.picture if text else 1))
        if white:
            yield _like(
                "head", at, name="picture-ground", when={roles["picture"][1:-1]: white}, fill=colour, border=None
            )
        box = {"name": "picture", "at": at, "picture": f"{FOLDER}/{roles['picture']}", "fit": "whole"}
        yield box | {"unless": {roles["picture"][1:-1]: missing} if missing else None}
        room = room._replace(y=at.bottom, height=room.bottom - at.bottom)
    if text:
        cells = plan.cells.get(plan.roles.get("text", ""), [])
        is_long = 5 * sum(len(cell) > _LONG_TEXT or "\n" in cell for cell in cells) > len(cells)
        align = "left" if is_long or sum(map(bool, said)) > 1 else "centre"
        yield _like("text", room.inset(2, 0.8), text=text, align=align, size=12 if "name" in roles else 18)
    if name and "picture" not in roles and not values:
        yield _like("name-alone", room.inset(2), text=name, unless="".join(map(in_braces, plan.said)) or None)
    if kind:
        yield _like("type", Rect(card.x, bottom, card.width, _FOOT), when=kind, text=kind, fill=colour, border=colour)


def literal(heading: str) -> str:
    """As a layout's text, and in words: `max_speed` and `CostText` are a program's names."""
    spaced = re.sub(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", re.sub(r"(?<=[a-z])Text$", "", heading))
    return spaced.replace("{", "{{").replace("}", "}}")


def _like(bundled: str, at: Rect, **keys: object) -> Box:
    return {**_LIKE[bundled], "at": at, **keys}


def _grid(plan: Plan, values: list[str], room: Rect, spare: float) -> Iterator[Rect]:
    """At the foot of the room, as many in a row as their words allow. They grow into the spare height."""
    cells = (cell for each in values if each not in plan.icons for cell in plan.cells[each])
    words = [*map(literal, values), *" ".join(cells).split()]
    rows = ceil(len(values) / max(2, room.width // max(_TILE, _LETTER * max(map(len, words)) + _GAP)))
    rows = max(rows, round(len(values) ** 0.5)) if spare else rows
    across, height = ceil(len(values) / rows), min(2.6 * _TILE, max(_TILE + _GAP, spare / rows))
    width, top = (room.width + _GAP) / across, room.bottom + _GAP - ceil(len(values) / across) * height
    for row, step in (divmod(index, across) for index in range(len(values))):
        yield Rect(room.x + step * width, top + row * height, width - _GAP, height - _GAP)


def _tile(plan: Plan, column: str, at: Rect) -> Iterator[Box]:
    """A value above its heading, or for a tick only the heading."""
    cell, nothing = in_braces(column), plan.nothing_in(column)
    shown = {"name": f"{column}-value", "when": cell, "unless": {cell[1:-1]: nothing} if nothing else None}
    if plan.is_ticked(column):
        yield _like("cost", at.inset(0, 1.5), **shown, text=literal(column), size=9)
        return
    value = at._replace(height=0.66 * at.height)
    points = at.height * (1.4 if column in plan.icons or median(map(len, plan.cells[column])) < 4 else 0.95)
    yield _like("cost", value, **shown, text=cell, size=round(points))
    label = Rect(at.x, value.bottom + 0.2, at.width, at.bottom - value.bottom)
    shown |= {"name": f"{column}-heading", "text": literal(column)}
    yield _like("text", label, **shown, size=round(at.height / 3 + (4 if len(column) > 3 else 6)))
