"""The folder that a studio works in, and the designs that it may open."""

import shutil
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.exceptions import HTTPException

from printkit.editing.naming import distinct
from printkit.pipeline.request import Request
from printkit.reading.design import design_name
from printkit.reading.locate import bundled, is_design
from printkit.studio.drawings import Drawings
from printkit.studio.opened import OpenDesign, design_key
from printkit.words import Words

OUTPUT = "output"
_UPLOAD = ".printkit-upload-"
_BIN = ".printkit-removed"


class Workspace:
    """`folder` is a design, or holds designs, or both. A preview is `read_only`, and shows no other design."""

    def __init__(self, folder: Path, request: Request, words: Words, read_only: bool = False) -> None:
        self.folder, self.words, self.read_only = folder, words, read_only
        self.request = replace(request, in_studio=not read_only)
        self.drawings = Drawings()
        self.ended = threading.Event()
        self._opened: dict[tuple[str, Path], OpenDesign] = {}
        self.start = design_key("here", folder) if read_only or is_design(folder) else None
        """The key of the design that the page opens with."""

    def own(self) -> list[OpenDesign]:
        here = [self._open("here", self.folder)] if self.read_only or is_design(self.folder) else []
        return here + [self._open("own", folder) for folder in self._subfolders() if is_design(folder)]

    def bundled(self) -> list[OpenDesign]:
        return [] if self.read_only else [self._open("bundled", folder) for folder in bundled()]

    def design(self, shelf: str, name: str) -> OpenDesign:
        """One that is not there may come back, so it is opened too, and says that it is missing."""
        if shelf == "here" and name == design_name(self.folder):
            return self._open(shelf, self.folder)
        if shelf == "own" and not self.read_only:
            folder = next((folder for folder in self._subfolders() if design_name(folder) == name), self.folder / name)
            if self._may_hold(folder):
                return self._open(shelf, folder)
        for design in self.bundled() if shelf == "bundled" else ():
            if design.folder.name == name:
                return design
        raise HTTPException(404)

    def free_folder(self, name: str) -> Path:
        """For a new design. The name of a bundled one would share its output."""
        taken = [path.name for path in (*self.folder.iterdir(), *bundled(), self.request.out)]
        return self.folder / distinct([name], taken + self.removed())[0]

    def remove(self, folder: Path) -> str:
        """To a hidden folder, which printkit never empties. Gives its name there."""
        (self.folder / _BIN).mkdir(exist_ok=True)
        [name] = distinct([folder.name], self.removed())
        folder.rename(self.folder / _BIN / name)
        return name

    def removed(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob(f"{_BIN}/*") if path.is_dir())

    def restore(self, name: str) -> Path:
        [free] = distinct([name], [path.name for path in self.folder.iterdir()])
        return (self.folder / _BIN / name).rename(self.folder / free)

    def upload_folder(self) -> TemporaryDirectory[str]:
        """Hidden, and beside the designs, so that nothing is written anywhere else."""
        return TemporaryDirectory(prefix=_UPLOAD, dir=self.folder)

    def batch_folder(self, name: str) -> Path:
        """One that takes the files of several requests."""
        return self.folder / f"{_UPLOAD}{name}"

    def clear_uploads(self) -> None:
        """Those that a studio left when it was killed."""
        for folder in () if self.read_only else self.folder.glob(f"{_UPLOAD}*"):
            shutil.rmtree(folder, ignore_errors=True)

    def _subfolders(self) -> list[Path]:
        with suppress(OSError):
            found = () if self.read_only else filter(Path.is_dir, self.folder.iterdir())
            return sorted(filter(self._may_hold, found), key=lambda folder: folder.name.casefold())
        return []

    def _may_hold(self, folder: Path) -> bool:
        """A link may lead out of the studio's folder, and so may a name."""
        try:
            return not folder.name.startswith(".") and folder.resolve().parent == self.folder.resolve()
        except (OSError, ValueError, RuntimeError):
            return False

    def _open(self, shelf: str, folder: Path) -> OpenDesign:
        design = OpenDesign(design_key(shelf, folder), folder, self.request, self.words, self.drawings, self.read_only)
        return self._opened.setdefault((shelf, folder), design)
