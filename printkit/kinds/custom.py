"""Any game of one's own, from tables and layouts."""

from functools import partial

from printkit.games.custom.checks import check_game
from printkit.games.custom.reader import read_game
from printkit.kinds.kind import Kind, PartSpec
from printkit.layouts.custom.pieces import own_part
from printkit.layouts.leaflet import plain_leaflet

CUSTOM = Kind(
    read=read_game,
    check=check_game,
    composition=lambda game: {name: part.count for name, part in game.parts.items()},
    own_parts=lambda game: {name: PartSpec(partial(own_part, name)) for name in game.parts},
    parts={"leaflet": PartSpec(plain_leaflet)},
    must_place=lambda game: {name: {card.id: card.copies for card in part.cards} for name, part in game.parts.items()},
    to_play=lambda game: (*game.parts, "leaflet"),
)
