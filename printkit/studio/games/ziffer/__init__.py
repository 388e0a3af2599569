"""Goldige Ziffer in the studio: its controls, its stand-ins, Balance and Try it."""

from dataclasses import replace

from printkit.games.ziffer.model import EXPANSION, WHOLE_GAME, Ziffer
from printkit.games.ziffer.starter.start import start_design
from printkit.layouts.context import LayoutContext
from printkit.layouts.ziffer.box import box_front
from printkit.layouts.ziffer.cards import cards
from printkit.layouts.ziffer.picture_card import lies_turned
from printkit.pieces import Piece, distinct
from printkit.rules.ziffer import Rules, rule_faults
from printkit.studio.game import StudioGame
from printkit.studio.games.ziffer import balance, play, signs
from printkit.studio.games.ziffer.sides import set_sides
from printkit.studio.given import Json
from printkit.studio.opened import OpenDesign

_COUNTS = range(1, 21)


def _number_cards(context: LayoutContext[Ziffer]) -> list[tuple[Piece, int]]:
    without_pictures = replace(context.design, content=context.design.content._replace(sets=(), waiting=()))
    return distinct(cards(replace(context, design=without_pictures)).pieces)


def _face(opened: OpenDesign, context: LayoutContext[Ziffer], set_name: str) -> Json:
    content = context.design.content
    pictures = next(pictures for pictures in content.all_sets if pictures.name == set_name)
    box, size = box_front(context, pictures)
    limits = {f"rules.{key}": _limits(pictures.rules, key) for key in ("hand_limit", "hand_size", "discard", "market")}
    return {"samples": {"box": opened.drawings.of_scene(box.with_bleed(size), size)}, "limits": limits}


def _limits(rules: Rules, key: str) -> Json:
    """A counter stops where the rules would no longer work."""
    workable = [count for count in _COUNTS if not rule_faults(replace(rules, **{key: count}))]  # type: ignore[arg-type]
    return {"least": min(workable, default=_COUNTS[0]), "most": max(workable, default=_COUNTS[-1])}


GAME = StudioGame(
    "ziffer",
    (EXPANSION, WHOLE_GAME),
    start=lambda folder, kind, title, language: start_design(folder, [], language, kind=kind, title=title),
    places=("balance", "play"),
    answers={"simulation": balance.simulation, "verdicts": balance.series, "game": play.game},
    actions={
        "paint": lambda editor, given: editor.paint(),
        "repaint": lambda editor, given: editor.paint(editor.table.row(given.text("card"))),
    },
    own=lambda opened: {"signs": signs.signs(opened.drawings), "effects": signs.effects(opened.words)},
    face=_face,
    sides=set_sides,
    other_pieces=_number_cards,
    lies_turned=lies_turned,
)
