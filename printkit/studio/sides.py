"""What a game tells the place Layout about one side of its cards."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from printkit.editing.layout_edit import EditedSide
from printkit.model.layout import Filled, Shape
from printkit.studio.given import Json


class Printable(NamedTuple):
    """Something of each card that a box can print."""

    label: str
    key: str
    """`text`, `picture` or `show`."""
    value: str
    cells: tuple[str, ...] = ()
    """The different texts that it has."""
    varies: bool = True
    cell: str = ""
    """Where a picture is named that is dropped on its box."""
    lacking_in: str = ""
    """The scope of the table that gets this cell's column once it is used."""


class ShownSide(NamedTuple):
    side: EditedSide
    set: str
    name: str
    """`front` or `back`."""
    title: str
    cards: Mapping[int, Filled | None]
    """By their places in the set."""
    columns: Sequence[Printable]
    shape: Shape = "rectangle"
    draw: Callable[[Filled], Json] | None = None
    """If one card can be drawn by itself, it follows a box that is being dragged."""
    types: Sequence[tuple[str, str] | None] = ()
    """For each card of the set: the name in `[colours]` that it goes by, and its colour."""

    @property
    def id(self) -> str:
        """It stays when the side gets another layout."""
        return "/".join([self.set, self.name, *([] if self.side.key else [self.side.stem])])
