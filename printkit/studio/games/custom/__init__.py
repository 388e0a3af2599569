"""A custom game in the studio: its start from a spreadsheet, its parts' cards, and its box."""

import shutil
from dataclasses import replace
from pathlib import Path

from printkit.editing.naming import portable, title_from
from printkit.games.custom.editor import GameEditor
from printkit.games.custom.model import CustomGame, GamePart
from printkit.games.custom.starter.finished import start_finished
from printkit.kinds.custom_start import start_custom
from printkit.layouts.context import LayoutContext
from printkit.layouts.custom.box import box_face
from printkit.layouts.custom.pieces import pieces_of
from printkit.layouts.showcase import spaced
from printkit.messages import Message
from printkit.pieces import Piece
from printkit.studio.drawings import quick_digests
from printkit.studio.game import StudioGame
from printkit.studio.games.custom.cards import part_sets
from printkit.studio.games.custom.pictures import take_picture
from printkit.studio.games.custom.sides import part_sides
from printkit.studio.given import Given, Json
from printkit.studio.opened import OpenDesign, design_key
from printkit.studio.workspace import Workspace
from printkit.tables.own_columns import sheet_names


def _start(workspace: Workspace, table: Path, given: Given) -> Json:
    """It first asks which `sheets` hold cards, if there are several, and whether it `awaits` pictures that it lacks."""
    sheets, words = given.text_list("sheets"), workspace.words
    if not sheets and len(names := sheet_names(table.name, table.read_bytes())) > 1:
        return {"sheets": names}
    title = title_from(table.stem) or words("new.untitled")
    folder = workspace.free_folder(portable(title))
    started = start_custom(folder, table, words.language, title, sheets, given.flag("awaits"))
    if started.lacks_pictures and not given.has("awaits"):
        shutil.rmtree(folder)
        return {"lacksPictures": True}
    own = {f"new_custom.{key}" for key in words.entry("studio_hints.new_custom")}
    told = (*started.notes, *(each.message for each in started.findings if each.message.key.startswith("new_custom.")))
    said = [words.say(Message("studio_hints." * (each.key in own) + each.key, **dict(each.arguments))) for each in told]
    said.append(words("studio_hints.copied", folder=str(folder)))
    return {"key": design_key("own", folder), "said": said, "taken": [path.name for path in started.pictures]}


def _few(context: LayoutContext[CustomGame], part: GamePart) -> list[Piece]:
    cards = spaced([card for card in part.cards if card.front])
    return list(pieces_of(context.trial(), part, tuple(replace(card, copies=1) for card in cards)))


def _face(opened: OpenDesign, context: LayoutContext[CustomGame], name: str) -> Json:
    """A card of that part, or else one of the first and the box."""
    game = context.design.content
    pieces = _few(context, game.parts.get(name, game.cards))
    samples = opened.drawings.of_sides(pieces[0], quick_digests()) if pieces else {}
    for sample, panel in () if name else (("box", "front"), ("box-back", "back")):
        box, size = box_face(context, panel)
        samples[sample] = opened.drawings.of_scene(box.with_bleed(size), size)
    return {"samples": samples}


def _add_row(editor: GameEditor, given: Given) -> Json:
    after = editor.row(given.text("after")) if given.has("after") else None
    return {"card": editor.add_card(given.text("set"), after).id}


GAME = StudioGame(
    "custom",
    ("custom",),
    actions={"add-row": _add_row},
    uploads={"add": take_picture},
    sets=part_sets,
    sides=part_sides,
    cover=lambda context: _few(context, context.design.content.cards),
    start_from=_start,
    start_from_cards=start_finished,
    face=_face,
)
