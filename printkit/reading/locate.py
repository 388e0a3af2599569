"""From the DESIGN of a command to its folder."""

from pathlib import Path

from printkit.files.folder import TABLE_SUFFIXES
from printkit.files.text import quoted
from printkit.findings import UsageError, error, nearest
from printkit.messages import Message, sentences

_PACKAGE = Path(__file__).resolve().parent.parent
DESIGN_FILES = {"design.toml", *(f"pictures{suffix}" for suffix in TABLE_SUFFIXES)}
"""Any one of them makes a folder a design."""


def bundled() -> list[Path]:
    """The designs that come with printkit: inside the package in a wheel, beside it in a checkout."""
    home = _PACKAGE / "designs" if (_PACKAGE / "designs").is_dir() else _PACKAGE.parent / "designs"
    return sorted(path.parent for path in home.glob("*/design.toml"))


def locate(design: str) -> Path:
    """A folder, a folder's table or `design.toml`, or else the name of a bundled design."""
    path = Path(design)
    known = {folder.name: folder for folder in bundled()}
    namesake = known.get(design.casefold())
    # A folder that only shares a bundled design's name, as its output does, must not hide it.
    if design and path.is_dir() and (namesake is None or is_design(path)):
        return path
    if path.name.casefold() in DESIGN_FILES and path.is_file():
        return path.parent
    if namesake:
        return namesake
    if path.is_file():
        raise UsageError(error("no-such-design", Message("design.a-file", name=design), Message("design.a-file-hint")))
    nearby = {folder.name: str(folder) for folder in _folders_in(path.parent)}
    guess = nearest(path.name, [*known, *nearby])
    advice = Message("files.guess", name=nearby.get(guess, guess)) if guess else None
    if design == Path.cwd().name:
        advice = Message("design.inside")
    hint = sentences(advice, Message("design.unknown-hint"))
    raise UsageError(error("no-such-design", Message("design.unknown", name=quoted(design)), hint))


def is_design(folder: Path) -> bool:
    try:
        return any(path.name.casefold() in DESIGN_FILES for path in folder.iterdir())
    except OSError:
        return False


def _folders_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_dir())
    except OSError:
        return []
