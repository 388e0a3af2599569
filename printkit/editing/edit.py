"""One edit of a design folder: changes of its files are gathered, and then made together."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path

from printkit.editing.commit import FileChange, changed_meanwhile, digest, is_inside, write_errors
from printkit.editing.history import commit_as_step, exclusive
from printkit.editing.incoming import Copies, Incoming
from printkit.editing.text_file import TextFile
from printkit.editing.toml_file import TomlFile
from printkit.files.folder import Files, folded
from printkit.files.text import read_bytes
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.reading.locate import bundled
from printkit.tables.grid import LARGEST_TABLE


class Edit:
    """The changes that are about to be made. What it reads must still be the same when they are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.files = Files(folder, [])
        self.copies = Copies(folder)
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self._added: dict[str, Path] = {}
        self.removed: list[Path] = []
        """Files of the folder that are to leave it."""

    def read(self, name: str) -> bytes | None:
        """A file's content as this edit has it so far, or None if there is no such file."""
        name = self._as_stored(name)
        if name not in self._read:
            path = self.folder / name
            findings: list[Finding] = []
            data = read_bytes(path, LARGEST_TABLE, Place(name), findings) if path.is_file() else None
            if findings:
                raise BuildError(*findings)
            self._read[name] = data
        return self._written.get(name, self._read[name])

    def write(self, name: str, content: bytes | None) -> None:
        """For the design's tables and texts. None removes the file."""
        self.read(name)
        self._written[self._as_stored(name)] = content

    @cached_property
    def keys(self) -> TomlFile:
        """`design.toml`, which need not exist yet."""
        return TomlFile(self.read("design.toml") or b"")

    @cached_property
    def encoding(self) -> str | None:
        return self.keys.typed().encoding("encoding")

    def text_file(self, name: str) -> TextFile:
        return TextFile(self.read(name) or b"", Place(name), self.encoding)

    def add_picture(self, picture: Incoming, avoid: Iterable[str] = ()) -> str:
        return self.add_file(self.copies.of(picture), picture.picture_name, avoid)

    def add_file(self, path: Path, wanted: str, avoid: Iterable[str] = ()) -> str:
        """The file's name in the design. One that is there already is not copied, and no file is replaced.

        `avoid` has names that the design uses for files which are not there yet.
        """
        if is_inside(path, self.folder):
            name = self.files.name_of(path.resolve())
            if not any(step.startswith(".") for step in name.split("/")):
                return name
        there: dict[str, Path | None] = dict.fromkeys(map(folded, avoid))
        directory, _, name = wanted.rpartition("/")
        first = self.files.directory(directory) / name
        there |= {folded(self.files.name_of(path)): path for path in first.parent.glob("*")}
        there |= {folded(name): path for name, path in self._added.items()}
        paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
        for name in map(self.files.name_of, paths):
            if folded(name) not in there:
                self._added[name] = path
                break
            if (twin := there.get(folded(name))) and not twin.is_symlink() and digest(twin) == digest(path):
                break
        return name

    def changes(self) -> list[FileChange]:
        """Pictures come first and go last, so that no table ever names one that is not there."""
        if self.keys.changed:
            self.write("design.toml", self.keys.to_bytes())
        for name, content in self._read.items():
            if digest(self.folder / name) != digest(content):
                raise changed_meanwhile(name)
        texts = ((name, self._read[name], content) for name, content in self._written.items())
        return [
            *(FileChange(name, None, path) for name, path in self._added.items()),
            *(FileChange(name, digest(old), new) for name, old, new in texts if old != new),
            *(FileChange(path.relative_to(self.folder).as_posix(), digest(path), None) for path in self.removed),
        ]

    def _as_stored(self, name: str) -> str:
        """The file that the reader takes for this name, whatever its case, and behind any link."""
        path = self.files.existing(name, Place(name), ())
        return Path(os.path.realpath(path)).relative_to(self.folder).as_posix() if path else name


@contextmanager
def edit_folder(folder: Path, label: str) -> Iterator[Edit]:
    """What the block asks for is done when it ends, as one step that can be undone, or not at all."""
    refuse_if_bundled(folder)
    with exclusive(folder), write_errors(folder), closing((edit := Edit(folder)).copies):
        yield edit
        if changes := edit.changes():
            commit_as_step(edit.folder, label, changes)


def is_bundled(folder: Path) -> bool:
    return any(is_inside(folder, design) for design in bundled())


def refuse_if_bundled(folder: Path) -> None:
    if is_bundled(folder):
        raise BuildError(error("read-only", Message("editing.bundled"), Message("editing.use-a-copy")))
