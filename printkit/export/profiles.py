"""The ICC profile of a press: the one that was named, or a fitting one that is installed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs
from PIL import ImageCms

from printkit.findings import BuildError, UsageError, error
from printkit.messages import Message, system_reason
from printkit.render.cmyk import Separation
from printkit.render.standards import Standard

_LARGEST = 50_000_000
_HEADER = 128
_NOT_FITTING = re.compile(r"uncoated|news|ghostscript", re.IGNORECASE)
"""Papers that cards are not printed on, and profiles under the AGPL, which nobody should embed unasked."""


def named_profile(path: Path, standard: Standard, most_ink: int) -> Separation:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST)
    except OSError as fault:
        message = Message("export.profile.unreadable", file=path, reason=system_reason(fault))
    else:
        message = Message("export.profile.not-cmyk", file=path)
        if _is_for_a_press(data) and data[8] > standard.newest_icc:
            message = Message("export.profile.too-new", file=path, version=data[8], standard=standard.name)
        elif _is_for_a_press(data):
            with suppress(ImageCms.PyCMSError, OSError):
                return Separation(data, most_ink)
    raise UsageError(error("bad-profile", message, Message("export.profile.where")))


def installed_profile(wanted: tuple[str, ...], standard: Standard, most_ink: int) -> Separation:
    """`wanted` are parts of a profile's name, the best first."""
    described = list(_installed())
    for part in wanted:
        for path, description in described:
            if is_named(description, part):
                with suppress(UsageError):
                    return named_profile(path, standard, most_ink)
    message = Message("export.profile.none", names=wanted)
    raise BuildError(error("no-profile", message, Message("export.profile.where")))


def is_named(description: str, part: str) -> bool:
    folded, wanted = (re.sub(r"[\W_]", "", text).casefold() for text in (description, part))
    return wanted in folded


def _is_for_a_press(data: bytes) -> bool:
    return (data[12:20], data[36:40]) == (b"prtrCMYK", b"acsp")


def _installed() -> Iterator[tuple[Path, str]]:
    """Each profile for a press, with its file's name and its own."""
    for folder in _folders():
        for path in sorted(folder.rglob("*.[iI][cC][cCmM]")):
            with suppress(ImageCms.PyCMSError, OSError), path.open("rb") as file:
                if _is_for_a_press(file.read(_HEADER)):
                    description = f"{path.stem} {ImageCms.getProfileDescription(str(path))}"
                    if not _NOT_FITTING.search(f"{path.parent.name} {description}"):
                        yield path, description


def _folders() -> Iterator[Path]:
    for shared in (platformdirs.user_data_dir(), *platformdirs.site_data_dir(multipath=True).split(os.pathsep)):
        for below in ("icc", "color/icc", "scribus/profiles", "Adobe/Color/Profiles", "../ColorSync/Profiles"):
            yield Path(shared, below)
    if windows := os.environ.get("SYSTEMROOT"):
        yield Path(windows, "System32/spool/drivers/color")
