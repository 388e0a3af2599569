"""The one place that changes a design folder, for any game."""

from printkit.editing.edit import Edit, Incoming, edit_folder, is_bundled, version
from printkit.editing.history import finish_interrupted, redo, redoable, undo, undoable

__all__ = [
    "Edit",
    "Incoming",
    "edit_folder",
    "finish_interrupted",
    "is_bundled",
    "redo",
    "redoable",
    "undo",
    "undoable",
    "version",
]
