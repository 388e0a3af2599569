"""Where a picture goes that is dropped on a custom game."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from printkit.editing.incoming import Incoming
from printkit.editing.naming import portable, stem_of
from printkit.editing.own_table import cell_names
from printkit.editing.rows import TableEdit
from printkit.files.folder import TABLE_SUFFIXES, folded, names_a_picture
from printkit.findings import BuildError, Place, error
from printkit.games.custom.editor import GameEditor
from printkit.games.custom.model import CustomGame, GamePart
from printkit.games.custom.roles import column_for
from printkit.games.custom.starter.pictures import stem_key
from printkit.messages import Message
from printkit.reading.layout_file import template
from printkit.settings import MOST_BLEED
from printkit.studio.games.custom.fitting import fitted
from printkit.studio.given import Given
from printkit.studio.opened import OpenDesign


def picture_cells(game: CustomGame, editor: GameEditor, table: TableEdit) -> dict[str, tuple[str, str]]:
    """Those that only name a picture, each with what stands before and after it in the file's name."""
    patterns: list[str] = []
    printed, columns = {folded(table.form.naming.name)}, table.saved.columns
    for part in (part for part in game.parts.values() if editor.part_tables.get(part.name) is table):
        keys = editor.parts[part.name]
        role = keys.text("picture") or f"{{{column_for('picture', columns)}}}"
        boxes = {each.box for card in part.cards for side in (card.front, card.back) if side for each in side.boxes}
        # No box asks for empty cells, and one that does overrules this.
        if not any(f"{{{column}}}" in role for card in part.cards for column in card.row.values):
            patterns.insert(0, role)
        asked = sorted(box.picture.phrase.default for box in boxes if box.picture)
        patterns += (role if pattern == "{picture}" else pattern for pattern in asked)
        patterns += dict.fromkeys(pattern for pattern, _, _ in _whole_sides(editor, part))
        if finished_bleed(editor, part) is not None:  # also where no card has a back yet
            patterns += filter(None, map(keys.text, ("front", "back")))
        others = (each for box in boxes for each in (box.text, box.fill, box.repeat) if each)
        printed |= {folded(name) for each in others for name in each.columns}
    around = (match for pattern in patterns if (match := re.fullmatch(r"([^{]*)\{([^{}]+)\}(\.\w+|)", pattern)))
    return {
        name: (match[1].replace("\\", "/"), match[3])
        for match in around
        for column in columns
        if folded(column) == folded(match[2]) not in printed
        for name in cell_names(table.saved, column, editor.words.language)
    }


def finished_bleed(editor: GameEditor, part: GamePart, cell: str = "") -> float | None:
    """That of the pictures in this cell, or of the fronts. None unless its cards are finished ones."""
    keys = editor.parts[part.name]
    front, back = (keys.number(key, 0, MOST_BLEED, "mm") for key in ("has_bleed", "back_has_bleed"))
    return back if back is not None and folded(keys.text("back") or "") == folded(f"{{{cell}}}") else front


def take_picture(opened: OpenDesign, editor: GameEditor, given: Given, brought: Incoming) -> None:
    """Onto the card that it was dropped on. Else it gets the place of the missing picture or icon of its name."""
    if brought.name.lower().endswith(TABLE_SUFFIXES):
        # It may be an older one that came along with the pictures.
        hint = Message("studio_hints.save-it-there", folder=str(opened.folder))
        raise BuildError(error("not-a-picture", Message("studio_hints.table-stays"), hint))
    game: CustomGame = opened.sound_design().content
    folders = map(portable, (given.optional_text("path") or "").split("/")[:-1])
    path, stem = PurePosixPath(*folders, brought.picture_name), folded(stem_of(brought.picture_name))
    missing = [each for part in game.parts.values() for each in _missing(editor, part)]
    wanted = [name for _, name in missing if stem_key(stem_of(name)) == stem_key(stem)]
    texts = (text for table in editor.tables for row in table.rows for text in row.cells.values())
    is_icon = editor.edit.files.lacks(f"icons/{stem}") and any(f":{stem}:" in text.lower() for text in texts)
    if is_icon and not given.has("field"):
        wanted.append(f"icons/{path.name}")
    elif given.has("card"):
        table, row = editor.table_of(given.text("card")), editor.row(given.text("card"))
        cells = picture_cells(game, editor, table)
        if (cell := given.optional_text("field") or next(iter(cells), "")) in cells:
            before, ending = cells[cell]
            part = next(part for part in game.parts.values() if editor.part_tables.get(part.name) is table)
            if (bleed := finished_bleed(editor, part, cell)) is not None and not ending:
                brought = fitted(brought, part.size, bleed)
            suffix = ending or PurePosixPath(brought.picture_name).suffix
            file = PurePosixPath(editor.add_art(brought, before + path.stem + suffix))
            return table.write(row, {cell: (file.stem if ending else file.name)[len(before.rpartition("/")[2]) :]})
        place = table.saved.rows[table.rows.index(row)].place
        wanted = wanted or [name for at, name in missing if at == place][:1]
    for name in dict.fromkeys(wanted or [str(path)]):
        taken = editor.add_art(brought, name.replace("\\", "/") + ("" if names_a_picture(name) else path.suffix))
    editor.said.append(Message("studio_hints.taken" if wanted else "studio_hints.unused", file=taken))


def _missing(editor: GameEditor, part: GamePart) -> Iterator[tuple[Place, str]]:
    """The pictures that its rows ask for in vain."""
    names = [(place, name) for _, place, name in _whole_sides(editor, part)]
    for card in part.cards:
        for side in filter(None, (card.front, card.back)):
            asked = (box.box.picture.filled(side.values) for box in side.boxes if box.box.picture and not box.pictures)
            names += ((card.row.place, text) for name in asked if name for text in name.texts)
    return ((place, name) for place, name in names if editor.edit.files.lacks(name))


def _whole_sides(editor: GameEditor, part: GamePart) -> Iterator[tuple[str, Place, str]]:
    """The fronts and backs that are pictures: what the part says, the row, and the name that they make."""
    for typed in filter(None, (template(editor.parts[part.name], side) for side in ("front", "back"))):
        named = ((card.row.place, name.default) for card in part.cards if (name := typed.filled(card.row.values)))
        yield from ((typed.phrase.default, place, name) for place, name in named if names_a_picture(name))
