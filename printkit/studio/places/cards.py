"""A table's rows as the page shows them. A card is laid out again only if something that it shows has changed."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlencode

from printkit.editing.picture_editor import PictureEditor
from printkit.findings import NOWHERE, Finding
from printkit.kinds import kind_named
from printkit.layouts.context import LayoutContext
from printkit.model.design import Design
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.model.table import Row, Table
from printkit.pieces import Piece
from printkit.pipeline.needs import pictures_needed
from printkit.reading.form import TITLE
from printkit.studio.drawings import quick_digests
from printkit.studio.game import game_of
from printkit.studio.given import Json
from printkit.studio.notes import ABOUT_THE_COUNT, notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.forms import values
from printkit.studio.stamps import file_stamp, short_digest
from printkit.tables.picture_columns import by_set


class _LaidOut(NamedTuple):
    piece: Piece | None
    front: str
    back: str
    """The digests of its faces."""
    findings: tuple[Finding, ...]
    values: dict[str, str]


def sets_of(design: Design[Any]) -> dict[str, list[Row]]:
    return by_set(design.table.rows if design.table else ()) or {"": []}


def card_sets(
    opened: OpenDesign, reading: Reading, editor: PictureEditor, context: LayoutContext[Any], editable: bool
) -> tuple[list[Json], list[Finding]]:
    """With the findings that stand at no card."""
    design, ids = context.design, {row.number: row.id for row in editor.rows}
    table = design.table and design.table.name
    at_row: dict[int | None, list[Finding]] = {}
    for finding in reading.findings:
        if not (editable and is_about_waiting(finding, design)):
            of_a_card = finding.place.file == table and finding.code not in ABOUT_THE_COUNT
            at_row.setdefault(finding.place.row if of_a_card else None, []).append(finding)
    earlier: dict[Hashable, _LaidOut] = opened.memory.get("cards", {})
    laid_out = opened.memory["cards"] = {}
    sets, general = [], []
    for name, rows in sets_of(design).items():
        shared, described = (_shared_by_cards(design, editor, name), len(rows)), []
        # Beside the user's own pictures, one that printkit has painted only keeps a place for another.
        has_own = any(row.picture and not row.picture.caption for row in rows)
        for position, row in enumerate(rows):
            key = (
                shared,
                position,
                row.place,
                *row.cells.items(),
                *row.remarks.items(),
                row.picture,
                row.picture and file_stamp(row.picture.path),
            )
            laid_out[key] = card = earlier.get(key) or _laid_out(context.trial(), editor, row)
            # What is wrong with the set's own words would stand at each of its cards.
            general += [finding for finding in card.findings if finding.place.file not in (table, None)]
            own = [finding for finding in card.findings if finding.place.file in (table, None)]
            shown = _card(opened, design, ids[row.place.row], row, card, own + at_row.pop(row.place.row, []), editable)
            described.append(shown | {"standIn": has_own and shown["painted"]})
        title = " ".join(editor.key(TITLE, name).split()) or context.title
        sets.append({"name": name, "title": title, "values": values(editor, name), "cards": described})
    return sets, general + [finding for findings in at_row.values() for finding in findings]


def is_about_waiting(finding: Finding, design: Design[Any]) -> bool:
    """The page shows a place that waits for its picture, and needs no finding to say so."""
    rows = design.table.rows if design.table and finding.code in ABOUT_THE_COUNT else ()
    return any(row.waits and row.place.row == finding.place.row for row in rows)


def _shared_by_cards(design: Design[Any], editor: PictureEditor, set_name: str) -> str:
    """Stands for all that a card's look can depend on besides its own row."""
    keys = {**design.keys, "sets": editor.edit.keys.get(*editor.keys.table_of(set_name))}
    # A box's picture is on no card.
    pictures = [each for each in design.pictures if not (each.place.row or str(each.place.key).endswith("cover"))]
    paths = [picture.path for picture in pictures] + [*filter(None, [design.credits.font])]
    paths += (editor.edit.folder / name for name, each in design.named.items() if not isinstance(each, Table))
    return short_digest(keys, set_name, design.credits, pictures, list(map(file_stamp, paths)))


def _laid_out(context: LayoutContext[Any], editor: PictureEditor, row: Row) -> _LaidOut:
    texts = {column.name: column.text_in(row.cells, context.language) for column in editor.form.columns}
    if (row_piece := kind_named(context.design.kind).row_piece) is None:
        return _LaidOut(None, "", "", (), texts)
    piece, digests = row_piece(context, row), quick_digests()
    found = (*context.findings, *pictures_needed([piece]).findings())
    return _LaidOut(piece, digests.of_face(piece.front), digests.of_face(piece.back or piece.front), found, texts)


def _card(
    opened: OpenDesign, design: Design[Any], id: str, row: Row, card: _LaidOut, findings: list[Finding], editable: bool
) -> Json:
    piece, picture, drawings = card.piece, row.picture, opened.drawings
    seen = picture and (picture, picture.doubt, file_stamp(picture.path))
    inspection = partial(_inspect, opened, picture, seen) if picture and seen not in opened.inspected else None
    findings = [*findings, *opened.inspected.get(seen, ())]
    turned = piece is not None and game_of(design.kind).lies_turned(piece.front)
    return {
        "id": id,
        "row": id,
        "title": card.values[kind_named(design.kind).form.naming.name],
        "values": card.values,
        "waiting": row.waits,
        "painted": bool(picture and picture.caption),
        "picture": _picture(opened, id, row),
        "front": piece and drawings.of_face(piece, piece.front, card.front, turned, inspection),
        "back": piece and piece.back and drawings.of_face(piece, piece.back, card.back),
        "notes": notes(findings, opened.words, in_studio=editable),
    }


def _picture(opened: OpenDesign, id: str, row: Row) -> Json | None:
    """A row whose corners are at fault has no picture, but still has the photo on which to mend them."""
    picture = row.picture
    if picture is None and (row.waits or not {"corners", "light"} & row.cells.keys()):
        return None
    stamp = file_stamp(picture.path) if picture else ""
    original = urlencode({"card": id, "look": short_digest(row.cells.get("picture"), row.cells.get("page"), stamp)})
    framed = urlencode({"card": id, "look": short_digest(picture and replace(picture, place=NOWHERE), stamp)})
    return {
        "original": None if picture and picture.vector else f"designs/{opened.key}/original?{original}",
        "framed": picture and f"designs/{opened.key}/framed?{framed}",
        "corners": picture and [number for at in picture.corners or WHOLE_CORNERS for number in at],
        "light": picture and (picture.light or "as-is"),
    }


def _inspect(opened: OpenDesign, picture: PictureFile, seen: Hashable, findings: Sequence[Finding]) -> None:
    """Notes what only the pixels tell."""
    opened.note(seen, (finding for finding in findings if finding.place.row == picture.place.row))
