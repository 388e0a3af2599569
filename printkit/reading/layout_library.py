"""The layouts that a design may name: its own in `layouts/`, and the bundled ones. One may be `like` another."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from printkit.files.folder import Files, folded
from printkit.files.text import quoted
from printkit.findings import BuildError, Place, error, suggestion
from printkit.geometry import Size
from printkit.messages import Message, sentences
from printkit.model.layout import Box, Layout, Template
from printkit.reading.kit import Kit
from printkit.reading.layout_file import Draft, box_draft, keys_in, template
from printkit.reading.lengths import piece_size

BUNDLED = Path(__file__).parent / "layouts"
MOST_BOXES = 200
MOST_BASES = 10


class LayoutFiles:
    def __init__(self, files: Files, shows: Collection[str] = ()) -> None:
        """`shows` are the things that an expansion draws itself, where a box asks for them."""
        self._files, self._shows = files, shows
        self._bundled = {path.stem: path for path in sorted(BUNDLED.rglob("*.toml"))}
        folder = BUNDLED / "expansion" if shows else BUNDLED
        self.suitable = [stem for stem, path in self._bundled.items() if path.parent == folder]
        self.own = {folded(path.stem): path for path in files.listed("layouts", (".toml",))}

    def has(self, name: str, bundled: bool = True) -> bool:
        return _stem(name) in self.own or (bundled and _stem(name) in self._bundled)

    def path(self, name: str, place: Place, heirs: Sequence[Path] = ()) -> Path:
        own, bundled = self.own.get(_stem(name)), self._bundled.get(_stem(name))
        # A layout may have the name of the bundled one that it is like.
        path = own if own and not (bundled and own in heirs) else bundled
        if path is None or (path is bundled and path.stem not in self.suitable):
            names = dict.fromkeys([*self.own, *self.suitable])
            key = "no-layout" if path is None else "for-custom" if self._shows else "for-expansions"
            hint = sentences(suggestion(_stem(name), names), Message("boxes.no-layout-hint", names=tuple(names)))
            raise BuildError(error("unknown-layout", Message(f"boxes.{key}", name=quoted(name)), hint, place))
        if path in heirs or len(heirs) > MOST_BASES:
            chain = " → ".join(each.stem for each in (*heirs, path))
            message = Message("boxes.circle" if path in heirs else "boxes.chain", chain=chain, limit=MOST_BASES)
            raise BuildError(error("layout-circle", message, Message("boxes.circle-hint"), place))
        return path

    def file(self, path: Path) -> str | None:
        """A bundled layout stands in no file of the design."""
        return None if path in self._bundled.values() else self._files.name_of(path)


class LayoutLibrary(LayoutFiles):
    def __init__(self, kit: Kit, shows: Collection[str] = ()) -> None:
        super().__init__(kit.source.files, shows)
        self._kit, self._source = kit, kit.source
        self._read: dict[tuple[str, Size], Layout | None] = {}

    def layout(self, name: str, size: Size, place: Place) -> Layout | None:
        """For a piece of that size. None if it is missing or faulty, and has its finding."""
        if (key := (_stem(name), size)) not in self._read:
            self._read[key] = None
            try:
                ground, drafts = self._drafts(name, size, place, paths := list[Path]())
                usual: Draft = {"font": self._kit.fonts["text"]}
                boxes = tuple(Box(**usual | each, number=at) for at, each in enumerate(drafts) if "at" in each)
                self._read[key] = Layout(size, boxes, ground, tuple(filter(None, map(self.file, paths))), paths[0].stem)
            except BuildError as failure:
                self._source.findings.extend(failure.findings)
        return self._read[key]

    def _drafts(self, name: str, size: Size, place: Place, heirs: list[Path]) -> tuple[Template | None, list[Draft]]:
        """The ground and the boxes. `heirs` are the layouts that are like this one, which it joins."""
        heirs.append(path := self.path(name, place, heirs))
        keys, boxes = keys_in(path, Place(self.file(path)), self._source)
        like, meant_for = keys.text("like"), piece_size(keys, "size") or size
        ground, drafts = self._drafts(like, size, keys.place("like"), heirs) if like else (None, [])
        ground, bases = template(keys, "ground") or ground, [base for base in drafts if base.get("name")]
        for box in boxes:
            draft = box_draft(box, meant_for, size, self._kit.fonts, self._shows)
            named = [base for base in bases if base["name"] == draft.get("name")]
            for base in named:
                base |= draft
            if not (named or box.has_unknown):
                guess = suggestion(draft.get("name") or "", (base["name"] for base in bases))
                box.require("at", sentences(guess, Message("boxes.at-hint")))
            drafts += [] if named else [draft]
            box.report_unknown()
            if len(drafts) > MOST_BOXES:
                raise too_many_boxes(box.place("at"))
        if not any(keys):
            keys.require("box", Message("keys.hint.tables", key="box"))
        keys.report_unknown()
        return ground, drafts


def too_many_boxes(place: Place) -> BuildError:
    message = Message("boxes.too-many", limit=MOST_BOXES)
    return BuildError(error("too-many-boxes", message, Message("boxes.too-many-hint"), place))


def _stem(name: str) -> str:
    return re.sub(r"^layouts[/\\]|\.toml$", "", folded(name))
