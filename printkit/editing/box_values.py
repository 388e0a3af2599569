"""The keys of a box as a form shows and sets them: each is a text, and an empty one is absent."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from printkit.editing.layout_text import BoxKeys
from printkit.editing.new_toml import spelt
from printkit.editing.text_file import typed_text
from printkit.files.keys import Keys
from printkit.findings import NOWHERE, BuildError, Finding
from printkit.geometry import Rect, Size
from printkit.model.layout import SHAPES, TAB, Box, proportion, type_size
from printkit.reading.form import Key
from printkit.reading.layout_file import LENGTHS, choice
from printkit.reading.layout_sizes import at_for, rect_on
from printkit.reading.lengths import rect_in
from printkit.settings import SAFE
from printkit.words import languages

_CONDITIONS = ("when", "unless")
GROUND = Key("ground", "colour", default="white")
SPOTS = ("at", "wide")
"""Their values are four lengths in mm, on the piece as it is printed."""
FIELDS = (
    Key("text", "lines"),
    Key("size", "number", least=3, most=200, default="10"),
    *(Key(name, "signs") for name in ("align", "valign")),
    Key("fit", "choice"),
    Key("repeat", "choice"),
    Key("font", "choice", default="text", group="type"),
    *(Key(name, "flag", default="false", group="type") for name in ("bold", "italic")),
    *(Key(name, "colour", group="type") for name in ("colour", "outline")),
    Key("fill", "colour", group="paint"),
    Key("shape", "choice", default="rectangle", group="paint"),
    Key("radius", "number", default="0", group="paint"),
    Key("border", "colour", group="paint"),
    Key("border_width", "text", default="0.3", group="paint"),
    *(Key(name, "choice", group="rows") for name in _CONDITIONS),
    Key("picture", group="more"),
    Key("turn", "number", least=-360, most=360, default="0", group="more"),
    Key("opacity", "choice", default="1", group="more"),
)
_NUMBERS = ("size", "turn", "opacity", *LENGTHS)


def field_of(key: str) -> str:
    """The one that a key is a spelling of, as `text_de` and `color` are."""
    return re.sub(f"_({'|'.join(languages())})$", "", key).replace("color", "colour")


def shown(keys: BoxKeys, field: str, language: str) -> str:
    """A faulty value is shown as it was typed."""
    typed, key = Keys(keys, []), _key(keys, field, language)
    value = keys.get(key, "")
    if isinstance(value, dict) and field not in _CONDITIONS:
        value = value.get(language, value.get("en") or next(iter(value.values()), ""))
    elif field in ("bold", "italic") and (flag := typed.flag(key)) is not None:
        value = str(flag).lower()
    elif field in _NUMBERS and (number := _number(typed, key)) is not None:
        value = f"{number:g}"
    elif field in ("align", "shape"):
        value = choice(typed, key, ("centre", "round")) or value
    with suppress(TypeError):  # such as a date
        return value if isinstance(value, str) else spelt(value)
    return str(value)


def written(keys: BoxKeys, field: str, text: str, language: str) -> BoxKeys:
    """The keys that change. A text is set where a reader of the language gets to see it, and the others keep theirs."""
    key, text = _key(keys, field, language), typed_text(text.replace("\t", TAB), NOWHERE).replace(TAB, "\t")
    value: Any = text
    if isinstance(keys.get(key), dict) and field not in _CONDITIONS:
        value = keys[key] | {language: text}
    elif key.startswith(f"{field}_"):
        key = f"{field}_{language}"
    elif not text:
        return {key: None, field: None}
    elif field in _CONDITIONS and text[0] == "{":
        with suppress(tomllib.TOMLDecodeError):
            value = tomllib.loads(f"value = {text}")["value"]
    elif field in ("bold", "italic"):
        value = text == "true"
    elif field in _NUMBERS and re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]+)?", text):
        value = _short(float(text.replace(",", ".")))
    return {key: value}


def spot_of(keys: BoxKeys, field: str, meant_for: Size, piece: Size) -> Rect | None:
    """None if it is absent or faulty."""
    box = _box(keys, field, meant_for)
    return rect_on(box, piece.turned if field == "wide" else piece, SAFE) if box else None


def spot_text(rect: Rect | None) -> str:
    return " ".join(str(_short(length)) for length in rect or ())


def placed(keys: BoxKeys, field: str, text: str, meant_for: Size, piece: Size) -> list[Any]:
    """The four lengths that put it there. One that stays keeps its spelling, and one in percent its unit."""
    findings: list[Finding] = []
    piece, meant = (piece.turned, meant_for.turned) if field == "wide" else (piece, meant_for)
    if (wanted := rect_in(Keys({field: text.split()}, findings), field, piece)) is None:
        raise BuildError(*findings)
    old = _box(keys, field, meant_for)
    at = at_for(old or Box(NOWHERE, wanted, meant), piece, wanted)
    lengths: list[Any] = list(map(_short, at))
    for index, (typed, whole) in enumerate(zip(keys[field], (*meant, *meant), strict=True) if old else ()):
        if old and abs(old.at[index] - at[index]) < 0.011:
            lengths[index] = typed
        elif "%" in str(typed):
            lengths[index] = f"{_short(100 * at[index] / whole)}%"
    return lengths


def resized(keys: BoxKeys, meant_for: Size, size: Size) -> BoxKeys:
    """As a layout for another size must spell them."""
    if meant_for == size:
        return keys
    typed, factor, new = Keys(keys, []), proportion(meant_for, size), dict(keys)
    new |= {key: list(map(_short, rect)) for key in SPOTS if (rect := spot_of(keys, key, meant_for, size))}
    for key in ("size", *LENGTHS):
        if (number := _number(typed, key)) is not None:
            new[key] = _short(type_size(number, factor) if key == "size" else number * factor)
    return new


def _box(keys: BoxKeys, field: str, meant_for: Size) -> Box | None:
    typed, meant_for = Keys(keys, []), meant_for.turned if field == "wide" else meant_for
    shape, at = choice(typed, "shape", SHAPES) or "rectangle", rect_in(typed, field, meant_for)
    return Box(NOWHERE, at, meant_for, shape=shape, turn=_number(typed, "turn") or 0) if at else None


def _key(keys: BoxKeys, field: str, language: str) -> str:
    spellings = (f"{field}_{language}", field, f"{field}_en", *(key for key in keys if field_of(key) == field))
    return next((key for key in spellings if key in keys), field)


def _number(keys: Keys, key: str) -> float | None:
    return keys.number(key, -360, unit="mm|pt|°")


def _short(number: float) -> float:
    return int(short) if (short := round(float(number), 2)).is_integer() else short
