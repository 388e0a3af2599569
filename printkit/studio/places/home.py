"""The designs on the studio's first page, and the start of a new one."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from printkit.editing.naming import portable
from printkit.findings import BuildError, has_errors
from printkit.geometry import Size
from printkit.kinds import KINDS, kind_named
from printkit.layouts.miniature import front_of
from printkit.layouts.showcase import fanned, showcase, spaced
from printkit.model.design import Design
from printkit.pieces import Part
from printkit.pipeline.edit import editable_copy
from printkit.pipeline.load import language_for
from printkit.pipeline.pressing import Edition
from printkit.reading.design import design_name
from printkit.scene.nodes import Group
from printkit.studio.dropped import Drop
from printkit.studio.game import game_of, games
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.opened import OpenDesign, design_key
from printkit.studio.places.cards import is_about_waiting
from printkit.studio.stamps import short_digest
from printkit.studio.workspace import Workspace


def home_stamp(workspace: Workspace) -> str:
    drops = [drop.stamp() for drop in Drop.all_in(workspace)]
    return short_digest([design.files_stamp() for design in workspace.own()], workspace.removed(), drops)


def home(workspace: Workspace, given: Given) -> Json:
    stamp, kinds = home_stamp(workspace), list(KINDS)
    bundled = sorted(workspace.bundled(), key=lambda opened: kinds.index(opened.sound_design().kind))
    return {
        "stamp": stamp,
        "own": list(map(_tile, workspace.own())),
        "bundled": list(map(_tile, bundled)),
        "starters": [{"kind": kind} | workspace.words.entry(f"studio_hints.starters.{kind}") for kind in _starters()],
        "dropped": [
            {"id": drop.folder.name, "title": drop.title(workspace.words), "stamp": drop.stamp()}
            for drop in Drop.all_in(workspace)
        ],
        "removed": workspace.removed(),
    }


def start_new(workspace: Workspace, given: Given) -> Json:
    title = " ".join(given.text("title").split()) or workspace.words("new.untitled")
    folder = workspace.free_folder(portable(title))
    kind = given.choice("kind", _starters())
    _starters()[kind](folder, kind, title, workspace.words.language)
    return {"key": design_key("own", folder)}


def start_from_table(workspace: Workspace, given: Given, data: bytes) -> Json:
    """The data are a line that lists the files, and then these: the spreadsheet first, and the pictures around it."""
    start, stream = next(game.start_from for game in games() if game.start_from), BytesIO(data)
    with workspace.upload_folder() as scratch:
        paths = []
        for file in (listed := Given.from_json(stream.readline())).each("files"):
            paths.append(path := Path(scratch, *map(portable, file.text("name").split("/"))))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(stream.read(int(file.number("size"))))
        if not paths:
            raise bad_request("files")
        return start(workspace, paths[0], listed)


def copy(workspace: Workspace, opened: OpenDesign) -> Json:
    folder = workspace.free_folder(portable(workspace.words("studio_hints.copy-of", name=design_name(opened.folder))))
    editable_copy(opened.folder, folder, language_for(opened.reading().design, opened.request.language))
    return {"key": design_key("own", folder)}


def remove(workspace: Workspace, opened: OpenDesign) -> Json:
    if not opened.key.startswith("own/"):
        raise bad_request("design")
    return {"name": workspace.remove(opened.folder)}


def restore(workspace: Workspace, given: Given) -> Json:
    return {"key": design_key("own", workspace.restore(given.choice("name", workspace.removed())))}


def _starters() -> dict[str, Callable[[Path, str, str, str], object]]:
    return {kind: game.start for game in games() if game.start for kind in game.kinds}


def _tile(opened: OpenDesign) -> Json:
    reading, name = opened.reading(), design_name(opened.folder)
    tile: Json = {"key": opened.key, "title": name, "folder": name, "cover": None, "facts": [], "place": "cards"}
    if (design := reading.design) is None:
        return tile | {"faulty": True}
    kind, words = kind_named(design.kind), opened.words
    needs = kind.needs(design.content)
    bare = kind.form.column("picture") and design.table and not any(row.picture for row in design.table.rows)
    return tile | {
        "title": opened.context(design).title,
        "cover": opened.drawings.address((opened.key, reading.stamp), partial(_cover, opened, design)),
        "facts": list(map(words.say, kind.facts(design.content))),
        "needs": needs and words.say(needs),
        "faulty": has_errors(finding for finding in reading.findings if not is_about_waiting(finding, design)),
        "place": "pictures" if bare else "cards",
    }


def _cover(opened: OpenDesign, design: Design[Any]) -> tuple[Group, Size]:
    """A few cards in a fan, also of a set that is not full yet."""
    context, row_piece, game = opened.context(design), kind_named(design.kind).row_piece, game_of(design.kind)
    try:
        if game.cover:
            return showcase(Part("grid", tuple(game.cover(context))))
        if not (row_piece and design.table):
            return showcase(Edition(context, opened.request).lead)
        rows = spaced([row for row in design.table.rows if row.picture] or design.table.rows)
        others = [piece for piece, _ in game.other_pieces(context)[:2]]
        pieces = spaced(others + [row_piece(context, row) for row in rows])
        return fanned([(front_of(piece), piece.size) for piece in pieces])
    except BuildError:  # the design's own page says why
        return fanned([])
