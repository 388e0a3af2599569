"""`printkit export`."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from click.core import ParameterSource

from printkit.cli import options, printing
from printkit.cli.command import BadValue, Command
from printkit.cli.report import say, show_findings
from printkit.export.run import TARGETS, export
from printkit.messages import Message
from printkit.pipeline.request import Request

_FOR_ALL = {"target", "design", "out", "language", "ink_saver"}
_ALSO = {"tts": {"base_url", "size"}, "gamecrafter": set(), "makeplayingcards": set()}


def _web_address(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    try:
        address = urlsplit(value or "")
    except ValueError as fault:
        raise BadValue(Message("usage.web-address")) from fault
    if value is not None and (address.scheme not in ("http", "https") or not address.netloc or address.query):
        raise BadValue(Message("usage.web-address"))
    return value


@click.command("export", cls=Command)
@click.argument("target", type=click.Choice(list(TARGETS)))
@options.design
@options.out
@options.lang
@click.option("--base-url", metavar="URL", callback=_web_address)
@click.option("--only", multiple=True, metavar="PART")
@printing.sheet_options
def command(
    target: str, design: str, out: Path, language: str | None, base_url: str | None, only: tuple[str, ...], **given: Any
) -> None:
    _refuse_idle_options(target)
    request = Request(printing.settings(**given), language, out, only=only)
    exported = export(target, options.folders_of([design]), request, base_url)
    show_findings(exported.findings)
    say(f"Wrote {len(exported.files)} files to {exported.folder}", bold=True)
    say(exported.advice)


def _refuse_idle_options(target: str) -> None:
    context = click.get_current_context()
    for param in context.command.params:
        name = param.name or ""
        taken = name != "base_url" if target == "cutter" else name in _FOR_ALL | _ALSO[target]
        if not taken and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            meant = "tts" if name == "base_url" else "cutter"
            message = f"{param.opts[0]} has no meaning for `export {target}`."
            raise options.usage_error(message, f"Leave it out, or use `export {meant}`.")
