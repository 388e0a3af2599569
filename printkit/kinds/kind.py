"""What the pipeline needs to know about a kind of design."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, cast

from printkit.findings import Finding
from printkit.geometry import Size
from printkit.model.design import Content, Design
from printkit.model.picture import PictureFile
from printkit.reading.source import Source

if TYPE_CHECKING:
    from printkit.layouts.context import LayoutContext
    from printkit.pieces import Part


def lazy(name: str) -> Callable[[LayoutContext[Any]], Part | None]:
    """The layout "module:function", imported only if its part is asked for."""
    return lambda context: cast("Part | None", resolve_name(name)(context))


@dataclass(frozen=True)
class Kind(Generic[Content]):
    read: Callable[[Source], Content | None]
    """Takes the kind's keys and files, and notes every fault. None if too little is left to go on with."""
    check: Callable[[Design[Content]], Iterable[Finding]]
    """Holds the design against the rules."""
    composition: Callable[[Content], Mapping[str, int]]
    """What the design holds, as `check` reports it."""
    parts: Mapping[str, Callable[[LayoutContext[Content]], Part | None]]
    """A layout for each part, in the order of printing. One that gives None has nothing for this design."""
    must_place: Callable[[Content], Mapping[str, Mapping[str, int]]]
    """For each part that the rules care about, how many pieces the finished sheets must hold, by `counts_as`."""
    listing: Callable[[Content, str], Mapping[str, object]] = lambda content, language: {}
    """More keys for `check --json`."""
    combine: Callable[[Sequence[Design[Content]]], Design[Content]] | None = None
    """Makes one design of several, for `--together`. Kinds that can be mixed share one function."""
    prefetch: Callable[[Content, Size | None], Iterable[tuple[PictureFile, Size]]] = lambda content, card: ()
    """Only for speed: pictures to start decoding before the layout, each at the most that it will measure."""

    @property
    def lead(self) -> str:
        """The first part, which stands for the design. If it is a grid, its pieces are the design's cards."""
        return next(iter(self.parts))
