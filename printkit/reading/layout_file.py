"""The keys of one layout's file. It holds no code, and names files only."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from printkit.files.keys import Keys
from printkit.files.text import MEGABYTE, decode, quoted, read_bytes
from printkit.files.toml import parse_toml
from printkit.findings import BuildError, Place
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.layout import (
    BRACES,
    SHAPES,
    TAB,
    Box,
    Condition,
    Spot,
    Template,
    Typeface,
    proportion,
    type_size,
)
from printkit.reading.lengths import rect_in
from printkit.reading.source import Source
from printkit.words import languages

LONGEST_VALUE = 5000
LENGTHS = ("radius", "border_width", "padding")
_OTHER_SPELLINGS = {"center": "centre", "circle": "round"}

Option = TypeVar("Option", bound=str)
_Reader = Callable[[Keys, str], Any]
Draft = dict[str, Any]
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


def keys_in(path: Path, place: Place, source: Source) -> tuple[Keys, list[Keys]]:
    """Those at the top and of each box, with their lines. The place of a bundled layout names no file."""
    findings = source.findings
    data = read_bytes(source.files.require(place.file, place) if place.file else path, MEGABYTE, place, findings)
    text = None if data is None else decode(data, place, findings, source.encoding)
    if text is None or (table := parse_toml(text, place, findings)) is None:
        raise BuildError
    if place.file:
        source.named[place.file] = table
    top, *lines = _key_lines(text) if place.file else [{}]
    keys = Keys(table, findings, file=place, lines=top)
    boxes = table["box"] if keys.tables("box") else []
    keys.accept("box")
    lines = lines if len(lines) == len(boxes) else [{}] * len(boxes)
    return keys, [
        Keys(_with_tabs(box), findings, f"box[{at}].", place._replace(row=own.get("")), own)
        for at, (box, own) in enumerate(zip(boxes, lines, strict=True), 1)
    ]


def box_draft(keys: Keys, meant_for: Size, size: Size, fonts: Mapping[str, Typeface], shows: Collection[str]) -> Draft:
    """A layout that was drawn for another size is brought to this one."""
    readers = _readers(meant_for, fonts, shows)
    emptied = [key for key in readers if key != "at" and keys.is_emptied(key)]
    for key in emptied:
        keys.accept(keys.spelt(key))
    draft = {
        key: value for key, read in readers.items() if key not in emptied and (value := read(keys, key)) is not None
    }
    if "show" in draft and "text" in draft:
        keys.fault("text", Message("boxes.text-and-show", key=keys.name("text")), Message("keys.hint.keep-one"))
    factor = proportion(meant_for, size)
    draft |= {key: draft[key] * factor for key in LENGTHS if key in draft}
    if "size" in draft:
        draft["size"] = type_size(draft["size"], factor)
    # An empty text takes away what the base has.
    draft |= {key: fonts["text"] if key == "font" else getattr(Box, key, None) for key in emptied}
    return draft | {"place": keys.place("at"), "meant_for": meant_for} if "at" in draft else draft


def _readers(meant_for: Size, fonts: Mapping[str, Typeface], shows: Collection[str]) -> dict[str, _Reader]:
    readers: dict[str, _Reader] = {
        "name": Keys.text,
        "at": partial(rect_in, piece=meant_for),
        **dict.fromkeys(("text", "picture", "repeat", "fill", "colour", "outline", "border"), template),
        **dict.fromkeys(("when", "unless"), conditions),
        **dict.fromkeys(("bold", "italic", "icons", "optional", "lossless"), Keys.flag),
        **dict.fromkeys(LENGTHS, partial(Keys.number, most=1000, unit="mm")),
        "size": partial(Keys.number, least=3, most=1000, unit="pt"),
        "turn": partial(Keys.number, least=-360, most=360, unit="°"),
        "opacity": partial(Keys.number, most=1),
        "shape": partial(choice, options=SHAPES),
        "fit": partial(choice, options=("fill", "whole", "text")),
        "align": partial(choice, options=("left", "centre", "right", "justify")),
        "valign": partial(choice, options=("top", "middle", "bottom")),
        "font": lambda keys, key: fonts.get(choice(keys, key, fonts) or ""),
    }
    if shows:
        readers["show"] = partial(choice, options=shows)
        readers["wide"] = lambda keys, key: (at := rect_in(keys, key, meant_for.turned)) and Spot(at, meant_for.turned)
    return readers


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
