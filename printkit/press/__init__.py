"""Pieces onto paper: grids, backs, folds, tiles, booklets and marks. The press knows no game."""

from collections.abc import Callable, Sequence

from printkit.pieces import Arrangement, Part, Piece
from printkit.press.booklet import booklet
from printkit.press.grid import grid
from printkit.press.job import PressJob
from printkit.press.nets import net_rooms, nets
from printkit.press.paper import room
from printkit.press.tiles import tiles
from printkit.press.whole import pages, poster, singles
from printkit.settings import Settings
from printkit.sheets import Document
from printkit.words import Words

__all__ = ["impose", "net_rooms", "room"]

_ARRANGEMENTS: dict[Arrangement, Callable[[PressJob, Sequence[Piece]], tuple[Document, ...]]] = {
    "grid": grid,
    "nets": nets,
    "tiles": tiles,
    "poster": poster,
    "pages": pages,
    "booklet": booklet,
    "singles": singles,
}


def impose(name: str, part: Part, settings: Settings, title: str, words: Words) -> tuple[Document, ...]:
    """One document, or two where the stack is fed twice. Raises `UsageError` if a piece does not fit the paper."""
    if not part.pieces:
        return ()
    if part.folded:
        settings = settings._replace(layout="fold")
    return _ARRANGEMENTS[part.arrangement](PressJob(name, part.arrangement, settings, title, words), part.pieces)
