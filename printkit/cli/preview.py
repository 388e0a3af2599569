"""`printkit preview`."""

import threading
import webbrowser
from contextlib import suppress
from itertools import chain

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.report import say, show_findings
from printkit.geometry import Size
from printkit.pipeline.request import Request
from printkit.preview.server import serving
from printkit.preview.session import Session
from printkit.settings import Settings


@click.command("preview", cls=Command)
@options.design
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N")
@click.option("--no-browser", is_flag=True)
@options.lang
@options.paper
@options.size
def command(design: str, port: int, no_browser: bool, language: str | None, paper: Size, size: Size | None) -> None:
    session = Session(options.folders_of([design])[0], Request(Settings(paper, card=size), language))
    snapshots = session.follow(threading.Event())
    first = next(snapshots)
    with serving(session, port) as address, suppress(KeyboardInterrupt):
        say(f"The preview is at {address} until you press Ctrl-C.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        shown = None
        for snapshot in chain([first], snapshots):
            if snapshot.findings != shown:
                show_findings(shown := snapshot.findings)
