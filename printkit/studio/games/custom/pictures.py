"""Where a picture goes that is dropped on a custom game."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from printkit.editing.incoming import Incoming
from printkit.editing.naming import portable, stem_of
from printkit.editing.own_table import cell_names
from printkit.editing.rows import TableEdit
from printkit.files.folder import PICTURE_SUFFIXES, folded
from printkit.findings import Place
from printkit.games.custom.editor import GameEditor
from printkit.games.custom.model import CustomGame, GamePart, PartRow
from printkit.games.custom.roles import column_for
from printkit.games.custom.starter.pictures import stem_key
from printkit.messages import Message
from printkit.reading.layout_file import template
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
        patterns.insert(0, role)  # what a box asks for overrules it
        asked = sorted(box.picture.phrase.default for box in boxes if box.picture)
        patterns += (role if pattern == "{picture}" else pattern for pattern in asked)
        for side in ("front", "back"):
            if any(map(_is_picture, (_named(editor, part.name, side, card) for card in part.cards))):
                patterns.append(keys.text(side) or "")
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


def take_picture(opened: OpenDesign, editor: GameEditor, given: Given, brought: Incoming) -> None:
    """Onto the card that it was dropped on. Else it gets the place of the missing picture or icon of its name."""
    game: CustomGame = opened.sound_design().content
    folders = map(portable, (given.optional_text("path") or "").split("/")[:-1])
    path, stem = PurePosixPath(*folders, brought.picture_name), folded(stem_of(brought.picture_name))
    missing = [each for part in game.parts.values() for each in _missing(editor, part)]
    wanted = [name for _, name in missing if stem_key(stem_of(name)) == stem_key(stem)]
    texts = (text for table in editor.tables for row in table.rows for text in row.cells.values())
    if not given.has("field") and any(f":{stem}:" in text.lower() for text in texts):
        wanted.append(f"icons/{path.name}")
    elif given.has("card"):
        table, row = editor.table_of(given.text("card")), editor.row(given.text("card"))
        cells = picture_cells(game, editor, table)
        if (cell := given.optional_text("field") or next(iter(cells), "")) in cells:
            before, ending = cells[cell]
            file = PurePosixPath(editor.add_art(brought, before + path.stem + (ending or path.suffix)))
            return table.write(row, {cell: (file.stem if ending else file.name)[len(before.rpartition("/")[2]) :]})
        place = table.saved.rows[table.rows.index(row)].place
        wanted = wanted or [name for at, name in missing if at == place][:1]
    for name in dict.fromkeys(wanted or [str(path)]):
        taken = editor.add_art(brought, name.replace("\\", "/") + ("" if _is_picture(name) else path.suffix))
    editor.said.append(Message("studio_hints.taken" if wanted else "studio_hints.unused", file=taken))


def _missing(editor: GameEditor, part: GamePart) -> Iterator[tuple[Place, str]]:
    """The pictures that its rows ask for in vain."""
    for card in part.cards:
        names = list(filter(_is_picture, (_named(editor, part.name, side, card) for side in ("front", "back"))))
        for side in filter(None, (card.front, card.back)):
            asked = (box.box.picture.filled(side.values) for box in side.boxes if box.box.picture and not box.pictures)
            names += (text for name in asked if name for text in name.texts)
        yield from ((card.row.place, name) for name in names if editor.edit.files.lacks(name))


def _named(editor: GameEditor, part: str, side: str, card: PartRow) -> str:
    typed = template(editor.parts[part], side)
    return name.default if typed and (name := typed.filled(card.row.values)) else ""


def _is_picture(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in PICTURE_SUFFIXES
