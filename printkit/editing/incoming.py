"""Files on their way into a design, and the copies that are made of them."""

import re
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printkit.editing.commit import is_inside
from printkit.editing.naming import portable
from printkit.files.folder import names_a_picture
from printkit.pictures.faults import reported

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
    path: Path
    name: str
    """The name that it came with, which for an upload is not that of `path`."""
    subfolder: str = ""
    """The one that it lay in, if a folder of folders was brought."""

    @property
    def picture_name(self) -> str:
        """What to call it in a design: a portable name that ends as a picture's does."""
        name = portable(self.name)
        if names_a_picture(name) or not self.path.is_file():
            return name
        with self.path.open("rb") as file:
            head = file.read(32)
        return name + next((suffix for suffix, sign in _SIGNATURES.items() if re.match(sign, head, re.DOTALL)), ".svg")


class Copies:
    """Pictures without their place, owner and camera, for a design's folder. They last until `close`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._made: dict[Path, Path] = {}

    def of(self, picture: Incoming) -> Path:
        """A file that lies in the folder already is the user's own, and stands for itself."""
        from printkit.pictures.private import without_private_data

        if picture.path not in self._made and not is_inside(picture.path, self._folder):
            with reported(picture.path, picture.name):
                data = without_private_data(picture.path.read_bytes())
            copy = Path(self._scratch.name, str(len(self._made)))
            copy.write_bytes(data)
            self._made[picture.path] = copy
        return self._made.get(picture.path, picture.path)

    def close(self) -> None:
        if self._made:
            self._scratch.cleanup()

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="printkit-")
