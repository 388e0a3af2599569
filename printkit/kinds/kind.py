"""What the pipeline needs to know about a kind of design."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from printkit.findings import Finding
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.design import Content, Design
from printkit.model.picture import PictureFile
from printkit.model.table import Row
from printkit.reading.form import NO_FORM, Form
from printkit.reading.source import Source
from printkit.words import Words

if TYPE_CHECKING:
    from printkit.layouts.context import LayoutContext
    from printkit.pieces import Part, Piece


class PartSpec(NamedTuple, Generic[Content]):
    """One of a kind's parts."""

    layout: Callable[[LayoutContext[Content]], Part | None]
    """None if it has nothing for this design."""
    optional: bool = False
    """Built only when `--only` names it."""
    alternative_to: str | None = None
    """The part that gives the same thing, and is the one to print."""
    stock: str | None = None
    """The paper that it wants, where that is not the usual one for its arrangement."""
    with_cards: bool = False
    """Its pieces are cards of the first part's size, and a card service prints them with those."""
    title: Callable[[Words], str] | None = None
    """Only a part that the design names itself has one. Nothing that we say of a part of that name is meant for it."""


def at(address: str) -> Callable[..., Any]:
    """The function at `module:NAME`, imported when it is called. A booklet's would slow a build of the cards."""
    return lambda *given: resolve_name(address)(*given)


class Kind(NamedTuple, Generic[Content]):
    read: Callable[[Source], Content | None]
    """Takes the kind's keys and files, and notes every fault. None if too little is left to go on with."""
    check: Callable[[Design[Content]], Iterable[Finding]]
    """Holds the design against the rules."""
    composition: Callable[[Content], Mapping[str, int]]
    """What the design holds, as `check` reports it."""
    parts: Mapping[str, PartSpec[Content]]
    """In the order of printing."""
    must_place: Callable[[Content], Mapping[str, Mapping[str, int]]]
    """For each part that the rules care about, how many pieces the finished sheets must hold, by `counts_as`."""
    form: Form = NO_FORM
    """The columns of its table, which it finds read in `source.table`, and the keys that the studio offers."""
    editor: str | None = None
    """The address, as `module:NAME`, of a `PictureEditor` that knows the game, where the general one will not do."""
    row_piece: Callable[[LayoutContext[Content], Row], Piece] | None = None
    """One row's piece, as far as it can be drawn. It may depend on the keys and its place, but on no other row."""
    listing: Callable[[Content, str], Mapping[str, object]] = lambda content, language: {}
    """More keys for `check --json`."""
    combine: Callable[[Sequence[Design[Content]], bool], Design[Content]] | None = None
    """Makes one design of several, and one game too if told so. Kinds that can be mixed share one function."""
    conflicts: Callable[[Content], Sequence[Finding]] = lambda content: ()
    """Why its sets cannot be one game, as `--together` wants them."""
    select: (
        Callable[[Design[Content], Sequence[Finding], Sequence[str]], tuple[Design[Content], tuple[Finding, ...]]]
        | None
    ) = None
    """For `--set`: the design with only the named sets, and the findings that concern them."""
    facts: Callable[[Content], Sequence[Message]] = lambda content: ()
    """What the game is, in a few short phrases: its sort, players, age and time."""
    needs: Callable[[Content], Message | None] = lambda content: None
    """What else it takes to play."""
    base: str | None = None
    """The bundled design that has what it needs."""
    to_play: Callable[[Content], Sequence[str]] = lambda content: ()
    """The parts beside the first that a game cannot do without. `start-here` leaves the others for later."""
    prefetch: Callable[[Content, Size | None], Iterable[tuple[PictureFile, Size]]] = lambda content, card: ()
    """Only for speed: pictures to start decoding before the layout, each at the most that it will measure."""

    own_parts: Callable[[Content], Mapping[str, PartSpec[Content]]] = lambda content: {}
    """The parts that a design names itself. `kind_of` puts them before the kind's."""

    @property
    def lead(self) -> str:
        """The first part, which stands for the design. If it is a grid, its pieces are the design's cards.

        It is laid out in every run, and should show all of the designer's pictures.
        """
        return next(iter(self.parts))

    @property
    def main_parts(self) -> list[str]:
        """Those that the design names itself, or else the first. Their pieces are reprinted singly, and exported."""
        own = (name for name, spec in self.parts.items() if spec.title and not spec.alternative_to)
        return list(own) or [self.lead]
