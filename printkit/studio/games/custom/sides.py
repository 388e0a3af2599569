"""The fronts and backs of a custom game's parts, for the place Layout."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from printkit.editing.layout_edit import EditedSide
from printkit.editing.naming import distinct
from printkit.editing.own_table import cell_names
from printkit.games.custom.editor import GameEditor
from printkit.games.custom.model import CustomGame, GamePart
from printkit.games.custom.roles import ROLES, Roles
from printkit.layouts.boxes.face import Setting, face_of
from printkit.layouts.context import LayoutContext
from printkit.layouts.custom.pieces import pieces_of
from printkit.model.layout import Filled, Template, in_braces
from printkit.reading.layout_file import template
from printkit.studio.drawings import quick_digests
from printkit.studio.games.custom.pictures import finished_bleed, picture_cells
from printkit.studio.given import Json
from printkit.studio.opened import OpenDesign
from printkit.studio.sides import Printable, ShownSide

_Cards = dict[int, Filled | None]


def part_sides(opened: OpenDesign, editor: GameEditor, context: LayoutContext[CustomGame]) -> Iterator[ShownSide]:
    game: CustomGame = context.design.content
    for part in (part for part in game.parts.values() if part.cards):
        roles, draw = _roles(editor, part), partial(_drawn, opened, context, part)
        title = Printable(opened.words("layout_edits.game"), "text", "{game}", varies=False)
        columns = [*_columns(game, editor, part, roles["picture"]), title]
        called, types = part.called(opened.words), [card.coloured_by for card in part.cards]
        has_none = not (roles["picture"] or any(column.key == "picture" for column in columns))
        if has_none and (table := editor.part_tables.get(part.name)):
            [cell] = distinct([editor.words("layout_edits.of-a-picture.picture")], table.saved.header.headings)
            columns.append(Printable(cell, "picture", in_braces(cell), cell=cell, lacking_in=table.scope))
        for name in ("front", "back"):
            stem = part.name if name == "front" else f"{part.name}-back"
            plain = EditedSide(part.size, stem, f"parts.{part.name}.{name}", roles=roles)
            all_cards = dict(enumerate(getattr(card, name) for card in part.cards))
            typed = template(editor.parts[part.name], name)
            if typed and finished_bleed(editor, part) is not None and not any(all_cards.values()):
                continue  # its cells wait for pictures
            for side, cards in _by_layout(plain, typed, all_cards):
                yield ShownSide(side, part.name, name, called, cards, columns, part.shape, draw, types)


def _by_layout(side: EditedSide, typed: Template | None, cards: _Cards) -> Iterator[tuple[EditedSide, _Cards]]:
    """Where the rows choose their layouts, each of those is a side of its own."""
    layouts = dict.fromkeys(filled.layout for filled in cards.values() if filled and filled.layout)
    if typed and typed.columns and layouts:
        for layout in layouts:
            own: _Cards = {at: filled for at, filled in cards.items() if filled and filled.layout == layout}
            yield replace(side, layout=layout, stem=layout, key=None), own
    elif typed and not layouts and any(cards.values()):
        # A finished card is printed as it came. In a box, its bleed would count as part of it.
        if all(picture.bleed is None for filled in cards.values() if filled for picture in filled.pictures):
            yield replace(side, picture=typed.phrase), cards
    elif typed and typed.columns:
        yield replace(side, stem="", key=None), cards
    else:
        yield replace(side, layout=next(iter(layouts), typed.phrase.default if typed else "")), cards


def _roles(editor: GameEditor, part: GamePart) -> dict[str, str]:
    keys, rows = editor.parts[part.name], [card.row for card in part.cards]
    given = {role: typed for role in ROLES if (typed := template(keys, role))}
    columns, unwanted = part.table.columns if part.table else (), [*filter(keys.is_emptied, ROLES)]
    found = Roles(columns, rows, given, unwanted, editor.edit.files.lacks).templates
    spelt = {role: each.phrase.default if each.columns else in_braces(role) for role, each in found.items()}
    return {role: spelt.get(role, "") for role in ROLES if role != "colour"}


def _columns(game: CustomGame, editor: GameEditor, part: GamePart, picture: str) -> Iterator[Printable]:
    """`picture` is how the part names a row's picture."""
    if (table := editor.part_tables.get(part.name)) is None:
        return
    pictures = picture_cells(game, editor, table)
    for column in table.saved.columns:
        cells = tuple(dict.fromkeys(cell.default for card in part.cards if (cell := card.row.values.get(column))))
        braces, names = in_braces(column), cell_names(table.saved, column, editor.words.language)
        around = pictures.get(named := next(filter(pictures.__contains__, names), ""))
        pattern = braces.join(around) if around else picture if braces in picture else braces
        are_there = cells and not editor.edit.files.lacks(pattern.replace(braces, cells[0]))
        if around or are_there:
            yield Printable(column, "picture", pattern, cell=named)
        if not around:
            yield Printable(column, "text", braces, cells)


def _drawn(opened: OpenDesign, context: LayoutContext[CustomGame], part: GamePart, filled: Filled) -> Json:
    [shape] = pieces_of(context.trial(), part, (replace(part.cards[0], copies=1, front=None, back=None),))
    face, _ = face_of(filled, Setting(part.size, part.shape, context.language, context.theme, context.safe))
    return opened.drawings.of_face(shape, face, quick_digests().of_face(face))
