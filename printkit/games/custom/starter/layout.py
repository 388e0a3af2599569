"""The boxes of a new layout: those of the bundled `text`, moved to make room for a picture and values. In mm."""

import tomllib
from collections.abc import Iterator
from math import ceil
from statistics import median
from typing import Any

from printkit.games.custom.roles import column_for
from printkit.games.custom.starter.columns import Survey, literal
from printkit.games.custom.starter.draft import Draft
from printkit.games.custom.starter.pictures import FOLDER
from printkit.geometry import Rect
from printkit.model.layout import in_braces
from printkit.reading.layout_library import BUNDLED

Box = dict[str, Any]

_LIKE = {box["name"]: box for box in tomllib.loads((BUNDLED / "text.toml").read_text("utf-8"))["box"]}
_EDGE, _MARGIN, _HEAD, _FOOT, _TILE, _GAP = 3, 2.4, 12.4, 6, 10.4, 1.2
_SMALLEST_LETTER, _SHORT_LINE = 1.25, 40


def boxes_for(draft: Draft, has_tiles: bool, share: float) -> Iterator[Box]:
    """Without tiles, the values are lines of the text. The picture, or else the tiles, may have a share of its room."""
    survey, card = draft.survey, draft.card.rect.inset(_EDGE)
    roles = {role: in_braces(column) for role, column in survey.roles.items()}
    values, lines = (survey.values, survey.texts) if has_tiles else ([], survey.values + survey.texts)
    (name, kind), text, picture = _head_and_foot(survey, roles), _text(survey, roles, lines), roles.get("picture")
    top, foot, share = _HEAD if name else 0, _FOOT if kind else 0, share if text else 1
    room = card._replace(y=card.y + top, height=card.height - top - foot).inset(_MARGIN)
    # The panel ends under the frame, or its pale edge would show round that on a dark ground.
    yield _like("panel", card.inset(0.25), radius=2.75, border=None, border_width=None)
    yield _like("panel", card, name="frame", fill=None)
    if name:
        corner = _corner(survey, values)
        values = [each for each in values if each != corner]
        yield from _head(survey, name, corner, card)
    if values:
        spots = list(_grid(survey, values, room, share if survey.says_little and not picture else 0))
        yield from _tiles(survey, values, spots)
        room = room._replace(height=spots[0].y - _GAP - room.y)
    if picture:
        yield from _picture(draft, picture, at := room._replace(height=room.height * share))
        room = room._replace(y=at.bottom, height=room.bottom - at.bottom)
    if text:
        is_brief = survey.is_brief and has_tiles
        size = 18 if "name" not in roles else 13 if is_brief and not picture else 12
        yield _like("text", room.inset(1.1, 0.6), text=text, align="centre" if is_brief else "left", size=size)
    if name and has_tiles and not picture and room.height > 1.5 * _HEAD:
        yield _like("name-alone", room.inset(_GAP), text=name, unless="".join(map(in_braces, survey.said)))
    if kind:
        yield _like("type-rule", Rect(room.x, card.bottom - 4.4, room.width, 0.3), when=kind)
        yield _like("type", Rect(card.x + 7, card.bottom - 6.9, card.width - 14, 5.3), when=kind, text=kind)


def _head_and_foot(survey: Survey, roles: dict[str, str]) -> tuple[str | None, str | None]:
    """The name and the type, unless that has a tile or a line. With no name, the type moves up."""
    kind = None if survey.roles.get("type") in survey.values + survey.texts else roles.get("type")
    return (roles["name"], kind) if "name" in roles else (kind, None)


def _corner(survey: Survey, values: list[str]) -> str | None:
    """The value that stands beside the name: a cost or the only one, if it is short."""
    short = [each for each in values if len(literal(each)) < 9 and max(map(len, survey.cells[each])) < 5]
    return column_for("cost", short) or (short[0] if short and len(values) == 1 else None)


def _like(bundled: str, at: Rect, **keys: object) -> Box:
    return {**_LIKE[bundled], "at": at, **keys}


def _text(survey: Survey, roles: dict[str, str], labelled: list[str]) -> str:
    """The main text, a list of the short ones, each long one, and the flavour, with a gap between them."""
    lines, long = dict[str, str](), dict[str, str]()
    for column in labelled:
        own = long if max(map(len, survey.cells[column])) > _SHORT_LINE and column not in survey.pairs else lines
        heading = survey.pairs.get(column, column)
        own[heading] = own.get(heading, f"**{literal(heading)}:**") + f" {in_braces(column)}"
    flavour = f"*{roles['flavour']}*" if "flavour" in roles else ""
    return "\n\n".join(filter(None, [roles.get("text"), "\n".join(lines.values()), *long.values(), flavour]))


def _head(survey: Survey, name: str, corner: str | None, card: Rect) -> Iterator[Box]:
    for bundled in ("head", "head-hem", "head-rule"):
        x, y, _, height = _LIKE[bundled]["at"]
        yield _like(bundled, Rect(x, y, card.width - 2 * (x - card.x), height))
    at = Rect(card.x + 3, card.y + 1, card.width - (17 if corner else 6), 10.1)
    yield _like("name", at, text=name, align="left" if corner else "centre")
    yield from _tile(survey, corner, Rect(card.right - 12.9, card.y + 1.2, 11.5, _TILE)) if corner else ()


def _picture(draft: Draft, cell: str, at: Rect) -> Iterator[Box]:
    yield from [_like("head", at, name="picture-ground", when={cell[1:-1]: draft.white})] if draft.white else []
    yield {"name": "picture", "at": at, "picture": f"{FOLDER}/{cell}", "fit": "whole", "optional": bool(draft.missing)}


def _grid(survey: Survey, values: list[str], room: Rect, share: float) -> Iterator[Rect]:
    """In centred rows at the foot of the room, as many in each as their words allow. They grow to fill their share."""
    cells = (cell for each in values if each not in survey.icons for cell in survey.cells[each])
    least = _SMALLEST_LETTER * max(map(len, [*map(literal, values), *" ".join(cells).split()])) + _GAP
    rows = ceil(len(values) / max(2, (room.width + _GAP) // max(_TILE, least)))
    across = ceil(len(values) / max(rows, round(len(values) ** 0.5) if share else 1))
    rows, width = ceil(len(values) / across), (room.width + _GAP) / max(2, across)
    height = min(2.2 * _TILE, max(_TILE + _GAP, room.height * share / rows))
    for row, step in (divmod(index, across) for index in range(len(values))):
        x = room.centre[0] + (step - min(across, len(values) - row * across) / 2) * width
        yield Rect(x + _GAP / 2, room.bottom + _GAP - (rows - row) * height, width - _GAP, height - _GAP)


def _tiles(survey: Survey, values: list[str], spots: list[Rect]) -> Iterator[Box]:
    """A card that has none of the values has no tiles."""
    none = {in_braces(each)[1:-1]: ["", *survey.nothing_in(each)] for each in values}
    for column, at in zip(values, spots, strict=True):
        yield {"name": f"{column}-tile", "at": at, "unless": none, "radius": 1.8, "fill": "#f4ebd5"}
        yield from _tile(survey, column, at)


def _tile(survey: Survey, column: str, at: Rect) -> Iterator[Box]:
    """A value above its heading, or for a tick only the heading."""
    cell, nothing = in_braces(column), survey.nothing_in(column)
    shown = {"name": f"{column}-value", "when": cell, "unless": {cell[1:-1]: nothing} if nothing else None}
    if survey.is_ticked(column):
        yield _like("cost", at.inset(0.4), **shown, text=literal(column), size=9)
        return
    value = at._replace(height=0.68 * at.height).inset(0.4)
    points = at.height * (1.35 if column in survey.icons or median(map(len, survey.cells[column])) < 4 else 0.9)
    yield _like("cost", value, **shown, text=cell, size=round(points))
    label = Rect(at.x, value.bottom + 0.1, at.width, at.bottom - value.bottom - 0.3)
    shown |= {"name": f"{column}-heading", "text": literal(column)}
    yield _like("text", label, **shown, size=round(at.height / 3 + (4 if len(column) > 2 else 5)))
