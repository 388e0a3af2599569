"""Named printers, each a small TOML file in the user's configuration folder."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from printkit.files.folder import DEVICE_ON_WINDOWS
from printkit.files.publish import write_whole
from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError, Place, UsageError, error, suggestion
from printkit.geometry import Point
from printkit.messages import Message, one_of, sentences
from printkit.settings import Correction, Flip, Settings, Stack

FORMAT = 1
_NAME = re.compile(r"\w([\w.-]{0,38}\w)?")
_OFFSETS, _ROTATIONS, _SCALES = (-20, 20), (-10, 10), (0.8, 1.25)
_KEYS = ("format", "flip", "stack", *Correction._fields)


@dataclass(frozen=True)
class Profile:
    correction: Correction
    flip: Flip = "long"
    stack: Stack = "face-down"

    def applied_to(self, settings: Settings) -> Settings:
        return settings._replace(correction=self.correction, flip=self.flip, stack=self.stack)


class _BadProfile(Exception):
    """Its argument is the message."""


def folder() -> Path:
    return settings_folder() / "printers"


def known_names() -> list[str]:
    return sorted(path.stem for path in folder().glob("*.toml"))


def profile_path(name: str) -> Path:
    """Case does not count, so that a name means the same on every file system."""
    name = _folded(name)
    if not _NAME.fullmatch(name) or DEVICE_ON_WINDOWS.fullmatch(name):
        raise UsageError(
            error("printer-name", Message("calibrate.bad-name", name=name), Message("calibrate.bad-name-hint"))
        )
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
    try:
        write_whole(path, text.encode())
    except BuildError as failure:
        hint = Message("calibrate.unsaved-hint", folder=path.parent)
        raise BuildError(*(replace(finding, hint=hint) for finding in failure.findings)) from failure
    return path


def load_profile(name: str) -> Profile:
    path = profile_path(name)
    if not path.is_file():
        raise _unknown(name)
    try:
        return _profile(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError:
        message = Message("calibrate.profile.encoding")
    except tomllib.TOMLDecodeError as fault:
        line = re.search(r"at line ([0-9]+)", str(fault))
        message = Message("calibrate.profile.toml-line", line=line[1]) if line else Message("calibrate.profile.toml")
    except _BadProfile as fault:
        message = fault.args[0]
    hint = Message("calibrate.profile.hint", name=path.stem)
    raise UsageError(error("bad-profile", message, hint, Place(str(path))))


def _unknown(name: str) -> UsageError:
    known = known_names()
    saved = Message("calibrate.saved-are", names=tuple(known)) if known else None
    hint = sentences(suggestion(name, known), saved, Message("calibrate.unknown-hint"))
    return UsageError(error("no-such-printer", Message("calibrate.unknown", name=name), hint))


def _profile(keys: dict[str, Any]) -> Profile:
    if keys.get("format", FORMAT) != FORMAT:
        raise _BadProfile(Message("calibrate.profile.format", found=repr(keys["format"]), format=FORMAT))
    if unknown := next((key for key in keys if key not in _KEYS), None):
        raise _BadProfile(Message("calibrate.profile.key", key=unknown, keys=_KEYS))
    if "format" not in keys:
        raise _BadProfile(Message("calibrate.profile.no-format", format=FORMAT))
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
        raise _BadProfile(
            Message("calibrate.profile.choice", key=key, value=repr(value), choices=one_of(map(repr, choices)))
        )
    return value


def _pair(keys: dict[str, Any], key: str, default: float, limits: tuple[float, float]) -> Point:
    value = keys.get(key, [default, default])
    if not isinstance(value, list) or len(value) != 2:
        raise _BadProfile(Message("calibrate.profile.pair", key=key, value=repr(value), example=default))
    return _number(key, value[0], limits), _number(key, value[1], limits)


def _number(key: str, value: object, limits: tuple[float, float]) -> float:
    least, most = limits
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise _BadProfile(Message("calibrate.profile.number", key=key, value=repr(value), least=least, most=most))
    return float(value)


def described(profile: Profile) -> Iterator[Message]:
    """What it does to each sheet, in sentences."""
    correction = profile.correction
    (right, down), angle = correction.back_offset, correction.back_rotation
    yield Message(f"calibrate.turns.{profile.flip}")
    yield Message(
        "calibrate.backs-move",
        across=round(abs(right), 1),
        side=Message("calibrate.way.left" if right < 0 else "calibrate.way.right"),
        along=round(abs(down), 1),
        height=Message("calibrate.way.up" if down < 0 else "calibrate.way.down"),
        angle=round(abs(angle), 2),
        sense=Message("calibrate.way.anticlockwise" if angle < 0 else "calibrate.way.clockwise"),
    )
    for side, (across, along) in (("fronts", correction.front_scale), ("backs", correction.back_scale)):
        yield Message(f"calibrate.scaled.{side}", across=round(across * 100, 1), along=round(along * 100, 1))
    if max(abs(factor - 1) for factor in correction.front_scale) > 0.025:
        yield Message("calibrate.large-scale")
