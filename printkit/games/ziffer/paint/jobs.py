"""`printkit paint`: finds the pictures that a design is missing, and has them painted."""

import os
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.palettes import PALETTES
from printkit.cores import parallel_map
from printkit.editing.history import finish_interrupted
from printkit.files.folder import Files, folded
from printkit.files.text import quoted
from printkit.findings import (
    NOWHERE,
    BuildError,
    Finding,
    Place,
    UsageError,
    error,
    has_errors,
    suggestion,
    warning,
)
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.games.ziffer.model import EXPANSION, WHOLE_GAME, PictureRow
from printkit.games.ziffer.paint.formats import can_write, painted_file
from printkit.games.ziffer.paint.painting import NUMERALS, Subject
from printkit.games.ziffer.paint.plan import choose_motifs, choose_palette
from printkit.games.ziffer.reader import read_ziffer
from printkit.messages import Message, sentences
from printkit.reading.design import read_design
from printkit.reading.form import NO_FORM
from printkit.reading.source import Source

_OF_PICTURES = ("picture", "corners", "page", "cover", "back", "emblem")
"""What the reader finds there stops no painting, since some pictures are meant to be missing."""


class PaintJob(NamedTuple):
    """A picture to paint, and its file."""

    name: str
    path: Path
    subject: Subject


class _PaintInput(NamedTuple):
    """What painting needs of a design."""

    files: Files
    rows: tuple[PictureRow, ...]
    palette: str | None
    hand_limit: int


def missing_pictures(
    folder: Path,
    kinds: Collection[str],
    seed: int,
    palette: str | None,
    findings: list[Finding],
    again: int | None = None,
) -> list[PaintJob]:
    """A job for each row whose file is missing, or else for the row `again`.

    None after an error, since a wrong painting would never be replaced.
    """
    palette = _known("palette", palette, PALETTES, NOWHERE, findings)
    if findings:
        raise UsageError(*findings)
    finish_interrupted(folder)
    read: list[Finding] = []
    forms = dict.fromkeys((WHOLE_GAME, EXPANSION), EXPANSION_FORM)
    design = read_design(folder, read, kinds, lambda kind: (forms.get(kind, NO_FORM), _read_input), EXPANSION)
    findings += [finding for finding in read if (finding.place.key or "").rpartition(".")[2] not in _OF_PICTURES]
    if design is None:
        return []
    given: _PaintInput = design.content
    named = [_known("motif", row.motif, MOTIFS, row.place, findings) for row in given.rows]
    # Rows whose pictures are there take part in the choice, so that a deleted picture comes back as it was.
    motifs = choose_motifs(named, design.name, seed)
    jobs: dict[str, PaintJob] = {}
    for index, row in enumerate(given.rows):
        try:
            there = given.files.existing(row.file, row.place) if row.file else None
            is_wanted = row.place.row == again if again else row.file and not there
            if not is_wanted or row.price is None or row.numeral is None:
                continue
            if row.corners or row.page:
                message = Message("paint.lost-photo", name=quoted(row.file))
                findings.append(warning("missing-file", message, Message("paint.bring-it-back"), row.place))
                continue
            path = there or _free_path(given.files, row, jobs)
        except BuildError as failure:
            findings += failure.findings
            continue
        findings += _unpaintable(row, given.hand_limit)
        name = given.files.name_of(path)
        colours = palette or given.palette or choose_palette(index, design.name, seed)
        # By the title and not the folder, so that a copy of a design is painted alike, and another design is not.
        chance = f"{seed} {design.credits.title('en')} {name}"
        jobs[folded(name)] = PaintJob(name, path, Subject(row.numeral, row.price, motifs[index], colours, chance))
    return [] if has_errors(findings) else list(jobs.values())


def _read_input(source: Source) -> _PaintInput | None:
    if source.kind not in (WHOLE_GAME, EXPANSION):
        message = Message("paint.other-kind", kind=source.kind)
        raise BuildError(error("nothing-to-paint", message, Message("paint.start-one")))
    palette = source.keys.choice("palette", PALETTES)
    if (content := read_ziffer(source)) is None:
        return None
    rows = sorted((row for pictures in content.all_sets for row in pictures.rows), key=lambda row: row.place.row or 0)
    return _PaintInput(source.files, tuple(rows), palette, max(each.rules.hand_limit for each in content.all_sets))


def _known(what: str, typed: str | None, names: Collection[str], place: Place, findings: list[Finding]) -> str | None:
    name = (typed or "").strip().casefold()
    if not name or name in names:
        return name or None
    hint = sentences(suggestion(name, names), Message(f"paint.{what}.all", names=tuple(names)))
    findings.append(error(f"unknown-{what}", Message(f"paint.{what}.unknown", name=quoted(typed)), hint, place))
    return None


def _free_path(files: Files, row: PictureRow, taken: Collection[str]) -> Path:
    path = files.target(row.file, row.place)
    if not path.suffix and not path.is_dir():
        path = path.with_suffix(".jpg")
    name, place = quoted(row.file), row.place._replace(key="picture")
    if os.path.lexists(path):
        raise BuildError(error("bad-picture", Message("paint.no-file", name=name), Message("paint.rename"), place))
    if not can_write(path.suffix):
        raise BuildError(error("bad-picture", Message("paint.format", name=name), Message("paint.use-jpg"), place))
    if folded(files.name_of(path)) in taken:
        raise BuildError(error("same-picture", Message("paint.twice", name=name), Message("paint.own-name"), place))
    return path


def _unpaintable(row: PictureRow, hand_limit: int) -> Iterator[Finding]:
    if row.numeral not in NUMERALS:
        message = Message("paint.long-numeral", numeral=row.numeral)
        hint = Message("paint.choose-numeral", lowest=NUMERALS[0], highest=NUMERALS[-1])
        yield error("bad-numeral", message, hint, row.place._replace(key="numeral"))
    if row.price is not None and not 0 < row.price.size <= hand_limit:
        message = Message("paint.unpayable", price=str(row.price), count=row.price.size)
        yield error(
            "bad-price", message, Message("paint.choose-price", most=hand_limit), row.place._replace(key="price")
        )


def paint_all(jobs: Sequence[PaintJob]) -> Iterator[PaintJob]:
    """Yields each job once its file is there."""
    with closing(painted_files(jobs)) as files:
        for job, data in files:
            _write_new(job.path, data)
            yield job


def painted_files(jobs: Sequence[PaintJob]) -> Generator[tuple[PaintJob, bytes], None, None]:
    """Each job with its file's content. They are painted on all cores."""
    with closing(parallel_map(_painted, jobs)) as paintings:
        yield from zip(jobs, paintings, strict=True)


def _painted(job: PaintJob) -> bytes:
    return painted_file(job.subject, job.path.suffix)


def _write_new(path: Path, data: bytes) -> None:
    """Whole or not at all, and never over a file, even one that has turned up in the meantime."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".printkit-{os.getpid()}.part")
    try:
        scratch.write_bytes(data)
        try:
            path.hardlink_to(scratch)
        except OSError:
            if os.path.lexists(path):
                raise
            scratch.rename(path)  # a memory stick knows no hard links
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, str(path)) from fault
    finally:
        scratch.unlink(missing_ok=True)
