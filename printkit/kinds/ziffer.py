"""Goldige Ziffer: the whole game, and an expansion."""

from printkit.games.ziffer.checks import check_ziffer
from printkit.games.ziffer.form import EXPANSION_FORM, GAME_FORM
from printkit.games.ziffer.listing import composition, listing
from printkit.games.ziffer.model import WHOLE_GAME, Ziffer
from printkit.games.ziffer.one_game import conflicts
from printkit.games.ziffer.reader import read_ziffer
from printkit.games.ziffer.selection import select_sets
from printkit.games.ziffer.together import combine
from printkit.kinds.kind import Kind, PartSpec, at
from printkit.layouts.ziffer.art_size import upright_paintings
from printkit.messages import Message
from printkit.rules.ziffer import MAX_PLAYERS, MIN_AGE, MIN_PLAYERS
from printkit.rules.ziffer.options import DIE_OPTIONS


def _facts(content: Ziffer) -> list[Message]:
    sort = (
        Message("facts.card-game")
        if content.numbers
        else Message("facts.expansion", count=composition(content)["picture"])
    )
    return [sort, Message("facts.players", least=MIN_PLAYERS, most=MAX_PLAYERS), Message("facts.age", age=MIN_AGE)]


def _to_play(content: Ziffer) -> list[str]:
    """Each price is on its card too, so the value tables can wait."""
    rolls = any(content.rules_of(pictures).options & DIE_OPTIONS for pictures in content.sets)
    return ["rules-booklet", "leaflet", *["dice"] * rolls]


_SET = {
    "cards": PartSpec(at("printkit.layouts.ziffer.cards:cards")),
    "value-tables": PartSpec(at("printkit.layouts.ziffer.value_table:value_tables")),
    "inserts": PartSpec(at("printkit.layouts.ziffer.inserts:inserts"), with_cards=True),
    "box": PartSpec(at("printkit.layouts.ziffer.box:box")),
}
_TO_PLAY = {
    "dice": PartSpec(at("printkit.layouts.ziffer.luck_die:luck_die")),
    "rules": PartSpec(at("printkit.layouts.ziffer.booklet:rules"), alternative_to="rules-booklet"),
    "rules-booklet": PartSpec(at("printkit.layouts.ziffer.booklet:rules_booklet")),
}
_LEAFLET = {"leaflet": PartSpec(at("printkit.layouts.ziffer.leaflet:leaflet"))}
_CASE = {"case": PartSpec(at("printkit.layouts.ziffer.case:ziffer_case"), optional=True, stock="card")}

EXPANSION = Kind(
    read=read_ziffer,
    check=check_ziffer,
    composition=composition,
    parts=_SET | _LEAFLET | _CASE,
    must_place=lambda content: {"cards": composition(content)},
    form=EXPANSION_FORM,
    editor="printkit.games.ziffer.editor:ZifferEditor",
    row_piece=at("printkit.layouts.ziffer.cards:row_piece"),
    listing=listing,
    combine=combine,
    conflicts=lambda content: conflicts(content.sets),
    select=select_sets,
    facts=_facts,
    needs=lambda content: None if content.numbers else Message("facts.needs-game"),
    base=WHOLE_GAME,
    to_play=_to_play,
    prefetch=upright_paintings,
)
GAME = EXPANSION._replace(parts=_SET | _TO_PLAY | _LEAFLET | _CASE, form=GAME_FORM, base=None)
