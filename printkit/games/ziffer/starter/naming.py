"""What a file's name says: a title, and perhaps a numeral."""

import re
from collections.abc import Iterable
from pathlib import PurePath, PurePosixPath

from printkit.editing.titles import title_from
from printkit.files.folder import PICTURE_SUFFIXES, folded
from printkit.files.text import plain


def numeral_and_title(name: str) -> tuple[int | None, str]:
    """`7-schwan.jpg` gives 7 and “Schwan”. A name that begins with a date or a longer number has no numeral."""
    stem = PurePath(name).stem
    while PurePath(stem).suffix.lower() in PICTURE_SUFFIXES:
        stem = PurePath(stem).stem
    numbered = re.fullmatch(r"([0-9]{1,2})(?:[-–_. ]+([^-–_. 0-9].*))?", plain(stem))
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


def in_natural_order(name: str) -> tuple[list[str], str]:
    """A sort key that puts 2 before 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split("([0-9]+)", folded(name))], name
