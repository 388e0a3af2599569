"""The boxes of one layout's file, each with its id. They are changed where they stand, and keep their comments."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any, Self

from printkit.editing.edit import Edit
from printkit.editing.identity import box_ids, known_ids, new_id, note_ids
from printkit.editing.new_toml import TomlValue, any_key, line, spelt
from printkit.editing.text_file import reads_differently
from printkit.editing.toml_file import Steps, TomlFile
from printkit.files.digest import digest
from printkit.files.folder import folded
from printkit.files.keys import Keys
from printkit.findings import BuildError, Finding, Place
from printkit.reading.layout_library import MOST_BOXES, too_many_boxes

BoxKeys = dict[str, Any]

_HEADER = re.compile(r"(?m)^(?:[ \t]*#.*\n)*[ \t]*\[\[\W*box\W*\]\]")
"""With the comment above it."""
_GAP = re.compile(r"(?<=\n)(?=[ \t]*\n)(?:[ \t]*(?:#.*)?\n)*\Z")


def is_layout(name: str) -> bool:
    return PurePosixPath(folded(name)).match("layouts/*.toml")


def scope_of(name: str) -> str:
    return "." + digest(ascii(folded(name)).encode())[:6]


class LayoutText(TomlFile):
    def __init__(self, data: bytes, name: str, encoding: str | None = None) -> None:
        super().__init__(data, Place(name), encoding)
        findings: list[Finding] = []
        # Each box may be changed by a second one of its name.
        if len(Keys(self.values, findings, file=Place(name)).tables("box")) > 2 * MOST_BOXES:
            raise too_many_boxes(Place(name))
        if findings:
            raise BuildError(*findings)
        self.ids: list[str] = []
        self._digest, self._as_read, self._had = digest(data), self._text, list[str]()

    @classmethod
    def of_file(cls, edit: Edit, name: str, bundled: bytes | None = None) -> Self:
        text = cls(bundled or edit.read(name) or b"", name, None if bundled else edit.encoding)
        text._had = box_ids(edit.folder, text.values.get("box", []), text._digest, scope_of(name))
        text.ids = list(text._had)
        return text

    @classmethod
    def as_kept(cls, edit: Edit, name: str, data: bytes) -> Self:
        """As an edit has found or left it."""
        text = cls(data, name, edit.encoding)
        text.ids = known_ids(edit.folder, text._digest + scope_of(name))
        if len(text.ids) != len(text.values.get("box", [])):
            raise reads_differently(Place(name))
        return text

    @property
    def boxes(self) -> dict[str, BoxKeys]:
        return dict(zip(self.ids, self.values.get("box", []), strict=True))

    def save(self, edit: Edit, name: str) -> None:
        if name == self._place.file and (self._text, self.ids) == (self._as_read, self._had):
            return
        if self._had:
            note_ids(edit.folder, self._digest + scope_of(str(self._place.file)), self._had)
        note_ids(edit.folder, digest(data := self.to_bytes()) + scope_of(name), self.ids)
        edit.write(name, data)

    def set_in_box(self, id: str, keys: Mapping[str, Any]) -> None:
        """None removes a key."""
        import tomlkit

        at, boxes = self.ids.index(id), self.boxes
        if not (keys := {key: value for key, value in keys.items() if value != boxes[id].get(key)}):
            return

        def change(table: Any) -> None:
            for key, value in keys.items():
                if value is None:
                    del table[key]
                else:
                    table[key] = tomlkit.value(spelt(value))

        def in_tables(tables: list[str], gaps: list[str]) -> None:
            document: Any = tomlkit.parse(tables[at])
            change(document["box"][0])
            tables[at] = document.as_string()

        boxes[id] = {key: value for key, value in (boxes[id] | keys).items() if value is not None}
        self._rewrite(boxes, in_tables, lambda array: change(array[at]))

    def insert(self, at: int, keys: BoxKeys, id: str | None = None) -> str:
        import tomlkit

        id = id or new_id(
            {"": ascii(keys), "in": self._digest}, [*self.ids, *self._had], scope_of(str(self._place.file))
        )
        boxes = list(self.boxes.items())
        boxes.insert(at, (id, keys))

        def in_tables(tables: list[str], gaps: list[str]) -> None:
            tables.insert(at, "\n".join(["[[box]]", *(line(any_key(key), keys[key]) for key in keys), ""]))
            if at + 1 == len(tables) and not gaps[at].endswith("\n\n") and gaps[at] != "\n" and (at or gaps[0]):
                gaps[at] += "\n"
            gaps.insert(at + 1, "\n" * (at + 1 < len(tables)))

        self._rewrite(dict(boxes), in_tables, lambda array: array.insert(at, tomlkit.value(spelt(keys))))
        return id

    def remove(self, id: str) -> None:
        at = self.ids.index(id)

        def in_tables(tables: list[str], gaps: list[str]) -> None:
            del tables[at]
            after = gaps.pop(at + 1)
            gaps[at] = gaps[at] + after.lstrip("\n") if tables[at:] or after or not at else gaps[at].removesuffix("\n")

        boxes = {each: keys for each, keys in self.boxes.items() if each != id}
        self._rewrite(boxes, in_tables, lambda array: array.pop(at))

    def move(self, id: str, to: int) -> None:
        at, boxes = self.ids.index(id), list(self.boxes.items())

        def in_array(array: Any) -> None:
            items = list(array)
            items.insert(to, items.pop(at))
            for place, item in enumerate(items):
                array[place] = item

        if at != to:
            boxes.insert(to, boxes.pop(at))
            self._rewrite(dict(boxes), lambda tables, gaps: tables.insert(to, tables.pop(at)), in_array)

    def _spellings(self, steps: Steps, value: TomlValue | None) -> Iterator[str]:
        """tomlkit would put a new key between the first box and its comment."""
        head = self._split()[1][0]
        if value is not None:
            yield f"{head.rstrip()}\n{line(steps[0], value)}\n\n{self._text[len(head) :]}".lstrip()
        yield from super()._spellings(steps, value)

    def _rewrite(
        self,
        boxes: dict[str, BoxKeys],
        in_tables: Callable[[list[str], list[str]], object],
        in_array: Callable[[Any], object],
    ) -> None:
        """By the one function if the boxes stand under `[[box]]`, and by the other in `box = [...]`."""
        import tomlkit

        with suppress(tomlkit.exceptions.TOMLKitError, tomllib.TOMLDecodeError, LookupError):
            tables, gaps = self._split()
            if "box" in self.values and not tables:
                in_array((document := tomlkit.parse(self._text))["box"])
                text = document.as_string()
            else:
                in_tables(tables, gaps)
                text = "".join(gap + table for gap, table in zip(gaps, [*tables, ""], strict=True))
            if {"box": []} | (values := tomllib.loads(text)) == self.values | {"box": list(boxes.values())}:
                self._text, self.values, self.ids = text, values, list(boxes)
                return
        raise reads_differently(self._place)

    def _split(self) -> tuple[list[str], list[str]]:
        """tomlkit gives a box's comment to the box before it. So the text is cut into boxes, and what lies between."""
        text = self._text + "\n" * (self._text[-1:] not in "\n")
        # A comment that begins the file is about all of it.
        first = len(text) - len(re.sub(r"\A(?:[ \t]*#.*\n)*", "", text))
        starts = [*(header.start() for header in _HEADER.finditer(text, first)), len(text)]
        tables, gaps = [], [text[: starts[0]]]
        for start, end in pairwise(starts):
            middle = gap.start() if (gap := _GAP.search(text, start, end)) else end
            tables.append(text[start:middle])
            gaps.append(text[middle:end])
        return tables, gaps
