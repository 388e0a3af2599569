"""Edits a design with the editor of its kind."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from printkit.editing.commit import FileChange
from printkit.editing.edit import Edit, edit_folder
from printkit.editing.editor import no_table
from printkit.editing.history import State, retrace
from printkit.editing.merge import merged
from printkit.editing.new_folder import copy_design
from printkit.editing.picture_editor import PictureEditor
from printkit.findings import BuildError, Finding, has_errors
from printkit.kinds import DEFAULT_KIND, KINDS, kind_named
from printkit.messages import Message
from printkit.model.table import Table
from printkit.reading.design import read_keys
from printkit.reading.form import NO_FORM


def editor_for(edit: Edit, language: str, table: Table | None = None) -> PictureEditor:
    """Raises a BuildError for a design that cannot be read, or is edited only in its file."""
    findings: list[Finding] = []
    if read_keys(edit.files, findings) is None or has_errors(findings):
        raise BuildError(*findings)
    name = str(edit.keys.get("kind") or DEFAULT_KIND).strip().casefold()
    if name not in KINDS or (kind := kind_named(name)).form == NO_FORM:
        raise no_table(name)
    editor: type[PictureEditor] = resolve_name(kind.editor) if kind.editor else PictureEditor
    return editor(edit, kind.form, language, table)


@contextmanager
def edit_design(folder: Path, label: str, language: str) -> Iterator[PictureEditor]:
    """All that the block does is one step that can be undone."""
    with edit_folder(folder, label) as edit:
        yield (editor := editor_for(edit, language))
        editor.finish()


def why_read_only(editor: PictureEditor) -> dict[str, Finding]:
    """For each of its workbooks that cannot be changed without loss."""
    losses = {}
    for table in editor.tables:
        try:
            table.refuse_if_read_only()
        except BuildError as refusal:
            losses[table.name] = refusal.findings[0]
    return losses


def editable_copy(folder: Path, target: Path, language: str = "en") -> None:
    edit = Edit(folder)
    with suppress(BuildError):  # it is copied with its faults
        for name in why_read_only(editor := editor_for(edit, language)):
            editor.make_plain(name)
    copy_design(folder, target, edit.changes())


def undo(folder: Path, said: list[Message] | None = None, language: str = "en") -> str:
    """`said` is told of what has to stay as it is."""
    return retrace(folder, True, partial(_merged, said, language))


def redo(folder: Path, said: list[Message] | None = None, language: str = "en") -> str:
    return retrace(folder, False, partial(_merged, said, language))


def _merged(said: list[Message] | None, language: str, folder: Path, now: State, then: State) -> list[FileChange]:
    editor = editor_for(Edit(folder), language)
    editor.said = [] if said is None else said
    return merged(editor, now, then)
