"""Goldige Ziffer: the whole game, and an expansion."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from printkit.games.ziffer.checks import check_ziffer
from printkit.games.ziffer.model import Ziffer
from printkit.games.ziffer.reader import read_ziffer
from printkit.kinds.kind import Kind, lazy
from printkit.layouts.ziffer.art_size import upright_paintings
from printkit.model.design import Design, Phrase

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


def _layouts(parts: Mapping[str, str]) -> Mapping[str, Callable[[Any], Any]]:
    return {part: lazy(f"printkit.layouts.ziffer.{layout}") for part, layout in parts.items()}


_SET = {"cards": "cards:cards", "value-tables": "value_table:value_tables", "box": "box:box"}
_TO_PLAY = {"dice": "luck_die:luck_die", "rules": "booklet:rules", "rules-booklet": "booklet:rules_booklet"}
_LEAFLET = {"leaflet": "leaflet:leaflet"}

EXPANSION = Kind(
    read=read_ziffer,
    check=check_ziffer,
    composition=_composition,
    parts=_layouts(_SET | _LEAFLET),
    must_place=lambda content: {"cards": _composition(content)},
    listing=_listing,
    combine=_combine,
    prefetch=upright_paintings,
)
GAME = replace(EXPANSION, parts=_layouts(_SET | _TO_PLAY | _LEAFLET))
