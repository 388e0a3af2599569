"""`printkit impose`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from printkit.cli import finished
from printkit.cli.build import build_and_report, build_options, request_of
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.editing.naming import portable, stem_of, title_from
from printkit.files.publish import explained, real
from printkit.findings import UsageError, error
from printkit.games.custom.starter.finished import finished_files
from printkit.messages import Message


@click.command("impose", cls=Command)
@click.argument(
    "files", metavar="FILE_OR_DIR...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
@finished.card_options
@build_options("pdf")
def command(files: tuple[Path, ...], **given: Any) -> None:
    told, words = finished.told_by(given), user_words()
    request, name = request_of(given), _name(files)
    if any(real(file).is_relative_to(real(request.out / name)) for file in files):
        message = Message("finished.in-output", folder=request.out / name)
        raise UsageError(error("output-in-design", message, Message("output.choose-another")))
    with TemporaryDirectory(prefix="printkit-") as scratch:
        found, folder = finished.found_in(files, told, Path(scratch)), Path(scratch, "design", name)
        finished.show(found)
        for file, content in finished_files(found.cards, title_from(name), words, lambda each: each.path, "").items():
            with explained(folder):
                (path := folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(content, path) if isinstance(content, Path) else path.write_bytes(content)
        build_and_report([folder], request, has_places=False)


def _name(files: tuple[Path, ...]) -> str:
    """That of the one file or folder, or of the folder that holds the first of several."""
    first = files[0].resolve()
    name = first.parent.name if files[1:] else first.name if first.is_dir() else stem_of(first.name)
    return portable(name or "cards")
