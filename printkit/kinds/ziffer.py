"""Goldige Ziffer: the whole game, and an expansion."""

from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.games.ziffer.checks import check_ziffer
from printkit.games.ziffer.listing import composition, listing
from printkit.games.ziffer.model import Ziffer
from printkit.games.ziffer.reader import read_ziffer
from printkit.games.ziffer.series import select_sets
from printkit.games.ziffer.together import combine
from printkit.kinds.kind import Kind, PartSpec
from printkit.layouts.ziffer.art_size import upright_paintings
from printkit.messages import Message
from printkit.rules.ziffer import MAX_PLAYERS, MIN_AGE, MIN_PLAYERS

if TYPE_CHECKING:
    from printkit.layouts.context import LayoutContext
    from printkit.pieces import Part


def _facts(content: Ziffer) -> list[Message]:
    sort = (
        Message("facts.card-game")
        if content.numbers
        else Message("facts.expansion", count=composition(content)["picture"])
    )
    return [sort, Message("facts.players", least=MIN_PLAYERS, most=MAX_PLAYERS), Message("facts.age", age=MIN_AGE)]


# Each layout is imported only if its part is asked for.
def _cards(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.cards import cards

    return cards(context)


def _value_tables(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.value_table import value_tables

    return value_tables(context)


def _box(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.box import box

    return box(context)


def _dice(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.luck_die import luck_die

    return luck_die(context)


def _rules(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.booklet import rules

    return rules(context)


def _rules_booklet(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.booklet import rules_booklet

    return rules_booklet(context)


def _leaflet(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.leaflet import leaflet

    return leaflet(context)


def _case(context: "LayoutContext[Ziffer]") -> "Part | None":
    from printkit.layouts.ziffer.case import ziffer_case

    return ziffer_case(context)


_SET = {"cards": PartSpec(_cards), "value-tables": PartSpec(_value_tables), "box": PartSpec(_box)}
_TO_PLAY = {
    "dice": PartSpec(_dice),
    "rules": PartSpec(_rules, alternative_to="rules-booklet"),
    "rules-booklet": PartSpec(_rules_booklet),
}
_LEAFLET = {"leaflet": PartSpec(_leaflet)}
_CASE = {"case": PartSpec(_case, optional=True, stock="card")}

EXPANSION = Kind(
    read=read_ziffer,
    check=check_ziffer,
    composition=composition,
    parts=_SET | _LEAFLET | _CASE,
    must_place=lambda content: {"cards": composition(content)},
    listing=listing,
    combine=combine,
    select=select_sets,
    facts=_facts,
    needs=lambda content: None if content.numbers else Message("facts.needs-game"),
    prefetch=upright_paintings,
)
GAME = replace(EXPANSION, parts=_SET | _TO_PLAY | _LEAFLET | _CASE)
