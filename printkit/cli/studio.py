"""`printkit studio`."""

from pathlib import Path

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.report import say
from printkit.editing.edit import is_bundled
from printkit.messages import Message
from printkit.pipeline.request import Request
from printkit.reading.locate import locate
from printkit.studio.address import Address
from printkit.studio.opened import design_key
from printkit.studio.server import serve
from printkit.studio.workspace import OUTPUT, Workspace


@click.command("studio", cls=Command)
@click.argument("folder", default=".", metavar="[FOLDER]")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N")
@click.option("--no-browser", is_flag=True)
@options.lang
def command(folder: str, port: int, no_browser: bool, language: str | None) -> None:
    def announce(address: Address, was_running: bool) -> None:
        key = "studio_command.running" if was_running else "studio_command.started"
        say(Message(key, address=str(address)))

    named = Path(folder) if Path(folder).is_dir() else locate(folder)
    # A bundled design is opened from here, where a copy of it and its sheets can go.
    home = (Path.cwd() if is_bundled(named) else named).resolve()
    workspace = Workspace(home, Request(language=language, out=home / OUTPUT), user_words())
    if is_bundled(named):
        workspace.start = design_key("bundled", named.resolve())
    serve(workspace, port, not no_browser, announce)
