"""Any game of one's own, from tables and layouts."""

from collections.abc import Iterator
from functools import partial

from printkit.games.custom.checks import check_game, counts
from printkit.games.custom.form import FORM
from printkit.games.custom.model import CustomGame, GamePart
from printkit.games.custom.reader import read_game
from printkit.kinds.kind import Kind, PartSpec, at
from printkit.layouts.custom.pieces import own_part, poster
from printkit.words import Words

_LONGEST_ON_ANY_SHEET = 180


def _specs(part: GamePart) -> Iterator[tuple[str, PartSpec[CustomGame]]]:
    def as_poster(words: Words) -> str:
        return words("common.poster", part=part.called(words))

    yield part.name, PartSpec(partial(own_part, part.name), title=part.called)
    if max(part.size) > _LONGEST_ON_ANY_SHEET:
        yield f"{part.name}-poster", PartSpec(partial(poster, part.name), alternative_to=part.name, title=as_poster)


CUSTOM = Kind(
    form=FORM,
    editor="printkit.games.custom.editor:GameEditor",
    read=read_game,
    check=check_game,
    composition=lambda game: {name: part.count for name, part in game.parts.items()},
    own_parts=lambda game: dict(spec for part in game.parts.values() for spec in _specs(part)),
    listing=lambda game, language: {"counts": counts(game)},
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
