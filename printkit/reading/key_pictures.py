"""A key that names a picture, such as `cover`. One that is on a card is framed and lit as it is there."""

from collections.abc import Sequence

from printkit.files.folder import Files, folded
from printkit.files.keys import Keys
from printkit.messages import Message
from printkit.model.picture import PictureFile
from printkit.model.table import Cells, Row
from printkit.reading.source import Source
from printkit.tables.columns import Column, RowCells
from printkit.tables.picture_columns import CORNERS, FRAMING, PAGE, PICTURE, AnyRow


def key_picture(
    keys: Keys, key: str, source: Source, rows: Sequence[Row] = (), naming: Column = PICTURE
) -> PictureFile | None:
    """By its file, by a card's title, or as a table with the cells `picture`, `corners`, `light` and `page`."""
    typed: str | Cells | None
    if table := isinstance(keys.raw(key), dict) and keys.table(key):
        table.require("picture", Message("keys.hint.text", key="picture"))
        typed = {name: text for name in ("picture", "corners", "light", "page") if (text := table.text(name))}
    else:
        typed = keys.text(key)
    if typed and (row := row_meant(typed, rows, naming, source.files)):
        return source.picture_of(row, keys.place(key))
    cells = {"picture": typed} if isinstance(typed, str) else typed or {}
    read = RowCells(cells, place=keys.place(key), findings=source.findings)
    framing = {column.name: column.value_in(read) for column in FRAMING}
    return source.picture(cells["picture"], keys.place(key), loose=True, **framing) if "picture" in cells else None


def row_meant(typed: object, rows: Sequence[AnyRow], naming: Column, files: Files) -> AnyRow | None:
    """Of several rows that show the file, the first."""
    if isinstance(typed, dict):
        wanted = painting_of({name: str(value) for name, value in typed.items()}, files)
        return next((row for row in rows if painting_of(row.cells, files) == wanted), None)
    name = files.meant(str(typed))
    shown = (row for row in rows if files.meant(row.cells.get("picture", "")) == name)
    called = (row for row in rows for cell in naming.names_in(row.cells) if folded(row.cells[cell]) == name)
    return next(shown, None) or (next(called, None) if files.lacks(str(typed)) else None)


def painting_of(cells: Cells, files: Files) -> tuple[str, object, object]:
    """What tells the paintings in one file apart, however it is spelt."""
    row = RowCells(cells)
    return files.meant(cells.get("picture", "")), PAGE.value_in(row) or 1, CORNERS.value_in(row)
