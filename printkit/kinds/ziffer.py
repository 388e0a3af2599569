"""Goldige Ziffer: the whole game, and an expansion."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.games.ziffer.checks import check_ziffer
from printkit.games.ziffer.model import Ziffer
from printkit.games.ziffer.reader import read_ziffer
from printkit.kinds.kind import Kind, PartSpec
from printkit.layouts.ziffer.art_size import upright_paintings
from printkit.messages import Message
from printkit.model.design import Design, Phrase
from printkit.rules.ziffer import MAX_PLAYERS, MIN_AGE, MIN_PLAYERS

if TYPE_CHECKING:
    from printkit.layouts.context import LayoutContext
    from printkit.pieces import Part

_LONGEST_NAME = 80
_MOST_TITLES = 3


def _composition(content: Ziffer) -> Mapping[str, int]:
    numbers = {card.value: count for card, count in (content.numbers or {}).items()}
    return numbers | {"picture": sum(len(pictures.rows) for pictures in content.sets)}


def _listing(content: Ziffer, language: str) -> Mapping[str, object]:
    rows = [
        {
            "picture": row.picture.name if row.picture else row.file,
            "title": row.title and row.title(language),
            "price": None if row.price is None else str(row.price),
            "numeral": row.numeral,
        }
        for pictures in content.sets
        for row in pictures.rows
    ]
    return {"pictures": rows}


def _combine(designs: Sequence[Design[Ziffer]]) -> Design[Ziffer]:
    """One game with one deck of number cards, under the title of the design that brings them."""
    ordered = sorted(designs, key=lambda design: design.content.numbers is None)
    lead = ordered[0]
    name = "+".join(design.name for design in ordered)
    if len(name.encode()) > _LONGEST_NAME:
        name = f"{lead.name}+{len(ordered) - 1}-sets"
    sets = tuple(pictures for design in ordered for pictures in design.content.sets)
    language = next((design.language for design in ordered if design.language), None)
    credits = replace(lead.credits, title=_joint_title(ordered)) if lead.content.numbers is None else lead.credits
    return Design(name, lead.kind, credits, language, replace(lead.content, sets=sets))


def _joint_title(expansions: Sequence[Design[Ziffer]]) -> Phrase:
    """Where the titles are too many to name, or may need their own fonts, the first stands for them all."""
    titles = [design.credits.title for design in expansions]
    if len(titles) > _MOST_TITLES or any(design.credits.font for design in expansions[1:]):
        titles[1:] = [Phrase(str(len(titles) - 1))]
    languages = sorted({language for title in titles for language, _ in title.translations})
    default, *translated = (" + ".join(title(language) for title in titles) for language in ("", *languages))
    return Phrase(default, tuple(zip(languages, translated, strict=True)))


def _facts(content: Ziffer) -> list[Message]:
    sort = (
        Message("facts.card-game")
        if content.numbers
        else Message("facts.expansion", count=_composition(content)["picture"])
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


_SET = {"cards": PartSpec(_cards), "value-tables": PartSpec(_value_tables), "box": PartSpec(_box)}
_TO_PLAY = {
    "dice": PartSpec(_dice),
    "rules": PartSpec(_rules, alternative_to="rules-booklet"),
    "rules-booklet": PartSpec(_rules_booklet),
}
_LEAFLET = {"leaflet": PartSpec(_leaflet)}

EXPANSION = Kind(
    read=read_ziffer,
    check=check_ziffer,
    composition=_composition,
    parts=_SET | _LEAFLET,
    must_place=lambda content: {"cards": _composition(content)},
    listing=_listing,
    combine=_combine,
    facts=_facts,
    needs=lambda content: None if content.numbers else Message("facts.needs-game"),
    prefetch=upright_paintings,
)
GAME = replace(EXPANSION, parts=_SET | _TO_PLAY | _LEAFLET)
