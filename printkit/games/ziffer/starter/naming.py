"""What a file's name says: a title, and perhaps a numeral."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import PurePath

from printkit.files.folder import PICTURE_SUFFIXES, folded
from printkit.files.text import CONTROL, plain

_LONGEST_TITLE = 40
_SMALL_WORDS = re.compile(
    "a|an|and|at|by|in|of|on|the|to|with|am|auf|aus|bei|das|de[mnrs]|die|im|mit|und|vo[mn]|zu[mr]?"
)


def numeral_and_title(name: str) -> tuple[int | None, str]:
    """`7-schwan.jpg` gives 7 and “Schwan”. A name that begins with a date or a longer number has no numeral."""
    stem = PurePath(name).stem
    while PurePath(stem).suffix.lower() in PICTURE_SUFFIXES:
        stem = PurePath(stem).stem
    numbered = re.fullmatch(r"([0-9]{1,2})(?:[-–_. ]+([^-–_. 0-9].*))?", plain(stem))
    return (int(numbered[1]), title_from(numbered[2] or stem)) if numbered else (None, title_from(stem))


def title_from(name: str) -> str:
    """A name that has capitals or spaces was typed with care, and keeps its case or its hyphens."""
    text = plain(re.sub(CONTROL, " ", name))
    words = re.sub("_" if re.search("[ _]", text) else "-", " ", text).split() or ["Untitled"]
    if text.islower():
        words = [word if at and _SMALL_WORDS.fullmatch(word) else _capital(word) for at, word in enumerate(words)]
    return textwrap.wrap(" ".join(words), _LONGEST_TITLE)[0]


def portable(name: str) -> str:
    """A file name that every system can hold, since designs get passed around."""
    return plain(re.sub(rf'{CONTROL}|[\n\\/:*?"<>|]', "_", name))


def distinct(names: Iterable[str], *, files: bool = False) -> list[str]:
    """A name that is used again gets a number: “Apple 2”, or `apple-2.jpg`."""
    names = list(names)
    reserved = {folded(name) for name in names}
    given: set[str] = set()
    result = []
    for name in names:
        free, count = name, 1
        while folded(free) in (given if free == name else reserved | given):
            count += 1
            free = f"{PurePath(name).stem}-{count}{PurePath(name).suffix}" if files else f"{name} {count}"
        given.add(folded(free))
        result.append(free)
    return result


def in_natural_order(name: str) -> tuple[list[str], str]:
    """A sort key that puts 2 before 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split("([0-9]+)", folded(name))], name


def _capital(word: str) -> str:
    return word[:1].title() + word[1:]
