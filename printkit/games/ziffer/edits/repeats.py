"""Notices a file that is added twice, by its content and whatever it is called."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printkit.editing import Incoming
from printkit.files.digest import file_digest
from printkit.findings import NOWHERE, Finding, Place, warning
from printkit.messages import Message

_MOST_TO_NAME = 3


def without_repeats(
    pictures: Sequence[Incoming], there: Mapping[Path, Place], findings: list[Finding]
) -> list[Incoming]:
    """Of the files that are there, only those are read that have the size of a new one."""
    sizes = {picture.path.stat().st_size for picture in pictures}
    known = {file_digest(path): (path.name, place) for path, place in there.items() if path.stat().st_size in sizes}
    fresh, repeats = [], []
    for picture in pictures:
        if twin := known.get(file_digest(picture.path)):
            repeats.append((picture.name, *twin))
        else:
            known[file_digest(picture.path)] = picture.name, NOWHERE
            fresh.append(picture)
    hint = Message("new.intake.second-card")
    if len(repeats) > _MOST_TO_NAME:
        names = tuple(name for name, _, _ in repeats)
        findings.append(
            warning("duplicate-picture", Message("new.intake.many-there", count=len(names), names=names), hint)
        )
        return fresh
    for name, file, place in repeats:
        findings.append(
            warning("duplicate-picture", Message("new.intake.there-already", name=name, file=file), hint, place)
        )
    return fresh
