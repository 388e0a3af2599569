"""What an earlier build has left in the output folder: the shopping lists, and the files in order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.findings import BuildError
from printkit.model.print_job import PrintJob
from printkit.pipeline.changes import waiting_in
from printkit.pipeline.entries import print_jobs, settings_entry
from printkit.pipeline.index import part_label
from printkit.pipeline.manifest import Manifest, of_the_game, placed, stored_settings
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import REPRINT, START_HERE
from printkit.studio.given import Json
from printkit.studio.opened import OpenDesign
from printkit.studio.outputs import archive_link, file_link
from printkit.studio.places.reprint import cards_to_tick, how_to_reprint, what_waits

_NO_ANSWERS = ("bleed", "size", "in_studio")
"""The settings that follow from the design, or change no piece."""


def printed(opened: OpenDesign, edition: Edition, folder: Path, manifest: Manifest) -> Json:
    """Files that are not what the page shows are not offered, so that nobody prints them by mistake."""
    words = replace(opened.words, titles=edition.context.words.titles)
    parts, waiting = manifest.parts, waiting_in(manifest)
    about = {"stamp": manifest.stamp, "changes": list(what_waits(manifest, words))}
    if _has_other_answers(edition, manifest):
        return about | {"stale": "other-answers"}
    if _is_outdated(edition, folder, manifest):
        return about | {"stale": "outdated"}
    instructions = edition.instructions(print_jobs(parts), words)
    told = {part.part: how_to_reprint(part, words) for part in parts if part.of == REPRINT}
    told[START_HERE] = words("studio_print.start-here")
    _, *rows = instructions.table(instructions.jobs)
    for job, (_, _, stock, sides, _) in zip(instructions.jobs, rows, strict=True):
        told[job.name] = words("studio_print.job", count=job.sheets, stock=stock, sides=sides) if job.sheets else sides

    def links(names: Iterable[str], about: str = "") -> list[Json]:
        chosen = ((part, about or told.get(part.part, "")) for name in names for part in parts if part.of == name)
        return [file_link(opened.request.out, folder / p.files[0], part_label(p, words), text) for p, text in chosen]

    def stage(jobs: Sequence[PrintJob], later: bool) -> Json:
        files = links(dict.fromkeys(job.part for job in jobs))
        shopping = list(instructions.shopping_list(later))
        return {"effort": instructions.effort(later), "shopping": shopping, "files": files}

    first = stage(instructions.first, later=False)
    on_screen = [job.part for job in instructions.to_read()]
    first["files"] = [*links([START_HERE]), *first["files"], *links(on_screen, about=words("studio_print.to-read"))]
    others = [part.of for part in of_the_game(parts) if part.alternative_to and part.of not in on_screen]
    return about | {
        "ready": {
            "reprint": links([*[REPRINT] * bool(waiting.cards), *waiting.parts, *waiting.new_parts]),
            "first": first,
            "later": stage(instructions.later, later=True) if instructions.later else None,
            "others": links(dict.fromkeys(others)),
            "cards": cards_to_tick(opened, edition, manifest.ledger),
            "archive": archive_link(opened.request.out, folder, opened.context(opened.sound_design()).title),
            "folder": str(folder),
        }
    }


def _has_other_answers(edition: Edition, manifest: Manifest) -> bool:
    request = edition.request
    own = [part for part in manifest.parts if part.of in (START_HERE, REPRINT, *edition.kind.parts)]
    now = stored_settings(settings_entry(request, edition.context.language, None))
    there = {part.of for part in own}
    return any((name in there) != (name in request.only) for name in edition.optional) or any(
        stored_settings(part.settings).get(key) != now[key] for part in own for key in now if key not in _NO_ANSWERS
    )


def _is_outdated(edition: Edition, folder: Path, manifest: Manifest) -> bool:
    """Also if a file is missing, or a build at the command line has put other cards into the reprint."""
    then = {part.of: part.digest for part in manifest.parts if part.of in edition.kind.parts}
    try:
        now = {name: edition.digests.of_part(part) for name, part in edition.whole_game(edition.request.only).items()}
    except BuildError:  # it can no longer be made as it was
        return True
    pieces, due = placed(manifest.parts), waiting_in(manifest).cards
    looks = sorted(pieces[name][id] for name in then for id, _ in due if id in pieces.get(name, ()))
    offered = [part for part in manifest.parts if part.of in (START_HERE, *then, *[REPRINT] * bool(due))]
    return (
        then != now
        or not all(part.pdf and (folder / part.pdf).is_file() for part in offered)
        or (bool(due) and looks != sorted(pieces.get(REPRINT, {}).values()))
    )
