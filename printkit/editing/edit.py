"""One edit of a design folder: changes are gathered in memory, and then made together."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.editing.commit import FileChange, changed_meanwhile, digest, is_inside, write_errors
from printkit.editing.history import commit_as_step, exclusive
from printkit.editing.text_file import TextFile, typed_text
from printkit.editing.toml_file import TomlFile
from printkit.files.folder import PICTURE_SUFFIXES, TABLES, Files, folded
from printkit.files.table import LARGEST_TABLE
from printkit.files.text import CONTROL, plain, read_bytes
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.reading.locate import bundled

_DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_STEM = 60
_SIGNATURES = {
    ".jpg": rb"\xff\xd8",
    ".png": rb"\x89PNG",
    ".tif": rb"II|MM",
    ".pdf": rb"\s*%PDF",
    ".webp": rb"RIFF",
    ".gif": rb"GIF",
    ".bmp": rb"BM",
    ".avif": rb"....ftypavi",
    ".heic": rb"....ftyp",
}


class Incoming(NamedTuple):
    """A picture file on its way into a design."""

    path: Path
    name: str
    """The name that it came with, which for an upload is not that of `path`."""
    subfolder: str = ""
    """The one that it lay in, if a folder of folders was brought."""

    @property
    def file_name(self) -> str:
        """What to call it in a design: a portable name that ends as a picture's does."""
        name = portable(self.name)
        if PurePosixPath(name).suffix.lower() in PICTURE_SUFFIXES or not self.path.is_file():
            return name
        with self.path.open("rb") as file:
            head = file.read(32)
        return name + next((suffix for suffix, sign in _SIGNATURES.items() if re.match(sign, head, re.DOTALL)), ".svg")


class Edit:
    """The changes that are about to be made. What it reads must still be the same when they are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.files = Files(folder, [])
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self._pictures: dict[str, Path] = {}
        self._keys: TomlFile | None = None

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

    @property
    def keys(self) -> TomlFile:
        """`design.toml`, which need not exist yet."""
        if self._keys is None:
            self._keys = TomlFile(self.read("design.toml") or b"", Place("design.toml"))
        return self._keys

    def set_rules(self, markdown: str, language: str | None = None) -> None:
        """The design's own rules: in that language's file if there is one, else in `rules.md`. No text removes it."""
        name = f"rules.{language}.md" if language and self.read(f"rules.{language}.md") is not None else "rules.md"
        text = typed_text(markdown.expandtabs(4), Place(name))
        file = TextFile(self.read(name) or b"", Place(name))
        self.write(name, file.encoded(f"{text}\n".replace("\n", file.line_end)) if text else None)

    def add_picture(self, picture: Incoming, avoid: Iterable[str] = ()) -> str:
        """The picture's name in the design. One that is there already is not copied, and no file is replaced.

        `avoid` has names that the design uses for files which are not there yet.
        """
        if is_inside(picture.path, self.folder):
            name = self.files.name_of(picture.path.resolve())
            if not any(step.startswith(".") for step in name.split("/")):
                return name
        wanted = PurePosixPath(picture.file_name)
        there: dict[str, Path | None] = dict.fromkeys(map(folded, avoid))
        there |= {folded(path.name): path for path in self.folder.iterdir()}
        there |= {folded(name): path for name, path in self._pictures.items()}
        names = (f"{wanted.stem}-{number}{wanted.suffix}" if number > 1 else wanted.name for number in count(1))
        content = digest(picture.path)
        for name in names:
            if folded(name) not in there:
                self._pictures[name] = picture.path
                break
            if (path := there.get(folded(name))) and not path.is_symlink() and digest(path) == content:
                break
        return name

    def changes(self) -> list[FileChange]:
        """Pictures come first, so that no table ever names one that is not there."""
        if self._keys and self._keys.changed:
            self.write("design.toml", self._keys.to_bytes())
        changes = [FileChange(name, None, path) for name, path in self._pictures.items()]
        texts = ((name, self._read[name], content) for name, content in self._written.items())
        return changes + [FileChange(name, digest(old), new) for name, old, new in texts if old != new]

    def refuse_if_stale(self) -> None:
        for name, content in self._read.items():
            if digest(self.folder / name) != digest(content):
                raise changed_meanwhile(name)

    def _as_stored(self, name: str) -> str:
        """The file that the reader takes for this name, whatever its case, and behind any link."""
        path = self.files.existing(name, Place(name), ())
        return Path(os.path.realpath(path)).relative_to(self.folder).as_posix() if path else name


@contextmanager
def edit_folder(folder: Path, label: str, seen: str | None = None) -> Iterator[Edit]:
    """What the block asks for is done when it ends, as one step that can be undone, or not at all.

    `seen` is the `version` that the user had before their eyes. If the folder has changed since, the edit is refused.
    """
    if is_bundled(folder):
        raise BuildError(bundled_finding())
    with exclusive(folder), write_errors(folder):
        if seen is not None and seen != version(folder):
            raise changed_meanwhile()
        edit = Edit(folder)
        yield edit
        if changes := edit.changes():
            edit.refuse_if_stale()
            commit_as_step(edit.folder, label, changes)


def version(folder: Path) -> str:
    """Changes whenever `design.toml`, the table or the rules do."""
    files = sorted(path for path in folder.iterdir() if _is_design_file(path.name) and is_inside(path, folder))
    return str(digest(repr([(path.name, digest(path)) for path in files]).encode()))[:20]


def is_bundled(folder: Path) -> bool:
    return any(is_inside(folder, design) for design in bundled())


def bundled_finding() -> Finding:
    return error("read-only", Message("editing.bundled"), Message("editing.use-a-copy"))


def portable(name: str) -> str:
    """A file name that every system can hold and that is not hidden, since designs get passed around."""
    path = PurePosixPath(plain(re.sub(rf'{CONTROL}|[\n\\/:*?"<>|]', "_", name)).strip(". ") or "_")
    name = path.stem[:_LONGEST_STEM].rstrip() + path.suffix[:10]
    return f"_{name}" if _DEVICE_ON_WINDOWS.fullmatch(name) or name.startswith("~$") else name


def _is_design_file(name: str) -> bool:
    return folded(name) in ("design.toml", *TABLES) or bool(re.fullmatch(r"rules(\.\w+)?\.md", folded(name)))
