"""Finds the files that a design names, and never one outside its folder."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from printkit.files.text import plain, quoted
from printkit.findings import NOWHERE, BuildError, Finding, Place, error, nearest
from printkit.messages import Message, one_of, system_reason

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
PICTURE_SUFFIXES = frozenset(
    ".jpg .jpeg .jpe .jfif .png .tif .tiff .webp .heic .heif .avif .gif .bmp .svg .pdf".split()  # noqa: SIM905
)
DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
"""No file can have such a name there."""
_MOST_TO_COMPARE = 2000
_MOST_GUESSES = 20
"""Looking for the nearest name is slow, and when this many files are missing, the cause is no typing error."""


def folded(name: str) -> str:
    """What two spellings of a name share, whatever their case, and the form of their accents and spaces."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())


def file_and_page(name: str) -> tuple[str, int]:
    """`cards.pdf#7` is that file's seventh page."""
    paged = re.fullmatch(r"(?i)(.+\.pdf)#(\d{1,6})", name)
    return (paged[1], int(paged[2])) if paged else (name, 1)


def is_jpeg(name: str) -> bool:
    return name.lower().endswith((".jpg", ".jpeg"))


def names_a_picture(name: str) -> bool:
    """By its ending alone."""
    return PurePosixPath(file_and_page(name)[0]).suffix.lower() in PICTURE_SUFFIXES


class Files:
    """The files in one folder and below it. Each directory is listed once."""

    def __init__(self, folder: Path, findings: list[Finding]) -> None:
        self.folder = folder.resolve()
        self._findings = findings
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._guesses = 0
        self._claimed: set[str] = set()

    def claim(self, names: Iterable[str]) -> None:
        """Names that the design uses, and which are therefore no guess for one that is missing."""
        self._claimed.update(map(folded, names))

    def find(self, name: str, place: Place, suffixes: Collection[str] = PICTURE_SUFFIXES) -> Path | None:
        """The one file that fits a name as it was typed, or else a finding. The name may lack one of `suffixes`."""
        try:
            return self.require(name, place, suffixes)
        except BuildError as failure:
            self._findings += failure.findings
            return None

    def require(self, name: str, place: Place, suffixes: Collection[str] = PICTURE_SUFFIXES) -> Path:
        """As `find`, but the finding is raised."""
        return self.existing(name, place, suffixes) or self._refuse_missing(name, place, suffixes)

    def optional(self, name: str) -> Path | None:
        """A file of a fixed name, which need not be there."""
        try:
            return self.existing(name, Place(name), ())
        except BuildError as failure:
            self._findings += failure.findings
            return None

    def existing(self, name: str, place: Place, suffixes: Collection[str] = PICTURE_SUFFIXES) -> Path | None:
        """None if nothing fits. Raises a BuildError if several files do, or if the name leads out of the folder."""
        *folders, last = self._steps(name, place)
        here = self.folder
        for step in folders:
            if not (below := self._one([p for p in self._named(here, step) if p.is_dir()], name, place)):
                return None
            here = below
        fits = self._named(here, last) or [path for end in sorted(suffixes) for path in self._named(here, last + end)]
        # A scanner may save a PDF beside the picture.
        path = self._one([fit for fit in fits if fit.suffix.lower() != ".pdf"] or fits, name, place)
        return path if path and path.is_file() else None

    def listed(self, folder: str, suffixes: Collection[str]) -> list[Path]:
        """The files of these kinds in a folder of a fixed name, which need not be there."""
        inside = (path for path in self._named(self.folder, folder) if path.is_dir() and self._holds(path))
        paths = (directory / entry for directory in inside for entry in _entries(directory))
        return [path for path in paths if path.suffix.lower() in suffixes and not path.name.startswith(".")]

    def lacks(self, name: str) -> bool:
        """Whether no file fits the name, and nothing else is wrong with it."""
        try:
            return self.existing(name, NOWHERE) is None
        except BuildError:
            return False

    def meant(self, name: str) -> str:
        """The same for all names of one file, also of one that is not there."""
        with suppress(BuildError):
            name = self.name_of(path) if name and (path := self.existing(name, NOWHERE)) else name
        return folded(name)

    def target(self, name: str, place: Place) -> Path:
        """Where a new file of that name would go. Raises a BuildError if that is outside the folder."""
        return self._inside(self.folder.joinpath(*self._steps(name, place)), name, place)

    def directory(self, name: str) -> Path:
        """The folder of that name, spelt as it is on the disk as far as it is there."""
        here = self.folder
        for step in self._steps(name, Place(name)):
            there = self._named(here, step) if here.is_dir() else ()
            here = self._inside(next(iter(there), here / step), name, Place(name))
        return here

    def name_of(self, path: Path) -> str:
        return unicodedata.normalize("NFC", path.relative_to(self.folder).as_posix())

    def _steps(self, name: str, place: Place) -> tuple[str, ...]:
        # Windows puts quotes around a path that it copies.
        typed = re.sub(r'^"(.*)"$', r"\1", plain(file_and_page(name)[0])).replace("\\", "/")
        path = Path(os.path.normpath(self.folder / typed))
        foreign = re.match(r"[A-Za-z]:/|~/|\w+://", typed) and not Path(typed).is_absolute()
        if foreign or not path.is_relative_to(self.folder):
            raise _outside(name, place)
        return path.relative_to(self.folder).parts or (".",)

    def _named(self, directory: Path, name: str) -> list[Path]:
        if directory not in self._listings:
            listing = self._listings[directory] = {}
            for entry in _entries(directory):
                listing.setdefault(folded(plain(entry)), []).append(entry)
        entries = self._listings[directory].get(folded(name), [])
        exact = [entry for entry in entries if plain(entry) == name]
        return [directory / entry for entry in exact or entries]

    def _one(self, fits: list[Path], name: str, place: Place) -> Path | None:
        if len(fits) > 1:
            message = Message("files.ambiguous", name=quoted(name), files=one_of(map(self.name_of, fits)))
            raise BuildError(error("ambiguous-file", message, Message("files.ambiguous-hint"), place))
        return self._inside(fits[0], name, place) if fits else None

    def _inside(self, path: Path, name: str, place: Place) -> Path:
        if not self._holds(path):
            raise _outside(name, place)
        return path

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.folder)

    def _refuse_missing(self, name: str, place: Place, suffixes: Collection[str]) -> Path:
        self._guesses += 1
        guess = self._nearest(name, suffixes) if self._guesses <= _MOST_GUESSES else None
        hint = Message("files.guess", name=guess) if guess else Message("files.missing-hint")
        raise BuildError(error("missing-file", Message("files.missing", name=quoted(name)), hint, place))

    def _nearest(self, name: str, suffixes: Collection[str]) -> str | None:
        """By the stem alone, or else any two names that end in .jpg would be near."""
        by_stem: dict[str, Path] = {}
        for path in islice(self.walk(), _MOST_TO_COMPARE):
            is_free = folded(self.name_of(path)) not in self._claimed
            if is_free and path.suffix.lower() in suffixes and not path.name.startswith("."):
                by_stem.setdefault(plain(path.stem), path)
        stem = nearest(Path(plain(name).replace("\\", "/")).stem[:200], by_stem)
        if not stem and self._claimed and len(by_stem) == 1:  # the one picture that is on no card
            (stem,) = by_stem
        return self.name_of(by_stem[stem]) if stem else None

    def walk(self) -> Iterator[Path]:
        for directory, folders, names in os.walk(self.folder):
            folders[:] = sorted(folder for folder in folders if not folder.startswith("."))
            yield from (Path(directory, name) for name in sorted(names))


def _entries(directory: Path) -> list[str]:
    try:
        return sorted(path.name for path in directory.iterdir())
    except OSError as fault:
        message = Message("files.unreadable-folder", name=directory.name, reason=system_reason(fault))
        raise BuildError(error("unreadable-file", message, Message("files.unreadable-folder-hint"))) from fault


def _outside(name: str, place: Place) -> BuildError:
    message = Message("files.outside", name=quoted(name))
    return BuildError(error("outside-folder", message, Message("files.outside-hint"), place))
