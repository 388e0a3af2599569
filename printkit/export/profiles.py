"""The ICC profile of a press: the one that was named, a fitting one that is installed, or else ours if that fits."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

import platformdirs
from PIL import ImageCms

from printkit.export.shops import PdfxRules
from printkit.findings import BuildError, Finding, UsageError, error, warning
from printkit.messages import Message, sentences, system_reason
from printkit.render.cmyk import Separation
from printkit.render.standards import STANDARDS

OURS = Path(__file__).with_name("icc")
_LARGEST = 50_000_000
_HEADER = 128
_NOT_FITTING = re.compile(r"uncoated|news|ghostscript", re.IGNORECASE)
"""Papers that cards are not printed on, and profiles under the AGPL, which nobody should embed unasked."""
_BELOW_DATA = ("icc", "color/icc", "scribus/profiles", "Adobe/Color/Profiles", "../ColorSync/Profiles")
_ON_WINDOWS = {
    "SYSTEMROOT": "System32/spool/drivers/color",
    "APPDATA": "Adobe/Color/Profiles",
    **dict.fromkeys(("PROGRAMFILES", "PROGRAMFILES(X86)"), "Scribus*/share/profiles"),
    **dict.fromkeys(("COMMONPROGRAMFILES", "COMMONPROGRAMFILES(X86)"), "Adobe/Color/Profiles"),
}
"""The variables that name a folder, and where the profiles lie below it."""


def press_profile(path: Path | None, rules: PdfxRules) -> Separation:
    if path is None:
        return fitting_profile(rules)
    try:
        with path.open("rb") as file:
            return profile_from(file.read(_LARGEST), str(path), rules)
    except OSError as fault:
        message = Message("export.profile.unreadable", file=path, reason=system_reason(fault))
        raise UsageError(error("bad-profile", message, rules.where)) from fault


def profile_from(data: bytes, name: str, rules: PdfxRules) -> Separation:
    """`name` is its file's, for the message if it will not do."""
    standard, message = STANDARDS[rules.standard], Message("export.profile.not-cmyk", file=name)
    if _is_for_a_press(data) and data[8] > standard.newest_icc:
        message = Message("export.profile.too-new", file=name, version=data[8], standard=standard.name)
    elif _is_for_a_press(data):
        with suppress(ImageCms.PyCMSError, OSError):
            return Separation(data, rules.most_ink)
    raise UsageError(error("bad-profile", message, rules.where))


def fitting_profile(rules: PdfxRules) -> Separation:
    for folders in (_folders(), [OURS]):
        for part, (path, description) in product(rules.profiles, _profiles_in(folders)):
            if _is_named(description, part):
                with suppress(UsageError):
                    return press_profile(path, rules)
    message = Message("export.profile.none", names=rules.profiles)
    raise BuildError(error("no-profile", message, sentences(rules.where, Message("export.profile.name-it"))))


def unusual(inks: Separation, rules: PdfxRules) -> Iterator[Finding]:
    if rules.shop and not any(_is_named(inks.name, part) for part in rules.profiles):
        message = Message("export.profile.unusual", shop=rules.shop, wanted=rules.profiles[0], profile=inks.name)
        yield warning("other-profile", message, rules.where)


def _is_named(description: str, part: str) -> bool:
    folded, wanted = (re.sub(r"[\W_]", "", text).casefold() for text in (description, part))
    return wanted in folded


def _is_for_a_press(data: bytes) -> bool:
    return (data[12:20], data[36:40]) == (b"prtrCMYK", b"acsp")


def _profiles_in(folders: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    """Each profile for a press, with its file's name and its own."""
    for folder in folders:
        for path in sorted(folder.rglob("*.[iI][cC][cCmM]")):
            with suppress(ImageCms.PyCMSError, OSError), path.open("rb") as file:
                if _is_for_a_press(file.read(_HEADER)):
                    description = f"{path.stem} {ImageCms.getProfileDescription(str(path))}"
                    if not _NOT_FITTING.search(f"{path.parent.name} {description}"):
                        yield path, description


def _folders() -> Iterator[Path]:
    shared = (platformdirs.user_data_dir(), *platformdirs.site_data_dir(multipath=True).split(os.pathsep))
    yield from (Path(folder, below) for folder in shared for below in _BELOW_DATA)
    for variable, pattern in _ON_WINDOWS.items():
        if folder := os.environ.get(variable):
            yield from sorted(Path(folder).glob(pattern))
    for applications in (Path(os.environ.get("HOME", "/"), "Applications"), Path("/Applications")):
        yield from sorted(applications.glob("Scribus*.app/Contents/share/scribus/profiles"))
