"""Looks through a folder of scans: which files are pictures, and what they need."""

from pathlib import Path
from typing import NamedTuple

from printkit.files.folder import PICTURE_SUFFIXES
from printkit.findings import NOWHERE, BuildError, Finding, error, warning
from printkit.games.ziffer.starter.naming import in_natural_order
from printkit.games.ziffer.table import MOST_PICTURES
from printkit.pictures.edges import SIDE, inside_black_edge
from printkit.pictures.faults import reported
from printkit.pictures.handle import picture_file
from printkit.pictures.pages import glance
from printkit.pictures.whiten import paper_colour
from printkit.words import Words

_CLUTTER = {"thumbs.db", "desktop.ini"}
_WHITE_ENOUGH = 236
"""Paper with no channel darker than this needs no help."""


class Scan(NamedTuple):
    path: Path
    black_edge: bool = False
    yellowed: bool = False


class Scans(NamedTuple):
    pictures: tuple[Scan, ...] = ()
    others: tuple[str, ...] = ()
    """The files and folders that are no pictures."""

    @property
    def trim(self) -> bool:
        return any(scan.black_edge for scan in self.pictures)

    @property
    def whiten(self) -> bool:
        """Only if most of them call for it, since one pale picture may be meant so."""
        return 2 * sum(scan.yellowed for scan in self.pictures) > len(self.pictures)


def scans_in(folder: Path, findings: list[Finding]) -> Scans:
    """Raises a Refusal if there is no picture, or too many."""
    paths = sorted(folder.iterdir(), key=lambda path: in_natural_order(path.name))
    paths = [path for path in paths if not path.name.startswith((".", "~$")) and path.name.lower() not in _CLUTTER]
    if (count := sum(map(_named_as_picture, paths))) > MOST_PICTURES:
        message = f"{folder} holds {count:,} pictures, and the limit for a design is {MOST_PICTURES:,}."
        raise BuildError(error("too-many-pictures", message, "Split them into several folders."))
    pictures, others = [], []
    for path in paths:
        try:
            if path.is_file():
                pictures.append(_scan(path))
                continue
        except BuildError as failure:
            if _named_as_picture(path):
                findings += [
                    warning(f.code, f"{Words('en').say(f.message)} It is left out.", f.hint) for f in failure.findings
                ]
                continue
        others.append(path.name + "/" * path.is_dir())
    if not pictures:
        hint = "Name the folder that holds the scans themselves, as JPEG, PNG, TIFF, WebP, HEIC or SVG."
        raise BuildError(*findings, error("no-pictures", f"{folder} holds no picture that can be read.", hint))
    return Scans(tuple(pictures), tuple(others))


def _named_as_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def _scan(path: Path) -> Scan:
    if picture_file(path, path.name, NOWHERE).vector:
        return Scan(path)
    with reported(path):
        image = glance(path, 1, SIDE)
    paper = paper_colour(image)
    return Scan(path, inside_black_edge(image) is not None, paper is not None and min(paper) < _WHITE_ENOUGH)
