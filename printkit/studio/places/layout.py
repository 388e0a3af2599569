"""Each side's layout as the page shows it: its boxes, the lines that they snap to, and what can become a box."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from printkit.editing.box_values import field_of
from printkit.editing.editor import Editor
from printkit.editing.layout_edit import EditedBox, LayoutEdit
from printkit.editing.naming import distinct, stem_of
from printkit.files.text import quoted
from printkit.findings import NOWHERE, BuildError, Finding
from printkit.geometry import Rect, Size
from printkit.golden import cut
from printkit.layouts.boxes.text import named
from printkit.model.design import NAMED_COLOURS
from printkit.model.layout import Filled, names_in
from printkit.model.picture import WHOLE_CORNERS
from printkit.pictures.handle import picture_file
from printkit.reading.layout_library import LayoutFiles
from printkit.reading.layout_sizes import safe_on
from printkit.scene.nodes import PlacedPicture, group
from printkit.studio.game import game_of
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.layout_forms import box_fields, offers
from printkit.studio.sides import ShownSide
from printkit.words import Words

OF_TYPE = "colours."
"""A side's field for the colour of a type begins so."""
_THIN = 1


def sides_of(opened: OpenDesign, reading: Reading) -> dict[str, ShownSide]:
    if not (reading.design and reading.editor):
        return {}
    if "sides" not in reading.memory:
        found = game_of(reading.design.kind).sides(opened, reading.editor, opened.context(reading.design))
        reading.memory["sides"] = {shown.id: shown for shown in found}
    sides: dict[str, ShownSide] = reading.memory["sides"]
    return sides


def layouts(opened: OpenDesign, reading: Reading) -> list[Json]:
    if "layouts" not in reading.memory and (editor := reading.editor):
        sides = [_side(opened, reading, editor, shown) for shown in sides_of(opened, reading).values()]
        for side in sides:
            side["sharedWith"] = [each["id"] for each in sides if each is not side and side["file"] in each["files"]]
        reading.memory["layouts"] = sides
    described: list[Json] = reading.memory.get("layouts", [])
    return described


def in_page_words(opened: OpenDesign, reading: Reading, told: list[Json]) -> None:
    """Lets notes name a box as the page does, and say if it is on a back. One that all cards have blames no card."""
    if opened.read_only or not told:
        return
    if "box-names" not in reading.memory:
        reading.memory["box-names"] = sorted(_box_names(opened, reading), key=lambda each: -len(each[0]))
    for note in told:
        sides = []
        for name, label, shown in (each for each in reading.memory["box-names"] if each[0] in note["message"]):
            note["message"] = note["message"].replace(name, label)
            sides.append(shown)
        for shown in sides[:1]:
            owner = note["where"] and (note["where"] if len(set(shown.cards.values())) > 1 else shown.title)
            back = shown.name == "back" and opened.words("page_layout.layout.sides.back")
            note["where"] = ", ".join(filter(None, [owner, back])) or None


def _box_names(opened: OpenDesign, reading: Reading) -> Iterator[tuple[str, str, ShownSide]]:
    """As a finding has it, and as the page does."""
    for side, shown in zip(layouts(opened, reading), sides_of(opened, reading).values(), strict=True):
        labels, say = {box["number"]: box["label"] for box in side["boxes"] or ()}, opened.words.say
        boxes = dict.fromkeys(each.box for filled in shown.cards.values() if filled for each in filled.boxes)
        yield from ((say(named(box)), say(quoted(labels[box.number])), shown) for box in boxes if box.number in labels)


def colour_name(colour: str) -> str:
    known = NAMED_COLOURS | {"white": "#ffffff", "black": "#000000"}
    return next((name for name, own in known.items() if own == colour), colour)


def ahead(opened: OpenDesign, given: Given) -> Json:
    """One card with some boxes elsewhere, which is much quicker than saving that and reading the design again."""
    opened.hurry()
    memory = opened.last_good.memory if opened.last_good else {}
    side = next((side for side in memory.get("layouts", ()) if side["id"] == given.text("side")), None)
    shown: ShownSide | None = side and memory["sides"][side["id"]]
    if not (side and shown and shown.draw and (filled := shown.cards.get(int(given.number("card"))))):
        return {}
    numbers = {box["id"]: box["number"] for box in side["boxes"]}
    moves = {numbers.get(move.text("box")): move for move in given.each("moves")}
    boxes = list(filled.boxes)
    for at, each in enumerate(boxes):
        if (move := moves.get(each.box.number)) and min((rect := Rect(*move.numbers("at", 4))).size) > 0:
            boxes[at] = each._replace(box=replace(each.box, at=rect, meant_for=filled.size, turn=move.number("turn")))
    return {"drawing": shown.draw(replace(filled, boxes=tuple(boxes)))}


def _side(opened: OpenDesign, reading: Reading, editor: Editor, shown: ShownSide) -> Json:
    side, words, library = shown.side, opened.words, LayoutFiles(editor.edit.files, shown.side.shows)
    texts = words.entry("fields.names")["layout" if side.shows else "parts.*.front"]
    labels = ({"": texts["unset"]} if side.shows else {}) | texts["options"]
    bundled = [{"value": name, "label": label, "own": False} for name, label in labels.items()]
    own = [
        {"value": path.stem, "label": _layout_name(opened, reading, path.stem, labels), "own": True}
        for path in library.own.values()
    ]
    about: Json = {"id": shown.id, "set": shown.set, "name": shown.name, "title": shown.title, "layout": side.layout}
    about |= {"width": side.size.width, "height": side.size.height, "lines": _lines(side.size), "byRow": not side.key}
    about |= {"choices": [*bundled, *own] if side.key else [], "follows": shown.draw is not None}
    about["cards"] = [
        [at, [each.box.number for each in filled.boxes] if filled else []] for at, filled in shown.cards.items()
    ]
    about["types"] = [each and each[0] for each in shown.types]
    about |= {"file": None, "files": [], "boxes": None, "values": {}, "fields": [], "offers": [], "notes": []}
    if not side.takes_boxes:
        return about
    try:
        layout = LayoutEdit(editor, side)
    except BuildError as failure:
        return about | {"notes": notes(failure.findings, words, placed=True)}
    boxes = [(number, box) for number, box in enumerate(layout.boxes) if not box.is_gone]
    faults = [finding for finding in reading.findings if finding.place.file in layout.files]
    described: list[Json] = [_box(layout, box, shown, words) | {"number": number} for number, box in boxes]
    names = distinct(box["label"] for box in described)
    colours = {OF_TYPE + name: colour_name(colour) for name, colour in filter(None, shown.types)}
    return about | {
        "file": layout.file,
        "files": layout.files,
        "values": layout.values(None) | colours,
        "boxes": [box | {"label": name} for box, name in zip(described, names, strict=True)],
        "fields": box_fields(editor, shown, words),
        "offers": [
            {
                "id": id,
                "label": offer.label,
                "sign": offer.sign,
                "src": _icon(opened, editor, offer.file),
            }
            for id, offer in offers(editor, shown, words).items()
        ],
        "notes": list(_notes(faults, [box for _, box in boxes], words)),
    }


def _layout_name(opened: OpenDesign, reading: Reading, stem: str, bundled: Mapping[str, str]) -> str:
    """One whose file we have named goes by its side, and by the bundled one that it started from."""
    for shown in sorted(sides_of(opened, reading).values(), key=lambda shown: -len(shown.side.stem)):
        ours = rf"{re.escape(shown.side.stem)}(?:-({'|'.join(bundled)}))?(?:-(\d+))?"
        if shown.side.key and (found := re.fullmatch(ours, stem)):
            side = opened.words(f"page_layout.layout.sides.{shown.name}")
            return " · ".join(filter(None, [shown.title, side, found[1] and bundled[found[1]], found[2]]))
    return stem


def _icon(opened: OpenDesign, editor: Editor, file: str) -> str | None:
    with suppress(BuildError):
        if path := editor.path_of(file):
            picture, size = picture_file(path, file, NOWHERE, artwork=True, corners=WHOLE_CORNERS), Size(8, 8)
            scene = group([PlacedPicture(replace(picture, lossless=True), size.rect.fit(picture.pixels))])
            return str(opened.drawings.of_scene(scene, size)["src"])
    return None


def _box(layout: LayoutEdit, box: EditedBox, shown: ShownSide, words: Words) -> Json:
    values = layout.values(box)
    kind = next((key for key in ("show", "text", "picture") if values[key]), "paint")
    called = {column.value: column.label for column in shown.columns}
    label = called.get(values.get(kind, "")) or re.sub(r"[{}*]+", "", " ".join(values.get(kind, "").split()))
    label = stem_of(label) if kind == "picture" else label
    names = names_in(values["text"])

    def length(filled: Filled | None) -> int:
        return sum(len(cell.default) for name in names if filled and (cell := filled.values.get(name)))

    at = max(shown.cards, key=lambda at: length(shown.cards[at])) if names else None
    longest = None if at is None else {"card": at, "length": length(shown.cards[at])}
    paint = "fill" if values["fill"] or not values["border"] else "frame"
    paint = "line" if any(float(side) < _THIN for side in values["at"].split()[2:]) else paint
    cell = next((column.cell for column in shown.columns if column.value == values["picture"]), "")
    label = label or words(f"layout_edits.{paint}")
    return {"id": box.id, "kind": kind, "label": label, "values": values, "longest": longest, "cell": cell}


def _notes(faults: list[Finding], boxes: list[EditedBox], words: Words) -> Iterator[Json]:
    """Each stands at its box, and there at its field."""
    ids = {(file, at): box.id for box in boxes for file, at, _ in box.tables}
    for fault in faults:
        key = re.match(r"box\[(\d+)\]\.(\w+)", fault.place.key or "")
        box = key and ids.get((fault.place.file, int(key[1])))
        [note] = notes([fault], words, placed=not box)
        field = field_of(key[2]) if key and box else fault.place.key
        if texts := words.entry("layout_edits.fields").get(field):
            note["message"] = note["message"].replace(f"`{fault.place.key}`", words.say(quoted(texts["label"])))
        yield note | {"box": box, "key": field}


def _lines(size: Size) -> list[list[tuple[str, float]]]:
    """Across and down."""
    safe = safe_on(size)
    lines = (
        {"edge": (0, side), "safe": (safe, side - safe), "golden": cut(side), "middle": (side / 2,)} for side in size
    )
    return [[(kind, at) for kind, ats in each.items() for at in ats] for each in lines]
