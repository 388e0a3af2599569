"""What a game may add to the studio. A kind needs none of it to be edited there."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from pkgutil import iter_modules, resolve_name
from typing import Any

from printkit.editing.incoming import Incoming
from printkit.findings import Finding
from printkit.finished.model import FinishedCard
from printkit.layouts.context import LayoutContext
from printkit.pieces import Face, Piece
from printkit.studio.given import Given, Json
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.sides import ShownSide
from printkit.studio.workspace import Workspace
from printkit.words import Words

Answer = Callable[[OpenDesign, Given], Json]
Upload = Callable[[OpenDesign, Any, Given, Incoming], Json | None]
Sets = Callable[[OpenDesign, Reading, Any, LayoutContext[Any], bool], tuple[list[Json], list[Finding]]]


@dataclass(frozen=True)
class StudioGame:
    name: str | None = None
    """That of its folder in `games/`, and in `page/games/`."""
    kinds: tuple[str, ...] = ()
    start: Callable[[Path, str, str, str], object] | None = None
    """Writes a new design, given its folder, kind, title and language."""
    places: tuple[str, ...] = ()
    answers: Mapping[str, Answer] = field(default_factory=dict)
    """What its places ask, by the last step of the address."""
    actions: Mapping[str, Callable[[Any, Given], Json | None]] = field(default_factory=dict)
    """More edits. Each is handed the kind's editor."""
    uploads: Mapping[str, Upload] = field(default_factory=dict)
    """More edits, which come with a file."""
    sets: Sets | None = None
    """Its cards, where they are not the rows of a table that its kind declares, and the findings at no card."""
    sides: Callable[[OpenDesign, Any, LayoutContext[Any]], Iterable[ShownSide]] = lambda opened, editor, context: ()
    """Those of its cards that may have a layout."""
    cover: Callable[[LayoutContext[Any]], list[Piece]] | None = None
    """The few pieces that stand for such a design."""
    start_from: Callable[[Workspace, Path, Given], Json] | None = None
    """Starts a design from a dropped spreadsheet."""
    start_from_cards: Callable[[Path, Sequence[FinishedCard], Words, str], object] | None = None
    """Writes a new design of finished cards, given its folder and last its title."""
    own: Callable[[OpenDesign], Json] = lambda opened: {}
    """What its controls need."""
    face: Callable[[OpenDesign, LayoutContext[Any], str], Json] = lambda opened, context, set_name: {}
    """More `samples` of a set's look, and the `limits` of its numbers."""
    other_pieces: Callable[[LayoutContext[Any]], list[tuple[Piece, int]]] = lambda context: []
    """Those that stand for no row, each with its count."""
    lies_turned: Callable[[Face], bool] = lambda face: False
    """Whether a card is held the other way than it lies on its sheet."""


@cache
def games() -> list[StudioGame]:
    modules = iter_modules([str(Path(__file__).with_name("games"))])
    return [resolve_name(f"{__package__}.games.{module.name}:GAME") for module in modules]


def game_of(kind: str) -> StudioGame:
    return next((game for game in games() if kind in game.kinds), StudioGame())
