"""The designs on the studio's first page, and the start of a new one."""

from functools import partial
from typing import Any

from printkit.editing.edit import portable
from printkit.findings import BuildError, has_errors
from printkit.games.ziffer.edits import editable_copy
from printkit.games.ziffer.model import EXPANSION, WHOLE_GAME, Ziffer
from printkit.games.ziffer.starter.start import start_design
from printkit.geometry import Size
from printkit.kinds import KINDS, kind_named
from printkit.layouts.showcase import fanned, showcase
from printkit.model.design import Design
from printkit.pipeline.pressing import Edition
from printkit.reading.design import design_name
from printkit.scene.nodes import Group
from printkit.studio.given import Given, Json
from printkit.studio.opened import OpenDesign, design_key
from printkit.studio.places.cards import cover_of, is_about_waiting
from printkit.studio.stamps import short_digest
from printkit.studio.workspace import Workspace


def home_stamp(workspace: Workspace) -> str:
    return short_digest([design.files_stamp() for design in workspace.own()])


def home(workspace: Workspace, given: Given) -> Json:
    stamp, kinds = home_stamp(workspace), list(KINDS)
    bundled = sorted(workspace.bundled(), key=lambda opened: kinds.index(opened.sound_design().kind))
    return {"stamp": stamp, "own": list(map(_tile, workspace.own())), "bundled": list(map(_tile, bundled))}


def start_new(workspace: Workspace, given: Given) -> Json:
    title = " ".join(given.text("title").split()) or workspace.words("new.untitled")
    folder = workspace.free_folder(portable(title))
    start_design(folder, [], workspace.words.language, kind=given.choice("kind", (EXPANSION, WHOLE_GAME)), title=title)
    return {"key": design_key("own", folder)}


def copy(workspace: Workspace, opened: OpenDesign) -> Json:
    folder = workspace.free_folder(portable(workspace.words("studio_hints.copy-of", name=design_name(opened.folder))))
    editable_copy(opened.folder, folder)
    return {"key": design_key("own", folder)}


def _tile(opened: OpenDesign) -> Json:
    stamp, design, findings, *_ = opened.reading()
    tile: Json = {"key": opened.key, "title": design_name(opened.folder), "cover": None, "facts": [], "place": "cards"}
    if design is None:
        return tile | {"faulty": True}
    kind, words = kind_named(design.kind), opened.words
    needs = kind.needs(design.content)
    bare = isinstance(design.content, Ziffer) and not any(r.picture for s in design.content.all_sets for r in s.rows)
    return tile | {
        "title": opened.context(design).title,
        "cover": opened.drawings.address((opened.key, stamp), partial(_cover, opened, design)),
        "facts": list(map(words.say, kind.facts(design.content))),
        "needs": needs and words.say(needs),
        "faulty": has_errors(finding for finding in findings if not is_about_waiting(finding, design)),
        "place": "pictures" if bare else "cards",
    }


def _cover(opened: OpenDesign, design: Design[Any]) -> tuple[Group, Size]:
    context = opened.context(design)
    try:
        return (
            cover_of(context) if isinstance(design.content, Ziffer) else showcase(Edition(context, opened.request).lead)
        )
    except BuildError:  # the design's own page says why
        return fanned([])
