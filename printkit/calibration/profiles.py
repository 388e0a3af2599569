"""Named printers, each a small TOML file in the user's configuration folder."""

import os
import re
import tomllib
import unicodedata
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_args

from printkit.files.publish import write_whole
from printkit.findings import Place, UsageError, did_you_mean, error
from printkit.geometry import Point
from printkit.settings import Correction, Flip, Stack

FORMAT = 1
_NAME = re.compile(r"\w([\w.-]{0,38}\w)?")
_DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_OFFSETS, _ROTATIONS, _SCALES = (-20, 20), (-10, 10), (0.8, 1.25)
_KEYS = ("format", "flip", "stack", *(field.name for field in fields(Correction)))


@dataclass(frozen=True)
class Profile:
    correction: Correction
    flip: Flip = "long"
    stack: Stack = "face-down"


class _BadProfile(Exception):
    pass


def folder() -> Path:
    from platformdirs import user_config_path

    chosen = os.environ.get("XDG_CONFIG_HOME", "").strip()
    return (Path(chosen) / "printkit" if chosen else user_config_path("printkit", appauthor=False)) / "printers"


def known_names() -> list[str]:
    return sorted(path.stem for path in folder().glob("*.toml"))


def profile_path(name: str) -> Path:
    """Case does not count, so that a name means the same on every file system."""
    name = _folded(name)
    if not _NAME.fullmatch(name) or _DEVICE_ON_WINDOWS.fullmatch(name):
        hint = "Use up to 40 letters, digits and hyphens, such as “home” or “office-laser”."
        raise UsageError(error("printer-name", f"“{name}” cannot be the name of a printer's file.", hint))
    stem = next((known for known in known_names() if _folded(known) == name), name)
    return folder() / f"{stem}.toml"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def save_profile(name: str, profile: Profile) -> Path:
    path, correction = profile_path(name), profile.correction
    text = f"""\
# Written by `printkit calibrate`: what is done to each page, so that this printer's errors cancel out.
format = {FORMAT}
flip = "{profile.flip}"
stack = "{profile.stack}"
back_offset = {list(correction.back_offset)}  # mm to the right and down, as seen on the back page
back_rotation = {correction.back_rotation}  # degrees clockwise
front_scale = {list(correction.front_scale)}  # across and down
back_scale = {list(correction.back_scale)}
"""
    write_whole(path, text.encode())
    return path


def load_profile(name: str) -> Profile:
    path = profile_path(name)
    if not path.is_file():
        raise _unknown(name)
    try:
        return _profile(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError:
        message = "This printer profile is not UTF-8 text."
    except tomllib.TOMLDecodeError as fault:
        message = f"This printer profile is not valid TOML: {fault}."
    except _BadProfile as fault:
        message = str(fault)
    hint = f"Mend the file, or replace it with `printkit calibrate --name {path.stem}`."
    raise UsageError(error("bad-profile", message, hint, Place(str(path))))


def _unknown(name: str) -> UsageError:
    known = known_names()
    hint = "Run `printkit calibrate` to measure it."
    if known:
        hint = did_you_mean(name, known) + f"The saved printers are: {', '.join(known)}. {hint}"
    return UsageError(error("no-such-printer", f"No printer is saved as “{name}”.", hint))


def _profile(keys: dict[str, Any]) -> Profile:
    if keys.get("format", FORMAT) != FORMAT:
        raise _BadProfile(f"This profile has format {keys['format']!r}, and this printkit reads format {FORMAT}.")
    if unknown := next((key for key in keys if key not in _KEYS), None):
        raise _BadProfile(f"The key “{unknown}” is none of {', '.join(_KEYS)}.")
    if "format" not in keys:
        raise _BadProfile(f"This printer profile lacks the line `format = {FORMAT}`.")
    correction = Correction(
        _pair(keys, "back_offset", 0, _OFFSETS),
        _number("back_rotation", keys.get("back_rotation", 0), _ROTATIONS),
        _pair(keys, "front_scale", 1, _SCALES),
        _pair(keys, "back_scale", 1, _SCALES),
    )
    return Profile(correction, _choice(keys, "flip", get_args(Flip)), _choice(keys, "stack", get_args(Stack)))


def _choice(keys: dict[str, Any], key: str, choices: tuple[str, ...]) -> Any:
    value = keys.get(key, choices[0])
    if value not in choices:
        raise _BadProfile(f"`{key}` is {value!r}, and must be {' or '.join(map(repr, choices))}.")
    return value


def _pair(keys: dict[str, Any], key: str, default: float, limits: tuple[float, float]) -> Point:
    value = keys.get(key, [default, default])
    if not isinstance(value, list) or len(value) != 2:
        raise _BadProfile(f"`{key}` is {value!r}, and must be two numbers, such as [{default}, {default}].")
    return _number(key, value[0], limits), _number(key, value[1], limits)


def _number(key: str, value: object, limits: tuple[float, float]) -> float:
    least, most = limits
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise _BadProfile(f"`{key}` holds {value!r}, which is not a number from {least:g} to {most:g}.")
    return float(value)
