"""The limits on picture files, and how a fault in one becomes a finding."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.findings import NOWHERE, BuildError, Place, error
from printkit.messages import Message, system_reason

MOST_PIXELS = 300_000_000
MOST_PAGES = 1000


class BadPicture(Exception):
    """`problem` has the file's `name` among its arguments. `column` is the cell at fault, if it is not the file."""

    def __init__(self, code: str, problem: Message, hint: Message | None = None, column: str | None = None) -> None:
        super().__init__(problem)
        self.code, self.problem, self.hint, self.column = code, problem, hint or Message("pictures.copy-again"), column


@contextmanager
def reported(path: Path, name: str | None = None, place: Place = NOWHERE) -> Iterator[None]:
    """Any fault becomes a BuildError that calls the file by `name`: decoders fail in more ways than can be listed."""
    try:
        yield
    except Exception as fault:
        bad = _explained(fault, path)
        problem = Message(bad.problem.key, **dict(bad.problem.arguments) | {"name": name or path.name})
        raise BuildError(error(bad.code, problem, bad.hint, place._replace(key=bad.column or place.key))) from fault


def _explained(fault: Exception, path: Path) -> BadPicture:
    name = path.name
    match fault:
        case BadPicture():
            return fault
        case MemoryError():
            return BadPicture("too-large", Message("pictures.no-memory", name=name), Message("pictures.save-smaller"))
        case OSError(strerror=str()):
            return BadPicture("unreadable-picture", Message("pictures.unreadable", name=name, why=system_reason(fault)))
    return BadPicture("unreadable-picture", Message("pictures.damaged", name=name))


def unsupported(path: Path, kind: str) -> BadPicture:
    """For a file that is sound, but in a form of its format that no decoder here knows."""
    problem = Message("pictures.unsupported", name=path.name, kind=kind)
    return BadPicture("unreadable-picture", problem, Message("pictures.save-plainly"))


def check_pixels(path: Path, width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        most = MOST_PIXELS // 10**6
        problem = Message("pictures.too-many-pixels", name=path.name, width=width, height=height, most=most)
        raise BadPicture("too-large", problem, Message("pictures.scan-coarser"))


def check_page_count(path: Path, count: int) -> None:
    if count > MOST_PAGES:
        problem = Message("pictures.too-many-pages", name=path.name, most=MOST_PAGES)
        raise BadPicture("too-large", problem, Message("pictures.split"))


def check_page(path: Path, page: int, count: int) -> None:
    if not 1 <= page <= count:
        problem = Message("pictures.no-such-page", name=path.name, page=page, count=count)
        raise BadPicture("missing-page", problem, Message("pictures.choose-page", count=count), "page")
