"""The pictures that a table's cells name, beside the table or in the folders below it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from printkit.editing.commit import is_inside
from printkit.editing.incoming import Copies, Incoming
from printkit.editing.naming import portable
from printkit.files.folder import Files, folded, names_a_picture
from printkit.findings import NOWHERE, BuildError
from printkit.games.custom.roles import column_for, hints_at, means_type
from printkit.pictures.faults import reported
from printkit.pictures.handle import picture_file
from printkit.pictures.pages import glance

FOLDER, _WHITE = "art", 230
_MOST_FILES = 50_000
"""A table may lie in a home folder."""


class Pictures:
    """A cell's picture is copied to where `art/{Column}` finds it."""

    def __init__(self, beside: Path, copies: Copies, awaited: bool = False) -> None:
        self._copies, self.awaited = copies, awaited
        self.taken: list[Path] = []
        self._by_stem: dict[str, list[Path]] = {}
        self.files: dict[str, Path] = {}
        self.white: list[str] = []
        """The cells whose picture cannot be seen on paper."""
        for path in sorted(islice(Files(beside, []).walk(), _MOST_FILES), key=lambda path: len(path.parts)):
            if names_a_picture(path.name) and path.is_file() and is_inside(path, beside):
                self._by_stem.setdefault(stem_key(path.stem), []).append(path)

    def columns(self, cells: Mapping[str, Sequence[str]], rows: int) -> tuple[str | None, list[str], list[str]]:
        """That of the main picture, the others that name files, and those of which no file is there."""
        found = {each: [cell for cell in own if self._find(cell)] for each, own in cells.items()}
        files = [each for each, own in cells.items() if 2 * sum(map(names_a_picture, own)) > len(own)]
        named = [each for each in cells if each in files or column_for("picture", [each])]
        named = [each for each in named if found[each] or not means_type(each, cells[each])]
        fit = [each for each in cells if found[each] and (each in named or hints_at("picture", each))]
        # Without a heading or an ending to say so, most cards must find a file of their own, and not by a number.
        fit += (each for each in cells if 2 * sum(not cell.isdigit() for cell in set(found[each])) > rows)
        fit = fit or named * self.awaited
        main = column_for("picture", fit) or max(fit, key=lambda each: len(set(found[each])), default=None)
        icons = [each for each in files if found[each] and each != main]
        return main, icons, [each for each in named if not found[each] and each != main]

    def take(self, cell: str) -> str | None:
        """The name of the copy. None if there is no such picture, or it cannot be read."""
        with suppress(BuildError):
            if found := self._find(cell):
                name, path = found
                name = next((other for other in self.files if folded(other) == folded(name)), name)
                with reported(path, name):
                    is_clear = picture_file(path, name, NOWHERE, artwork=True).transparent
                    if is_clear and not any(glance(path, 1, 64).convert("L").histogram()[:_WHITE]):
                        self.white.append(cell)
                self.files[name] = self._copies.of(Incoming(path, name))
                self.taken.append(path)
                return name
        return None

    def _find(self, cell: str) -> tuple[str, Path] | None:
        """One in the very folder that the cell names comes first, and then the nearest."""
        typed = PurePosixPath(cell.replace("\\", "/"))
        paths = self._by_stem.get(stem_key(typed.stem if names_a_picture(cell) else typed.name), [])
        fits = [(f"{typed}{'' if names_a_picture(cell) else path.suffix}", path) for path in paths]
        fits = [(name, path) for name, path in fits if folded(name).endswith(path.suffix.lower())]
        for name, path in sorted(fits, key=lambda fit: not folded(fit[1].as_posix()).endswith(folded(f"/{fit[0]}"))):
            if all(portable(step) == step for step in name.split("/")):
                return f"{FOLDER}/{name}", path
        return None


def stem_key(stem: str) -> str:
    """`Fire Ball` finds `fire_ball.png`."""
    return re.sub(r"(?<=\D)[-_ ']", "", folded(stem))
