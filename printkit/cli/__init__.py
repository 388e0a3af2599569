"""The command line: parse, call, report."""

from importlib import import_module

import click

from printkit import __version__

# Each is `command` in the module of that name, which is imported only when it is called.
_COMMANDS = {
    "build": "Make the sheets to print.",
    "check": "Hold designs against the rules, and write nothing.",
    "list": "Show the bundled designs.",
    "new": "Start an expansion or a deck of your own.",
    "paint": "Paint the pictures that a design is missing.",
    "preview": "Show a design in the browser while you edit it.",
    "simulate": "Play many games to see whether the prices are fair.",
    "calibrate": "Measure a printer, so that backs meet their fronts.",
    "export": "Write files for a print service, table or cutter.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = "listing" if cmd_name == "list" else cmd_name  # a submodule called list would hide the builtin here
        command: click.Command = import_module(f"printkit.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        from printkit.cli.report import reporting_errors
        from printkit.cores import tune

        tune()
        with reporting_errors():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="printkit")
def main() -> None:
    """Print-and-play games from design folders.

    \b
    Example:
      printkit build goldige-ziffer --paper letter
    """
