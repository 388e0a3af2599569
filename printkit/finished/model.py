"""What is asked of the search for finished cards, and what it finds."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from printkit.findings import BuildError, error
from printkit.geometry import Point, Rect, Size
from printkit.messages import Message

Backs = Literal["auto", "duplex", "last", "none", "fold", "tumble"]
BACKS: tuple[Backs, ...] = get_args(Backs)
MOST_CARDS = 10_000
MOST_IN_A_ROW = 30
CUT_BLEED = 3.175
"""What a card gets that is cut from a page: the most that a print service asks for."""


class GivenGrid(NamedTuple):
    """What is None is looked for."""

    columns: int
    rows: int
    card: Size | None = None
    corner: Point | None = None
    """The first card's top left one."""
    gap: Point = (0, 0)


@dataclass(frozen=True)
class Told:
    backs: Backs | Path = "auto"
    pages: Collection[int] | None = None
    """Of each PDF, from 1."""
    grid: GivenGrid | None = None
    bleed: float | None = None
    left_out: Collection[tuple[Path, int]] = ()
    """Single pages, by their PDF and number."""


class Brought(NamedTuple):
    path: Path
    name: str
    """Below the folder that was brought, with forward slashes."""


class Cut(NamedTuple):
    """Where a side lies on a page."""

    page: int
    rect: Rect
    """In mm, once the page is turned straight."""
    skew: float = 0
    """By how many degrees a scanned page must be turned about its middle for that."""
    room: float = 0
    """How far the page round it may be its bleed."""


class CardSide(NamedTuple):
    source: Brought
    cut: Cut | None = None
    """None for a whole picture."""
    turn: int = 0
    """By how many degrees it must be turned to be upright."""
    bleed: float = CUT_BLEED


class FinishedCard(NamedTuple):
    name: str
    front: CardSide
    back: CardSide | None
    size: Size
    copies: int = 1


class Found(NamedTuple):
    cards: Sequence[FinishedCard]
    notes: Sequence[Message]
    """How they were told, and what was left out."""


class Untold(BuildError):
    """What the files do not tell, and a choice must."""

    def __init__(self, what: Literal["grid", "backs"], seen: Message, hint: str | None = None) -> None:
        super().__init__(error(f"unclear-{what}", seen, Message(f"finished.hint.{hint or what}")))


def refuse_too_many(count: int) -> None:
    if count > MOST_CARDS:
        message = Message("finished.too-many", most=MOST_CARDS)
        raise BuildError(error("too-many-pieces", message, Message("finished.hint.fewer")))


def spans(numbers: Iterable[int]) -> tuple[str, ...]:
    """Such as 1 and 4–7."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return tuple(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
