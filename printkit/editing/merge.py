"""Undo and redo in a folder that was saved from outside since. What was changed there stays as it is."""

from pathlib import Path

from printkit.editing.commit import FileChange, digest
from printkit.editing.history import State, home_of, restoring
from printkit.editing.identity import known_ids
from printkit.editing.layout_text import LayoutText, is_layout
from printkit.editing.picture_editor import PictureEditor
from printkit.editing.rows import EditedRow, TableEdit
from printkit.editing.toml_file import Steps, TomlFile, flat
from printkit.files.folder import folded
from printkit.messages import Message
from printkit.model.table import Cells, Row


def merged(editor: PictureEditor, now: State, then: State) -> list[FileChange]:
    """A file that is as the edit left it gets its bytes back, and any other its cells, keys or boxes, one by one."""
    edit, folder = editor.edit, editor.edit.folder
    for name in now:
        if folded(name) == "design.toml":
            _keys(edit.keys, *(TomlFile(_content(folder, state[name])) for state in (now, then)))
        if is_layout(name) and now[name] and then[name] and digest(folder / name) not in (now[name], None):
            ours = LayoutText.of_file(edit, name)
            _boxes(ours, *(LayoutText.as_kept(edit, name, _content(folder, state[name])) for state in (now, then)))
            ours.save(edit, name)
        for table in (table for table in editor.tables if table.name == name):
            left, wanted = (_rows_by_id(table, folder, state[name]) for state in (now, then))
            # The edit has noted the ids only of the sheets that it changed.
            if left is not None and wanted is not None:
                _rows(editor, table, left, wanted)
                table.save()
    used = editor.files_in_use()
    exact = [
        change
        for change in restoring(folder, now, then)
        if digest(folder / change.name) == change.before and (change.content or folder / change.name not in used)
    ]
    return exact + [change for change in edit.changes() if change.name not in (each.name for each in exact)]


def _content(folder: Path, kept: str | None) -> bytes:
    return (home_of(folder) / kept).read_bytes() if kept else b""


def _rows_by_id(table: TableEdit, folder: Path, kept: str | None) -> dict[str, Row] | None:
    rows, ids = table.read(_content(folder, kept), []).rows, known_ids(folder, f"{kept}{table.scope}")
    return dict(zip(ids, rows, strict=True)) if len(ids) == len(rows) else None


def _keys(keys: TomlFile, now: TomlFile, then: TomlFile, *, but: Steps = ()) -> None:
    for steps in flat(now.values) | flat(then.values):
        if keys.get(*steps) == now.get(*steps) and steps != but:
            keys.set(steps, then.get(*steps))


def _boxes(ours: LayoutText, now: LayoutText, then: LayoutText) -> None:
    _keys(ours, now, then, but=("box",))
    left, wanted = now.boxes, then.boxes
    for id, keys in ours.boxes.items():
        if id in left and id in wanted:
            untouched = (key for key in left[id] | wanted[id] if keys.get(key) == left[id].get(key))
            ours.set_in_box(id, {key: wanted[id].get(key) for key in untouched})
        elif keys == left.get(id):
            ours.remove(id)
    # Boxes that were put in order outside keep that order.
    shared = [id for id in ours.ids if id in left and id in wanted]
    if shared == [id for id in left if id in shared]:
        in_order = (id for id in wanted if id in shared)
        for at, id in enumerate([next(in_order) if id in shared else id for id in ours.ids]):
            ours.move(id, at)
    at = 0
    for id, keys in wanted.items():
        if id not in left and id not in ours.ids:
            ours.insert(at, keys, id)
        at = ours.ids.index(id) + 1 if id in ours.ids else at


def _cells(editor: PictureEditor, table: TableEdit, row: EditedRow, left: Cells, wanted: Cells) -> None:
    """A picture and what is said of it stay together, or one painter's name would end up on another's work."""
    names = {**left, **wanted, **row.cells}
    its = {name for column in table.form.columns if column.of_picture for name in column.names_in(names)}
    ours, theirs = ({name for name in names if cells.get(name) != left.get(name)} for cells in (wanted, row.cells))
    if ours & its and theirs & its and "picture" in ours | theirs:
        editor.said.append(Message("editing.stays", title=editor.cell(row, table.form.naming)))
    else:
        table.write(row, {name: wanted.get(name, "") for name in names if name in ours - theirs})


def _rows(editor: PictureEditor, table: TableEdit, now: dict[str, Row], then: dict[str, Row]) -> None:
    rows = {row.id: row for row in table.rows}
    for id, row in ((id, rows[id]) for id in now if id in rows):
        if id in then:
            _cells(editor, table, row, now[id].cells, then[id].cells)
        elif (row.cells, row.remarks) == (now[id].cells, now[id].remarks):
            table.rows.remove(row)
    # Rows that were sorted outside keep that order.
    shared = [row.id for row in table.rows if row.id in now and row.id in then]
    if shared == [id for id in now if id in shared]:
        in_order = (rows[id] for id in then if id in shared)
        table.rows[:] = [next(in_order) if row.id in shared else row for row in table.rows]
    at = 0
    for id, old in then.items():
        if id not in now and id not in rows:
            rows[id] = EditedRow(id, dict(old.cells), None, old.remarks)
            table.rows.insert(at, rows[id])
        at = table.rows.index(rows[id]) + 1 if id in rows else at
