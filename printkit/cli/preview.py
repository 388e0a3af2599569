"""`printkit preview`: the studio's page for one design, with nothing to change."""

import threading
from contextvars import copy_context

import click

from printkit.cli import options
from printkit.cli.command import Command
from printkit.cli.language import user_words
from printkit.cli.report import say, show_findings
from printkit.geometry import Size
from printkit.messages import Message
from printkit.pipeline.build import check
from printkit.pipeline.request import Request
from printkit.settings import Settings
from printkit.studio.address import Address
from printkit.studio.server import serve
from printkit.studio.workspace import Workspace

_QUIET = 1.5
"""Seconds for which the files must stay the same before they are checked in full, so that the page is served first."""


@click.command("preview", cls=Command)
@options.design
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N")
@click.option("--no-browser", is_flag=True)
@options.lang
@options.paper
@options.size
def command(design: str, port: int, no_browser: bool, language: str | None, paper: Size, size: Size | None) -> None:
    folder = options.folders_of([design])[0].resolve()
    workspace = Workspace(folder, Request(Settings(paper, card=size), language), user_words(), read_only=True)

    def announce(address: Address, was_running: bool) -> None:
        say(Message("studio_command.preview", address=str(address)))
        # With this context, the thread speaks the user's language.
        threading.Thread(target=copy_context().run, args=(_report_findings, workspace), daemon=True).start()

    serve(workspace, port, not no_browser, announce)


def _report_findings(workspace: Workspace) -> None:
    [design] = workspace.own()
    before, checked, shown = design.files_stamp(), None, None
    while not workspace.ended.wait(_QUIET):
        if (now := design.files_stamp()) == before != checked:
            checked, findings = now, check(design.folder, workspace.request).findings
            if findings != shown:
                show_findings(shown := findings)
        before = now
