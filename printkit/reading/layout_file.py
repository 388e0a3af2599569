"""The layouts of a design: its own in `layouts/`, and the bundled ones. They hold no code, and name files only."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar, cast

from printkit.files.folder import folded
from printkit.files.keys import Keys
from printkit.files.text import MEGABYTE, decode, quoted, read_bytes
from printkit.files.toml import parse_toml
from printkit.findings import BuildError, Place, error, suggestion
from printkit.geometry import Size
from printkit.messages import Message, sentences
from printkit.model.design import Phrase
from printkit.model.layout import BRACES, SHAPES, TAB, Box, Condition, Layout, Spot, Template, proportion, type_size
from printkit.reading.kit import Kit
from printkit.reading.lengths import piece_size, rect_in
from printkit.words import languages

BUNDLED = Path(__file__).parent / "layouts"
MOST_BOXES = 200
MOST_BASES = 10
LONGEST_VALUE = 5000
_LENGTHS = ("radius", "border_width", "padding")
_OTHER_SPELLINGS = {"center": "centre", "circle": "round"}

Option = TypeVar("Option", bound=str)
_Draft = dict[str, Any]
"""The keys of a box, read. A layout that is like this one may still change them."""


def template(keys: Keys, key: str) -> Template | None:
    key = keys.spelt(key)
    phrase = keys.phrase(key) if _is_short(keys, key) else None
    if phrase and (stray := re.search(r"\S*[{}]\S*", " ".join(BRACES.sub(" ", text) for text in phrase.texts))):
        keys.fault(key, Message("boxes.brace", key=keys.name(key), text=quoted(stray[0])), Message("boxes.brace-hint"))
        return None
    return Template(phrase) if phrase else None


def conditions(keys: Keys, key: str) -> tuple[Condition, ...] | None:
    """From `"{Cost}"`, or from a table of columns with a text or a list of texts each."""
    if not _is_short(keys, key):
        return None
    if isinstance(keys.raw(key), dict) and (table := keys.table(key)):
        subjects = {name: Template(Phrase(f"{{{name.strip('{}')}}}", place=table.place(name))) for name in table}
        return tuple(Condition(subject, text_or_texts(table, name)) for name, subject in subjects.items())
    if (subject := template(keys, key)) and not subject.columns:
        keys.fault(key, Message("boxes.no-condition", key=keys.name(key)), Message("boxes.no-condition-hint", key=key))
    elif subject and any(BRACES.sub("", text).strip() for text in subject.phrase.texts):
        keys.fault(key, Message("boxes.formula", text=quoted(subject.phrase.default)), Message("boxes.formula-hint"))
    return (Condition(subject),) if subject else None


def text_or_texts(keys: Keys, key: str) -> tuple[str, ...]:
    return keys.strings(key) or () if isinstance(keys.raw(key), list) else (keys.text(key) or "",)


def _is_short(keys: Keys, key: str) -> bool:
    if not (is_short := len(str(keys.raw(key))) <= LONGEST_VALUE):
        message = Message("boxes.long", key=keys.name(key), limit=LONGEST_VALUE)
        keys.fault(key, message, Message("boxes.long-hint"), "too-large")
        keys.accept(key)
    return is_short


def choice(keys: Keys, key: str, options: Collection[Option]) -> Option | None:
    other = _OTHER_SPELLINGS.get(str(keys.raw(key)).casefold(), "")
    return cast(Option | None, other if other in options else keys.choice(key, options))


class LayoutFiles:
    def __init__(self, kit: Kit, shows: Collection[str] = ()) -> None:
        """`shows` are the things that the kind draws itself, where a box asks for them."""
        self._kit, self._source, self._shows = kit, kit.source, shows
        self._read: dict[tuple[str, Size], Layout | None] = {}
        self._bundled = {path.stem: path for path in sorted(BUNDLED.glob("*.toml"))}
        self._own = {folded(path.stem): path for path in kit.source.files.listed("layouts", (".toml",))}

    def has(self, name: str, bundled: bool = True) -> bool:
        return _stem(name) in self._own or (bundled and _stem(name) in self._bundled)

    def layout(self, name: str, size: Size, place: Place) -> Layout | None:
        """For a piece of that size. None if it is missing or faulty, and has its finding."""
        if (key := (_stem(name), size)) not in self._read:
            self._read[key] = None
            try:
                ground, drafts = self._drafts(name, size, place, paths := list[Path]())
                usual: _Draft = {"font": self._kit.fonts["text"]}
                boxes = tuple(Box(**usual | each) for each in drafts if "at" in each)
                files = tuple(self._source.files.name_of(path) for path in paths if path.parent != BUNDLED)
                self._read[key] = Layout(size, boxes, ground, files)
            except BuildError as failure:
                self._source.findings.extend(failure.findings)
        return self._read[key]

    def _drafts(self, name: str, size: Size, place: Place, heirs: list[Path]) -> tuple[Template | None, list[_Draft]]:
        """The ground and the boxes. `heirs` are the layouts that are like this one, which it joins."""
        heirs.append(self._path(name, place, heirs))
        keys, boxes = self._keys(heirs[-1])
        like, meant_for = keys.text("like"), piece_size(keys, "size") or size
        ground, drafts = self._drafts(like, size, keys.place("like"), heirs) if like else (None, [])
        ground, bases = template(keys, "ground") or ground, [base for base in drafts if base.get("name")]
        for box in boxes:
            draft = self._draft(box, meant_for, size)
            named = [base for base in bases if base["name"] == draft.get("name")]
            for base in named:
                base |= draft
            if not (named or box.has_unknown):
                guess = suggestion(draft.get("name") or "", (base["name"] for base in bases))
                box.require("at", sentences(guess, Message("boxes.at-hint")))
            drafts += [] if named else [draft]
            box.report_unknown()
            if len(drafts) > MOST_BOXES:
                message = Message("boxes.too-many", limit=MOST_BOXES)
                raise BuildError(error("too-many-boxes", message, Message("boxes.too-many-hint"), box.place("at")))
        if not any(keys):
            keys.require("box", Message("keys.hint.tables", key="box"))
        keys.report_unknown()
        return ground, drafts

    def _path(self, name: str, place: Place, heirs: list[Path]) -> Path:
        own, bundled = self._own.get(_stem(name)), self._bundled.get(_stem(name))
        # A layout may have the name of the bundled one that it is like.
        path = own if own and not (bundled and own in heirs) else bundled
        if path is None or (path is bundled and not self._suits(path)):
            names = dict.fromkeys([*self._own, *(stem for stem, each in self._bundled.items() if self._suits(each))])
            key = "no-layout" if path is None else "for-custom" if self._shows else "for-expansions"
            hint = sentences(suggestion(_stem(name), names), Message("boxes.no-layout-hint", names=tuple(names)))
            raise BuildError(error("unknown-layout", Message(f"boxes.{key}", name=quoted(name)), hint, place))
        if path in heirs or len(heirs) > MOST_BASES:
            chain = " → ".join(each.stem for each in (*heirs, path))
            message = Message("boxes.circle" if path in heirs else "boxes.chain", chain=chain, limit=MOST_BASES)
            raise BuildError(error("layout-circle", message, Message("boxes.circle-hint"), place))
        return path

    def _suits(self, bundled: Path) -> bool:
        return (b"\nshow = " in bundled.read_bytes()) == bool(self._shows)

    def _keys(self, path: Path) -> tuple[Keys, list[Keys]]:
        """Those at the top and of each box, with their lines. A bundled layout stands in no file of the design."""
        files, findings = self._source.files, self._source.findings
        place = Place() if path.parent == BUNDLED else Place(files.name_of(path))
        data = read_bytes(files.require(place.file, place) if place.file else path, MEGABYTE, place, findings)
        text = None if data is None else decode(data, place, findings, self._source.encoding)
        if text is None or (table := parse_toml(text, place, findings)) is None:
            raise BuildError
        if place.file:
            self._source.named[place.file] = table
        top, *lines = _key_lines(text) if place.file else [{}]
        keys = Keys(table, findings, file=place, lines=top)
        boxes = table["box"] if keys.tables("box") else []
        keys.accept("box")
        lines = lines if len(lines) == len(boxes) else [{}] * len(boxes)
        return keys, [
            Keys(_with_tabs(box), findings, f"box[{at}].", place._replace(row=own.get("")), own)
            for at, (box, own) in enumerate(zip(boxes, lines, strict=True), 1)
        ]

    def _draft(self, keys: Keys, meant_for: Size, size: Size) -> _Draft:
        """A layout that was drawn for another size is brought to this one."""
        readers: dict[str, Callable[[Keys, str], Any]] = {
            "name": Keys.text,
            "at": lambda keys, key: rect_in(keys, key, meant_for),
            **dict.fromkeys(("text", "picture", "repeat", "fill", "colour", "outline", "border"), template),
            **dict.fromkeys(("when", "unless"), conditions),
            **dict.fromkeys(("bold", "italic", "icons", "optional"), Keys.flag),
            **dict.fromkeys(_LENGTHS, lambda keys, key: keys.number(key, 0, 1000, "mm")),
            "size": lambda keys, key: keys.number(key, 3, 1000, "pt"),
            "turn": lambda keys, key: keys.number(key, -360, 360, "°"),
            "opacity": lambda keys, key: keys.number(key, 0, 1),
            "shape": lambda keys, key: choice(keys, key, SHAPES),
            "fit": lambda keys, key: choice(keys, key, ("fill", "whole", "text")),
            "align": lambda keys, key: choice(keys, key, ("left", "centre", "right", "justify")),
            "valign": lambda keys, key: choice(keys, key, ("top", "middle", "bottom")),
            "font": lambda keys, key: self._kit.fonts.get(choice(keys, key, self._kit.fonts) or ""),
        }
        if self._shows:
            readers["show"] = lambda keys, key: choice(keys, key, self._shows)
            readers["wide"] = lambda keys, key: (
                (at := rect_in(keys, key, meant_for.turned)) and Spot(at, meant_for.turned)
            )
        draft = {key: value for key, read in readers.items() if (value := read(keys, key)) is not None}
        if "show" in draft and "text" in draft:
            keys.fault("text", Message("boxes.text-and-show", key=keys.name("text")), Message("keys.hint.keep-one"))
        factor = proportion(meant_for, size)
        draft |= {key: draft[key] * factor for key in _LENGTHS if key in draft}
        draft |= {"size": type_size(draft["size"], factor)} if "size" in draft else {}
        # An empty text takes away what the base has.
        draft |= {key: getattr(Box, key, None) for key in readers.keys() - {"at", "font"} if keys.raw(key) == ""}
        return draft | {"place": keys.place("at"), "meant_for": meant_for} if "at" in draft else draft


def _key_lines(text: str) -> list[dict[str, int]]:
    """The line of each key: at the top, and then in each box, whose own line is that of "". tomllib keeps none."""
    lines: list[dict[str, int]] = [{}]
    for row, line in enumerate(text.split("\n"), 1):
        if re.match(r"\s*\[\[\W*box\W*\]\]", line):
            lines.append({"": row})
        elif key := re.match(r"""\s*(\[*)["']?(\w[\w -]*?)["']?\s*[=.\]]""", line):
            lines[0 if key[1] else -1].setdefault(key[2], row)
    return lines


def _with_tabs(value: Any, key: str = "text") -> Any:
    if isinstance(value, dict):
        return {name: _with_tabs(inner, name) for name, inner in value.items()}
    return value.replace("\t", TAB) if isinstance(value, str) and key.startswith(("text", *languages())) else value


def _stem(name: str) -> str:
    return re.sub(r"^layouts[/\\]|\.toml$", "", folded(name))
