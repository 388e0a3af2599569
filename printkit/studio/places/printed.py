"""What an earlier build has left in the output folder: the shopping list, the files in order, and what has changed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printkit.findings import BuildError
from printkit.layouts.sleeves import sleeves_for
from printkit.layouts.start_words import Instructions
from printkit.messages import Message, all_of
from printkit.model.design import Design
from printkit.pipeline.entries import print_jobs, request_of, settings_entry
from printkit.pipeline.index import part_label
from printkit.pipeline.manifest import Manifest, PartEntry
from printkit.pipeline.parts import context_for
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import REPRINT, START_HERE, Request
from printkit.pipeline.result import Changes
from printkit.studio.given import Json
from printkit.studio.opened import OpenDesign
from printkit.studio.outputs import archive_link, file_link
from printkit.words import Words

_ANSWERED = ("paper", "layout", "flip", "stack", "back_offset", "ink_saver", "cut_lines", "sleeves")
"""The settings that follow from the user's answers."""
_MOST_TITLES = 5


def printed(opened: OpenDesign, design: Design[Any], folder: Path, manifest: Manifest, asked: Request) -> Json:
    words, jobs = opened.words, print_jobs(manifest.parts)
    then = next(part for part in manifest.parts if part.part == jobs[0].name).settings
    request, now = request_of(then), settings_entry(asked, then.lang, then.size)
    edition = Edition(context_for(design, request), request)
    sleeves = sleeves_for(edition.context, edition.cards.pieces[0].size) if edition.cards else None
    instructions = Instructions(words, request.settings.paper, jobs, (), sleeves, in_studio=True)
    told = {START_HERE: words("studio_print.start-here")}
    for part in manifest.parts:
        if part.of == REPRINT:
            told[part.part] = _how_to_reprint(part, words)
    for job, (_, _, stock, sides, _) in zip(instructions.jobs, list(instructions.table())[1:], strict=True):
        told[job.name] = words("studio_print.job", count=job.sheets, stock=stock, sides=sides) if job.sheets else sides

    def links(parts: Iterator[PartEntry]) -> list[Json]:
        there = (part for part in parts if (folder / part.files[0]).is_file())
        about = ((part, told.get(part.part, "")) for part in there)
        return [file_link(opened.request.out, folder / p.files[0], part_label(p, words), text) for p, text in about]

    changes: Changes = opened.memory.get(f"changes in {folder}") or Changes((), ())
    changes = changes._replace(parts=(*changes.parts, *changes.new_parts))
    optional = {name for name in asked.only if name in edition.kind.parts and edition.kind.parts[name].optional}
    missing = optional - {part.of for part in manifest.parts}
    to_print = {START_HERE, *(job.name for job in instructions.jobs)}
    return {
        "otherAnswers": bool(missing) or any(getattr(then, name) != getattr(now, name) for name in _ANSWERED),
        "outdated": _is_outdated(edition, manifest),
        "changes": list(_changes(changes, words)),
        "reprint": links(part for name in (REPRINT, *changes.parts) for part in manifest.parts if part.of == name),
        "shopping": list(instructions.shopping_list()),
        "files": links(part for part in manifest.parts if part.part in to_print),
        "others": links(part for part in manifest.parts if part.part not in to_print and part.of != REPRINT),
        "archive": archive_link(opened.request.out, folder),
        "folder": str(folder),
    }


def _how_to_reprint(part: PartEntry, words: Words) -> str:
    """A file of backs takes no sheets of its own."""
    if not part.sheets:
        return words("start.print.backs", count=len(part.pages))
    sides = words(f"start.print.{part.duplex or ('one' if part.part == part.of else 'fronts')}")
    return words("studio_print.reprint", count=part.sheets, sides=sides)


def _is_outdated(edition: Edition, manifest: Manifest) -> bool:
    then = {entry.of: entry.digest for entry in manifest.parts}
    names = [name for name, spec in edition.kind.parts.items() if name in then or not spec.optional]
    try:
        parts = ((name, edition.part(name)) for name in names)
        return any(then.get(name) != (part and edition.digests.of_part(part)) for name, part in parts)
    except BuildError:  # it can no longer be made as it was
        return True


def _changes(changes: Changes, words: Words) -> Iterator[str]:
    if count := len(changes.cards):
        titles = all_of(label for _, label in changes.cards)
        key = "studio_print.changed-cards" if count <= _MOST_TITLES else "studio_print.many-changed"
        yield words.say(Message(key, count=count, titles=titles))
    if changes.parts:
        yield words.say(Message("studio_print.changed-parts", parts=all_of(map(words.part, changes.parts))))
    for file, numbers in changes.pages:
        yield words.say(Message("build.changed-pages", count=len(numbers), file=file, pages=all_of(numbers)))
