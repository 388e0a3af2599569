"""`printkit paint`: finds the pictures that a design is missing, and has them painted."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.palettes import PALETTES
from printkit.cores import parallel_map
from printkit.files.folder import Files, folded
from printkit.files.text import shown
from printkit.findings import NOWHERE, BuildError, Finding, Place, UsageError, did_you_mean, error, has_errors
from printkit.games.ziffer.model import PictureRow
from printkit.games.ziffer.paint.formats import can_write, painted_file
from printkit.games.ziffer.paint.painting import NUMERALS, Subject
from printkit.games.ziffer.paint.plan import choose_motifs, choose_palette
from printkit.games.ziffer.reader import WHOLE_GAME
from printkit.games.ziffer.table import read_table
from printkit.reading.design import DEFAULT_KIND, read_design
from printkit.reading.source import Source
from printkit.rules.ziffer import HAND_LIMIT


class Job(NamedTuple):
    name: str
    path: Path
    subject: Subject


class _Wishes(NamedTuple):
    files: Files
    rows: tuple[PictureRow, ...]
    palette: str | None


def missing_pictures(
    folder: Path, kinds: Collection[str], seed: int, palette: str | None, findings: list[Finding]
) -> list[Job]:
    """Nothing, if there is an error: what was painted from a faulty table would never be painted over."""
    palette = _known("palette", palette, PALETTES, NOWHERE, findings)
    if findings:
        raise UsageError(*findings)
    design = read_design(folder, findings, kinds, lambda kind: _read_wishes)
    if design is None:
        return []
    wishes: _Wishes = design.content
    named = [_known("motif", row.motif, MOTIFS, row.place, findings) for row in wishes.rows]
    # Rows whose pictures are there take part in the choice, so that a deleted picture comes back as it was.
    motifs = choose_motifs(named, design.name, seed)
    jobs: dict[str, Job] = {}
    for index, row in enumerate(wishes.rows):
        try:
            if not row.file or row.price is None or row.numeral is None or wishes.files.existing(row.file, row.place):
                continue
            path = _free_path(wishes.files, row, jobs)
        except BuildError as failure:
            findings += failure.findings
            continue
        findings += _unpaintable(row)
        name = wishes.files.name_of(path)
        colours = palette or wishes.palette or choose_palette(index, design.name, seed)
        # By the title and not the folder, so that a copy of a design is painted alike, and another design is not.
        chance = f"{seed} {design.credits.title('en')} {name}"
        jobs[folded(name)] = Job(name, path, Subject(row.numeral, row.price, motifs[index], colours, chance))
    return [] if has_errors(findings) else list(jobs.values())


def _read_wishes(source: Source) -> _Wishes | None:
    if source.kind not in (WHOLE_GAME, DEFAULT_KIND):
        message = f"printkit paints the pictures of Goldige Ziffer, and this design is of the kind “{source.kind}”."
        raise BuildError(error("nothing-to-paint", message, "`printkit new FOLDER` starts an expansion to paint."))
    source.keys.raw("numbers")  # a key that is known, and no concern of the painter
    palette = source.keys.choice("palette", PALETTES)
    table = read_table(source.files, source.findings)
    return _Wishes(source.files, table.rows, palette) if table else None


def _known(what: str, typed: str | None, names: Collection[str], place: Place, findings: list[Finding]) -> str | None:
    name = (typed or "").strip().casefold()
    if not name or name in names:
        return name or None
    hint = did_you_mean(name, names) + f"The {what}s are: {', '.join(names)}."
    findings.append(error(f"unknown-{what}", f"There is no {what} {shown(typed)}.", hint, place))
    return None


def _free_path(files: Files, row: PictureRow, taken: Collection[str]) -> Path:
    path = files.target(row.file, row.place)
    if not path.suffix and not path.is_dir():
        path = path.with_suffix(".jpg")
    if os.path.lexists(path):
        problem = "bad-picture", "is a folder or a broken link.", "Give the picture another name."
    elif not can_write(path.suffix):
        problem = "bad-picture", "is no kind of file that printkit can paint.", "End its name with .jpg or .png."
    elif folded(files.name_of(path)) in taken:
        problem = "same-picture", "is named in an earlier row too.", "Give each row a file name of its own."
    else:
        return path
    code, fault, hint = problem
    raise BuildError(error(code, f"{shown(row.file)} {fault}", hint, row.place))


def _unpaintable(row: PictureRow) -> Iterator[Finding]:
    if row.numeral not in NUMERALS:
        hint = f"Choose a numeral from {NUMERALS[0]} to {NUMERALS[-1]}."
        yield error("bad-numeral", f"The numeral {row.numeral} has too many digits to paint.", hint, row.place)
    if row.price is not None and not row.price.payable:
        message = f"The price {row.price} asks for {row.price.size} cards, and can never be paid."
        yield error("bad-price", message, f"Choose a price of 1 to {HAND_LIMIT} cards.", row.place)


def paint_all(jobs: Sequence[Job]) -> Iterator[Job]:
    """Yields each job once its file is there."""
    with closing(parallel_map(_painted, jobs)) as paintings:
        for job, data in zip(jobs, paintings, strict=True):
            _write_new(job.path, data)
            yield job


def _painted(job: Job) -> bytes:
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
