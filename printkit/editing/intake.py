"""From the files and folders that a user brings to the paintings in them."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from printkit.cores import cores
from printkit.editing.incoming import Copies, Incoming
from printkit.editing.naming import in_natural_order, number_and_title, stem_of, title_from
from printkit.files.digest import file_digest
from printkit.files.folder import PICTURE_SUFFIXES
from printkit.files.text import quoted
from printkit.findings import NOWHERE, BuildError, Finding, Place, error, warning
from printkit.messages import Message, all_of
from printkit.model.picture import Corners, Doubt, Light
from printkit.model.table import Cells
from printkit.pictures.finding.sheets import Searcher, find_sheets, on_all_cores, paintings_in
from printkit.pictures.pages import page_count
from printkit.tables.picture_columns import FRAMING
from printkit.tables.rows import MOST_ROWS
from printkit.words import Words

Progress = Callable[[Message, float], None]
"""Is told the file that was looked at last, and the share that is done."""

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}
_MOST_TO_NAME = 5


class Gathered(NamedTuple):
    """What was found in the files and folders that were named."""

    pictures: list[Incoming]
    others: list[str]
    """The files that are no pictures."""
    subfolders: list[str]
    """The folders that were not looked into."""


class FoundPainting(NamedTuple):
    """One painting in a file, which will be one card."""

    source: Incoming
    file: str
    """The file's name in the design."""
    page: int | None
    """None in a file with one page."""
    corners: Corners | None
    light: Light | None
    doubt: Doubt | None = None
    thumbnail: Image | None = None
    number: int | None = None
    """The one that the file's name begins with, if the file holds just this painting."""
    same_as: str | None = None
    """An earlier file with the same content."""

    @property
    def title(self) -> str:
        name = self.source.name
        return title_from(stem_of(name)) if self.number is None else number_and_title(name)[1]

    @property
    def set(self) -> str:
        return title_from(self.source.subfolder)

    def cells(self, words: Words) -> dict[str, str]:
        """Where it is, how it is lit and why that is a guess, as a table of that language says it."""
        framing = {column.name: (column, getattr(self, column.name)) for column in FRAMING}
        spelt = {name: column.spell(value, words) if value else "" for name, (column, value) in framing.items()}
        return {"picture": self.file} | spelt


class NewRow(NamedTuple):
    """A row that has been written."""

    cells: Cells
    painting: FoundPainting | None
    """None in a row that waits for its picture."""
    id: str = ""


class Added(NamedTuple):
    """What `new` or `add` has done."""

    rows: Sequence[NewRow]
    findings: Sequence[Finding]


def gather(paths: Sequence[Path]) -> Gathered:
    """A folder gives the pictures in it, or if it has none, those in its subfolders. Raises a BuildError for none."""
    found = Gathered([], [], [])
    for path in paths:
        if not path.is_dir():
            found.pictures.append(Incoming(path, path.name))
            continue
        before = len(found.pictures)
        for subfolder in (subfolders := _look_into(path, "", found)):
            if len(found.pictures) > before and not found.pictures[before].subfolder:
                found.subfolders.extend(folder.name for folder in subfolders)
                break
            found.subfolders.extend(
                f"{subfolder.name}/{deep.name}" for deep in _look_into(subfolder, subfolder.name, found)
            )
    if not found.pictures:
        raise BuildError(_no_pictures(list(map(str, paths))))
    refuse_too_many(len(found.pictures))
    return found


def find_paintings(
    pictures: Sequence[Incoming],
    copies: Copies,
    as_is: bool,
    findings: list[Finding],
    progress: Progress | None = None,
    meanwhile: Callable[[list[FoundPainting]], None] | None = None,
) -> list[FoundPainting]:
    """Each sheet on each page. A file that cannot be read is left out with a warning, unless that leaves nothing."""
    faults: dict[Incoming, BuildError] = {}
    pages: list[tuple[Incoming, int | None]] = []
    total = 0
    for picture in pictures:
        try:
            count = page_count(picture.path)
            total += count
            pages += [(picture, None)] if as_is else [(picture, page) for page in range(1, count + 1)]
        except BuildError as fault:
            faults[picture] = fault
    refuse_too_many(total)
    paintings: list[FoundPainting] = []
    with on_all_cores(0 if as_is else len(pages)) as searcher, ExitStack() as at_the_end:
        # All decoding stays in this process, within its bound on memory. It lets go of the interpreter's lock.
        pool = ThreadPoolExecutor(cores())
        at_the_end.callback(pool.shutdown, cancel_futures=True)
        tasks = [pool.submit(_paintings, picture, page, as_is, searcher) for picture, page in pages]
        if meanwhile and pages:  # it is told what is likely to be found: a painting on each page
            meanwhile([FoundPainting(p, p.name, n, None, None, number=number_and_title(p.name)[0]) for p, n in pages])
        for done, ((picture, _), task) in enumerate(zip(pages, tasks, strict=True), 1):
            try:
                paintings += task.result()
                copies.of(picture)  # while the others are searched
            except BuildError as fault:
                faults.setdefault(picture, fault)
            if progress:
                progress(Message("build.step.searching", name=picture.name), done / len(pages))
    # Whole files are left out, so that one which has been mended can be added without being taken for a repeat.
    paintings = [painting for painting in paintings if painting.source not in faults]
    reasons = [finding for fault in faults.values() for finding in fault.findings]
    if reasons and not paintings:
        raise BuildError(*reasons, *[_no_pictures([picture.name for picture in pictures])] * (len(pictures) > 1))
    findings += [warning(f.code, Message("new.intake.left-out", why=f.message), f.hint) for f in reasons]
    for painting in (painting for painting in paintings if painting.title.endswith("…")):
        message = Message("new.intake.long-name", name=painting.source.name, title=quoted(painting.title))
        findings.append(warning("long-name", message, Message("new.intake.long-name-hint")))
    return paintings


def without_repeats(
    pictures: Sequence[Incoming], there: Mapping[Path | None, Place], copies: Copies, findings: list[Finding]
) -> list[Incoming]:
    """By content, whatever a file is called. A design holds its private copy, or an older one the file itself."""
    forms = {picture: [picture.path] for picture in pictures}
    for picture in pictures:
        with suppress(BuildError):  # it is reported when its paintings are looked for
            forms[picture].append(copies.of(picture))
    sizes = {path.stat().st_size for paths in forms.values() for path in paths}
    known = {file_digest(path): (path.name, at) for path, at in there.items() if path and path.stat().st_size in sizes}
    fresh, repeats = [], []
    for picture, paths in forms.items():
        if twin := next(filter(None, (known.get(file_digest(path)) for path in paths)), None):
            message = Message("new.intake.there-already", name=picture.name, file=twin[0])
            repeats.append((picture.name, message, twin[1]))
        else:
            known[file_digest(paths[-1])] = picture.name, NOWHERE
            fresh.append(picture)
    if len(repeats) > _MOST_TO_NAME:
        names = tuple(name for name, _, _ in repeats)
        repeats = [("", Message("new.intake.many-there", count=len(names), names=names), NOWHERE)]
    findings += [warning("duplicate-picture", text, Message("new.intake.second-card"), at) for _, text, at in repeats]
    return fresh


def refuse_too_many(count: int) -> None:
    if count > MOST_ROWS:
        message = Message("new.intake.too-many", count=count, most=MOST_ROWS)
        raise BuildError(error("too-many-pictures", message, Message("new.intake.split")))


def _look_into(folder: Path, subfolder: str, found: Gathered) -> list[Path]:
    """Notes the folder's files, and gives its folders."""
    paths = [p for p in folder.iterdir() if not p.name.startswith((".", "~$")) and p.name.lower() not in _CLUTTER]
    paths.sort(key=lambda path: in_natural_order(path.name))
    for path in (path for path in paths if not path.is_dir()):
        if path.is_file() and _is_picture(path):
            found.pictures.append(Incoming(path, path.name, subfolder))
        else:
            found.others.append(f"{subfolder}/{path.name}" if subfolder else path.name)
    return [path for path in paths if path.is_dir()]


def _is_picture(path: Path) -> bool:
    """By its name, so that a damaged one is reported, or else by its content."""
    try:
        return path.suffix.lower() in {*PICTURE_SUFFIXES, ".pdf"} or page_count(path) > 0
    except BuildError:
        return False


def _paintings(picture: Incoming, page: int | None, as_is: bool, searcher: Searcher | None) -> list[FoundPainting]:
    """Those on one page, or with None those in the whole file."""
    sheets = find_sheets(picture.path, page, searcher) if page else paintings_in(picture.path, as_is=as_is)
    number = number_and_title(picture.name)[0] if len(sheets) == 1 and not sheets[0].page else None
    return [
        FoundPainting(picture, picture.name, page, corners, light, doubt, thumbnail, number)
        for page, corners, light, doubt, thumbnail, _ in sheets
    ]


def _no_pictures(names: Sequence[str]) -> Finding:
    where = all_of([*names[:_MOST_TO_NAME], "…"] if len(names) > _MOST_TO_NAME else names)
    return error("no-pictures", Message("new.intake.none", where=where), Message("new.intake.which"))
