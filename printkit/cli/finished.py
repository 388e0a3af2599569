"""The options that say where finished cards are, for `impose` and `new`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from printkit.cli.command import BadValue
from printkit.cli.options import Length, together
from printkit.cli.report import say
from printkit.finished.model import BACKS, MOST_IN_A_ROW, Backs, Found, GivenGrid, Told
from printkit.finished.sizes import usual_bleed
from printkit.geometry import Size
from printkit.messages import Message
from printkit.settings import MOST_BLEED


def _backs(ctx: click.Context, param: click.Parameter, value: str) -> Backs | Path:
    if known := next((each for each in BACKS if each == value.lower()), None):
        return known
    if not Path(value).is_file():
        raise BadValue(Message("finished.usage.backs", value=value, names=BACKS))
    return Path(value).resolve()


def _pages(ctx: click.Context, param: click.Parameter, value: str | None) -> frozenset[int] | None:
    if value is None:
        return None
    spans = [re.fullmatch(r" *(\d{1,4}) *(?:[-–] *(\d{1,4}) *)?", each) for each in value.split(",")]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if len(ends) < len(spans) or not all(1 <= first <= last for first, last in ends):
        raise BadValue(Message("finished.usage.pages", value=value))
    return frozenset(page for first, last in ends for page in range(first, last + 1))


def _grid(ctx: click.Context, param: click.Parameter, value: str | None) -> GivenGrid | None:
    """Columns x rows, and after colons the card's size, the first card's corner and the gaps."""
    if value is None:
        return None
    counts, *more = (re.split("[x×]", each) for each in value.lower().split(":"))
    are_counts = all(each.strip().isdecimal() and 1 <= int(each) <= MOST_IN_A_ROW for each in counts)
    if not are_counts or len(more) > 3 or any(len(each) != 2 for each in (counts, *more)):
        raise BadValue(Message("finished.usage.grid", value=value, most=MOST_IN_A_ROW))
    kinds = zip(more, (Length(10, 500), Length(0, 2000), Length(0, 200)), strict=False)
    pairs = [Size(*(length.convert(each, param, ctx) for each in pair)) for pair, length in kinds]
    return GivenGrid(int(counts[0]), int(counts[1]), *pairs)


card_options = together(
    click.option("--backs", default="auto", callback=_backs, metavar="|".join((*BACKS, "FILE"))),
    click.option("--pages", callback=_pages, metavar="2-11"),
    click.option("--grid", callback=_grid, metavar="3x3"),
    click.option("--has-bleed", type=Length(0, MOST_BLEED)),
)


def told_by(given: dict[str, Any]) -> Told:
    """Takes these options out."""
    return Told(*(given.pop(name) for name in ("backs", "pages", "grid", "has_bleed")))


def found_in(paths: Sequence[Path], told: Told, scratch: Path) -> Found:
    from printkit.finished.files import sources_in
    from printkit.finished.search import find_cards

    return find_cards(sources_in(paths), told, scratch)


def show(found: Found) -> None:
    for note in found.notes:
        say(note, bold=note.key == "finished.found")
    if any(note.key == "finished.more" for note in found.notes):
        say(Message("finished.hint.more"))
    for size in dict.fromkeys(card.size for card in found.cards):
        if bleed := usual_bleed(size):
            say(Message("finished.hint.bleed", size=size, card=size.rect.inset(bleed).size, bleed=bleed))
    if len(found.cards) == 1 and not found.cards[0].front.cut:
        say(Message("finished.hint.several"))
    if any(note.key in ("finished.backs.none", "finished.backs.lacking") for note in found.notes):
        say(Message("finished.hint.add-backs"))
