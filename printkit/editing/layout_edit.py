"""The edits of one side's layout. A side that has none of its own gets one with its first edit."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from printkit.editing.box_values import (
    FIELDS,
    GROUND,
    SPOTS,
    field_of,
    placed,
    resized,
    shown,
    spot_of,
    spot_text,
    written,
)
from printkit.editing.commit import changed_meanwhile
from printkit.editing.editor import Change, Conflict, Editor
from printkit.editing.identity import new_id
from printkit.editing.layout_roles import NEVER, with_headings
from printkit.editing.layout_text import BoxKeys, LayoutText, scope_of
from printkit.editing.naming import distinct, portable
from printkit.editing.new_toml import comment, line, toml_bytes
from printkit.findings import DESIGN_FILE, BuildError, Place, error
from printkit.geometry import Rect, Size
from printkit.messages import Message
from printkit.model.design import Phrase, slug
from printkit.reading.layout_library import MOST_BOXES, LayoutFiles, too_many_boxes
from printkit.reading.lengths import piece_size
from printkit.words import languages

_PAINTS = ("text", "picture", "fill", "border", "show")
_ASIDE = 3
"""How far a copy lies from its box, in mm."""


@dataclass(frozen=True)
class EditedSide:
    """The fronts or the backs of a part's or a set's cards, as far as they have one layout."""

    size: Size
    stem: str
    """What a file for it is called."""
    key: str | None
    """The design's key that names its layout. None if a cell does."""
    set: str | None = None
    layout: str = ""
    picture: Phrase | None = None
    """What it names in place of a layout."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """How a designer's own layout names each role, or nothing for one that the cards lack."""
    shows: tuple[str, ...] = ()
    has_unlike_twin: bool = False
    """Cards of another size, or with other roles, have its layout too."""

    @property
    def takes_boxes(self) -> bool:
        """Not while it is drawn by code, or its rows name nothing that can be read."""
        return bool(self.layout or (self.key and not self.shows))


@dataclass(frozen=True)
class EditedBox:
    id: str
    keys: BoxKeys
    """With those of its base, and for the size that the layout is meant for."""
    tables: tuple[tuple[str | None, int, str], ...]
    """The file, the place in it and the id of each table that gives it keys."""
    base: BoxKeys | None = None
    """What it has from the layout that this one is like."""

    @property
    def is_gone(self) -> bool:
        """A base's box cannot be taken out, only left with nothing to show."""
        is_blank = not any(field_of(key) in _PAINTS for key in self.keys | (self.base or {}))
        is_barred = NEVER in (self.keys.get("when"), self.keys.get("unless")) or self.keys.get("opacity") == 0
        return self.base is not None and (is_blank or is_barred)


class LayoutEdit:
    """Raises a BuildError if the layout is missing, or its file cannot be read."""

    def __init__(self, editor: Editor, side: EditedSide) -> None:
        self._editor, self._edit, self.side = editor, editor.edit, side
        self._library = LayoutFiles(self._edit.files, side.shows)
        path = self._library.path(side.layout, DESIGN_FILE) if side.layout else None
        self.file = self._library.file(path) if path else None
        """None as long as the side has no layout of its own."""
        self._paths = [path] if path and self.file else []
        self._text = LayoutText.of_file(self._edit, self.file) if self.file else self._new_text()
        self._meant_for = piece_size(self._text.typed(), "size") or side.size
        self._ground, bases = self._inherited(self._text, self._meant_for)
        # Another layout that is like the same base has other boxes.
        self._bases = [replace(box, id=box.id + scope_of(self.file or side.layout)) for box in bases]
        if named := side.picture:
            picture = {code: named(code) for code in languages()} if named.translations else named.default
            keys = {"at": [0, 0, "100%", "100%"], "picture": picture, "fit": "fill", "lossless": True}
            self._bases = [EditedBox(new_id({"picture": named.default}, ()), keys, (), keys)]

    @property
    def files(self) -> list[str]:
        """Its own and those that it is like, as far as they are the design's."""
        return list(filter(None, map(self._library.file, self._paths)))

    @property
    def boxes(self) -> list[EditedBox]:
        """In the reader's order, and so with those that are gone."""
        return _with_own(self._bases, self._text, self.file)

    def box(self, id: str) -> EditedBox:
        if box := next((box for box in self.boxes if box.id == id and not box.is_gone), None):
            return box
        raise BuildError(error("no-such-box", Message("layout_edits.no-such-box"), Message("editing.look-again")))

    def values(self, box: EditedBox | None) -> dict[str, str]:
        """Without a box, those of the whole layout."""
        language = self._editor.words.language
        if box is None:
            return {GROUND.name: shown(self._ground | self._text.values, GROUND.name, language)}
        spots = {key: spot_text(spot_of(box.keys, key, self._meant_for, self.side.size)) for key in SPOTS}
        return spots | {key: shown(box.keys, key, language) for key in ("show", *(each.name for each in FIELDS))}

    def change(self, id: str | None, change: Change) -> None:
        """Raises a Conflict unless the value is still the one that was seen, or is the wanted one already."""
        box, language = self.box(id) if id else None, self._editor.words.language
        if (theirs := self.values(box).get(change.field)) is None:
            raise changed_meanwhile()
        default = next((key.default for key in (GROUND, *FIELDS) if key.name == change.field), "")
        if (theirs or default) == (change.after or default):
            return
        if (theirs or default) != (change.before or default):
            raise Conflict(change, theirs)
        if box is None:
            self._own()
            for key, value in written({}, GROUND.name, change.after or default * bool(self._ground), language).items():
                self._text.set((key,), value)
        elif change.field in SPOTS:
            self._set(
                box, {change.field: placed(box.keys, change.field, change.after, self._meant_for, self.side.size)}
            )
        else:
            self._set(box, written(box.keys, change.field, change.after, language))

    def add(self, name: str, keys: BoxKeys, rect: Rect, is_turned: bool = False) -> str:
        """On top of the others. Where they all have a place on the turned card, it gets one too, or none would turn."""
        self._own()
        size, spots = self.side.size, {}
        seen = size.turned if is_turned else size
        has_wide = is_turned or (self.side.shows and all("wide" in box.keys for box in self.boxes if not box.is_gone))
        for key, piece in (("at", size), ("wide", size.turned))[: 1 + bool(has_wide)]:
            x, y = (at * side / was for at, side, was in zip(rect.centre, piece, seen, strict=True))
            spots[key] = placed({}, key, spot_text(Rect.centred(x, y, *rect.size)), self._meant_for, size)
        return self._insert(len(self._text.ids), {"name": name} | spots | resized(keys, size, self._meant_for))

    def copy(self, id: str, new: str | None = None) -> str:
        self._own()
        box, size = self.box(id), self.side.size
        keys = dict(box.keys)
        for key, piece in zip(SPOTS, (size, size.turned), strict=True):
            if rect := spot_of(keys, key, self._meant_for, size):
                x, y = (
                    at + _ASIDE * (1 if at <= side / 2 else -1) for at, side in zip(rect.centre, piece, strict=True)
                )
                keys[key] = placed(keys, key, spot_text(Rect.centred(x, y, *rect.size)), self._meant_for, size)
        return self._insert(self._text.ids.index(id) + 1 if box.base is None else len(self._text.ids), keys, new)

    def remove(self, id: str) -> None:
        self._own()
        if self._can_override(box := self.box(id)):
            painted = (each for key in box.keys if field_of(key) in _PAINTS for each in (key, field_of(key)))
            self._set(box, dict.fromkeys(painted) | {"opacity": 0})
        else:
            self._own(box)
            self._text.remove(id)

    def put(self, id: str, other: str, above: bool) -> None:
        """Just above or below the other."""
        self._own(self.box(id), self.box(other))
        if id != other:
            self._text.move(id, [each for each in self._text.ids if each != id].index(other) + above)

    def cover(self, id: str) -> None:
        """It fills the piece, above the large panels at the bottom, which would hide it, and under all else."""
        size, box = self.side.size, self.box(id)
        whole = {key: [0, 0, "100%", "100%"] for key in SPOTS if key in box.keys}
        self._set(box, whole | dict.fromkeys(box.keys.keys() & {"turn", "shape", "radius", "repeat"}) | {"fit": "fill"})
        for other in (other for other in self.boxes if other.id != id and not other.is_gone):
            rect = spot_of(other.keys, "at", self._meant_for, size)
            is_large = rect and 2 * rect.width * rect.height > size.width * size.height
            if not is_large or {"text", "show"} & set(map(field_of, other.keys)):
                return self.put(id, other.id, above=False)
            self.put(id, other.id, above=True)
        return None

    def save(self, as_copy: bool = False) -> None:
        """`as_copy` is for a side that is to have a file of its own, whether or not anything has changed."""
        if as_copy:
            self._own()
            self.file = None
        elif self.file is None and self._bases:  # nothing has changed
            return
        if not any(self._text.values):
            self._text.set((GROUND.name,), GROUND.default)  # an empty file is taken for a mistake
        if self.file is None:
            name = self._free_name() if self.side.key else self.side.stem
            self.file = self._file_for(name)
            if as_copy:
                self._text.ids = [new_id({"": id}, (), scope_of(self.file)) for id in self._text.ids]
            if self.side.key:
                self._editor.set_key(self._editor.key_named(self.side.key), name, self.side.set)
        self._text.save(self._edit, self.file)

    def _new_text(self) -> LayoutText:
        side, head = self.side, comment(self._editor.words("layout_edits.file"))
        keys = [
            line("size", f"{side.size.width:g}x{side.size.height:g}"),
            *([line("like", side.layout)] * bool(side.layout)),
        ]
        return LayoutText(toml_bytes([[head, *keys]]), side.stem)

    def _file_for(self, name: str) -> str:
        return self._edit.files.name_of(self._edit.files.directory("layouts") / f"{name}.toml")

    def _free_name(self) -> str:
        """Trying the bundled layouts one after the other leaves only one unchanged copy of each."""
        stem = portable(slug(self.side.stem) or "cards")
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        twin = self._text.to_bytes() if self.side.layout and not self.files else None
        return next(
            name
            for name in names
            if not self._library.has(name) or (twin and self._edit.read(self._file_for(name)) == twin)
        )

    def _inherited(self, heir: LayoutText, size: Size) -> tuple[BoxKeys, list[EditedBox]]:
        """The ground and the boxes of the layout that this one is like, for its size."""
        if not (like := heir.typed().text("like")):
            return {}, []
        path = self._library.path(like, Place(self.file), self._paths)
        self._paths.append(path)
        file = self._library.file(path)
        text = LayoutText.of_file(self._edit, file or path.name, None if file else path.read_bytes())
        meant_for = piece_size(text.typed(), "size") or self.side.size
        ground, bases = self._inherited(text, meant_for)
        boxes = _with_own(bases, text, file, None if file else self.side.roles)
        ground = {key: value for key, value in text.values.items() if field_of(key) == GROUND.name and value} or ground
        return ground, [replace(box, keys=(keys := resized(box.keys, meant_for, size)), base=keys) for box in boxes]

    def _can_override(self, box: EditedBox) -> bool:
        name = box.keys.get("name")
        return box.base is not None and bool(name) and [each.keys.get("name") for each in self._bases].count(name) == 1

    def _set(self, box: EditedBox, keys: BoxKeys) -> None:
        """A base's box is changed by one of its name, so that other layouts that are like the base stay as they are."""
        self._own(*[box] * (not self._can_override(box)))
        if (base := (box := self.box(box.id)).base) is None:
            return self._text.set_in_box(box.id, keys)
        # A text replaces the base's in all languages.
        fields = set(map(field_of, keys))
        keys = {key: value for key, value in box.keys.items() if field_of(key) in fields} | keys
        keys |= {key: "" for key in fields & set(map(field_of, base)) if keys.get(key, "") is None}
        own = [id for _, _, id in box.tables if id in self._text.ids]
        if not own:
            own = [self._text.insert(len(self._text.ids), {"name": box.keys["name"]})]
        self._text.set_in_box(own[-1], keys)

    def _own(self, *needed: EditedBox) -> None:
        """The base's boxes are written into the file, if that is a new one, or must hold one of them itself."""
        if self.file and all(box.base is None for box in needed):
            return
        if self.side.has_unlike_twin:  # they would be written out for this side only
            raise BuildError(error("shared-layout", Message("layout_edits.shared"), Message("layout_edits.part-it")))
        text, inherited = self._text, [box for box in self.boxes if box.base is not None]
        for at, box in enumerate(box for box in inherited if not box.is_gone):
            if own := next((id for _, _, id in box.tables if id in text.ids), None):
                text.set_in_box(own, dict.fromkeys(text.boxes[own]) | box.keys)
                text.move(own, at)
                text.ids[at] = box.id
            else:
                text.insert(at, box.keys, box.id)
        for id in {id for box in inherited for _, _, id in box.tables[1:]} & set(text.ids):
            text.remove(id)
        for key, value in () if text.get(GROUND.name) else self._ground.items():
            text.set((key,), value)
        if self.file:
            self._editor.said.append(Message("layout_edits.spelt-out", base=str(text.get("like"))))
        text.set(("like",), None)
        self._ground, self._bases = {}, []

    def _insert(self, at: int, keys: BoxKeys, id: str | None = None) -> str:
        """With a name that no box of any layout has, since it would change or be changed by that."""
        if len(boxes := self.boxes) >= MOST_BOXES:
            raise too_many_boxes(Place(self.file))
        others = [box.keys for box in boxes]
        for file in filter(None, map(self._library.file, self._library.own.values())):
            with suppress(BuildError):
                others += LayoutText(self._edit.read(file) or b"", file, self._edit.encoding).values.get("box", [])
        if name := keys.get("name"):
            keys = keys | {"name": distinct([str(name)], [str(each.get("name")) for each in others])[0]}
        return self._text.insert(at, keys, id)


def _with_own(
    bases: list[EditedBox], text: LayoutText, file: str | None, roles: Mapping[str, str] | None = None
) -> list[EditedBox]:
    """As the reader has it, a box of the name of a base's changes that one's keys. `roles` are for a bundled file."""
    boxes = list(bases)
    for at, (id, typed) in enumerate(text.boxes.items(), 1):
        keys, table = typed if roles is None else with_headings(typed, roles), (file, at, id)
        named = [n for n, base in enumerate(bases) if typed.get("name") and base.keys.get("name") == typed["name"]]
        for n in named:
            kept = {key: value for key, value in boxes[n].keys.items() if field_of(key) not in map(field_of, typed)}
            merged = {key: value for key, value in (boxes[n].keys | keys).items() if key in kept | keys and value != ""}
            boxes[n] = replace(boxes[n], keys=merged, tables=(*boxes[n].tables, table))
        if not named:
            boxes.append(EditedBox(id, keys, (table,)))
    return boxes
