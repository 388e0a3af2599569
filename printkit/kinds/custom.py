"""Any game of one's own, from tables and layouts."""

from functools import partial

from printkit.games.custom.checks import check_game
from printkit.games.custom.reader import read_game
from printkit.kinds.kind import Kind, PartSpec, at
from printkit.layouts.custom.pieces import own_part

CUSTOM = Kind(
    read=read_game,
    check=check_game,
    composition=lambda game: {name: part.count for name, part in game.parts.items()},
    own_parts=lambda game: {name: PartSpec(partial(own_part, name)) for name in game.parts},
    parts={
        "box": PartSpec(at("printkit.layouts.custom.box:box")),
        "rules": PartSpec(at("printkit.layouts.custom.rules:rules"), alternative_to="rules-booklet"),
        "rules-booklet": PartSpec(at("printkit.layouts.custom.rules:rules_booklet")),
        "leaflet": PartSpec(at("printkit.layouts.custom.rules:leaflet")),
        "case": PartSpec(at("printkit.layouts.custom.box:custom_case"), optional=True, stock="card"),
    },
    facts=lambda game: game.facts,
    must_place=lambda game: {name: {card.id: card.copies for card in part.cards} for name, part in game.parts.items()},
    to_play=lambda game: (*game.parts, "rules-booklet", "leaflet"),
)
