"""Names: what a file's says, one that is still free, and one that every system can hold."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import PurePath, PurePosixPath

from printkit.files.folder import DEVICE_ON_WINDOWS, PICTURE_SUFFIXES, folded
from printkit.files.text import CONTROL, plain

LONGEST_TITLE = 80
_LONGEST_STEM = 80
_SMALL_WORDS = re.compile(
    "a|an|and|at|by|in|of|on|the|to|with|am|auf|aus|bei|das|de[mnrs]|die|im|mit|und|vo[mn]|zu[mr]?"
)


def title_from(name: str) -> str:
    """Empty if the name has no word. One with capitals or spaces was typed with care, and keeps its case or hyphens."""
    text = plain(re.sub(CONTROL, " ", name))
    words = re.sub("_" if re.search("[ _]", text) else "-", " ", text).split()
    if text.islower():
        words = [word if at and _SMALL_WORDS.fullmatch(word) else _capital(word) for at, word in enumerate(words)]
    return next(iter(textwrap.wrap(" ".join(words), LONGEST_TITLE, max_lines=1, placeholder="…")), "")


def stem_of(name: str) -> str:
    """Also without an ending that Windows has hidden, and that was typed once more."""
    stem = PurePath(name).stem
    return stem_of(stem) if PurePath(stem).suffix.lower() in PICTURE_SUFFIXES else plain(stem)


def number_and_title(name: str) -> tuple[int | None, str]:
    """`7-schwan.jpg` gives 7 and “Schwan”. A name that begins with a date or a longer number has no number."""
    stem = stem_of(name)
    numbered = re.fullmatch(r"([0-9]{1,2})(?:[-–_. ]+([^-–_. 0-9].*))?", stem)
    return (int(numbered[1]), title_from(numbered[2] or stem)) if numbered else (None, title_from(stem))


def distinct(names: Iterable[str], taken: Iterable[str] = (), *, files: bool = False) -> list[str]:
    """A name that is taken or used again gets a number: “Apple 2”, or `apple-2.jpg`."""
    names = list(names)
    reserved = {folded(name) for name in names}
    given = {folded(name) for name in taken}
    result = []
    for name in names:
        free, count, path = name, 1, PurePosixPath(name)
        while folded(free) in given or (free != name and folded(free) in reserved):
            count += 1
            free = str(path.with_stem(f"{path.stem}-{count}")) if files else f"{name} {count}"
        given.add(folded(free))
        result.append(free)
    return result


def portable(name: str) -> str:
    """A file name that every system can hold and that is not hidden, since designs get passed around."""
    path = PurePosixPath(plain(re.sub(rf'{CONTROL}|[\n\\/:*?"<>|]', "_", name)).strip(". ") or "_")
    # A name has room for 255 bytes.
    name = path.stem[:_LONGEST_STEM].encode()[:200].decode(errors="ignore").rstrip() + path.suffix[:10]
    return f"_{name}" if DEVICE_ON_WINDOWS.fullmatch(name) or name.startswith("~$") else name


def in_natural_order(name: str) -> tuple[list[str], str]:
    """A sort key that puts 2 before 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split("([0-9]+)", folded(name))], name


def _capital(word: str) -> str:
    return word[:1].title() + word[1:]
