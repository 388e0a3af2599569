"""`printed`: what lies in an output folder counts as printed from now on."""

from contextlib import suppress
from pathlib import Path

from printkit.files.publish import locked, write_whole
from printkit.findings import BuildError, UsageError, error
from printkit.messages import Message, sentences
from printkit.pipeline.index import write_index
from printkit.pipeline.ledger import after_printing
from printkit.pipeline.manifest import FILE, INDEX, Manifest, files_of, output_folders, read_manifest
from printkit.pipeline.request import REPRINT
from printkit.words import Words


def built_in(folder: Path) -> Manifest:
    if manifest := read_manifest(folder):
        return manifest
    others = tuple(other.name for other in output_folders(folder.parent))
    hint = sentences(Message("printed.built", names=others) if others else None, Message("printed.not-built-hint"))
    raise UsageError(error("not-built", Message("printed.not-built", folder=folder), hint))


def mark_printed(folder: Path, seen: str | None = None) -> tuple[Manifest, Manifest]:
    """Its manifest before and after. `seen` is the stamp of the one whose files were printed.

    The design is not read, so an edit since the last build is not marked.
    """
    with locked(folder):
        before = built_in(folder)
        after = before._replace(ledger=after_printing(before.ledger, before.parts))
        if seen not in (None, before.stamp) and after != before:
            raise BuildError(error("built-since", Message("printed.built-since"), Message("printed.built-since-hint")))
        if (after := _without_reprint(folder, after)) != before:
            write_whole(folder / FILE, after.to_bytes())
    if after.parts != before.parts and (folder.parent / INDEX).exists():
        write_index(folder.parent, {}, Words(before.parts[0].settings.lang))
    return before, after


def _without_reprint(folder: Path, manifest: Manifest) -> Manifest:
    """Its files go, so that nobody prints them twice. One that a viewer holds open is left to the next build."""
    names = files_of(part for part in manifest.parts if part.of == REPRINT)
    with suppress(OSError):
        for path in [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in names]:
            path.unlink()
        return manifest._replace(parts=tuple(part for part in manifest.parts if part.of != REPRINT))
    return manifest
