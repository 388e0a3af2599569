"""The card and whatever else shows a set's look."""

from printkit.kinds import kind_named
from printkit.studio.drawings import quick_digests
from printkit.studio.game import game_of
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.places.cards import sets_of


def set_face(opened: OpenDesign, given: Given) -> Json:
    """Of the first set, if the one that was asked for has gone."""
    design = opened.sound_design()
    context, sets, game = opened.context(design), sets_of(design), game_of(design.kind)
    name = given.text("set") if given.text("set") in sets else next(iter(sets))
    samples = {}
    if sets[name] and (row_piece := kind_named(design.kind).row_piece):
        # An upright card leaves more room beside it.
        row = min(
            sets[name], key=lambda row: row.picture.pixels.width > row.picture.pixels.height if row.picture else 2
        )
        samples = opened.drawings.of_sides(row_piece(context, row), quick_digests(), game.lies_turned)
    own = game.face(opened, context, name if design.table else given.text("set"))
    findings = [finding for finding in context.findings if not design.table or finding.place.file != design.table.name]
    shown = {"set": name, "samples": samples | own.get("samples", {}), "notes": notes(findings, opened.words)}
    return shown | {"limits": own.get("limits", {})}
