"""The edits of the place Layout. Each names its side, and its box by an id."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath

from printkit.editing.commit import changed_meanwhile
from printkit.editing.editor import Change, Conflict
from printkit.editing.incoming import Incoming
from printkit.editing.layout_edit import LayoutEdit
from printkit.editing.naming import distinct, portable, stem_of
from printkit.editing.picture_editor import PictureEditor
from printkit.files.folder import Files, folded
from printkit.findings import NOWHERE, BuildError, Finding, has_errors
from printkit.geometry import Rect, Size
from printkit.messages import Message
from printkit.model.layout import as_typed
from printkit.pictures.handle import picture_file
from printkit.reading.font import read_font
from printkit.reading.layout_library import LayoutFiles
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.opened import OpenDesign
from printkit.studio.places.layout import OF_TYPE, colour_name, layouts, sides_of
from printkit.studio.places.layout_forms import NewBox, offers
from printkit.studio.sides import Printable, ShownSide

_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_DROPPED = Size(32, 32)
_MOST_OF_THE_CARD = 0.7


def _shown(opened: OpenDesign, given: Given) -> ShownSide:
    if (shown := sides_of(opened, opened.reading()).get(given.text("side"))) is None:
        raise changed_meanwhile()
    return shown


@contextmanager
def _layout(opened: OpenDesign, editor: PictureEditor, given: Given) -> Iterator[LayoutEdit]:
    shown, reading = _shown(opened, given), opened.reading()
    if not (side := shown.side).takes_boxes:
        raise changed_meanwhile()
    sides = sides_of(opened, reading)
    twins = (sides[id].side for each in layouts(opened, reading) if each["id"] == shown.id for id in each["sharedWith"])
    is_unlike = any((twin.size, twin.roles) != (side.size, side.roles) for twin in twins)
    yield (layout := LayoutEdit(editor, replace(side, has_unlike_twin=is_unlike)))
    layout.save()


def _change(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    for each in given.each("changes"):
        change = Change(each.text("field"), each.text("from"), each.text("to"))
        if change.field.startswith(OF_TYPE):
            _recolour(opened, editor, change)
            continue
        with _layout(opened, editor, each) as layout:
            layout.change(each.optional_text("box"), change)


def _recolour(opened: OpenDesign, editor: PictureEditor, change: Change) -> None:
    """The other types' colours are written down too, since they are dealt out in turn, and would all move up."""
    types = dict(each for shown in sides_of(opened, opened.reading()).values() for each in shown.types if each)
    name, keys = change.field.removeprefix(OF_TYPE), editor.edit.keys
    if name not in types:
        raise changed_meanwhile()
    if (theirs := colour_name(types[name])) not in (change.before, change.after):
        raise Conflict(change, theirs)
    table = keys.typed().spelt("colours")
    for each, colour in types.items():
        key = next((key for key in keys.typed(table) if folded(key) == folded(each)), each)
        if each == name or not keys.get(table, key):
            keys.set((table, key), change.after if each == name else colour)


def _add_column(editor: PictureEditor, column: Printable) -> None:
    for table in (table for table in editor.own_tables if table.scope == column.lacking_in):
        table.new_columns.append(column.cell)
        editor.said.append(Message("layout_edits.column-added", column=column.cell))


def _placed(layout: LayoutEdit, offer: NewBox, given: Given) -> Json:
    """Where it was dropped, or else in the middle, and wholly on the card."""
    piece = layout.side.size.turned if given.flag("turned") else layout.side.size
    scale = min(1, *(_MOST_OF_THE_CARD * side / length for side, length in zip(piece, offer.size, strict=True)))
    size = [length * scale for length in offer.size]
    centre = given.numbers("centre", 2) if given.has("centre") else piece.rect.centre
    within = (min(max(at, own / 2), side - own / 2) for at, own, side in zip(centre, size, piece, strict=True))
    return {"box": layout.add(offer.label, offer.keys, Rect.centred(*within, *size), given.flag("turned"))}


def _add(opened: OpenDesign, editor: PictureEditor, given: Given) -> Json:
    if (offer := offers(editor, shown := _shown(opened, given), opened.words).get(given.text("offer"))) is None:
        raise changed_meanwhile()
    for column in (column for column in shown.columns if column.value == offer.keys.get("picture")):
        _add_column(editor, column)
    with _layout(opened, editor, given) as layout:
        return _placed(layout, offer, given)


def _copy(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    with _layout(opened, editor, given) as layout:
        if not re.fullmatch("[0-9a-f-]{8,36}", id := given.text("copy")) or any(box.id == id for box in layout.boxes):
            raise bad_request("copy")
        layout.copy(given.text("box"), id)


def _remove(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    with _layout(opened, editor, given) as layout:
        layout.remove(given.text("box"))


def _order(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    with _layout(opened, editor, given) as layout:
        layout.put(given.text("box"), given.text("other"), given.flag("above"))


def _cover(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    with _layout(opened, editor, given) as layout:
        layout.cover(given.text("box"))


def _choose(opened: OpenDesign, editor: PictureEditor, given: Given) -> None:
    """One of the design's own layouts is shared, unless a `copy` is asked for, and a bundled one is always copied."""
    shown, name = _shown(opened, given), given.text("layout")
    side, library = shown.side, LayoutFiles(editor.edit.files, shown.side.shows)
    if (key := side.key) is None:
        raise changed_meanwhile()
    if name and (given.flag("copy") or not library.has(name, bundled=False)):
        path = library.path(name, NOWHERE)
        # A token does well without a picture.
        if shown.shape == "rectangle" and not library.file(path) and b"{picture}" in path.read_bytes():
            for column in (column for column in shown.columns if column.lacking_in):
                _add_column(editor, column)
                side = replace(side, roles={**side.roles, "picture": column.value})
        stem = side.stem if given.flag("copy") else f"{side.stem}-{name}"
        layout = LayoutEdit(editor, replace(side, layout=name, picture=None, stem=stem))
        layout.save(as_copy=True)
    else:
        editor.set_key(editor.key_named(key), name, side.set)


def take_file(opened: OpenDesign, editor: PictureEditor, given: Given, brought: Incoming) -> Json | None:
    """A font is kept. A picture becomes a box if it is dropped `onCard`, or that of the box to `swap`, or an icon."""
    if brought.name.lower().endswith(_FONTS):
        _take_font(opened, editor, given, brought)
        return None
    stem, suffix = stem_of(brought.picture_name), PurePosixPath(brought.picture_name).suffix
    if not given.flag("onCard"):
        name = "-".join(stem.lower().split())
        file = editor.add_art(brought, f"icons/{name}{suffix}")
        editor.said.append(Message("layout_edits.icon-taken", name=PurePosixPath(file).stem))
        return None
    file = editor.add_art(brought, f"art/{stem}{suffix}")
    size = _DROPPED.rect.fit(picture_file(editor.edit.copies.of(brought), file, NOWHERE, artwork=True).pixels).size
    with _layout(opened, editor, given) as layout:
        if id := given.optional_text("swap"):
            layout.change(id, Change("picture", layout.values(layout.box(id))["picture"], as_typed(file)))
            return None
        return _placed(layout, NewBox(stem, "", {"picture": as_typed(file)}, size), given)


def _take_font(opened: OpenDesign, editor: PictureEditor, given: Given, brought: Incoming) -> None:
    """The chosen box is set in it."""
    findings: list[Finding] = []
    read_font(brought.path.name, Files(brought.path.parent, findings), findings, NOWHERE)
    if has_errors(findings):
        raise BuildError(*findings)
    file, fonts = editor.edit.add_file(brought.path, f"fonts/{portable(brought.name)}"), editor.edit.keys.typed("fonts")
    [free] = distinct([PurePosixPath(file).stem], [*fonts, "text", "heading"])
    name = next((name for name in fonts if fonts.raw(name) == file), free)
    editor.edit.keys.set(("fonts", name), file)
    editor.said.append(Message("layout_edits.font-taken", name=name))
    if id := given.optional_text("box"):
        with _layout(opened, editor, given) as layout:
            layout.change(id, Change("font", layout.values(layout.box(id))["font"], name))


LAYOUT_EDITS: dict[str, Callable[[OpenDesign, PictureEditor, Given], Json | None]] = {
    "change-box": _change,
    "add-box": _add,
    "copy-box": _copy,
    "remove-box": _remove,
    "order-box": _order,
    "cover-box": _cover,
    "choose-layout": _choose,
}
